//! Counts the candidates in order, and decides when a run is over: on one machine or on many.

use std::fmt;
use std::time::Duration;

use crate::report::OUT_OF_TIME;
use crate::{Error, ErrorKind};

/// A generator ended before it had made as many puzzles as were asked for. Those it made stand.
#[translated]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("gave up after {made} of {wanted} {wanted|puzzle|puzzles}: {cause}")]
pub struct GaveUp {
    made: u64,
    wanted: u64,
    cause: Cause,
}

impl From<GaveUp> for Error {
    fn from(gave_up: GaveUp) -> Self {
        let GaveUp {
            made,
            wanted,
            cause,
        } = gave_up;
        Self::of_kind(
            ErrorKind::Stopped,
            match wanted {
                u64::MAX => say!("gave up after {made} {made|puzzle|puzzles}: {cause}"),
                _ => gave_up.to_string(),
            },
        )
    }
}

impl GaveUp {
    #[doc(hidden)]
    pub fn is_out_of_time(&self) -> bool {
        self.cause == Cause::OutOfTime
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    OutOfTime,
    NothingNew { tries: u64, repeats: u64 },
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOfTime => f.write_str(OUT_OF_TIME.text()),
            Self::NothingNew { tries, repeats: 0 } => say_to!(
                f,
                "{tries} tries in a row gave none that fits the options; try looser ones"
            ),
            Self::NothingNew { tries, repeats } => say_to!(
                f,
                "{tries} tries in a row gave nothing new, and {repeats} of them gave repeats; \
                 there may be no more"
            ),
        }
    }
}

/// The candidates since the last new puzzle.
#[derive(Default)]
struct Drought {
    tries: u64,
    repeats: u64,
    effort: u64,
    time: Duration,
}

/// What a candidate gave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// A puzzle that counts.
    New,
    /// A puzzle whose key has been seen.
    Repeat,
    /// No puzzle.
    Nothing,
}

/// The rule for counting puzzles and giving up. Its caller keeps the keys.
pub struct Sieve {
    pub(super) made: u64,
    wanted: u64,
    patience: u64,
    time_allowed: Option<Duration>,
    drought: Drought,
}

impl Sieve {
    /// It gives up after `patience` effort, or after `time_allowed`, with nothing new.
    pub fn new(wanted: u64, patience: u64, time_allowed: Option<Duration>) -> Self {
        Self {
            made: 0,
            wanted,
            patience,
            time_allowed,
            drought: Drought::default(),
        }
    }

    /// Whether it has as many as were wanted.
    pub fn is_full(&self) -> bool {
        self.made == self.wanted
    }

    pub(super) fn time_without_new(&self) -> Duration {
        self.drought.time
    }

    /// Counts the next candidate, which took so much effort and time.
    #[inline]
    pub fn count(&mut self, verdict: Verdict, effort: u64, time: Duration) -> Result<(), GaveUp> {
        if verdict == Verdict::New {
            self.made += 1;
            self.drought = Drought::default();
            return Ok(());
        }
        self.drought.tries += 1;
        self.drought.repeats += u64::from(verdict == Verdict::Repeat);
        self.drought.effort += effort;
        self.drought.time += time;
        let Drought {
            tries,
            repeats,
            effort,
            time,
        } = self.drought;
        if effort >= self.patience {
            Err(self.give_up(Cause::NothingNew { tries, repeats }))
        } else if self.time_allowed.is_some_and(|allowed| time >= allowed) {
            Err(self.give_up(Cause::OutOfTime))
        } else {
            Ok(())
        }
    }

    pub(super) fn give_up(&self, cause: Cause) -> GaveUp {
        GaveUp {
            made: self.made,
            wanted: self.wanted,
            cause,
        }
    }
}

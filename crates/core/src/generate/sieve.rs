//! Sees the candidates in order: drops repeats, and decides when a run is over.

use std::collections::HashSet;
use std::fmt;
use std::time::Duration;

use super::{Attempt, Key};
use crate::report::OUT_OF_TIME;

/// A generator ended before it had made as many puzzles as were asked for. Those it made stand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("gave up after {made} of {wanted} {}: {cause}", if *.wanted == 1 { "puzzle" } else { "puzzles" })]
pub struct GaveUp {
    made: u64,
    wanted: u64,
    cause: Cause,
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
            Self::OutOfTime => f.write_str(OUT_OF_TIME),
            Self::NothingNew { tries, repeats: 0 } => write!(
                f,
                "{tries} tries in a row gave none that fits the options; try looser ones"
            ),
            Self::NothingNew { tries, repeats } => write!(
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

pub(super) struct Sieve {
    pub made: u64,
    wanted: u64,
    patience: u64,
    time_allowed: Option<Duration>,
    seen: HashSet<Key>,
    drought: Drought,
}

impl Sieve {
    pub fn new(
        wanted: u64,
        patience: u64,
        time_allowed: Option<Duration>,
        excluded: &[Key],
    ) -> Self {
        Self {
            made: 0,
            wanted,
            patience,
            time_allowed,
            seen: excluded.iter().copied().collect(),
            drought: Drought::default(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.made == self.wanted
    }

    pub fn time_without_new(&self) -> Duration {
        self.drought.time
    }

    /// Takes the next candidate, which took `time`, and returns its puzzle if that is new.
    pub fn sift<T>(
        &mut self,
        attempt: Attempt<(T, Option<Key>)>,
        time: Duration,
    ) -> Result<Option<T>, GaveUp> {
        if let Some((puzzle, key)) = attempt.puzzle {
            if key.is_none_or(|key| self.seen.insert(key)) {
                self.made += 1;
                self.drought = Drought::default();
                return Ok(Some(puzzle));
            }
            self.drought.repeats += 1;
        }
        self.drought.tries += 1;
        self.drought.effort += attempt.effort;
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
            Ok(None)
        }
    }

    pub fn give_up(&self, cause: Cause) -> GaveUp {
        GaveUp {
            made: self.made,
            wanted: self.wanted,
            cause,
        }
    }
}

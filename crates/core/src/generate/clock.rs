//! The timeout of a series. All threads share one clock, so a second is a second however many work.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::work::Instant;

/// Times the wait for the next round of candidates.
pub(super) struct Clock {
    allowed: Option<Duration>,
    /// There is none without a timeout, or while the clock stands.
    wait: Mutex<Option<Wait>>,
}

#[derive(Clone, Copy)]
struct Wait {
    began: Instant,
    /// What earlier rounds have spent on the next puzzle.
    spent: Duration,
    wanted: u64,
}

impl Clock {
    /// A clock that stands, and allows so long for each puzzle.
    pub fn new(allowed: Option<Duration>) -> Self {
        let wait = Mutex::default();
        Self { allowed, wait }
    }

    /// Begins a wait, with so many puzzles still `wanted` and so much `spent` on the first of them.
    pub fn start(&self, wanted: u64, spent: Duration) {
        *self.wait() = self.allowed.map(|_| Wait {
            began: Instant::now(),
            spent,
            wanted,
        });
    }

    /// Ends the wait, and returns how long it was.
    pub fn stop(&self) -> Duration {
        let wait = self.wait().take();
        wait.map_or(Duration::ZERO, |wait| wait.began.elapsed())
    }

    /// Whether a round is late even if each of its `candidates` gives a puzzle.
    pub fn is_up(&self, candidates: usize) -> bool {
        self.allowed.is_some_and(|allowed| {
            self.wait().is_some_and(|wait| {
                let puzzles = wait.wanted.min(candidates as u64) as u32;
                wait.spent + wait.began.elapsed() >= allowed.saturating_mul(puzzles)
            })
        })
    }

    fn wait(&self) -> MutexGuard<'_, Option<Wait>> {
        self.wait.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    #[test]
    fn a_round_has_the_time_of_the_puzzles_that_it_may_still_give() {
        let clock = Clock::new(Some(HOUR));
        clock.start(3, 2 * HOUR);
        assert_eq!([2, 3].map(|size| clock.is_up(size)), [true, false]);
        clock.start(2, 2 * HOUR);
        assert!(clock.is_up(4096));
    }

    #[test]
    fn no_time_runs_out_while_the_clock_stands() {
        let clock = Clock::new(Some(HOUR));
        clock.start(1, HOUR);
        clock.stop();
        assert!(!clock.is_up(1));
    }
}

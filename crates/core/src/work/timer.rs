//! What a verb has to work with: the settings, the running job, and a clock for each puzzle.

use super::{Instant, Pulse};
use crate::{Budget, Settings};

/// What a verb has to work with.
#[derive(Clone, Copy)]
pub struct Work<'a> {
    /// Threads, time and shard.
    pub settings: &'a Settings,
    /// The running job, if there is one.
    pub pulse: Option<&'a Pulse<'a>>,
}

impl<'a> Work<'a> {
    /// For one puzzle, outside any batch.
    pub fn alone(settings: &'a Settings) -> Self {
        Self {
            settings,
            pulse: None,
        }
    }

    /// [`Pulse::set_done`], if a job is running.
    pub fn set_done(self, done: u64, total: u64) {
        self.pulse.inspect(|pulse| pulse.set_done(done, total));
    }

    /// [`Pulse::beat`], if a job is running.
    pub fn beat(self) -> bool {
        self.pulse.is_none_or(Pulse::beat)
    }

    /// Starts the clock for one puzzle.
    pub fn timer(self) -> Timer<'a> {
        let allowed = self.settings.time_allowed();
        Timer {
            work: self,
            deadline: allowed.and_then(|allowed| Instant::now().checked_add(allowed)),
        }
    }
}

/// The time left for one puzzle.
pub struct Timer<'a> {
    pub(super) work: Work<'a>,
    deadline: Option<Instant>,
}

impl Timer<'_> {
    /// Runs `search` on this thread until the time is up.
    pub fn run<T>(&self, search: impl FnOnce(&mut Budget) -> T) -> T {
        self.run_for(u64::MAX, search)
    }

    /// As [`Self::run`], but for no more than `steps`.
    pub fn run_for<T>(&self, steps: u64, search: impl FnOnce(&mut Budget) -> T) -> T {
        search(&mut Budget::steps(steps).until(&|| self.is_up()))
    }

    /// Stops the clock for a wait that is no fault of this puzzle.
    pub fn pause(&mut self, wait: impl FnOnce()) {
        let left = (self.deadline).map(|end| end.saturating_duration_since(Instant::now()));
        wait();
        self.deadline = left.and_then(|left| Instant::now().checked_add(left));
    }

    pub(super) fn is_up(&self) -> bool {
        !self.work.beat() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

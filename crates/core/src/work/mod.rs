//! Threads and the clock, which the puzzle crates do without.

mod host;
mod in_order;
mod spread;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use crate::batch::Watcher;
use crate::{Budget, Settings};

pub use host::{Instant, fresh_seed};
pub use in_order::InOrder;
pub use spread::go_on_if;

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
    work: Work<'a>,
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

    fn is_up(&self) -> bool {
        self.work.pulse.is_some_and(|pulse| !pulse.beat())
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

/// A running job's link with the outside: progress goes out, and the order to halt comes in.
pub struct Pulse<'a> {
    watcher: &'a dyn Watcher,
    /// The bits of the `f32` fraction done, which is NaN while unknown.
    done: AtomicU32,
    halted: AtomicBool,
}

impl<'a> Pulse<'a> {
    /// A link to this watcher.
    pub fn new(watcher: &'a dyn Watcher) -> Self {
        Self {
            watcher,
            done: f32::NAN.to_bits().into(),
            halted: false.into(),
        }
    }

    /// Notes the progress, for the next beat to tell.
    pub fn set_done(&self, done: u64, total: u64) {
        let fraction = done as f32 / total as f32;
        self.done.store(fraction.to_bits(), Relaxed);
    }

    /// Tells the watcher that work goes on, and returns whether it should.
    pub fn beat(&self) -> bool {
        let done = f32::from_bits(self.done.load(Relaxed));
        self.watcher
            .progress(done.is_finite().then(|| done.min(1.0).into()));
        if self.watcher.should_stop() {
            self.halt();
        }
        !self.is_halted()
    }

    /// Tells all the job's threads to stop.
    pub fn halt(&self) {
        self.halted.store(true, Relaxed);
    }

    /// Whether they have been told to.
    pub fn is_halted(&self) -> bool {
        self.halted.load(Relaxed)
    }
}

/// Runs `own` on this thread beside `helpers` threads that run `helper`, and waits for them all.
pub fn with_helpers(helpers: usize, helper: impl Fn() + Sync, own: impl FnOnce()) {
    let language = crate::message::Language::current();
    std::thread::scope(|scope| {
        for _ in 0..helpers {
            // If the system has no more threads to give, those we have will do all the work.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || language.scope(&helper));
        }
        own();
    });
}

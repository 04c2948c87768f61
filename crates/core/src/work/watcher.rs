//! How a running job tells of its progress, and hears that it should stop.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use crate::batch::Family;

/// Hears from a running [`Job`](crate::batch::Job), on any of its threads. `()` ignores it all.
pub trait Watcher: Sync {
    /// A message about a record, as `FILE:LINE: cause`. For one that can't be read, two more lines
    /// show the place. Messages come in input order. A generator
    /// that gives up says why in the same way.
    fn message(&self, _message: &str) {}

    /// Work goes on, and this fraction of it is done if that is known. May be called very often.
    fn progress(&self, _done: Option<f64>) {}

    /// Whether to end the job early. It is asked as often as progress is told, and the job's output
    /// is then cut short.
    fn should_stop(&self) -> bool {
        false
    }

    /// What to say of an input that opens with these lines, if they are another kind's. No kind knows
    /// the others, so the answer has to come from outside.
    #[doc(hidden)]
    fn other_kind(&self, _opening: &str, _family: Family, _began_well: bool) -> Option<String> {
        None
    }
}

impl Watcher for () {}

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

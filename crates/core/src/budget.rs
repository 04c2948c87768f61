//! Bounds on a search. The puzzle crates have no clock, so time reaches them as a question.

/// A search ran out of budget before it had an answer.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped")]
pub struct Stopped;

/// How long a search may go on: a number of steps, a question to ask now and then, or both.
///
/// A step is about one node of a search tree: tens to hundreds of nanoseconds.
pub struct Budget<'a> {
    steps_left: u64,
    steps_until_asking: u64,
    should_stop: Option<&'a (dyn Fn() -> bool + Sync)>,
}

/// Rare enough that reading a clock costs nothing, often enough to stop within a millisecond.
const STEPS_BETWEEN_QUESTIONS: u64 = 1024;

impl<'a> Budget<'a> {
    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    /// A bound on work done, which gives the same result on every machine.
    pub fn steps(steps: u64) -> Self {
        Self {
            steps_left: steps,
            steps_until_asking: STEPS_BETWEEN_QUESTIONS,
            should_stop: None,
        }
    }

    /// Also stops once `should_stop` says so: at a deadline, say, or on Ctrl-C.
    pub fn until(self, should_stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self {
            should_stop: Some(should_stop),
            ..self
        }
    }

    /// A budget for part of the work: at most `steps`, with the same question to ask. What it
    /// spends is not taken from this one.
    pub fn share(&self, steps: u64) -> Self {
        Self {
            steps_left: steps.min(self.steps_left),
            ..*self
        }
    }

    /// The steps that may still be taken.
    pub fn steps_left(&self) -> u64 {
        self.steps_left
    }

    /// Accounts for `steps` of work. Once this has failed, it fails for good.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Stopped> {
        if steps >= self.steps_until_asking {
            self.ask();
        } else {
            self.steps_until_asking -= steps;
        }
        let left = self.steps_left.checked_sub(steps);
        self.steps_left = left.unwrap_or(0);
        left.map(drop).ok_or(Stopped)
    }

    #[cold]
    fn ask(&mut self) {
        self.steps_until_asking = STEPS_BETWEEN_QUESTIONS;
        if self.should_stop.is_some_and(|should_stop| should_stop()) {
            self.steps_left = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_budget_allows_exactly_its_steps() {
        let mut budget = Budget::steps(10);
        assert_eq!(budget.spend(10), Ok(()));
        assert_eq!(budget.spend(1), Err(Stopped));
    }

    #[test]
    fn a_request_to_stop_is_noticed_and_is_final() {
        let mut budget = Budget::unlimited().until(&|| true);
        assert!((0..5000).any(|_| budget.spend(1).is_err()));
        assert_eq!(budget.spend(1), Err(Stopped));
    }
}

//! Handing a stalled part of the walk to a learner, with no solution lost or repeated.

use kletka_core::{Budget, Stopped};

use super::learn::{Learner, Next};
use super::model::Mask;
use super::{Search, Visit, guide};

/// A learner that has given so many solutions leaves the rest to guessing, which lists them faster.
pub const SOLUTIONS_PER_LEARNER: usize = 16;

/// What a learner made of some domains.
pub enum Verdict {
    /// The visitor wants no more.
    Enough,
    /// Every solution in them has been visited.
    Closed,
    /// They are still to be walked, and have many solutions, of which this is one.
    Plenty(Vec<Mask>),
    /// They are still to be walked.
    Open,
}

impl Search {
    /// Lets a learner search the present domains. Unless it closes them, the solutions that it
    /// visited are noted, for the walk to pass over.
    pub(super) fn hand_over(
        &mut self,
        credit: &mut u64,
        budget: &mut Budget,
        visit: &mut Visit,
    ) -> Result<Verdict, Stopped> {
        budget.spend(u64::from(guide::size(self.state.domains())))?;
        let mut learner = Learner::new(&self.model, self.state.domains());
        let mut found = Vec::new();
        let verdict = loop {
            let solution = match learner.next(credit, budget)? {
                Next::Solution(solution) => solution,
                Next::NoMore => return Ok(Verdict::Closed),
                Next::GaveUp => break Verdict::Open,
            };
            if !self.given.remove(&solution) && visit(&solution).is_break() {
                return Ok(Verdict::Enough);
            }
            found.push(solution.clone());
            if found.len() == SOLUTIONS_PER_LEARNER {
                break Verdict::Plenty(solution);
            }
        };
        self.given.extend(found);
        Ok(verdict)
    }

    /// Guesses the way to a solution within the present domains, leaving the other sides open.
    pub(super) fn descend_to(&mut self, solution: &[Mask]) {
        while let Some((cell, _)) = guide::narrowest(self.state.domains()) {
            let stands = self.guess((cell, solution[usize::from(cell)]));
            assert!(stands, "deduction keeps every solution");
        }
    }
}

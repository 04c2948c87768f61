//! From what a search finds in a sum to a step.

use super::Sum;
use crate::logic::{Candidate, Position, Scope, Step, Technique, Telling};

/// The most blanks of a leftover that the techniques look at.
pub const MOST_LEFT_OVER: usize = 4;

/// What a search has found in one sum.
pub struct Finding {
    technique: Technique,
    /// Where the sum stands in the layout.
    number: usize,
    place: Option<Candidate>,
    remove: Vec<Candidate>,
}

impl Finding {
    pub fn placing(technique: Technique, number: usize, place: Candidate) -> Self {
        Self {
            technique,
            number,
            place: Some(place),
            remove: Vec::new(),
        }
    }

    /// `None` if there is nothing to remove.
    pub fn removing(
        technique: Technique,
        number: usize,
        remove: impl Iterator<Item = Candidate>,
    ) -> Option<Self> {
        let remove = Vec::from_iter(remove);
        (!remove.is_empty()).then_some(Self {
            technique,
            number,
            place: None,
            remove,
        })
    }

    /// The step, whose pattern is the blanks of the sum.
    pub fn because<const W: usize>(
        self,
        reason: impl Fn(&Position<W>, &Sum<W>) -> String + 'static,
    ) -> Step<W> {
        let number = self.number;
        let tell = move |position: &Position<W>| {
            let layout = position.layout();
            let sum = &layout.sums()[number];
            Telling {
                reason: reason(position, sum),
                scope: Some(Scope::Sum(number)),
                pattern: position.candidates(sum.cells, layout.digits()).collect(),
                ..Telling::default()
            }
        };
        let mut step = Step::removing(self.technique, self.remove, tell);
        step.place = self.place;
        step
    }
}

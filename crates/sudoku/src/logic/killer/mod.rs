//! Killer: the techniques that work on cages and on what cages leave over in houses.
//!
//! A cage and each use of the rule of 45 is a [`Sum`], fixed by the layout. In a position, a sum's
//! blanks and what they must still come to are a [`Rest`], which knows the candidates that fit.

mod cages;
mod leftovers;
mod rest;
mod sum;

pub use self::rest::Rest;
pub use self::sum::{Cage, Sum, sums};
use super::ladder::Finder;
use super::{Candidate, Position, Rating, Scope, Step, Technique, Telling};

/// The most blanks of a leftover that the techniques look at.
pub const MOST_LEFT_OVER: usize = 4;

/// The searches, each with the rating that it gives.
pub const fn rungs<const W: usize>() -> &'static [(Rating, Finder<W>)] {
    use self::leftovers::{difference, one_sided};
    &[
        (Rating(10), cages::remainder),
        (Rating(12), cages::combination::<W, 12>),
        (Rating(13), cages::single),
        (Rating(13), one_sided::<W, 13, 1, false>),
        (Rating(14), cages::combination::<W, 14>),
        (Rating(14), cages::filling::<W, 14, 2>),
        (Rating(14), cages::needed_digit::<W, 14>),
        (Rating(18), one_sided::<W, 18, 1, true>),
        (Rating(20), cages::filling::<W, 20, 3>),
        (Rating(21), cages::needed_digit::<W, 21>),
        (Rating(22), one_sided::<W, 22, 2, false>),
        (Rating(27), cages::filling::<W, 27, 16>),
        (Rating(29), cages::claiming),
        (Rating(31), one_sided::<W, 31, 2, true>),
        (Rating(33), one_sided::<W, 33, MOST_LEFT_OVER, false>),
        (Rating(35), cages::conflict),
        (Rating(41), one_sided::<W, 41, MOST_LEFT_OVER, true>),
        (Rating(43), difference::<W, 43, 2>),
        (Rating(51), difference::<W, 51, MOST_LEFT_OVER>),
    ]
}

/// The sums that chains may use in a position: the cages, and the leftovers with few blanks.
pub fn rests<const W: usize>(position: &Position<W>) -> Vec<Rest> {
    let sums = position.layout().sums().iter().enumerate();
    let short = sums.filter(|(_, sum)| match (sum.cells & position.blanks()).size() {
        0 => false,
        blanks => sum.is_cage() || blanks <= MOST_LEFT_OVER,
    });
    short
        .map(|(number, _)| Rest::of(position, number))
        .collect()
}

/// What a search has found in one sum.
struct Finding {
    technique: Technique,
    rating: u8,
    /// Where the sum stands in the layout.
    number: usize,
    place: Option<Candidate>,
    remove: Vec<Candidate>,
}

impl Finding {
    fn placing(technique: Technique, rating: u8, number: usize, place: Candidate) -> Self {
        Self {
            technique,
            rating,
            number,
            place: Some(place),
            remove: Vec::new(),
        }
    }

    /// `None` if there is nothing to remove.
    fn removing(
        technique: Technique,
        rating: u8,
        number: usize,
        remove: impl Iterator<Item = Candidate>,
    ) -> Option<Self> {
        let remove = Vec::from_iter(remove);
        (!remove.is_empty()).then_some(Self {
            technique,
            rating,
            number,
            place: None,
            remove,
        })
    }

    /// The step, whose pattern is the blanks of the sum.
    fn because<const W: usize>(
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
        let mut step = Step::removing(self.technique, Rating(self.rating), self.remove, tell);
        step.place = self.place;
        step
    }
}

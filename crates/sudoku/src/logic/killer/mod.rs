//! Killer: the techniques that work on cages and on what cages leave over in houses.
//!
//! A cage and each use of the rule of 45 is a [`Sum`], fixed by the layout. In a position, a sum's
//! blanks and what they must still come to are a [`Rest`], which knows the candidates that fit.

pub mod cages;
mod finding;
pub mod leftovers;
mod rest;
mod sum;
mod sum_words;

pub use self::finding::MOST_LEFT_OVER;
pub use self::rest::Rest;
pub use self::sum::{Cage, Sum, sums};
use super::Position;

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

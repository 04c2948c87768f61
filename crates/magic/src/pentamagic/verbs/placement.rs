//! A solution as users get it: the square, and where each piece lies in it.

use kletka_core::report::Cell;
use serde::{Deserialize, Serialize};

use crate::pentamagic::{CELLS, SIDE, Solution};
use crate::puzzle::Square;

/// Where a piece lies in a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placement {
    /// The quarter turns clockwise that it is given, from 0 to 3.
    pub turns: u8,
    /// The cells of the square that it covers, row by row.
    pub cells: Vec<Cell>,
}

pub(crate) fn square(solution: &Solution) -> Square {
    Square::new(solution.numbers.map(i64::from)).expect("25 small numbers make a square")
}

pub(crate) fn placements(solution: &Solution) -> Vec<Placement> {
    let placement = |(piece, turns)| Placement {
        turns,
        cells: (0..CELLS)
            .filter(|&index| solution.owners[index] == piece)
            .map(|index| Cell::of(kletka_core::Cell::at(index, SIDE)))
            .collect(),
    };
    (0..).zip(solution.turns).map(placement).collect()
}

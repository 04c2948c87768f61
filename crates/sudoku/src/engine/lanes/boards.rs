//! The board in every lane.

use fearless_simd::Simd;

use super::plane::Plane;
use crate::Grid;

/// Whether each cell may hold each digit.
pub type Candidates<S> = [[Plane<S>; 9]; Grid::CELLS];

/// Each cell's digit in binary, with 0 for a blank.
pub type Digits<S> = [[Plane<S>; 4]; Grid::CELLS];

/// One board for each lane.
pub struct Boards<S: Simd> {
    pub cells: Candidates<S>,
    /// Whether each cell has more than one candidate.
    pub open: [Plane<S>; Grid::CELLS],
}

impl<S: Simd> Boards<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            cells: [[Plane::none(simd); 9]; Grid::CELLS],
            open: [Plane::none(simd); Grid::CELLS],
        }
    }

    /// The lanes in which every row, column and box has a place for every digit.
    ///
    /// In a lane with no open cell that is the rules themselves, so a solution never rests on a
    /// deduction.
    #[inline(always)]
    pub fn covered(&self, simd: S) -> Plane<S> {
        let none = Plane::none(simd);
        let mut covered = !none;
        for digit in 0..9 {
            let mut columns = [none; 9];
            for band in 0..3 {
                let mut boxes = [none; 3];
                for row in 3 * band..3 * band + 3 {
                    let mut triads = [none; 3];
                    for column in 0..9 {
                        let candidate = self.cells[9 * row + column][digit];
                        columns[column] |= candidate;
                        triads[column / 3] |= candidate;
                    }
                    for k in 0..3 {
                        boxes[k] |= triads[k];
                    }
                    covered &= Plane::any(triads);
                }
                covered &= boxes[0] & boxes[1] & boxes[2];
            }
            for column in columns {
                covered &= column;
            }
        }
        covered
    }

    /// The digits of the cells. They mean nothing where a cell is open.
    #[inline(always)]
    pub fn digits(&self, simd: S) -> Digits<S> {
        let mut digits = [[Plane::none(simd); 4]; Grid::CELLS];
        for cell in 0..Grid::CELLS {
            digits[cell] = binary(&self.cells[cell]);
        }
        digits
    }
}

/// The only digit of a set, in binary.
#[inline(always)]
pub fn binary<S: Simd>(set: &[Plane<S>; 9]) -> [Plane<S>; 4] {
    let &[d1, d2, d3, d4, d5, d6, d7, d8, d9] = set;
    [
        d1 | d3 | d5 | d7 | d9,
        d2 | d3 | d6 | d7,
        d4 | d5 | d6 | d7,
        d8 | d9,
    ]
}

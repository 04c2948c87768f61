//! Checks a board in every lane for a digit that repeats in a house.

use fearless_simd::Simd;

use super::boards::Candidates;
use super::dock::Dock;
use super::node::Node;
use super::number::any_and_several;
use super::plane::Plane;
use crate::Grid;

/// Adds to `clashing` whether each board has a clash.
#[inline(always)]
pub fn find<S: Simd>(
    simd: S,
    dock: &mut Dock<S>,
    cells: &mut Candidates<S>,
    boards: &[Grid],
    clashing: &mut Vec<bool>,
) {
    for boards in boards.chunks(Plane::<S>::LANES) {
        for (lane, board) in boards.iter().enumerate() {
            dock.write(lane, &Node::new(board));
        }
        dock.load_givens(cells);
        let first = clashing.len();
        clashing.resize(first + boards.len(), false);
        for lane in repeats(simd, cells).lanes() {
            // The lanes past the last board hold whatever they held before.
            if lane < boards.len() {
                clashing[first + lane] = true;
            }
        }
    }
}

#[inline(always)]
fn repeats<S: Simd>(simd: S, givens: &Candidates<S>) -> Plane<S> {
    let none = Plane::none(simd);
    let mut repeats = none;
    for house in 0..9 {
        let corner = house / 3 * 27 + house % 3 * 3;
        for digit in 0..9 {
            let (mut row, mut column, mut block) = ([none; 9], [none; 9], [none; 9]);
            for place in 0..9 {
                row[place] = givens[9 * house + place][digit];
                column[place] = givens[house + 9 * place][digit];
                block[place] = givens[corner + place / 3 * 9 + place % 3][digit];
            }
            repeats |= any_and_several(&row).1 | any_and_several(&column).1;
            repeats |= any_and_several(&block).1;
        }
    }
    repeats
}

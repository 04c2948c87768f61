//! Chooses the cell at which each lane guesses.
//!
//! Deduction works on triads, so a good guess is one whose every outcome changes a triad. Of the
//! cells with two or three candidates, the one with the most points is taken:
//!
//! | Points | For |
//! | --- | --- |
//! | 16 | having only two candidates |
//! | 16 | each of its two triads in which it is some digit's only place |
//! | 8 | each other cell of those triads that is settled, or has five candidates or more |
//! | 1 to 3 | each open cell of its row and column, by its candidates, and twice that in its box |
//!
//! The weights were fitted to the work that hard puzzles take, and rounded to powers of two.

use fearless_simd::Simd;

use super::boards::Boards;
use super::number::{Number, at_least};
use super::plane::Plane;
use crate::Grid;

/// Where lanes guess.
pub struct Branch<S: Simd> {
    /// The lanes that guess. The rest means nothing in the others.
    pub lanes: Plane<S>,
    /// Whether each cell is the chosen one.
    pub cells: [Plane<S>; Grid::CELLS],
    /// The chosen cell's candidates.
    pub digits: [Plane<S>; 9],
}

/// What the candidates of one cell say about it.
#[derive(Clone, Copy)]
struct Size<S: Simd> {
    two: Plane<S>,
    two_or_three: Plane<S>,
    /// Settled, or with five candidates or more.
    loose: Plane<S>,
}

impl<S: Simd> Branch<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = Plane::none(simd);
        Self {
            lanes: none,
            cells: [none; Grid::CELLS],
            digits: [none; 9],
        }
    }

    /// Chooses a cell in these lanes, each of which must have an open one. In haste, any will do.
    #[inline(always)]
    pub fn choose(&mut self, simd: S, boards: &Boards<S>, lanes: Plane<S>, in_haste: bool) {
        match in_haste {
            true => self.cells = boards.open,
            false => self.mark_best_so_far(simd, boards),
        }
        self.keep_last(simd, boards);
        self.lanes = lanes;
    }

    /// Marks each cell that has no fewer points than any before it.
    #[inline(always)]
    fn mark_best_so_far(&mut self, simd: S, boards: &Boards<S>) {
        let none = Plane::none(simd);
        let mut sizes = [Size {
            two: none,
            two_or_three: none,
            loose: none,
        }; Grid::CELLS];
        let mut openness = [Number::<S, 2>::zero(simd); Grid::CELLS];
        for cell in 0..Grid::CELLS {
            let (open, count) = (boards.open[cell], at_least(&boards.cells[cell]));
            sizes[cell] = Size {
                two: open & !count.three,
                two_or_three: open & !count.four,
                loose: count.five | !open,
            };
            openness[cell] = Number([sizes[cell].two_or_three | count.five, count.four]);
        }
        let [rows, columns, boxes] = house_totals(simd, &openness);

        // The points are counted in twos, and compared in fours.
        let mut best = Number::<S, 7>::zero(simd);
        for triad in 0..27 {
            let (row, first_column) = (triad / 3, triad % 3 * 3);
            let row_and_box: Number<S, 6> =
                boxes[row / 3 * 3 + triad % 3].plus(&rows[row].top::<4>());
            for column in first_column..first_column + 3 {
                let cell = 9 * row + column;
                let houses: Number<S, 6> = row_and_box.plus(&columns[column].top::<4>());
                let eights: Number<S, 5> =
                    houses.top::<4>().plus(&near_points(boards, &sizes, cell));
                let [a, b, c, d, e] = eights.0;
                let merit = Number([houses.0[1], a, b, c, d, e, sizes[cell].two_or_three]);
                self.cells[cell] = best.raise_to(&merit, boards.open[cell]);
            }
        }
    }

    /// Keeps only the last marked cell of each lane.
    #[inline(always)]
    fn keep_last(&mut self, simd: S, boards: &Boards<S>) {
        let none = Plane::none(simd);
        let (mut digits, mut chosen_later) = ([none; 9], none);
        for cell in (0..Grid::CELLS).rev() {
            let chosen = self.cells[cell] & !chosen_later;
            chosen_later |= chosen;
            self.cells[cell] = chosen;
            for digit in 0..9 {
                digits[digit] |= chosen & boards.cells[cell][digit];
            }
        }
        self.digits = digits;
    }
}

/// The other cells of each cell's triads: two in its row, then two in its column.
const MATES: [[u8; 4]; Grid::CELLS] = {
    let mut mates = [[0; 4]; Grid::CELLS];
    let mut cell = 0;
    while cell < Grid::CELLS as u8 {
        let (across, down) = (cell % 3, cell / 9 % 3);
        let (left, top) = (cell - across, cell - 9 * down);
        mates[cell as usize] = [
            left + (across + 1) % 3,
            left + (across + 2) % 3,
            top + (down + 1) % 3 * 9,
            top + (down + 2) % 3 * 9,
        ];
        cell += 1;
    }
    mates
};

/// The points that a cell gets from itself and its triads, in eights.
#[inline(always)]
fn near_points<S: Simd>(
    boards: &Boards<S>,
    sizes: &[Size<S>; Grid::CELLS],
    cell: usize,
) -> Number<S, 4> {
    let [a, b, c, d] = MATES[cell];
    let [a, b, c, d] = [
        usize::from(a),
        usize::from(b),
        usize::from(c),
        usize::from(d),
    ];
    let cells = &boards.cells;
    let twos = [
        sizes[cell].two,
        has_own_digit(&cells[cell], &cells[a], &cells[b]),
        has_own_digit(&cells[cell], &cells[c], &cells[d]),
    ];
    let ones = [sizes[a].loose, sizes[b].loose, sizes[c].loose];
    let (odd, last) = (Plane::odd(ones), sizes[d].loose);
    let carried = [Plane::carry(ones), odd & last, Plane::odd(twos)];
    let fours = [Plane::carry(twos), Plane::carry(carried)];
    Number([
        odd ^ last,
        Plane::odd(carried),
        fours[0] ^ fours[1],
        fours[0] & fours[1],
    ])
}

/// Whether a cell has a candidate that neither of two others has.
#[inline(always)]
fn has_own_digit<S: Simd>(cell: &[Plane<S>; 9], a: &[Plane<S>; 9], b: &[Plane<S>; 9]) -> Plane<S> {
    let mut own = cell[0] & !(a[0] | b[0]);
    for digit in 1..9 {
        own |= cell[digit] & !(a[digit] | b[digit]);
    }
    own
}

/// Adds up the cells of each row, column and box.
#[inline(always)]
fn house_totals<S: Simd>(simd: S, cells: &[Number<S, 2>; 81]) -> [[Number<S, 5>; 9]; 3] {
    let mut totals = [[Number::zero(simd); 9]; 3];
    let mut across = [Number::<S, 4>::zero(simd); 27];
    for triad in 0..27 {
        let first = 3 * triad;
        across[triad] = Number::sum(simd, [&cells[first], &cells[first + 1], &cells[first + 2]]);
    }
    for house in 0..9 {
        let left = 3 * house;
        totals[0][house] = Number::sum(simd, [&across[left], &across[left + 1], &across[left + 2]]);
        let mut down = [Number::<S, 4>::zero(simd); 3];
        for band in 0..3 {
            let top = 27 * band + house;
            down[band] = Number::sum(simd, [&cells[top], &cells[top + 9], &cells[top + 18]]);
        }
        totals[1][house] = Number::sum(simd, [&down[0], &down[1], &down[2]]);
        let top = house / 3 * 9 + house % 3;
        totals[2][house] = Number::sum(simd, [&across[top], &across[top + 3], &across[top + 6]]);
    }
    totals
}

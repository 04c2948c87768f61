//! Bordered squares. A border of side m holds the 2m − 2 least ranks that are left, and their
//! complements. Here `t` is the t-th least, and `-t` its complement; facing cells have `t` and `-t`.

use kletka_core::seed::Stream;
use rand::Rng;

use super::marks::{Marks, dems_rank};

/// For each border from the outside in, how far its top and its right side are rolled along.
#[derive(Debug)]
pub struct Borders(Vec<[usize; 2]>);

/// The top left and top right corners, the rest of the top, and the rest of the right side.
type Border = ([isize; 2], &'static [isize], &'static [isize]);

const SIDE_6: Border = ([1, 6], &[-2, -3, 5, -7], &[4, 9, -8, -10]);
const SIDE_8: Border = ([1, 2], &[-3, -4, -5, -6, 7, 8], &[9, -10, 11, -12, -13, 14]);

enum Place {
    Corner(usize),
    Top(usize),
    Right(usize),
}

impl Borders {
    pub fn new(order: usize, mut random: Option<&mut Stream>) -> Self {
        let rolls = (0..order.saturating_sub(3) / 2).map(|depth| {
            let between_corners = order - 2 * depth - 2;
            [(); 2].map(|()| (random.as_mut()).map_or(0, |r| r.random_range(0..between_corners)))
        });
        Self(rolls.collect())
    }

    pub fn rank(&self, n: usize, row: usize, column: usize) -> usize {
        let depth = (row.min(n - 1 - row).min(column).min(n - 1 - column)).min(self.0.len());
        let (side, row, column) = (n - 2 * depth, row - depth, column - depth);
        let used = (n * n - side * side) / 2;
        let Some([top_roll, right_roll]) = self.0.get(depth) else {
            return used + core(side, row, column);
        };
        let last = side - 1;
        let along = |i: usize, roll| (i - 1 + roll) % (side - 2);
        let (place, is_facing) = match (row % last, column % last) {
            (0, 0) => (Place::Corner(usize::from(row != column)), row == last),
            (0, _) => (Place::Top(along(column, top_roll)), row == last),
            _ => (Place::Right(along(row, right_roll)), column == 0),
        };
        let t = match side % 2 {
            1 => odd_border(side as isize / 2, place),
            _ => even_border(side, place),
        };
        let rank = used + t.unsigned_abs() - 1;
        if (t < 0) == is_facing {
            rank
        } else {
            n * n - 1 - rank
        }
    }
}

fn core(side: usize, row: usize, column: usize) -> usize {
    match side {
        4 => dems_rank(4, row, column, |row, column| Marks::Usual.has(row, column)),
        _ => siamese(side, row, column),
    }
}

/// Of side 2k + 1.
fn odd_border(k: isize, place: Place) -> isize {
    match place {
        Place::Corner(i) => 2 * k + 2 * i as isize,
        Place::Top(i) => match i as isize - (k - 1) {
            ..0 => 2 * k + 4 + 2 * i as isize,
            0 => 1 - 2 * k,
            past => -2 * past,
        },
        Place::Right(i) => match i as isize - k {
            ..0 => 2 * k + 1 + 2 * i as isize,
            past => -2 * past - 1,
        },
    }
}

/// A border of side 6 or 8, lengthened by runs of four that cancel out.
fn even_border(side: usize, place: Place) -> isize {
    let (corners, top, right) = if side % 4 == 2 { SIDE_6 } else { SIDE_8 };
    let (taken, extra) = (2 + 2 * top.len(), side - 2 - top.len());
    let (start, taken, i) = match place {
        Place::Corner(i) => return corners[i],
        Place::Top(i) => (top, taken, i),
        Place::Right(i) => (right, taken + extra, i),
    };
    match i.checked_sub(start.len()) {
        None => start[i],
        Some(past) => (taken + 1 + past) as isize * [1, -1, -1, 1][past % 4],
    }
}

/// The plain Siamese square of odd order `n`.
#[inline]
pub fn siamese(n: usize, row: usize, column: usize) -> usize {
    let wrap = |i: usize| if i >= n { i - n } else { i };
    let diagonal = wrap(row + column);
    n * wrap(diagonal + n.div_ceil(2)) + wrap(diagonal + column + 1)
}

//! Pentamagic: an order-5 magic square cut into five pentominoes, which are shuffled and turned.

pub mod api;
pub mod book;
mod compose;
pub mod format;
mod layout;
mod picture;
mod piece;
mod pieces;
pub(crate) mod print;
pub(crate) mod puzzle;
#[doc(hidden)]
pub mod screen;
mod solve;
pub(crate) mod verbs;

pub use compose::{compose, cuttings, random_square};
pub use layout::{Layout, Pose};
pub use piece::{Pentomino, Piece};
pub use pieces::{Flaw, Proper, Puzzle};
pub use solve::Solution;
pub use verbs::KIND;

/// The side of the square, the number of pieces, and the cells in each.
pub const SIDE: usize = 5;
/// The cells of the square, and its greatest number.
pub const CELLS: usize = SIDE * SIDE;

const SUM: u8 = 65;

/// The cells of each row, column and diagonal.
const LINES: [[usize; SIDE]; 2 * SIDE + 2] = {
    let mut lines = [[0; SIDE]; 2 * SIDE + 2];
    let mut index = 0;
    while index < CELLS {
        let (line, place) = (index / SIDE, index % SIDE);
        lines[line][place] = index;
        lines[SIDE + place][line] = index;
        lines[2 * SIDE][line] = line * (SIDE + 1);
        lines[2 * SIDE + 1][line] = (line + 1) * (SIDE - 1);
        index += 1;
    }
    lines
};

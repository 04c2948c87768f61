//! Bimaru, or Solitaire Battleships: find the fleet from the tallies of rows and columns.

mod check;
pub mod deduce;
pub mod format;
pub mod generate;
mod progress;
mod puzzle;
pub mod search;

pub use check::Flaw;
pub use progress::LineCount;
pub use puzzle::{BadPuzzle, Hint, Puzzle, pyramid};

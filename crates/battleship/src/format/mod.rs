//! Reads boards and positions: grids of marks, lists of ships, and logs of shots.

mod chart;
mod layout;
mod listing;
mod marks;
mod names;
mod sheet;
mod ships;
mod shots;

use kletka_core::read::GridReader;

pub use layout::Layout;
pub use listing::{Listable, Listing, looks_typed};
pub use marks::Marks;
pub use names::read_cell;

use crate::{Board, Rules, Size};

/// Reads boards that are written as grids.
pub type Reader = GridReader<Marks<Board>>;

/// A reader at the start of an input, which refuses boards of another size than `size`. With no
/// size it takes any, and an empty line always ends a board.
pub fn reader(size: Option<Size>, layout: Option<Layout>) -> Reader {
    GridReader::new(Marks::new(size, layout))
}

/// Reads a [`Deployment`](crate::Deployment) or a [`Position`](crate::Position) in every form.
pub type GameReader<L> = GridReader<Listing<L>>;

/// A reader at the start of an input. Only one that was `typed` as an argument may be `empty`.
pub fn game_reader<L: Listable>(
    rules: &Rules,
    layout: Option<Layout>,
    typed: bool,
) -> GameReader<L> {
    GridReader::new(Listing::new(rules, layout, typed))
}

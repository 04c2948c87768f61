//! What a screen shows of Battleship. Cells are counted row by row from 0.

mod drawing;
mod paper;

use kletka_core::Cell;

use crate::Size;

pub use super::game::screen::{GameView, SavedWaters};
pub use drawing::DrawingView;
pub use paper::PaperView;

pub(crate) fn indices(cells: impl IntoIterator<Item = Cell>, size: Size) -> Vec<usize> {
    let index = |cell: Cell| cell.index(size.width());
    cells.into_iter().map(index).collect()
}

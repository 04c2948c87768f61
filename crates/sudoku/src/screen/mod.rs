//! What a screen asks about a Sudoku. Cells are counted row by row from 0, and a blank is 0.

mod choices;
mod draft;
mod help;
mod view;

pub use choices::Choice;
pub use draft::Draft;
pub use help::Help;
pub use view::SudokuView;

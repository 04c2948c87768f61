//! The library, used as its manual shows.

mod short_forms;
mod sudoku_sizes;

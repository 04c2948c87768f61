//! Sudoku: its rules, formats and solvers.
//!
//! This crate is internal and may change in any release; use the `kletka` crate.

mod bands;
mod board;
mod canon;
mod check;
mod cycles;
pub mod dig;
mod extras;
mod fingerprint;
pub mod format;
mod grid;
mod lanes;
pub mod logic;
pub mod make;
mod marked;
pub mod order;
pub mod plain;
pub mod search;
mod solver;
mod symmetry;
pub mod variant;

pub use board::Board;
pub use canon::{canon, shuffle};
pub use check::{Clash, check};
pub use cycles::full_fingerprint;
pub use extras::Extras;
pub use fingerprint::fingerprint;
pub use grid::Grid;
pub use marked::Marked;
pub use solver::{Solver, Tally, split};

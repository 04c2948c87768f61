//! Bimaru, or Solitaire Battleships: find a fleet from the tallies of the rows and columns.
//!
//! ```
//! use kletka::Status;
//! use kletka::bimaru::Puzzle;
//!
//! let puzzle: Puzzle = "https://puzz.link/p?battleship/3/3/210201o/2/11g/21o".parse()?;
//! assert_eq!(puzzle.to_string(), "fleet 2 1/rows 2 0 1/columns 2 1 0");
//!
//! let report = puzzle.solve(&Default::default(), &Default::default())?;
//! assert_eq!(report.status, Status::Unique);
//! assert_eq!(report.solution.unwrap().to_string(), "XX./.../X..");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For a file of puzzles, make a [`Job`](kletka_core::batch::Job) with [`Jobs`].

pub use super::Hint;
pub use super::format::Layout;
pub use super::logic::Technique;
pub use super::puzzle::Puzzle;
pub use super::verbs::check::CheckReport;
pub use super::verbs::enumerate::{CountOptions, ListOptions};
pub use super::verbs::explain::{HintOptions, RateReport};
pub use super::verbs::generate::{
    Generate, GenerateOptions, GenerateReport, PuzzleMaker, generate,
};
pub use super::verbs::jobs::Jobs;
pub use super::verbs::solve::{SolveOptions, SolveReport};
pub use super::verbs::step::Step;

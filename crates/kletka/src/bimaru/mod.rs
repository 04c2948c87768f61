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
//! For a file of puzzles, make a [`Job`](crate::batch::Job) with [`Jobs`].

mod check;
mod enumerate;
mod explain;
mod generate;
mod jobs;
pub(crate) mod picture;
mod print;
mod puzzle;
pub(crate) mod screen;
mod solve;

pub use check::CheckReport;
pub use enumerate::{CountOptions, ListOptions};
pub use explain::{HintOptions, RateReport, Step};
pub use generate::{GenerateOptions, GenerateReport, PuzzleMaker};
pub use jobs::Jobs;
pub use kletka_battleship::bimaru::deduce::Technique;
pub use kletka_battleship::bimaru::format::Layout;
pub use puzzle::Puzzle;
pub use solve::{SolveOptions, SolveReport};

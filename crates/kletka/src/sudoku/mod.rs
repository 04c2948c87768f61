//! Sudoku: check, solve, count, list, rate, explain, generate and convert.
//!
//! ```
//! use kletka::Status;
//! use kletka::sudoku::Puzzle;
//!
//! let puzzle: Puzzle = "
//!     ...8..5.3 723.69..4 .8.1..27. 8.29..63. ......... .14..68.2 .75..3.9. 1..75.326 6.8..2...
//! ".parse()?;
//! assert_eq!(puzzle.check().status, Status::Valid);
//!
//! let report = puzzle.solve(&Default::default(), &Default::default())?;
//! assert_eq!(report.status, Status::Unique);
//! assert!(report.solution.unwrap().to_string().starts_with("491827563"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For a file of puzzles, make a [`Job`](crate::batch::Job) with [`Jobs`].

mod box_shape;
mod canon;
mod carried;
mod check;
pub(crate) mod classic;
mod convert;
mod count;
mod drawing;
pub(crate) mod engine;
mod entries;
pub(crate) mod exclude;
mod explain;
mod general;
mod generate;
mod jobs;
mod lesson;
mod list;
mod many;
mod minimize;
mod mistake;
mod order;
pub(crate) mod picture;
mod plan;
mod planned;
mod print;
mod puzzle;
mod question;
mod rate_report;
pub(crate) mod screen;
mod shuffle;
mod solve;
mod solving;
mod step;
pub(crate) mod unread;
mod variant;

pub use box_shape::BoxShape;
pub use canon::CanonOptions;
pub use check::CheckReport;
pub use count::CountOptions;
pub use entries::Entries;
pub use explain::HintOptions;
pub use generate::{GenerateReport, PuzzleMaker};
pub use jobs::Jobs;
pub use kletka_sudoku::dig::Symmetry;
pub use kletka_sudoku::format::Layout;
pub use kletka_sudoku::logic::Technique;
pub use kletka_sudoku::make::Variant;
pub use list::ListOptions;
pub use many::solve_many;
pub use minimize::{MinimizeOptions, MinimizeReport};
pub use mistake::{Mistake, MistakeKind};
pub use order::GenerateOptions;
pub use puzzle::Puzzle;
pub use rate_report::RateReport;
pub use solve::{SolveOptions, SolveReport};
pub use step::{Candidate, Chain, Link, Step};

//! Pentamagic: five numbered pentominoes, to be turned and put together into a magic square.
//!
//! ```
//! use kletka::Status;
//! use kletka::pentamagic::Puzzle;
//!
//! let puzzle: Puzzle = "17 24 1 / . 5 . / . 6 . | 23 . / 4 . / 10 12 / 11 . \
//!     | . 8 15 / 7 14 . / 13 . . | . . 20 . / 9 3 22 16 | . 19 21 / 18 25 2"
//!     .parse()?;
//! assert_eq!(puzzle.check().status, Status::Valid);
//!
//! let report = puzzle.solve(&Default::default(), &Default::default())?;
//! assert_eq!(report.status, Status::Unique);
//! assert_eq!(report.solution.unwrap().check().sum, Some(65));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`PuzzleMaker`] makes puzzles. For a file of them, make a
//! [`Job`](kletka_core::batch::Job) with [`Jobs`].

pub use super::puzzle::Puzzle;
pub use super::verbs::check::CheckReport;
pub use super::verbs::generate::{
    Generate, GenerateOptions, GenerateReport, PuzzleMaker, generate,
};
pub use super::verbs::jobs::Jobs;
pub use super::verbs::placement::Placement;
pub use super::verbs::solve::{SolveOptions, SolveReport};

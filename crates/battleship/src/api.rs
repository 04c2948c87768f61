//! Battleship: check a [`Board`], count the fleets and find the odds of a [`Position`], and draw
//! fleets with a [`PuzzleMaker`].
//!
//! ```
//! use kletka::battleship::Board;
//!
//! let board: Board = "
//!     XXXX.XXX..
//!     ..........
//!     XXX.XX.XX.
//!     ..........
//!     XX.X.X.X.X
//!     ..........
//!     ..........
//!     ..........
//!     ..........
//!     ..........
//! ".parse()?;
//! assert_eq!(board.check(&Default::default(), &Default::default()).points, Some(7));
//! # Ok::<(), kletka::ReadError>(())
//! ```
//!
//! For a file of boards, make a [`Job`](kletka_core::batch::Job) with [`Jobs`].

pub use crate::engine::player::Strength;
pub use crate::format::Layout;
pub use crate::game::{Game, GameOptions, HintReport, ShotReport, Side};
pub use crate::puzzle::board::Board;
pub use crate::puzzle::position::Position;
pub use crate::puzzle::rules::Rules;
pub use crate::verbs::check::CheckReport;
pub use crate::verbs::count::{By, CountOptions};
pub use crate::verbs::generate::{GenerateOptions, GenerateReport, PuzzleMaker};
pub use crate::verbs::jobs::Jobs;
pub use crate::verbs::odds::OddsOptions;
pub use crate::verbs::odds_report::{OddsReport, Sampling};
pub use crate::verbs::simulate::{SimulateOptions, SimulateReport};

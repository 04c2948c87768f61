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
//! For a file of boards, make a [`Job`](crate::batch::Job) with [`Jobs`].

mod board;
mod check;
mod convert;
mod count;
mod game;
mod generate;
mod heat;
mod heat_picture;
mod jobs;
mod odds;
pub(crate) mod picture;
mod position;
mod print;
mod rules;
pub(crate) mod screen;
mod simulate;

pub use board::Board;
pub use check::CheckReport;
pub use count::{By, CountOptions};
pub use game::{Game, GameOptions, HintReport, ShotReport, Side};
pub use generate::{GenerateOptions, GenerateReport, PuzzleMaker};
pub use jobs::Jobs;
pub use kletka_battleship::format::Layout;
pub use kletka_battleship::player::Strength;
pub use odds::{OddsOptions, OddsReport, Sampling};
pub use position::Position;
pub use rules::Rules;
pub use simulate::{SimulateOptions, SimulateReport};

//! Battleship: boards, fleets, the referee, and the ways in which boards are written.
//!
//! This crate is internal and may change in any release; use the `kletka` crate.

#[macro_use]
extern crate kletka_core;

pub mod api;
pub mod bimaru;
mod board;
pub mod engine;
pub mod format;
mod game;
mod paper;
mod picture;
mod position;
mod puzzle;
mod rules;
#[doc(hidden)]
pub mod screen;
mod sketch;
mod text;
mod verbs;

pub use board::{BadSize, Board, MAX_SIDE, Size, cell_name, column_name};
pub use engine::culprit::Culprit;
pub use paper::{Correction, PaperBoard};
pub use position::{Answer, Mark, Position, Shot};
pub use rules::fleet::{Fleet, Rules, Ship};
pub use rules::referee::{Deployment, Foul, Miscount, Points, judge};
pub use verbs::{KIND, RuleOptions};

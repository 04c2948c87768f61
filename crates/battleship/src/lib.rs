//! Battleship: boards, fleets, the referee, and the ways in which boards are written.
//!
//! This crate is internal and may change in any release; use the `kletka` crate.

pub mod bimaru;
mod board;
pub mod count;
mod culprit;
mod fleet;
pub mod format;
mod paper;
pub mod player;
mod position;
mod referee;
mod sketch;
mod split;

pub use board::{BadSize, Board, MAX_SIDE, Size, cell_name, column_name};
pub use culprit::Culprit;
pub use fleet::{Fleet, Rules, Ship};
pub use paper::{Correction, PaperBoard};
pub use position::{Answer, Mark, Position, Shot};
pub use referee::{Deployment, Foul, Miscount, Points, judge};

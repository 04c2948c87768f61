//! What all of Kletka's puzzles share.
//!
//! This crate is internal and may change in any release; use the `kletka` crate.

mod budget;
mod cell;
mod level;
mod named;
mod outcome;
pub mod read;
pub mod seed;
mod shard;
mod vector;

pub use budget::{Budget, Stopped};
pub use cell::Cell;
pub use level::{Level, level_of};
pub use outcome::Outcome;
pub use shard::{Shard, ShardError};
pub use vector::VectorLevel;

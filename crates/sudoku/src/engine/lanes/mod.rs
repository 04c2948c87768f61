//! The vector engine: hundreds of search nodes at once, one in each *bit* of a vector.
//!
//! ```text
//!                      lane 0   lane 1   ...   lane 511
//!     r1c1 may be 1      1        0               1        one vector: a plane
//!     r1c1 may be 2      0        0               1
//!     ...                                                  729 planes in all
//!     r9c9 may be 9      1        1               0
//! ```
//!
//! Deduction is then plain bit logic with no shuffle and no jump, on 512 nodes with AVX-512, 256
//! with AVX2 and 128 elsewhere. The `search` loads puzzles (`dock`), and makes pass after pass over
//! them (`deduce`). Lanes that are stuck choose a cell (`survey`) and guess, and dead ones go back
//! (`trail`), all without leaving the planes.
//!
//! Everything is inlined into one function for each vector level. A closure or an iterator adapter
//! that is not would lose the level's instructions, which is why the loops here are plain.
#![allow(clippy::needless_range_loop)]

mod boards;
mod clash;
mod deduce;
mod dock;
mod ledger;
mod node;
mod number;
mod plane;
mod scheduler;
mod search;
mod survey;
mod trail;

use kletka_core::{Budget, Stopped, VectorLevel};

use crate::{Grid, Tally};

/// About how many steps of a budget one guess takes: one for each of its two branches.
pub const STEPS_PER_GUESS: u64 = 2;

/// Puzzles whose solutions are to be counted.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    /// Fewer than 2^32.
    pub puzzles: &'a [Grid],
    /// The count at which a puzzle is left. At least 1.
    pub limit: u64,
    /// The guesses, roughly counted, after which a puzzle is given up.
    pub effort: u64,
}

/// The lanes of any vector level.
pub trait Engine: Send {
    /// Replaces `tallies` with one for each puzzle. They mean nothing if the budget runs out.
    fn tally(
        &mut self,
        batch: Batch,
        budget: &mut Budget,
        tallies: &mut Vec<Tally>,
    ) -> Result<(), Stopped>;

    /// Adds to `clashing` whether each board has a digit twice in a row, column or box.
    fn find_clashes(&mut self, boards: &[Grid], clashing: &mut Vec<bool>);
}

/// An engine for that vector level.
pub fn engine(level: VectorLevel) -> Box<dyn Engine> {
    fearless_simd::dispatch!(level.simd(), simd => search::Lanes::boxed(simd))
}

//! What a count may use, and why it may fail.

use kletka_core::{Stopped, VectorLevel};

/// For a count by points, in which every set of rows, and of columns, is looked at.
pub const LONGEST_SIDE: usize = 16;

/// What a count may use.
#[derive(Clone, Copy, Debug)]
pub struct CountConfig {
    /// The bytes that its tables may take.
    pub memory: u64,
    /// The vectors. Every level gives the same answers.
    pub level: VectorLevel,
}

impl Default for CountConfig {
    fn default() -> Self {
        Self {
            memory: 2 << 30,
            level: VectorLevel::best(),
        }
    }
}

/// Why there is no exact answer.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The budget ran out.
    #[error("stopped")]
    Stopped,
    /// The tables would take more than [`CountConfig::memory`].
    #[error("the tables for an exact answer would pass the memory limit")]
    Memory,
    /// A side is too long for counting by score.
    #[error("fleets are counted by points only on boards of up to {LONGEST_SIDE}x{LONGEST_SIDE}")]
    TooManyLines,
}

impl From<Stopped> for Failure {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

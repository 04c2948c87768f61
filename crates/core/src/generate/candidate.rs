//! A try at a puzzle, and what comes of it.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::seed;

/// One attempt at a puzzle. What comes of it depends on nothing else.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// The seed of the series.
    pub seed: u64,
    /// Its place among that seed's candidates, from 0.
    pub index: u64,
}

impl Candidate {
    /// The random numbers that are its own.
    pub fn stream(self) -> seed::Stream {
        seed::stream(self.seed, self.index)
    }
}

/// What is remembered of a puzzle so as not to repeat it. If two puzzles share a key by chance,
/// the second is passed over, which does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(super) u64);

impl Key {
    /// The key of a canonical form, or of anything else that equivalent puzzles share.
    pub fn of(invariant: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        invariant.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// What came of a candidate.
pub struct Attempt<T> {
    /// The puzzle, unless it missed the options.
    pub puzzle: Option<T>,
    /// The work that it took, in ordinary candidates; at least 1.
    pub effort: u64,
}

impl<T> From<Option<T>> for Attempt<T> {
    fn from(puzzle: Option<T>) -> Self {
        Self { puzzle, effort: 1 }
    }
}

//! How a kind's puzzles are generated, read, proved and told from their repeats.

use super::{Proved, Topic};
use crate::generate::{Generator, Key, run_avoiding};
use crate::options::Options;
use crate::read::Reader;
use crate::work::{Work, go_on_if};
use crate::{Error, GaveUp, Series, batch};

/// Makes a series of puzzles, without any that has one of the keys.
pub type Maker = Box<dyn Fn(Series, &[Key], Work) -> Result<Vec<Proved>, GaveUp>>;

/// A key that is too slow to find until it is needed.
pub type LazyKey = Box<dyn Fn() -> Key>;

/// A kind of puzzle that a book can hold.
pub trait BookKind {
    /// A puzzle as it is read.
    type Puzzle: Sync;
    /// What reads files of them.
    type Jobs: batch::Kind<Reader: Reader<Whole = Self::Puzzle>> + Default;
    /// The options of its `generate`.
    type Options: Options;

    /// Its generator, unless the options can't be met.
    fn maker(options: Self::Options) -> Result<Maker, Error>;

    /// What to say of a chapter of these puzzles. There is at least one.
    fn topic(puzzles: &[Proved]) -> Topic;

    /// Solves and rates a puzzle that was read.
    fn prove(puzzle: &Self::Puzzle, work: Work) -> Result<Proved, Error>;

    /// What a puzzle shares with its repeats; `None` if no puzzle of a book can be one.
    fn key(puzzle: &Self::Puzzle, work: Work) -> Result<Option<Key>, Error>;

    /// What tells it from other puzzles with its key, if there may be such.
    fn exact_key(_puzzle: &Self::Puzzle) -> Option<LazyKey> {
        None
    }

    /// Whether something that was read is plausibly of this kind, when no kind was named.
    fn resembles(_puzzle: &Self::Puzzle) -> bool {
        true
    }

    /// The puzzle without what else its file held, unless that may be a rule.
    fn bare(puzzle: Self::Puzzle, _ignores_unread: bool) -> Result<Self::Puzzle, String> {
        Ok(puzzle)
    }

    /// How many of these puzzles a thread takes at once.
    fn batch_size(_puzzles: &[Self::Puzzle]) -> usize {
        1
    }

    /// The same as proving each, for a kind that is faster on many at once.
    fn prove_all(puzzles: &[Self::Puzzle], work: Work) -> Vec<Result<Proved, Error>> {
        Vec::from_iter(puzzles.iter().map(|puzzle| Self::prove(puzzle, work)))
    }
}

/// A [`Maker`] that passes each of a generator's reports through `proved`.
pub fn maker<G: Generator>(generator: G, proved: fn(G::Report) -> Proved) -> Maker {
    Box::new(move |series, avoid, work| {
        let mut made = Vec::new();
        run_avoiding(&generator, avoid, series, work, proved, |new| {
            made.append(new);
            go_on_if(true)
        })?;
        Ok(made)
    })
}

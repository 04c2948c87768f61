//! What every generator shares. A kind says how one candidate is made; seeds, shards, threads,
//! repeats and giving up are dealt with here.

mod clock;
mod raw;
mod rounds;
mod sieve;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use crate::batch::{Form, Report};
use crate::work::Work;
use crate::{Budget, Settings, seed};

pub use raw::write_candidates;
pub use rounds::run;
pub use rounds::run_avoiding;
pub use sieve::GaveUp;

pub use crate::work::fresh_seed;

crate::options! {
    /// How many puzzles to generate, and from what seed. The default is one, from a fresh seed.
    ///
    /// ```
    /// let mut series = kletka::Series::default();
    /// series.n = 100;
    /// series.seed = Some(7);
    /// ```
    #[derive(Copy, Eq)]
    pub struct Series {
        /// How many to make. By default 1. A longer series begins with the shorter one.
        pub n: u64 => short('n').value("N"),
        /// Make the same ones each time, on every platform, within one release. By default a fresh
        /// seed, which JSON reports.
        pub seed: Option<u64> => value("S"),
    }
}

impl Default for Series {
    fn default() -> Self {
        Self { n: 1, seed: None }
    }
}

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
pub struct Key(u64);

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

/// A way to make puzzles, with its options.
pub trait Generator: Send + Sync + Sized + 'static {
    /// A puzzle, with its solution and its candidate's `seed` and `index`.
    type Report: Report + Send;

    /// The forms that it prints besides plain, drawn, line and JSON.
    const MORE_FORMS: &[Form] = &[Form::Grid];

    /// The most candidates that a thread takes at once: about a millisecond's worth.
    fn round(&self) -> u64 {
        1
    }

    /// Whether puzzles in this form run to several lines, and so have an empty line between them.
    fn is_tall(&self, form: Form) -> bool {
        form != Form::Line
    }

    /// The first line of [`Form::Csv`].
    fn csv_header(&self) -> &'static str {
        ""
    }

    /// Why its puzzles can't be written in this form, if they hold something that it lacks.
    fn refusal(&self, _form: Form) -> Option<String> {
        None
    }

    /// How much [`Attempt::effort`] in a row may give nothing new before the run gives up.
    fn patience(&self) -> u64;

    /// Whether the time allowed ran out while it was being set up.
    fn is_out_of_time(&self) -> bool {
        false
    }

    /// The steps that one candidate may take. Not needed if `make` is bounded by itself.
    fn steps(&self) -> u64 {
        u64::MAX
    }

    /// The candidate's puzzle, unless it misses the options or runs out of budget.
    fn make(&self, candidate: Candidate, budget: &mut Budget) -> Option<Self::Report>;

    /// What `make` gives for each candidate, for a generator that is faster on many at once.
    fn make_all(
        &self,
        candidates: &[Candidate],
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Vec<Attempt<Self::Report>> {
        let budget = || Budget::steps(self.steps()).until(should_stop);
        let made = |&candidate| self.make(candidate, &mut budget()).into();
        candidates.iter().map(made).collect()
    }

    /// Adds what is too dear to find for every report: what `form` prints, or with no form, what a
    /// caller expects of a value.
    fn complete(&self, report: Self::Report, _form: Option<Form>) -> Self::Report {
        report
    }

    /// What the puzzle shares with its repeats, or `None` if repeats are wanted.
    fn key(&self, report: &Self::Report) -> Option<Key>;

    /// The keys of puzzles that count as made already.
    fn excluded(&self) -> &[Key] {
        &[]
    }

    /// Gives each puzzle of the series to `visit` as a value, until it breaks off.
    fn each(
        &self,
        series: Series,
        settings: &Settings,
        mut visit: impl FnMut(Self::Report) -> ControlFlow<()> + Send,
    ) -> Result<(), GaveUp> {
        let take = |reports: &mut Vec<_>| reports.drain(..).try_for_each(&mut visit);
        let complete = |report| self.complete(report, None);
        run(self, series, Work::alone(settings), complete, take)
    }
}

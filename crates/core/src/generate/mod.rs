//! What every generator shares. A kind says how one candidate is made; seeds, shards, threads,
//! repeats and giving up are dealt with here.

mod candidate;
mod clock;
mod job;
mod rounds;
mod sieve;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use crate::batch::{Form, Report};
use crate::work::Work;
use crate::{Budget, Error, Found, Settings};
use rounds::Maker;

pub use crate::work::fresh_seed;
pub use candidate::{Attempt, Candidate, Key};
pub use sieve::{GaveUp, Sieve, Verdict};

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

/// A way to make puzzles, with its options.
#[doc(hidden)]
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
        let work = Work::alone(settings);
        run_avoiding(self, self.excluded(), series, work, complete, take)
    }
}

/// Generates a series with none of the keys in `avoid`. Each puzzle goes through `finish` on the
/// thread that made it, and then, if it is new, to `take`: in order, some at a time, until that
/// breaks off.
pub fn run_avoiding<G: Generator, T: Send>(
    generator: &G,
    avoid: &[Key],
    series: Series,
    work: Work,
    finish: impl Fn(G::Report) -> T + Sync,
    mut take: impl FnMut(&mut Vec<T>) -> ControlFlow<()> + Send,
) -> Result<(), GaveUp> {
    maker(generator, avoid, finish).run(series.n, series.seed, work, &mut take)
}

/// The series of a seed, for as long as it is asked for.
pub fn endless<G: Generator>(
    generator: G,
    seed: Option<u64>,
    settings: &Settings,
) -> Result<Found<G::Report>, Error> {
    Found::start(settings, move |work, give| {
        let take = |reports: &mut Vec<_>| reports.drain(..).try_for_each(&mut *give);
        let complete = |report| generator.complete(report, None);
        let series = Series { n: u64::MAX, seed };
        Ok(run_avoiding(
            &generator,
            generator.excluded(),
            series,
            work,
            complete,
            take,
        )?)
    })
}

/// All that is compiled for each generator.
fn maker<'a, G: Generator, T>(
    generator: &'a G,
    excluded: &'a [Key],
    finish: impl Fn(G::Report) -> T + Sync + 'a,
) -> Maker<'a, T> {
    let finished = move |Attempt { puzzle, effort }| {
        let puzzle = Option::map(puzzle, |report| {
            let key = generator.key(&report);
            (finish(report), key)
        });
        Attempt { puzzle, effort }
    };
    Maker {
        round: generator.round(),
        patience: generator.patience(),
        is_out_of_time: generator.is_out_of_time(),
        excluded,
        make: Box::new(move |candidates, should_stop| {
            let attempts = generator.make_all(candidates, should_stop);
            attempts.into_iter().map(&finished).collect()
        }),
    }
}

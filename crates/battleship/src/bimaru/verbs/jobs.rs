//! The verbs as jobs, for files of puzzles.

use kletka_core::batch::{Family, Job, Kind};
use serde::{Deserialize, Serialize};

use super::check::Check;
use super::enumerate::{CountOptions, ListOptions};
use super::explain::{Deduce, HintOptions, Rate};
use super::solve::SolveOptions;
use crate::bimaru::format::{self, Layout};
use crate::bimaru::puzzle::Convert;

/// Makes a [`Job`] of each verb.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Jobs {
    /// The one layout to read. By default each record's is detected.
    pub from: Option<Layout>,
}

impl Jobs {
    /// [`Puzzle::check`](crate::bimaru::puzzle::Puzzle::check) for each puzzle.
    pub fn check(self) -> Job {
        Job::new(self, Check)
    }

    /// [`Puzzle::solve`](crate::bimaru::puzzle::Puzzle::solve) for each puzzle.
    pub fn solve(self, options: SolveOptions) -> Job {
        Job::new(self, options)
    }

    /// [`Puzzle::count`](crate::bimaru::puzzle::Puzzle::count) for each puzzle.
    pub fn count(self, options: CountOptions) -> Job {
        Job::new(self, options)
    }

    /// [`Puzzle::list`](crate::bimaru::puzzle::Puzzle::list) for each puzzle.
    pub fn list(self, options: ListOptions) -> Job {
        Job::new(self, options)
    }

    /// [`Puzzle::rate`](crate::bimaru::puzzle::Puzzle::rate) for each puzzle.
    pub fn rate(self) -> Job {
        Job::new(self, Rate)
    }

    /// [`Puzzle::explain`](crate::bimaru::puzzle::Puzzle::explain) for each puzzle.
    pub fn explain(self) -> Job {
        Job::new(self, Deduce::Explain)
    }

    /// [`Puzzle::hint`](crate::bimaru::puzzle::Puzzle::hint) for each puzzle.
    pub fn hint(self, options: HintOptions) -> Job {
        let HintOptions {} = options;
        Job::new(self, Deduce::Hint)
    }

    /// Each puzzle as it is, in the form asked for.
    pub fn convert(self) -> Job {
        Job::new(self, Convert)
    }
}

impl Kind for Jobs {
    type Reader = format::Reader;

    fn family(&self) -> Family {
        Family::Bimaru
    }

    fn reader(&self, _typed: bool) -> format::Reader {
        format::Reader::new(self.from)
    }

    fn looks_typed(&self, argument: &str) -> bool {
        format::Reader::looks_typed(argument)
    }
}

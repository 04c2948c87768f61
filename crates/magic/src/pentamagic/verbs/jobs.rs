//! The verbs as jobs, for files of puzzles.

use kletka_core::batch::{Family, Job, Kind};
use serde::{Deserialize, Serialize};

use super::check::Check;
use super::solve::SolveOptions;
use crate::pentamagic::format;
use crate::pentamagic::puzzle::Convert;

/// Makes a [`Job`] of each verb.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Jobs {}

impl Jobs {
    /// [`Puzzle::check`](crate::pentamagic::puzzle::Puzzle::check) for each puzzle.
    pub fn check(self) -> Job {
        Job::new(self, Check)
    }

    /// [`Puzzle::solve`](crate::pentamagic::puzzle::Puzzle::solve) for each puzzle.
    pub fn solve(self, options: SolveOptions) -> Job {
        Job::new(self, options)
    }

    /// Each puzzle as it is, in the form asked for.
    pub fn convert(self) -> Job {
        Job::new(self, Convert)
    }
}

impl Kind for Jobs {
    type Reader = format::Reader;

    fn family(&self) -> Family {
        Family::Pentamagic
    }

    fn reader(&self, _typed: bool) -> format::Reader {
        format::reader()
    }

    fn looks_typed(&self, argument: &str) -> bool {
        format::Reader::looks_typed(argument)
    }
}

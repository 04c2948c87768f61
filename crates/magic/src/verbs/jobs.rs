//! The verbs as jobs, for files of squares.

use kletka_core::batch::{Family, Job, Kind};
use serde::{Deserialize, Serialize};

use super::check::Check;
use super::convert::Convert;
use super::count::CountOptions;
use super::list::ListOptions;
use super::solve::SolveOptions;
use crate::format::{self, Layout};

/// Makes a [`Job`] of each verb, and says how its inputs are to be read.
///
/// ```
/// use kletka::batch::{Form, Input};
///
/// let input = Input::bytes("squares", "8,1,6\n3,5,7\n4,9,2\n");
/// let mut output = Vec::new();
/// let job = kletka::magic::Jobs::default().check();
/// job.run([input], &mut output, Form::Plain.into(), &Default::default(), &())?;
/// assert_eq!(output, b"magic: order 3, sum 15, normal, associative\n");
/// # Ok::<(), kletka::batch::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Jobs {
    /// The layout. By default it is told from the content.
    pub from: Option<Layout>,
}

impl Jobs {
    /// [`Square::check`](crate::puzzle::Square::check) for each square.
    pub fn check(self) -> Job {
        Job::new(AsWritten(self), Check)
    }

    /// [`Square::solve`](crate::puzzle::Square::solve) for each square.
    pub fn solve(self, options: SolveOptions) -> Job {
        Job::new(self, options)
    }

    /// Each square as it is, in the form asked for.
    pub fn convert(self) -> Job {
        Job::new(self, Convert)
    }

    /// [`Square::count`](crate::puzzle::Square::count) for each square.
    pub fn count(self, options: CountOptions) -> Job {
        Job::new(self, options)
    }

    /// [`Square::list`](crate::puzzle::Square::list) for each square.
    pub fn list(self, options: ListOptions) -> Job {
        Job::new(self, options)
    }
}

impl Kind for Jobs {
    type Reader = format::Reader;

    fn family(&self) -> Family {
        Family::Magic
    }

    fn reader(&self, typed: bool) -> format::Reader {
        match typed {
            true => format::argument_reader(self.from),
            false => format::reader(self.from),
        }
    }

    fn looks_typed(&self, argument: &str) -> bool {
        format::Reader::looks_typed(argument)
    }
}

/// Takes a typed number as the square of order 1, for the verbs that have no use for an empty square.
pub(crate) struct AsWritten(pub Jobs);

impl Kind for AsWritten {
    type Reader = format::Reader;

    fn family(&self) -> Family {
        self.0.family()
    }

    fn reader(&self, _typed: bool) -> format::Reader {
        self.0.reader(false)
    }

    fn looks_typed(&self, argument: &str) -> bool {
        self.0.looks_typed(argument)
    }
}

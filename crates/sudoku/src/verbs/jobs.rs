//! The verbs as jobs, for files of puzzles.

use kletka_core::batch::{Family, Job, Kind};
use kletka_core::vectors;
use serde::{Deserialize, Serialize};

use super::box_shape::BoxShape;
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
/// use kletka::sudoku::Jobs;
///
/// let input = Input::bytes("boards", format!("12{0}\n11{0}\n", ".".repeat(79)));
/// let mut output = Vec::new();
/// let job = Jobs::default().check();
/// let summary = job.run([input], &mut output, Form::Plain.into(), &Default::default(), &())?;
///
/// assert_eq!(output, b"valid\ninvalid: 1 twice in row 1 (r1c1, r1c2)\n");
/// assert_eq!((summary.yes, summary.no), (1, 1));
/// # Ok::<(), kletka::batch::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Jobs {
    /// The only layout to accept. By default each record's layout is told from its content.
    pub from: Option<Layout>,
    /// The boxes of puzzles that are only digits. By default they are as square as they can be, and
    /// no taller than wide.
    #[serde(rename = "box")]
    pub boxes: Option<BoxShape>,
    /// Answer by the rules that were read, even if a puzzle has
    /// [more](crate::puzzle::Puzzle::unread). Converting then leaves out what a form has no place for.
    pub ignore_unread_rules: bool,
}

impl Jobs {
    /// [`Puzzle::check`](crate::puzzle::Puzzle::check) for each puzzle.
    pub fn check(self) -> Job {
        self.job(Check)
    }

    /// [`Puzzle::solve`](crate::puzzle::Puzzle::solve) for each puzzle. Where the input gives a solution
    /// that is wrong or damaged, there is a message, and the result counts as a no.
    pub fn solve(self, options: SolveOptions) -> Job {
        self.job(options)
    }

    /// [`Puzzle::count`](crate::puzzle::Puzzle::count) for each puzzle.
    pub fn count(self, options: CountOptions) -> Job {
        self.job(options)
    }

    /// [`Puzzle::list`](crate::puzzle::Puzzle::list) for each puzzle.
    pub fn list(self, options: ListOptions) -> Job {
        self.job(options)
    }

    /// Prints each puzzle as it is, in the form that the job is run with.
    pub fn convert(self) -> Job {
        self.job(Convert)
    }
}

impl Kind for Jobs {
    type Reader = format::Reader;

    const NOT_PLAIN: &str =
        "this verb takes only classic 9x9 Sudoku, with no pencil marks and no further rules";

    fn family(&self) -> Family {
        Family::Sudoku
    }

    fn reader(&self, _typed: bool) -> format::Reader {
        format::Reader::new(self.from, vectors()).with_boxes(self.boxes.map(|shape| shape.0))
    }

    fn looks_typed(&self, argument: &str) -> bool {
        format::looks_typed(argument)
    }
}

/// Reads the solutions beside the puzzles too: to judge them, or so as not to write over them.
pub(crate) struct WithSolutions(pub Jobs);

impl Kind for WithSolutions {
    type Reader = format::Reader;

    fn family(&self) -> Family {
        self.0.family()
    }

    fn reader(&self, typed: bool) -> format::Reader {
        self.0.reader(typed).with_solutions()
    }

    fn looks_typed(&self, argument: &str) -> bool {
        self.0.looks_typed(argument)
    }
}

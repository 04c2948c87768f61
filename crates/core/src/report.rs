//! What the reports of every kind of puzzle have in common.

use serde::{Deserialize, Serialize};

use crate::Outcome;
use crate::message::Phrase;

/// How a question about one puzzle came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// The work was done.
    Ok,
    /// The board obeys the rules.
    Valid,
    /// The board breaks a rule.
    Invalid,
    /// There is exactly one solution.
    Unique,
    /// There is a solution, and no other was looked for.
    Solved,
    /// There is no solution.
    None,
    /// There is more than one solution.
    Several,
    /// Time ran out, so nothing is known.
    Stopped,
    /// The record could not be read, or was refused. Only where many puzzles are answered at once:
    /// for a single one, that is an [`Error`](crate::Error).
    Error,
}

impl Status {
    /// What is printed in place of an answer.
    #[doc(hidden)]
    pub fn lack(self) -> &'static str {
        match self {
            Self::Several => phrase!("several solutions"),
            Self::Stopped => phrase!("stopped"),
            Self::Error => phrase!("error"),
            _ => phrase!("no solution"),
        }
    }

    /// The status of a solve, with its solution and any other. With `any`, the first solution was taken
    /// as if it were the only one.
    #[doc(hidden)]
    pub fn of_solve<T>(outcome: Outcome<T>, any: bool) -> (Self, Option<T>, Option<T>) {
        match outcome {
            Outcome::Unique(first) if any => (Self::Solved, Some(first), None),
            Outcome::Unique(only) => (Self::Unique, Some(only), None),
            Outcome::Several(one, other) => (Self::Several, Some(one), Some(other)),
            Outcome::None => (Self::None, None, None),
            Outcome::Stopped => (Self::Stopped, None, None),
        }
    }
}

/// The `reason` of every report that is [`Status::Stopped`].
pub const OUT_OF_TIME: Phrase = Phrase("the time allowed ran out");

/// A place on a grid. Cells compare in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// The row, from 1 at the top.
    pub row: usize,
    /// The column, from 1 at the left.
    pub column: usize,
}

impl Cell {
    #[doc(hidden)]
    pub fn of(cell: crate::Cell) -> Self {
        Self {
            row: cell.row + 1,
            column: cell.column + 1,
        }
    }
}

impl From<(usize, usize)> for Cell {
    /// From its row and its column.
    fn from((row, column): (usize, usize)) -> Self {
        Self { row, column }
    }
}

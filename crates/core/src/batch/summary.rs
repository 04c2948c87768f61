//! The count of a job's results.

use crate::Status;

/// What a finished [`Job`](super::Job) printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Results that are a yes: valid, solved, counted, listed, generated or converted.
    pub yes: u64,
    /// Results that are a no: invalid, no solution, several solutions.
    pub no: u64,
    /// Searches that ran out of time, and generators that gave up.
    pub stopped: u64,
    /// Records that could not be read, and inputs with no puzzle.
    pub errors: u64,
}

impl Summary {
    /// The `kletka` command's exit code: 2 for any error, else 3 for any stop, else 1 for any no.
    pub fn exit_code(&self) -> u8 {
        match self {
            Self { errors: 1.., .. } => 2,
            Self { stopped: 1.., .. } => 3,
            Self { no: 1.., .. } => 1,
            _ => 0,
        }
    }

    #[inline]
    pub(crate) fn count(&mut self, status: Status) {
        match status {
            Status::Ok | Status::Valid | Status::Unique | Status::Solved => self.yes += 1,
            Status::Invalid | Status::None | Status::Several => self.no += 1,
            Status::Stopped => self.stopped += 1,
            Status::Error => self.errors += 1,
        }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.yes += other.yes;
        self.no += other.no;
        self.stopped += other.stopped;
        self.errors += other.errors;
    }
}

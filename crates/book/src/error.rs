//! Why there is no book.

use std::fmt::Display;

use kletka_core::printable::printable;
use kletka_core::{ErrorKind, batch};

pub(crate) const MOST_PUZZLES: u64 = 20_000;

/// Why there is no book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    exit_code: u8,
}

impl Error {
    /// The `kletka` command's exit code: 1 for a puzzle that is repeated or has no single solution,
    /// 2 for wrong options or unreadable input, and 3 if a search was stopped.
    pub fn exit_code(&self) -> u8 {
        self.exit_code
    }

    fn new(exit_code: u8, message: impl Display) -> Self {
        let message = printable(&message.to_string()).to_string();
        Self { message, exit_code }
    }

    pub(crate) fn unfit(message: impl Display) -> Self {
        Self::new(1, message)
    }

    pub(crate) fn wrong(message: impl Display) -> Self {
        Self::new(2, message)
    }

    pub(crate) fn stopped(message: impl Display) -> Self {
        Self::new(3, message)
    }

    pub(crate) fn at(self, place: impl Display) -> Self {
        Self::new(self.exit_code, format_args!("{place}: {self}"))
    }
}

impl From<batch::Error> for Error {
    fn from(error: batch::Error) -> Self {
        Self::wrong(error)
    }
}

impl From<kletka_core::Error> for Error {
    fn from(error: kletka_core::Error) -> Self {
        use ErrorKind::*;
        match error.kind() {
            NoSolution | SeveralSolutions | AlreadySolved => Self::unfit(error),
            Stopped => Self::stopped(error),
            _ => Self::wrong(error),
        }
    }
}

pub(crate) fn too_many() -> Error {
    Error::wrong(say!("the limit is {MOST_PUZZLES} puzzles in a book"))
}

//! Why a command ended without its answers.

use std::io;
use std::path::Path;

use kletka::batch;

pub enum Failure {
    /// There is nothing to read, and a person at the keyboard.
    NoInput,
    ClosedPipe,
    Said(String),
}

impl Failure {
    /// The output, to this file or else to standard output, could not be written.
    pub fn unwritten(file: Option<&Path>, error: io::Error) -> Self {
        match file {
            Some(path) if error.kind() != io::ErrorKind::BrokenPipe => {
                Self::Said(say!("can't write {}: {error}", path.display()))
            }
            _ => batch::Error::Output(error).into(),
        }
    }
}

impl From<batch::Error> for Failure {
    fn from(error: batch::Error) -> Self {
        match error {
            batch::Error::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                Self::ClosedPipe
            }
            _ => Self::Said(error.to_string()),
        }
    }
}

impl From<kletka::Error> for Failure {
    fn from(error: kletka::Error) -> Self {
        Self::Said(error.to_string())
    }
}

pub const WRONG_USAGE: u8 = 2;

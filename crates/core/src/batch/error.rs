//! Why a job fails.

use std::io;

use super::Form;
use crate::ErrorKind;
use crate::printable::printable;

/// Why a [`Job`](super::Job) could not be run to its end.
#[translated]
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input of this name could not be opened or read.
    #[error("{}: {}", printable(.0), plainly(.1))]
    Input(String, #[source] io::Error),
    /// The output could not be written.
    #[error("can't write the output: {cause}", cause = plainly(.0))]
    Output(#[source] io::Error),
    /// The job can't print in the first form, only in the others.
    #[error("these results can't be written as {0}, only as {forms}", forms = Form::list(.1))]
    Form(Form, Vec<Form>),
}

impl From<Error> for crate::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(name, cause) => {
                Self::of_kind(ErrorKind::Io, plainly(&cause)).in_file(name)
            }
            Error::Output(_) => Self::of_kind(ErrorKind::Io, error),
            Error::Form(..) => Self::new(error),
        }
    }
}

fn plainly(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!("no such file"),
        io::ErrorKind::IsADirectory => say!("a directory, not a file"),
        io::ErrorKind::PermissionDenied => say!("permission denied"),
        _ => error.to_string(),
    }
}

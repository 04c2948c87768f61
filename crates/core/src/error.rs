//! The refusal that every kind's verbs share.

/// Why something can't be done as asked: the options contradict each other or the puzzle, or a limit
/// would be passed. It prints as a sentence for the user.
///
/// A puzzle with no solution is no error, and nor is running out of time: a report's
/// [`Status`](crate::Status) says so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    #[doc(hidden)]
    pub fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

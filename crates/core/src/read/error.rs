//! Why a record could not be read.

/// Why a record could not be read, and where.
#[translated]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    pub(super) line: u64,
    pub(super) cause: String,
    pub(super) excerpt: Option<Box<str>>,
}

impl ReadError {
    #[doc(hidden)]
    pub fn new(line: u64, cause: impl ToString) -> Self {
        let cause = cause.to_string();
        Self {
            line,
            cause,
            excerpt: None,
        }
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong with it.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The line with the place marked, if it came from [`showing_lines`](super::Scanner::showing_lines).
    #[doc(hidden)]
    pub fn excerpt(&self) -> Option<&str> {
        self.excerpt.as_deref()
    }
}

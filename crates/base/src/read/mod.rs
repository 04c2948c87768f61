//! From bytes to records, for every kind of puzzle.
//!
//! ```text
//! bytes -> Scanner (encoding, line ends, clean-up, size limit) -> Line -> Reader -> Batch
//! ```
//!
//! A kind implements [`Reader`], and sees only clean lines. The helpers in [`text`], [`Rows`] and
//! [`json`] hold the rules for where a record begins and ends.

mod batch;
mod encoding;
mod excerpt;
pub mod json;
mod labels;
mod layout;
mod lists;
mod rows;
mod scanner;
pub mod text;

pub use batch::{Aside, Batch, Origins, Record};
pub use layout::{GridReader, Notation};
pub use lists::without_code;
pub use rows::{Block, Rows, longest_run};
pub use scanner::Scanner;

/// The most bytes that one record may take.
pub const RECORD_LIMIT: usize = 1 << 20;

/// One line of input after [`text::clean`], without its line end or the spaces around it.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its place in the input, from 1.
    pub number: u64,
    /// What it says. Tabs at either end are kept, as they may stand for empty cells.
    pub text: &'a str,
}

/// Why a record could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: u64,
    cause: String,
    excerpt: Option<Box<str>>,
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

    /// The line with the place marked, if it came from [`Scanner::showing_lines`].
    #[doc(hidden)]
    pub fn excerpt(&self) -> Option<&str> {
        self.excerpt.as_deref()
    }
}

/// Turns one input's lines into one kind's puzzles.
pub trait Reader {
    /// What it mostly reads. These lie side by side in a batch.
    type Puzzle;

    /// Whatever it reads. Where all puzzles are alike, the same as [`Self::Puzzle`].
    type Whole: From<Self::Puzzle>;

    /// The longest line that it takes, in bytes. A whole number of MiB.
    const LINE_LIMIT: usize = RECORD_LIMIT;

    /// Whether numbers that count the rows and columns of a table are no part of the puzzle.
    const DROPS_LABELS: bool = false;

    /// Takes the next line, and adds any records that are now complete.
    fn line(&mut self, line: Line, batch: &mut Batch<Self::Puzzle, Self::Whole>);

    /// Ends the record in progress, if any: the input is over, or its next line is unreadable.
    fn flush(&mut self, batch: &mut Batch<Self::Puzzle, Self::Whole>);

    /// May take whole lines from the start of `bytes` without their being cleaned, just as
    /// [`Self::line`] would have. Advances `bytes` and `next_line` past them.
    fn short_path(
        &mut self,
        _bytes: &mut &[u8],
        _next_line: &mut u64,
        _batch: &mut Batch<Self::Puzzle, Self::Whole>,
    ) {
    }
}

/// Every record of an input that is already in memory.
pub fn all<R: Reader>(reader: R, bytes: &[u8]) -> Vec<Result<Record<R::Whole>, ReadError>> {
    let mut batch = Batch::default();
    let mut scanner = Scanner::new(reader);
    scanner.feed(bytes, &mut batch);
    scanner.finish(&mut batch);
    batch.into_records()
}

/// The puzzle of a text that should hold exactly one.
pub fn one<R: Reader>(reader: R, text: impl AsRef<[u8]>) -> Result<R::Whole, ReadError> {
    let mut records = all(reader, text.as_ref()).into_iter();
    let first = records
        .next()
        .ok_or_else(|| ReadError::new(1, "no puzzle found"))??;
    match records.next().transpose()? {
        None => Ok(first.puzzle),
        Some(second) => Err(ReadError::new(
            second.line,
            "a second puzzle, where one was expected",
        )),
    }
}

//! From UTF-8 to records, for every kind of puzzle.
//!
//! ```text
//!                   ,- clean lines ------------------------> Reader::line  -.
//! bytes -> Scanner -+- JSON, CSV -> named fields -> puzzle -> Reader::field -+-> Batch
//!                   `- XML -> attributes -----------------> Reader::element -'
//! ```
//!
//! A kind implements [`Reader`]. The helpers in [`text`], [`Rows`] and [`Lists`] hold the rules for
//! where a record begins and ends among lines.

mod batch;
mod excerpt;
mod fields;
pub mod json;
mod labels;
mod layout;
pub mod link;
mod lists;
mod rows;
mod scanner;
pub mod table;
pub mod text;
mod xml;

use std::cell::Cell;

pub use batch::{Aside, Batch, Origins, Record, Whole};
pub use fields::{Field, Source, is_further_puzzle, is_puzzle_name};
pub use layout::{GridReader, Notation};
pub use lists::{Listed, Lists, without_code};
pub use rows::{Block, Rows, longest_run, run_too_long};
pub use scanner::Scanner;

/// The most bytes that one record may take.
pub const RECORD_LIMIT: usize = 1 << 20;
/// How deep brackets and tags may nest.
pub const NESTING_LIMIT: usize = 64;

/// One line of input, without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its place in the input, from 1.
    pub number: u64,
    /// What it says, after [`text::clean`]. Tabs at either end are kept, as they may stand for empty
    /// cells.
    pub text: &'a str,
    /// The same as it was typed, for IDs.
    pub typed: &'a str,
}

impl<'a> Line<'a> {
    /// A line that needed no cleaning.
    pub fn new(number: u64, text: &'a str) -> Self {
        let typed = text;
        Self {
            number,
            text,
            typed,
        }
    }
}

/// Why a record could not be read, and where.
#[translated]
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

/// Where a reader puts its records.
pub type BatchOf<R> = Batch<<R as Reader>::Puzzle, <R as Reader>::Whole>;

/// Turns one input's lines and fields into one kind's puzzles.
pub trait Reader: Sized {
    /// What it mostly reads. These lie side by side in a batch.
    type Puzzle;

    /// Whatever it reads. Where all puzzles are alike, the same as [`Self::Puzzle`].
    type Whole: Whole<Self::Puzzle>;

    /// The longest line that it takes, in bytes. A whole number of MiB.
    const LINE_LIMIT: usize = RECORD_LIMIT;

    /// Whether numbers that count the rows and columns of a table are no part of the puzzle.
    const DROPS_LABELS: bool = false;

    /// The root of the XML that it reads, if any, and the element that is a record.
    const XML: Option<[&str; 2]> = None;

    /// The views of the page whose [links](link) it takes, each on a line of its own.
    const LINKS: &[&str] = &[];

    /// Takes the next line, and adds any records that are now complete.
    fn line(&mut self, line: Line, batch: &mut BatchOf<Self>);

    /// Ends the record in progress, if any: the input is over, or something else comes next.
    fn flush(&mut self, batch: &mut BatchOf<Self>);

    /// The writer of a pipe may be waiting for an answer, so a whole record can't be held back.
    fn pause(&mut self, _batch: &mut BatchOf<Self>) {}

    /// The records in the text of one CSV or JSON field.
    fn field(&self, text: &str) -> Vec<Aside<Self::Whole>>;

    /// Whether a puzzle has no blank left, and so could be the solution of another.
    fn is_full(_puzzle: &Self::Whole) -> bool {
        false
    }

    /// The line of a `full` puzzle, if it is a solution of one that is not full.
    fn as_solution(_full: &Self::Whole, _puzzle: &Self::Whole) -> Option<String> {
        None
    }

    /// Whether a field of this name may change the puzzle beside it.
    fn heeds(_name: &str) -> bool {
        false
    }

    /// Has the last word on a record that was found among these `fields`.
    fn amend(
        &self,
        record: Record<Self::Whole>,
        _source: Source,
        _fields: &[Field],
    ) -> Result<Record<Self::Whole>, String> {
        Ok(record)
    }

    /// The record of a JSON object, if that is in a format of this kind's own.
    fn document(&self, _line: u64, _json: &str, _fields: &[Field]) -> Option<Aside<Self::Whole>> {
        None
    }

    /// The record of an XML element with these attributes.
    fn element(&self, line: u64, _attributes: &[Field]) -> Aside<Self::Whole> {
        Err(ReadError::new(
            line,
            phrase!("this kind of puzzle has no XML"),
        ))
    }

    /// May take whole lines from the start of `bytes`, rows of the `table` among them, just as they
    /// would otherwise have been read. Advances `bytes` and `next_line` past them.
    fn short_path(
        &mut self,
        _bytes: &mut &[u8],
        _next_line: &mut u64,
        _table: Option<&table::Table>,
        _batch: &mut BatchOf<Self>,
    ) {
    }
}

/// Every record of an input that is already in memory.
pub fn all<R: Reader>(reader: R, bytes: &[u8]) -> Vec<Aside<R::Whole>> {
    // A field is read as an input of its own, and may hold JSON with further fields.
    thread_local!(static DEPTH: Cell<u8> = const { Cell::new(0) });
    let (mut batch, depth) = (Batch::default(), DEPTH.replace(DEPTH.get() + 1));
    match depth {
        ..6 => _ = Scanner::new(reader).scan(bytes, true, &mut batch),
        _ => batch.refuse(
            1,
            phrase!("broken JSON, or too many records one inside another"),
        ),
    }
    DEPTH.set(depth);
    batch.into_records().collect()
}

/// The puzzle of a text that should hold exactly one.
pub fn one<R: Reader>(reader: R, text: impl AsRef<[u8]>) -> Result<R::Whole, ReadError> {
    let mut records = all(reader, text.as_ref()).into_iter();
    let first = records
        .next()
        .ok_or_else(|| ReadError::new(1, phrase!("no puzzle found")))??;
    match records.next().transpose()? {
        None => Ok(first.puzzle),
        Some(second) => Err(ReadError::new(
            second.line,
            phrase!("a second puzzle, where one was expected"),
        )),
    }
}

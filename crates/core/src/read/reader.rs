//! What a kind of puzzle must do to be read.

use super::{Aside, Batch, Field, Line, RECORD_LIMIT, ReadError, Record, Source, Whole, table};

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

    /// The views of the page whose [links](super::link) it takes, each on a line of its own.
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

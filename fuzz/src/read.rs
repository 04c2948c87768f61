//! What must hold of every reader.

use std::fmt::{Debug, Display};

use kletka_core::read::{self, Batch, Reader, Record, Scanner};

/// Everything that a reader tells of an input.
#[derive(Debug, PartialEq)]
pub struct Reading<W> {
    pub records: Vec<Result<Record<W>, (u64, String)>>,
}

impl<W> Reading<W> {
    /// Reads `bytes` in pieces of this size.
    pub fn of<R: Reader<Whole = W>>(reader: R, bytes: &[u8], piece: usize) -> Self
    where
        W: read::Whole<R::Puzzle>,
    {
        let (mut scanner, mut batch) = (Scanner::showing_lines(reader), Batch::default());
        (bytes.chunks(piece)).for_each(|piece| scanner.feed(piece, &mut batch));
        scanner.finish(&mut batch);
        Self {
            records: Vec::from_iter(batch.into_records().map(|record| {
                record.map_err(|error| {
                    assert_printable(error.cause());
                    assert_printable(error.excerpt().unwrap_or_default());
                    (error.line(), error.cause().into())
                })
            })),
        }
    }

    /// The first few puzzles, as more would only slow the fuzzer.
    pub fn puzzles(self) -> impl Iterator<Item = W> {
        let records = self.records.into_iter().flatten();
        records.map(|record| record.puzzle).take(3)
    }
}

/// A message must not be able to steer a terminal.
pub fn assert_printable(message: &str) {
    let is_unsafe = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    assert!(!message.contains(is_unsafe), "unprintable: {message:?}");
}

/// Reads an input whole, and one in four also in small pieces, which must agree.
pub fn steadily<R>(reader: impl Fn() -> R, bytes: &[u8]) -> Reading<R::Whole>
where
    R: Reader<Whole: PartialEq + Debug>,
{
    let whole = Reading::of(reader(), bytes, usize::MAX);
    if bytes.len().is_multiple_of(4) {
        let pieces = Reading::of(reader(), bytes, 1 + bytes.len() % 199);
        assert_eq!(whole, pieces, "the size of the pieces matters");
    }
    let last = 1 + bytes.iter().filter(|it| b"\r\n".contains(it)).count() as u64;
    for record in &whole.records {
        let line = record.as_ref().map_or_else(|error| error.0, |it| it.line);
        assert!((1..=last).contains(&line), "no such line: {record:?}");
    }
    whole
}

/// The one puzzle in a text that we wrote.
#[track_caller]
pub fn back<R: Reader>(reader: R, text: impl AsRef<[u8]>) -> R::Whole {
    match read::one(reader, &text) {
        Ok(puzzle) => puzzle,
        Err(error) => panic!("{error}, in\n{}", String::from_utf8_lossy(text.as_ref())),
    }
}

/// A puzzle must come back from its line, and from the same with a row to each line.
#[track_caller]
pub fn assert_comes_back<R>(reader: impl Fn() -> R, puzzle: &R::Whole)
where
    R: Reader<Whole: PartialEq + Debug + Display>,
{
    let line = puzzle.to_string();
    for text in [&line, &line.replace('/', "\n")] {
        assert_eq!(&back(reader(), text), puzzle, "from\n{text}");
    }
}

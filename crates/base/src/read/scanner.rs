//! Cuts a stream of bytes, arriving in pieces of any size, into clean lines for a [`Reader`].

use std::mem;

use super::encoding::{self, Encoding};
use super::excerpt::Recent;
use super::labels::Labels;
use super::{Batch, Line, Reader, text};

/// How much of the start of an input is kept for [`Scanner::opening`].
const OPENING: usize = 8 << 10;
/// Each excerpt searches its whole line, and a long line may hold thousands of bad records.
const EXCERPTS_OF_A_LINE: usize = 16;

enum Stage {
    /// Too few bytes have come to tell the encoding.
    Sniffing(Vec<u8>),
    Reading(Encoding),
    /// The input is not text, and has been refused.
    Refused,
}

/// Feeds one input to a [`Reader`].
pub struct Scanner<R> {
    stage: Stage,
    lines: Lines<R>,
}

impl<R: Reader> Scanner<R> {
    /// A scanner at the start of an input.
    pub fn new(reader: R) -> Self {
        Self {
            stage: Stage::Sniffing(Vec::new()),
            lines: Lines {
                reader,
                number: 1,
                partial: Vec::new(),
                after_return: false,
                overlong: false,
                labels: Labels::default(),
                shown: None,
            },
        }
    }

    /// The same, but each error gets an [excerpt](super::ReadError::excerpt).
    pub fn showing_lines(reader: R) -> Self {
        let mut scanner = Self::new(reader);
        scanner.lines.shown = Some(Shown::default());
        scanner
    }

    /// The first lines, leaving out those taken by the short path. Kept only when showing lines.
    pub fn opening(&self) -> &str {
        self.lines.shown.as_ref().map_or("", |shown| &shown.opening)
    }

    /// Takes one line of an input that comes as numbered lines rather than bytes.
    pub fn feed_line(&mut self, number: u64, text: &str, batch: &mut Batch<R::Puzzle, R::Whole>) {
        self.lines.number = number;
        self.lines.end_line(text.as_bytes(), batch);
    }

    /// Adds an error after the records so far.
    pub fn refuse(&mut self, line: u64, cause: &str, batch: &mut Batch<R::Puzzle, R::Whole>) {
        self.lines.flush(batch);
        batch.refuse(line, cause);
    }

    /// Ends an input whose rest is lost. The error stands in place of the record in progress, which
    /// might otherwise pass for a whole one.
    pub fn break_off(&mut self, cause: &str, batch: &mut Batch<R::Puzzle, R::Whole>) {
        self.start(batch);
        let settled = batch.len();
        self.lines.flush(batch);
        let mut whole = 0..settled.max(batch.len().saturating_sub(1));
        batch.retain(|| whole.next().is_some());
        batch.refuse(self.lines.number, cause);
    }

    /// Takes the next bytes, and adds the records that they complete.
    pub fn feed(&mut self, bytes: &[u8], batch: &mut Batch<R::Puzzle, R::Whole>) {
        match &mut self.stage {
            Stage::Sniffing(head) => {
                head.extend_from_slice(bytes);
                if encoding::is_enough(head) {
                    self.start(batch);
                }
            }
            Stage::Reading(Encoding::Utf8) => self.lines.feed(bytes, batch),
            Stage::Reading(Encoding::Utf16(decoder)) => {
                let text = decoder.decode(bytes, false);
                self.lines.feed(text.as_bytes(), batch);
            }
            Stage::Refused => {}
        }
    }

    /// Whether the rest of the input would be ignored.
    pub fn has_given_up(&self) -> bool {
        matches!(self.stage, Stage::Refused)
    }

    /// Ends the input, and adds its last records.
    pub fn finish(&mut self, batch: &mut Batch<R::Puzzle, R::Whole>) {
        self.start(batch);
        if let Stage::Reading(Encoding::Utf16(decoder)) = &mut self.stage {
            let text = decoder.decode(&[], true);
            self.lines.feed(text.as_bytes(), batch);
        }
        if !self.lines.partial.is_empty() {
            self.lines.end_line(&[], batch);
        }
        self.lines.flush(batch);
    }

    fn start(&mut self, batch: &mut Batch<R::Puzzle, R::Whole>) {
        let Stage::Sniffing(head) = &mut self.stage else {
            return;
        };
        let head = mem::take(head);
        match encoding::sniff(&head) {
            Ok(encoding) => {
                self.stage = Stage::Reading(encoding);
                self.feed(&head, batch);
            }
            Err(likeness) => {
                self.stage = Stage::Refused;
                batch.refuse(1, format_args!("this looks like {likeness}"));
            }
        }
    }
}

/// What is kept of the lines for messages.
#[derive(Default)]
struct Shown {
    recent: Recent,
    opening: String,
}

/// Splits text at LF, CRLF or a lone CR.
struct Lines<R> {
    reader: R,
    number: u64,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    /// The last line ended with CR, so an LF now would be part of that ending.
    after_return: bool,
    /// The present line has been refused for its length, and is being passed over.
    overlong: bool,
    labels: Labels,
    shown: Option<Shown>,
}

impl<R: Reader> Lines<R> {
    fn flush(&mut self, batch: &mut Batch<R::Puzzle, R::Whole>) {
        let start = batch.asides().len();
        (self.labels).release(|number, text| self.reader.line(Line { number, text }, batch));
        self.reader.flush(batch);
        self.mark_errors(start, batch);
    }

    fn mark_errors(&self, start: usize, batch: &mut Batch<R::Puzzle, R::Whole>) {
        if let Some(Shown { recent, .. }) = &self.shown {
            let (mut line, mut count) = (0, 0);
            for error in batch.errors_from(start) {
                count = if error.line == line { count + 1 } else { 1 };
                line = error.line;
                if count <= EXCERPTS_OF_A_LINE {
                    error.excerpt = recent.excerpt(line, &error.cause).map(Box::from);
                }
            }
        }
    }

    fn feed(&mut self, mut bytes: &[u8], batch: &mut Batch<R::Puzzle, R::Whole>) {
        while !bytes.is_empty() {
            if mem::take(&mut self.after_return) {
                bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            }
            if self.partial.is_empty() && !self.overlong && !self.labels.is_holding() {
                self.reader.short_path(&mut bytes, &mut self.number, batch);
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', bytes) else {
                if self.admits(bytes, batch) {
                    self.partial.extend_from_slice(bytes);
                }
                return;
            };
            self.end_line(&bytes[..end], batch);
            self.after_return = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
    }

    /// Whether the present line stays within the limit with `more` added. Refuses it once if not.
    fn admits(&mut self, more: &[u8], batch: &mut Batch<R::Puzzle, R::Whole>) -> bool {
        if !self.overlong && self.partial.len() + more.len() > R::LINE_LIMIT {
            self.overlong = true;
            self.partial.clear();
            self.flush(batch);
            batch.refuse(self.number, text::too_long(R::LINE_LIMIT));
        }
        !self.overlong
    }

    fn end_line(&mut self, tail: &[u8], batch: &mut Batch<R::Puzzle, R::Whole>) {
        if self.admits(tail, batch) {
            let bytes = if self.partial.is_empty() {
                tail
            } else {
                self.partial.extend_from_slice(tail);
                &self.partial
            };
            let bytes = encoding::as_utf8(bytes);
            let (number, text) = (self.number, &*text::clean(&bytes));
            if let Some(Shown { recent, opening }) = &mut self.shown {
                recent.keep(number, text);
                if opening.len() < OPENING {
                    opening.extend([&text[..text.floor_char_boundary(OPENING)], "\n"]);
                }
            }
            let start = batch.asides().len();
            let mut pass = |number, text: &str| self.reader.line(Line { number, text }, batch);
            match R::DROPS_LABELS {
                true => self.labels.line(number, text, pass),
                false => pass(number, text),
            }
            self.mark_errors(start, batch);
        }
        self.partial.clear();
        self.overlong = false;
        self.number += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::RECORD_LIMIT;

    struct Echo;

    impl Reader for Echo {
        type Puzzle = String;
        type Whole = Self::Puzzle;

        fn line(&mut self, line: Line, batch: &mut Batch<String>) {
            batch.push(line.number, line.text.into());
        }

        fn flush(&mut self, _: &mut Batch<String>) {}
    }

    fn scan(bytes: &[u8], piece: usize) -> Vec<String> {
        let (mut scanner, mut batch) = (Scanner::new(Echo), Batch::default());
        for piece in bytes.chunks(piece) {
            scanner.feed(piece, &mut batch);
        }
        scanner.finish(&mut batch);
        let records = batch.into_records().into_iter();
        records
            .map(|record| match record {
                Ok(record) => format!("{} {}", record.line, record.puzzle),
                Err(error) => error.to_string(),
            })
            .collect()
    }

    #[test]
    fn every_encoding_and_line_end_reads_alike_in_pieces_of_any_size() {
        for end in ["\n", "\r\n", "\r"] {
            for (start, last) in [("", ""), ("\u{feff}", end)] {
                let text = format!("{start}1\u{a0}２{end}{end} Ж𝄞．{last}");
                let units = || text.encode_utf16();
                let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), &little, &big] {
                    for piece in 1..=bytes.len() {
                        assert_eq!(scan(bytes, piece), ["1 1 2", "2 ", "3 Ж𝄞."], "{bytes:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn an_overlong_line_is_one_error_between_its_neighbours() {
        let text = format!("a\n{}\nb", "1".repeat(RECORD_LIMIT + 1));
        for piece in [1000, text.len()] {
            let refusal = "line 2: a record may take at most 1 MiB";
            assert_eq!(scan(text.as_bytes(), piece), ["1 a", refusal, "3 b"]);
        }
    }

    #[test]
    fn a_line_of_many_errors_is_shown_only_for_the_first_few() {
        struct Refuser;

        impl Reader for Refuser {
            type Puzzle = ();
            type Whole = ();

            fn line(&mut self, line: Line, batch: &mut Batch<()>) {
                (line.text.chars()).for_each(|c| batch.refuse(line.number, c));
            }

            fn flush(&mut self, _: &mut Batch<()>) {}
        }

        let (mut scanner, mut batch) = (Scanner::showing_lines(Refuser), Batch::default());
        scanner.feed(format!("{}\nb\n", "a".repeat(100)).as_bytes(), &mut batch);
        let errors = Vec::from_iter(batch.errors_from(0));
        let shown = errors.iter().filter(|error| error.excerpt().is_some());
        assert_eq!((errors.len(), shown.count()), (101, EXCERPTS_OF_A_LINE + 1));
    }

    #[test]
    fn a_line_that_is_not_utf8_is_windows_1251() {
        let bytes = [
            b"\xc25 \xec\xe8\xec\xee\n",
            "В5 мимо\nмимо".as_bytes(),
            b"\xff",
        ]
        .concat();
        assert_eq!(
            scan(&bytes, 3),
            ["1 В5 мимо", "2 В5 мимо", "3 мимо\u{fffd}"]
        );
    }

    #[test]
    fn other_files_are_named_in_pieces_of_any_size() {
        for (bytes, name) in [
            (&b"RIFF\x24\x01\0\0WEBPVP8 "[..], "a picture"),
            (b"BM\x36\x01\0\0\0\0\0\0\x36", "a picture"),
            (b"II*\0\x08\0", "a picture"),
            (b"MM\0*\0\0", "a picture"),
            (b"\0\0\0\x18ftypheic", "a picture"),
            (b"<?xml version=\"1.0\"?>\n<svg>\n1\n", "a picture (SVG)"),
            (b"<!DOCTYPE HTML>\n<svg>\n1\n", "a web page"),
            (b"{\\rtf1\n", "a Word"),
            (b"\xd0\xcf\x11\xe0\xa1\xb1", "an old or locked Word"),
        ] {
            for piece in [1, 100] {
                let said = scan(bytes, piece);
                let start = format!("line 1: this looks like {name}");
                assert!(said.len() == 1 && said[0].starts_with(&start), "{said:?}");
            }
        }
        assert_eq!(scan(b"BMW puzzles\n<>..\n", 1), ["1 BMW puzzles", "2 <>.."]);
    }

    #[test]
    fn a_picture_is_refused_once() {
        let refusal = "line 1: this looks like a picture, not text";
        assert_eq!(scan(b"\x89PNG\r\n\x1a\n1\n2\n", 8), [refusal]);
    }
}

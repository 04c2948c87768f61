//! CSV: a table whose header names the column of puzzles, and fields in quotes.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::fields::{self, ID_NAMES, SOLUTION_NAMES};
use super::{RECORD_LIMIT, is_puzzle_name};

const DELIMITERS: [u8; 4] = *b",;\t|";

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Column {
    Puzzle,
    Solution,
    Id,
    Other,
}

/// One for each delimiter.
pub(super) type Parsers = [Parser; 4];

/// Cuts records into fields.
pub(super) struct Parser {
    csv: Box<csv_core::Reader>,
    delimiter: u8,
}

impl Parser {
    fn new(delimiter: u8) -> Self {
        let csv = Box::new(ReaderBuilder::new().delimiter(delimiter).build());
        Self { csv, delimiter }
    }

    /// The fields of the record that begins `bytes`, and its length, unless the bytes run out first.
    fn record(&mut self, bytes: &[u8], is_last: bool) -> Option<(Vec<Vec<u8>>, usize)> {
        self.csv.reset();
        let (mut text, mut ends) = (vec![0; 256], vec![0; 16]);
        let (mut length, mut written, mut count) = (0, 0, 0);
        loop {
            let rest = &bytes[length..];
            (is_last || !rest.is_empty()).then_some(())?;
            let (result, read, wrote, ended) =
                (self.csv).read_record(rest, &mut text[written..], &mut ends[count..]);
            (length, written, count) = (length + read, written + wrote, count + ended);
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => text.resize(2 * text.len(), 0),
                ReadRecordResult::OutputEndsFull => ends.resize(2 * ends.len(), 0),
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        let starts = [&0].into_iter().chain(&ends);
        let fields = starts.zip(&ends[..count]).map(|(&a, &b)| text[a..b].into());
        Some((fields.collect(), length))
    }

    /// The fields of a row. Spaces around a field count only if it is in quotes.
    pub(super) fn fields(&mut self, row: &str) -> Vec<String> {
        let (fields, _) = self.record(row.as_bytes(), true).unwrap_or_default();
        let field = |field: Vec<u8>| {
            let text = String::from_utf8_lossy(&field);
            let is_padded = text.trim_ascii() != text && !is_quoted_in(row.as_bytes(), &field);
            if is_padded { text.trim_ascii() } else { &text }.to_owned()
        };
        fields.into_iter().map(field).collect()
    }
}

fn is_quoted_in(row: &[u8], field: &[u8]) -> bool {
    let inside = Vec::from_iter(field.split(|&byte| byte == b'"')).join(&b"\"\""[..]);
    memchr::memmem::find(row, &[b"\"", &inside[..], b"\""].concat()).is_some()
}

/// Where a row ends, if `bytes` begin with one whose first line, up to `end`, leaves a quote open.
/// A quote that is never properly closed reaches into no other line. `None` asks for more bytes.
pub(super) fn end_of_row(
    parsers: &mut Option<Parsers>,
    bytes: &[u8],
    end: usize,
    is_last: bool,
) -> Option<usize> {
    if memchr::memchr_iter(b'"', &bytes[..end])
        .count()
        .is_multiple_of(2)
    {
        return Some(end);
    }
    let is_last = is_last || bytes.len() > RECORD_LIMIT;
    let bytes = &bytes[..bytes.len().min(RECORD_LIMIT)];
    for parser in parsers.get_or_insert_with(|| DELIMITERS.map(Parser::new)) {
        let (fields, length) = parser.record(bytes, is_last)?;
        let row = &bytes[..length];
        let mut tall = (fields.iter()).filter(|it| it.contains(&b'\n') || it.contains(&b'\r'));
        if fields.len() > 1 && length > end + 1 && tall.all(|field| is_quoted_in(row, field)) {
            return Some(length - usize::from(matches!(row, [.., b'\n' | b'\r'])));
        }
    }
    Some(end)
}

/// A table that is being read.
pub struct Table {
    pub(super) parser: Parser,
    pub(super) names: Vec<String>,
    /// Known once a row has borne the header out, so that it was no title such as `Sudoku, easy`.
    pub(super) columns: Option<Vec<Column>>,
}

impl Table {
    pub(super) fn from_header(text: &str) -> Option<Self> {
        let is_name = |name: &str| is_puzzle_name(name) || fields::is_among(&SOLUTION_NAMES, name);
        // Every name has one of these letters, and no header has the cells of a puzzle.
        let digits = || text.bytes().filter(u8::is_ascii_digit).count();
        if !text.bytes().any(|it| DELIMITERS.contains(&it))
            || !text.contains(['u', 'U', 'r', 'R', 's', 'S'])
            || 4 * digits() > text.len()
        {
            return None;
        }
        let is_parted_by = |&delimiter: &u8| {
            let mut names = text.split(char::from(delimiter));
            text.contains(char::from(delimiter)) && names.any(|it| is_name(it.trim_matches('"')))
        };
        let mut parser = Parser::new(DELIMITERS.into_iter().find(is_parted_by)?);
        let names = parser.fields(text);
        let is_header = names.iter().all(|name| name.len() < 64);
        is_header.then_some(Self {
            parser,
            names,
            columns: None,
        })
    }

    /// What parts the fields.
    pub fn delimiter(&self) -> u8 {
        self.parser.delimiter
    }

    /// The heads of the columns.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// What the columns hold, up to the last that matters, once that is known.
    pub fn columns(&self) -> Option<&[Column]> {
        self.columns.as_deref()
    }
}

/// Whether a text needs a `'` before it, lest a spreadsheet take it for a formula. One that only
/// looks guarded gets another, so that reading can always take one off.
fn needs_guard(text: &str) -> bool {
    let is_padding = |c: char| c == '\'' || c != '\t' && (c.is_whitespace() || c.is_control());
    let signs = ['=', '+', '-', '@', '\t', '＝', '＋', '－', '＠'];
    text.trim_start_matches(is_padding).starts_with(signs)
}

/// A field without the `'` or the `="..."` that keeps it text in a spreadsheet.
pub(super) fn unguarded<'a>(name: &str, text: &'a str) -> &'a str {
    if fields::is_among(&ID_NAMES, name) {
        return (text.strip_prefix('\'').filter(|id| needs_guard(id))).unwrap_or(text);
    }
    let wrapped = text.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
    wrapped.unwrap_or(text).trim_matches('\'')
}

/// A text as it was before it was put in quotes, if it is one quoted field.
pub fn unquoted(text: &str) -> Cow<'_, str> {
    let inside = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    match inside.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
        Some(inside) => inside.replace("\"\"", "\"").into(),
        None => text.into(),
    }
}

/// Writes text as a field that stays text in a spreadsheet.
pub fn write_text(text: &str, out: &mut Vec<u8>) {
    let guard = if needs_guard(text) { "'" } else { "" };
    if text.contains([',', ';', '"', '\t', '\n', '\r']) || text.trim() != text {
        let text = text.replace('"', "\"\"");
        out.extend(["\"", guard, &text, "\""].into_iter().flat_map(str::bytes));
    } else {
        out.extend(guard.bytes().chain(text.bytes()));
    }
}

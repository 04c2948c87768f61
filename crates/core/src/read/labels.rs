//! Takes off the header of a data frame or a Markdown table, and the numbers down its left side.
//!
//! A header is one row more than a square grid has, so no sound puzzle is mistaken for such a table.

use std::mem;

use super::{Line, text};

/// A smaller table is no puzzle, and a larger one is not worth holding back.
const SIDES: std::ops::RangeInclusive<usize> = 3..=256;

/// Holds back the lines of what may be a table with a header, until it is whole or proves not to be.
#[derive(Default)]
pub(super) struct Labels {
    /// The header and the lines so far.
    held: Vec<(u64, String)>,
    header: Header,
    rows: usize,
    /// The last line was a row between bars or a border, so this one heads no table.
    is_in_frame: bool,
}

#[derive(Clone, Copy, Default)]
struct Header {
    separator: char,
    side: usize,
    /// The first label, if the labels count the columns.
    first: Option<usize>,
    /// It leaves a corner empty, above the numbers of the rows.
    has_corner: bool,
}

impl Labels {
    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Takes a line, and gives `pass` the lines that are now settled.
    pub fn line(&mut self, line: Line, mut pass: impl FnMut(Line)) {
        let Header {
            separator, side, ..
        } = self.header;
        let is_in_frame = mem::replace(&mut self.is_in_frame, line.text.starts_with(['|', '+']));
        if self.is_holding() {
            let is_rule =
                separator == '|' && line.text.starts_with('|') && line.text.contains("--");
            let width = fields(line.text, separator).len();
            let is_row =
                (side..=side + 1).contains(&width) && (separator != '|' || self.held.len() > 1);
            if is_rule && self.held.len() < 3 * side || is_row && self.rows < side {
                self.rows += usize::from(!is_rule);
                return self.held.push((line.number, line.text.into()));
            }
            let is_next = Header::of(line.text).is_some_and(|it| it.first.is_some());
            self.release(!is_row || is_next || text::is_empty(line.text), &mut pass);
        }
        match Header::of(line.text).filter(|it| it.separator != '|' || !is_in_frame) {
            Some(header) => {
                (self.header, self.held) = (header, vec![(line.number, line.text.into())])
            }
            None => pass(line),
        }
    }

    /// Gives up the lines held, as no more of them will come.
    pub fn end(&mut self, pass: impl FnMut(Line)) {
        self.release(true, pass);
    }

    fn release(&mut self, has_ended: bool, mut pass: impl FnMut(Line)) {
        let (held, header) = (mem::take(&mut self.held), self.header);
        let is_whole = mem::take(&mut self.rows) == header.side;
        let is_rule = |text: &str| header.separator == '|' && text.contains("--");
        let rows = || {
            held.iter()
                .skip(1)
                .map(|it| &it.1[..])
                .filter(|it| !is_rule(it))
        };
        let is_numbered = is_whole
            && (0..2).any(|first| {
                rows()
                    .zip(first..)
                    .all(|(row, n)| header.cells(row, n).is_some())
            });
        let is_square = rows().all(|row| fields(row, header.separator).len() == header.side);
        // From 1, the labels could be the first row of a full grid that has a row too many.
        let has_blanks = || {
            rows()
                .flat_map(|row| fields(row, header.separator))
                .any(|it| ["", ".", "0"].contains(&it))
        };
        let has_no_index = !header.has_corner && (header.first == Some(0) || has_blanks())
            || header.separator == '|';
        let has_header = is_numbered || is_whole && has_ended && is_square && has_no_index;
        for (index, (number, text)) in held.iter().enumerate() {
            let label = fields(text, header.separator)
                .first()
                .and_then(|it| it.parse().ok());
            let cells = label
                .filter(|_| is_numbered)
                .and_then(|it| header.cells(text, it));
            let text = if index == 0 && has_header {
                ""
            } else {
                cells.unwrap_or(text)
            };
            pass(Line::new(*number, text));
        }
    }
}

impl Header {
    fn of(text: &str) -> Option<Self> {
        let separator = match text.as_bytes() {
            [b'|', .., b'|'] if !text.contains("--") => '|',
            [mark @ (b',' | b';' | b'\t'), ..]
            | [b'0' | b'1', mark @ (b',' | b';' | b'\t' | b' '), ..] => char::from(*mark),
            _ => return None,
        };
        let fields = fields(text, separator);
        let counts = |labels: &[&str], first| {
            (labels.iter().zip(first..)).all(|(it, n)| it.parse() == Ok(n))
        };
        let first = |labels| (0..2).find(|&first| counts(labels, first));
        let has_corner = fields[0].is_empty() && first(&fields[1..]).is_some();
        let labels = &fields[usize::from(has_corner)..];
        let header = Self {
            separator,
            side: labels.len(),
            first: first(labels),
            has_corner,
        };
        (SIDES.contains(&header.side) && (header.first.is_some() || separator == '|'))
            .then_some(header)
    }

    /// A row without its number, if it has that one.
    fn cells(self, row: &str, number: usize) -> Option<&str> {
        let fields = fields(row, self.separator);
        let is_numbered = fields.len() == self.side + 1 && fields[0].parse() == Ok(number);
        let rest = is_numbered.then(|| &row[text::offset(row, fields[0]) + fields[0].len()..])?;
        let rest = rest.trim_start_matches(' ');
        Some(if "| ".contains(self.separator) {
            rest
        } else {
            &rest[1..]
        })
    }
}

fn fields(text: &str, separator: char) -> Vec<&str> {
    let inside = text.strip_prefix('|').and_then(|it| it.strip_suffix('|'));
    let fields = inside
        .unwrap_or(text)
        .split(separator)
        .map(|it| it.trim_matches(' '));
    let fields = fields.filter(|field| separator != ' ' || !field.is_empty());
    fields.take(SIDES.end() + 3).collect()
}

//! The numbers of one row, and the square that rows make.

use kletka_core::message::Phrase;
use kletka_core::read::{Block, ReadError, text};

use crate::square::BLANK;
use crate::{MAX_ORDER, Square};

/// A row of cells, or a whole square written flat.
#[derive(Debug, Default)]
pub struct Row {
    pub(super) cells: Vec<i64>,
    /// How many fields it has with the empty ones at its edges, if it could be a spreadsheet's
    /// row; otherwise 0.
    pub(super) fields: usize,
    /// How many of those come before the first cell.
    pub(super) indent: usize,
    /// The fields that are empty but not among its cells: those at the edges, and those between
    /// tabs, which may only be there to line things up.
    left_out: Vec<usize>,
    /// It stood between bars.
    is_ruled: bool,
    /// The first cell that could not be read, and what is wrong with it.
    damage: Option<(usize, String)>,
}

/// Cuts text into rows at `/`, and at `;` where that does not part cells.
pub fn rows(text: &str, in_list: bool) -> Vec<Row> {
    if let Some(row) = Row::of_digits(text) {
        return vec![row];
    }
    if !in_list && is_quoted_and_empty(text) {
        return rows(&text.replace('"', ""), false);
    }
    if let Some(row) = Row::between_bars(text) {
        return vec![row];
    }
    let whole = text;
    let text = text.trim_matches(is_margin);
    let text = match text.strip_prefix('"').and_then(|t| t.strip_suffix('"')) {
        Some(inside) if !inside.contains('"') => inside,
        _ => text,
    };
    let has_several = |part: &str| part.trim().contains([' ', '\t', ',']);
    let semicolons_part_rows = in_list || text.split(';').all(has_several) && !is_decimals(text);
    let mut rows: Vec<_> = text
        .split(|c| c == '/' || c == ';' && semicolons_part_rows)
        .take(MAX_ORDER + 1)
        .map(Row::parse)
        .collect();
    if let ([row], false) = (&mut rows[..], in_list) {
        row.measure_edges(whole);
        row.is_ruled = whole.starts_with('|');
    }
    rows
}

/// As in `"","",""`.
pub fn is_quoted_and_empty(text: &str) -> bool {
    text.starts_with('"') && text.bytes().all(|byte| b"\",;".contains(&byte))
}

/// As in `8 _ _` or `a 5 b`: numbers among so many marks for blanks that it looks like a title.
pub fn is_mostly_marks(text: &str) -> bool {
    let (mut fields, mut marks, mut has_number) = (0, 0, false);
    let parts = text.split(|c| is_margin(c) || "/[]\"".contains(c));
    for field in parts.filter(|field| !field.is_empty()) {
        fields += 1;
        if integer(field).is_ok() {
            has_number = true;
        } else if field.chars().count() == 1 && !field.contains(['#', '%', '=']) || field == "__" {
            marks += 1;
        } else {
            return false;
        }
        // A large square should not be parsed twice.
        if fields > 64 + 4 * marks {
            return false;
        }
    }
    let is_foreign = |c: char| c.is_alphabetic() || !c.is_ascii() || "_*".contains(c);
    let is_all_blanks = text.chars().all(|c| is_margin(c) || "/_□○xX".contains(c));
    (has_number || is_all_blanks) && fields >= 3 && 2 * marks >= fields && text.contains(is_foreign)
}

/// As in `8,0;1,0;6,0`, from a spreadsheet that writes a decimal comma.
fn is_decimals(text: &str) -> bool {
    text.split(';').all(|part| integer(part.trim()).is_ok())
}

fn is_margin(c: char) -> bool {
    " \t,;|()".contains(c)
}

impl Row {
    /// The short path for what we print ourselves: digits and spaces, of which there may be a gigabyte.
    fn of_digits(text: &str) -> Option<Self> {
        let mut row = Self::default();
        for field in text.as_bytes().split(|&byte| byte == b' ') {
            let digit = |byte: &u8| byte.is_ascii_digit().then(|| i64::from(byte - b'0'));
            match field.len() {
                0 => {}
                // No number of this length overflows.
                1..=18 => {
                    let number = (field.iter()).try_fold(0, |n, byte| Some(10 * n + digit(byte)?));
                    row.cells.push(number?);
                }
                _ => return None,
            }
        }
        Some(row)
    }

    /// A table's row with empty cells, which its bars show even at the edges.
    fn between_bars(text: &str) -> Option<Self> {
        let fields = text.starts_with('|').then(|| text::table_fields(text))??;
        let is_table = fields.contains(&"")
            && fields.iter().any(|field| !field.is_empty())
            && text.ends_with('|')
            && !fields.iter().any(|field| field.contains([' ', '/']));
        is_table.then(|| {
            let mut row = Self::default();
            fields.into_iter().for_each(|field| row.add(field));
            row
        })
    }

    fn parse(text: &str) -> Self {
        let text = text.trim_matches(is_margin);
        let mut row = Self::default();
        match [';', '|', ','].into_iter().find(|&c| text.contains(c)) {
            // Walls, as between the pieces of a Pentamagic solution, need not part every cell.
            Some('|') if text.split('|').all(|field| !field.trim().is_empty()) => text
                .split(['|', ' ', '\t'])
                .filter(|field| !field.is_empty())
                .for_each(|field| row.add(field)),
            Some(separator) => text
                .split(separator)
                .for_each(|field| row.add(field.trim())),
            None => text
                .split_ascii_whitespace()
                .for_each(|field| row.add(field)),
        }
        row
    }

    fn measure_edges(&mut self, line: &str) {
        let Some(separator) = [';', ',', '\t'].into_iter().find(|&c| line.contains(c)) else {
            return;
        };
        let fields = line.split(separator).take(MAX_ORDER + 1);
        let is_empty: Vec<_> = fields.map(|field| field.trim().is_empty()).collect();
        let (fields, is_full) = (is_empty.len(), |&empty: &bool| !empty);
        let start = is_empty.iter().position(is_full).unwrap_or(fields);
        let inside = start
            ..is_empty
                .iter()
                .rposition(is_full)
                .map_or(0, |last| last + 1);
        let is_left_out = |i: &usize| is_empty[*i] && (separator == '\t' || !inside.contains(i));
        let left_out: Vec<_> = (0..fields).filter(is_left_out).collect();
        if left_out.len() + self.cells.len() == fields && (3..=MAX_ORDER).contains(&fields) {
            (self.fields, self.indent, self.left_out) = (fields, start, left_out);
        }
    }

    /// Takes all its empty fields for blanks.
    pub(super) fn fill_edges(&mut self) {
        for field in self.left_out.drain(..) {
            self.cells.insert(field, BLANK);
            if let Some((column, _)) = &mut self.damage {
                *column += usize::from(field <= *column);
            }
        }
    }

    fn add(&mut self, field: &str) {
        // By far the commonest field, and a large square has millions.
        if let Some(number) = field.parse().ok().filter(|&number| number != BLANK) {
            return self.cells.push(number);
        }
        let unquoted = ['"', '\'']
            .into_iter()
            .find_map(|quote| field.strip_prefix(quote)?.strip_suffix(quote));
        let cell = match unquoted.unwrap_or(field).trim() {
            "" | "." | "?" => Ok(BLANK),
            word if text::MISSING.contains(&word) => Ok(BLANK),
            "_" | "__" | "-" | "*" | "x" | "X" => {
                Err(Phrase("which is not an integer; write . for a blank"))
            }
            number => integer(number),
        };
        if let (Err(fault), None) = (cell, &self.damage) {
            let fault = format!("{}, {fault}", text::quote(field));
            self.damage = Some((self.cells.len(), fault));
        }
        self.cells.push(cell.unwrap_or(BLANK));
    }

    /// Whether it is plainly a row of a table, and so not the two numbers that head a list of clues.
    pub(super) fn is_tabular(&self) -> bool {
        self.is_ruled || self.left_out.first() == Some(&1)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.damage.is_none()
    }

    /// The order of the square that this row would be if it were one written flat. Four numbers
    /// are always a row, as no square of order 2 is magic.
    pub(super) fn flat_order(&self) -> Option<usize> {
        let order = self.cells.len().isqrt();
        (order * order == self.cells.len() && order > 2).then_some(order)
    }

    pub(super) fn has_the_numbers_of(&self, other: &Self) -> bool {
        let [mine, theirs] = [self, other].map(|row| {
            let mut sorted = row.cells.clone();
            sorted.sort_unstable();
            sorted
        });
        mine == theirs && !mine.contains(&BLANK)
    }
}

/// An integer, also as numerical programs write one: `8.`, `8.0`, `8,00` or `8.000e+00`.
fn integer(text: &str) -> Result<i64, Phrase> {
    const NOT_INTEGER: Phrase = Phrase("which is not an integer");
    /// Up to here, every integer is exact as a float.
    const EXACT: f64 = (1_u64 << 53) as f64;
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
    if text.contains(['e', 'E']) {
        // A large number with a short mantissa has probably been rounded by a spreadsheet.
        let is_exact =
            |n: &f64| n.abs() < EXACT.min(10_f64.powi(fraction.len() as i32 - 3).max(1e3));
        let number = text
            .parse()
            .ok()
            .filter(is_exact)
            .filter(|n| n.fract() == 0.0);
        return number.map(|n| n as i64).ok_or(NOT_INTEGER);
    }
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NOT_INTEGER);
    }
    if fraction.len() == 3 {
        return Err(Phrase(
            "which has a separator; write integers as plain digits",
        ));
    }
    if fraction.bytes().any(|byte| byte != b'0') {
        return Err(NOT_INTEGER);
    }
    let number = whole.parse().ok().filter(|&number| number != BLANK);
    number.ok_or(Phrase("which is beyond the limit of ±9223372036854775807"))
}

/// The square of these rows.
pub fn square(rows: Block<Row>) -> Result<Square, ReadError> {
    let (first_line, order, width) = (rows[0].0, rows.len(), rows[0].1.cells.len());
    if order > MAX_ORDER || rows.iter().any(|(_, row)| row.cells.len() > MAX_ORDER) {
        return Err(too_large(first_line));
    }
    for (index, (line, row)) in rows.iter().enumerate() {
        if let Some((column, fault)) = &row.damage {
            let cause = say!(
                "{cell} is {fault}",
                cell = kletka_core::Cell::new(index, *column)
            );
            return Err(ReadError::new(*line, cause));
        }
    }
    if width != order && rows.iter().all(|(_, row)| row.cells.len() == width) {
        let mut cause =
            say!("{order} {order|row|rows} of {width} {width|number|numbers} can't make a square");
        if rows[0].1.flat_order().is_some() {
            cause = say!("{cause}; for a square to a line, say --from line");
        }
        return Err(ReadError::new(first_line, cause));
    }
    if let Some(index) = rows.iter().position(|(_, row)| row.cells.len() != order) {
        let (line, row) = &rows[index];
        let count = row.cells.len();
        let cause = say!(
            "row {} has {count} {count|number|numbers}, but there are {order} rows",
            index + 1
        );
        return Err(ReadError::new(*line, cause));
    }
    // Padding is the same on every row, so these are blanks of a larger square that has come apart.
    let first = &rows[0].1;
    let is_shifted = |row: &Row| {
        row.fields == first.fields && (row.indent != first.indent || row.left_out != first.left_out)
    };
    if first.fields > order && rows.iter().any(|(_, row)| is_shifted(row)) {
        let cause = say!(
            "rows of {} fields don't make a square here; remove empty lines, or write . for a blank",
            first.fields
        );
        return Err(ReadError::new(first_line, cause));
    }
    // Where empty fields are blanks, one too many in a single row is no padding.
    if let Some((line, _)) = rows.iter().find(|(_, row)| row.fields > order)
        && rows
            .iter()
            .any(|(_, row)| row.fields == order && row.cells.contains(&BLANK))
    {
        let cause = say!("this row has more than {order} fields; write . for a blank");
        return Err(ReadError::new(*line, cause));
    }
    let mut cells = Vec::with_capacity(order * order);
    rows.into_iter()
        .for_each(|(_, row)| cells.extend(row.cells));
    Ok(Square::from_cells(order, cells))
}

/// The square whose numbers are all on this line.
pub fn flat_square(line: u64, row: Row) -> Result<Square, ReadError> {
    let (count, order) = (row.cells.len(), row.cells.len().isqrt());
    let cause = match row.damage {
        _ if order > MAX_ORDER => return Err(too_large(line)),
        Some((index, fault)) => say!("number {} is {fault}", index + 1),
        None if count == 0 || order * order != count => {
            say!("{count} {count|number|numbers} can't make a square")
        }
        None => return Ok(Square::from_cells(order, row.cells)),
    };
    Err(ReadError::new(line, cause))
}

fn too_large(line: u64) -> ReadError {
    ReadError::new(
        line,
        say!("the order of a square may be at most {MAX_ORDER}"),
    )
}

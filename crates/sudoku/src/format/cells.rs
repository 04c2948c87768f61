//! The characters that stand for cells, and what to say when they don't make a grid.

use kletka_base::Cell;
use kletka_base::read::text::{MISSING, quote};

use crate::Grid;
use crate::search::MAX_SIDE;

/// The digit that a character stands for, with 0 for a blank.
pub fn value(c: char) -> Option<u8> {
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        '.' | '_' | '*' | '-' | 'x' | 'X' => Some(0),
        _ => None,
    }
}

pub fn is_cell(c: char) -> bool {
    value(c).is_some()
}

pub fn count(text: &str) -> usize {
    text.chars().filter(|&c| is_cell(c)).count()
}

/// A small whole number as a table of floats has it: `5.0` or `5E+00`.
pub fn float(text: &str) -> Option<u8> {
    if let Some(whole) = text.strip_suffix(".0") {
        return whole.parse().ok();
    }
    let is_scientific = text.ends_with("+00") || text.ends_with("+01");
    let number: f64 = is_scientific.then(|| text.parse().ok())??;
    Some(number as u8).filter(|&whole| f64::from(whole) == number)
}

/// The digit in a field that holds one cell. An empty field is a blank.
pub fn field(text: &str) -> Option<u8> {
    if let Some(number) = float(text) {
        return Some(number).filter(|&digit| digit <= 9);
    }
    match text.as_bytes() {
        [] => Some(0),
        &[byte] => value(byte.into()),
        _ => MISSING.contains(&text).then_some(0),
    }
}

/// The stretches of a line between spaces, bars and the like.
pub fn groups(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c| {
        matches!(
            c,
            ' ' | '\t' | '\n' | ',' | ';' | '|' | '!' | '/' | '"' | '\''
        )
    };
    text.split(is_separator).filter(|group| !group.is_empty())
}

/// What is wrong with a run of cells.
#[derive(Debug)]
pub enum Flaw {
    /// The cell at this index holds this.
    Cell(usize, String),
    /// There are this many cells.
    Count(usize),
}

impl Flaw {
    /// In words, for cells that start at the beginning of `row`.
    pub fn describe(&self, row: usize) -> String {
        match self {
            Self::Cell(index, text) => {
                let cell = Cell::at(row * 9 + index, 9);
                format!(
                    "{cell} is {}, but a cell holds 1 to 9 or a blank",
                    quote(text)
                )
            }
            Self::Count(1) => "1 cell, but a 9x9 Sudoku has 81".into(),
            Self::Count(count) if *count > MAX_SIDE * MAX_SIDE => {
                format!(
                    "{count} cells, but a Sudoku has at most {MAX_SIDE}x{MAX_SIDE}, and a 9x9 has 81"
                )
            }
            Self::Count(count) => format!("{count} cells, but a 9x9 Sudoku has 81"),
        }
    }
}

/// `N` cells, each in a field of its own.
pub fn from_fields<'a, const N: usize>(
    fields: impl Iterator<Item = &'a str> + Clone,
) -> Result<[u8; N], Flaw> {
    let count = fields.clone().count();
    if count != N {
        return Err(Flaw::Count(count));
    }
    let mut cells = [0; N];
    for (index, text) in fields.enumerate() {
        cells[index] = field(text).ok_or_else(|| Flaw::Cell(index, text.into()))?;
    }
    Ok(cells)
}

/// `N` cells, side by side or in groups. If most groups are single cells then all must be, or a
/// `10` would be read as a 1 and a blank.
pub fn from_text<const N: usize>(text: &str) -> Result<[u8; N], Flaw> {
    let groups = groups(text);
    let count = groups.clone().count();
    if count == N || 2 * groups.clone().filter(|group| group.len() == 1).count() > count.max(3) {
        return from_fields(groups);
    }
    let marks = groups.flat_map(str::chars);
    let mut cells = [0; N];
    let mut count = 0;
    let mut stray = None;
    for mark in marks {
        match (value(mark), cells.get_mut(count)) {
            (Some(digit), Some(cell)) => *cell = digit,
            (None, Some(_)) => _ = stray.get_or_insert(Flaw::Cell(count, mark.into())),
            (_, None) => {}
        }
        count += 1;
    }
    match stray {
        Some(stray) if count <= N + 1 => Err(stray),
        _ if count != N => Err(Flaw::Count(count)),
        _ => Ok(cells),
    }
}

/// The grid of cells that came from [`value`].
pub fn grid(cells: [u8; Grid::CELLS]) -> Grid {
    Grid::new(cells).expect("no character stands for more than 9")
}

/// The grid with these rows, or which row is to blame (if one is) and why.
pub fn from_rows<'a>(
    rows: impl ExactSizeIterator<Item = &'a Result<[u8; 9], Flaw>> + Clone,
) -> Result<Grid, (usize, String)> {
    let height = rows.len();
    if height != 9 {
        let is_square = rows
            .clone()
            .all(|row| matches!(row, Err(Flaw::Count(n)) if *n == height));
        let wrong_side = crate::variant::validate_side(height).err();
        let cause = match height {
            1 => "1 row, but a 9x9 Sudoku has 9".into(),
            _ => wrong_side
                .filter(|_| is_square)
                .unwrap_or_else(|| format!("{height} rows, but a 9x9 Sudoku has 9")),
        };
        return Err((0, cause));
    }
    let widths = rows.clone().map(|row| match row {
        Err(Flaw::Count(width)) => *width,
        _ => 9,
    });
    let total = Flaw::Count(widths.sum());
    let mut cells = [0; Grid::CELLS];
    for (index, row) in rows.enumerate() {
        let cause = match (row, &total) {
            (Ok(row), _) => {
                cells[index * 9..][..9].copy_from_slice(row);
                continue;
            }
            (Err(Flaw::Count(width)), Flaw::Count(Grid::CELLS)) => {
                format!("row {} has {width} cells, but a row has 9", index + 1)
            }
            (Err(Flaw::Count(width)), _) => {
                format!("{} (row {} has {width})", total.describe(0), index + 1)
            }
            (Err(flaw), _) => flaw.describe(index),
        };
        return Err((index, cause));
    }
    Ok(grid(cells))
}

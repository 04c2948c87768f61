//! A rectangle of ship and water.

use std::fmt;

use kletka_core::Cell;

/// The greatest width or height of a board: a row fits one machine word.
pub const MAX_SIDE: usize = 64;

/// The width and height of a board, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

/// A width or height is out of range.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board of {0}x{1} cells, but each side must be from 1 to {MAX_SIDE}")]
pub struct BadSize(usize, usize);

impl Size {
    /// The usual board.
    pub const TEN_BY_TEN: Self = Self {
        width: 10,
        height: 10,
    };

    /// That many columns and rows.
    pub fn new(width: usize, height: usize) -> Result<Self, BadSize> {
        match (width, height) {
            (1..=MAX_SIDE, 1..=MAX_SIDE) => Ok(Self { width, height }),
            _ => Err(BadSize(width, height)),
        }
    }

    /// How many columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// How many rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width * self.height).map(move |index| Cell::at(index, self.width))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The letters of a column: `A` to `Z`, then `AA` onwards.
pub fn column_name(column: usize) -> String {
    let prefix = (column / 26).checked_sub(1).map(column_name);
    let mut name = prefix.unwrap_or_default();
    name.push(char::from(b'A' + (column % 26) as u8));
    name
}

/// A cell as players call it: `G4` is the seventh column of the fourth row.
pub fn cell_name(cell: Cell) -> String {
    format!("{}{}", column_name(cell.column), cell.row + 1)
}

/// Which cells hold ships. The ships need not obey any rules.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Bit c of a row is column c.
    rows: Vec<u64>,
}

impl Board {
    /// The board with a ship wherever `is_ship` says so.
    pub fn from_fn(size: Size, mut is_ship: impl FnMut(Cell) -> bool) -> Self {
        let mut rows = vec![0; size.height];
        for cell in size.cells() {
            rows[cell.row] |= u64::from(is_ship(cell)) << cell.column;
        }
        Self { size, rows }
    }

    pub(crate) fn from_rows(size: Size, rows: Vec<u64>) -> Self {
        Self { size, rows }
    }

    pub(crate) fn rows(&self) -> &[u64] {
        &self.rows
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a ship lies on this cell. None lies outside the board.
    pub fn is_ship(&self, cell: Cell) -> bool {
        let row = self.rows.get(cell.row).copied().unwrap_or(0);
        cell.column < self.size.width && row >> cell.column & 1 == 1
    }

    /// How many rows hold only water.
    pub fn empty_rows(&self) -> usize {
        self.rows.iter().filter(|&&row| row == 0).count()
    }

    /// How many columns hold only water.
    pub fn empty_columns(&self) -> usize {
        let used = self.rows.iter().fold(0, |used, row| used | row);
        self.size.width - used.count_ones() as usize
    }

    /// Writes `X` for ship and `.` for water, with `between` between rows.
    pub fn write_rows(&self, out: &mut impl fmt::Write, between: &str) -> fmt::Result {
        self.size.cells().try_for_each(|cell| {
            if cell.column == 0 && cell.row > 0 {
                out.write_str(between)?;
            }
            out.write_char(if self.is_ship(cell) { 'X' } else { '.' })
        })
    }
}

/// The `line` form: the rows joined by `/`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(f, "/")
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

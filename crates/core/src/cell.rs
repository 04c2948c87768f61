//! A place on a grid.

use std::fmt;
use std::str::FromStr;

/// A cell, counted from 0 in code and shown from 1 to people, as in `r4c1`. It need not be on
/// the grid: row 0 wraps round, to be refused by whoever knows what the cell is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub column: usize,
}

impl Cell {
    /// The cell in that row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The cell at `index`, counting row by row on a grid `width` cells wide.
    pub const fn at(index: usize, width: usize) -> Self {
        Self::new(index / width, index % width)
    }

    /// The cells with these indices.
    pub fn all_at(indices: &[usize], width: usize) -> Vec<Self> {
        let cells = indices.iter().map(|&index| Self::at(index, width));
        cells.collect()
    }

    /// Its index, counting row by row.
    pub const fn index(self, width: usize) -> usize {
        self.row * width + self.column
    }

    /// The cell so many rows down and columns right, if that is on a square grid of this side.
    pub fn step(self, (down, right): (isize, isize), side: usize) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        let column = self.column.checked_add_signed(right)?;
        (row < side && column < side).then_some(Self { row, column })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = [self.row, self.column].map(|place| place.wrapping_add(1));
        write!(f, "r{row}c{column}")
    }
}

impl FromStr for Cell {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let place = |number: &str| Some(number.parse::<usize>().ok()?.wrapping_sub(1));
        let cell = || {
            let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self::new(place(row)?, place(column)?))
        };
        cell().ok_or_else(|| say!("{name:?} is not a cell such as \"r1c2\""))
    }
}

crate::serde_as_text!(Cell);

//! A square of integers, full or partly filled.

use std::fmt;

use kletka_core::Cell;

/// The greatest order of a square.
pub const MAX_ORDER: usize = 10_000;

/// Marks a blank. Giving up this one value halves the memory of a large square, and leaves a range
/// in which every number can be negated.
pub(crate) const BLANK: i64 = i64::MIN;

/// A square is sparse if it has at most one number to so many cells.
const SPARSE: usize = 16;

/// A square of integers, some of which may be blank. It need not be magic.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Square {
    order: usize,
    /// Row by row, up to the last cell that is not blank, so that an empty square costs nothing.
    cells: Vec<i64>,
    /// If nearly all of those are blank, the blanks are left out, and these are the places of the
    /// rest. A few bytes can name a cell far out, and a batch holds thousands of squares.
    places: Option<Vec<usize>>,
}

/// Why some numbers are not a square.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSquare {
    /// The order is 0 or above [`MAX_ORDER`].
    #[error("the order of a square must be from 1 to {MAX_ORDER}")]
    Order,
    /// The count of numbers is not that of a square.
    #[error("{0} numbers don't fill a square")]
    Count(usize),
    /// A number is `i64::MIN`.
    #[error("the number at {0} is beyond the limit of ±{max}", max = i64::MAX)]
    Range(Cell),
}

impl Square {
    /// The square of blanks.
    pub fn empty(order: usize) -> Result<Self, BadSquare> {
        match order {
            1..=MAX_ORDER => Ok(Self::from_cells(order, Vec::new())),
            _ => Err(BadSquare::Order),
        }
    }

    /// The square with these numbers, row by row.
    pub fn new(numbers: Vec<i64>) -> Result<Self, BadSquare> {
        let order = numbers.len().isqrt();
        if order * order != numbers.len() {
            return Err(BadSquare::Count(numbers.len()));
        }
        Self::empty(order)?;
        match numbers.iter().position(|&number| number == BLANK) {
            Some(index) => Err(BadSquare::Range(Cell::at(index, order))),
            None => Ok(Self::from_cells(order, numbers)),
        }
    }

    /// The square with these cells, row by row.
    pub fn with_blanks(cells: Vec<Option<i64>>) -> Result<Self, BadSquare> {
        let order = Self::new(cells.iter().map(|cell| cell.unwrap_or(0)).collect())?.order;
        let cells = cells.into_iter().map(|cell| cell.unwrap_or(BLANK));
        Ok(Self::from_cells(order, cells.collect()))
    }

    pub(crate) fn from_cells(order: usize, mut cells: Vec<i64>) -> Self {
        while cells.last() == Some(&BLANK) {
            cells.pop();
        }
        let filled = || (0..cells.len()).filter(|&index| cells[index] != BLANK);
        let is_sparse = filled().nth(cells.len() / SPARSE).is_none() && !cells.is_empty();
        let places = is_sparse.then(|| Vec::from_iter(filled()));
        if let Some(places) = &places {
            cells = places.iter().map(|&index| cells[index]).collect();
        }
        Self {
            order,
            cells,
            places,
        }
    }

    /// How many rows it has.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The number in a cell, unless the cell is blank or outside the square.
    pub fn get(&self, cell: Cell) -> Option<i64> {
        if cell.row >= self.order || cell.column >= self.order {
            return None;
        }
        let index = match &self.places {
            Some(places) => places.binary_search(&cell.index(self.order)).ok()?,
            None => cell.index(self.order),
        };
        let number = *self.cells.get(index)?;
        (number != BLANK).then_some(number)
    }

    /// Whether every cell is blank.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// All the numbers row by row, or else the first blank cell.
    pub fn numbers(&self) -> Result<&[i64], Cell> {
        let blank = match &self.places {
            Some(places) => (0..places.len()).find(|&index| places[index] != index),
            None => self.cells.iter().position(|&number| number == BLANK),
        };
        match blank.unwrap_or(self.cells.len()) {
            filled if filled == self.order * self.order => Ok(&self.cells),
            index => Err(Cell::at(index, self.order)),
        }
    }

    /// Writes the numbers with spaces between them, `.` for a blank, and `between` between rows.
    pub fn write_rows(&self, out: &mut impl fmt::Write, between: &str) -> fmt::Result {
        let mut digits = itoa::Buffer::new();
        for row in 0..self.order {
            for column in 0..self.order {
                match (row, column) {
                    (0, 0) => {}
                    (_, 0) => out.write_str(between)?,
                    _ => out.write_char(' ')?,
                }
                let number = self.get(Cell::new(row, column));
                out.write_str(number.map_or(".", |number| digits.format(number)))?;
            }
        }
        Ok(())
    }
}

/// The `line` form: `8 1 6 / 3 5 7 / 4 9 2`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(f, " / ")
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_numbers_far_apart_take_little_room_and_keep_their_places() {
        let mut cells = vec![BLANK; 200 * 200];
        (cells[0], cells[200 * 200 - 1]) = (7, -1);
        let square = Square::from_cells(200, cells);
        assert_eq!(square.cells.capacity(), 2);
        let numbers = [(0, 0), (0, 1), (199, 199)].map(|(r, c)| square.get(Cell::new(r, c)));
        assert_eq!(numbers, [Some(7), None, Some(-1)]);
        assert_eq!(square.numbers(), Err(Cell::new(0, 1)));
    }
}

//! The lines of a square, which must all have the same sum.

use std::fmt;

use kletka_core::Cell;

/// A row, a column or a long diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The row with this index, from 0.
    Row(usize),
    /// The column with this index, from 0.
    Column(usize),
    /// From the top left to the bottom right.
    Diagonal,
    /// From the top right to the bottom left.
    Antidiagonal,
}

impl Line {
    /// The rows, then the columns, then the two diagonals.
    pub fn all(order: usize) -> impl Iterator<Item = Self> {
        let rows = (0..order).map(Self::Row);
        let columns = (0..order).map(Self::Column);
        rows.chain(columns)
            .chain([Self::Diagonal, Self::Antidiagonal])
    }

    /// Its cells, from the top or the left.
    pub fn cells(self, order: usize) -> impl Iterator<Item = Cell> {
        (0..order).map(move |i| match self {
            Self::Row(row) => Cell::new(row, i),
            Self::Column(column) => Cell::new(i, column),
            Self::Diagonal => Cell::new(i, i),
            Self::Antidiagonal => Cell::new(i, order - 1 - i),
        })
    }

    /// Whether it is one of the two diagonals.
    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::Diagonal | Self::Antidiagonal)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => say_to!(f, "row {}", row + 1),
            Self::Column(column) => say_to!(f, "column {}", column + 1),
            Self::Diagonal => f.write_str(phrase!("the main diagonal")),
            Self::Antidiagonal => f.write_str(phrase!("the antidiagonal")),
        }
    }
}

/// A total for each line, in the order of [`Line::all`]. One pass, in the order of memory.
pub(crate) fn totals<T: Clone + Default>(
    numbers: &[i64],
    order: usize,
    add: impl Fn(&mut T, i64),
) -> Vec<T> {
    let mut totals = vec![T::default(); 2 * order + 2];
    let (rows, rest) = totals.split_at_mut(order);
    let (columns, diagonals) = rest.split_at_mut(order);
    for (i, row) in numbers.chunks_exact(order).enumerate() {
        for (column, &number) in columns.iter_mut().zip(row) {
            add(&mut rows[i], number);
            add(column, number);
        }
        add(&mut diagonals[0], row[i]);
        add(&mut diagonals[1], row[order - 1 - i]);
    }
    totals
}

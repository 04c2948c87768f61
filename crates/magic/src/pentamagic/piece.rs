//! One piece: as it was written, and once it is known to be a pentomino.

use std::fmt;

use kletka_core::Cell;

use super::SIDE;

/// Numbered cells in any shape, touching the top and the left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece(Vec<(Cell, i64)>);

impl Piece {
    /// The piece with these numbers, wherever they lie.
    pub fn new(cells: impl IntoIterator<Item = (Cell, i64)>) -> Self {
        let mut cells = Vec::from_iter(cells);
        move_to_corner(&mut cells);
        Self(cells)
    }

    /// Its cells and their numbers, row by row.
    pub fn cells(&self) -> &[(Cell, i64)] {
        &self.0
    }

    /// The number in a cell, if the piece has that cell.
    pub fn get(&self, cell: Cell) -> Option<i64> {
        let found = self.0.binary_search_by_key(&cell, |&(cell, _)| cell);
        found.ok().map(|index| self.0[index].1)
    }

    /// How many rows it takes to write.
    pub fn height(&self) -> usize {
        self.0.last().map_or(0, |(cell, _)| cell.row) + 1
    }

    /// How many columns it takes to write.
    pub fn width(&self) -> usize {
        let columns = self.0.iter().map(|(cell, _)| cell.column);
        columns.max().unwrap_or(0) + 1
    }

    /// The cells that can't be reached from the first by steps across edges.
    pub(super) fn loose_cells(&self) -> Vec<Cell> {
        let mut loose: Vec<_> = self.0.iter().skip(1).map(|&(cell, _)| cell).collect();
        let mut reached = Vec::from_iter(self.0.first().map(|&(cell, _)| cell));
        while let Some(from) = reached.pop() {
            let is_next =
                |to: &mut Cell| from.row.abs_diff(to.row) + from.column.abs_diff(to.column) == 1;
            reached.extend(loose.extract_if(.., is_next));
        }
        loose
    }
}

/// As in a magic square's line: `17 24 1 / . 5 . / . 6 .`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.width();
        for cell in (0..self.height() * width).map(|index| Cell::at(index, width)) {
            match (cell.row, cell.column) {
                (0, 0) => {}
                (_, 0) => f.write_str(" / ")?,
                _ => f.write_str(" ")?,
            }
            match self.get(cell) {
                Some(number) => write!(f, "{number}")?,
                None => f.write_str(".")?,
            }
        }
        Ok(())
    }
}

/// Five joined cells and their numbers, row by row, touching the top and the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pentomino(pub(super) [(Cell, u8); SIDE]);

impl Pentomino {
    pub(super) fn new(mut cells: [(Cell, u8); SIDE]) -> Self {
        move_to_corner(&mut cells);
        Self(cells)
    }

    /// The piece after no, one, two and three quarter turns clockwise.
    pub(super) fn turns(self) -> [Self; 4] {
        let once = self.moved(turned);
        let twice = once.moved(turned);
        [self, once, twice, twice.moved(turned)]
    }

    pub(super) fn mirrored(self) -> Self {
        self.moved(|cell| Cell::new(cell.column, cell.row))
    }

    fn moved(self, to: impl Fn(Cell) -> Cell) -> Self {
        Self::new(self.0.map(|(cell, number)| (to(cell), number)))
    }
}

impl From<Pentomino> for Piece {
    fn from(piece: Pentomino) -> Self {
        Self::new(piece.0.map(|(cell, number)| (cell, number.into())))
    }
}

/// Where a quarter turn clockwise of the square takes a cell.
pub(super) fn turned(cell: Cell) -> Cell {
    Cell::new(cell.column, SIDE - 1 - cell.row)
}

fn move_to_corner<N>(cells: &mut [(Cell, N)]) {
    let least = |of: fn(Cell) -> usize| cells.iter().map(|&(cell, _)| of(cell)).min().unwrap_or(0);
    let (top, left) = (least(|cell| cell.row), least(|cell| cell.column));
    for (cell, _) in &mut *cells {
        *cell = Cell::new(cell.row - top, cell.column - left);
    }
    cells.sort_unstable_by_key(|&(cell, _)| cell);
}

//! Ships, fleets, and the rules that a board is judged by.

use std::fmt;

use kletka_core::Cell;

use crate::{Board, Size, cell_name};

/// A straight ship in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    /// Its top or left end.
    pub bow: Cell,
    /// Its bottom or right end: the bow again, for a ship of one cell.
    pub stern: Cell,
}

impl Ship {
    /// How many cells it covers.
    pub fn length(self) -> usize {
        (self.stern.row - self.bow.row) + (self.stern.column - self.bow.column) + 1
    }

    /// Its cells, from bow to stern.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { bow, stern } = self;
        (bow.row..=stern.row)
            .flat_map(move |row| (bow.column..=stern.column).map(move |c| Cell::new(row, c)))
    }
}

/// `A1-A4`, or `C7` for a ship of one cell.
impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&cell_name(self.bow))?;
        if self.stern != self.bow {
            write!(f, "-{}", cell_name(self.stern))?;
        }
        Ok(())
    }
}

/// The lengths of the ships that a player must place. Ships of equal length are alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fleet(Vec<usize>);

impl Fleet {
    /// The fleet with ships of these lengths, in any order.
    pub fn new(lengths: impl IntoIterator<Item = usize>) -> Self {
        let mut lengths: Vec<_> = lengths.into_iter().collect();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        Self(lengths)
    }

    /// The length of each ship, from the longest down.
    pub fn lengths(&self) -> &[usize] {
        &self.0
    }

    /// How many of its ships have this length.
    pub fn count(&self, length: usize) -> usize {
        self.0.iter().filter(|&&other| other == length).count()
    }
}

/// The board and the fleet of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The size of the board.
    pub size: Size,
    /// The ships to place on it.
    pub fleet: Fleet,
    /// Whether ships may touch. If not, they may not even at a corner.
    pub touching: bool,
}

impl Rules {
    /// That fleet on that board, with no touching.
    pub fn new(size: Size, fleet: Fleet) -> Self {
        Self {
            size,
            fleet,
            touching: false,
        }
    }

    /// 10x10, with one ship of 4 cells, two of 3, three of 2 and four of 1.
    pub fn russian() -> Self {
        Self::new(Size::TEN_BY_TEN, Fleet::new([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]))
    }

    /// 10x10, with ships of 5, 4, 3, 3 and 2 cells, which may touch.
    pub fn hasbro() -> Self {
        Self {
            touching: true,
            ..Self::new(Size::TEN_BY_TEN, Fleet::new([5, 4, 3, 3, 2]))
        }
    }
}

impl Board {
    /// The board with these ships, which must lie within it.
    pub fn from_ships(size: Size, ships: &[Ship]) -> Self {
        let mut rows = vec![0; size.height()];
        for cell in ships.iter().flat_map(|ship| ship.cells()) {
            rows[cell.row] |= 1 << cell.column;
        }
        Self::from_rows(size, rows)
    }
}

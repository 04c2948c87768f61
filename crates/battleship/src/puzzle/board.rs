//! The board as users of the library hold it.

use std::fmt;
use std::str::FromStr;

use kletka_core::{Cell, ReadError, read, serde_as_text};

use super::rules::Rules;
use crate::{Deployment, format};

/// A rectangle of ship and water, up to 64 cells a side. Its ships need not obey any rules.
///
/// It parses from any layout that the `kletka` command reads, and prints and serialises as one
/// line, with `X` for ship, `.` for water and `/` between rows. One that was read as a list
/// of ships stays a list, which says where each ship ends.
///
/// ```
/// let board: kletka::battleship::Board = "[[1, 1, 0], [0, 0, 0]]".parse()?;
/// assert_eq!(board.to_string(), "XX./...");
/// assert_eq!((board.width(), board.height(), board.is_ship(1, 2)), (3, 2, true));
/// # Ok::<(), kletka::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) Deployment);

impl Board {
    /// Reads a grid or a list of ships for a board of the rules' size. [`str::parse`] takes a grid of
    /// any size, but puts a list on 10x10.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, ReadError> {
        read::one(format::game_reader(&rules.in_full(), None, false), text).map(Self)
    }

    pub(crate) fn of(cells: crate::Board) -> Self {
        Self(cells.into())
    }

    /// How many columns it has.
    pub fn width(&self) -> usize {
        self.0.board().size().width()
    }

    /// How many rows it has.
    pub fn height(&self) -> usize {
        self.0.board().size().height()
    }

    /// Whether a ship lies on a cell, counting rows and columns from 1. None lies off the board.
    pub fn is_ship(&self, row: usize, column: usize) -> bool {
        row > 0 && column > 0 && self.0.board().is_ship(Cell::new(row - 1, column - 1))
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        // Some layouts, such as a hundred cells in a line, make sense only at the usual size.
        Self::parse(text, &Rules::default()).or_else(|usual| {
            let any_size = read::one(format::reader(None, None), text);
            let is_list = <Deployment as format::Listable>::is_entry(text, false);
            any_size
                .map(|board| Self(board.into()))
                .map_err(|error| if is_list { usual } else { error })
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

serde_as_text!(Board);

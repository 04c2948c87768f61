//! A puzzle, and what it means to solve it.

use std::fmt;

use kletka_core::Cell;

use crate::{BadSize, Board, Fleet, MAX_SIDE, Size};

/// What a puzzle shows of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// No ship.
    Water,
    /// A ship of one cell.
    Single,
    /// The left end of a longer ship.
    Left,
    /// The right end of a longer ship.
    Right,
    /// The top end of a longer ship.
    Top,
    /// The bottom end of a longer ship.
    Bottom,
    /// A part of a ship that is not an end.
    Middle,
    /// Any part of a ship.
    Ship,
}

impl Hint {
    /// Every hint.
    #[doc(hidden)]
    pub const ALL: [Self; 8] = [
        Self::Water,
        Self::Single,
        Self::Left,
        Self::Right,
        Self::Top,
        Self::Bottom,
        Self::Middle,
        Self::Ship,
    ];

    /// Its character in our own form.
    #[doc(hidden)]
    pub fn symbol(self) -> char {
        char::from(b"~o<>^v#X"[self as usize])
    }

    /// What it is called in a sentence.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Water => phrase!("water"),
            Self::Single => phrase!("one-cell ship"),
            Self::Left => phrase!("left end"),
            Self::Right => phrase!("right end"),
            Self::Top => phrase!("top end"),
            Self::Bottom => phrase!("bottom end"),
            Self::Middle => phrase!("middle"),
            Self::Ship => phrase!("part of a ship"),
        }
    }

    /// For an end, the rows down and columns to the right at which its ship goes on.
    pub(super) fn onward(self) -> Option<(isize, isize)> {
        match self {
            Self::Left => Some((0, 1)),
            Self::Right => Some((0, -1)),
            Self::Top => Some((1, 0)),
            Self::Bottom => Some((-1, 0)),
            _ => None,
        }
    }

    /// The most that a hint could say of this cell of a board.
    #[doc(hidden)]
    pub fn of(board: &Board, cell: Cell) -> Self {
        let Cell { row, column } = cell;
        let ship = |row, column| board.is_ship(Cell::new(row, column));
        let (left, right) = (ship(row, column.wrapping_sub(1)), ship(row, column + 1));
        let (above, below) = (ship(row.wrapping_sub(1), column), ship(row + 1, column));
        match (left, right, above, below) {
            _ if !ship(row, column) => Self::Water,
            (false, false, false, false) => Self::Single,
            (false, true, false, false) => Self::Left,
            (true, false, false, false) => Self::Right,
            (false, false, false, true) => Self::Top,
            (false, false, true, false) => Self::Bottom,
            (true, true, false, false) | (false, false, true, true) => Self::Middle,
            _ => Self::Ship,
        }
    }

    /// Whether this hint is true of that cell of the board.
    #[doc(hidden)]
    pub fn holds(self, board: &Board, cell: Cell) -> bool {
        self == Self::of(board, cell) || (self == Self::Ship && board.is_ship(cell))
    }
}

/// The parts given do not make a puzzle.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPuzzle {
    /// Too few or too many tallies.
    #[error(transparent)]
    Size(#[from] BadSize),
    /// A ship that no board could hold.
    #[error("a ship of {0} cells, but a length must be from 1 to {MAX_SIDE}")]
    Length(usize),
    /// More ships than any board could hold.
    #[error("a fleet of {0} ships, but the limit is {max}", max = Puzzle::MAX_SHIPS)]
    Ships(usize),
    /// A tally that no board could meet.
    #[error("a tally of {0}, but the limit is {MAX_SIDE}")]
    Tally(usize),
}

/// A fleet, tallies and hints. They may contradict each other: then there is no solution.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: Size,
    fleet: Fleet,
    rows: Vec<Option<usize>>,
    columns: Vec<Option<usize>>,
    hints: Vec<Option<Hint>>,
}

impl Puzzle {
    /// As many ships as the largest board holds.
    pub const MAX_SHIPS: usize = MAX_SIDE * MAX_SIDE / 4;

    /// The puzzle with these tallies, `None` where hidden, and no hints.
    pub fn new(
        fleet: Fleet,
        rows: Vec<Option<usize>>,
        columns: Vec<Option<usize>>,
    ) -> Result<Self, BadPuzzle> {
        let size = Size::new(columns.len(), rows.len())?;
        let lengths = fleet.lengths();
        if let Some(&length) = lengths.iter().find(|n| !(1..=MAX_SIDE).contains(n)) {
            return Err(BadPuzzle::Length(length));
        }
        if lengths.len() > Self::MAX_SHIPS {
            return Err(BadPuzzle::Ships(lengths.len()));
        }
        let mut tallies = rows.iter().chain(&columns).flatten();
        if let Some(&tally) = tallies.find(|&&tally| tally > MAX_SIDE) {
            return Err(BadPuzzle::Tally(tally));
        }
        let hints = vec![None; rows.len() * columns.len()];
        Ok(Self {
            size,
            fleet,
            rows,
            columns,
            hints,
        })
    }

    /// The puzzle with all the tallies of this board, and no hints.
    pub fn of_board(board: &Board, fleet: Fleet) -> Result<Self, BadPuzzle> {
        let rows = board.rows().iter();
        let in_column = |c| rows.clone().filter(|&row| row >> c & 1 == 1).count();
        let columns = (0..board.size().width()).map(|c| Some(in_column(c)));
        let in_rows = rows.clone().map(|row| Some(row.count_ones() as usize));
        Self::new(fleet, in_rows.collect(), columns.collect())
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ships to find. Each is from 1 to 64 cells long, but need not fit this board.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// The ship cells in each row, `None` where hidden. At most 64, but maybe over the width.
    pub fn rows(&self) -> &[Option<usize>] {
        &self.rows
    }

    /// The ship cells in each column, `None` where hidden.
    pub fn columns(&self) -> &[Option<usize>] {
        &self.columns
    }

    /// The hint on a cell of the board.
    pub fn hint(&self, cell: Cell) -> Option<Hint> {
        self.hints[cell.row * self.size.width() + cell.column]
    }

    /// Gives or takes away the hint on a cell of the board.
    pub fn set_hint(&mut self, cell: Cell, hint: Option<Hint>) {
        self.hints[cell.row * self.size.width() + cell.column] = hint;
    }

    /// Every hint, row by row.
    pub fn hints(&self) -> impl Iterator<Item = (Cell, Hint)> {
        let hints = self.hints.iter().enumerate();
        hints
            .filter_map(|(index, hint)| hint.map(|hint| (Cell::at(index, self.size.width()), hint)))
    }

    /// Whether the board is a solution. Written to be plainly right, not quick.
    pub fn is_solved_by(&self, board: &Board) -> bool {
        let ship = |row, column| board.is_ship(Cell::new(row, column));
        let (width, height) = (self.size.width(), self.size.height());
        let meets = |tally: Option<usize>, count| tally.is_none_or(|tally| tally == count);
        let mut lengths = Vec::new();
        for Cell { row, column } in self.size.cells().filter(|&cell| board.is_ship(cell)) {
            // Bent ships touch themselves at a corner, so this rules them out too.
            if ship(row + 1, column + 1) || ship(row + 1, column.wrapping_sub(1)) {
                return false;
            }
            if !ship(row.wrapping_sub(1), column) && !ship(row, column.wrapping_sub(1)) {
                let across = (column..).take_while(|&c| ship(row, c)).count();
                let down = (row..).take_while(|&r| ship(r, column)).count();
                lengths.push(across.max(down));
            }
        }
        board.size() == self.size
            && Fleet::new(lengths) == self.fleet
            && (0..height).all(|r| meets(self.rows[r], (0..width).filter(|&c| ship(r, c)).count()))
            && (0..width)
                .all(|c| meets(self.columns[c], (0..height).filter(|&r| ship(r, c)).count()))
            && self.hints().all(|(cell, hint)| hint.holds(board, cell))
    }

    /// Writes our own form, with `between` between lines. A grid without hints is left out.
    pub fn write_lines(&self, out: &mut impl fmt::Write, between: &str) -> fmt::Result {
        out.write_str("fleet")?;
        for length in self.fleet.lengths() {
            write!(out, " {length}")?;
        }
        for (name, tallies) in [("rows", &self.rows), ("columns", &self.columns)] {
            write!(out, "{between}{name}")?;
            for tally in tallies {
                match tally {
                    Some(tally) => write!(out, " {tally}")?,
                    None => out.write_str(" ?")?,
                }
            }
        }
        if self.hints().next().is_some() {
            for row in self.hints.chunks(self.size.width()) {
                out.write_str(between)?;
                for hint in row {
                    out.write_char(hint.map_or('.', Hint::symbol))?;
                }
            }
        }
        Ok(())
    }
}

/// The `line` form.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_lines(f, "/")
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The customary fleet: one ship of the `longest` length, two of the next, and so on down.
pub fn pyramid(longest: usize) -> Fleet {
    Fleet::new((1..=longest).flat_map(|length| std::iter::repeat_n(length, longest + 1 - length)))
}

/// The steps to the four cells that share a side with a cell.
pub(super) const SIDES: [(isize, isize); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// The cell that many rows down and columns to the right, if it is on the board.
pub(super) fn beside(size: Size, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
    let row = cell.row.checked_add_signed(down)?;
    let column = cell.column.checked_add_signed(right)?;
    (row < size.height() && column < size.width()).then_some(Cell::new(row, column))
}

/// A straight run of cells, as in `r1c2-r1c4`.
pub(super) fn span(first: Cell, last: Cell) -> String {
    match first == last {
        true => first.to_string(),
        false => format!("{first}-{last}"),
    }
}

//! What a person has marked so far, kept by rows and by columns so that both are one word.

use std::fmt;

use kletka_core::Cell;

use crate::bimaru::clues::{SIDES, beside};
use crate::bimaru::{Hint, Puzzle};
use crate::{Board, MAX_SIDE};

/// A row or a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Line {
    /// 0 for a row, 1 for a column.
    pub axis: usize,
    pub index: usize,
}

impl Line {
    pub fn cell(self, at: usize) -> Cell {
        match self.axis {
            0 => Cell::new(self.index, at),
            _ => Cell::new(at, self.index),
        }
    }

    pub fn cells(self, mask: u64) -> impl Iterator<Item = Cell> {
        bits(mask).map(move |at| self.cell(at))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.axis {
            0 => say_to!(f, "row {}", self.index + 1),
            _ => say_to!(f, "column {}", self.index + 1),
        }
    }
}

/// Cells side by side in a line: a ship, a part of one, or a place for one.
#[derive(Clone, Copy)]
pub struct Run {
    pub line: Line,
    pub mask: u64,
}

impl Run {
    pub fn length(self) -> usize {
        self.mask.count_ones() as usize
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.line.cells(self.mask)
    }

    pub fn first(self) -> Cell {
        self.line.cell(self.mask.trailing_zeros() as usize)
    }

    pub fn last(self) -> Cell {
        self.line.cell(self.mask.ilog2() as usize)
    }
}

/// The places of the bits that are set.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        at
    })
}

/// The lowest `count` bits, from 1 to 64.
pub fn low(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// The bits next to any of these.
pub fn flanks(mask: u64) -> u64 {
    mask << 1 | mask >> 1
}

/// For each axis, a word for each line.
type Marks = [[u64; MAX_SIDE]; 2];

#[derive(Clone)]
pub struct Grid<'a> {
    pub puzzle: &'a Puzzle,
    ship: Marks,
    water: Marks,
    middles: Marks,
    /// How many rows, and how many columns.
    extent: [usize; 2],
    /// The cells before this one, row by row, have no end or one-cell ship left to use.
    pub next_shape: usize,
}

impl<'a> Grid<'a> {
    /// The grid with only the hinted cells marked.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut grid = Self {
            puzzle,
            ship: [[0; MAX_SIDE]; 2],
            water: [[0; MAX_SIDE]; 2],
            middles: [[0; MAX_SIDE]; 2],
            extent: [puzzle.size().height(), puzzle.size().width()],
            next_shape: 0,
        };
        for (cell, hint) in puzzle.hints() {
            grid.mark(cell, hint != Hint::Water);
            if hint == Hint::Middle {
                set(&mut grid.middles, cell);
            }
        }
        grid
    }

    /// Takes over the marks made on the same puzzle with fewer hints.
    pub fn with_marks_of(mut self, marked: &Marked) -> Self {
        for line in self.lines() {
            self.ship[line.axis][line.index] |= marked.0[line.axis][line.index];
            self.water[line.axis][line.index] |= marked.1[line.axis][line.index];
        }
        self
    }

    pub fn marks(&self) -> Marked {
        Marked(self.ship, self.water)
    }

    pub fn along(&self, axis: usize) -> impl Iterator<Item = Line> + Clone + use<> {
        (0..self.extent[axis]).map(move |index| Line { axis, index })
    }

    /// The rows, then the columns.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.along(0).chain(self.along(1))
    }

    /// The lines on either side of one.
    pub fn neighbours(&self, line: Line) -> impl Iterator<Item = Line> + use<> {
        let count = self.extent[line.axis];
        let indices = [line.index.wrapping_sub(1), line.index + 1].into_iter();
        indices
            .filter(move |&index| index < count)
            .map(move |index| Line { index, ..line })
    }

    pub fn length(&self, line: Line) -> usize {
        self.extent[1 - line.axis]
    }

    pub fn ships(&self, line: Line) -> u64 {
        self.ship[line.axis][line.index]
    }

    pub fn water(&self, line: Line) -> u64 {
        self.water[line.axis][line.index]
    }

    pub fn middles(&self, line: Line) -> u64 {
        self.middles[line.axis][line.index]
    }

    /// The cells of a line that are not yet marked.
    pub fn open(&self, line: Line) -> u64 {
        low(self.length(line)) & !(self.ships(line) | self.water(line))
    }

    pub fn tally(&self, line: Line) -> Option<usize> {
        [self.puzzle.rows(), self.puzzle.columns()][line.axis][line.index]
    }

    /// How many ship cells a line still lacks, if its tally is shown.
    pub fn need(&self, line: Line) -> Option<usize> {
        Some(
            self.tally(line)?
                .saturating_sub(self.ships(line).count_ones() as usize),
        )
    }

    pub fn is_ship(&self, cell: Cell) -> bool {
        self.ship[0][cell.row] >> cell.column & 1 == 1
    }

    pub fn is_water(&self, cell: Cell) -> bool {
        self.water[0][cell.row] >> cell.column & 1 == 1
    }

    /// Whether water or the edge lies that way from a cell.
    pub fn is_closed(&self, cell: Cell, step: (isize, isize)) -> bool {
        beside(self.puzzle.size(), cell, step).is_none_or(|cell| self.is_water(cell))
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.along(0).flat_map(|row| row.cells(self.open(row)))
    }

    pub fn is_full(&self) -> bool {
        self.along(0).all(|row| self.open(row) == 0)
    }

    /// A cell that has been marked both ways.
    pub fn marked_twice(&self) -> Option<Cell> {
        self.along(0)
            .find_map(|row| row.cells(self.ships(row) & self.water(row)).next())
    }

    /// Returns whether the mark is new.
    pub fn mark(&mut self, cell: Cell, is_ship: bool) -> bool {
        set(
            if is_ship {
                &mut self.ship
            } else {
                &mut self.water
            },
            cell,
        )
    }

    /// Marks those cells of a line that are on the board. Returns whether any mark is new.
    pub fn mark_all(&mut self, line: Line, mask: u64, is_ship: bool) -> bool {
        let known = if is_ship {
            self.ships(line)
        } else {
            self.water(line)
        };
        let new = mask & low(self.length(line)) & !known;
        for cell in line.cells(new) {
            self.mark(cell, is_ship);
        }
        new != 0
    }

    /// Marks a whole ship, and the water round it. Returns whether any mark is new.
    pub fn place(&mut self, Run { line, mask }: Run) -> bool {
        let mut is_new =
            self.mark_all(line, mask, true) | self.mark_all(line, flanks(mask) & !mask, false);
        for other in self.neighbours(line) {
            is_new |= self.mark_all(other, mask | flanks(mask), false);
        }
        is_new
    }

    /// The runs of ship cells in a line. A cell that stands alone is a run of its row only.
    pub fn runs(&self, line: Line) -> impl Iterator<Item = Run> + use<> {
        let mut left = self.ships(line);
        if left != 0 {
            let crossing = self
                .neighbours(line)
                .fold(0, |all, other| all | self.ships(other));
            left &= flanks(left) | if line.axis == 0 { !crossing } else { 0 };
        }
        std::iter::from_fn(move || {
            let mask = left & !left.wrapping_add(left & left.wrapping_neg());
            left &= !mask;
            (mask != 0).then_some(Run { line, mask })
        })
    }

    /// Whether a run can grow no further.
    pub fn is_finished(&self, run: Run) -> bool {
        match run.length() {
            1 => SIDES.iter().all(|&step| self.is_closed(run.first(), step)),
            _ => flanks(run.mask) & self.open(run.line) == 0,
        }
    }

    /// The cells marked as ship.
    pub fn board(&self) -> Board {
        Board::from_fn(self.puzzle.size(), |cell| self.is_ship(cell))
    }
}

/// The marks of a grid, apart from its puzzle.
pub struct Marked(Marks, Marks);

fn set(marks: &mut Marks, Cell { row, column }: Cell) -> bool {
    let is_new = marks[0][row] >> column & 1 == 0;
    marks[0][row] |= 1 << column;
    marks[1][column] |= 1 << row;
    is_new
}

//! A game in progress: what the shots so far have told.

use std::fmt;

use kletka_core::Cell;

use crate::engine::count::{Known, Space};
use crate::{Rules, Ship, Size, cell_name};

/// What a shot is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Water.
    Miss,
    /// A ship, which stays afloat.
    Hit,
    /// The last cell of a ship, with its length if that was announced.
    Sunk(Option<usize>),
}

/// A shot and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    /// Where it fell.
    pub cell: Cell,
    /// What it was told.
    pub answer: Answer,
}

/// A line of a log: `G4 hit`, `A1 miss`, `D1 sunk` or `D1 sunk 3`.
impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = cell_name(self.cell);
        match self.answer {
            Answer::Miss => write!(f, "{cell} miss"),
            Answer::Hit => write!(f, "{cell} hit"),
            Answer::Sunk(None) => write!(f, "{cell} sunk"),
            Answer::Sunk(Some(length)) => write!(f, "{cell} sunk {length}"),
        }
    }
}

/// A cell of a position's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Not fired at.
    Unknown,
    /// Water.
    Miss,
    /// Part of a ship that is afloat.
    Hit,
    /// Part of a ship that has sunk.
    Sunk,
}

impl Mark {
    /// How a grid writes it.
    pub fn symbol(self) -> char {
        match self {
            Self::Unknown => '.',
            Self::Miss => '~',
            Self::Hit => 'X',
            Self::Sunk => '#',
        }
    }
}

/// How a cell came to be known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    Grid(Mark),
    /// The first shot at it, by its place in the log.
    Shot(usize),
}

/// A grid of marks, and then shots in order. A position that is read has only one of the two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    cells: Vec<Source>,
    shots: Vec<Shot>,
    /// Whether some cell has been given two different answers.
    contradicts_itself: bool,
}

impl Position {
    /// The untouched board.
    pub fn empty(size: Size) -> Self {
        Self::from_grid(size, |_| Mark::Unknown)
    }

    /// A grid, which does not say in what order its shots were fired.
    pub fn from_grid(size: Size, mark: impl FnMut(Cell) -> Mark) -> Self {
        Self {
            size,
            cells: size.cells().map(mark).map(Source::Grid).collect(),
            shots: Vec::new(),
            contradicts_itself: false,
        }
    }

    /// A log. Every shot must be on the board.
    pub fn from_log(size: Size, shots: impl IntoIterator<Item = Shot>) -> Self {
        let mut position = Self::empty(size);
        shots.into_iter().for_each(|shot| position.push(shot));
        position
    }

    /// Adds a shot, which must be on the board. A second shot at a cell tells nothing new, and no
    /// fleet agrees with it unless it repeats the first answer.
    pub fn push(&mut self, shot: Shot) {
        let index = self.index(shot.cell);
        self.contradicts_itself |= match self.cells[index] {
            Source::Grid(Mark::Unknown) => {
                self.cells[index] = Source::Shot(self.shots.len());
                false
            }
            Source::Grid(mark) => (mark == Mark::Miss) != (shot.answer == Answer::Miss),
            Source::Shot(first) => self.shots[first].answer != shot.answer,
        };
        self.shots.push(shot);
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The log, in order. A grid has none.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The position as it was after the first `shots` of the log.
    pub fn rewound(&self, shots: usize) -> Self {
        let mut earlier = Self::from_grid(self.size, |cell| match self.source(cell) {
            Source::Grid(mark) => mark,
            Source::Shot(_) => Mark::Unknown,
        });
        for &shot in self.shots.iter().take(shots) {
            earlier.push(shot);
        }
        earlier
    }

    /// What was said of a cell. In a log, only the shot that sank a ship is [`Mark::Sunk`].
    pub fn mark(&self, cell: Cell) -> Mark {
        match self.source(cell) {
            Source::Grid(mark) => mark,
            Source::Shot(turn) => match self.shots[turn].answer {
                Answer::Miss => Mark::Miss,
                Answer::Hit => Mark::Hit,
                Answer::Sunk(_) => Mark::Sunk,
            },
        }
    }

    /// The fleets that would have given these answers. The rules must be for a board of this size.
    pub fn space(&self, rules: &Rules) -> Space {
        assert_eq!(rules.size, self.size, "the rules are for another board");
        if self.contradicts_itself {
            return Space::new(rules, |_| Known::Ship, |_| false);
        }
        Space::new(rules, |cell| self.known(cell), |ship| self.allows(ship))
    }

    pub(crate) fn known(&self, cell: Cell) -> Known {
        match self.mark(cell) {
            Mark::Unknown => Known::Nothing,
            Mark::Miss => Known::Water,
            Mark::Hit | Mark::Sunk => Known::Ship,
        }
    }

    /// What the log's first shot at a cell was told.
    pub(crate) fn answer(&self, cell: Cell) -> Option<Answer> {
        match self.source(cell) {
            Source::Grid(_) => None,
            Source::Shot(turn) => Some(self.shots[turn].answer),
        }
    }

    /// Whether a ship here, on no miss, would have been announced sunk just when one was.
    pub fn allows(&self, ship: Ship) -> bool {
        let (mut wrecked, mut unknown, mut sinkings, mut last) = (0, 0, 0, None);
        for cell in ship.cells() {
            match self.source(cell) {
                Source::Grid(Mark::Sunk) => wrecked += 1,
                Source::Grid(Mark::Unknown) => unknown += 1,
                Source::Grid(_) => {}
                Source::Shot(turn) => {
                    sinkings += usize::from(matches!(self.shots[turn].answer, Answer::Sunk(_)));
                    last = last.max(Some(turn));
                }
            }
        }
        if wrecked > 0 {
            return wrecked == ship.length();
        }
        if unknown > 0 {
            return sinkings == 0;
        }
        let Some(Answer::Sunk(length)) = last.map(|turn| self.shots[turn].answer) else {
            return false;
        };
        sinkings == 1 && length.is_none_or(|length| length == ship.length())
    }

    fn source(&self, cell: Cell) -> Source {
        self.cells[self.index(cell)]
    }

    fn index(&self, cell: Cell) -> usize {
        assert!(cell.column < self.size.width(), "{cell} is off the board");
        cell.row * self.size.width() + cell.column
    }
}

/// The `line` form: the shots of a log, or else the rows of the grid, joined by `/`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::from_iter(self.shots.iter().map(Shot::to_string));
        if parts.is_empty() {
            let marks = Vec::from_iter(self.size.cells().map(|cell| self.mark(cell).symbol()));
            parts.extend(marks.chunks(self.size.width()).map(String::from_iter));
        }
        f.write_str(&parts.join("/"))
    }
}

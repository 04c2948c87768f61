//! How each kind of puzzle is proved, rated and told from its repeats.

mod bimaru;
mod squares;
mod sudoku;

use kletka_core::generate::Key;
use kletka_core::read::Reader;
use kletka_core::report::OUT_OF_TIME;
use kletka_core::work::Work;
use kletka_core::{Level, Status, batch};
use kletka_sudoku::Grid;

use super::layout::Entry;
use super::{Error, Kind};

pub(super) type Read<S> = <<S as batch::Kind>::Reader as Reader>::Whole;

/// A kind of puzzle that a book can hold.
pub(super) trait Stock: batch::Kind<Reader: Reader<Whole: Sync>> + Default {
    const KIND: Kind;

    /// Whether something that was read is plausibly of this kind, when no kind was named.
    fn resembles(_puzzle: &Read<Self>) -> bool {
        true
    }

    /// What it shares with its repeats; `None` if no puzzle of a book can be one.
    fn key(puzzle: &Read<Self>, work: Work) -> Result<Option<Key>, Error>;

    /// The grid of a classic Sudoku, whose key others may share, though very seldom.
    fn classic(_puzzle: &Read<Self>) -> Option<Grid> {
        None
    }

    /// The puzzle without what else its file held, unless that may be a rule.
    fn bare(puzzle: Read<Self>, _ignores_unread: bool) -> Result<Read<Self>, String> {
        Ok(puzzle)
    }

    fn prove(puzzle: &Read<Self>, work: Work) -> Result<Proved, Error>;

    /// How many of these puzzles a thread takes at once.
    fn stride(_puzzles: &[Read<Self>]) -> usize {
        1
    }

    /// The same as proving each, for a kind that is faster on many at once.
    fn prove_all(puzzles: &[Read<Self>], work: Work) -> Vec<Result<Proved, Error>> {
        puzzles
            .iter()
            .map(|puzzle| Self::prove(puzzle, work))
            .collect()
    }
}

/// A puzzle with exactly one solution.
pub(super) struct Proved {
    pub entry: Entry,
    pub key: Key,
    pub level: Option<Level>,
    /// Greater is harder, among puzzles of one kind: the rating, or else the blanks.
    pub difficulty: f64,
}

impl Proved {
    /// What puzzles of one kind share if their levels can be compared.
    pub fn variety(&self) -> Key {
        match &self.entry {
            Entry::Sudoku { puzzle, .. } => sudoku::variety(puzzle),
            _ => Key::of(()),
        }
    }

    /// Its kind, and its `line` form.
    pub fn line(&self) -> (&'static str, String) {
        let (kind, line) = match &self.entry {
            Entry::Sudoku { puzzle, .. } => (Kind::Sudoku, puzzle.to_string()),
            Entry::Bimaru { puzzle, .. } => (Kind::Bimaru, puzzle.to_string()),
            Entry::Magic { puzzle, .. } => (Kind::Magic, puzzle.to_string()),
            Entry::Pentamagic { puzzle, .. } => (Kind::Pentamagic, puzzle.to_string()),
        };
        (kind.name(), line)
    }
}

/// The solution in a report, if it is the only one.
fn only<S>(status: Status, solution: Option<S>, reason: Option<String>) -> Result<S, Error> {
    match (status, solution, reason) {
        (Status::Unique, Some(solution), _) => Ok(solution),
        (Status::Several, ..) => Err(Error::unfit("several solutions")),
        (Status::Stopped, ..) => Err(Error::stopped(OUT_OF_TIME)),
        (.., Some(reason)) => Err(Error::unfit(format!("no solution: {reason}"))),
        _ => Err(Error::unfit("no solution")),
    }
}

fn already_solved() -> Error {
    Error::unfit("no blank cell, so nothing to solve")
}

//! One puzzle of a book.

use kletka_draw::Scene;

use crate::generate::Key;
use crate::{Error, ErrorKind, Level};

/// A puzzle with its only solution. In its pictures the unit is one cell.
pub trait Entry: Send {
    /// The picture to write in.
    fn question(&self) -> Scene;

    /// The picture at the back of the book.
    fn answer(&self) -> Scene;

    /// Its columns and rows.
    fn size(&self) -> (usize, usize);

    /// The puzzle as one line, which its kind reads back.
    fn line(&self) -> String;

    /// What a solver must know that the picture does not show.
    fn note(&self) -> String {
        String::new()
    }

    /// The names of the rules that it has beyond those of its kind.
    fn further_rules(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// What puzzles of one kind share if their levels can be compared.
    fn variety(&self) -> Key {
        Key::of(())
    }
}

/// A puzzle that is known to have exactly one solution.
pub struct Proved {
    /// What is printed.
    pub entry: Box<dyn Entry>,
    /// What it shares with its repeats.
    pub key: Key,
    /// Its level, if it can be rated.
    pub level: Option<Level>,
    /// Greater is harder, among puzzles of one kind: the rating, or else the blanks.
    pub difficulty: f64,
}

/// The columns and rows, if all the puzzles have the same.
pub fn common_size(puzzles: &[Proved]) -> Option<(usize, usize)> {
    let mut sizes = puzzles.iter().map(|puzzle| puzzle.entry.size());
    sizes.next().filter(|&first| sizes.all(|it| it == first))
}

/// The refusal of a full grid.
pub fn already_solved() -> Error {
    Error::of_kind(
        ErrorKind::AlreadySolved,
        say!("no blank cell, so nothing to solve"),
    )
}

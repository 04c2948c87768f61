//! Magic squares and Pentamagic in a book. Neither has levels.

use std::collections::HashSet;

use kletka_core::generate::Key;
use kletka_core::work::Work;
use kletka_magic::api as magic;
use kletka_magic::api::Square;
use kletka_magic::engine::complete::least_image;
use kletka_magic::pentamagic::api as pentamagic;
use kletka_magic::pentamagic::api::Placement;
use kletka_magic::pentamagic::api::Puzzle;

use super::{Entry, Error, Kind, Proved, Read, Stock, already_solved, only};

impl Stock for magic::Jobs {
    const KIND: Kind = Kind::Magic;

    /// Any square of numbers reads as one, a damaged Sudoku too.
    fn resembles(puzzle: &Read<Self>) -> bool {
        let mut seen = HashSet::new();
        let mut clues = least_image(puzzle).into_iter().flatten();
        puzzle.order() >= 3 && clues.all(|clue| seen.insert(clue)) && !seen.is_empty()
    }

    fn key(puzzle: &Read<Self>, _: Work) -> Result<Option<Key>, Error> {
        Ok(Some(Key::of(least_image(puzzle))))
    }

    fn prove(puzzle: &Read<Self>, work: Work) -> Result<Proved, Error> {
        let puzzle = Square(puzzle.clone());
        let report = puzzle.solve(&Default::default(), work.settings)?;
        match only(report.status, report.solution, report.reason)? {
            solution if solution == puzzle => Err(already_solved()),
            solution => Ok(square(puzzle, solution)),
        }
    }
}

impl From<magic::GenerateReport> for Proved {
    fn from(made: magic::GenerateReport) -> Self {
        square(made.puzzle, made.solution)
    }
}

fn square(puzzle: Square, solution: Square) -> Proved {
    let image = least_image(&puzzle.0);
    Proved {
        difficulty: image.iter().filter(|cell| cell.is_none()).count() as f64,
        key: Key::of(image),
        level: None,
        entry: Entry::Magic { puzzle, solution },
    }
}

impl Stock for pentamagic::Jobs {
    const KIND: Kind = Kind::Pentamagic;

    /// Any rows of numbers read as pieces.
    fn resembles(puzzle: &Read<Self>) -> bool {
        puzzle.check().is_ok()
    }

    fn key(puzzle: &Read<Self>, _: Work) -> Result<Option<Key>, Error> {
        Ok(key_of_pieces(puzzle))
    }

    fn prove(puzzle: &Read<Self>, work: Work) -> Result<Proved, Error> {
        let puzzle = Puzzle(puzzle.clone());
        let report = puzzle.solve(&Default::default(), work.settings)?;
        let solution = only(report.status, report.solution, report.reason)?;
        Ok(cut(puzzle, solution, report.pieces))
    }
}

impl From<pentamagic::GenerateReport> for Proved {
    fn from(made: pentamagic::GenerateReport) -> Self {
        cut(made.puzzle, made.solution, made.pieces)
    }
}

fn key_of_pieces(puzzle: &Read<pentamagic::Jobs>) -> Option<Key> {
    Some(Key::of(puzzle.check().ok()?.canonical()))
}

fn cut(puzzle: Puzzle, solution: Square, pieces: Vec<Placement>) -> Proved {
    Proved {
        key: key_of_pieces(&puzzle.0).expect("pieces with a solution are proper"),
        level: None,
        difficulty: 0.0,
        entry: Entry::Pentamagic {
            puzzle,
            solution,
            pieces,
        },
    }
}

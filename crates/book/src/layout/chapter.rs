//! What a book holds.

use kletka_battleship::api as battleship;
use kletka_battleship::bimaru::api as bimaru;
use kletka_draw::Scene;
use kletka_magic::api as magic;
use kletka_magic::pentamagic::api as pentamagic;
use kletka_sudoku::api as sudoku;

/// Puzzles of one kind, in the order of printing.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// By default the kind and the level.
    pub title: Option<String>,
    pub puzzles: Vec<Graded>,
}

#[derive(Clone, Debug)]
pub struct Graded {
    pub entry: Entry,
    /// The name of the kind's `Level`.
    pub level: Option<&'static str>,
}

/// A puzzle with its only solution.
#[derive(Clone, Debug)]
pub enum Entry {
    Sudoku {
        puzzle: sudoku::Puzzle,
        solution: sudoku::Puzzle,
    },
    Bimaru {
        puzzle: bimaru::Puzzle,
        solution: battleship::Board,
    },
    Magic {
        puzzle: magic::Square,
        solution: magic::Square,
    },
    Pentamagic {
        puzzle: pentamagic::Puzzle,
        solution: magic::Square,
        pieces: Vec<pentamagic::Placement>,
    },
}

impl Entry {
    pub(super) fn question(&self) -> Scene {
        match self {
            Self::Sudoku { puzzle, .. } => kletka_sudoku::picture::board(puzzle, None),
            Self::Bimaru { puzzle, .. } => kletka_battleship::bimaru::picture::puzzle(puzzle, None),
            Self::Magic { puzzle, .. } => kletka_magic::picture::puzzle(puzzle, None),
            Self::Pentamagic { puzzle, .. } => kletka_magic::pentamagic::picture::pieces(puzzle),
        }
    }

    pub(super) fn answer(&self) -> Scene {
        match self {
            Self::Sudoku { puzzle, solution } => {
                kletka_sudoku::picture::board(puzzle, Some(solution))
            }
            Self::Bimaru { puzzle, solution } => {
                kletka_battleship::bimaru::picture::puzzle(puzzle, Some(solution))
            }
            Self::Magic { puzzle, solution } => {
                kletka_magic::picture::puzzle(puzzle, Some(solution))
            }
            Self::Pentamagic {
                solution, pieces, ..
            } => kletka_magic::pentamagic::picture::solution(solution, pieces),
        }
    }

    /// Its columns and rows.
    pub(super) fn size(&self) -> (usize, usize) {
        match self {
            Self::Sudoku { puzzle, .. } => (puzzle.size(), puzzle.size()),
            Self::Bimaru { puzzle, .. } => (puzzle.width(), puzzle.height()),
            Self::Magic { solution, .. } | Self::Pentamagic { solution, .. } => {
                (solution.order(), solution.order())
            }
        }
    }
}

impl Chapter {
    /// An empty scene as large as the pictures of its largest puzzles, going by a sample of those.
    pub(super) fn extent(&self, picture: fn(&Entry) -> Scene) -> Scene {
        const SAMPLE: usize = 24;
        let size = self.largest().size();
        let entries = self.puzzles.iter().map(|puzzle| &puzzle.entry);
        let scenes = entries
            .filter(|entry| entry.size() == size)
            .take(SAMPLE)
            .map(picture);
        scenes.fold(Scene::new(0.0, 0.0), |a, b| {
            Scene::new(a.width.max(b.width), a.height.max(b.height))
        })
    }

    /// The puzzle with the largest grid.
    pub(super) fn largest(&self) -> &Entry {
        let entries = self.puzzles.iter().map(|puzzle| &puzzle.entry);
        entries
            .max_by_key(|entry| entry.size())
            .expect("no chapter is empty")
    }
}

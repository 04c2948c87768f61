//! Magic squares in a book. They have no levels.

use std::collections::HashSet;

use kletka_core::Error;
use kletka_core::book::{BookKind, Entry, Example, Maker, Proved, Topic};
use kletka_core::book::{already_solved, common_size, maker};
use kletka_core::generate::Key;
use kletka_core::work::Work;
use kletka_draw::Scene;

use crate::api::{GenerateOptions, Jobs, PuzzleMaker, Square};
use crate::engine::complete::least_image;
use crate::picture;

/// Magic squares, as books need them.
pub struct Book;

impl BookKind for Book {
    type Puzzle = crate::Square;
    type Jobs = Jobs;
    type Options = GenerateOptions;

    fn maker(options: GenerateOptions) -> Result<Maker, Error> {
        let generator = PuzzleMaker::new(&options)?;
        Ok(maker(generator, |made| proved(made.puzzle, made.solution)))
    }

    fn topic(puzzles: &[Proved]) -> Topic {
        Topic {
            name: say!("Magic Squares"),
            size_in_title: common_size(puzzles),
            rules: vec![say!(
                "Fill the empty cells so that every row, every column and both long diagonals have \
                the same sum. Use each number once. The numbers and the sum are printed under each \
                square."
            )],
            example: Example {
                puzzle: "2 7 . / . . . / . . 8",
                words: phrase!(
                    "Here the numbers are 1–9, and the sum is 15. Start with a line that lacks only \
                    one number. The top row has 2 and 7, which make 9, so the ringed cell must be 6."
                ),
                ringed: Some((0, 2)),
            },
            cells: (38.0, 17.0),
            has_notes: true,
            ..Topic::default()
        }
    }

    fn prove(puzzle: &Self::Puzzle, work: Work) -> Result<Proved, Error> {
        let puzzle = Square(puzzle.clone());
        match puzzle.solve(&Default::default(), work.settings)?.only()? {
            solution if solution == puzzle => Err(already_solved()),
            solution => Ok(proved(puzzle, solution)),
        }
    }

    fn key(puzzle: &Self::Puzzle, _: Work) -> Result<Option<Key>, Error> {
        Ok(Some(Key::of(least_image(puzzle))))
    }

    /// Any square of numbers reads as one, a damaged Sudoku too.
    fn resembles(puzzle: &Self::Puzzle) -> bool {
        let mut seen = HashSet::new();
        let mut clues = least_image(puzzle).into_iter().flatten();
        puzzle.order() >= 3 && clues.all(|clue| seen.insert(clue)) && !seen.is_empty()
    }
}

fn proved(puzzle: Square, solution: Square) -> Proved {
    let image = least_image(&puzzle.0);
    Proved {
        difficulty: image.iter().filter(|cell| cell.is_none()).count() as f64,
        key: Key::of(image),
        level: None,
        entry: Box::new(Solved { puzzle, solution }),
    }
}

struct Solved {
    puzzle: Square,
    solution: Square,
}

impl Entry for Solved {
    fn question(&self) -> Scene {
        picture::puzzle(&self.puzzle, None)
    }

    fn answer(&self) -> Scene {
        picture::puzzle(&self.puzzle, Some(&self.solution))
    }

    fn size(&self) -> (usize, usize) {
        (self.puzzle.order(), self.puzzle.order())
    }

    fn line(&self) -> String {
        self.puzzle.to_string()
    }

    fn note(&self) -> String {
        let order = self.puzzle.order();
        let (greatest, sum) = (order * order, order * (order * order + 1) / 2);
        say!("1–{greatest}, sum {sum}")
    }
}

//! `generate`: fill-in puzzles with one solution.

use std::ops::RangeInclusive;

use kletka_core::batch::{Form, Report, Text};
use kletka_core::generate::{Candidate, Generator, Key};
use kletka_core::spec::{Reads, Setup, VerbSpec};
use kletka_core::{Budget, Error, Status};
use serde::{Deserialize, Serialize};

use crate::engine::complete::{Recipe, least_image};
use crate::puzzle::Square;
use crate::{picture, print};

kletka_core::generate_options! {
    /// What puzzles to make. The default is order 4.
    #[derive(Eq)]
    pub struct GenerateOptions {
        /// The order, from 3 to 6.
        pub order: usize => value("N").positional(),
        /// How many clues: a number, or a range. By default 2 to 4, 6 to 8, 11 to 13 or 18 to 21,
        /// by order.
        pub clues: Option<RangeInclusive<usize>> => value("A..B"),
    }
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            order: 4,
            clues: None,
        }
    }
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GenerateReport {
    /// [`Status::Ok`].
    pub status: Status,
    /// The clues.
    pub puzzle: Square,
    /// The only magic square of 1 to n² that has them.
    pub solution: Square,
    /// The seed of the series.
    pub seed: u64,
    /// Which of that seed's candidates it is, from 0.
    pub index: u64,
}

/// Makes partly filled squares that have exactly one solution. None is an earlier one turned or
/// mirrored.
///
/// ```
/// let made = kletka::magic::generate().order(4).iter()?.next().unwrap()?;
/// assert_eq!(made.puzzle.solution()?, made.solution);
/// # Ok::<(), kletka::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleMaker(Recipe);

impl PuzzleMaker {
    /// Fails unless the order is from 3 to 6, and a puzzle of that order can hold so many clues.
    pub fn new(options: &GenerateOptions) -> Result<Self, Error> {
        Recipe::new(options.order, options.clues.clone())
            .map(Self)
            .map_err(Error::new)
    }
}

kletka_core::puzzle_maker_methods!(Generate);

impl Report for GenerateReport {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self, text: &mut Text) {
        match text.form.is_picture() {
            true => text.picture(picture::puzzle(&self.puzzle, None)),
            false => print::square(text, &self.puzzle.0),
        }
    }
}

impl Generator for PuzzleMaker {
    type Report = GenerateReport;

    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;

    fn patience(&self) -> u64 {
        self.0.patience()
    }

    fn make(&self, candidate: Candidate, budget: &mut Budget) -> Option<GenerateReport> {
        let (puzzle, solution) = self.0.attempt(&mut candidate.stream(), budget)?;
        Some(GenerateReport {
            status: Status::Ok,
            puzzle: Square(puzzle),
            solution: Square(solution),
            seed: candidate.seed,
            index: candidate.index,
        })
    }

    fn key(&self, made: &GenerateReport) -> Option<Key> {
        Some(Key::of(least_image(&made.puzzle.0)))
    }
}

pub(crate) fn spec() -> VerbSpec {
    let job = |(options, series), _: Setup| Ok(PuzzleMaker::new(&options)?.job(series));
    VerbSpec::with_setup("generate", Reads::Nothing, job)
        .help(
            "Make partly filled squares that have exactly one solution",
            "5 -n 3 --clues 12 --seed 1",
        )
        .prints(PuzzleMaker::MORE_FORMS)
}

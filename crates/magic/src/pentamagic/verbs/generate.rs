//! `generate`: new puzzles with one solution.

use kletka_core::batch::{Form, Report, Text};
use kletka_core::generate::{Candidate, Generator, Key};
use kletka_core::spec::{Reads, Setup, VerbSpec};
use kletka_core::{Budget, Error, Status};
use serde::{Deserialize, Serialize};

use super::placement::{self, Placement};
use crate::pentamagic::puzzle::Puzzle;
use crate::pentamagic::{compose, print};
use crate::puzzle::Square;

kletka_core::generate_options! {
    /// What puzzles to make. There is nothing to choose.
    #[derive(Default, Eq)]
    pub struct GenerateOptions {}
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GenerateReport {
    /// [`Status::Ok`].
    pub status: Status,
    /// The pieces.
    pub puzzle: Puzzle,
    /// Their only solution, as [`Puzzle::solve`] gives it.
    pub solution: Square,
    /// Where each piece lies in it.
    pub pieces: Vec<Placement>,
    /// The seed of the series.
    pub seed: u64,
    /// Which of that seed's candidates it is, from 0.
    pub index: u64,
}

/// Makes puzzles with exactly one solution. None is an earlier one shuffled, turned or mirrored.
///
/// ```
/// let made = kletka::pentamagic::generate().iter()?.next().unwrap()?;
/// assert_eq!(made.puzzle.solution()?, made.solution);
/// # Ok::<(), kletka::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleMaker {}

impl PuzzleMaker {
    /// With nothing to choose, there is nothing to refuse.
    pub fn new(options: &GenerateOptions) -> Result<Self, Error> {
        let GenerateOptions {} = options;
        Ok(Self {})
    }
}

kletka_core::puzzle_maker_methods!(Generate);

impl Report for GenerateReport {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self, text: &mut Text) {
        print::puzzle(text, &self.puzzle.0);
    }
}

impl Generator for PuzzleMaker {
    type Report = GenerateReport;

    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;

    fn round(&self) -> u64 {
        8
    }

    fn patience(&self) -> u64 {
        1000
    }

    fn make(&self, candidate: Candidate, _: &mut Budget) -> Option<GenerateReport> {
        let proper = compose(&mut candidate.stream());
        let [solution] = proper.solutions().try_into().ok()?;
        Some(GenerateReport {
            status: Status::Ok,
            puzzle: Puzzle(proper.into()),
            solution: placement::square(&solution),
            pieces: placement::placements(&solution),
            seed: candidate.seed,
            index: candidate.index,
        })
    }

    fn key(&self, made: &GenerateReport) -> Option<Key> {
        Some(Key::of(made.puzzle.0.check().ok()?.canonical()))
    }
}

pub(crate) fn spec() -> VerbSpec {
    let job = |(options, series), _: Setup| Ok(PuzzleMaker::new(&options)?.job(series));
    VerbSpec::with_setup("generate", Reads::Nothing, job)
        .help(
            "Cut magic squares into five shuffled, turned pentominoes that go back in only one way",
            "-n 10 --seed 1",
        )
        .prints(PuzzleMaker::MORE_FORMS)
}

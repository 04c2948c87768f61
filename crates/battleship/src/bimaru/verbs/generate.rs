//! `generate`: new puzzles that the named deductions solve.

use kletka_core::batch::{Form, Report, Text};
use kletka_core::generate::{Candidate, Generator, Key};
use kletka_core::options::Lengths;
use kletka_core::spec::{Reads, Setup, VerbSpec};
use kletka_core::{Budget, Error, Level, Status};
use serde::{Deserialize, Serialize};

use crate::bimaru::format::puzzlink;
use crate::bimaru::logic::Technique;
use crate::bimaru::puzzle::Puzzle;
use crate::bimaru::{self, generate, print};
use crate::puzzle::board::Board;
use crate::{Fleet, Size};

kletka_core::generate_options! {
    /// What puzzles to make. The default is 10x10, with the usual fleet.
    #[derive(Eq)]
    pub struct GenerateOptions {
        /// How many columns.
        pub width: usize => rust_only(),
        /// How many rows.
        pub height: usize => rust_only(),
        /// The length of each ship, as in 4,3,3,2. By default, a fleet that suits the size.
        pub fleet: Option<Vec<usize>> as Lengths => value("LENGTHS"),
        /// The level of the hardest deduction needed. By default, any below diabolical.
        pub level: Option<Level>,
    }
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            width: 10,
            height: 10,
            fleet: None,
            level: None,
        }
    }
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GenerateReport {
    /// [`Status::Ok`].
    pub status: Status,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Board,
    /// Its rating, as [`Puzzle::rate`] gives it.
    pub rating: f64,
    /// Its level.
    pub level: Level,
    /// The hardest technique that it needs.
    pub technique: Technique,
    /// The seed of the series.
    pub seed: u64,
    /// Which of that seed's candidates it is, from 0.
    pub index: u64,
}

/// Makes puzzles with one solution, no two of them alike up to rotation and reflection.
///
/// ```
/// let made = kletka::bimaru::generate().level(kletka::Level::Medium).iter()?.next().unwrap()?;
/// assert_eq!(made.puzzle.rate(&Default::default())?.level, Some(kletka::Level::Medium));
/// # Ok::<(), kletka::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleMaker {
    size: Size,
    fleet: Fleet,
    level: Option<Level>,
}

impl PuzzleMaker {
    /// Fails if the size is past the limit, or the fleet plainly does not fit.
    pub fn new(options: &GenerateOptions) -> Result<Self, Error> {
        let size = Size::new(options.width, options.height).map_err(Error::new)?;
        let fleet = options
            .fleet
            .clone()
            .map_or_else(|| generate::usual_fleet(size), Fleet::new);
        if fleet.lengths().last().is_none_or(|&shortest| shortest == 0) {
            return Err(Error::new(phrase!(
                "a fleet needs ships, each of at least one cell"
            )));
        }
        if !generate::may_fit(size, &fleet) {
            return Err(Error::new(say!("that fleet does not fit a {size} board")));
        }
        Ok(Self {
            size,
            fleet,
            level: options.level,
        })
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

    const MORE_FORMS: &[Form] = print::PUZZLE_FORMS;

    fn is_tall(&self, form: Form) -> bool {
        print::is_tall(form)
    }

    fn refusal(&self, form: Form) -> Option<String> {
        let blank = bimaru::Puzzle::new(self.fleet.clone(), vec![None], vec![None]).ok()?;
        let cause = puzzlink::write(&blank)
            .err()
            .filter(|_| form == Form::Puzzlink)?;
        Some(cause.to_string())
    }

    /// Small boards are quick to try, and seldom need the harder deductions.
    fn patience(&self) -> u64 {
        (400_000 / (self.size.width() * self.size.height()) as u64).min(20_000)
    }

    fn make(&self, candidate: Candidate, budget: &mut Budget) -> Option<GenerateReport> {
        let made = generate::generate(
            self.size,
            &self.fleet,
            self.level,
            &mut candidate.stream(),
            budget,
        )?;
        Some(GenerateReport {
            status: Status::Ok,
            puzzle: Puzzle(made.puzzle),
            solution: Board(made.solution.into()),
            rating: made.technique.rating(),
            level: made.technique.level(),
            technique: made.technique,
            seed: candidate.seed,
            index: candidate.index,
        })
    }

    fn key(&self, made: &GenerateReport) -> Option<Key> {
        Some(Key::of(generate::canonical(made.solution.0.board())))
    }
}

kletka_core::options! {
    /// The width and the height as one option, which is how they are given outside Rust.
    #[derive(Default)]
    pub struct SizeOption {
        /// The columns and rows, up to 64 each; one number for a square. By default 10x10.
        size: Option<(usize, usize)> => value("WxH"),
    }
}

impl SizeOption {
    /// These options, at this size.
    pub fn over(self, mut options: GenerateOptions) -> GenerateOptions {
        (options.width, options.height) = self.size.unwrap_or((options.width, options.height));
        options
    }
}

pub(crate) fn spec() -> VerbSpec {
    let job = |((size, options), series): ((SizeOption, _), _), _: Setup| {
        Ok(PuzzleMaker::new(&size.over(options))?.job(series))
    };
    VerbSpec::with_setup("generate", Reads::Nothing, job)
        .help(
            "Make puzzles with one solution, which the named deductions reach",
            "--size 8 --level hard -n 4",
        )
        .prints(PuzzleMaker::MORE_FORMS)
}

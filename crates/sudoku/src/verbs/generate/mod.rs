//! `generate`: new puzzles with one solution.

pub mod classic;
pub mod exclude;
pub(crate) mod options;
pub(crate) mod variant;
pub(crate) mod variant_options;

use std::ops::ControlFlow;

use kletka_core::batch::{Form, Input, Job, Report, Text, Watcher};
use kletka_core::generate::{Candidate, Generator};
use kletka_core::spec::{Reads, Setup, VerbSpec};
use kletka_core::{Error, GaveUp, Level, Series, Settings, Status};
use serde::{Deserialize, Serialize};

use crate::logic::{Grade, Rating, Technique};
use crate::puzzle::Puzzle;
use crate::text::print;
use classic::Classic;
use options::GenerateOptions;
use variant::Planned;

pub(crate) const CSV_HEADER: &str = "puzzle,solution,rating,level";

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GenerateReport {
    /// [`Status::Ok`].
    pub status: Status,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Puzzle,
    /// Its rating. This and the next two are there if the options ask for a difficulty, and in a
    /// job's JSON and CSV if the puzzle can be rated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// The level of that rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The technique of its hardest step; a full grid has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// The seed of the series.
    pub seed: u64,
    /// Which of that seed's candidates it is, from 0.
    pub index: u64,
}

/// Makes puzzles with one solution, no two of them alike: with the same canonical form if they are
/// classic 9x9, or else a rotation or reflection of each other.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use kletka::sudoku::{GenerateOptions, PuzzleMaker};
///
/// let mut options = GenerateOptions::default();
/// options.clues = Some(30..=30);
/// PuzzleMaker::new(&options)?.generate(Default::default(), &Default::default(), |made| {
///     assert_eq!(made.puzzle.to_string().matches('.').count(), 51);
///     ControlFlow::Continue(())
/// })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleMaker(Maker);

#[derive(Clone, Debug)]
enum Maker {
    Classic(Classic),
    Planned(Planned),
}

impl PuzzleMaker {
    /// Fails if the options plainly contradict each other, or the rules.
    pub fn new(options: &GenerateOptions) -> Result<Self, Error> {
        let (is_narrow, excluded) = (options.is_narrow(), Vec::new());
        if let Some(plan) = options.plan().map_err(Error::new)? {
            return Ok(Self(Maker::Planned(Planned { plan, excluded })));
        }
        let (shape, demand) = options.order().map_err(Error::new)?;
        Ok(Self(Maker::Classic(Classic {
            shape,
            demand,
            is_narrow,
            excluded,
        })))
    }

    /// Never makes any puzzle of `inputs`, nor one equivalent to it.
    ///
    /// Fails unless every record can be read; `watcher` is told about those that can't.
    pub fn exclude(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        settings: &Settings,
        watcher: &dyn Watcher,
    ) -> Result<(), Error> {
        let keys = exclude::keys(inputs, settings, watcher).map_err(Error::new)?;
        match &mut self.0 {
            Maker::Classic(maker) => maker.excluded.extend(keys),
            Maker::Planned(maker) => maker.excluded.extend(keys),
        }
        Ok(())
    }

    /// Gives a series of puzzles to `visit`, until it breaks off.
    pub fn generate(
        &self,
        series: Series,
        settings: &Settings,
        visit: impl FnMut(GenerateReport) -> ControlFlow<()> + Send,
    ) -> Result<(), GaveUp> {
        match &self.0 {
            Maker::Classic(maker) => maker.each(series, settings, visit),
            Maker::Planned(maker) => maker.each(series, settings, visit),
        }
    }

    /// [`run_avoiding`](kletka_core::generate::run_avoiding) with whichever generator this is.
    #[doc(hidden)]
    pub fn run_avoiding<T: Send>(
        &self,
        avoid: &[kletka_core::generate::Key],
        series: Series,
        work: kletka_core::work::Work,
        finish: impl Fn(GenerateReport) -> T + Sync,
        take: impl FnMut(&mut Vec<T>) -> ControlFlow<()> + Send,
    ) -> Result<(), GaveUp> {
        use kletka_core::generate::run_avoiding;
        match &self.0 {
            Maker::Classic(maker) => run_avoiding(maker, avoid, series, work, finish, take),
            Maker::Planned(maker) => run_avoiding(maker, avoid, series, work, finish, take),
        }
    }

    /// A job that prints the series.
    pub fn job(self, series: Series) -> Job {
        match self.0 {
            Maker::Classic(maker) => Job::generating(maker, series),
            Maker::Planned(maker) => Job::generating(maker, series),
        }
    }
}

impl GenerateReport {
    pub(crate) fn new(candidate: Candidate, puzzle: Puzzle, solution: Puzzle) -> Self {
        Self {
            status: Status::Ok,
            puzzle,
            solution,
            rating: None,
            level: None,
            technique: None,
            seed: candidate.seed,
            index: candidate.index,
        }
    }

    pub(crate) fn graded(self, grade: Option<Grade>) -> Self {
        Self {
            rating: grade.map(|grade| grade.rating.number()),
            level: grade.map(|grade| grade.rating.level()),
            technique: grade
                .filter(|grade| grade.rating > Rating(0))
                .map(|grade| grade.technique),
            ..self
        }
    }
}

impl Report for GenerateReport {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self, text: &mut Text) {
        if text.form != Form::Csv {
            return print::board(text, &self.puzzle.0, None);
        }
        kletka_core::read::table::write_text(&self.puzzle.to_string(), text.bytes);
        let solution = &self.solution;
        match self.rating.zip(self.level) {
            Some((rating, level)) => text.line(format_args!(",{solution},{rating:.1},{level}")),
            None => text.line(format_args!(",{solution},,")),
        }
    }
}

pub(crate) fn spec() -> VerbSpec {
    let job = |(options, series): (GenerateOptions, Series), setup: Setup| {
        let mut maker = PuzzleMaker::new(&options)?;
        if !setup.excluded.is_empty() {
            maker.exclude(setup.excluded, setup.settings, setup.watcher)?;
        }
        Ok(maker.job(series))
    };
    VerbSpec::with_setup("generate", Reads::Excluded, job)
        .help(
            "Make new puzzles, each proved to have one solution",
            "-n 5 --clues 28..32",
        )
        .prints(print::GRID_FORMS)
}

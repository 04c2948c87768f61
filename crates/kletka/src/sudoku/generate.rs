//! `generate`: new puzzles with one solution.

use std::ops::ControlFlow;

use kletka_base::{Budget, seed};
use kletka_sudoku::dig::{self, Digging};
use kletka_sudoku::logic::{Grade, Rating};
use kletka_sudoku::order::{self, Difficulty, Fit, STEPS_TO_DIG, Shape};
use kletka_sudoku::{Grid, format};
use serde::{Deserialize, Serialize};

use super::engine::with_solver;
use super::order::Demand;
use super::planned::Planned;
use super::{GenerateOptions, Puzzle, Technique, exclude, print};
use crate::batch::{Form, Input, Job, Report, Text, Watcher};
use crate::generate::{Attempt, Candidate, Generator, Key};
use crate::{Error, GaveUp, Level, Series, Settings, Status};

/// Enough for minimal puzzles of 20 clues, which come once in some 20,000 candidates.
const PATIENCE: u64 = 300_000;

/// The patience for a rating or a technique, some of which are much rarer.
const LONG_PATIENCE: u64 = 2_000_000;

/// What rating and steering one candidate may take: a tenth of that.
const STEPS_TO_FIT: u64 = LONG_PATIENCE / 10 * STEPS_TO_DIG;

pub(super) const CSV_HEADER: &str = "puzzle,solution,rating,level";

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

/// Makes classic 9x9 puzzles, many at once.
#[derive(Clone, Debug)]
struct Classic {
    shape: Shape,
    demand: Demand,
    is_narrow: bool,
    excluded: Vec<Key>,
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

    /// [`run_avoiding`](crate::generate::run_avoiding) with whichever generator this is.
    #[cfg(feature = "print")]
    pub(crate) fn run_avoiding<T: Send>(
        &self,
        avoid: &[Key],
        series: Series,
        work: crate::work::Work,
        finish: impl Fn(GenerateReport) -> T + Sync,
        take: impl FnMut(&mut Vec<T>) -> ControlFlow<()> + Send,
    ) -> Result<(), GaveUp> {
        use crate::generate::run_avoiding;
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

impl Classic {
    /// Holds a puzzle of the right shape to what is asked of its solve.
    fn judge(
        &self,
        candidate: Candidate,
        (puzzle, solution): (Grid, Grid),
        budget: &mut Budget,
    ) -> Option<GenerateReport> {
        let as_it_is = Fit {
            puzzle,
            grade: None,
        };
        let fit = match &self.demand {
            Demand::Nothing => as_it_is,
            Demand::Gentle => order::is_gentle(&puzzle, &solution).then_some(as_it_is)?,
            Demand::Rated(difficulty) => with_solver(|solver| {
                let random = &mut seed::stream(lot(candidate), 0);
                let order = (&self.shape, difficulty);
                order::fit((puzzle, &solution), order, solver, random, budget).ok()?
            })?,
        };
        let report = GenerateReport::new(candidate, Puzzle::of(fit.puzzle), Puzzle::of(solution));
        Some(report.graded(fit.grade))
    }
}

/// A random number that takes nothing from the candidate's stream.
fn lot(candidate: Candidate) -> u64 {
    seed::derive(candidate.seed, candidate.index)
}

impl GenerateReport {
    pub(super) fn new(candidate: Candidate, puzzle: Puzzle, solution: Puzzle) -> Self {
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

    pub(super) fn graded(self, grade: Option<Grade>) -> Self {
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
        format::csv::write_text(&self.puzzle.to_string(), text.bytes);
        let solution = &self.solution;
        match self.rating.zip(self.level) {
            Some((rating, level)) => text.line(format_args!(",{solution},{rating:.1},{level}")),
            None => text.line(format_args!(",{solution},,")),
        }
    }
}

impl Generator for Classic {
    type Report = GenerateReport;

    const MORE_FORMS: &[Form] = print::GRID_FORMS;

    /// Enough to keep the vector lanes full, unless rating takes far longer than digging.
    fn round(&self) -> u64 {
        match &self.demand {
            Demand::Nothing => 4096,
            Demand::Rated(difficulty)
                if self.is_narrow && *difficulty.ratings().end() > Rating(65) =>
            {
                32
            }
            _ => 512,
        }
    }

    fn is_tall(&self, form: Form) -> bool {
        print::is_tall(form)
    }

    fn csv_header(&self) -> &'static str {
        CSV_HEADER
    }

    fn patience(&self) -> u64 {
        match self.is_narrow {
            true => LONG_PATIENCE,
            false => PATIENCE,
        }
    }

    fn make(&self, candidate: Candidate, _: &mut Budget) -> Option<GenerateReport> {
        self.make_all(&[candidate], &|| false).pop()?.puzzle
    }

    fn make_all(
        &self,
        candidates: &[Candidate],
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Vec<Attempt<GenerateReport>> {
        if should_stop() {
            return candidates.iter().map(|_| None.into()).collect();
        }
        let begin = |&candidate: &Candidate| {
            let mut stream = candidate.stream();
            let solution = dig::random_solution(&mut stream);
            let least_clues = self.shape.least_clues(|| lot(candidate));
            let digging = Digging::new(solution, self.shape.symmetry, least_clues, &mut stream);
            (solution, digging)
        };
        let (solutions, mut diggings): (Vec<_>, Vec<_>) = candidates.iter().map(begin).unzip();
        let puzzles = with_solver(|solver| self.shape.dig(solver, &mut diggings));

        let attempt = |((&candidate, puzzle), solution): ((_, Option<Grid>), _)| {
            let budget = &mut Budget::steps(STEPS_TO_FIT).until(should_stop);
            Attempt {
                puzzle: puzzle.and_then(|puzzle| self.judge(candidate, (puzzle, solution), budget)),
                effort: 1 + (STEPS_TO_FIT - budget.steps_left()) / STEPS_TO_DIG,
            }
        };
        let dug = candidates.iter().zip(puzzles).zip(solutions);
        dug.map(attempt).collect()
    }

    fn complete(&self, report: GenerateReport, form: Option<Form>) -> GenerateReport {
        let is_wanted = match form {
            Some(form) => matches!(form, Form::Json | Form::Csv),
            None => !matches!(self.demand, Demand::Nothing),
        };
        if !is_wanted || report.rating.is_some() {
            return report;
        }
        let grade = Difficulty::grade(report.puzzle.grid(), &mut Budget::unlimited());
        report.graded(grade.ok().flatten())
    }

    fn key(&self, made: &GenerateReport) -> Option<Key> {
        Some(exclude::key(made.puzzle.grid()))
    }

    fn excluded(&self) -> &[Key] {
        &self.excluded
    }
}

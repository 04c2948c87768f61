//! `generate` for classic 9x9.

use kletka_core::generate::{Attempt, Candidate, fresh_seed};
use kletka_core::{Budget, Error, seed};

use super::GenerateReport;
use super::order::{Demand, Order};
use crate::Grid;
use crate::engine::per_thread::with_solver;
use crate::generate::classic::{self, Fit, GENTLE_CLUES, STEPS_TO_DIG, Shape};
use crate::generate::dig::{self, Digging, Symmetry};
use crate::logic::Rating;
use crate::puzzle::Puzzle;

/// Enough for minimal puzzles of 20 clues, which come once in some 20,000 candidates.
const PATIENCE: u64 = 300_000;
/// The patience for a rating or a technique, some of which are much rarer.
const LONG_PATIENCE: u64 = 2_000_000;
/// A rating so far beyond what steering reaches that the longer wait would be for nothing.
const FAR_OFF: Rating = Rating(110);
/// What rating and steering one candidate may take: a tenth of that.
const STEPS_TO_FIT: u64 = LONG_PATIENCE / 10 * STEPS_TO_DIG;

/// Makes classic 9x9 puzzles, many at once.
#[derive(Clone, Debug)]
pub(super) struct ClassicGenerator(pub Order);

impl ClassicGenerator {
    /// Enough to keep the vector lanes full, unless rating takes far longer than digging.
    pub fn round(&self) -> u64 {
        match &self.0.demand {
            Demand::Nothing => 4096,
            Demand::Rated(difficulty)
                if self.0.is_narrow && *difficulty.ratings().end() > Rating(65) =>
            {
                32
            }
            _ => 512,
        }
    }

    pub fn patience(&self) -> u64 {
        match &self.0.demand {
            Demand::Rated(difficulty) if *difficulty.ratings().start() >= FAR_OFF => PATIENCE,
            _ if self.0.is_narrow => LONG_PATIENCE,
            _ => PATIENCE,
        }
    }

    pub fn make_all(
        &self,
        candidates: &[Candidate],
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Vec<Attempt<GenerateReport>> {
        if should_stop() {
            return candidates.iter().map(|_| None.into()).collect();
        }
        let attempt = |(&candidate, (puzzle, solution)): (_, (Option<Grid>, _))| {
            let budget = &mut Budget::steps(STEPS_TO_FIT).until(should_stop);
            Attempt {
                puzzle: puzzle.and_then(|puzzle| self.judge(candidate, (puzzle, solution), budget)),
                effort: 1 + (STEPS_TO_FIT - budget.steps_left()) / STEPS_TO_DIG,
            }
        };
        let dug = candidates.iter().zip(dug(&self.0.shape, candidates));
        dug.map(attempt).collect()
    }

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
        let fit = match &self.0.demand {
            Demand::Nothing => as_it_is,
            Demand::Gentle => classic::is_gentle(&puzzle, &solution).then_some(as_it_is)?,
            Demand::Rated(difficulty) => with_solver(|solver| {
                let random = &mut seed::stream(lot(candidate), 0);
                let order = (&self.0.shape, difficulty);
                classic::fit((puzzle, &solution), order, solver, random, budget).ok()?
            })?,
        };
        let report = GenerateReport::new(candidate, Puzzle::of(fit.puzzle), Puzzle::of(solution));
        Some(report.graded(fit.grade))
    }
}

/// For each candidate, its puzzle if that came out in this shape, and its solution.
fn dug(shape: &Shape, candidates: &[Candidate]) -> Vec<(Option<Grid>, Grid)> {
    let begin = |&candidate: &Candidate| {
        let mut stream = candidate.stream();
        let solution = dig::random_solution(&mut stream);
        let least_clues = shape.least_clues(|| lot(candidate));
        let digging = Digging::new(solution, shape.symmetry, least_clues, &mut stream);
        (solution, digging)
    };
    let (solutions, mut diggings): (Vec<_>, Vec<_>) = candidates.iter().map(begin).unzip();
    let puzzles = with_solver(|solver| shape.dig(solver, &mut diggings));
    puzzles.into_iter().zip(solutions).collect()
}

/// The first easy 9x9 that a [`PuzzleMaker`](super::PuzzleMaker) gives, made without the code that
/// rates puzzles.
pub fn easy_sudoku(seed: Option<u64>) -> Result<Puzzle, Error> {
    let shape = Shape {
        clues: Some(GENTLE_CLUES.collect()),
        symmetry: Symmetry::HalfTurn,
        minimal: false,
    };
    let seed = seed.unwrap_or_else(fresh_seed);
    let gentle = |index| {
        let (puzzle, solution) = dug(&shape, &[Candidate { seed, index }]).pop()?;
        puzzle.filter(|puzzle| classic::is_gentle(puzzle, &solution))
    };
    let found = (0..PATIENCE).find_map(gentle).map(Puzzle::of);
    found.ok_or_else(|| Error::new(say!("no easy puzzle was found")))
}

/// A random number that takes nothing from the candidate's stream.
fn lot(candidate: Candidate) -> u64 {
    seed::derive(candidate.seed, candidate.index)
}

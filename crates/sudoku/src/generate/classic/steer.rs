//! Turns a near miss into a puzzle of the right difficulty, by trading a few clues at a time.

use kletka_core::{Budget, Stopped};
use rand::Rng;

use super::difficulty::Verdict;
use super::{Difficulty, Shape};
use crate::generate::dig::{Digging, members};
use crate::logic::Grade;
use crate::{Grid, Solver};

/// How many variations are dug side by side.
const BROOD: usize = 16;

/// How many broods in a row may come no nearer.
const BARREN_BROODS: usize = 12;

/// What digging a puzzle is charged to a budget.
pub const STEPS_TO_DIG: u64 = 80;

/// A puzzle of the right difficulty.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The puzzle.
    pub puzzle: Grid,
    /// Its grade, if that had to be found.
    pub grade: Option<Grade>,
}

/// The puzzle if it has the difficulty, or else perhaps another of its shape and solution that has.
pub fn fit(
    (mut puzzle, solution): (Grid, &Grid),
    (shape, difficulty): (&Shape, &Difficulty),
    solver: &mut Solver,
    random: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Fit>, Stopped> {
    let mut best = match difficulty.judge(&puzzle, budget)? {
        Verdict::Fits(grade) => return Ok(Some(Fit { puzzle, grade })),
        Verdict::Near(score) => score,
        Verdict::Far => return Ok(None),
    };
    let (mut seen, mut barren) = (vec![puzzle], 0);
    while barren < BARREN_BROODS {
        barren += 1;
        budget.spend(BROOD as u64 * STEPS_TO_DIG)?;
        let mut brood = [(); BROOD].map(|()| vary(puzzle, solution, shape, random));
        for child in shape.dig(solver, &mut brood).into_iter().flatten() {
            if seen.contains(&child) {
                continue;
            }
            seen.push(child);
            match difficulty.judge(&child, budget)? {
                Verdict::Fits(grade) => {
                    let puzzle = child;
                    return Ok(Some(Fit { puzzle, grade }));
                }
                Verdict::Near(score) if score > best => (puzzle, best, barren) = (child, score, 0),
                Verdict::Near(score) if score == best => puzzle = child,
                _ => {}
            }
        }
    }
    Ok(None)
}

/// The puzzle with a few more clues, ready to be dug afresh.
fn vary(mut puzzle: Grid, solution: &Grid, shape: &Shape, random: &mut impl Rng) -> Digging {
    for _ in 0..random.random_range(2..=5_u32) {
        let cell = random.random_range(0..Grid::CELLS as u32) as usize;
        for image in members(shape.symmetry.orbit(cell)) {
            puzzle.0[image] = solution.0[image];
        }
    }
    let least_clues = shape.least_clues(|| random.random());
    Digging::new(puzzle, shape.symmetry, least_clues, random)
}

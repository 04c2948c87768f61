//! Each lane's guesses, kept in planes too, so that all lanes guess and go back at once.
//!
//! A *level* is a guess that still has other digits to try, and a lane's depth is how many it has.
//! Each cell remembers the deepest level that found it open. To go back, a lane opens the cells of
//! its deepest level again, and gives the guessed one its next digit. Taking the last digit closes
//! the level: its cells join the one before.

use fearless_simd::Simd;

use super::boards::{Boards, Digits, binary};
use super::number::Number;
use super::plane::Plane;
use super::survey::Branch;
use crate::Grid;

/// Enough for a level at every cell.
const DEPTH_BITS: usize = 7;
/// Enough for nearly every puzzle with one solution, and cheaper.
const SHALLOW_BITS: usize = 4;

type Depth<S> = Number<S, DEPTH_BITS>;

/// See the module.
pub struct Trail<S: Simd> {
    depth: Depth<S>,
    /// Each cell's level, which for an open cell is the lane's depth.
    levels: [Depth<S>; Grid::CELLS],
    /// Whether a cell is the one guessed at its level.
    guessed: [Plane<S>; Grid::CELLS],
    /// The digits still to try at levels 1, 2, ... as far as the deepest lane goes.
    untried: Vec<[Plane<S>; 9]>,
}

/// What one step does to the lanes.
struct Step<S: Simd> {
    guessing: Plane<S>,
    returning: Plane<S>,
    /// The returning lanes that take their level's last digit.
    closing: Plane<S>,
    digit: [Plane<S>; 9],
    depth_before: Depth<S>,
}

impl<S: Simd> Trail<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            depth: Number::zero(simd),
            levels: [Number::zero(simd); Grid::CELLS],
            guessed: [Plane::none(simd); Grid::CELLS],
            untried: Vec::new(),
        }
    }

    /// The lanes that have a guess to go back to.
    #[inline(always)]
    pub fn has_levels(&self) -> Plane<S> {
        !self.depth.equals(0)
    }

    /// Drops all levels of these lanes.
    #[inline(always)]
    pub fn forget(&mut self, lanes: Plane<S>) {
        if (lanes & self.has_levels()).is_empty() {
            return;
        }
        self.depth.keep(!lanes);
        for cell in 0..Grid::CELLS {
            self.levels[cell].keep(!lanes);
            self.guessed[cell] &= !lanes;
        }
    }

    /// Makes the branch's guesses, and takes the `returning` lanes, which must have levels, back to
    /// their latest guess.
    #[inline(always)]
    pub fn step(
        &mut self,
        simd: S,
        boards: &mut Boards<S>,
        branch: &Branch<S>,
        returning: Plane<S>,
    ) {
        let none = Plane::none(simd);
        let (guessing, depth_before) = (branch.lanes, self.depth);
        self.depth.add_one(guessing);
        if !self.depth.equals(self.untried.len() + 1).is_empty() {
            self.untried.push([none; 9]);
        }

        let mut digits = [none; 9];
        for digit in 0..9 {
            digits[digit] = branch.digits[digit] & guessing;
        }
        for level in 0..self.untried.len() {
            let here = returning & self.depth.equals(level + 1);
            for digit in 0..9 {
                digits[digit] |= here & self.untried[level][digit];
            }
        }
        let (digit, last) = take_least(simd, &mut digits);
        for level in 0..self.untried.len() {
            let here = (guessing | returning) & self.depth.equals(level + 1);
            for digit in 0..9 {
                let untried = &mut self.untried[level][digit];
                *untried = here.pick(digits[digit], *untried);
            }
        }
        let closing = returning & last;
        self.depth.subtract_one(closing);

        let step = Step {
            guessing,
            returning,
            closing,
            digit,
            depth_before,
        };
        if self.untried.len() < 1 << SHALLOW_BITS {
            self.step_cells::<SHALLOW_BITS>(boards, branch, &step);
        } else {
            self.step_cells::<DEPTH_BITS>(boards, branch, &step);
        }
        while !self.untried.is_empty() && self.depth.equals(self.untried.len()).is_empty() {
            self.untried.pop();
        }
    }

    #[inline(always)]
    fn step_cells<const BITS: usize>(
        &mut self,
        boards: &mut Boards<S>,
        branch: &Branch<S>,
        step: &Step<S>,
    ) {
        let before = step.depth_before.0;
        let mut flips = before;
        for bit in 0..BITS {
            flips[bit] ^= self.depth.0[bit];
        }
        for cell in 0..Grid::CELLS {
            let (level, open) = (&mut self.levels[cell].0, boards.open[cell]);
            // No level exceeds the depth, so one that has all its bits is equal to it.
            let mut reopened = step.returning;
            for bit in 0..BITS {
                reopened &= level[bit] | !before[bit];
            }
            let closed = reopened & step.closing;
            let moved = (open & step.guessing) | closed;
            for bit in 0..BITS {
                level[bit] ^= moved & flips[bit];
            }
            let chosen = branch.cells[cell] & step.guessing;
            let target = chosen | (reopened & self.guessed[cell]);
            self.guessed[cell] = (self.guessed[cell] | chosen) & !closed;
            boards.open[cell] = (open | reopened) & !target;
            let candidates = &mut boards.cells[cell];
            for digit in 0..9 {
                candidates[digit] = target.pick(step.digit[digit], candidates[digit] | reopened);
            }
        }
    }

    /// Takes a digit from the first level of the `givers`, which must have levels, and returns the
    /// grid that it leads to. That is the largest branch that a lane has to give.
    #[inline(always)]
    pub fn give_away(&mut self, simd: S, boards: &Boards<S>, givers: Plane<S>) -> Digits<S> {
        let mut rest = self.untried[0];
        let (given, last) = take_least(simd, &mut rest);
        for digit in 0..9 {
            self.untried[0][digit] = givers.pick(rest[digit], self.untried[0][digit]);
        }
        let closing = givers & last;
        for level in 1..self.untried.len() {
            for digit in 0..9 {
                let (lower, upper) = (self.untried[level - 1][digit], self.untried[level][digit]);
                self.untried[level - 1][digit] = closing.pick(upper, lower);
            }
        }
        self.depth.subtract_one(closing);

        let given = binary(&given);
        let mut grid = boards.digits(simd);
        for cell in 0..Grid::CELLS {
            let level = &mut self.levels[cell];
            let (settled, target) = (level.equals(0), level.equals(1) & self.guessed[cell]);
            for bit in 0..4 {
                grid[cell][bit] = (grid[cell][bit] & settled) | (given[bit] & target);
            }
            self.guessed[cell] &= !(target & closing);
            level.subtract_one(closing & !settled);
        }
        grid
    }
}

/// Takes each lane's least digit out of a set. Returns it, and the lanes where it was the last.
#[inline(always)]
fn take_least<S: Simd>(simd: S, digits: &mut [Plane<S>; 9]) -> ([Plane<S>; 9], Plane<S>) {
    let mut least = *digits;
    let (mut seen, mut more) = (Plane::none(simd), Plane::none(simd));
    for digit in 0..9 {
        least[digit] &= !seen;
        digits[digit] &= seen;
        seen |= least[digit];
        more |= digits[digit];
    }
    (least, !more)
}

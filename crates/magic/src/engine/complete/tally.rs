//! Counts the solutions below a node of the exact search, where all the numbers fit in one word.
//!
//! The choices for a cell are then a few masks, and the equations are the lanes of a short vector,
//! from which placing a number subtracts a multiple of another.

use kletka_core::{Budget, Stopped};

use super::plan::{Plan, Step};
use super::pool::UnusedNumbers;

const MOST_EQUATIONS: usize = 32;
/// With no greater factor, and no more cells than a set has bits, a lane can't overflow.
const GREATEST_FACTOR: i64 = 4;

/// Bit v stands for the least number of the pool, plus v.
type Set = u64;
type Lanes = [i16; MOST_EQUATIONS];

#[derive(Default)]
struct Move {
    allowed: Set,
    factors: Lanes,
    /// The equations that end here.
    ending: Vec<usize>,
    /// The plain sums that have one cell after this.
    pairs: Vec<usize>,
    /// Those that have more, and how many.
    longer: Vec<(usize, usize)>,
}

pub(super) struct Tally {
    least: i64,
    moves: Vec<Move>,
}

/// Ends a count early.
enum Halt {
    Enough,
    Stopped,
}

/// Who hears of work done and of solutions found.
struct Counter<'a, 'b> {
    budget: &'a mut Budget<'b>,
    go_on: &'a mut dyn FnMut() -> bool,
}

impl Tally {
    /// Returns nothing if the puzzle is too large for it.
    pub fn new(plan: &Plan, unused: &UnusedNumbers) -> Option<Self> {
        let least = unused.pool.number(0);
        let mut terms = plan.steps.iter().flat_map(|step| &step.terms);
        let fits = unused.pool.number(unused.pool.len() - 1) - least < Set::BITS.into()
            && plan.totals.len() <= MOST_EQUATIONS
            && terms.all(|term| term.factor.abs() <= GREATEST_FACTOR);
        let to_move = |step: &Step| {
            let mut to = Move {
                allowed: between(step.bounds.0 - least, step.bounds.1 - least),
                ..Move::default()
            };
            for term in &step.terms {
                to.factors[term.equation] = term.factor as i16;
                if term.later == 0 {
                    to.ending.push(term.equation);
                }
            }
            for &(equation, later) in &step.sums {
                match later {
                    1 => to.pairs.push(equation),
                    2.. if !step.forced => to.longer.push((equation, later)),
                    _ => {}
                }
            }
            to
        };
        fits.then(|| Self {
            least,
            moves: plan.steps.iter().map(to_move).collect(),
        })
    }

    /// Calls `go_on` for each way to fill the steps from `depth` on, and returns its last answer.
    pub fn count(
        &self,
        depth: usize,
        unused: &UnusedNumbers,
        lacking: &[i64],
        budget: &mut Budget,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Result<bool, Stopped> {
        let moves = &self.moves[depth..];
        let free = unused
            .rising(self.least)
            .fold(0, |set, number| set | 1 << (number - self.least));
        let mut lanes = Lanes::default();
        for (equation, &lacking) in lacking.iter().enumerate() {
            let weight: i64 = moves.iter().map(|to| i64::from(to.factors[equation])).sum();
            // Beyond a lane's range is beyond the reach of the cells left, too.
            match lacking - weight * self.least {
                lane if lane.abs() <= i64::from(i16::MAX / 2) => lanes[equation] = lane as i16,
                _ => return Ok(true),
            }
        }
        match fill(moves, free, &lanes, &mut Counter { budget, go_on }) {
            Ok(()) => Ok(true),
            Err(Halt::Enough) => Ok(false),
            Err(Halt::Stopped) => Err(Stopped),
        }
    }
}

fn fill(moves: &[Move], free: Set, lacking: &Lanes, counter: &mut Counter) -> Result<(), Halt> {
    let Some((this, later)) = moves.split_first() else {
        return (counter.go_on)().then_some(()).ok_or(Halt::Enough);
    };
    counter.budget.spend(1).map_err(|Stopped| Halt::Stopped)?;
    let mut choices = this.choices(free, lacking);
    for &(equation, count) in &this.longer {
        let (least, greatest) = sums(free, count);
        let lacking = i64::from(lacking[equation]);
        choices &= between(lacking - greatest, lacking - least);
    }
    while choices != 0 {
        let bit = choices.trailing_zeros();
        choices &= choices - 1;
        let next = std::array::from_fn(|lane| lacking[lane] - this.factors[lane] * bit as i16);
        let free = free ^ 1 << bit;
        // Most choices fail at the very next cell, which is cheaper to see from here.
        if later.first().is_none_or(|to| to.choices(free, &next) != 0) {
            fill(later, free, &next, counter)?;
        }
    }
    Ok(())
}

impl Move {
    #[inline(always)]
    fn choices(&self, free: Set, lacking: &Lanes) -> Set {
        let mut choices = free & self.allowed;
        for &equation in &self.ending {
            choices &= match (lacking[equation], self.factors[equation]) {
                (lacking, 1) => only(lacking),
                (lacking, -1) => only(-lacking),
                (lacking, factor) if lacking % factor == 0 => only(lacking / factor),
                _ => 0,
            };
        }
        for &equation in &self.pairs {
            choices &= partners(free, lacking[equation]);
        }
        choices
    }
}

#[inline]
fn only(bit: i16) -> Set {
    Set::unbounded_shl(1, bit as u32)
}

fn between(low: i64, high: i64) -> Set {
    let below = |end: i64| !Set::MAX.unbounded_shl(end.clamp(0, 64) as u32);
    below(high + 1) & !below(low)
}

/// The numbers that make `sum` with a member of `set`.
#[inline]
fn partners(set: Set, sum: i16) -> Set {
    match 63 - sum {
        shift @ 0.. => set.reverse_bits().unbounded_shr(shift as u32),
        shift => set.reverse_bits().unbounded_shl(-shift as u32),
    }
}

/// The least and the greatest sum of `count` members of `set`, which must have that many.
#[inline]
fn sums(set: Set, count: usize) -> (i64, i64) {
    let (mut rising, mut falling, mut least, mut greatest) = (set, set, 0, 0);
    for _ in 0..count {
        least += rising.trailing_zeros();
        greatest += falling.ilog2();
        rising &= rising - 1;
        falling ^= 1 << falling.ilog2();
    }
    (least.into(), greatest.into())
}

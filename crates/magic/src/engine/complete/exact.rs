//! The search that meets every solution. It keeps its own stack, so it can pause at any node.

use kletka_core::{Budget, Shard, Stopped, seed};

use super::case::Case;
use super::equation::unscaled;
use super::local::Local;
use super::plan::{Plan, Step};
use super::pool::UnusedNumbers;
use super::puzzle::Puzzle;
use super::tally::Tally;

/// Subtrees are dealt out below this many free choices.
const CHOICES_BEFORE_DEALING: usize = 3;

/// A search with more free choices than this gets a guide, from so many steps of local search.
const FEW_CHOICES: usize = 8;
const STEPS_TO_GUIDE: u64 = 1 << 14;

/// A tally follows no guide, so it has only this many of the last steps.
const STEPS_TALLIED: usize = 18;

/// What setting up a search costs, in steps for each cell.
pub(super) const SET_UP_STEPS: u64 = 64;

/// One of several disjoint parts of a shard, for one thread to count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    /// The part of the whole search.
    pub shard: Shard,
    /// The part of that.
    pub within: Shard,
}

impl Hand {
    fn holds(self, subtree: u64) -> bool {
        self.shard.holds(subtree) && self.within.holds(subtree / self.shard.parts())
    }
}

/// Why a search has handed back control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pause {
    Found,
    TurnOver,
    Exhausted,
}

/// The ranks left to try in a cell: from `rank` to `end`, and `then` a second run.
#[derive(Clone, Copy, Debug, Default)]
struct Choices {
    rank: i64,
    end: i64,
    then: (i64, i64),
}

impl Choices {
    /// Moves on to a free rank, if any is left.
    #[inline]
    fn settle(&mut self, unused: &UnusedNumbers) -> bool {
        loop {
            if self.rank < self.end {
                self.rank = unused.free_from(self.rank);
                if self.rank < self.end {
                    return true;
                }
            }
            if self.then.0 >= self.then.1 {
                return false;
            }
            (self.rank, self.end) = std::mem::take(&mut self.then);
        }
    }
}

#[derive(Clone)]
pub(super) struct Exact {
    plan: Plan,
    unused: UnusedNumbers,
    /// The square, which is a solution after [`Pause::Found`].
    pub numbers: Vec<i64>,
    /// What each equation still lacks of its total.
    lacking: Vec<i64>,
    /// For each step, the rank to try first.
    guide: Vec<i64>,
    /// For each filled step, the rank that it holds and those left to try.
    trail: Vec<Choices>,
    steps_per_node: u64,
    /// How many steps to fill: all, unless a [`Tally`] does the last of them.
    goal: usize,
    started: bool,
    hand: Hand,
    dealing_depth: usize,
    dealt: u64,
}

impl Exact {
    /// Returns nothing if there is plainly no solution.
    pub fn new(case: &Case, hand: Hand) -> Option<Self> {
        let plan = Plan::new(case)?;
        let choices = (0..plan.steps.len()).filter(|&depth| !plan.steps[depth].forced);
        Some(Self {
            unused: case.unused.clone(),
            numbers: case.known.iter().map(|known| known.unwrap_or(0)).collect(),
            lacking: plan.totals.clone(),
            trail: Vec::with_capacity(plan.steps.len()),
            guide: vec![0; plan.steps.len()],
            steps_per_node: 1 + case.order as u64 / 8,
            goal: plan.steps.len(),
            started: false,
            hand,
            dealing_depth: choices
                .take(CHOICES_BEFORE_DEALING)
                .last()
                .map_or(0, |depth| depth + 1),
            dealt: case.sum.unsigned_abs(),
            plan,
        })
    }

    /// Starts afresh, trying first in each cell what `ranks` has there. The least numbers first would
    /// leave lines so lopsided that vast subtrees hold nothing; a nearly magic square does not.
    pub fn follow(&mut self, ranks: &[i64]) {
        while let Some(choices) = self.trail.pop() {
            self.book(choices.rank, -1);
        }
        self.started = false;
        self.guide = self
            .plan
            .steps
            .iter()
            .map(|step| ranks[step.cell])
            .collect();
    }

    /// What it costs to fill every blank once.
    pub fn steps_to_descend(&self) -> u64 {
        self.goal as u64 * self.steps_per_node
    }

    /// Finds a guide, unless the search is so small that it would not repay the work.
    pub fn guide_if_sparse(&mut self, case: &Case, budget: &mut Budget) -> Result<(), Stopped> {
        let mut choices = self.plan.steps.iter().filter(|step| !step.forced);
        if choices.nth(FEW_CHOICES).is_some() {
            let mut local = Local::new(case, seed::stream(1, 0));
            local.advance(STEPS_TO_GUIDE, budget)?;
            self.follow(&local.ranks);
        }
        Ok(())
    }

    /// Goes on to the next solution, for no more than `turn` steps.
    pub fn advance(&mut self, turn: u64, budget: &mut Budget) -> Result<Pause, Stopped> {
        for _ in 0..turn / self.steps_per_node {
            budget.spend(self.steps_per_node)?;
            if self.started && !self.next_node() {
                return Ok(Pause::Exhausted);
            }
            self.started = true;
            if self.trail.len() == self.dealing_depth {
                self.dealt += 1;
            }
            if self.trail.len() == self.goal && self.is_ours() {
                return Ok(Pause::Found);
            }
        }
        Ok(Pause::TurnOver)
    }

    /// Calls `go_on` for each solution, and returns its last answer.
    fn count(
        &mut self,
        budget: &mut Budget,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Result<bool, Stopped> {
        let tally = Tally::new(&self.plan, &self.unused);
        if tally.is_some() {
            self.goal = self
                .dealing_depth
                .max(self.goal.saturating_sub(STEPS_TALLIED));
        }
        while self.advance(u64::MAX, budget)? == Pause::Found {
            let wants_more = match &tally {
                Some(tally) => {
                    tally.count(self.goal, &self.unused, &self.lacking, budget, go_on)?
                }
                None => go_on(),
            };
            if !wants_more {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_ours(&self) -> bool {
        self.trail.len() != self.dealing_depth || self.hand.holds(self.dealt)
    }

    /// Fills one more cell if it can, and otherwise backs up to the latest cell with another choice.
    #[inline]
    fn next_node(&mut self) -> bool {
        let depth = self.trail.len();
        let mut choices = match self.plan.steps.get(depth) {
            Some(step) if depth < self.goal && self.is_ours() => {
                let (low, end) = self.ranks(step);
                let first = self.guide[depth].min(end - 1).max(low);
                Choices {
                    rank: first,
                    end,
                    then: (low, first.min(end)),
                }
            }
            _ => Choices::default(),
        };
        loop {
            if choices.settle(&self.unused) {
                self.book(choices.rank, 1);
                self.trail.push(choices);
                return true;
            }
            let Some(earlier) = self.trail.pop() else {
                return false;
            };
            self.book(earlier.rank, -1);
            choices = earlier;
            choices.rank += 1;
        }
    }

    /// Enters a number in the first open step, or with a `sign` of -1 takes it back.
    #[inline]
    fn book(&mut self, rank: i64, sign: i64) {
        let (step, number) = (
            &self.plan.steps[self.trail.len()],
            self.unused.pool.number(rank),
        );
        self.unused.toggle(rank);
        self.numbers[step.cell] = number;
        for term in &step.terms {
            self.lacking[term.equation] -= sign * number * term.factor;
        }
    }

    /// The ranks that leave every equation within reach.
    #[inline]
    fn ranks(&self, step: &Step) -> (i64, i64) {
        let (mut low, mut high) = step.bounds;
        for term in &step.terms {
            let lacking = self.lacking[term.equation];
            let allowed = unscaled((lacking - term.rest.1, lacking - term.rest.0), term.factor);
            (low, high) = (low.max(allowed.0), high.min(allowed.1));
        }
        if !step.forced {
            for &(equation, later) in &step.sums {
                let (least, greatest) = self.unused.sums(later);
                low = low.max(self.lacking[equation] - greatest);
                high = high.min(self.lacking[equation] - least);
            }
        }
        (
            self.unused.pool.below(low),
            self.unused.pool.below(high + 1),
        )
    }
}

impl Puzzle {
    /// Calls `go_on` for each solution in `hand`, by exact search alone, until it returns false.
    pub fn count(
        &self,
        hand: Hand,
        budget: &mut Budget,
        mut go_on: impl FnMut() -> bool,
    ) -> Result<(), Stopped> {
        for case in self.cases() {
            budget.spend(SET_UP_STEPS * self.clues.len() as u64)?;
            let Some(case) = case else { continue };
            let Some(mut exact) = Exact::new(&case, hand) else {
                continue;
            };
            exact.guide_if_sparse(&case, budget)?;
            if !exact.count(budget, &mut go_on)? {
                break;
            }
        }
        Ok(())
    }
}

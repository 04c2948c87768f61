//! Both searches in turn, as one stream of distinct solutions.

use std::collections::{HashSet, VecDeque};

use kletka_core::{Budget, Outcome, Shard, Stopped, seed};

use super::case::Case;
use super::exact::{Exact, Hand, Pause, SET_UP_STEPS};
use super::hybrid::HybridSearch;
use super::puzzle::Puzzle;
use crate::Square;

/// The steps in one turn of a search.
const TURN: u64 = 1 << 16;

/// With more blanks than this, a proof is out of reach, and the local search has more turns.
const MANY_BLANKS: usize = 32;
const LOCAL_TURNS_IF_SPARSE: usize = 16;

/// Solutions are remembered so that none is given twice. Once they hold this many numbers, the local
/// search retires, and the exact one, which never repeats itself, goes on alone.
const MOST_REMEMBERED: usize = 1 << 22;

/// Where the sum is open, several are worked on in rotation: so many, or fewer for large squares.
const MOST_SUMS_AT_ONCE: usize = 16;
const MOST_CELLS_AT_ONCE: usize = 1 << 17;

/// The searches for one sum.
struct Attempt {
    case: Case,
    exact: Exact,
    hybrid: Option<HybridSearch>,
}

/// Every solution of a puzzle once, in an order that depends on nothing else.
pub struct Solutions<'a> {
    puzzle: &'a Puzzle,
    shard: Shard,
    sums_begun: u64,
    attempts: VecDeque<Attempt>,
    given: HashSet<Vec<i64>>,
}

impl Puzzle {
    /// The solutions in one shard of the search.
    pub fn solutions(&self, shard: Shard) -> Solutions<'_> {
        Solutions {
            puzzle: self,
            shard,
            sums_begun: 0,
            attempts: VecDeque::new(),
            given: HashSet::new(),
        }
    }

    /// The solution and the proof that it is the only one, or else two.
    pub fn solve(&self, budget: &mut Budget) -> Outcome<Square> {
        let mut solutions = self.solutions(Shard::WHOLE);
        match (solutions.next(budget), solutions.next(budget)) {
            (Ok(None), _) => Outcome::None,
            (Ok(Some(only)), Ok(None)) => Outcome::Unique(only),
            (Ok(Some(one)), Ok(Some(other))) => Outcome::Several(one, other),
            _ => Outcome::Stopped,
        }
    }
}

impl Solutions<'_> {
    /// The next solution, or `None` once it is proved that there are no more.
    pub fn next(&mut self, budget: &mut Budget) -> Result<Option<Square>, Stopped> {
        loop {
            let may_search_locally = self.may_search_locally();
            let Some(attempt) = self.attempts.front_mut() else {
                match self.begin_another(budget)? {
                    true => continue,
                    false => return Ok(None),
                }
            };
            let found = match attempt.exact.advance(TURN, budget)? {
                Pause::Found => Some(attempt.exact.numbers.clone()),
                Pause::TurnOver if may_search_locally => attempt.search_locally(budget)?,
                Pause::TurnOver => None,
                Pause::Exhausted => {
                    self.attempts.pop_front();
                    continue;
                }
            };
            if let Some(numbers) = found.filter(|numbers| !self.given.contains(numbers)) {
                if may_search_locally {
                    self.given.insert(numbers.clone());
                }
                return Ok(Some(Square::from_cells(self.puzzle.order, numbers)));
            }
            self.attempts.rotate_left(1);
            if self.attempts.len()
                < MOST_SUMS_AT_ONCE.min(MOST_CELLS_AT_ONCE / self.puzzle.clues.len())
            {
                self.begin_another(budget)?;
            }
        }
    }

    /// The local search can't keep to a shard.
    fn may_search_locally(&self) -> bool {
        self.shard == Shard::WHOLE && self.given.len() * self.puzzle.clues.len() < MOST_REMEMBERED
    }

    /// Takes up the next sum, and returns whether there was one.
    fn begin_another(&mut self, budget: &mut Budget) -> Result<bool, Stopped> {
        let Some(sum) = self.puzzle.sums.get(self.sums_begun) else {
            return Ok(false);
        };
        budget.spend(SET_UP_STEPS * self.puzzle.clues.len() as u64)?;
        self.sums_begun += 1;
        let hand = Hand {
            shard: self.shard,
            within: Shard::WHOLE,
        };
        if let Some(case) = Case::new(self.puzzle, sum)
            && let Some(mut exact) = Exact::new(&case, hand)
        {
            exact.guide_if_sparse(&case, budget)?;
            self.attempts.push_back(Attempt {
                case,
                exact,
                hybrid: None,
            });
        }
        Ok(true)
    }
}

impl Attempt {
    fn search_locally(&mut self, budget: &mut Budget) -> Result<Option<Vec<i64>>, Stopped> {
        let start = || HybridSearch::new(&self.case, self.exact.clone(), seed::stream(0, 0));
        let is_sparse = self.case.blanks().nth(MANY_BLANKS).is_some();
        let rounds = if is_sparse { LOCAL_TURNS_IF_SPARSE } else { 1 };
        self.hybrid
            .get_or_insert_with(start)
            .search_locally(rounds, budget)
    }
}

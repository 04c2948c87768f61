//! Clues and rules, checked once, and the sums that they leave possible.

use std::collections::HashMap;

use kletka_core::Cell;
use num_integer::Integer;

use super::pool::{Pool, UnusedNumbers};
use super::sums::Sums;
use crate::{Line, Square};

/// The greatest order that can be completed.
pub const MAX_SOLVE_ORDER: usize = 200;

/// The bound on given numbers and sums, under which no total of a search can overflow.
pub const MAX_MAGNITUDE: i64 = 1_000_000_000_000;

/// Which numbers a square is made of: by default 1 to n².
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules<'a> {
    /// The numbers to choose from, each at most once.
    pub numbers: Option<&'a [i64]>,
    /// The magic sum. Without `numbers`, any distinct positive numbers will do.
    pub sum: Option<i64>,
}

/// Why a question can't be put.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Unfit {
    #[error("order {0} is too large to complete; the limit is order {MAX_SOLVE_ORDER}")]
    Order(usize),
    #[error("{0} is beyond the limit of ±{MAX_MAGNITUDE} for completing a square")]
    Magnitude(i128),
    #[error("{0} is among the numbers twice")]
    Repeated(i64),
    #[error("a square of order {0} needs {cells} numbers, but the set has {1}", cells = .0 * .0)]
    TooFew(usize, usize),
}

/// A reason for there being no solution that is plain to see.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Obstacle {
    #[error("{0} is at both {1} and {2}")]
    Twice(i64, Cell, Cell),
    #[error("{0} at {1} is not one of the numbers allowed")]
    Foreign(i64, Cell),
    #[error("the numbers add up to {0}, which {1} rows can't share equally")]
    Indivisible(i64, usize),
    #[error("the numbers allowed can't make every line sum to {0}")]
    Sum(i64),
    #[error("{0} can't sum to {1}")]
    Line(Line, i64),
}

impl Obstacle {
    /// The clues at fault, where it lies with one or two.
    pub fn cells(&self) -> Vec<Cell> {
        match *self {
            Self::Twice(_, one, other) => vec![one, other],
            Self::Foreign(_, cell) => vec![cell],
            _ => Vec::new(),
        }
    }
}

/// A partly filled square with its rules.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) order: usize,
    pub(super) clues: Vec<Option<i64>>,
    /// Without the clues.
    pub(super) unused: UnusedNumbers,
    pub(super) sums: Sums,
    obstacle: Option<Obstacle>,
}

impl Puzzle {
    /// Checks the limits, and looks for an [`Obstacle`].
    pub fn new(square: &Square, rules: Rules) -> Result<Self, Unfit> {
        let order = square.order();
        if order > MAX_SOLVE_ORDER {
            return Err(Unfit::Order(order));
        }
        let cells = (0..order * order).map(|index| square.get(Cell::at(index, order)));
        let mut puzzle = Self {
            order,
            clues: cells.collect(),
            unused: UnusedNumbers::new(rules.pool(order)?),
            sums: Sums::Listed(Vec::new()),
            obstacle: None,
        };
        match puzzle.take_clues().and_then(|()| puzzle.settle_sum(rules)) {
            Ok(Some(sum)) => puzzle.sums = Sums::Listed(vec![sum]),
            Ok(None) => puzzle.sums = puzzle.open_sums(),
            Err(obstacle) => puzzle.obstacle = Some(obstacle),
        }
        Ok(puzzle)
    }

    /// Why there is no solution, if that takes no search to see.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    fn take_clues(&mut self) -> Result<(), Obstacle> {
        let mut places = HashMap::new();
        for (index, &clue) in self.clues.iter().enumerate() {
            let Some(number) = clue else { continue };
            let cell = Cell::at(index, self.order);
            if let Some(first) = places.insert(number, cell) {
                return Err(Obstacle::Twice(number, first, cell));
            }
            let rank = self.unused.pool.rank(number);
            self.unused
                .toggle(rank.ok_or(Obstacle::Foreign(number, cell))?);
        }
        Ok(())
    }

    /// The sum of a line's clues, and the count of its blanks.
    fn tally(&self, line: Line) -> (i64, usize) {
        let cells = line.cells(self.order);
        let clues = cells.filter_map(|cell| self.clues[cell.row * self.order + cell.column]);
        clues.fold((0, self.order), |(sum, blanks), clue| {
            (sum + clue, blanks - 1)
        })
    }

    /// The sum, if the rules or a full line fix it.
    fn settle_sum(&self, rules: Rules) -> Result<Option<i64>, Obstacle> {
        let order = self.order as i64;
        let blanks = self.clues.iter().filter(|clue| clue.is_none()).count();
        let given: i64 = self.clues.iter().flatten().sum();
        if let (Some(sum), true) = (rules.sum, self.unused.pool.len() < order * order) {
            return Err(Obstacle::Sum(sum));
        }
        let (least, greatest) = self.unused.sums(blanks);
        let totals = given + least..=given + greatest;
        let mut tallies = Line::all(self.order).map(|line| self.tally(line));
        let sum = match (rules.sum, tallies.find(|&(_, blanks)| blanks == 0)) {
            (Some(sum), _) => sum,
            _ if self.unused.pool.len() == order * order => match totals.start().div_rem(&order) {
                (sum, 0) => sum,
                _ => return Err(Obstacle::Indivisible(*totals.start(), self.order)),
            },
            (_, Some((sum, _))) => sum,
            (None, None) => return Ok(None),
        };
        for line in Line::all(self.order) {
            let (given, blanks) = self.tally(line);
            let (least, greatest) = self.unused.sums(blanks);
            if !(least..=greatest).contains(&(sum - given)) {
                return Err(Obstacle::Line(line, sum));
            }
        }
        match totals.contains(&(sum * order)) {
            true => Ok(Some(sum)),
            false => Err(Obstacle::Sum(sum)),
        }
    }

    /// Every sum that the fullest line might have.
    fn open_sums(&self) -> Sums {
        let tallies = Line::all(self.order).map(|line| self.tally(line));
        let (given, blanks) = tallies.min_by_key(|tally| tally.1).unwrap_or_default();
        Sums::reachable(given, blanks, &self.unused)
    }
}

impl Rules<'_> {
    /// Whether they are the default.
    pub fn are_normal(self) -> bool {
        self.numbers.is_none() && self.sum.is_none()
    }

    fn pool(self, order: usize) -> Result<Pool, Unfit> {
        let mut given = self.numbers.into_iter().flatten().chain(&self.sum);
        if let Some(&large) = given.find(|number| number.unsigned_abs() > MAX_MAGNITUDE as u64) {
            return Err(Unfit::Magnitude(large.into()));
        }
        let Some(numbers) = self.numbers else {
            return Ok(Pool::range(1, self.sum.unwrap_or((order * order) as i64)));
        };
        let mut numbers = numbers.to_vec();
        numbers.sort_unstable();
        match numbers.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(Unfit::Repeated(pair[0])),
            None if numbers.len() < order * order => Err(Unfit::TooFew(order, numbers.len())),
            None => Ok(Pool::of(&numbers)),
        }
    }
}

//! The search that fills every blank and then mends the sums, by exchanging numbers.
//!
//! Each move takes a wrong line, and makes the exchange with one of its cells that most lowers the
//! weighted errors of all lines. A line that can't be mended gains weight, until mending it is worth
//! spoiling others. So there is no temperature to suit to the order or to the numbers.

use std::collections::HashMap;

use kletka_core::seed::Stream;
use kletka_core::{Budget, Stopped};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::case::Case;
use super::pool::Pool;

/// With a pool of up to this many numbers, a move weighs every exchange.
const SMALL_POOL: i64 = 160;
/// Ranks below this have their holders in a table.
const TABLED_RANKS: i64 = 1 << 18;
/// About how many exchanges can be weighed in the time of one step of a budget.
const EXCHANGES_PER_STEP: u64 = 4;

/// A line's weight starts at the first, and never passes the second, lest costs overflow.
const BASE_WEIGHT: i64 = 4;
const GREATEST_WEIGHT: i64 = 1 << 10;
/// Weights fall halfway back after so many moves for each line.
const MOVES_TO_FADE: u64 = 20;
/// A changed cell is left alone for so many moves, or the next would undo the change.
const REST: u64 = 3;
/// The first start has so many moves for each blank, and later ones have more.
const MOVES_TO_RESTART: u64 = 10;

/// The lines through a cell: its row, its column and the two diagonals. Where it has none there is
/// a last, weightless line.
type Lines = [u16; 4];

pub(super) struct Local {
    pool: Pool,
    /// The square, which is a solution when [`Self::advance`] says so.
    pub numbers: Vec<i64>,
    pub ranks: Vec<i64>,
    /// The cell that holds each rank; one past the last cell if none does.
    holders: Vec<u32>,
    holders_beyond: HashMap<i64, u32>,
    /// For each cell, and then for a number that is in no cell.
    lines_of: Vec<Lines>,
    /// Likewise, the move from which it may change; for a clue, never.
    rests_until: Vec<u64>,
    /// The blanks of each line.
    blanks: Vec<Vec<usize>>,
    errors: Vec<i64>,
    weights: Vec<i64>,
    wrong: Vec<usize>,
    moves: u64,
    next_restart: u64,
    random: Stream,
}

/// The best exchange so far: a cell is to have the number of this rank.
struct Exchange {
    change: i64,
    cell: usize,
    rank: i64,
    ties: u32,
}

impl Local {
    pub fn new(case: &Case, random: Stream) -> Self {
        let (order, cells, pool) = (case.order, case.known.len(), &case.unused.pool);
        let no_line = 2 * order + 2;
        let lines_of = |cell: usize| {
            let (row, column) = (cell / order, cell % order);
            let diagonal = if row == column { 2 * order } else { no_line };
            let antidiagonal = if row + column == order - 1 {
                2 * order + 1
            } else {
                no_line
            };
            [row, order + column, diagonal, antidiagonal].map(|line| line as u16)
        };
        let rests = case.known.iter().map(|known| known.map_or(0, |_| u64::MAX));
        let blanks = case
            .lines
            .iter()
            .map(|line| line.terms.iter().map(|term| term.0).collect());
        let mut local = Self {
            pool: pool.clone(),
            numbers: vec![0; cells],
            ranks: vec![0; cells],
            holders: vec![cells as u32; pool.len().min(TABLED_RANKS) as usize],
            holders_beyond: HashMap::new(),
            lines_of: (0..cells)
                .map(lines_of)
                .chain([[no_line as u16; 4]])
                .collect(),
            rests_until: rests.chain([0]).collect(),
            blanks: blanks.collect(),
            errors: vec![-case.sum; no_line + 1],
            weights: vec![0; no_line + 1],
            wrong: Vec::new(),
            moves: 0,
            next_restart: 0,
            random,
        };
        let mut start = starting_numbers(case).into_iter();
        for (cell, known) in case.known.iter().enumerate() {
            let number = known.or_else(|| start.next()).unwrap_or_default();
            local.put(cell, pool.below(number));
        }
        local.restart();
        local
    }

    /// Shuffles the numbers in the blanks.
    pub fn restart(&mut self) {
        let blanks = (0..self.ranks.len()).filter(|&cell| self.rests_until[cell] != u64::MAX);
        let cells: Vec<usize> = blanks.collect();
        let mut ranks: Vec<i64> = cells.iter().map(|&cell| self.ranks[cell]).collect();
        ranks.shuffle(&mut self.random);
        for (&cell, rank) in cells.iter().zip(ranks) {
            self.put(cell, rank);
        }
        self.weights[..self.blanks.len()].fill(BASE_WEIGHT);
        self.next_restart = self.moves + self.moves / 2 + MOVES_TO_RESTART * cells.len() as u64;
    }

    /// Works for about `turn` steps, and returns whether the square is now magic.
    pub fn advance(&mut self, turn: u64, budget: &mut Budget) -> Result<bool, Stopped> {
        let mut spent = 0;
        while spent < turn {
            if self.moves >= self.next_restart {
                self.restart();
            }
            self.wrong.clear();
            self.wrong
                .extend((0..self.blanks.len()).filter(|&line| self.errors[line] != 0));
            let Some(&line) = self.wrong.choose(&mut self.random) else {
                return Ok(true);
            };
            let steps = 1 + self.mend(line) / EXCHANGES_PER_STEP;
            budget.spend(steps)?;
            spent += steps;
        }
        Ok(false)
    }

    /// Makes one move, and returns about how many exchanges it weighed.
    fn mend(&mut self, line: usize) -> u64 {
        self.moves += 1;
        let mut best = Exchange {
            change: i64::MAX,
            cell: 0,
            rank: 0,
            ties: 0,
        };
        let partner = *self.wrong.choose(&mut self.random).unwrap_or(&line);
        let mut weighed = 0;
        for index in 0..self.blanks[line].len() {
            let cell = self.blanks[line][index];
            if self.rests_until[cell] > self.moves {
                continue;
            }
            if self.pool.len() <= SMALL_POOL {
                (0..self.pool.len()).for_each(|rank| self.weigh(cell, rank, &mut best));
                weighed += self.pool.len() as u64;
            } else {
                let ranks = self.promising(cell, line, partner, index);
                ranks
                    .iter()
                    .for_each(|&rank| self.weigh(cell, rank, &mut best));
                weighed += 2 * ranks.len() as u64;
            }
        }
        if best.change <= 0 {
            self.exchange(best.cell, best.rank);
        }
        if best.change >= 0 {
            self.weights[line] = (self.weights[line] + 1).min(GREATEST_WEIGHT);
        }
        if self
            .moves
            .is_multiple_of(MOVES_TO_FADE * self.blanks.len() as u64)
        {
            for weight in &mut self.weights[..self.blanks.len()] {
                *weight = (*weight + BASE_WEIGHT) / 2;
            }
        }
        weighed
    }

    /// Ranks worth trying in a cell: those that would right a line, and some for variety.
    fn promising(&mut self, cell: usize, line: usize, partner: usize, index: usize) -> [i64; 8] {
        let error = self.errors[line];
        let [row, column, ..] = self.lines_of[cell].map(usize::from);
        let crossing = self.errors[if line == row { column } else { row }];
        let dice: u64 = self.random.random();
        let less = |amount: i64| self.pool.below(self.numbers[cell] - amount);
        let in_line = |line: usize, index: usize| {
            let blanks = &self.blanks[line];
            blanks
                .get(index % blanks.len().max(1))
                .map_or(0, |&other| self.ranks[other])
        };
        let reach = 1 + (dice >> 16) as i64 % (self.pool.len() >> (dice & 15)).max(1);
        [
            less(error),
            less(crossing),
            less(self.errors[partner]),
            less(-self.errors[partner]),
            self.ranks[cell] - error.signum(),
            self.ranks[cell] - error.signum() * reach,
            in_line(partner, index),
            in_line(
                if line == row { column } else { row },
                usize::from((dice >> 4) as u16),
            ),
        ]
        .map(|rank| rank.clamp(0, self.pool.len() - 1))
    }

    #[inline]
    fn weigh(&mut self, cell: usize, rank: i64, best: &mut Exchange) {
        let other = self.holder(rank);
        if other == cell || self.rests_until[other] > self.moves {
            return;
        }
        let rise = self.pool.number(rank) - self.numbers[cell];
        let cost = |line: u16, rise: i64| {
            let error = self.errors[usize::from(line)];
            self.weights[usize::from(line)] * ((error + rise).abs() - error.abs())
        };
        let pairs = self.lines_of[cell].into_iter().zip(self.lines_of[other]);
        let change = pairs
            .filter(|(ours, theirs)| ours != theirs)
            .map(|(ours, theirs)| cost(ours, rise) + cost(theirs, -rise))
            .sum();
        if change < best.change {
            *best = Exchange {
                change,
                cell,
                rank,
                ties: 1,
            };
        } else if change == best.change {
            best.ties += 1;
            if self.random.random_ratio(1, best.ties) {
                (best.cell, best.rank) = (cell, rank);
            }
        }
    }

    fn exchange(&mut self, cell: usize, rank: i64) {
        let (other, given_up) = (self.holder(rank), self.ranks[cell]);
        self.put(cell, rank);
        self.rests_until[cell] = self.moves + REST;
        if other < self.ranks.len() {
            self.put(other, given_up);
        } else if given_up < TABLED_RANKS {
            self.holders[given_up as usize] = other as u32;
        } else {
            self.holders_beyond.remove(&given_up);
        }
    }

    #[inline]
    fn holder(&self, rank: i64) -> usize {
        let holder = match rank < TABLED_RANKS {
            true => Some(&self.holders[rank as usize]),
            false => self.holders_beyond.get(&rank),
        };
        holder.map_or(self.ranks.len(), |&cell| cell as usize)
    }

    fn put(&mut self, cell: usize, rank: i64) {
        let number = self.pool.number(rank);
        for line in self.lines_of[cell] {
            self.errors[usize::from(line)] += number - self.numbers[cell];
        }
        self.errors[self.blanks.len()] = 0;
        (self.numbers[cell], self.ranks[cell]) = (number, rank);
        if rank < TABLED_RANKS {
            self.holders[rank as usize] = cell as u32;
        } else {
            self.holders_beyond.insert(rank, cell as u32);
        }
    }
}

/// Free numbers for the blanks, from either side of the mean that they must have.
fn starting_numbers(case: &Case) -> Vec<i64> {
    let blanks = case.blanks().count();
    let total: i64 = case.lines[..case.order].iter().map(|row| row.total).sum();
    let mean = total / blanks.max(1) as i64;
    let (mut above, mut below) = (case.unused.rising(mean + 1), case.unused.falling(mean));
    let mut surplus = 0;
    let next = || {
        let number = match surplus > 0 {
            true => below.next().or_else(|| above.next())?,
            false => above.next().or_else(|| below.next())?,
        };
        surplus += number - mean;
        Some(number)
    };
    std::iter::from_fn(next).take(blanks).collect()
}

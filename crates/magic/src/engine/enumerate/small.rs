//! Every normal magic square of a small order, by search.
//!
//! The top rows are taken in lexicographic order. Below each, the search fills whichever line is
//! nearest to complete, because there the sum leaves the least choice:
//!
//! ```text
//!  .  .  .  .     The order in which the cells of order 4 are filled.
//!  1  6  4 10     The last cell of a line is forced, and the last but one
//!  2  5  8 12     must leave a free number for it.
//!  3  7  9 11
//! ```
//!
//! That is not reading order, so the few squares under each top row are sorted.

use kletka_core::Cell;

use super::is_standard;
use crate::rules::check::normal_sum;
use crate::{Class, Line, Magic};

const MAX_ORDER: usize = 4;
const MAX_CELLS: usize = MAX_ORDER * MAX_ORDER;
const MAX_LINES: usize = 2 * MAX_ORDER + 2;

/// The numbers of a square, row by row, and then zeros.
type Numbers = [u8; MAX_CELLS];

/// A set of numbers: bit v stands for v.
type Set = u64;

/// One cell to fill.
#[derive(Clone, Debug)]
struct Step {
    index: usize,
    /// Each line through the cell, and how many of its cells are filled later.
    lines: Vec<(usize, usize)>,
}

/// A square being filled.
#[derive(Clone, Copy, Debug)]
struct Filling {
    numbers: Numbers,
    free: Set,
    /// What each line still lacks of the magic sum.
    lacking: [i8; MAX_LINES],
}

/// The search for the squares of 1 to n² of one class. It falls into independent
/// branches, one for each top row.
#[derive(Clone, Debug)]
pub struct Search {
    order: usize,
    class: Class,
    unique: bool,
    /// The cells below the top row.
    steps: Vec<Step>,
    top_rows: Vec<Filling>,
}

impl Search {
    /// The greatest order that it can search.
    pub const MAX_ORDER: usize = MAX_ORDER;

    /// The squares of a class, of an order from 1 to [`Self::MAX_ORDER`]. With `unique`, only
    /// Frénicle's standard form of each is found.
    pub fn new(order: usize, class: Class, unique: bool) -> Self {
        assert!((1..=MAX_ORDER).contains(&order));
        let every_number: Set = (2 << (order * order)) - 2;
        let mut top = plan(order, class);
        let steps = top.split_off(order);
        let start = Filling {
            numbers: [0; MAX_CELLS],
            free: every_number,
            lacking: [normal_sum(order) as i8; MAX_LINES],
        };
        let mut top_rows = Vec::new();
        fill(&start, &top, &mut |row| top_rows.push(*row));
        Self {
            order,
            class,
            unique,
            steps,
            top_rows,
        }
    }

    /// How many branches there are.
    pub fn branches(&self) -> usize {
        self.top_rows.len()
    }

    /// The numbers of each square of one branch. Branch after branch, they come in lexicographic order.
    pub fn squares(&self, branch: usize) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        self.visit(branch, |numbers| found.push(*numbers));
        found.sort_unstable();
        let cells = self.order * self.order;
        found
            .iter()
            .map(|numbers| numbers[..cells].to_vec())
            .collect()
    }

    /// How many squares one branch has.
    pub fn count(&self, branch: usize) -> u64 {
        let mut count = 0;
        self.visit(branch, |_| count += 1);
        count
    }

    fn visit(&self, branch: usize, mut found: impl FnMut(&Numbers)) {
        fill(&self.top_rows[branch], &self.steps, &mut |full| {
            if (!self.unique || is_standard(&full.numbers, self.order))
                && self.admits(&full.numbers)
            {
                found(&full.numbers);
            }
        });
    }

    fn admits(&self, numbers: &Numbers) -> bool {
        let numbers = &numbers.map(i64::from)[..self.order * self.order];
        self.class == Class::SemiMagic || Magic::of_normal(self.order, numbers).is(self.class)
    }
}

/// The top row from left to right, and then always a cell of the line with the fewest left.
fn plan(order: usize, class: Class) -> Vec<Step> {
    let diagonals = if class == Class::SemiMagic { 0 } else { 2 };
    let mut open: Vec<Vec<Cell>> = Line::all(order)
        .take(2 * order + diagonals)
        .map(|line| line.cells(order).collect())
        .collect();
    let mut steps = Vec::new();
    loop {
        let unfinished = open.iter().filter(|line| !line.is_empty());
        let tightest = unfinished.min_by_key(|line| line.len());
        let Some(&cell) = open[0].first().or(tightest.map(|line| &line[0])) else {
            return steps;
        };
        let mut lines = Vec::new();
        for (index, line) in open.iter_mut().enumerate() {
            if line.contains(&cell) {
                line.retain(|&other| other != cell);
                lines.push((index, line.len()));
            }
        }
        steps.push(Step {
            index: cell.row * order + cell.column,
            lines,
        });
    }
}

/// Carries out the steps in every possible way, the least numbers first.
fn fill(filling: &Filling, steps: &[Step], done: &mut impl FnMut(&Filling)) {
    let Some((step, later)) = steps.split_first() else {
        return done(filling);
    };
    let mut choices = filling.free;
    for &(line, cells_after) in &step.lines {
        let lacking = i64::from(filling.lacking[line]);
        match cells_after {
            0 => choices &= only(lacking),
            1 => choices &= partners(filling.free, lacking),
            _ => {}
        }
    }
    while choices != 0 {
        let number = choices.trailing_zeros();
        choices &= choices - 1;
        let mut next = *filling;
        next.numbers[step.index] = number as u8;
        next.free ^= 1 << number;
        for &(line, _) in &step.lines {
            next.lacking[line] -= number as i8;
        }
        fill(&next, later, done);
    }
}

/// The set of this number, or the empty set if it is out of range.
fn only(number: i64) -> Set {
    if (0..64).contains(&number) {
        1 << number
    } else {
        0
    }
}

/// The numbers that make `sum` with a member of `set`.
fn partners(set: Set, sum: i64) -> Set {
    if sum < 0 {
        0
    } else {
        set.reverse_bits() >> (63 - sum)
    }
}

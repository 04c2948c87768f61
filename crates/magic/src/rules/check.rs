//! Is a square magic, and if not, why not?

use std::fmt;

use kletka_core::Cell;

use super::line::{self, Line};
use crate::Square;

/// A square that is known to be magic: distinct numbers, and one sum on every line.
#[derive(Clone, Copy, Debug)]
pub struct Magic<'a> {
    pub(crate) order: usize,
    pub(crate) numbers: &'a [i64],
    pub(crate) sum: i128,
    pub(crate) normal: bool,
}

impl<'a> Magic<'a> {
    /// Takes the caller's word that these are 1 to n² in a magic square.
    pub(crate) fn of_normal(order: usize, numbers: &'a [i64]) -> Self {
        Self {
            order,
            numbers,
            sum: normal_sum(order).into(),
            normal: true,
        }
    }

    /// The sum of each line. It can be far beyond the range of the numbers themselves.
    pub fn sum(&self) -> i128 {
        self.sum
    }
}

/// The first rule that a square breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The square is not full.
    Blank(Cell),
    /// A line has the wrong sum.
    Sum {
        /// The first such line.
        line: Line,
        /// Its sum.
        found: i128,
        /// The sum that the other lines call for.
        wanted: i128,
        /// Whether nothing but diagonals is wrong.
        semi_magic: bool,
    },
    /// A number stands in these two cells.
    Repeat(i64, Cell, Cell),
}

impl Flaw {
    /// The cells at fault, in a square of this order.
    pub fn cells(&self, order: usize) -> Vec<Cell> {
        match *self {
            Self::Blank(cell) => vec![cell],
            Self::Sum { line, .. } => line.cells(order).collect(),
            Self::Repeat(_, first, second) => vec![first, second],
        }
    }

    /// The sum of each row and column, if the square would be magic but for its diagonals.
    pub fn semi_magic_sum(&self) -> Option<i128> {
        match *self {
            Self::Sum {
                wanted, semi_magic, ..
            } => semi_magic.then_some(wanted),
            _ => None,
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank(cell) => say_to!(f, "{cell} is blank"),
            Self::Repeat(number, first, second) => {
                say_to!(f, "{number} is repeated ({first}, {second})")
            }
            Self::Sum {
                line,
                found,
                wanted,
                semi_magic,
            } => match semi_magic {
                true => say_to!(f, "{line} sums to {found}, not {wanted} (semi-magic)"),
                false => say_to!(f, "{line} sums to {found}, not {wanted}"),
            },
        }
    }
}

/// Checks the rows, the columns, both diagonals, and then that no number is repeated.
pub fn check(square: &Square) -> Result<Magic<'_>, Flaw> {
    let order = square.order();
    let numbers = square.numbers().map_err(Flaw::Blank)?;
    let normal = is_normal(numbers);
    let repeat = || (!normal).then(|| repeat(numbers, order)).flatten();
    let sums = line::totals(numbers, order, |sum: &mut i128, number| {
        *sum += i128::from(number);
    });
    let sum = if normal {
        normal_sum(order).into()
    } else {
        commonest(&sums[..2 * order])
    };
    if let Some((line, found)) = Line::all(order).zip(sums).find(|&(_, found)| found != sum) {
        return Err(Flaw::Sum {
            line,
            found,
            wanted: sum,
            semi_magic: line.is_diagonal() && repeat().is_none(),
        });
    }
    let magic = Magic {
        order,
        numbers,
        sum,
        normal,
    };
    repeat().map_or(Ok(magic), Err)
}

/// The magic sum of the numbers 1 to n².
pub(crate) fn normal_sum(order: usize) -> i64 {
    let order = order as i64;
    order * (order * order + 1) / 2
}

/// Whether the numbers are 1 to n², each once.
fn is_normal(numbers: &[i64]) -> bool {
    let mut seen = vec![false; numbers.len()];
    numbers.iter().all(|&number| {
        let slot = usize::try_from(number - 1).ok();
        slot.and_then(|slot| seen.get_mut(slot))
            .is_some_and(|seen| !std::mem::replace(seen, true))
    })
}

/// The sum that most lines have, so that a typo is blamed on its own line. Ties go to the earliest.
fn commonest(sums: &[i128]) -> i128 {
    let mut sorted: Vec<_> = sums.iter().zip(0..).collect();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a.0 == b.0);
    runs.min_by_key(|run| (std::cmp::Reverse(run.len()), run[0].1))
        .map_or(0, |run| *run[0].0)
}

/// The first two places of the least number that is repeated.
fn repeat(numbers: &[i64], order: usize) -> Option<Flaw> {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    let number = sorted.windows(2).find(|pair| pair[0] == pair[1])?[0];
    let mut places = (0..numbers.len())
        .filter(|&index| numbers[index] == number)
        .map(|index| Cell::at(index, order));
    Some(Flaw::Repeat(number, places.next()?, places.next()?))
}

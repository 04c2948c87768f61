//! Turns the ranks 0 to n² − 1 into the numbers that were asked for.
//!
//! An arithmetic progression moves the sum only by multiples of n. For the sums between, one cell
//! on each line is raised by the remainder.

use super::{Method, Unbuildable};

/// What is asked of the numbers. Whatever is left out is chosen to fit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbers {
    /// What stands in place of 1.
    pub start: Option<i64>,
    /// The difference from each number to the next.
    pub step: Option<i64>,
    /// The sum of each line.
    pub sum: Option<i128>,
}

#[derive(Debug)]
pub struct Numbering {
    order: usize,
    start: i64,
    step: i64,
    raise: Raise,
    pub sum: i128,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Raise {
    Nothing,
    /// The n greatest numbers, which the pattern must put one on each line.
    Greatest(i64),
    /// The cells of [`transversal`], by an amount that is no multiple of the step.
    Transversal(i64),
}

impl Numbering {
    pub fn new(order: usize, asked: Numbers, method: Option<Method>) -> Result<Self, Unbuildable> {
        let n = order as i128;
        if (asked.sum).is_some_and(|sum| sum.unsigned_abs() > n as u128 * i64::MAX as u128) {
            return Err(Unbuildable::Overflow);
        }
        // The sum of the ranks on a line.
        let ranks = n * (n * n - 1) / 2;
        let (start, step) = (asked.start.map(i128::from), asked.step.map(i128::from));
        let (start, step, raise) = match (asked.sum, start, step) {
            (None, ..) | (_, Some(_), Some(_)) => {
                (start.unwrap_or(1), step.unwrap_or(1), Raise::Nothing)
            }
            (Some(sum), Some(start), None) => {
                let step = (sum - n * start).checked_div(ranks);
                (
                    start,
                    step.filter(|&step| step != 0).unwrap_or(1),
                    Raise::Nothing,
                )
            }
            (Some(sum), None, Some(step)) => ((sum - step * ranks) / n, step, Raise::Nothing),
            (Some(sum), None, None) => {
                let (step, raise) = reach(n, sum, method)?;
                ((sum - step * ranks).div_euclid(n), step, raise)
            }
        };
        let raised = match raise {
            Raise::Nothing => 0,
            Raise::Greatest(amount) | Raise::Transversal(amount) => amount.into(),
        };
        let sum = n * start + step * ranks + raised;
        if let Some(wanted) = asked.sum.filter(|&wanted| wanted != sum) {
            return Err(Unbuildable::Disagreement(wanted));
        }
        if step == 0 {
            return Err(Unbuildable::ZeroStep);
        }
        let last = start + step * (n * n - 1) + raised;
        if start.abs().max(last.abs()) > i64::MAX.into() {
            return Err(Unbuildable::Overflow);
        }
        Ok(Self {
            order,
            start: start as i64,
            step: step as i64,
            raise,
            sum,
        })
    }

    pub fn raises_the_greatest(&self) -> bool {
        matches!(self.raise, Raise::Greatest(_))
    }

    /// Replaces the ranks of a row by its numbers.
    pub fn apply(&self, row: usize, cells: &mut [i64]) {
        let n = self.order;
        if let Raise::Greatest(amount) = self.raise {
            let greatest = cells.iter_mut().filter(|rank| **rank >= (n * n - n) as i64);
            greatest.for_each(|rank| *rank += amount);
        }
        // Each number is in range, though the product on the way to it may not be.
        if self.step != 1 {
            (cells.iter_mut()).for_each(|cell| *cell = cell.wrapping_mul(self.step));
        }
        (cells.iter_mut()).for_each(|cell| *cell = cell.wrapping_add(self.start));
        if let Raise::Transversal(amount) = self.raise {
            cells[transversal(n, row)] += amount;
        }
    }
}

/// The least step, and the raise, that give this sum.
fn reach(n: i128, sum: i128, method: Option<Method>) -> Result<(i128, Raise), Unbuildable> {
    let remainder = |step: i128| (sum - step * (n * (n * n - 1) / 2)).rem_euclid(n);
    let is_prime_to_6 = n % 2 != 0 && n % 3 != 0;
    match (remainder(1), method) {
        (0, _) => Ok((1, Raise::Nothing)),
        _ if n == 3 => Err(Unbuildable::SumAtOrderThree(sum)),
        (left, None) if n == 4 => Ok((1, Raise::Greatest(left as i64))),
        (left, None | Some(Method::Pandiagonal)) if is_prime_to_6 => {
            Ok((1, Raise::Greatest(left as i64)))
        }
        _ if remainder(2) == 0 => Ok((2, Raise::Nothing)),
        (left, Some(method @ (Method::Bordered | Method::Pandiagonal))) => {
            Err(Unbuildable::SumOfMethod(method, sum - left, sum - left + n))
        }
        _ => {
            // A raised number must fall between two others. Any odd step above n would do.
            let mut step = 2;
            while remainder(step) % step == 0 {
                step += 1;
            }
            Ok((step, Raise::Transversal(remainder(step) as i64)))
        }
    }
}

/// The column of one cell in each row, such that each column and each diagonal has one too.
/// From order 4.
fn transversal(n: usize, row: usize) -> usize {
    let (half, last) = (n / 2, n - 1);
    match n % 2 {
        0 if row == 0 => 0,
        0 => row % last + 1,
        _ if row < half => (row + 1) % half,
        _ if row > half => last - (last - row + 1) % half,
        _ => half,
    }
}

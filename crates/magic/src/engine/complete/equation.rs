//! The lines as linear equations, and what follows from them.
//!
//! The lines imply more than any one of them says. At order 3 the centre is a third of the sum, and
//! at order 4 the middle of the top row adds up to the bottom corners. Elimination finds such laws.

use num_integer::Integer;

/// Multiples of cells, and what they add up to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    /// Each a cell and its factor.
    pub terms: Vec<(usize, i64)>,
    pub total: i64,
}

/// An implied equation is dropped if its factors add up to more, lest its sums overflow.
const MOST_WEIGHT: i128 = 1 << 16;

impl Equation {
    /// Whether it is a plain sum of cells.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, factor)| factor == 1)
    }
}

/// The least and the greatest multiple of a number within `bounds`.
pub(super) fn scaled((low, high): (i64, i64), factor: i64) -> (i64, i64) {
    let ends = (low * factor, high * factor);
    if factor > 0 { ends } else { (ends.1, ends.0) }
}

/// The bounds of a number whose multiple lies within `bounds`.
#[inline]
pub(super) fn unscaled((low, high): (i64, i64), factor: i64) -> (i64, i64) {
    let (low, high) = if factor > 0 {
        (low, high)
    } else {
        (-high, -low)
    };
    match factor.abs() {
        1 => (low, high),
        size => (-(-low).div_euclid(size), high.div_euclid(size)),
    }
}

/// Gauss-Jordan elimination over `cells`, which must include those of `equations`. In each result
/// the terms are in the order of `cells`, and the last of them is in no other result. Returns
/// nothing if the equations have no solution in integers for a reason that this shows.
pub(super) fn eliminate(equations: &[Equation], cells: &[usize]) -> Option<Vec<Equation>> {
    let width = cells.len();
    let mut column_of = vec![0; cells.iter().max().map_or(0, |last| last + 1)];
    for (column, &cell) in cells.iter().enumerate() {
        column_of[cell] = column;
    }
    let to_row = |equation: &Equation| {
        let mut row = vec![0; width + 1];
        for &(cell, factor) in &equation.terms {
            row[column_of[cell]] = factor.into();
        }
        row[width] = equation.total.into();
        row
    };
    let mut rows: Vec<Vec<i128>> = equations.iter().map(to_row).collect();
    let mut rank = 0;
    for column in (0..width).rev() {
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][column] != 0) else {
            continue;
        };
        rows.swap(rank, found);
        let pivot = std::mem::take(&mut rows[rank]);
        for row in rows.iter_mut().filter(|row| !row.is_empty()) {
            if row[column] != 0 {
                cancel(row, &pivot, column)?;
            }
        }
        rows[rank] = pivot;
        rank += 1;
    }
    let to_equation = |row: &Vec<i128>| {
        let weight: i128 = row[..width].iter().map(|factor| factor.abs()).sum();
        let sign = row[..width].iter().find(|&&factor| factor != 0)?.signum();
        let terms = cells.iter().zip(row).filter(|term| *term.1 != 0);
        let terms = terms.map(|(&cell, factor)| (cell, (factor * sign) as i64));
        let total = i64::try_from(row[width] * sign).ok()?;
        (weight <= MOST_WEIGHT).then(|| Equation {
            terms: terms.collect(),
            total,
        })
    };
    Some(rows[..rank].iter().filter_map(to_equation).collect())
}

/// Clears `column` of `row`, and leaves the row in lowest terms, if it has any.
fn cancel(row: &mut [i128], pivot: &[i128], column: usize) -> Option<()> {
    let (keep, take) = (pivot[column], row[column]);
    for (entry, other) in row.iter_mut().zip(pivot) {
        *entry = *entry * keep - other * take;
    }
    let (&total, factors) = row.split_last()?;
    if factors.iter().any(|factor| factor.abs() == 1) {
        return Some(());
    }
    match factors.iter().fold(0, |gcd, factor| gcd.gcd(factor)) {
        0 => (total == 0).then_some(()),
        gcd if total % gcd != 0 => None,
        gcd => {
            row.iter_mut().for_each(|entry| *entry /= gcd);
            Some(())
        }
    }
}

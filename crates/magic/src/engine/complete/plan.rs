//! The order in which the exact search fills the blanks, and what bounds each one.

use super::case::Case;
use super::equation::{Equation, eliminate, scaled};

/// With more blanks, elimination would cost more than it could save.
const MOST_BLANKS_TO_ELIMINATE: usize = 1024;

/// The part that a cell has in one equation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub equation: usize,
    pub factor: i64,
    /// How many of the equation's cells are filled later.
    pub later: usize,
    /// The least and the greatest sum of their terms.
    pub rest: (i64, i64),
}

/// One blank to fill.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub cell: usize,
    pub bounds: (i64, i64),
    pub terms: Vec<Term>,
    /// The plain sums through the cell, each with how many of its cells are filled later.
    pub sums: Vec<(usize, usize)>,
    /// Whether it is the last cell of some equation, and so has no choice.
    pub forced: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub steps: Vec<Step>,
    /// Of each equation.
    pub totals: Vec<i64>,
}

impl Plan {
    /// Returns nothing if the lines contradict each other.
    pub fn new(case: &Case) -> Option<Self> {
        let mut equations = [&case.lines[..], &case.implied].concat();
        let mut cells = tightest_first(case, &equations);
        let mut place = vec![0; case.known.len()];
        for (index, &cell) in cells.iter().enumerate() {
            place[cell] = index + 1;
        }
        if cells.len() <= MOST_BLANKS_TO_ELIMINATE {
            let solved = eliminate(&case.lines, &cells)?;
            // A cell that earlier ones determine comes straight after the last of them.
            let mut due = place.clone();
            for equation in &solved {
                let mut backwards = equation.terms.iter().rev().map(|term| term.0);
                let last = backwards.next()?;
                due[last] = backwards.next().map_or(0, |cell| place[cell]);
            }
            cells.sort_by_key(|&cell| due[cell]);
            for (index, &cell) in cells.iter().enumerate() {
                place[cell] = index + 1;
            }
            // Only where the lines would not show that the cell is forced.
            let last = |equation: &Equation| equation.terms.iter().map(|term| place[term.0]).max();
            let closed: Vec<_> = equations.iter().map(last).collect();
            equations.extend(
                solved
                    .into_iter()
                    .filter(|new| !closed.contains(&last(new))),
            );
        }
        let step = |&cell: &usize| Step {
            cell,
            bounds: case.bounds[cell],
            terms: Vec::new(),
            sums: Vec::new(),
            forced: false,
        };
        let mut steps: Vec<Step> = cells.iter().map(step).collect();
        for (index, equation) in equations.iter_mut().enumerate() {
            equation.terms.sort_by_key(|term| place[term.0]);
            let (mut rest, is_plain) = ((0, 0), equation.is_plain());
            for (later, &(cell, factor)) in equation.terms.iter().rev().enumerate() {
                let step = &mut steps[place[cell] - 1];
                step.terms.push(Term {
                    equation: index,
                    factor,
                    later,
                    rest,
                });
                step.forced |= later == 0;
                if is_plain {
                    step.sums.push((index, later));
                }
                let span = scaled(step.bounds, factor);
                rest = (rest.0 + span.0, rest.1 + span.1);
            }
        }
        let totals = equations.iter().map(|equation| equation.total).collect();
        Some(Self { steps, totals })
    }
}

/// Always a cell of the equation that has the fewest ways left to be completed. A tie goes to the
/// later equation, so that the diagonals, which cross every line, come before rows and columns.
fn tightest_first(case: &Case, equations: &[Equation]) -> Vec<usize> {
    // Four times the logarithm of the choices for a cell.
    let freedom = |cell: usize| {
        let ((low, high), pool) = (case.bounds[cell], &case.unused.pool);
        let choices = (pool.below(high) - pool.below(low) + 1) as u128;
        choices.saturating_pow(4).ilog2() as usize + 1
    };
    let mut through = vec![Vec::new(); case.known.len()];
    let mut open = vec![Vec::new(); equations.len()];
    let mut freedoms = vec![0; equations.len()];
    for (index, equation) in equations.iter().enumerate() {
        for &(cell, _) in &equation.terms {
            through[cell].push(index);
            open[index].push(cell);
            freedoms[index] += freedom(cell);
        }
    }
    // The last cell is forced, so its freedom does not count.
    let cost = |freedom: usize, cells: usize| {
        freedom
            .checked_div(cells)
            .map_or(usize::MAX, |mean| freedom - mean)
    };
    let mut costs: Vec<_> = (0..open.len())
        .map(|i| cost(freedoms[i], open[i].len()))
        .collect();
    let mut cells = Vec::new();
    loop {
        let tightest = (0..open.len())
            .rev()
            .min_by_key(|&index| costs[index])
            .unwrap_or(0);
        let help = |&&cell: &&usize| -> usize {
            through[cell]
                .iter()
                .map(|&index| 64 + 256 / open[index].len())
                .sum()
        };
        let Some(&cell) = open[tightest].iter().rev().max_by_key(help) else {
            return cells;
        };
        for &index in &through[cell] {
            open[index].retain(|&other| other != cell);
            freedoms[index] -= freedom(cell);
            costs[index] = cost(freedoms[index], open[index].len());
        }
        cells.push(cell);
    }
}

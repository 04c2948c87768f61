//! What follows from the clues and one sum without any guess. Throughout, `None` is a contradiction.

use kletka_core::seed;
use num_integer::Integer;
use rand::seq::SliceRandom;

use super::equation::{Equation, eliminate, scaled, unscaled};
use super::pool::{UnusedNumbers, stride};
use super::puzzle::Puzzle;
use crate::Line;

/// Bounds on a wide range can creep inwards for ever; the search takes over after this many rounds.
const MOST_ROUNDS: usize = 64;

/// With up to this many blanks, short implied equations are sought, in so many eliminations.
const FEW_BLANKS: usize = 25;
const ELIMINATIONS: usize = 24;

/// How many numbers to try at each end of a cell's range, in search of one with a partner.
const PARTNERS_TRIED: usize = 1024;

/// A puzzle with its sum known.
#[derive(Clone, Debug)]
pub(super) struct Case {
    pub order: usize,
    pub sum: i64,
    /// The clues, and the numbers that they force.
    pub known: Vec<Option<i64>>,
    /// The least and the greatest number for each cell.
    pub bounds: Vec<(i64, i64)>,
    pub unused: UnusedNumbers,
    /// Over the blanks only, in the order of [`Line::all`].
    pub lines: Vec<Equation>,
    /// Short equations that follow from the lines.
    pub implied: Vec<Equation>,
}

impl Puzzle {
    /// For each sum, what deduction makes of it; nothing where that is a contradiction.
    pub(super) fn cases(&self) -> impl Iterator<Item = Option<Case>> {
        (0..)
            .map_while(|nth| self.sums.get(nth))
            .map(|sum| Case::new(self, sum))
    }
}

impl Case {
    pub fn new(puzzle: &Puzzle, sum: i64) -> Option<Self> {
        let (order, pool) = (puzzle.order, &puzzle.unused.pool);
        let equation = |line: Line| Equation {
            terms: Vec::from_iter(line.cells(order).map(|at| (at.row * order + at.column, 1))),
            total: sum,
        };
        let mut case = Self {
            order,
            sum,
            known: puzzle.clues.clone(),
            bounds: vec![(pool.number(0), pool.number(pool.len() - 1)); order * order],
            unused: puzzle.unused.clone(),
            lines: Line::all(order).map(equation).collect(),
            implied: Vec::new(),
        };
        case.propagate()?;
        case.check_residues()?;
        if case.blanks().count() <= FEW_BLANKS {
            case.imply()?;
            case.propagate()?;
        }
        case.check_groups()?;
        case.check_matching()?;
        Some(case)
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.known.len()).filter(|&cell| self.known[cell].is_none())
    }

    fn imply(&mut self) -> Option<()> {
        let mut cells: Vec<usize> = self.blanks().collect();
        let mut random = seed::stream(0, 0);
        for _ in 0..ELIMINATIONS.min(cells.len()) {
            cells.shuffle(&mut random);
            for mut equation in eliminate(&self.lines, &cells)? {
                equation.terms.sort_unstable();
                let same_cells = |other: &Equation| {
                    let cells = other.terms.iter().map(|term| term.0);
                    cells.eq(equation.terms.iter().map(|term| term.0))
                };
                if equation.terms.len() < self.order.max(4)
                    && !self.lines.iter().chain(&self.implied).any(same_cells)
                {
                    self.implied.push(equation);
                }
            }
        }
        Some(())
    }

    fn propagate(&mut self) -> Option<()> {
        let mut equations = std::mem::take(&mut self.lines);
        equations.append(&mut self.implied);
        for _ in 0..MOST_ROUNDS {
            let before = self.bounds.clone();
            for equation in &mut equations {
                self.substitute(equation)?;
                self.tighten(equation)?;
            }
            if self.bounds == before {
                break;
            }
        }
        for equation in &mut equations {
            self.substitute(equation)?;
        }
        self.implied = equations.split_off(2 * self.order + 2);
        self.lines = equations;
        Some(())
    }

    /// Moves the known cells into the total.
    fn substitute(&self, Equation { terms, total }: &mut Equation) -> Option<()> {
        terms.retain(|&(cell, factor)| {
            *total -= self.known[cell].unwrap_or(0) * factor;
            self.known[cell].is_none()
        });
        (!terms.is_empty() || *total == 0).then_some(())
    }

    /// Narrows each cell to what the others leave for it.
    fn tighten(&mut self, equation: &Equation) -> Option<()> {
        let Equation { terms, total } = equation;
        let span = |&(cell, factor): &(usize, i64)| scaled(self.bounds[cell], factor);
        let spans: Vec<_> = terms.iter().map(span).collect();
        let least: i64 = spans.iter().map(|span| span.0).sum();
        let greatest: i64 = spans.iter().map(|span| span.1).sum();
        let distinct =
            (equation.is_plain() && !terms.is_empty()).then(|| self.unused.sums(terms.len() - 1));
        for (&(cell, factor), span) in terms.iter().zip(spans) {
            let mut others = (least - span.0, greatest - span.1);
            if let Some(distinct) = distinct {
                others = (others.0.max(distinct.0), others.1.min(distinct.1));
            }
            self.narrow(cell, unscaled((total - others.1, total - others.0), factor))?;
        }
        match terms[..] {
            [one, other] if self.known[one.0].or(self.known[other.0]).is_none() => {
                self.require_partner(one, other, *total)
            }
            _ => Some(()),
        }
    }

    /// In an equation of two cells, a number needs a different free one to make up the total.
    fn require_partner(
        &mut self,
        one: (usize, i64),
        other: (usize, i64),
        total: i64,
    ) -> Option<()> {
        if one.1 == -other.1 && total == 0 {
            return None;
        }
        let may_do = |&(tried, number): &(usize, i64)| {
            let (partner, left_over) = (total - number * one.1).div_rem(&other.1);
            tried == PARTNERS_TRIED
                || left_over == 0 && partner != number && self.unused.offers(partner)
        };
        let (low, high) = self.bounds[one.0];
        let (_, low) = self.unused.rising(low).enumerate().find(may_do)?;
        let (_, high) = self.unused.falling(high).enumerate().find(may_do)?;
        self.narrow(one.0, (low, high))
    }

    fn narrow(&mut self, cell: usize, (low, high): (i64, i64)) -> Option<()> {
        let low = self.unused.rising(low.max(self.bounds[cell].0)).next()?;
        let high = self.unused.falling(high.min(self.bounds[cell].1)).next()?;
        self.bounds[cell] = (low, high);
        if low == high {
            self.known[cell] = Some(low);
            self.unused.toggle(self.unused.pool.below(low));
        }
        (low <= high).then_some(())
    }

    /// The rows, and the columns: within each, no two lines share a cell.
    fn families(&self) -> impl Iterator<Item = &[Equation]> {
        self.lines.chunks_exact(self.order).take(2)
    }

    /// The lines that need the least numbers can't all have them, nor those that need the greatest.
    fn check_groups(&self) -> Option<()> {
        for family in self.families() {
            let mut lines: Vec<_> = family
                .iter()
                .filter(|line| !line.terms.is_empty())
                .collect();
            lines.sort_by_key(|line| line.total * 256 / line.terms.len() as i64);
            let (mut small, mut large) =
                (self.unused.rising(i64::MIN), self.unused.falling(i64::MAX));
            let (mut excess, mut room) = (0, 0);
            for (poor, rich) in lines.iter().zip(lines.iter().rev()) {
                excess += poor.total - small.by_ref().take(poor.terms.len()).sum::<i64>();
                room += large.by_ref().take(rich.terms.len()).sum::<i64>() - rich.total;
                (excess >= 0 && room >= 0).then_some(())?;
            }
        }
        Some(())
    }

    /// A line that can't be made from the commonest residue needs a number with another. This is
    /// why no magic square of primes holds 2.
    fn check_residues(&self) -> Option<()> {
        if self.unused.pool.is_range() {
            return Some(());
        }
        let free: Vec<i64> = self.unused.rising(i64::MIN).collect();
        // If only a few numbers are out of step, one end of the list is likely to show the stride.
        let (lower, upper) = free.split_at(free.len() / 2);
        for modulus in [2, 3, stride(&free), stride(lower), stride(upper)] {
            for usual in [lower.first(), upper.last()]
                .into_iter()
                .flatten()
                .filter(|_| modulus > 1)
            {
                let unusual = free
                    .iter()
                    .filter(|&number| (number - usual) % modulus != 0)
                    .count();
                let needs_one = |line: &&Equation| {
                    (line.total - usual * line.terms.len() as i64) % modulus != 0
                };
                for family in self
                    .families()
                    .chain(self.lines[2 * self.order..].chunks(1))
                {
                    (family.iter().filter(needs_one).count() <= unusual).then_some(())?;
                }
            }
        }
        Some(())
    }

    /// Every blank needs a number of its own within its bounds. For intervals, it is enough to serve
    /// them in the order of their upper ends, each with the least number left.
    fn check_matching(&self) -> Option<()> {
        let mut unused = self.unused.clone();
        let ranks = |(low, high)| (self.unused.pool.below(high), self.unused.pool.below(low));
        let mut ranges: Vec<_> = self.blanks().map(|cell| ranks(self.bounds[cell])).collect();
        ranges.retain(|(high, low)| high - low < self.known.len() as i64);
        ranges.sort_unstable();
        for (high, low) in ranges {
            let rank = unused.free_from(low);
            (rank <= high).then(|| unused.toggle(rank))?;
        }
        Some(())
    }
}

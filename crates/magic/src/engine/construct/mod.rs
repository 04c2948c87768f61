//! Builds magic squares of any order, a row at a time, in memory proportional to the order.
//!
//! A [`Pattern`] places the ranks 0 to n² − 1, a [`Shuffle`] may move its lines, and a
//! [`Numbering`] turns ranks into numbers.

mod bordered;
mod marks;
mod method;
mod numbering;
mod pattern;

use kletka_core::seed::{self, Stream};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::{MAX_ORDER, Square};
pub use marks::dems_rank;
pub use method::{Method, Unbuildable};
use numbering::Numbering;
pub use numbering::Numbers;
use pattern::{Pattern, opposed_pairs};

/// A magic square whose rows are worked out when asked for.
#[derive(Debug)]
pub struct Plan {
    order: usize,
    pattern: Pattern,
    shuffle: Option<Shuffle>,
    numbering: Numbering,
}

impl Plan {
    /// With no method, seed or numbers, it is MATLAB's `magic(order)`.
    pub fn new(
        order: usize,
        method: Option<Method>,
        seed: Option<u64>,
        numbers: Numbers,
    ) -> Result<Self, Unbuildable> {
        match (order, method) {
            (2, _) => return Err(Unbuildable::OrderTwo),
            (0, _) => return Err(Unbuildable::Order),
            _ if order > MAX_ORDER => return Err(Unbuildable::Order),
            (_, Some(method)) if !method.takes(order) => {
                return Err(Unbuildable::Method(method, order));
            }
            _ => {}
        }
        let numbering = Numbering::new(order, numbers, method)?;
        let mut random = seed.map(|seed| seed::stream(seed, 0));
        let pattern = match (numbering.raises_the_greatest(), order) {
            (true, 4) => Pattern::Performer,
            (true, _) => Pattern::new(Method::Pandiagonal, order, random.as_mut()),
            _ => {
                let method = method.unwrap_or_else(|| pick(order, random.as_mut()));
                Pattern::new(method, order, random.as_mut())
            }
        };
        let shuffle = random.as_mut().and_then(|random| match method {
            Some(Method::Dems) => None,
            // Moving lines would lose what these methods promise.
            Some(Method::Bordered | Method::Pandiagonal) => Some(Shuffle::turn(order, random)),
            _ => Some(Shuffle::lines(order, random)),
        });
        Ok(Self {
            order,
            pattern,
            shuffle,
            numbering,
        })
    }

    /// How many rows the square has.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The sum of each line.
    pub fn sum(&self) -> i128 {
        self.numbering.sum
    }

    /// Appends the numbers of a row, counted from 0.
    pub fn push_row(&self, row: usize, numbers: &mut Vec<i64>) {
        let start = numbers.len();
        match &self.shuffle {
            None => self.pattern.push_row(self.order, row, numbers),
            Some(shuffle) => numbers.extend((0..self.order).map(|column| {
                let (row, column) = shuffle.source(row, column);
                self.pattern.rank(self.order, row, column) as i64
            })),
        }
        self.numbering.apply(row, &mut numbers[start..]);
    }

    /// The whole square.
    pub fn square(&self) -> Square {
        let mut numbers = Vec::with_capacity(self.order * self.order);
        (0..self.order).for_each(|row| self.push_row(row, &mut numbers));
        Square::from_cells(self.order, numbers)
    }
}

fn pick(order: usize, random: Option<&mut Stream>) -> Method {
    let methods = Method::ALL.iter().filter(|method| method.takes(order));
    let methods: Vec<_> = methods.copied().collect();
    let picked = random.and_then(|random| methods.choose(random).copied());
    picked.unwrap_or(Method::usual(order))
}

/// A rearrangement that takes lines to lines, the diagonals included.
#[derive(Debug)]
struct Shuffle {
    /// Where each row, and each column, comes from. Opposite lines stay opposite.
    lines: Vec<usize>,
    mirror: bool,
    transpose: bool,
}

impl Shuffle {
    /// One of the eight rotations and reflections.
    fn turn(order: usize, random: &mut Stream) -> Self {
        let mut lines: Vec<_> = (0..order).collect();
        if random.random() {
            lines.reverse();
        }
        Self {
            lines,
            mirror: random.random(),
            transpose: random.random(),
        }
    }

    fn lines(order: usize, random: &mut Stream) -> Self {
        let (mut lines, far): (Vec<_>, Vec<_>) = opposed_pairs(order, random).into_iter().unzip();
        lines.extend((order % 2 == 1).then_some(order / 2));
        lines.extend(far.into_iter().rev());
        Self {
            lines,
            ..Self::turn(order, random)
        }
    }

    fn source(&self, row: usize, column: usize) -> (usize, usize) {
        let last = self.lines.len() - 1;
        let column = if self.mirror { last - column } else { column };
        let (row, column) = (self.lines[row], self.lines[column]);
        if self.transpose {
            (column, row)
        } else {
            (row, column)
        }
    }
}

//! Builds magic squares of any order, a row at a time, in memory proportional to the order.
//!
//! A [`Pattern`] places the ranks 0 to n² − 1, a [`Shuffle`] may move its lines, and a
//! [`Numbering`] turns ranks into numbers.

mod bordered;
mod marks;
mod numbering;
mod pattern;

use kletka_core::seed::{self, Stream};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::{MAX_ORDER, Square};
pub use marks::dems_rank;
use numbering::Numbering;
pub use numbering::Numbers;
use pattern::Pattern;

kletka_core::named! {
    /// A way to build a magic square.
    pub enum Method {
        /// De la Loubère's staircase, for odd orders.
        Siamese = "siamese",
        /// Strachey's four quarters, for orders 6, 10, 14 and so on.
        Strachey = "strachey",
        /// Conway's blocks of four, for orders 6, 10, 14 and so on.
        Lux = "lux",
        /// Borders around a core of order 3 or 4, for every order but 2.
        Bordered = "bordered",
        /// Magic on the broken diagonals too, for odd orders from 5 and multiples of 4.
        Pandiagonal = "pandiagonal",
        /// Marked cells are complemented, for multiples of 4.
        Dems = "dems",
    }
}

impl Method {
    /// Whether it builds squares of this order.
    #[doc(hidden)]
    pub fn takes(self, order: usize) -> bool {
        (1..=MAX_ORDER).contains(&order)
            && order != 2
            && match self {
                Self::Siamese => order % 2 == 1,
                Self::Strachey | Self::Lux => order % 4 == 2,
                Self::Bordered => true,
                Self::Pandiagonal => order > 3 && order % 4 != 2,
                Self::Dems => order.is_multiple_of(4),
            }
    }

    fn orders(self) -> &'static str {
        match self {
            Self::Siamese => phrase!("odd orders"),
            Self::Strachey | Self::Lux => phrase!("orders 6, 10, 14 and so on"),
            Self::Bordered => phrase!("every order but 2"),
            Self::Pandiagonal => phrase!("odd orders from 5 and multiples of 4"),
            Self::Dems => phrase!("orders that are multiples of 4"),
        }
    }

    /// The method of MATLAB's `magic(n)`.
    fn usual(order: usize) -> Self {
        match order % 4 {
            0 => Self::Dems,
            2 => Self::Strachey,
            _ => Self::Siamese,
        }
    }
}

/// Why a square can't be built.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Unbuildable {
    #[error("the order of a square must be from 1 to {MAX_ORDER}")]
    Order,
    #[error("none exists: a magic square of order 2 would have to repeat a number")]
    OrderTwo,
    #[error("the {0} method takes {orders}, not {1}", orders = .0.orders())]
    Method(Method, usize),
    #[error("a step of 0 would repeat one number")]
    ZeroStep,
    #[error("overflow: the numbers would pass the limit of ±{max}", max = i64::MAX)]
    Overflow,
    #[error("none exists: the sum at order 3 is three times the centre, so it can't be {0}")]
    SumAtOrderThree(i128),
    #[error(
        "this start or step can't give the sum {0}; with the sum alone, the numbers are chosen to fit"
    )]
    Disagreement(i128),
    #[error(
        "the {0} method gives only sums such as {1} and {2} at this order; leave the method out for those between"
    )]
    SumOfMethod(Method, i128, i128),
}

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

/// The pairs of `i` and `order - 1 - i` in a random order, each either way round.
fn opposed_pairs(order: usize, random: &mut Stream) -> Vec<(usize, usize)> {
    let pair = |i| match random.random() {
        true => (i, order - 1 - i),
        false => (order - 1 - i, i),
    };
    let mut pairs: Vec<_> = (0..order / 2).map(pair).collect();
    pairs.shuffle(random);
    pairs
}

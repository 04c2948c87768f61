//! What every rule comes down to.
//!
//! Cells are numbered row by row. A set of digits is a [`Mask`], and digits count from 1.

/// A set of digits: bit 0 is the digit 1.
pub type Mask = u32;

/// The largest side, which is also the largest digit.
pub const MAX_SIDE: usize = 25;

/// The set of one digit.
#[inline]
pub const fn bit(digit: u8) -> Mask {
    1 << (digit - 1)
}

/// Every digit of a grid with this side.
#[inline]
pub const fn all_digits(side: usize) -> Mask {
    (1 << side) - 1
}

/// The digits of a set, from the least.
#[inline]
pub fn digits_of(mut mask: Mask) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let digit = (mask != 0).then_some(mask.trailing_zeros() as u8 + 1);
        mask &= mask.wrapping_sub(1);
        digit
    })
}

/// Constraints on the cells of a square grid.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// How many rows, columns and digits there are.
    pub side: usize,
    /// The digits that each cell may hold.
    pub domains: Vec<Mask>,
    /// Cells that all differ. One of `side` cells is a house, and holds every digit.
    pub groups: Vec<Vec<usize>>,
    /// Relations between two cells.
    pub pairs: Vec<Pair>,
    /// Linear equations.
    pub sums: Vec<Sum>,
    /// The rest.
    pub specials: Vec<Special>,
}

/// Two different cells, and the digits that they may hold together.
#[derive(Clone, Debug)]
pub struct Pair {
    /// The cells.
    pub cells: [usize; 2],
    /// For each digit of the first cell, from 1, what the second may then hold.
    pub allowed: [Mask; MAX_SIDE],
}

/// Cells whose digits, each times its weight, add up to a total. Digits may repeat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    /// Each cell once, in order, with a weight that is not 0.
    pub terms: Vec<(usize, i32)>,
    /// What they come to.
    pub total: i32,
}

/// A constraint that is no group, pair or sum.
#[derive(Clone, Debug)]
pub enum Special {
    /// These cells, which must also be in a group, hold consecutive digits in any order.
    Run(Vec<usize>),
    /// Each inner cell is strictly between the two ends.
    Between {
        /// The two ends.
        ends: [usize; 2],
        /// The cells between them.
        inner: Vec<usize>,
    },
    /// These cells hold each of these digits, as often as it is listed or more.
    Holds {
        /// The cells.
        cells: Vec<usize>,
        /// The digits.
        digits: Vec<u8>,
    },
    /// In this house, the digits that lie between the least and the greatest have this total.
    Sandwich {
        /// The cells of a house, in order along it.
        line: Vec<usize>,
        /// The total.
        total: u32,
    },
}

impl Model {
    /// A grid with its rows and columns, and nothing else.
    pub fn latin_square(side: usize) -> Self {
        let line = |start: usize, stride: usize| (0..side).map(|at| start + at * stride).collect();
        let rows = (0..side).map(|row| line(row * side, 1));
        Self {
            side,
            domains: vec![all_digits(side); side * side],
            groups: rows
                .chain((0..side).map(|column| line(column, side)))
                .collect(),
            ..Self::default()
        }
    }

    /// Says that these cells, of which none is listed twice, all differ.
    pub fn differ(&mut self, cells: impl IntoIterator<Item = usize>) {
        self.groups.push(cells.into_iter().collect());
    }

    /// Says which digits two cells may hold together. They may be the same cell.
    pub fn relate(&mut self, a: usize, b: usize, allows: impl Fn(u8, u8) -> bool) {
        let digits = digits_of(all_digits(self.side));
        if a == b {
            self.domains[a] &= digits
                .filter(|&digit| allows(digit, digit))
                .map(bit)
                .sum::<Mask>();
            return;
        }
        let mut allowed = [0; MAX_SIDE];
        for (first, allowed) in digits.clone().zip(&mut allowed) {
            *allowed = digits
                .clone()
                .filter(|&second| allows(first, second))
                .map(bit)
                .sum();
        }
        let cells = [a, b];
        self.pairs.push(Pair { cells, allowed });
    }

    /// Says that the digits of these cells, each times its weight, add up to `total`.
    pub fn add_up(&mut self, terms: impl IntoIterator<Item = (usize, i32)>, total: i32) {
        self.sums.push(Sum::new(terms, total));
    }

    /// The groups that hold every digit.
    pub fn houses(&self) -> impl Iterator<Item = &[usize]> {
        let groups = self.groups.iter().map(Vec::as_slice);
        groups.filter(|group| group.len() == self.side)
    }
}

impl Sum {
    /// The equation with these terms, in which a cell may stand more than once.
    pub fn new(terms: impl IntoIterator<Item = (usize, i32)>, total: i32) -> Self {
        let mut terms: Vec<_> = terms.into_iter().collect();
        terms.sort_unstable();
        terms.dedup_by(|next, kept| {
            let is_repeat = next.0 == kept.0;
            kept.1 += if is_repeat { next.1 } else { 0 };
            is_repeat
        });
        terms.retain(|&(_, weight)| weight != 0);
        Self { terms, total }
    }
}

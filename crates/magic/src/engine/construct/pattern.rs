//! Where each method puts the ranks 0 to n² − 1, as a formula for any one cell.

use kletka_core::seed::Stream;
use rand::Rng;
use rand::seq::SliceRandom;

use super::Method;
use super::bordered::{Borders, siamese};
use super::marks::{Marks, dems_rank};

/// A magic square of the ranks, for an order that the caller keeps.
#[derive(Debug)]
pub enum Pattern {
    /// Odd orders: a rank is two digits in base n, and each digit runs in stripes.
    Striped(Stripes, Stripes),
    Strachey,
    Lux,
    Bordered(Borders),
    /// Digits in which those half the order apart add up to n − 1.
    MostPerfect(Vec<usize>, Vec<usize>),
    Dems(Marks),
    /// A square of order 4 with one of its four greatest ranks on each line.
    Performer,
}

const PERFORMER: [[usize; 4]; 4] = [[7, 10, 13, 0], [12, 1, 6, 11], [2, 15, 8, 5], [9, 4, 3, 14]];

impl Pattern {
    /// The method must take the order.
    pub fn new(method: Method, order: usize, mut random: Option<&mut Stream>) -> Self {
        let mut digits =
            |make: fn(usize, Option<&mut Stream>) -> Vec<usize>| make(order, random.as_deref_mut());
        match method {
            Method::Siamese => {
                let (high, low) = (digits(siamese_digits), digits(siamese_digits));
                let high = Stripes::new(high, order, order.div_ceil(2), 1);
                Self::Striped(high, Stripes::new(low, 1, 1, 2))
            }
            Method::Pandiagonal if order % 2 == 1 => {
                let (high, low) = (digits(balanced_digits), digits(balanced_digits));
                let high = Stripes::new(high, order, 0, 2);
                Self::Striped(high, Stripes::new(low, 1, 0, order - 2))
            }
            Method::Pandiagonal => {
                Self::MostPerfect(digits(opposed_digits), digits(opposed_digits))
            }
            Method::Strachey => Self::Strachey,
            Method::Lux => Self::Lux,
            Method::Bordered => Self::Bordered(Borders::new(order, random)),
            Method::Dems => Self::Dems(Marks::new(order, random)),
        }
    }

    #[inline]
    pub fn rank(&self, n: usize, row: usize, column: usize) -> usize {
        match self {
            Self::Striped(high, low) => high.at(row, column) + low.at(row, column),
            Self::Strachey => strachey(n, row, column),
            Self::Lux => lux(n, row, column),
            Self::Bordered(borders) => borders.rank(n, row, column),
            Self::MostPerfect(high, low) => {
                let digit = |digit: usize, i: usize| [digit, n - 1 - digit][i % 2];
                n * digit(high[column], row) + digit(low[row], column)
            }
            Self::Dems(marks) => dems_rank(n, row, column, |row, column| marks.has(row, column)),
            Self::Performer => PERFORMER[row][column],
        }
    }

    pub fn push_row(&self, n: usize, row: usize, ranks: &mut Vec<i64>) {
        match self {
            Self::Striped(high, low) => {
                let digits = high.row(row).iter().zip(low.row(row));
                ranks.extend(digits.map(|(high, low)| i64::from(high + low)));
            }
            // The other defaults get loops of their own, with no choice of pattern inside.
            Self::Dems(Marks::Usual) => {
                let (first, last) = ((row * n) as i64, (n * n - 1) as i64);
                ranks.extend((0..n).map(|column| match Marks::Usual.has(row, column) {
                    true => last - first - column as i64,
                    false => first + column as i64,
                }));
            }
            Self::Strachey => ranks.extend((0..n).map(|column| strachey(n, row, column) as i64)),
            _ => ranks.extend((0..n).map(|column| self.rank(n, row, column) as i64)),
        }
    }
}

/// One digit of each cell. Every row is the top row shifted, so it is a slice of that row written
/// twice, and needs no division.
#[derive(Debug)]
pub struct Stripes {
    top_row_twice: Vec<u32>,
    shifts: Vec<usize>,
}

impl Stripes {
    /// The cell at (r, c) is `weight * digits[(offset + r + stride * c) % n]`. The stride must be
    /// prime to n.
    fn new(digits: Vec<usize>, weight: usize, offset: usize, stride: usize) -> Self {
        let n = digits.len();
        let cell = |column| (weight * digits[(offset + stride * column) % n]) as u32;
        let mut shifts = vec![0; n];
        (0..n).for_each(|column| shifts[stride * column % n] = column);
        Self {
            top_row_twice: (0..2 * n).map(cell).collect(),
            shifts,
        }
    }

    fn row(&self, row: usize) -> &[u32] {
        &self.top_row_twice[self.shifts[row]..][..self.shifts.len()]
    }

    fn at(&self, row: usize, column: usize) -> usize {
        self.row(row)[column] as usize
    }
}

/// One diagonal repeats the middle digit, and where 3 divides n another meets only every third.
/// Those stay in place.
fn siamese_digits(n: usize, random: Option<&mut Stream>) -> Vec<usize> {
    let mut digits: Vec<_> = (0..n).collect();
    if let Some(random) = random {
        let is_free = |i: usize| i != n / 2 && (!n.is_multiple_of(3) || i % 3 != 1);
        shuffle_among(&mut digits, is_free, random);
    }
    digits
}

/// Where 3 divides n, a diagonal meets every third digit thrice, so the thirds must have one sum.
fn balanced_digits(n: usize, random: Option<&mut Stream>) -> Vec<usize> {
    let mut digits: Vec<_> = (0..n).collect();
    let classes = if n.is_multiple_of(3) { 3 } else { 1 };
    if classes == 3 {
        digits[..9].copy_from_slice(&[0, 1, 2, 4, 5, 3, 8, 6, 7]);
        (digits[9..].chunks_mut(6)).for_each(|six| six[3..].reverse());
    }
    if let Some(random) = random {
        for class in 0..classes {
            shuffle_among(&mut digits, |i| i % classes == class, random);
        }
    }
    digits
}

fn opposed_digits(n: usize, random: Option<&mut Stream>) -> Vec<usize> {
    let in_order = || (0..n / 2).map(|i| (i, n - 1 - i)).collect();
    let pairs = random.map_or_else(in_order, |random| opposed_pairs(n, random));
    let (near, far): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
    [near, far].concat()
}

fn shuffle_among(digits: &mut [usize], is_free: impl Fn(usize) -> bool, random: &mut Stream) {
    let places: Vec<_> = (0..digits.len()).filter(|&i| is_free(i)).collect();
    let mut moved: Vec<_> = places.iter().map(|&i| digits[i]).collect();
    moved.shuffle(random);
    for (place, digit) in places.into_iter().zip(moved) {
        digits[place] = digit;
    }
}

/// Four Siamese squares, with some cells exchanged between the upper and the lower.
#[inline(always)]
fn strachey(n: usize, row: usize, column: usize) -> usize {
    let (half, width) = (n / 2, n / 4);
    let (is_lower, is_right) = (row >= half, column >= half);
    let row = row - half * usize::from(is_lower);
    let column = column - half * usize::from(is_right);
    let is_exchanged = match is_right {
        true => column + width > half,
        false if row == width => (1..=width).contains(&column),
        false => column < width,
    };
    let quarter = [[0, 2], [3, 1]][usize::from(is_lower != is_exchanged)][usize::from(is_right)];
    quarter * half * half + siamese(half, row, column)
}

/// A Siamese square of 2x2 blocks, each filled in the shape of a letter.
fn lux(n: usize, row: usize, column: usize) -> usize {
    const L: [[usize; 2]; 2] = [[3, 0], [1, 2]];
    const U: [[usize; 2]; 2] = [[0, 3], [1, 2]];
    const X: [[usize; 2]; 2] = [[0, 3], [2, 1]];
    let (middle, band, stack) = (n / 4, row / 2, column / 2);
    let letter = match band.checked_sub(middle) {
        Some(0) if stack == middle => U,
        Some(1) if stack != middle => U,
        None | Some(0 | 1) => L,
        Some(_) => X,
    };
    4 * siamese(n / 2, band, stack) + letter[row % 2][column % 2]
}

/// The pairs of `i` and `order - 1 - i` in a random order, each either way round.
pub fn opposed_pairs(order: usize, random: &mut Stream) -> Vec<(usize, usize)> {
    let pair = |i| match random.random() {
        true => (i, order - 1 - i),
        false => (order - 1 - i, i),
    };
    let mut pairs: Vec<_> = (0..order / 2).map(pair).collect();
    pairs.shuffle(random);
    pairs
}

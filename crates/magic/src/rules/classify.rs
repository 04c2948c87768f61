//! The special kinds of magic square. Each test takes time in proportion to the cells.

use super::line;
use crate::Magic;

kletka_core::named! {
    /// A property that some magic squares have.
    pub enum Class {
        /// The numbers are 1 to n².
        Normal = "normal",
        /// All pairs of cells that are opposite through the centre have the same sum.
        Associative = "associative",
        /// The broken diagonals have the magic sum too.
        Pandiagonal = "pandiagonal",
        /// All 2x2 blocks have one sum, and so have all pairs of cells half a diagonal apart.
        MostPerfect = "most-perfect",
        /// Both associative and pandiagonal.
        Ultramagic = "ultramagic",
        /// It stays magic as its borders are peeled off, down to order 3 or 4.
        Concentric = "concentric",
        /// Concentric, and each border holds the least and the greatest numbers that are left.
        Bordered = "bordered",
        /// It stays magic when every number is squared.
        Bimagic = "bimagic",
        /// Distinct numbers, and one sum on every row and column. It is reported only of a square
        /// that is not magic.
        SemiMagic = "semi-magic",
    }
}

impl Magic<'_> {
    /// The special classes that the square belongs to.
    pub fn classes(&self) -> impl Iterator<Item = Class> {
        let classes = Class::ALL.iter().copied();
        classes.filter(|&class| class != Class::SemiMagic && self.is(class))
    }

    /// Whether the square belongs to this class.
    pub fn is(&self, class: Class) -> bool {
        match class {
            Class::Normal => self.normal,
            Class::SemiMagic => true,
            // A lone number would pass most tests, for want of anything to compare.
            _ if self.order == 1 => false,
            Class::Associative => self.is_associative(),
            Class::Pandiagonal => self.is_pandiagonal(),
            Class::MostPerfect => self.is_most_perfect(),
            Class::Ultramagic => self.is_associative() && self.is_pandiagonal(),
            Class::Concentric => self.is_concentric(),
            Class::Bordered => self.is_concentric() && self.borders_hold_the_extremes(),
            Class::Bimagic => self.is_bimagic(),
        }
    }

    fn at(&self, row: usize, column: usize) -> i128 {
        self.numbers[row * self.order + column].into()
    }

    fn is_associative(&self) -> bool {
        let opposites = self.numbers.iter().zip(self.numbers.iter().rev());
        all_equal(opposites.map(|(&a, &b)| i128::from(a) + i128::from(b)))
    }

    fn is_pandiagonal(&self) -> bool {
        let n = self.order;
        // One broken diagonal rules out most squares, with no need for room to total them all.
        if (0..n).map(|row| self.at(row, (row + 1) % n)).sum::<i128>() != self.sum {
            return false;
        }
        let is_magic = |step: usize| {
            let mut sums = vec![0; n];
            for (i, row) in self.numbers.chunks_exact(n).enumerate() {
                let (left, right) = row.split_at(i * step % n);
                for (sum, &number) in sums.iter_mut().zip(right.iter().chain(left)) {
                    *sum += i128::from(number);
                }
            }
            sums.iter().all(|&sum| sum == self.sum)
        };
        is_magic(1) && is_magic(n - 1)
    }

    fn is_most_perfect(&self) -> bool {
        let n = self.order;
        let cells = || (0..n).flat_map(|row| (0..n).map(move |column| (row, column)));
        let wrap = |i: usize| if i < n { i } else { i - n };
        let at = |row, column| self.at(wrap(row), wrap(column));
        let block = |(r, c)| at(r, c) + at(r, c + 1) + at(r + 1, c) + at(r + 1, c + 1);
        let pair = |(r, c)| at(r, c) + at(r + n / 2, c + n / 2);
        n.is_multiple_of(4) && all_equal(cells().map(block)) && all_equal(cells().map(pair))
    }

    /// How many borders can be peeled off, leaving a core of order 3 or 4.
    fn borders(&self) -> usize {
        self.order.saturating_sub(3) / 2
    }

    /// Peeling takes the two ends off each line of the inner square, so that square is magic
    /// exactly if all those pairs of ends have one sum.
    fn is_concentric(&self) -> bool {
        let can_be_peeled = |near: usize| {
            let far = self.order - 1 - near;
            let inner = near + 1..far;
            let rows = inner.clone().map(|i| self.at(i, near) + self.at(i, far));
            let columns = inner.map(|i| self.at(near, i) + self.at(far, i));
            let diagonals = [
                self.at(near, near) + self.at(far, far),
                self.at(near, far) + self.at(far, near),
            ];
            all_equal(rows.chain(columns).chain(diagonals))
        };
        self.borders() > 0 && (0..self.borders()).all(can_be_peeled)
    }

    /// Whether no number of any border lies within the range of the numbers inside that border.
    fn borders_hold_the_extremes(&self) -> bool {
        let ring = |near: usize| {
            let far = self.order - 1 - near;
            (near..=far)
                .flat_map(move |i| [(near, i), (far, i), (i, near), (i, far)])
                .map(|(row, column)| self.at(row, column))
        };
        let (mut least, mut greatest) = (i128::MAX, i128::MIN);
        for depth in (0..self.order.div_ceil(2)).rev() {
            let inside = least..=greatest;
            for number in ring(depth) {
                if depth < self.borders() && inside.contains(&number) {
                    return false;
                }
                (least, greatest) = (least.min(number), greatest.max(number));
            }
        }
        true
    }

    fn is_bimagic(&self) -> bool {
        // A line of squares can pass 128 bits, so its carries are counted.
        let add_square = |(carries, low): &mut (u32, u128), number: i64| {
            let (sum, carried) = low.overflowing_add(u128::from(number.unsigned_abs()).pow(2));
            (*carries, *low) = (*carries + u32::from(carried), sum);
        };
        all_equal(line::totals(self.numbers, self.order, add_square).into_iter())
            && self.squares_are_distinct()
    }

    fn squares_are_distinct(&self) -> bool {
        let mut sizes: Vec<_> = self.numbers.iter().map(|n| n.unsigned_abs()).collect();
        sizes.sort_unstable();
        sizes.windows(2).all(|pair| pair[0] != pair[1])
    }
}

fn all_equal<T: PartialEq>(mut values: impl Iterator<Item = T>) -> bool {
    let first = values.next();
    values.all(|value| Some(value) == first)
}

//! Finds the ways to order a semi-magic square's rows and columns so that it is magic.
//!
//! A *transversal* takes one cell from each row and column; there are 120. Two can be made the
//! diagonals if both have the magic sum, they share one cell, and they differ by two swaps. The
//! four transversals that are so related through one centre form a *quartet*; there are 150.
//!
//! Squares are taken 512 at a time, one to a byte lane, and each transversal becomes 512 bits.

use fearless_simd::prelude::*;

use super::family::Family;
use super::lines::{SUM, TRANSVERSALS, Transversal};

/// How many squares are taken at once.
pub const BATCH: usize = 512;

/// Four transversals, any two of which can be the diagonals.
#[derive(Clone, Copy, Debug)]
pub struct Quartet {
    members: [u8; 4],
    /// The row that holds the centre, and then the others.
    rows: [u8; 5],
}

/// Every quartet. Member `m` is member 0 with the `n`th other row in the place of row `n ^ m`.
pub fn quartets() -> Vec<Quartet> {
    let mut quartets = Vec::new();
    for rows in [
        [0, 1, 2, 3, 4],
        [1, 0, 2, 3, 4],
        [2, 0, 1, 3, 4],
        [3, 0, 1, 2, 4],
        [4, 0, 1, 2, 3],
    ] {
        for (first, columns) in TRANSVERSALS.iter().enumerate() {
            let members = [0, 1, 2, 3].map(|member| {
                let mut swapped = *columns;
                for other in 0..4 {
                    swapped[rows[1 + other]] = columns[rows[1 + (other ^ member)]];
                }
                TRANSVERSALS.partition_point(|earlier| *earlier < swapped) as u8
            });
            if members.iter().all(|&member| usize::from(member) >= first) {
                let rows = rows.map(|row| row as u8);
                quartets.push(Quartet { members, rows });
            }
        }
    }
    quartets
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([u8; BATCH]);

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bits([u8; BATCH / 8]);

impl Bits {
    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, at: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[at..][..S::u8s::LEN])
    }

    #[inline(always)]
    fn word(&self, word: usize) -> u64 {
        u64::from_le_bytes(self.0.as_chunks().0[word])
    }
}

impl Lanes {
    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, at: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[at..][..S::u8s::LEN])
    }

    #[inline(always)]
    fn set<S: Simd>(&mut self, at: usize, vector: S::u8s) {
        vector.store_slice(&mut self.0[at..][..S::u8s::LEN]);
    }
}

/// Up to [`BATCH`] semi-magic squares.
pub struct Batch {
    len: usize,
    /// By row and column.
    cells: [[Lanes; 5]; 5],
    /// For each transversal, the squares in which it has the magic sum.
    magic: [Bits; 120],
}

/// A way to make one of a batch's squares magic.
#[derive(Clone, Copy)]
pub struct Hit<'a> {
    batch: &'a Batch,
    lane: usize,
    quartet: &'a Quartet,
    /// The members that become the diagonals.
    diagonals: (usize, usize),
}

impl Batch {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            len: 0,
            cells: [[Lanes([0; BATCH]); 5]; 5],
            magic: [Bits([0; BATCH / 8]); 120],
        })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The square in a lane, row by row, with numbers from 1.
    pub fn square(&self, lane: usize) -> [u8; 25] {
        std::array::from_fn(|cell| self.cells[cell / 5][cell % 5].0[lane] + 1)
    }

    /// Takes squares as the join packs them, and tries every transversal.
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, heads: [u8; 5], packed: [&[u32]; 2]) {
        self.len = packed[0].len();
        for (half, words) in packed.into_iter().enumerate() {
            match words.try_into() {
                Ok(words) => self.unpack(simd, 2 * half, words),
                Err(_) => {
                    let mut padded = [0; BATCH];
                    padded[..words.len()].copy_from_slice(words);
                    self.unpack(simd, 2 * half, &padded);
                }
            }
        }
        self.complete(simd, heads);
        self.try_transversals(simd, heads);
        if self.len < BATCH {
            for bits in &mut self.magic {
                bits.0[self.len / 8] &= (1 << (self.len % 8)) - 1;
                bits.0[self.len / 8 + 1..].fill(0);
            }
        }
    }

    /// Spreads two columns' packed numbers over rows 1 to 3.
    #[inline(always)]
    fn unpack<S: Simd>(&mut self, simd: S, column: usize, words: &[u32; BATCH]) {
        let quarter = S::u32s::LEN;
        for at in (0..BATCH).step_by(S::u8s::LEN) {
            let mut bytes = [S::u8s::splat(simd, 0); 4];
            for (part, bytes) in bytes.iter_mut().enumerate() {
                *bytes =
                    S::u32s::from_slice(simd, &words[at + part * quarter..][..quarter]).to_bytes();
            }
            let (low_a, high_a) = bytes[0].deinterleave(bytes[1]);
            let (low_b, high_b) = bytes[2].deinterleave(bytes[3]);
            let (lows, highs) = (low_a.deinterleave(low_b), high_a.deinterleave(high_b));
            for (column, low, high) in [(column, lows.0, highs.0), (column + 1, lows.1, highs.1)] {
                self.cells[1][column].set::<S>(at, low & 0b11111);
                self.cells[2][column].set::<S>(at, low >> 5 | (high & 0b11) << 3);
                self.cells[3][column].set::<S>(at, high >> 2);
            }
        }
    }

    /// Fills in the first row, and the last column and row by their sums.
    #[inline(always)]
    fn complete<S: Simd>(&mut self, simd: S, heads: [u8; 5]) {
        for at in (0..BATCH).step_by(S::u8s::LEN) {
            let mut last_row = [S::u8s::splat(simd, SUM); 5];
            for row in 0..4 {
                let mut last = S::u8s::splat(simd, SUM);
                for column in 0..5 {
                    let number = match (row, column) {
                        (0, _) => S::u8s::splat(simd, heads[column]),
                        (_, 4) => last,
                        _ => self.cells[row][column].vector(simd, at),
                    };
                    self.cells[row][column].set::<S>(at, number);
                    last -= number;
                    last_row[column] -= number;
                }
            }
            for column in 0..5 {
                self.cells[4][column].set::<S>(at, last_row[column]);
            }
        }
    }

    #[inline(always)]
    fn try_transversals<S: Simd>(&mut self, simd: S, heads: [u8; 5]) {
        let [_, second, third, fourth, fifth] = &self.cells;
        let pairs = TRANSVERSALS
            .iter()
            .step_by(2)
            .zip(self.magic.as_chunks_mut().0);
        for (columns, [straight, crossed]) in pairs {
            let [a, b, c, d, e] = columns.map(usize::from);
            let rest = S::u8s::splat(simd, SUM - heads[a]);
            for at in (0..BATCH).step_by(S::u8s::LEN) {
                let lacking = rest - second[b].vector(simd, at) - third[c].vector(simd, at);
                for (bits, d, e) in [(&mut *straight, d, e), (&mut *crossed, e, d)] {
                    let ends = fourth[d].vector(simd, at) + fifth[e].vector(simd, at);
                    let found = lacking.simd_eq(ends).to_bitmask().to_le_bytes();
                    bits.0[at / 8..][..S::u8s::LEN / 8].copy_from_slice(&found[..S::u8s::LEN / 8]);
                }
            }
        }
    }

    #[inline(always)]
    fn members(&self, quartet: &Quartet) -> [&Bits; 4] {
        let [a, b, c, d] = quartet.members;
        let bits = &self.magic;
        [
            &bits[a as usize],
            &bits[b as usize],
            &bits[c as usize],
            &bits[d as usize],
        ]
    }

    /// How many hits there are.
    #[inline(always)]
    pub fn count<S: Simd>(&self, simd: S, quartets: &[Quartet]) -> u64 {
        let mut hits = S::u64s::splat(simd, 0);
        for quartet in quartets {
            let [a, b, c, d] = self.members(quartet);
            for at in (0..BATCH / 8).step_by(S::u8s::LEN) {
                let (a, b) = (a.vector(simd, at), b.vector(simd, at));
                let (c, d) = (c.vector(simd, at), d.vector(simd, at));
                // Two, three and four magic members make one, three and six pairs.
                let two = ((a | b) & (c | d)) | (a & b) | (c & d);
                let three = (a & b & (c | d)) | (c & d & (a | b));
                hits += two.bitcast::<S::u64s>().count_ones();
                if three.simd_ne(0).any_true() {
                    hits += three.bitcast::<S::u64s>().count_ones() * 2;
                    hits += (a & b & c & d).bitcast::<S::u64s>().count_ones() * 3;
                }
            }
        }
        hits.reduce_sum()
    }

    /// Gives every hit to `visit`.
    #[inline(always)]
    pub fn hits(&self, quartets: &[Quartet], visit: &mut impl FnMut(Hit)) {
        for quartet in quartets {
            let [a, b, c, d] = self.members(quartet);
            let mut two = [0; BATCH / 64];
            let mut words = 0u32;
            for word in 0..BATCH / 64 {
                let (a, b, c, d) = (a.word(word), b.word(word), c.word(word), d.word(word));
                two[word] = ((a | b) & (c | d)) | (a & b) | (c & d);
                words |= u32::from(two[word] != 0) << word;
            }
            while words != 0 {
                let word = words.trailing_zeros() as usize;
                let bit = two[word].trailing_zeros();
                two[word] &= two[word] - 1;
                words &= !(u32::from(two[word] == 0) << word);
                let has = |member: &Bits| member.word(word) >> bit & 1;
                let magic = has(a) | has(b) << 1 | has(c) << 2 | has(d) << 3;
                self.pairs(64 * word + bit as usize, quartet, magic, visit);
            }
        }
    }

    /// Visits each pair from a set of members.
    #[inline(always)]
    fn pairs(&self, lane: usize, quartet: &Quartet, mut set: u64, visit: &mut impl FnMut(Hit)) {
        while !set.is_power_of_two() {
            let main = set.trailing_zeros() as usize;
            set &= set - 1;
            let mut later = set;
            while later != 0 {
                visit(Hit {
                    batch: self,
                    lane,
                    quartet,
                    diagonals: (main, later.trailing_zeros() as usize),
                });
                later &= later - 1;
            }
        }
    }
}

impl Hit<'_> {
    #[inline(always)]
    fn main_diagonal(&self) -> &'static Transversal {
        &TRANSVERSALS[usize::from(self.quartet.members[self.diagonals.0])]
    }

    #[inline(always)]
    fn number(&self, row: usize, column: u8) -> u8 {
        self.batch.cells[row][usize::from(column)].0[self.lane % BATCH] + 1
    }

    /// The number at the centre.
    #[inline(always)]
    pub fn centre(&self) -> u8 {
        let row = usize::from(self.quartet.rows[0]);
        self.number(row, self.main_diagonal()[row])
    }

    /// The magic squares that it stands for.
    #[inline(always)]
    pub fn family(&self) -> Family {
        // The rows that the diagonals swap go opposite each other.
        let places = match self.diagonals.0 ^ self.diagonals.1 {
            1 => [1, 3, 0, 4, 2],
            2 => [1, 2, 0, 4, 3],
            _ => [1, 2, 0, 3, 4],
        };
        let rows = places.map(|place| usize::from(self.quartet.rows[place]));
        let columns = rows.map(|row| self.main_diagonal()[row]);
        let mut numbers = [0; 25];
        for row in 0..5 {
            for column in 0..5 {
                numbers[5 * row + column] = self.number(rows[row], columns[column]);
            }
        }
        Family(numbers)
    }
}

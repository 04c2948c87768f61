//! Finds semi-magic squares: five disjoint lines as rows, and five that cross each row once.
//!
//! Lists are filtered a vector at a time. Every loop keeps the order that a scalar one would give,
//! so the squares come out the same at any vector width.

use fearless_simd::prelude::*;

use super::lines::{ALL, Set, Stem, least};

/// The lanes of the widest vector.
const PADDING: usize = 16;

/// A list that vectors may read and write past the end of.
#[derive(Default)]
pub struct List {
    items: Vec<u32>,
    len: usize,
}

impl List {
    #[inline(always)]
    pub fn as_slice(&self) -> &[u32] {
        &self.items[..self.len]
    }

    /// Drops the first `count` items.
    pub fn drop_front(&mut self, count: usize) {
        self.items.copy_within(count..self.len, 0);
        self.len -= count;
    }

    fn copy(&mut self, sets: &[Set]) {
        self.room(sets.len())[..sets.len()].copy_from_slice(sets);
        self.end_at(sets.len());
    }

    /// The storage, with room for at least `len` items.
    #[inline(always)]
    fn room(&mut self, len: usize) -> &mut [u32] {
        if self.items.len() < len + PADDING {
            self.items.resize(2 * len + PADDING, 0);
        }
        &mut self.items
    }

    /// Sets the length. What follows is the set of all numbers, which passes no filter.
    #[inline(always)]
    fn end_at(&mut self, len: usize) {
        self.len = len;
        self.items[len..len + PADDING].fill(ALL);
    }

    #[inline(always)]
    fn vectors<S: Simd>(&self) -> std::slice::ChunksExact<'_, u32> {
        let lanes = S::u32s::LEN;
        self.items[..self.len.next_multiple_of(lanes)].chunks_exact(lanes)
    }

    /// Becomes the lines of `from` that share `SHARED` numbers, none or one, with `row`.
    #[inline(always)]
    fn filter<S: Simd, const SHARED: u32>(&mut self, simd: S, from: &Self, row: Set) {
        let (out, mut len) = (self.room(from.len), 0);
        for lines in from.vectors::<S>() {
            let lines = S::u32s::from_slice(simd, lines);
            let common = lines & row;
            let keep = match SHARED {
                0 => common.simd_eq(0),
                // Only for a lone bit is this so: a zero wraps round, and more bits stay set.
                _ => (common - 1).simd_lt(common ^ (common - 1)),
            };
            put::<S>(lines.compress(keep), out, len);
            len += keep.to_bitmask().count_ones() as usize;
        }
        self.end_at(len);
    }
}

#[inline(always)]
fn put<S: Simd>(vector: S::u32s, out: &mut [u32], at: usize) {
    vector.store_slice(&mut out[at..][..S::u32s::LEN]);
}

/// Squares with some of their columns chosen.
///
/// A column is held as its numbers in rows 1 to 3, five bits each, in half a word. Row 0 is the
/// stem's, and the sums give the last row and column.
#[derive(Default)]
pub struct Partials {
    /// The numbers that the columns use.
    used: List,
    /// Columns 0 and 1.
    pub left: List,
    /// Columns 2 and 3.
    pub right: List,
}

/// The working memory of the search.
#[derive(Default)]
pub struct Joiner {
    /// After each chosen row, the lines that can still be a row.
    rows: [List; 3],
    /// After each chosen row, the lines that can still be each column.
    columns: [[List; 4]; 4],
    /// The last of those, in the form that [`Partials`] holds.
    packed: [List; 4],
    pairs: Partials,
    triples: Partials,
    promising: Partials,
    /// The squares found and not yet taken away.
    pub squares: Partials,
}

impl Joiner {
    /// Starts on the squares with these first two rows, and returns the choices for the third.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, simd: S, stem: &Stem, second: Set) -> Vec<Set> {
        let [all, disjoint, _] = &mut self.rows;
        all.copy(&stem.rows);
        disjoint.filter::<S, 0>(simd, all, second);
        for (list, lines) in self.columns[0].iter_mut().zip(&stem.columns) {
            list.copy(lines);
        }
        if !self.cross(simd, 1, second) {
            return Vec::new();
        }
        let least = least(ALL ^ stem.first_row ^ second);
        let thirds = self.rows[1].as_slice().iter().copied();
        thirds.filter(|third| third & least != 0).collect()
    }

    /// Adds to [`Self::squares`] all that have these first three rows.
    #[inline(always)]
    pub fn extend<S: Simd>(&mut self, simd: S, [first, second, third]: [Set; 3]) {
        let [_, before, after] = &mut self.rows;
        after.filter::<S, 0>(simd, before, third);
        if after.len == 0 || !self.cross(simd, 2, third) {
            return;
        }
        let least = least(ALL ^ first ^ second ^ third);
        for index in 0..self.rows[2].len {
            let fourth = self.rows[2].items[index];
            if fourth & least != 0 && self.cross(simd, 3, fourth) {
                self.pack(simd, [second, third, fourth]);
                self.join_second_column(simd);
                self.join_third_column(simd);
                self.keep_promising(simd);
                self.join_fourth_column(simd);
            }
        }
    }

    /// Keeps the columns that cross row number `depth` once, and says if each still has a choice.
    #[inline(always)]
    fn cross<S: Simd>(&mut self, simd: S, depth: usize, row: Set) -> bool {
        let (before, after) = self.columns.split_at_mut(depth);
        for (list, from) in after[0].iter_mut().zip(&before[depth - 1]) {
            list.filter::<S, 1>(simd, from, row);
            if list.len == 0 {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn pack<S: Simd>(&mut self, simd: S, rows: [Set; 3]) {
        for (column, (packed, lines)) in self.packed.iter_mut().zip(&self.columns[3]).enumerate() {
            packed.len = lines.len;
            let out = packed.room(lines.len).chunks_exact_mut(S::u32s::LEN);
            for (out, lines) in out.zip(lines.vectors::<S>()) {
                let lines = S::u32s::from_slice(simd, lines);
                let numbers = only_number::<S>(lines & rows[0])
                    | only_number::<S>(lines & rows[1]) << 5
                    | only_number::<S>(lines & rows[2]) << 10;
                (numbers << (16 * (column as u32 % 2))).store_slice(out);
            }
        }
    }

    #[inline(always)]
    fn join_second_column<S: Simd>(&mut self, simd: S) {
        let [firsts, seconds, ..] = &self.columns[3];
        let most = firsts.len * seconds.len;
        let (used, left) = (self.pairs.used.room(most), self.pairs.left.room(most));
        let mut len = 0;
        for (&line, &packed) in firsts.as_slice().iter().zip(self.packed[0].as_slice()) {
            for (lines, numbers) in seconds.vectors::<S>().zip(self.packed[1].vectors::<S>()) {
                let lines = S::u32s::from_slice(simd, lines);
                let fits = (lines & line).simd_eq(0);
                put::<S>((lines | line).compress(fits), used, len);
                put::<S>(
                    (S::u32s::from_slice(simd, numbers) | packed).compress(fits),
                    left,
                    len,
                );
                len += fits.to_bitmask().count_ones() as usize;
            }
        }
        self.pairs.used.end_at(len);
        self.pairs.left.len = len;
    }

    #[inline(always)]
    fn join_third_column<S: Simd>(&mut self, simd: S) {
        let (pairs, thirds) = (&self.pairs, &self.columns[3][2]);
        let Partials { used, left, right } = &mut self.triples;
        let most = pairs.used.len * thirds.len;
        let out = (used.room(most), left.room(most), right.room(most));
        let mut len = 0;
        for (&line, &packed) in thirds.as_slice().iter().zip(self.packed[2].as_slice()) {
            for (sets, numbers) in pairs.used.vectors::<S>().zip(pairs.left.vectors::<S>()) {
                let sets = S::u32s::from_slice(simd, sets);
                let fits = (sets & line).simd_eq(0);
                put::<S>((sets | line).compress(fits), out.0, len);
                put::<S>(
                    S::u32s::from_slice(simd, numbers).compress(fits),
                    out.1,
                    len,
                );
                put::<S>(S::u32s::splat(simd, packed), out.2, len);
                len += fits.to_bitmask().count_ones() as usize;
            }
        }
        used.end_at(len);
        (left.len, right.len) = (len, len);
    }

    /// Most triples have no fourth column, and asking is much cheaper than joining.
    #[inline(always)]
    fn keep_promising<S: Simd>(&mut self, simd: S) {
        let (triples, fourths) = (&self.triples, self.columns[3][3].as_slice());
        let Partials { used, left, right } = &mut self.promising;
        let most = triples.used.len;
        let out = (used.room(most), left.room(most), right.room(most));
        let mut len = 0;
        let numbers = triples
            .left
            .vectors::<S>()
            .zip(triples.right.vectors::<S>());
        for (sets, (left, right)) in triples.used.vectors::<S>().zip(numbers) {
            let sets = S::u32s::from_slice(simd, sets);
            let mut least_overlap = sets;
            for &line in fourths {
                least_overlap = least_overlap.min(sets & line);
            }
            let fits = least_overlap.simd_eq(0);
            put::<S>(sets.compress(fits), out.0, len);
            put::<S>(S::u32s::from_slice(simd, left).compress(fits), out.1, len);
            put::<S>(S::u32s::from_slice(simd, right).compress(fits), out.2, len);
            len += fits.to_bitmask().count_ones() as usize;
        }
        used.end_at(len);
        (left.len, right.len) = (len, len);
    }

    #[inline(always)]
    fn join_fourth_column<S: Simd>(&mut self, simd: S) {
        let (triples, fourths) = (&self.promising, &self.columns[3][3]);
        let Partials { left, right, .. } = &mut self.squares;
        let mut len = left.len;
        let most = len + triples.used.len * fourths.len;
        let out = (left.room(most), right.room(most));
        for (&line, &packed) in fourths.as_slice().iter().zip(self.packed[3].as_slice()) {
            let numbers = triples
                .left
                .vectors::<S>()
                .zip(triples.right.vectors::<S>());
            for (sets, (left, right)) in triples.used.vectors::<S>().zip(numbers) {
                let fits = (S::u32s::from_slice(simd, sets) & line).simd_eq(0);
                put::<S>(S::u32s::from_slice(simd, left).compress(fits), out.0, len);
                put::<S>(
                    (S::u32s::from_slice(simd, right) | packed).compress(fits),
                    out.1,
                    len,
                );
                len += fits.to_bitmask().count_ones() as usize;
            }
        }
        (left.len, right.len) = (len, len);
    }
}

/// The member of each set of one number: the exponent of the mask, read as a float.
#[inline(always)]
fn only_number<S: Simd>(sets: S::u32s) -> S::u32s {
    const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    const EXPONENT_BIAS: u32 = 127;
    let floats: S::f32s = sets.bitcast::<S::i32s>().to_float();
    (floats.bitcast::<S::u32s>() >> MANTISSA_BITS) - EXPONENT_BIAS
}

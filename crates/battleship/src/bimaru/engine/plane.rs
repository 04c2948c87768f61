//! A square of bits, one word a line, which the compiler turns into vector code.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// One line of a board: bit `i` is its cell `i`.
pub trait Word:
    Copy
    + Ord
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const NONE: Self;
    /// The low bits of `bits`.
    fn of(bits: u64) -> Self;
    fn bits(self) -> u64;
    fn count(self) -> i16;
}

macro_rules! words {
    ($($word:ty)*) => {$(
        impl Word for $word {
            const NONE: Self = 0;
            fn of(bits: u64) -> Self {
                bits as Self
            }
            fn bits(self) -> u64 {
                self.into()
            }
            fn count(self) -> i16 {
                self.count_ones() as i16
            }
        }
    )*};
}
words!(u16 u32 u64);

/// `length` bits, which is at least one, from bit `start` up.
pub fn run(start: usize, length: usize) -> u64 {
    u64::MAX >> (64 - length) << start
}

/// The bits and their neighbours.
pub fn widened(bits: u64) -> u64 {
    bits | bits << 1 | bits >> 1
}

/// The places of the bits that are set, from the lowest.
pub fn places(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// `N` lines of `N` bits. "Forth" and "back" run along a line, "beside" across the lines.
#[derive(Clone, Copy)]
pub struct Plane<W, const N: usize>(pub [W; N]);

impl<W: Word, const N: usize> Plane<W, N> {
    pub const EMPTY: Self = Self([W::NONE; N]);

    #[inline(always)]
    pub fn from_fn(line: impl FnMut(usize) -> W) -> Self {
        Self(array::from_fn(line))
    }

    /// The whole of each line that passes `test`.
    #[inline(always)]
    pub fn lines(test: impl Fn(usize) -> bool) -> Self {
        Self::from_fn(|line| if test(line) { !W::NONE } else { W::NONE })
    }

    /// The same lines, as they cross the other axis.
    #[inline(always)]
    pub fn crossing(test: impl Fn(usize) -> bool) -> Self {
        let bits = (0..N).fold(0, |bits, line| bits | u64::from(test(line)) << line);
        Self([W::of(bits); N])
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(W::NONE, |all, &line| all | line) != W::NONE
    }

    #[inline(always)]
    pub fn counts(self) -> [i16; N] {
        array::from_fn(|line| self.0[line].count())
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.counts().iter().sum::<i16>() as usize
    }

    #[inline(always)]
    pub fn forth(self, steps: usize) -> Self {
        Self::from_fn(|line| self.0[line] << steps)
    }

    #[inline(always)]
    pub fn back(self, steps: usize) -> Self {
        Self::from_fn(|line| self.0[line] >> steps)
    }

    /// What lies in the line before each line, and in the line after it.
    #[inline(always)]
    pub fn beside(self) -> (Self, Self) {
        let (mut before, mut after) = (Self::EMPTY, Self::EMPTY);
        before.0[1..].copy_from_slice(&self.0[..N - 1]);
        after.0[..N - 1].copy_from_slice(&self.0[1..]);
        (before, after)
    }

    /// The cells that touch one of these at a corner.
    #[inline(always)]
    pub fn corners(self) -> Self {
        let (before, after) = self.beside();
        (before | after).forth(1) | (before | after).back(1)
    }

    /// The cells of the ships of this length that start here.
    #[inline(always)]
    pub fn stretched(mut self, length: usize) -> Self {
        let mut reach = 1;
        while reach < length {
            let step = reach.min(length - reach);
            self = self | self.forth(step);
            reach += step;
        }
        self
    }

    /// Where a run of this many cells starts.
    #[inline(always)]
    pub fn starts(self, length: usize) -> Self {
        let (mut starts, mut reach) = (self, 1);
        while reach < length {
            let step = reach.min(length - reach);
            starts = starts & starts.back(step);
            reach += step;
        }
        starts
    }

    #[inline]
    pub fn transposed(mut self) -> Self {
        self.swap_blocks::<32>(0x0000_0000_ffff_ffff);
        self.swap_blocks::<16>(0x0000_ffff_0000_ffff);
        self.swap_blocks::<8>(0x00ff_00ff_00ff_00ff);
        self.swap_blocks::<4>(0x0f0f_0f0f_0f0f_0f0f);
        self.swap_blocks::<2>(0x3333_3333_3333_3333);
        self.swap_blocks::<1>(0x5555_5555_5555_5555);
        self
    }

    /// In each square of four blocks of this side, swaps the two off the diagonal.
    #[inline(always)]
    fn swap_blocks<const SIDE: usize>(&mut self, low_halves: u64) {
        for lines in self.0.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = lines.split_at_mut(SIDE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change = (*upper >> SIDE ^ *lower) & W::of(low_halves);
                (*upper, *lower) = (*upper ^ change << SIDE, *lower ^ change);
            }
        }
    }

    /// The line and the place in it of each bit.
    #[inline(always)]
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        let mut lines = (0..N).fold(0_u64, |lines, line| {
            lines | u64::from(self.0[line] != W::NONE) << line
        });
        let (mut line, mut bits) = (0, 0_u64);
        std::iter::from_fn(move || {
            if bits == 0 {
                line = places(lines).next()?;
                lines &= lines - 1;
                bits = self.0[line].bits();
            }
            let place = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some((line, place))
        })
    }

    /// The bits of a line, of which there are none off the plane.
    #[inline(always)]
    pub fn line(&self, line: usize) -> u64 {
        self.0.get(line).map_or(0, |word| word.bits())
    }

    #[inline(always)]
    pub fn add(&mut self, line: usize, bits: u64) {
        self.0[line] = self.0[line] | W::of(bits);
    }

    /// Clears bits of a line, which may be off the plane.
    #[inline(always)]
    pub fn remove(&mut self, line: usize, bits: u64) {
        if let Some(word) = self.0.get_mut(line) {
            *word = *word & !W::of(bits);
        }
    }
}

impl<W: Word, const N: usize> BitAnd for Plane<W, N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|line| self.0[line] & other.0[line])
    }
}

impl<W: Word, const N: usize> BitOr for Plane<W, N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|line| self.0[line] | other.0[line])
    }
}

impl<W: Word, const N: usize> Not for Plane<W, N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|line| !self.0[line])
    }
}

//! The integers in which fleets are counted: the narrowest that can't give a wrong total.

use fearless_simd::{prelude::*, u64x8};
use num_bigint::BigUint;
use rand::Rng;

use super::Space;

/// Counts are worked on in chunks of this many.
pub const CHUNK: usize = 8;

pub type Chunk<N> = [N; CHUNK];

/// An upper bound on the bits in a space's total.
#[derive(Clone, Copy)]
pub struct Width(pub u64);

impl Width {
    /// Counts the fleets as if ships could overlap.
    pub fn of(space: &Space) -> Self {
        let mut bound = BigUint::from(1u8);
        for class in &space.classes {
            for chosen in 0..class.ships {
                bound = bound * class.places.len().saturating_sub(chosen) / (chosen + 1);
            }
        }
        Self(bound.bits())
    }

    /// What one count takes in memory.
    pub fn bytes(self) -> u64 {
        match self.0 {
            ..=64 => 8,
            65..=128 => 16,
            bits => 48 + bits / 8,
        }
    }
}

/// A count. The fixed ones wrap round, which is harmless: sums and products are right modulo a
/// power of two, and every result that is used is less than that.
pub trait Number: Clone + Default + Ord + Send + Sync + From<u8> + Into<BigUint> + 'static {
    fn add(&mut self, other: &Self);
    fn subtract(&mut self, other: &Self);
    fn times(&self, other: &Self) -> Self;
    /// The number, which must fit.
    fn from_big(big: &BigUint) -> Self;

    /// May forget a value that is wider than any that is used.
    fn forget_beyond(&mut self, _width: Width) {}

    /// Adds the terms whose mask is all ones, and not those whose mask is zero.
    #[inline(always)]
    fn add_chunk<S: Simd>(_: S, sums: &mut Chunk<Self>, terms: &Chunk<Self>, masks: &Chunk<u64>) {
        for lane in (0..CHUNK).filter(|&lane| masks[lane] != 0) {
            sums[lane].add(&terms[lane]);
        }
    }

    /// The same for products.
    #[inline(always)]
    fn add_products<S: Simd>(
        _: S,
        sums: &mut Chunk<Self>,
        [a, b]: [&Chunk<Self>; 2],
        masks: &Chunk<u64>,
    ) {
        for lane in (0..CHUNK).filter(|&lane| masks[lane] != 0) {
            sums[lane].add(&a[lane].times(&b[lane]));
        }
    }
}

macro_rules! wrapping {
    () => {
        #[inline(always)]
        fn add(&mut self, other: &Self) {
            *self = self.wrapping_add(*other);
        }

        fn subtract(&mut self, other: &Self) {
            *self -= other;
        }

        #[inline(always)]
        fn times(&self, other: &Self) -> Self {
            self.wrapping_mul(*other)
        }

        fn from_big(big: &BigUint) -> Self {
            big.try_into().expect("it is below a total of this width")
        }
    };
}

impl Number for u64 {
    wrapping!();

    #[inline(always)]
    fn add_chunk<S: Simd>(
        simd: S,
        sums: &mut Chunk<Self>,
        terms: &Chunk<Self>,
        masks: &Chunk<u64>,
    ) {
        let terms = u64x8::from_slice(simd, terms) & u64x8::from_slice(simd, masks);
        (u64x8::from_slice(simd, sums) + terms).store_slice(sums);
    }

    #[inline(always)]
    fn add_products<S: Simd>(
        simd: S,
        sums: &mut Chunk<Self>,
        [a, b]: [&Chunk<Self>; 2],
        masks: &Chunk<u64>,
    ) {
        let a = u64x8::from_slice(simd, a) & u64x8::from_slice(simd, masks);
        (u64x8::from_slice(simd, sums) + a * u64x8::from_slice(simd, b)).store_slice(sums);
    }
}

impl Number for u128 {
    wrapping!();
}

impl Number for BigUint {
    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn subtract(&mut self, other: &Self) {
        *self -= other;
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn from_big(big: &BigUint) -> Self {
        big.clone()
    }

    fn forget_beyond(&mut self, width: Width) {
        if self.bits() > width.0 {
            *self = Self::ZERO;
        }
    }
}

/// A number drawn uniformly from those below `end`, if there is any.
pub fn below(end: &BigUint, random: &mut impl Rng) -> Option<BigUint> {
    let bits = Some(end.bits()).filter(|&bits| bits > 0)?;
    let words = bits.div_ceil(32);
    let draw =
        || BigUint::new((0..words).map(|_| random.random()).collect()) >> (32 * words - bits);
    std::iter::repeat_with(draw).find(|number| number < end)
}

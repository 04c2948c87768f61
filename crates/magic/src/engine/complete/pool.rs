//! The numbers that a square may hold, and which of them are still free.

use std::collections::BTreeSet;
use std::sync::Arc;

use num_integer::Integer;

/// Distinct numbers in ascending order. A number's rank is its place among them, from 0.
#[derive(Clone, Debug)]
pub(super) struct Pool {
    least: i64,
    len: i64,
    /// Absent if the numbers are consecutive.
    listed: Option<Arc<[i64]>>,
}

impl Pool {
    pub fn range(least: i64, greatest: i64) -> Self {
        Self {
            least,
            len: (greatest - least + 1).max(0),
            listed: None,
        }
    }

    /// `numbers` must ascend, and there must be some.
    pub fn of(numbers: &[i64]) -> Self {
        let span = Self::range(numbers[0], numbers[numbers.len() - 1]);
        let len = numbers.len() as i64;
        Self {
            len,
            listed: (span.len != len).then(|| numbers.into()),
            ..span
        }
    }

    pub fn len(&self) -> i64 {
        self.len
    }

    pub fn is_range(&self) -> bool {
        self.listed.is_none()
    }

    #[inline]
    pub fn number(&self, rank: i64) -> i64 {
        match &self.listed {
            None => self.least + rank,
            Some(numbers) => numbers[rank as usize],
        }
    }

    /// How many numbers are less than `number`.
    #[inline]
    pub fn below(&self, number: i64) -> i64 {
        match &self.listed {
            None => number.saturating_sub(self.least).max(0).min(self.len),
            Some(numbers) => numbers.partition_point(|&other| other < number) as i64,
        }
    }

    pub fn rank(&self, number: i64) -> Option<i64> {
        let rank = self.below(number);
        (rank < self.len && self.number(rank) == number).then_some(rank)
    }
}

/// The greatest step by which all of `numbers` are spaced, or 0 if there are not two.
pub(super) fn stride(numbers: &[i64]) -> i64 {
    numbers
        .iter()
        .fold(0, |gcd, number| gcd.gcd(&(number - numbers[0])))
}

/// A pool may be a range of billions, so only this many ranks have a bit each.
const RANKS_WITH_BITS: i64 = 1 << 20;

/// A pool from which some numbers have been taken.
#[derive(Clone, Debug)]
pub(super) struct UnusedNumbers {
    pub pool: Pool,
    taken: Vec<u64>,
    taken_beyond: BTreeSet<i64>,
}

impl UnusedNumbers {
    pub fn new(pool: Pool) -> Self {
        Self {
            taken: vec![0; pool.len.min(RANKS_WITH_BITS) as usize / 64 + 1],
            taken_beyond: BTreeSet::new(),
            pool,
        }
    }

    #[inline]
    pub fn is_free(&self, rank: i64) -> bool {
        match self.taken.get(rank as usize / 64) {
            Some(word) => word >> (rank & 63) & 1 == 0,
            None => !self.taken_beyond.contains(&rank),
        }
    }

    pub fn offers(&self, number: i64) -> bool {
        self.pool
            .rank(number)
            .is_some_and(|rank| self.is_free(rank))
    }

    /// Takes a free number, or gives back a taken one.
    #[inline]
    pub fn toggle(&mut self, rank: i64) {
        if let Some(word) = self.taken.get_mut(rank as usize / 64) {
            *word ^= 1 << (rank & 63);
        } else if !self.taken_beyond.remove(&rank) {
            self.taken_beyond.insert(rank);
        }
    }

    /// The least free rank from `rank` on, which may be past the end of the pool.
    #[inline]
    pub fn free_from(&self, mut rank: i64) -> i64 {
        while let Some(word) = self.taken.get(rank as usize / 64) {
            match !word >> (rank & 63) {
                0 => rank = (rank | 63) + 1,
                free => return rank + i64::from(free.trailing_zeros()),
            }
        }
        while !self.is_free(rank) {
            rank += 1;
        }
        rank
    }

    /// The greatest free rank below `end`, or -1.
    #[inline]
    pub fn free_before(&self, end: i64) -> i64 {
        let mut rank = end - 1;
        while rank >= 0 {
            match self.taken.get(rank as usize / 64) {
                Some(word) => match !word << (63 - (rank & 63)) {
                    0 => rank = (rank & !63) - 1,
                    free => return rank - i64::from(free.leading_zeros()),
                },
                None if self.is_free(rank) => break,
                None => rank -= 1,
            }
        }
        rank
    }

    /// The free numbers from `least` upwards.
    #[inline]
    pub fn rising(&self, least: i64) -> impl Iterator<Item = i64> {
        let mut next = self.pool.below(least);
        std::iter::from_fn(move || {
            let rank = self.free_from(next);
            next = rank + 1;
            (rank < self.pool.len).then(|| self.pool.number(rank))
        })
    }

    /// The free numbers from `greatest` downwards.
    #[inline]
    pub fn falling(&self, greatest: i64) -> impl Iterator<Item = i64> {
        let mut rank = self.pool.below(greatest.saturating_add(1));
        std::iter::from_fn(move || {
            rank = self.free_before(rank);
            (rank >= 0).then(|| self.pool.number(rank))
        })
    }

    /// The least and the greatest sum of `count` free numbers, of which there must be that many.
    #[inline]
    pub fn sums(&self, count: usize) -> (i64, i64) {
        let (mut low, mut high) = (-1, self.pool.len);
        let (mut least, mut greatest) = (0, 0);
        for _ in 0..count {
            (low, high) = (self.free_from(low + 1), self.free_before(high));
            least += self.pool.number(low);
            greatest += self.pool.number(high);
        }
        (least, greatest)
    }
}

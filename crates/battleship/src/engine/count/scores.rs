//! Counts fleets by their points, which are their empty rows and columns.
//!
//! The fleets that leave some given lines empty are an ordinary count on a smaller board. Summed over
//! all sets of k lines, a fleet of p points is counted C(p, k) times, and inclusion and exclusion
//! undoes that. Sets that cut the board into the same strips give the same count, so one of each is
//! swept: 55 sets of rows, not 1,024, for the usual empty board.

use std::collections::BTreeMap;

use kletka_core::{Budget, Shard};
use num_bigint::{BigInt, BigUint};

use super::limits::LONGEST_SIDE;
use super::{CountConfig, Failure, Space};

/// Sets of rows, or of columns, that leave the same strips when they are emptied.
pub(super) struct Cuts {
    /// Each is a set of bits, and the first stands for all.
    pub sets: Vec<u64>,
    /// How many strips are left.
    strips: usize,
}

impl Cuts {
    pub fn lines(&self) -> usize {
        self.sets[0].count_ones() as usize
    }
}

/// The runs of lines that are not in `emptied`, each as a set of bits, from the shortest up.
pub(super) fn strips(side: usize, emptied: u64) -> Vec<u64> {
    let (mut left, mut strips) = (!emptied & ((1 << side) - 1), Vec::new());
    while left != 0 {
        let strip = left & !(left + (left & left.wrapping_neg()));
        strips.push(strip);
        left ^= strip;
    }
    strips.sort_by_key(|strip| strip.count_ones());
    strips
}

/// Strips in which nothing is `known` differ only by their length.
fn cuts(side: usize, required: u64, known: u64) -> Vec<Cuts> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for set in (0..1 << side).filter(|set| set & required == 0) {
        let name = |strip: u64| {
            (
                strip.count_ones(),
                if strip & known == 0 { 0 } else { strip },
            )
        };
        let mut names = Vec::from_iter(strips(side, set).into_iter().map(name));
        names.sort_unstable();
        alike.entry(names).or_default().push(set);
    }
    let cuts = alike.into_iter().map(|(names, sets)| Cuts {
        sets,
        strips: names.len(),
    });
    cuts.collect()
}

/// A count by points, cut into independent parts.
pub struct Scores<'a> {
    space: &'a Space,
    pub(super) rows: Vec<Cuts>,
    pub(super) columns: Vec<Cuts>,
}

impl<'a> Scores<'a> {
    /// Plans the count.
    pub fn new(space: &'a Space) -> Result<Self, Failure> {
        let (width, height) = (space.size.width(), space.size.height());
        if width.max(height) > LONGEST_SIDE {
            return Err(Failure::TooManyLines);
        }
        let rows = |cells: &[u64]| {
            (0..)
                .zip(cells)
                .map(|(row, &cells)| u64::from(cells != 0) << row)
                .sum()
        };
        let columns = |cells: &[u64]| cells.iter().fold(0, |all, row| all | row);
        Ok(Self {
            space,
            rows: cuts(height, rows(&space.required), rows(&space.known)),
            columns: cuts(width, columns(&space.required), columns(&space.known)),
        })
    }

    /// How many parts there are.
    pub fn parts(&self) -> usize {
        self.rows.len()
    }

    /// One part's share of the sums that [`Self::by_points`] needs. Add them up entry by entry.
    pub fn part(
        &self,
        part: usize,
        means: CountConfig,
        budget: &mut Budget,
    ) -> Result<Vec<BigUint>, Failure> {
        let (rows, size) = (&self.rows[part], self.space.size);
        let mut sums = vec![BigUint::ZERO; size.width() + size.height() + 1];
        for columns in &self.columns {
            budget.spend(1)?;
            if let Some(confined) = self.confined(rows, columns) {
                let fleets = confined.count(Shard::WHOLE, means, budget)?;
                sums[rows.lines() + columns.lines()] +=
                    fleets * rows.sets.len() * columns.sets.len();
            }
        }
        Ok(sums)
    }

    /// The fleets of each score, from 0.
    pub fn by_points(sums: &[BigUint]) -> Vec<BigUint> {
        // The sums are the coefficients of P(x + 1), where P has those that we want.
        let mut counts = Vec::from_iter(sums.iter().cloned().map(BigInt::from));
        for lowest in 0..counts.len() {
            for points in (lowest..counts.len() - 1).rev() {
                counts[points] = &counts[points] - &counts[points + 1];
            }
        }
        counts
            .into_iter()
            .map(|count| count.into_parts().1)
            .collect()
    }

    /// The fleets that leave the first of each of these sets empty, unless there are plainly none.
    pub(super) fn confined(&self, rows: &Cuts, columns: &Cuts) -> Option<Space> {
        // Pushed together, the strips would need a line between them only if ships may not touch.
        let packed = |side: usize, cuts: &Cuts| match self.space.touching {
            true => side - cuts.lines(),
            false => side - cuts.lines() + cuts.strips.saturating_sub(1),
        };
        let size = self.space.size;
        let overfull = self
            .space
            .is_overfull(packed(size.height(), rows), packed(size.width(), columns));
        (!overfull).then(|| self.space.without_lines(rows.sets[0], columns.sets[0]))
    }
}

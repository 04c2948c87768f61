//! Every DEMS of an order: every way to mark half of each row and each column of a quadrant.

use std::collections::HashMap;
use std::ops::ControlFlow;

use kletka_core::{Budget, Shard, Stopped};
use num_bigint::BigUint;

use super::construct::dems_rank;
use crate::Square;

const GREATEST_ORDER: usize = 32;
const MOST_MARKS: usize = GREATEST_ORDER / 4;

/// The order is not one whose markings are counted or listed.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("DEMS are counted and listed at multiples of 4 up to {GREATEST_ORDER}, not at order {0}")]
pub struct BadOrder(usize);

/// The markings of one order. Shards deal out the possible top rows.
#[derive(Clone, Copy, Debug)]
pub struct Markings {
    /// Of the quadrant.
    side: usize,
}

/// How many columns have no mark so far, how many have one, and so on.
type Tally = [u8; MOST_MARKS + 1];

impl Markings {
    /// Of squares of this order.
    pub fn new(order: usize) -> Result<Self, BadOrder> {
        let fits = order.is_multiple_of(4) && (4..=GREATEST_ORDER).contains(&order);
        (fits.then_some(Self { side: order / 2 })).ok_or(BadOrder(order))
    }

    /// Counts the upper halves of the quadrant by their tally, and joins each to the lower halves
    /// that make up its columns. A half has at most 12870⁸ markings, which fits 128 bits.
    pub fn count(self, shard: Shard, budget: &mut Budget) -> Result<BigUint, Stopped> {
        let marks = self.side / 2;
        let mut bare = Tally::default();
        bare[0] = self.side as u8;
        let mut halves = HashMap::from([(bare, 1)]);
        for _ in 0..marks {
            halves = add_row(halves, marks, budget)?;
        }
        let joined = halves.iter().map(|(tally, &upper)| {
            let mut rest = *tally;
            rest[..=marks].reverse();
            // The lower half must have its counts in just the right columns.
            let lower = halves
                .get(&rest)
                .map_or(0, |ways| ways / arrangements(tally));
            BigUint::from(upper) * lower
        });
        // Exchanging columns shows that every top row begins as many markings.
        let top_rows = choose(self.side, marks);
        Ok(joined.sum::<BigUint>() / top_rows * shard.share(0..top_rows).count())
    }

    /// Visits the square of each marking, in a fixed order, until `visit` breaks off.
    pub fn list(
        self,
        shard: Shard,
        budget: &mut Budget,
        mut visit: impl FnMut(Square) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let mut spent = Ok(());
        let mut visit = |rows: &[u32]| {
            spent = budget.spend((self.side * self.side) as u64);
            spent.map_or(ControlFlow::Break(()), |()| visit(self.square(rows)))
        };
        let _ = (shard.share(self.next_rows(&[])))
            .try_for_each(|top| self.complete(&mut vec![top], &mut visit));
        spent
    }

    fn complete(
        self,
        rows: &mut Vec<u32>,
        visit: &mut impl FnMut(&[u32]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if rows.len() == self.side {
            return visit(rows);
        }
        for row in self.next_rows(rows) {
            rows.push(row);
            self.complete(rows, visit)?;
            rows.pop();
        }
        ControlFlow::Continue(())
    }

    /// The masks that leave no column with too many marks or too many gaps. None is a dead end.
    fn next_rows(self, rows: &[u32]) -> impl Iterator<Item = u32> + use<> {
        let marks = self.side / 2;
        let (mut needed, mut free) = (0_u32, 0_u32);
        for column in (0..self.side).map(|column| 1 << column) {
            match rows.iter().filter(|&row| row & column != 0).count() {
                marked if marked == marks => {}
                marked if rows.len() - marked == marks => needed |= column,
                _ => free |= column,
            }
        }
        let next = move |&subset: &u32| (subset != free).then(|| subset.wrapping_sub(free) & free);
        let masks = std::iter::successors(Some(0), next).map(move |subset| subset | needed);
        masks.filter(move |mask| mask.count_ones() as usize == marks)
    }

    fn square(self, rows: &[u32]) -> Square {
        let n = 2 * self.side;
        let is_marked = |row: usize, column: usize| rows[row] >> column & 1 == 1;
        let mut cells = Vec::with_capacity(n * n);
        for row in 0..n {
            cells.extend((0..n).map(|column| dems_rank(n, row, column, is_marked) as i64 + 1));
        }
        Square::from_cells(n, cells)
    }
}

/// Deals a row's marks to the fullest columns first, so that no column is marked twice.
fn add_row(
    halves: HashMap<Tally, u128>,
    marks: usize,
    budget: &mut Budget,
) -> Result<HashMap<Tally, u128>, Stopped> {
    let undealt = |(tally, ways)| ((tally, marks as u8), ways);
    let mut dealing: HashMap<(Tally, u8), u128> = halves.into_iter().map(undealt).collect();
    for level in (0..marks).rev() {
        let mut next = HashMap::with_capacity(dealing.len());
        for ((tally, left), ways) in dealing {
            budget.spend(marks as u64)?;
            let room_below: u8 = tally[..level].iter().sum();
            for dealt in left.saturating_sub(room_below)..=left.min(tally[level]) {
                let mut after = tally;
                after[level] -= dealt;
                after[level + 1] += dealt;
                *next.entry((after, left - dealt)).or_default() +=
                    ways * choose(tally[level].into(), dealt.into());
            }
        }
        dealing = next;
    }
    let dealt = |((tally, _), ways)| (tally, ways);
    Ok(dealing.into_iter().map(dealt).collect())
}

/// In how many ways the columns can have this tally.
fn arrangements(tally: &Tally) -> u128 {
    let mut columns = 0;
    let choices = tally.iter().map(|&alike| {
        columns += usize::from(alike);
        choose(columns, alike.into())
    });
    choices.product()
}

fn choose(from: usize, taken: usize) -> u128 {
    (0..taken).fold(1, |ways, i| ways * (from - i) / (i + 1)) as u128
}

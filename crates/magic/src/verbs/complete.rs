//! Counting and listing the ways to complete a partly filled square.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use kletka_core::work::{Work, go_on_if};
use kletka_core::{Budget, Error, Shard, Stopped};

use crate::Square;
use crate::engine::complete::{Hand, Puzzle, Rules, Unfit};

const MAX_EMPTY_ORDER: usize = 5;

/// Up to this limit, solutions are counted as they are listed, which copes with any order.
const FEW: u64 = 1000;

/// A search this short is over before threads could start.
const STEPS_ALONE: u64 = 1 << 17;

/// Parts differ in size, so each thread has several.
const HANDS_PER_THREAD: u64 = 4;

/// A thread adds to the total so many solutions at a time.
const BATCH: u64 = 1024;

pub(crate) struct Completion(Puzzle);

pub(crate) fn rules(numbers: &Option<Vec<i64>>, sum: Option<i128>) -> Result<Rules<'_>, Error> {
    let narrowed = |sum| i64::try_from(sum).map_err(|_| Error::new(Unfit::Magnitude(sum)));
    Ok(Rules {
        numbers: numbers.as_deref(),
        sum: sum.map(narrowed).transpose()?,
    })
}

impl Completion {
    pub fn new(clues: &Square, rules: Rules) -> Result<Self, Error> {
        if clues.is_empty() && clues.order() > MAX_EMPTY_ORDER {
            return Err(Error::new(say!(
                "the limit is order {MAX_EMPTY_ORDER} for counting or listing from an empty square; fill some cells, or solve it"
            )));
        }
        Puzzle::new(clues, rules).map(Self).map_err(Error::new)
    }

    /// The count, which may pass `limit` a little.
    pub fn count(&self, limit: u64, work: Work) -> Result<u64, Stopped> {
        let mut count = 0;
        let mut add = |more| {
            count += more;
            count < limit
        };
        if limit <= FEW {
            self.list(work, |_| go_on_if(add(1)))?;
            return Ok(count);
        }
        let (timer, shard) = (work.timer(), work.settings.shard);
        let threads = work.settings.thread_count() as u64;
        let steps = if threads == 1 { u64::MAX } else { STEPS_ALONE };
        let whole = Hand {
            shard,
            within: Shard::WHOLE,
        };
        let alone = timer.run_for(steps, |budget| self.0.count(whole, budget, || add(1)));
        if alone.is_ok() || threads == 1 {
            return alone.map(|()| count);
        }

        let parts = threads * HANDS_PER_THREAD;
        let hands = (1..=parts).flat_map(|part| Shard::new(part, parts));
        let hands = Vec::from_iter(hands.map(|within| Hand { shard, within }));
        // Shared, since findings are taken in order and the limit is on all hands together.
        let total = AtomicU64::new(0);
        let search =
            |&hand: &Hand, budget: &mut Budget, _: &mut dyn FnMut(()) -> ControlFlow<()>| {
                let mut found = 0;
                if total.load(Relaxed) < limit {
                    self.0.count(hand, budget, || {
                        found = (found + 1) % BATCH;
                        found > 0 || total.fetch_add(BATCH, Relaxed) + BATCH < limit
                    })?;
                }
                total.fetch_add(found, Relaxed);
                Ok(())
            };
        timer.spread(&hands, search, ControlFlow::Continue)?;
        Ok(total.into_inner())
    }

    pub fn list(
        &self,
        work: Work,
        mut visit: impl FnMut(Square) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let mut solutions = self.0.solutions(work.settings.shard);
        work.timer().run(|budget| {
            while let Some(solution) = solutions.next(budget)? {
                if visit(solution).is_break() {
                    break;
                }
            }
            Ok(())
        })
    }
}

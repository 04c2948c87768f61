//! Counting and listing all the squares of an order, spread over threads and shards.

use std::ops::ControlFlow;
use std::sync::Mutex;

use kletka_core::vectors;
use kletka_core::work::{Work, go_on_if};
use kletka_core::{Error, Stopped};

use crate::Class;
use crate::engine::enumerate::{self, five};

/// About how many steps one part of either search takes.
const STEPS_PER_PART: u64 = 256;
/// Parts of order 5 are handed to threads in runs, as one alone is over in microseconds.
const PARTS_PER_RUN: usize = 8;

/// The squares of 1 to n² that are of one class.
pub(crate) struct Enumeration {
    order: usize,
    class: Class,
    unique: bool,
}

impl Enumeration {
    pub fn new(order: usize, class: Option<Class>, unique: bool) -> Result<Self, Error> {
        let class = class.unwrap_or(Class::Normal);
        match order {
            ..=5 => Ok(Self {
                order,
                class,
                unique,
            }),
            _ => Err(Error::new(say!(
                "order {order} has too many squares to count or list from empty: the limit is \
                 order 5, and counting order 6 took over 50,000 hours on graphics cards. Give a \
                 partly filled square instead, with `.` for each blank, to count its completions"
            ))),
        }
    }

    /// The count, or some number of at least `limit`.
    pub fn count(&self, limit: u64, work: Work) -> Result<u64, Stopped> {
        let mut count = 0;
        let mut add = |found: u64| {
            count += found;
            go_on_if(count < limit)
        };
        if self.order == 5 {
            let each = |worker: &mut five::Worker, part| [worker.count(part, self.class)];
            each_part(work, each, |found| add(found * self.orientations()))?;
        } else {
            self.each_branch(work, |search, branch| add(search.count(branch)))?;
        }
        Ok(count)
    }

    /// The count for each number at the centre, from 1. The order must be odd.
    pub fn count_by_centre(&self, work: Work) -> Result<Vec<u64>, Stopped> {
        let mut counts = vec![0; self.order * self.order];
        if self.order == 5 {
            let each = |worker: &mut five::Worker, part| [worker.count_by_centre(part, self.class)];
            each_part(work, each, |found| {
                for (count, found) in counts.iter_mut().zip(found) {
                    *count += found * self.orientations();
                }
                ControlFlow::Continue(())
            })?;
        } else {
            self.list(work, |numbers| {
                counts[usize::from(numbers[numbers.len() / 2]) - 1] += 1;
                ControlFlow::Continue(())
            })?;
        }
        Ok(counts)
    }

    /// Gives each square's numbers to `visit`, always in the same order, until it breaks off.
    pub fn list(
        &self,
        work: Work,
        mut visit: impl FnMut(&[u8]) -> ControlFlow<()> + Send,
    ) -> Result<(), Stopped> {
        if self.order < 5 {
            return self.each_branch(work, |search, branch| {
                search
                    .squares(branch)
                    .iter()
                    .try_for_each(|numbers| visit(numbers))
            });
        }
        // One part can hold minutes of output, so the clock is asked between families too.
        let steps = if self.class == Class::SemiMagic {
            STEPS_PER_PART
        } else {
            4
        };
        work.timer().run(|budget| {
            let mut ended = Ok(());
            let each = |worker: &mut five::Worker, part| worker.families(part, self.class);
            each_part(work, each, |family| {
                ended = budget.spend(steps);
                go_on_if(ended.is_ok())?;
                family.members(self.class, self.unique, |numbers| visit(numbers))
            })?;
            ended
        })
    }

    fn orientations(&self) -> u64 {
        if self.unique { 1 } else { 8 }
    }

    /// The whole search below order 5 is over in a moment, so it stays on one thread.
    fn each_branch(
        &self,
        work: Work,
        mut visit: impl FnMut(&enumerate::Search, usize) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let search = enumerate::Search::new(self.order, self.class, self.unique);
        work.timer().run(|budget| {
            for branch in work.settings.shard.share(0..search.branches()) {
                budget.spend(STEPS_PER_PART)?;
                if visit(&search, branch).is_break() {
                    break;
                }
            }
            Ok(())
        })
    }
}

/// Searches this shard's parts of order 5 on all threads, and takes their results in order.
fn each_part<T: Send, Found: IntoIterator<Item = T>>(
    work: Work,
    search_part: impl Fn(&mut five::Worker, usize) -> Found + Sync,
    take: impl FnMut(T) -> ControlFlow<()> + Send,
) -> Result<(), Stopped> {
    let search = five::Search::default();
    let parts = Vec::from_iter(work.settings.shard.share(0..search.parts()));
    let runs = Vec::from_iter(parts.chunks(PARTS_PER_RUN));
    let spare = Mutex::new(Vec::new());
    work.timer().spread(
        &runs,
        |run, budget, found| {
            budget.spend(STEPS_PER_PART * run.len() as u64)?;
            let worker = spare.lock().ok().and_then(|mut spare| spare.pop());
            let mut worker = worker.unwrap_or_else(|| search.worker(vectors()));
            let _ = run
                .iter()
                .flat_map(|&part| search_part(&mut worker, part))
                .try_for_each(found);
            if let Ok(mut spare) = spare.lock() {
                spare.push(worker);
            }
            Ok(())
        },
        take,
    )
}

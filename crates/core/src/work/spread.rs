//! One search, spread over threads, with its findings in the order that one thread would give.

use std::ops::ControlFlow;

use super::{Dealt, InOrder, Timer, go_on_if};
use crate::{Budget, Stopped};

/// How far a thread may run ahead of its turn within one part, in bytes of findings.
const LEAD: usize = 1 << 20;

type Search<'a, T> = dyn Fn(usize, &mut Budget, &mut dyn FnMut(T) -> ControlFlow<()>) -> Result<(), Stopped>
    + Sync
    + 'a;

struct Findings<T> {
    items: Vec<T>,
    /// How the part ended, once it has.
    end: Option<Result<(), Stopped>>,
}

impl<T> Default for Findings<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            end: None,
        }
    }
}

impl Timer<'_> {
    /// Runs `search` on each of `parts`, and gives what it finds to `take`, in order, until `take`
    /// breaks off or the time is up.
    pub fn spread<P: Sync, T: Send>(
        &self,
        parts: &[P],
        search: impl Fn(&P, &mut Budget, &mut dyn FnMut(T) -> ControlFlow<()>) -> Result<(), Stopped>
        + Sync,
        mut take: impl FnMut(T) -> ControlFlow<()> + Send,
    ) -> Result<(), Stopped> {
        let search: &Search<T> = &|part, budget, found| search(&parts[part], budget, found);
        self.spread_by_number(parts.len() as u64, search, &mut take)
    }

    /// Compiled once for each type of finding, however many searches there are.
    fn spread_by_number<T: Send>(
        &self,
        parts: u64,
        search: &Search<T>,
        take: &mut (dyn FnMut(T) -> ControlFlow<()> + Send),
    ) -> Result<(), Stopped> {
        let threads = self.work.settings.thread_count().min(parts as usize).max(1);
        let (mut outcome, mut parts_done) = (Ok(()), 0);
        let mut sink = |findings: &mut Findings<T>| {
            findings.items.drain(..).try_for_each(&mut *take)?;
            if let Some(end) = findings.end.take() {
                outcome = end;
                parts_done += 1;
                self.work.set_done(parts_done, parts);
            }
            go_on_if(outcome.is_ok())
        };
        let in_order = InOrder::new(threads, &mut sink);

        // A thread keeps its budget from part to part, or short parts would never look at the clock.
        let should_stop = || in_order.is_closed() || self.is_up();
        let start = || Budget::unlimited().until(&should_stop);
        let mut deal = |part, _: &mut Budget| match parts - part {
            0 => Dealt::Nothing,
            1 => Dealt::Last,
            _ => Dealt::More,
        };
        in_order.run(&start, &mut deal, &|part, budget, findings| {
            findings.end = Some(search(part as usize, budget, &mut |item| {
                findings.items.push(item);
                if threads == 1 || size_of_val(&findings.items[..]) >= LEAD {
                    in_order.flush(part, findings);
                }
                go_on_if(!in_order.is_closed())
            }));
            size_of_val(&findings.items[..])
        });
        outcome
    }
}

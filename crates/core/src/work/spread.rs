//! One search, spread over threads, with its findings in the order that one thread would give.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::{InOrder, Timer, with_helpers};
use crate::{Budget, Stopped};

/// How far a thread may run ahead of its turn within one part, in bytes of findings.
const LEAD: usize = 1 << 20;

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
        let threads = self.work.settings.thread_count().min(parts.len()).max(1);
        let mut outcome = Ok(());
        let mut parts_done = 0;
        let in_order = InOrder::new(threads, |findings: &mut Findings<T>| {
            findings.items.drain(..).try_for_each(&mut take)?;
            if let Some(end) = findings.end.take() {
                outcome = end;
                parts_done += 1;
                if let Some(pulse) = self.work.pulse {
                    pulse.set_done(parts_done, parts.len() as u64);
                }
            }
            go_on_if(outcome.is_ok())
        });

        let next_part = AtomicUsize::new(0);
        let worker = || {
            let _guard = in_order.guard();
            let should_stop = || in_order.is_closed() || self.is_up();
            let mut budget = Budget::unlimited().until(&should_stop);
            let mut findings = Findings::default();
            while !in_order.is_closed() {
                let index = next_part.fetch_add(1, Relaxed);
                let Some(part) = parts.get(index) else { break };
                let end = search(part, &mut budget, &mut |item| {
                    findings.items.push(item);
                    if threads == 1 || size_of_val(&findings.items[..]) >= LEAD {
                        in_order.flush(index as u64, &mut findings);
                    }
                    go_on_if(!in_order.is_closed())
                });
                findings.end = Some(end);
                let bytes = size_of_val(&findings.items[..]);
                in_order.finish(index as u64, &mut findings, bytes);
            }
        };
        with_helpers(threads - 1, worker, worker);
        drop(in_order);
        outcome
    }
}

/// Continues if the condition holds, and otherwise breaks off.
pub fn go_on_if(condition: bool) -> ControlFlow<()> {
    match condition {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    }
}

//! Puts the results of threads back in order, with no thread of its own and in bounded memory.

use std::collections::BTreeMap;
use std::mem;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Bytes that may wait for their turn, for each thread.
const ROOM_PER_THREAD: usize = 1 << 20;
const MOST_ROOM: usize = 16 << 20;
/// What a waiting chunk is taken to cost beyond its contents.
const CHUNK_OVERHEAD: usize = 256;

type Sink<'a, T> = Box<dyn FnMut(&mut T) -> ControlFlow<()> + Send + 'a>;

/// Hands chunks to a sink in the order of their tickets: 0, 1, 2 and so on.
///
/// A thread that finishes early leaves its chunk and goes on with a spare one; the thread whose
/// turn it is delivers those that follow its own. The sink must leave each chunk empty.
pub struct InOrder<'a, T> {
    queue: Mutex<Queue<T>>,
    turn_passed: Condvar,
    sink: Mutex<Sink<'a, T>>,
    room: usize,
    closed: AtomicBool,
}

#[derive(Default)]
struct Queue<T> {
    turn: u64,
    waiting: BTreeMap<u64, (T, usize)>,
    waiting_bytes: usize,
    spare: Vec<T>,
}

impl<'a, T: Default> InOrder<'a, T> {
    /// A queue with room for what `threads` may finish early.
    pub fn new(threads: usize, sink: impl FnMut(&mut T) -> ControlFlow<()> + Send + 'a) -> Self {
        Self {
            queue: Mutex::default(),
            turn_passed: Condvar::new(),
            sink: Mutex::new(Box::new(sink)),
            room: (threads * ROOM_PER_THREAD).min(MOST_ROOM),
            closed: false.into(),
        }
    }

    /// Waits for this ticket's turn and delivers `chunk`, keeping the turn.
    pub fn flush(&self, ticket: u64, chunk: &mut T) {
        drop(self.wait_until(|queue| queue.turn == ticket));
        self.deliver(chunk);
    }

    /// Gives up this ticket's last chunk, which holds about `bytes`, for an empty one.
    pub fn finish(&self, ticket: u64, chunk: &mut T, bytes: usize) {
        let mut queue =
            self.wait_until(|queue| queue.turn == ticket || queue.waiting_bytes < self.room);
        if queue.turn != ticket {
            let chunk = mem::replace(chunk, queue.spare.pop().unwrap_or_default());
            queue
                .waiting
                .insert(ticket, (chunk, bytes + CHUNK_OVERHEAD));
            queue.waiting_bytes += bytes + CHUNK_OVERHEAD;
            return;
        }
        drop(queue);
        self.deliver(chunk);
        let mut delivered = None;
        while let Some(mut next) = self.pass_turn(delivered) {
            self.deliver(&mut next);
            delivered = Some(next);
        }
    }

    /// Whether the sink wants no more.
    pub fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }

    /// A guard for each thread to hold, so that its panic does not leave the others waiting.
    pub fn guard(&self) -> impl Drop {
        struct Guard<F: Fn()>(F);
        impl<F: Fn()> Drop for Guard<F> {
            fn drop(&mut self) {
                if std::thread::panicking() {
                    self.0();
                }
            }
        }
        Guard(|| self.close())
    }

    /// Moves to the next ticket, and returns its chunk if that is already here.
    fn pass_turn(&self, emptied: Option<T>) -> Option<T> {
        let queue = &mut *lock(&self.queue);
        queue.spare.extend(emptied);
        queue.turn += 1;
        self.turn_passed.notify_all();
        let (chunk, bytes) = queue.waiting.remove(&queue.turn)?;
        queue.waiting_bytes -= bytes;
        Some(chunk)
    }

    fn deliver(&self, chunk: &mut T) {
        if self.is_closed() {
            *chunk = T::default();
        } else if lock(&self.sink)(chunk).is_break() {
            self.close();
        }
    }

    fn close(&self) {
        let _queue = lock(&self.queue);
        self.closed.store(true, Relaxed);
        self.turn_passed.notify_all();
    }

    fn wait_until(&self, ready: impl Fn(&Queue<T>) -> bool) -> MutexGuard<'_, Queue<T>> {
        self.turn_passed
            .wait_while(lock(&self.queue), |queue| {
                !ready(queue) && !self.is_closed()
            })
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// A thread's panic is passed on when it is joined, so its poison can be ignored here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_that_finish_early_wait_for_their_turn() {
        let mut seen = Vec::new();
        let in_order = InOrder::new(2, |chunk: &mut Vec<u64>| {
            seen.append(chunk);
            ControlFlow::Continue(())
        });
        for ticket in [2, 1, 4, 0, 3] {
            in_order.finish(ticket, &mut vec![ticket], 8);
        }
        drop(in_order);
        assert_eq!(seen, [0, 1, 2, 3, 4]);
    }
}

//! The one loop that all threads run: take the next task, do it, and hand in its results. They
//! come out in the order of the tasks, with no thread of their own and in bounded memory.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::{mem, thread};

use crate::message::Language;

/// Bytes that may wait for their turn, for each thread.
const ROOM_PER_THREAD: usize = 1 << 20;
const MOST_ROOM: usize = 16 << 20;
/// What a waiting chunk is taken to cost beyond its contents.
const CHUNK_OVERHEAD: usize = 256;

type Sink<'a, T> = &'a mut (dyn FnMut(&mut T) -> ControlFlow<()> + Send + 'a);

/// Whether there was a task to give out, and whether others may follow it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dealt {
    Nothing,
    Last,
    More,
}

/// Runs tasks on several threads, and hands their chunks of results to a sink in the order of
/// their tickets: 0, 1, 2 and so on.
///
/// A thread that finishes early leaves its chunk and goes on with a spare one; the thread whose
/// turn it is delivers those that follow its own. The sink must leave each chunk empty.
pub(crate) struct InOrder<'a, T> {
    threads: usize,
    queue: Mutex<Queue<T>>,
    turn_passed: Condvar,
    sink: Mutex<Sink<'a, T>>,
    closed: AtomicBool,
}

#[derive(Default)]
struct Queue<T> {
    turn: u64,
    /// For each ticket after the turn's, its chunk and what that costs, once it is finished.
    waiting: VecDeque<Option<(T, usize)>>,
    waiting_bytes: usize,
    spare: Vec<T>,
}

impl<'a, T: Default + Send> InOrder<'a, T> {
    pub fn new(threads: usize, sink: Sink<'a, T>) -> Self {
        Self {
            threads,
            queue: Mutex::default(),
            turn_passed: Condvar::new(),
            sink: Mutex::new(sink),
            closed: false.into(),
        }
    }

    /// Runs until the tasks end or the sink breaks off. Each thread has a state from `start`.
    /// `deal` puts a ticket's task into it, on one thread at a time. `work` does the task into a
    /// chunk, and says about how many bytes that holds.
    pub fn run<S>(
        &self,
        start: &(dyn Fn() -> S + Sync),
        deal: &mut (dyn FnMut(u64, &mut S) -> Dealt + Send),
        work: &(dyn Fn(u64, &mut S, &mut T) -> usize + Sync),
    ) {
        let dealer = Mutex::new((0, deal));
        let next = |state: &mut S| {
            let mut dealer = dealer.lock().ok().filter(|_| !self.is_closed())?;
            let (tickets, deal) = &mut *dealer;
            let (ticket, dealt) = (*tickets, deal(*tickets, state));
            *tickets += u64::from(dealt != Dealt::Nothing);
            (dealt != Dealt::Nothing).then_some((ticket, dealt))
        };
        on_threads(self.threads, &|| self.close(), &|start_others| {
            let (mut state, mut chunk) = (start(), T::default());
            while let Some((ticket, dealt)) = next(&mut state) {
                // A single task is not worth starting threads for.
                if (ticket, dealt) == (0, Dealt::More) {
                    start_others();
                }
                let bytes = work(ticket, &mut state, &mut chunk);
                self.finish(ticket, &mut chunk, bytes + CHUNK_OVERHEAD);
            }
        });
    }

    /// Waits for this ticket's turn and delivers `chunk`, keeping the turn.
    pub fn flush(&self, ticket: u64, chunk: &mut T) {
        drop(self.wait(ticket, 0));
        self.deliver(chunk);
    }

    /// Whether the sink wants no more.
    pub fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }

    /// Gives up this ticket's last chunk for an empty one.
    fn finish(&self, ticket: u64, chunk: &mut T, bytes: usize) {
        let mut queue = self.wait(ticket, (self.threads * ROOM_PER_THREAD).min(MOST_ROOM));
        if let Some(place) = ((ticket - queue.turn) as usize).checked_sub(1) {
            let chunk = mem::replace(chunk, queue.spare.pop().unwrap_or_default());
            while queue.waiting.len() <= place {
                queue.waiting.push_back(None);
            }
            queue.waiting[place] = Some((chunk, bytes));
            queue.waiting_bytes += bytes;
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

    /// Moves to the next ticket, and returns its chunk if that is already here.
    fn pass_turn(&self, emptied: Option<T>) -> Option<T> {
        let queue = &mut *lock(&self.queue);
        if let Some(emptied) = emptied {
            queue.spare.push(emptied);
        }
        queue.turn += 1;
        self.turn_passed.notify_all();
        let (chunk, bytes) = queue.waiting.pop_front()??;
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

    /// Waits for this ticket's turn, or until the waiting chunks take less than `room`.
    fn wait(&self, ticket: u64, room: usize) -> MutexGuard<'_, Queue<T>> {
        let must_wait = |queue: &mut Queue<T>| {
            queue.turn != ticket && queue.waiting_bytes >= room && !self.is_closed()
        };
        (self.turn_passed.wait_while(lock(&self.queue), must_wait))
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs `worker` here, and on the other threads too once it calls its argument. A thread that
/// panics calls `on_panic`, so that the others don't wait for it. Nothing here is generic, since
/// the code that starts a thread is slow to compile.
fn on_threads(threads: usize, on_panic: &(dyn Fn() + Sync), worker: &(dyn Fn(&dyn Fn()) + Sync)) {
    struct Guard<'a>(&'a dyn Fn());
    impl Drop for Guard<'_> {
        fn drop(&mut self) {
            if thread::panicking() {
                self.0();
            }
        }
    }
    let guarded = |start_others: &dyn Fn()| {
        let _guard = Guard(on_panic);
        worker(start_others);
    };
    let language = Language::current();
    let other = || language.scope(|| guarded(&|| ()));
    thread::scope(|scope| {
        guarded(&|| {
            for _ in 1..threads {
                // If the system has no more threads to give, those we have will do all the work.
                let _ = thread::Builder::new().spawn_scoped(scope, other);
            }
        });
    });
}

/// A thread's panic is passed on when it is joined, so its poison can be ignored here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a sink answers: it goes on if `condition` holds, and breaks off if not.
pub fn go_on_if(condition: bool) -> ControlFlow<()> {
    match condition {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// The tickets that the sink sees of endless tasks, if it takes 200. `work` gives their weight.
    fn seen(threads: usize, work: impl Fn(u64) -> usize + Sync) -> Vec<u64> {
        let mut seen = Vec::new();
        let mut sink = |chunk: &mut Vec<u64>| {
            seen.append(chunk);
            go_on_if(seen.len() < 200)
        };
        let task = |ticket, _: &mut (), chunk: &mut Vec<u64>| {
            chunk.push(ticket);
            work(ticket)
        };
        InOrder::new(threads, &mut sink).run(&|| (), &mut |_, _| Dealt::More, &task);
        seen
    }

    #[test]
    fn chunks_that_finish_early_wait_for_their_turn() {
        for (threads, bytes) in [(1, 0), (4, 0), (4, ROOM_PER_THREAD)] {
            let uneven = |ticket| {
                thread::sleep(Duration::from_micros(ticket * 37 % 11 * 50));
                bytes
            };
            assert_eq!(seen(threads, uneven), Vec::from_iter(0..200));
        }
    }

    #[test]
    #[should_panic]
    fn a_panic_leaves_no_thread_waiting() {
        seen(3, |ticket| if ticket == 5 { panic!() } else { MOST_ROOM });
    }

    #[test]
    fn every_thread_speaks_the_first_ones_language() {
        let catalogue: &mut crate::message::Catalogue = Box::leak(Box::default());
        catalogue.messages.insert("error".into(), "ошибка".into());
        let heard = Mutex::new(Vec::new());
        Language::of(catalogue).scope(|| {
            on_threads(2, &|| (), &|start_others| {
                start_others();
                lock(&heard).push(phrase!("error"));
            });
        });
        assert_eq!(*lock(&heard), ["ошибка"; 2]);
    }
}

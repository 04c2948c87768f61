//! Makes candidates on all threads, a round at a time, and sifts the rounds in order.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::clock::Clock;
use super::sieve::{Cause, Sieve};
use super::{Attempt, Candidate, GaveUp, Generator, Key, Series, fresh_seed};
use crate::work::{InOrder, Work, go_on_if, with_helpers};

/// What a waiting candidate is taken to cost, since most of it is on the heap.
const CANDIDATE_BYTES: usize = 512;

/// What came of some candidates in a row.
struct Round<T> {
    puzzles: Vec<Attempt<(T, Option<Key>)>>,
    /// The clock cut it short, so its puzzles might differ from those of a full run.
    is_cut: bool,
}

impl<T> Default for Round<T> {
    fn default() -> Self {
        Self {
            puzzles: Vec::new(),
            is_cut: false,
        }
    }
}

/// Cuts the candidates into rounds.
struct Dealer {
    wanted: u64,
    threads: u64,
    largest: u64,
    rounds: u64,
    dealt: u64,
}

impl Dealer {
    /// The next round's number and candidates. Rounds start no larger than a short series needs,
    /// and grow if it proves to take many candidates.
    fn deal(&mut self) -> (u64, Range<u64>) {
        let (ticket, start) = (self.rounds, self.dealt);
        let ahead = self.wanted.max(start / 4);
        self.rounds += 1;
        self.dealt += ahead.div_ceil(self.threads).min(self.largest);
        (ticket, start..self.dealt)
    }
}

/// Generates a series. Each puzzle goes through `finish` on the thread that made it, and then, if
/// it is new, to `take`: in order, some at a time, until that breaks off.
pub fn run<G: Generator, T: Send>(
    generator: &G,
    series: Series,
    work: Work,
    finish: impl Fn(G::Report) -> T + Sync,
    take: impl FnMut(&mut Vec<T>) -> ControlFlow<()> + Send,
) -> Result<(), GaveUp> {
    run_avoiding(generator, generator.excluded(), series, work, finish, take)
}

/// As [`run`], with other keys in place of those that the generator excludes.
pub fn run_avoiding<G: Generator, T: Send>(
    generator: &G,
    avoid: &[Key],
    series: Series,
    work: Work,
    finish: impl Fn(G::Report) -> T + Sync,
    mut take: impl FnMut(&mut Vec<T>) -> ControlFlow<()> + Send,
) -> Result<(), GaveUp> {
    if series.n == 0 {
        return Ok(());
    }
    let seed = series.seed.unwrap_or_else(fresh_seed);
    let (threads, allowed) = (work.settings.thread_count(), work.settings.time_allowed());

    let mut sieve = Sieve::new(series.n, generator.patience(), allowed, avoid);
    if generator.is_out_of_time() {
        return Err(sieve.give_up(Cause::OutOfTime));
    }
    let (mut new, mut ending) = (Vec::new(), Ok(()));
    let clock = Clock::new(allowed);
    clock.start(series.n, Duration::ZERO);
    let in_order = InOrder::new(threads, |round: &mut Round<T>| {
        // The clock stands while the puzzles go out, since a slow reader is no fault of theirs.
        ending = round.sift(clock.stop(), &mut sieve, &mut new);
        if !new.is_empty() {
            take(&mut new)?;
            new.clear();
        }
        clock.start(series.n - sieve.made, sieve.time_without_new());
        let is_wanted = work.pulse.is_none_or(|pulse| {
            if series.n > 1 {
                pulse.set_done(sieve.made, series.n);
            }
            pulse.beat()
        });
        go_on_if(is_wanted && ending.is_ok() && !sieve.is_full())
    });

    let dealer = Mutex::new(Dealer {
        wanted: series.n,
        threads: threads as u64,
        largest: generator.round(),
        rounds: 0,
        dealt: 0,
    });
    let worker = || {
        let _guard = in_order.guard();
        let is_unwanted = || in_order.is_closed() || work.pulse.is_some_and(|pulse| !pulse.beat());
        while !in_order.is_closed() {
            let (ticket, round) = dealer.lock().expect("dealing never panics").deal();
            let candidates: Vec<_> = round
                .map(|nth| work.settings.shard.item(nth))
                .map(|index| Candidate { seed, index })
                .collect();
            let is_over = || is_unwanted() || clock.is_up(candidates.len());
            let mut round = Round::make(generator, &candidates, &is_over, &finish);
            in_order.finish(ticket, &mut round, candidates.len() * CANDIDATE_BYTES);
        }
    };
    with_helpers(threads - 1, worker, worker);
    drop(in_order);
    ending
}

impl<T> Round<T> {
    fn make<G: Generator>(
        generator: &G,
        candidates: &[Candidate],
        is_over: &(dyn Fn() -> bool + Sync),
        finish: impl Fn(G::Report) -> T,
    ) -> Self {
        let is_cut = AtomicBool::new(false);
        let should_stop = || {
            let stop = is_over();
            is_cut.fetch_or(stop, Relaxed) || stop
        };
        let keyed = |report| {
            let key = generator.key(&report);
            (finish(report), key)
        };
        let finished = |Attempt { puzzle, effort }| Attempt {
            puzzle: Option::map(puzzle, keyed),
            effort,
        };
        let attempts = generator.make_all(candidates, &should_stop).into_iter();
        Self {
            puzzles: attempts.map(finished).collect(),
            is_cut: is_cut.into_inner(),
        }
    }

    /// The candidates share the time that the round was waited for.
    fn sift(
        &mut self,
        waited: Duration,
        sieve: &mut Sieve,
        new: &mut Vec<T>,
    ) -> Result<(), GaveUp> {
        if self.is_cut {
            return Err(sieve.give_up(Cause::OutOfTime));
        }
        let time_each = waited / self.puzzles.len() as u32;
        for puzzle in self.puzzles.drain(..) {
            new.extend(sieve.sift(puzzle, time_each)?);
            if sieve.is_full() {
                break;
            }
        }
        Ok(())
    }
}

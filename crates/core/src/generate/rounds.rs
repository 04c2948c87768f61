//! Makes candidates on all threads, a round at a time, and sifts the rounds in order.

use std::collections::HashSet;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::clock::Clock;
use super::sieve::{Cause, Sieve, Verdict};
use super::{Attempt, Candidate, GaveUp, Key};
use crate::work::{Dealt, InOrder, Work, fresh_seed, go_on_if};

/// What a waiting candidate is taken to cost, since most of it is on the heap.
const CANDIDATE_BYTES: usize = 512;

type Attempts<T> = Vec<Attempt<(T, Option<Key>)>>;
type Make<'a, T> = dyn Fn(&[Candidate], &(dyn Fn() -> bool + Sync)) -> Attempts<T> + Sync + 'a;

/// A [`Generator`](super::Generator) with its type hidden, whose puzzles come as `T`.
pub(super) struct Maker<'a, T> {
    pub round: u64,
    pub patience: u64,
    pub is_out_of_time: bool,
    pub excluded: &'a [Key],
    pub make: Box<Make<'a, T>>,
}

/// What came of some candidates in a row.
struct Round<T> {
    attempts: Attempts<T>,
    /// The clock cut it short, so its puzzles might differ from those of a full run.
    is_cut: bool,
}

impl<T> Default for Round<T> {
    fn default() -> Self {
        Self {
            attempts: Vec::new(),
            is_cut: false,
        }
    }
}

impl<T: Send> Maker<'_, T> {
    /// Gives the new puzzles of a series to `take`: in order, some at a time, until it breaks off.
    pub fn run(
        &self,
        wanted: u64,
        seed: Option<u64>,
        work: Work,
        take: &mut (dyn FnMut(&mut Vec<T>) -> ControlFlow<()> + Send),
    ) -> Result<(), GaveUp> {
        if wanted == 0 {
            return Ok(());
        }
        let seed = seed.unwrap_or_else(fresh_seed);
        let (threads, allowed) = (work.settings.thread_count(), work.settings.time_allowed());
        let mut sieve = Sieve::new(wanted, self.patience, allowed);
        if self.is_out_of_time {
            return Err(sieve.give_up(Cause::OutOfTime));
        }
        let mut seen = HashSet::from_iter(self.excluded.iter().copied());
        let (mut new, mut ending) = (Vec::new(), Ok(()));
        let clock = Clock::new(allowed);
        clock.start(wanted, Duration::ZERO);
        let mut sift = |round: &mut Round<T>| {
            // The clock stands while the puzzles go out, since a slow reader is no fault of theirs.
            ending = round.sift(clock.stop(), &mut sieve, &mut seen, &mut new);
            if !new.is_empty() {
                take(&mut new)?;
                new.clear();
            }
            clock.start(wanted - sieve.made, sieve.time_without_new());
            if wanted > 1 {
                work.set_done(sieve.made, wanted);
            }
            go_on_if(work.beat() && ending.is_ok() && !sieve.is_full())
        };
        let rounds = InOrder::new(threads, &mut sift);

        // Rounds start no larger than a short series needs, and grow if it takes many candidates.
        let mut dealt = 0;
        let mut deal = |_, indices: &mut Range<u64>| {
            let size = wanted.max(dealt / 4).div_ceil(threads as u64);
            *indices = dealt..dealt + size.min(self.round);
            dealt = indices.end;
            Dealt::More
        };
        rounds.run(&|| 0..0, &mut deal, &|_, indices, round| {
            let indices = indices.map(|nth| work.settings.shard.item(nth));
            let candidates = Vec::from_iter(indices.map(|index| Candidate { seed, index }));
            let is_cut = AtomicBool::new(false);
            round.attempts = (self.make)(&candidates, &|| {
                let is_over = rounds.is_closed() || !work.beat() || clock.is_up(candidates.len());
                is_cut.fetch_or(is_over, Relaxed) || is_over
            });
            round.is_cut = is_cut.into_inner();
            candidates.len() * CANDIDATE_BYTES
        });
        ending
    }
}

impl<T> Round<T> {
    /// The candidates share the time that the round was waited for.
    fn sift(
        &mut self,
        waited: Duration,
        sieve: &mut Sieve,
        seen: &mut HashSet<Key>,
        new: &mut Vec<T>,
    ) -> Result<(), GaveUp> {
        if self.is_cut {
            return Err(sieve.give_up(Cause::OutOfTime));
        }
        let time_each = waited / self.attempts.len() as u32;
        for Attempt { puzzle, effort } in std::mem::take(&mut self.attempts) {
            let verdict = match puzzle {
                Some((puzzle, key)) if key.is_none_or(|key| seen.insert(key)) => {
                    new.push(puzzle);
                    Verdict::New
                }
                Some(_) => Verdict::Repeat,
                None => Verdict::Nothing,
            };
            sieve.count(verdict, effort, time_each)?;
            if sieve.is_full() {
                break;
            }
        }
        Ok(())
    }
}

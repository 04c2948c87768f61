//! Reads one kind's puzzles, and remembers every one that the book may no longer use.

use std::collections::HashMap;

use kletka_core::batch::{Input, Opened, Watcher};
use kletka_core::book::{BookKind, LazyKey, Proved};
use kletka_core::generate::Key;
use kletka_core::work::{Work, go_on_if};

use crate::error::{Error, too_many};

/// The puzzles of one kind that are in the book, or excluded from it.
pub struct Taken {
    kind: &'static str,
    by_key: HashMap<Key, Vec<Record>>,
}

/// A puzzle that was read.
struct Record {
    place: String,
    exact_key: Option<LazyKey>,
}

/// The puzzles that a section gives.
pub struct Source {
    pub name: String,
    pub input: Input,
    /// How many to take. By default all, if there is `room`.
    pub n: Option<u64>,
    pub room: u64,
    pub ignores_unread: bool,
}

/// How a file fared when read as one kind.
#[derive(Default)]
pub struct Attempt {
    pub read: usize,
    /// Why the record after those is not of this kind.
    pub misfit: Option<String>,
}

impl Taken {
    pub fn new(kind: &'static str) -> Self {
        let by_key = HashMap::new();
        Self { kind, by_key }
    }

    pub fn keys(&self) -> Vec<Key> {
        self.by_key.keys().copied().collect()
    }

    /// Notes generated puzzles, which come after all that are read and so are never named.
    pub fn add(&mut self, puzzles: &[Proved]) {
        (self.by_key).extend(puzzles.iter().map(|puzzle| (puzzle.key, Vec::new())));
    }

    /// Takes a puzzle, and returns those with its key, of which it is the last.
    fn put(&mut self, key: Key, exact_key: Option<LazyKey>, place: String) -> &[Record] {
        let alike = self.by_key.entry(key).or_default();
        alike.reserve_exact(alike.len().max(1));
        alike.push(Record { place, exact_key });
        alike
    }

    /// Takes the puzzles of an input, as far as they are of this kind.
    pub fn exclude<K: BookKind>(&mut self, input: Opened, work: Work) -> Result<Attempt, Error> {
        let (kind, mut attempt, mut failure) = (self.kind, Attempt::default(), None);
        let is_named = matches!(input, Opened::Collection(_));
        input.each((&K::Jobs::default(), kind), &(), |found| {
            match found {
                Ok((puzzle, place)) if is_named || K::resembles(&puzzle) => {
                    attempt.read += 1;
                    match K::key(&puzzle, work) {
                        Ok(Some(key)) => _ = self.put(key, K::exact_key(&puzzle), place),
                        Ok(None) => {}
                        Err(cause) => failure = Some(Error::from(cause).at(place)),
                    }
                }
                Ok((_, place)) => attempt.misfit = Some(say!("{place}: not a {kind} puzzle")),
                Err(cause) => attempt.misfit = Some(cause),
            }
            work.beat();
            go_on_if(attempt.misfit.is_none() && failure.is_none())
        })?;
        failure.map_or(Ok(attempt), Err)
    }

    /// Reads, proves and takes a section's puzzles.
    pub fn read<K: BookKind>(
        &mut self,
        source: Source,
        work: Work,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Proved>, Error> {
        let (kind, name, n, room) = (self.kind, source.name, source.n, source.room);
        let (mut puzzles, mut places, mut unreadable) = (Vec::new(), Vec::new(), None);
        Opened::new(source.input)?.each((&K::Jobs::default(), kind), watcher, |found| {
            let bare = |(puzzle, place)| match K::bare(puzzle, source.ignores_unread) {
                Ok(puzzle) => Ok((puzzle, place)),
                Err(cause) => Err(format!("{place}: {cause}")),
            };
            match found.and_then(bare) {
                Ok((puzzle, place)) => {
                    puzzles.push(puzzle);
                    places.push(place);
                }
                Err(cause) => unreadable = Some(cause),
            }
            go_on_if(unreadable.is_none() && (puzzles.len() as u64) < n.unwrap_or(room + 1))
        })?;
        let found = puzzles.len() as u64;
        match (unreadable, n) {
            (Some(cause), _) => return Err(Error::wrong(cause)),
            _ if found == 0 => return Err(Error::wrong(say!("{name}: no {kind} puzzle found"))),
            (_, Some(n)) if found < n => {
                return Err(Error::wrong(say!(
                    "{name}: n={n}, but it holds only {found}"
                )));
            }
            (_, None) if found > room => return Err(too_many().at(name)),
            _ => {}
        }
        let mut taken = Vec::new();
        for ((proved, place), puzzle) in prove::<K>(&puzzles, work).zip(places).zip(&puzzles) {
            let proved = proved.map_err(|cause| Error::from(cause).at(&place))?;
            let alike = self.put(proved.key, K::exact_key(puzzle), place);
            let (new, earlier) = alike.split_last().expect("one was just added");
            let exact = |record: &Record| record.exact_key.as_ref().map(|key| key());
            if let Some(Record { place, .. }) = earlier.iter().find(|old| exact(old) == exact(new))
            {
                return Err(Error::unfit(say!("repeats {place}, up to symmetry")).at(&new.place));
            }
            taken.push(proved);
        }
        Ok(taken)
    }
}

/// Proves puzzles on all threads. The results are in order, and may end at any failure.
fn prove<K: BookKind>(
    puzzles: &[K::Puzzle],
    work: Work,
) -> impl Iterator<Item = Result<Proved, kletka_core::Error>> {
    let parts = Vec::from_iter(puzzles.chunks(K::batch_size(puzzles)));
    let mut proved = Vec::new();
    // Each proof has a clock of its own, so the budget is not used, and nothing is stopped.
    let _ = work.timer().spread(
        &parts,
        |part, _, found| {
            let _ = found(K::prove_all(part, work));
            Ok(())
        },
        |results| {
            let is_sound = results.iter().all(Result::is_ok);
            proved.extend(results);
            work.beat();
            go_on_if(is_sound)
        },
    );
    proved.into_iter()
}

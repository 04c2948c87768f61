//! Reads puzzles, and remembers every one that the book may no longer use.

use std::collections::HashMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use kletka_battleship::bimaru::api as bimaru;
use kletka_core::batch::{Input, Opened, Watcher};
use kletka_core::generate::Key;
use kletka_core::work::{Work, go_on_if, with_helpers};
use kletka_magic::api as magic;
use kletka_magic::pentamagic::api as pentamagic;
use kletka_sudoku::{Grid, api as sudoku, canon};

use super::kinds::{Proved, Read, Stock};
use super::{Error, Kind, too_many};

/// The puzzles that are taken.
#[derive(Default)]
pub(super) struct Shelf(HashMap<(Kind, Key), Vec<Taken>>);

/// A puzzle that was read.
struct Taken {
    place: String,
    classic: Option<Grid>,
}

/// How a file fared when read as one kind.
struct Attempt {
    read: usize,
    /// Why the record after those is not of this kind.
    misfit: Option<String>,
}

impl Shelf {
    pub fn keys(&self, kind: Kind) -> Vec<Key> {
        let of_kind = self.0.keys().filter(|taken| taken.0 == kind);
        of_kind.map(|taken| taken.1).collect()
    }

    /// Notes generated puzzles, which come after all that are read and so are never named.
    pub fn add(&mut self, kind: Kind, puzzles: &[Proved]) {
        let unnamed = |puzzle: &Proved| ((kind, puzzle.key), Vec::new());
        self.0.extend(puzzles.iter().map(unnamed));
    }

    /// Takes a puzzle, and returns those with its key, of which it is the last.
    fn put<S: Stock>(&mut self, key: Key, puzzle: &Read<S>, place: String) -> &[Taken] {
        let alike = self.0.entry((S::KIND, key)).or_default();
        alike.reserve_exact(alike.len().max(1));
        let classic = S::classic(puzzle);
        alike.push(Taken { place, classic });
        alike
    }

    /// Takes every puzzle of a file whose kind is not known. Where two kinds fit, both count.
    pub fn exclude(&mut self, name: &str, bytes: Arc<[u8]>, work: Work) -> Result<(), Error> {
        let open =
            || Opened::new(Input::bytes(name, bytes.clone()).encoded(work.settings.encoding));
        let attempts = [
            self.exclude_as::<sudoku::Jobs>(open()?, work)?,
            self.exclude_as::<bimaru::Jobs>(open()?, work)?,
            self.exclude_as::<magic::Jobs>(open()?, work)?,
            self.exclude_as::<pentamagic::Jobs>(open()?, work)?,
        ];
        let most = attempts.iter().map(|attempt| attempt.read).max();
        let is_collection = matches!(open()?, Opened::Collection(_));
        // The kind that got furthest is the one that was meant.
        let meant = attempts
            .iter()
            .filter(|attempt| is_collection || Some(attempt.read) == most);
        let misfit = meant.clone().find_map(|attempt| attempt.misfit.as_ref());
        let fits = |attempt: &Attempt| attempt.read > 0 && attempt.misfit.is_none();
        match misfit {
            _ if !is_collection && meant.clone().any(fits) => Ok(()),
            None if is_collection => Ok(()),
            None => Err(Error::wrong(format!("{name}: no puzzle found to exclude"))),
            Some(misfit) if is_collection || most > Some(0) => Err(Error::wrong(misfit)),
            Some(misfit) => Err(Error::wrong(format!(
                "{name} holds no kind of puzzle that a book can exclude; read as Sudoku, {misfit}"
            ))),
        }
    }

    fn exclude_as<S: Stock>(&mut self, input: Opened, work: Work) -> Result<Attempt, Error> {
        let (mut attempt, mut failure) = (
            Attempt {
                read: 0,
                misfit: None,
            },
            None,
        );
        let is_named = matches!(input, Opened::Collection(_));
        input.each((&S::default(), S::KIND.name()), &(), |found| {
            match found {
                Ok((puzzle, place)) if is_named || S::resembles(&puzzle) => {
                    attempt.read += 1;
                    match S::key(&puzzle, work) {
                        Ok(Some(key)) => _ = self.put::<S>(key, &puzzle, place),
                        Ok(None) => {}
                        Err(error) => failure = Some(error.at(place)),
                    }
                }
                Ok((_, place)) => {
                    attempt.misfit = Some(format!("{place}: not a {} puzzle", S::KIND.name()))
                }
                Err(cause) => attempt.misfit = Some(cause),
            }
            work.pulse.map(|pulse| pulse.beat());
            go_on_if(attempt.misfit.is_none() && failure.is_none())
        })?;
        failure.map_or(Ok(attempt), Err)
    }

    /// Reads and proves the first `n` puzzles of an input, or all of them, if there is `room`.
    pub fn read<S: Stock>(
        &mut self,
        (name, input): (&str, Input),
        (n, room, ignores_unread): (Option<u64>, u64, bool),
        work: Work,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Proved>, Error> {
        let (mut puzzles, mut places, mut unreadable) = (Vec::new(), Vec::new(), None);
        Opened::new(input)?.each((&S::default(), S::KIND.name()), watcher, |found| {
            let bare = |(puzzle, place)| match S::bare(puzzle, ignores_unread) {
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
        let (found, kind) = (puzzles.len() as u64, S::KIND.name());
        match (unreadable, n) {
            (Some(cause), _) => return Err(Error::wrong(cause)),
            _ if found == 0 => return Err(Error::wrong(format!("{name}: no {kind} puzzle found"))),
            (_, Some(n)) if found < n => {
                return Err(Error::wrong(format!(
                    "{name}: n={n}, but it holds only {found}"
                )));
            }
            (_, None) if found > room => return Err(too_many().at(name)),
            _ => {}
        }
        let shelve = |((proved, place), puzzle): ((Result<Proved, Error>, String), _)| {
            let proved = proved.map_err(|error| error.at(&place))?;
            let alike = self.put::<S>(proved.key, puzzle, place.clone());
            let (new, earlier) = (&alike[alike.len() - 1], &alike[..alike.len() - 1]);
            let form = |taken: &Taken| taken.classic.as_ref().map(canon);
            match earlier
                .iter()
                .find(|old| form(old) == form(new))
                .map(|old| &old.place)
            {
                Some(first) => {
                    Err(Error::unfit(format!("repeats {first}, up to symmetry")).at(place))
                }
                None => Ok(proved),
            }
        };
        prove::<S>(&puzzles, work)
            .zip(places)
            .zip(&puzzles)
            .map(shelve)
            .collect()
    }
}

/// Proves puzzles on all threads. The results are in order, and may end at any failure.
fn prove<S: Stock>(puzzles: &[Read<S>], work: Work) -> impl Iterator<Item = Result<Proved, Error>> {
    let parts = Vec::from_iter(puzzles.chunks(S::stride(puzzles)));
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let worker = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(part) = parts.get(index)
        {
            let results = S::prove_all(part, work);
            if results.iter().any(Result::is_err) {
                next.fetch_max(parts.len(), Relaxed);
            }
            done.lock()
                .expect("pushing never panics")
                .push((index, results));
            if let Some(pulse) = work.pulse {
                pulse.set_done(index as u64, parts.len() as u64);
                pulse.beat();
            }
        }
    };
    with_helpers(
        work.settings.thread_count().min(parts.len()) - 1,
        worker,
        worker,
    );
    let mut done = done.into_inner().expect("pushing never panics");
    done.sort_unstable_by_key(|part| part.0);
    done.into_iter().flat_map(|part| part.1)
}

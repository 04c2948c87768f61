//! The sieve of a cluster's merge. Keys are split into shares by their value, so that repeats fall
//! in one share, and the shares can be searched apart. A share is a file of its keys, in order.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;
use std::vec;

use kletka_core::generate::{self, Verdict};
use pyo3::prelude::*;

use crate::error::Error;

const KEY_BYTES: usize = size_of::<u64>();

fn share_of(key: u64, shares: usize) -> usize {
    (key % shares as u64) as usize
}

/// The bytes to add to each share's file for these keys.
#[pyfunction]
pub fn split_keys(keys: Vec<Option<u64>>, shares: usize) -> Vec<Vec<u8>> {
    let mut split = vec![Vec::new(); shares];
    for key in keys.into_iter().flatten() {
        split[share_of(key, shares)].extend(key.to_le_bytes());
    }
    split
}

/// For each key between these bytes of a share's file, 1 if no earlier key is the same, or else 0.
/// Only those keys are held; the earlier ones stream past them.
#[pyfunction]
pub fn find_new_keys(py: Python<'_>, path: PathBuf, start: u64, end: u64) -> io::Result<Vec<u8>> {
    let find = || {
        let mut file = BufReader::with_capacity(1 << 20, File::open(&path)?);
        let (mut unseen, mut are_new) = (HashSet::new(), Vec::new());
        each_key(&mut file, start..end, |key| _ = unseen.insert(key))?;
        each_key(&mut file, 0..start, |key| _ = unseen.remove(&key))?;
        each_key(&mut file, start..end, |key| {
            are_new.push(unseen.remove(&key).into())
        })?;
        Ok(are_new)
    };
    py.detach(find)
        .map_err(|cause: io::Error| io::Error::other(format!("{}: {cause}", path.display())))
}

fn each_key(
    file: &mut BufReader<File>,
    bytes: Range<u64>,
    mut visit: impl FnMut(u64),
) -> io::Result<()> {
    file.seek(SeekFrom::Start(bytes.start))?;
    let mut key = [0; KEY_BYTES];
    for _ in bytes.step_by(KEY_BYTES) {
        file.read_exact(&mut key)?;
        visit(u64::from_le_bytes(key));
    }
    Ok(())
}

/// The sieve of a run on one machine, which is told by the shares which keys are new.
#[pyclass(module = "kletka._native")]
pub struct Sieve {
    sieve: generate::Sieve,
    are_new: Vec<vec::IntoIter<u8>>,
    #[pyo3(get)]
    has_given_up: bool,
}

#[pymethods]
impl Sieve {
    #[new]
    fn new(wanted: u64, patience: u64) -> Self {
        Self {
            sieve: generate::Sieve::new(wanted, patience, None),
            are_new: Vec::new(),
            has_given_up: false,
        }
    }

    #[getter]
    fn is_done(&self) -> bool {
        self.has_given_up || self.sieve.is_full()
    }

    /// Takes what [`find_new_keys`] said of each share, for the shards that come next.
    fn expect(&mut self, are_new: Vec<Vec<u8>>) {
        self.are_new = are_new.into_iter().map(Vec::into_iter).collect();
    }

    /// Of a shard's rows, those that count. `wasted` is the effort before each, and after the last.
    fn sift<'py>(
        &mut self,
        rows: Vec<Bound<'py, PyAny>>,
        keys: Vec<Option<u64>>,
        efforts: Vec<u64>,
        wasted: Vec<u64>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let unfit = || Error::new_err("a shard's keys do not fit its rows");
        if [keys.len(), efforts.len(), wasted.len().wrapping_sub(1)] != [rows.len(); 3] {
            return Err(unfit());
        }
        let mut kept = Vec::new();
        self.count(Verdict::Nothing, wasted[0]);
        for (at, row) in rows.into_iter().enumerate() {
            if self.is_done() {
                break;
            }
            if self.is_new(keys[at]).ok_or_else(unfit)? {
                kept.push(row);
                self.count(Verdict::New, efforts[at]);
            } else {
                self.count(Verdict::Repeat, efforts[at]);
            }
            self.count(Verdict::Nothing, wasted[at + 1]);
        }
        Ok(kept)
    }
}

impl Sieve {
    fn is_new(&mut self, key: Option<u64>) -> Option<bool> {
        let Some(key) = key else { return Some(true) };
        let share = share_of(key, self.are_new.len().max(1));
        Some(self.are_new.get_mut(share)?.next()? == 1)
    }

    fn count(&mut self, verdict: Verdict, effort: u64) {
        if !self.is_done() {
            self.has_given_up = self.sieve.count(verdict, effort, Duration::ZERO).is_err();
        }
    }
}

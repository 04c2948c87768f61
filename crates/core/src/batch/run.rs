//! What lies behind a [`Job`](super::Job). A job reads records, generates, or gives a single result.

use std::io::{self, Write};
use std::ops::Range;

use super::outlet::Outlet;
use super::page::Layout;
use super::{Error, Input, Style, Watcher};
use crate::work::Work;

/// A job's work, with its types hidden.
pub(crate) trait Run: Send + Sync {
    /// Fails if it can't print in this style.
    fn layout(&self, style: Style) -> Result<Layout, Error>;

    fn run(&self, inputs: Vec<Input>, outlet: &mut Outlet, work: Work) -> Result<(), Error>;

    /// A job that reads nothing takes no argument for a puzzle.
    fn looks_typed(&self, _argument: &str) -> bool {
        false
    }

    fn write_candidates(
        &self,
        _indices: Range<u64>,
        _output: &mut dyn Write,
        _watcher: &dyn Watcher,
    ) -> io::Result<()> {
        Err(io::Error::other(phrase!("only a generator has candidates")))
    }
}

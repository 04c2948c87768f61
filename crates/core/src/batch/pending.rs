//! The short way to run a job.

use std::fmt;
use std::io::Write;
use std::path::Path;

use super::{Error, Form, Input, Job, Summary, Watcher};
use crate::Settings;

/// A job with its inputs, about to be run. By default it prints the plain form, on all cores.
///
/// ```
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/sudoku/puzzles.txt");
/// let job = kletka::sudoku::Jobs::default().rate();
/// let mut output = Vec::new();
/// let summary = job.input(path).form(kletka::batch::Form::Json).write_to(&mut output)?;
/// assert_eq!(summary.yes as usize, output.split_inclusive(|&byte| byte == b'\n').count());
/// # Ok::<(), kletka::batch::Error>(())
/// ```
#[must_use = "nothing happens until `write_to`"]
pub struct Pending<'a> {
    job: &'a Job,
    inputs: Vec<Result<Input, Error>>,
    form: Form,
    settings: Settings,
    watcher: &'a dyn Watcher,
}

impl Job {
    /// Begins a run on this file.
    pub fn input(&self, path: impl AsRef<Path>) -> Pending<'_> {
        self.inputs([]).input(path)
    }

    /// Begins a run on any inputs: bytes, streams, or for a generator none.
    pub fn inputs(&self, inputs: impl IntoIterator<Item = Input>) -> Pending<'_> {
        Pending {
            job: self,
            inputs: inputs.into_iter().map(Ok).collect(),
            form: Form::default(),
            settings: Settings::default(),
            watcher: &(),
        }
    }
}

impl<'a> Pending<'a> {
    /// Reads this file too.
    pub fn input(mut self, path: impl AsRef<Path>) -> Self {
        self.inputs.push(Input::file(path));
        self
    }

    /// Prints in this form.
    pub fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// Sets the threads, the time for each puzzle, the shard and the encoding.
    pub fn settings(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    /// Tells a watcher of the progress, and why any record can't be read.
    pub fn watcher(self, watcher: &'a dyn Watcher) -> Self {
        Self { watcher, ..self }
    }

    /// Runs it, as [`Job::run`] does.
    pub fn write_to(self, mut output: impl Write + Send) -> Result<Summary, Error> {
        let inputs = self.inputs.into_iter().collect::<Result<Vec<_>, _>>()?;
        (self.job).run(
            inputs,
            &mut output,
            self.form.into(),
            &self.settings,
            self.watcher,
        )
    }
}

impl fmt::Debug for Pending<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pending").finish_non_exhaustive()
    }
}

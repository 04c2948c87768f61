//! Runs a verb over files of many puzzles: bytes in, bytes out, on all cores, in constant memory.

mod collection;
mod encoding;
mod family;
mod feed;
mod form;
mod generating;
mod in_place;
mod input;
mod outlet;
mod page;
mod picture;
mod piecewise;
mod printer;
mod run;
mod single;
mod text;
mod unpack;
mod verb;
#[cfg(feature = "spreadsheets")]
mod workbook;

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, Write};

use crate::printable::printable;
use crate::{Settings, Status};
use outlet::Target;

pub use collection::Collection;
pub use collection::Opened;
pub use encoding::Encoding;
pub use family::Family;
pub use form::{Form, Style};
pub use in_place::Gives;
pub use input::Input;
pub use picture::Picture;
pub use piecewise::Piecewise;
pub use printer::Printer;
pub use single::Single;
pub use text::{Report, Text};
pub use verb::{Kind, Verb};

/// One verb of one kind of puzzle, with its options, ready to run on any number of inputs.
pub struct Job(Box<dyn run::Run>);

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").finish_non_exhaustive()
    }
}

impl Job {
    #[doc(hidden)]
    pub fn new<K: Kind, V: Verb<Puzzle = verb::PuzzleOf<K>>>(kind: K, verb: V) -> Self {
        Self::widened(kind, verb, |_, _, _, printer| printer.error(K::NOT_PLAIN))
    }

    /// The job of a verb that also takes the puzzles that are not plain ones, by `answer_aside`.
    #[doc(hidden)]
    pub fn widened<K: Kind, V: Verb<Puzzle = verb::PuzzleOf<K>>>(
        kind: K,
        verb: V,
        answer_aside: verb::AnswerAside<verb::WholeOf<K>, V>,
    ) -> Self {
        Self(Box::new((kind, verb, answer_aside)))
    }

    #[doc(hidden)]
    pub fn input(&self, argument: &OsStr) -> Result<Input, Error> {
        Input::from_argument(argument, |text| self.0.looks_typed(text))
    }

    /// Writes one result for each record of `inputs` to `output`, in order. A generator reads no
    /// inputs, and writes its puzzles.
    ///
    /// A record that can't be read is no [`Error`]: it prints `error` in its place, `watcher` is
    /// told why, and the rest go on.
    pub fn run(
        &self,
        inputs: impl IntoIterator<Item = Input>,
        output: &mut (dyn Write + Send),
        style: Style,
        settings: &Settings,
        watcher: &dyn Watcher,
    ) -> Result<Summary, Error> {
        let inputs = encoded(inputs, settings);
        if !style.form.is_picture() {
            let target = Target::Bytes(output);
            return self.0.run(inputs, target, style, settings, watcher);
        }
        let mut album = picture::Album::new(style.form, output);
        let target = Target::Pictures(&mut |picture| album.add(picture));
        let summary = self.0.run(inputs, target, style, settings, watcher)?;
        album.finish().map_err(Error::Output)?;
        Ok(summary)
    }

    #[doc(hidden)]
    pub fn write_candidates(
        &self,
        indices: std::ops::Range<u64>,
        output: &mut dyn Write,
        watcher: &dyn Watcher,
    ) -> io::Result<()> {
        self.0.write_candidates(indices, output, watcher)
    }

    /// As [`Self::run`], but gives the results to `visit` as pictures. An answer in words is a
    /// caption, or a picture of its own.
    pub fn draw(
        &self,
        inputs: impl IntoIterator<Item = Input>,
        settings: &Settings,
        watcher: &dyn Watcher,
        mut visit: impl FnMut(Picture) -> io::Result<()> + Send,
    ) -> Result<Summary, Error> {
        let (inputs, target) = (encoded(inputs, settings), Target::Pictures(&mut visit));
        (self.0).run(inputs, target, Form::Svg.into(), settings, watcher)
    }
}

fn encoded(inputs: impl IntoIterator<Item = Input>, settings: &Settings) -> Vec<Input> {
    Vec::from_iter(inputs.into_iter().map(|it| it.encoded(settings.encoding)))
}

/// Hears from a running [`Job`], on any of its threads. `()` ignores it all.
pub trait Watcher: Sync {
    /// A message about a record, as `FILE:LINE: cause`. For one that can't be read, two more lines
    /// show the place. Messages come in input order. A generator
    /// that gives up says why in the same way.
    fn message(&self, _message: &str) {}

    /// Work goes on, and this fraction of it is done if that is known. May be called very often.
    fn progress(&self, _done: Option<f64>) {}

    /// Whether to end the job early. It is asked as often as progress is told, and the job's output
    /// is then cut short.
    fn should_stop(&self) -> bool {
        false
    }

    /// What to say of an input that opens with these lines, if they are another kind's. No kind knows
    /// the others, so the answer has to come from outside.
    #[doc(hidden)]
    fn other_kind(&self, _opening: &str, _family: Family, _began_well: bool) -> Option<String> {
        None
    }
}

impl Watcher for () {}

/// What a finished [`Job`] printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Results that are a yes: valid, solved, counted, listed, generated or converted.
    pub yes: u64,
    /// Results that are a no: invalid, no solution, several solutions.
    pub no: u64,
    /// Searches that ran out of time, and generators that gave up.
    pub stopped: u64,
    /// Records that could not be read, and inputs with no puzzle.
    pub errors: u64,
}

impl Summary {
    /// The `kletka` command's exit code: 2 for any error, else 3 for any stop, else 1 for any no.
    pub fn exit_code(&self) -> u8 {
        match self {
            Self { errors: 1.., .. } => 2,
            Self { stopped: 1.., .. } => 3,
            Self { no: 1.., .. } => 1,
            _ => 0,
        }
    }

    #[inline]
    fn count(&mut self, status: Status) {
        match status {
            Status::Ok | Status::Valid | Status::Unique | Status::Solved => self.yes += 1,
            Status::Invalid | Status::None | Status::Several => self.no += 1,
            Status::Stopped => self.stopped += 1,
            Status::Error => self.errors += 1,
        }
    }

    fn add(&mut self, other: Self) {
        self.yes += other.yes;
        self.no += other.no;
        self.stopped += other.stopped;
        self.errors += other.errors;
    }
}

/// Why a [`Job`] could not be run to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input of this name could not be opened or read.
    #[error("{}: {}", printable(.0), plainly(.1))]
    Input(String, #[source] io::Error),
    /// The output could not be written.
    #[error("can't write the output: {}", plainly(.0))]
    Output(#[source] io::Error),
    /// The job can't print in the first form, only in the others.
    #[error("these results can't be written as {0}, only as {forms}", forms = Form::list(.1))]
    Form(Form, Vec<Form>),
}

fn plainly(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file".into(),
        io::ErrorKind::IsADirectory => "a directory, not a file".into(),
        io::ErrorKind::PermissionDenied => "permission denied".into(),
        _ => error.to_string(),
    }
}

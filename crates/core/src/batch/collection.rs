//! Hands out an input's puzzles as values. The input may also be a collection: the file that a book
//! saves, with a line for each puzzle of any kind.

use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;

use super::feed::{Feed, Load};
use super::input::Source;
use super::verb::WholeOf;
use super::{Error, Input, Kind, Watcher};
use crate::work::Dealt;
use crate::{Shard, read};

/// The first line of a collection is this and its version.
const HEADING: &str = "kletka puzzles ";
const VERSION: &str = "1";
const KINDS: [&str; 4] = ["sudoku", "bimaru", "magic", "pentamagic"];
const BOM: &str = "\u{feff}";

/// An input whose first bytes have been seen.
pub enum Opened {
    /// Saved puzzles.
    Collection(Collection),
    /// Any other input, still whole.
    Ordinary(Input),
}

/// The puzzles that a book saved, each after the name of its kind.
pub struct Collection {
    name: String,
    text: String,
}

/// A puzzle with its `FILE:LINE`, or why a record can't be read.
pub type Found<P> = Result<(P, String), String>;

impl Opened {
    /// Looks at the start of an input.
    pub fn new(input: Input) -> Result<Self, Error> {
        let failed = |error| Error::Input(input.name.clone(), error);
        // A plain file is opened afresh when its turn comes, since there may be thousands.
        let again = match &input.source {
            Source::Path(path) if input.size.is_some() => Some(Source::Path(path.clone())),
            _ => None,
        };
        let (mut source, mut start) = (input.source.open().map_err(failed)?, Vec::new());
        let mut opening = source.by_ref().take((BOM.len() + HEADING.len()) as u64);
        opening.read_to_end(&mut start).map_err(failed)?;
        let bare = start.strip_prefix(BOM.as_bytes()).unwrap_or(&start);
        let is_collection = bare.starts_with(HEADING.as_bytes());
        let whole = Cursor::new(start).chain(source);
        if !is_collection {
            let source = again.unwrap_or_else(|| Source::Open(Box::new(whole)));
            return Ok(Self::Ordinary(Input { source, ..input }));
        }
        let text = io::read_to_string(whole).map_err(failed)?;
        let collection = Collection {
            name: input.name,
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
        };
        collection.vet().map(|()| Self::Collection(collection))
    }

    /// Gives each record of one kind to `visit`, in order, until it breaks off.
    pub fn each<K: Kind>(
        self,
        (kind, name): (&K, &str),
        watcher: &dyn Watcher,
        mut visit: impl FnMut(Found<WholeOf<K>>) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let input = match self {
            Self::Ordinary(input) => input,
            Self::Collection(collection) => {
                let _ = collection.puzzles(kind, name).try_for_each(visit);
                return Ok(());
            }
        };
        let mut feed = Feed::new(kind, vec![input], Shard::WHOLE, 1, watcher);
        let mut load = Load::default();
        while feed.next(&mut load) != Dealt::Nothing {
            let file = &load.file;
            (load.hint.as_ref()).inspect(|hint| watcher.message(&format!("{file}: {hint}")));
            watcher.progress(None);
            for record in std::mem::take(&mut load.batch).into_records() {
                let found = record
                    .map(|record| (record.puzzle, format!("{file}:{}", record.line)))
                    .map_err(|error| format!("{file}:{}: {}", error.line(), error.cause()));
                if visit(found).is_break() {
                    return Ok(());
                }
            }
        }
        feed.failure.map_or(Ok(()), Err)
    }
}

impl Collection {
    /// The text of a collection of these kinds and puzzles.
    pub fn write<'a>(puzzles: impl Iterator<Item = (&'a str, String)>) -> String {
        let mut text = format!("{HEADING}{VERSION}\n");
        text.extend(puzzles.map(|(kind, line)| format!("{kind} {line}\n")));
        text
    }

    /// Each puzzle's line number, kind and text.
    fn lines(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        let lines = (1..).zip(self.text.lines().map(str::trim)).skip(1);
        let filled = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        filled.map(|(number, line)| {
            let (kind, puzzle) = line.split_once([' ', '\t']).unwrap_or((line, ""));
            (number, kind, puzzle)
        })
    }

    fn vet(&self) -> Result<(), Error> {
        let heading = self.text.lines().next().unwrap_or_default();
        let version = heading.split_once(HEADING).unwrap_or_default().1.trim();
        let shown =
            (version.parse()).map_or_else(|_| read::text::quote(version), |n: u64| n.to_string());
        let (line, cause) = match self.lines().find(|(_, kind, _)| !KINDS.contains(kind)) {
            _ if version != VERSION => (
                1,
                say!(
                    "these saved puzzles are of version {shown}, and this Kletka reads only version {VERSION}"
                ),
            ),
            Some((line, ..)) => (
                line,
                say!("expected a puzzle after one of {}", KINDS.join(", ")),
            ),
            None => return Ok(()),
        };
        Err(Error::Input(
            format!("{}:{line}", self.name),
            io::Error::other(cause),
        ))
    }

    fn puzzles<K: Kind>(&self, kind: &K, name: &str) -> impl Iterator<Item = Found<WholeOf<K>>> {
        let lines = self.lines().filter(move |line| line.1 == name);
        lines.map(
            |(line, _, text)| match read::one(kind.reader(false), text) {
                Ok(puzzle) => Ok((puzzle, format!("{}:{line}", self.name))),
                Err(error) => Err(format!("{}:{line}: {}", self.name, error.cause())),
            },
        )
    }
}

//! Reads the puzzles that a book must not repeat.

use std::collections::HashMap;
use std::sync::Arc;

use kletka_core::Settings;
use kletka_core::batch::{Input, Opened, Watcher};
use kletka_core::work::{Pulse, Work};

use crate::error::Error;
use crate::kinds::Kind;
use crate::options::{Options, read};
use crate::taken::{Attempt, Taken};

const MOST_MEBIBYTES: u64 = 1024;

/// What is taken of each kind.
#[derive(Default)]
pub struct AllTaken(HashMap<Kind, Taken>);

impl AllTaken {
    /// All that the options exclude.
    pub fn excluded(
        options: &Options,
        settings: &Settings,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let (mut taken, pulse) = (Self::default(), Some(&Pulse::new(watcher)));
        let work = Work { settings, pulse };
        let more = options.sections.iter().flat_map(|section| &section.exclude);
        for path in options.exclude.iter().chain(more) {
            let bytes = read(path, MOST_MEBIBYTES)?;
            taken.exclude(&path.display().to_string(), bytes.into(), work)?;
        }
        for (number, text) in (1..).zip(&options.exclude_puzzles) {
            taken.exclude(&format!("<exclude {number}>"), text.as_bytes().into(), work)?;
        }
        Ok(taken)
    }

    pub fn of(&mut self, kind: Kind) -> &mut Taken {
        self.0.entry(kind).or_insert(Taken::new(kind.name()))
    }

    /// Takes every puzzle of a file whose kind is not known. Where two kinds fit, both count.
    fn exclude(&mut self, name: &str, bytes: Arc<[u8]>, work: Work) -> Result<(), Error> {
        let open =
            || Opened::new(Input::bytes(name, bytes.clone()).encoded(work.settings.encoding));
        let attempt = |&kind: &Kind| kind.book().exclude(self.of(kind), open()?, work);
        let attempts: Vec<_> = Kind::ALL.iter().map(attempt).collect::<Result<_, _>>()?;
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
            None => Err(Error::wrong(say!("{name}: no puzzle found to exclude"))),
            Some(misfit) if is_collection || most > Some(0) => Err(Error::wrong(misfit)),
            Some(misfit) => Err(Error::wrong(say!(
                "{name} holds no kind of puzzle that a book can exclude; read as Sudoku, {misfit}"
            ))),
        }
    }
}

//! The puzzle as users of the library hold it, and `convert`.

use std::fmt;
use std::str::FromStr;

use kletka_core::batch::{Form, Gives, Printer, Verb};
use kletka_core::{Error, ReadError, read, serde_as_text};

use super::{format, print};
use crate::bimaru;

/// A fleet, the tallies of a board of up to 64 cells a side, and hints. They need not agree:
/// [`Self::check`] tells.
///
/// It parses from any layout that the `kletka` command reads, and prints and serialises as one
/// line, such as `fleet 2 1/rows 2 0 1/columns 2 ? 0/<../.../...`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(#[doc(hidden)] pub bimaru::Puzzle);

impl Puzzle {
    /// How many columns it has.
    pub fn width(&self) -> usize {
        self.0.size().width()
    }

    /// How many rows it has.
    pub fn height(&self) -> usize {
        self.0.size().height()
    }

    /// The puzz.link address at which it can be played. Fails if that format can't hold the puzzle.
    pub fn to_puzzlink(&self) -> Result<String, Error> {
        format::puzzlink::write(&self.0).map_err(Error::new)
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read::one(format::Reader::default(), text).map(Self)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

serde_as_text!(Puzzle);

pub(crate) struct Convert;

impl Verb for Convert {
    type Puzzle = bimaru::Puzzle;
    type Scratch = ();

    const MORE_FORMS: &[Form] = print::PUZZLE_FORMS;

    fn gives(&self) -> Gives {
        Gives::Puzzle
    }

    fn is_tall(&self, form: Form) -> bool {
        print::is_tall(form)
    }

    fn answer(&self, puzzle: &Self::Puzzle, _: &mut (), printer: &mut Printer) {
        let puzzle = Puzzle(puzzle.clone());
        match (printer.form() == Form::Puzzlink).then(|| puzzle.to_puzzlink()) {
            Some(Err(cause)) => printer.error(cause),
            _ => printer.print_converted(|| &puzzle, |text| print::puzzle(text, &puzzle.0)),
        }
    }
}

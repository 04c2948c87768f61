//! The puzzle as users of the library hold it, and `convert`.

use std::fmt;
use std::str::FromStr;

use kletka_core::batch::{Form, Gives, Printer, Verb};
use kletka_core::{ReadError, read, serde_as_text};

use super::{format, print};
use crate::pentamagic;

/// Some numbered pieces. They need not be five pentominoes: [`Self::check`] tells.
///
/// It parses from any layout that the `kletka` command reads, and prints and serialises as one
/// line, with `|` between pieces, `/` between rows and `.` outside a piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(#[doc(hidden)] pub pentamagic::Puzzle);

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read::one(format::reader(), text).map(Self)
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
    type Puzzle = pentamagic::Puzzle;
    type Scratch = ();

    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;

    fn gives(&self) -> Gives {
        Gives::Puzzle
    }

    fn is_tall(&self, form: Form) -> bool {
        form != Form::Line
    }

    fn answer(&self, puzzle: &Self::Puzzle, _: &mut (), printer: &mut Printer) {
        printer.print_converted(
            || Puzzle(puzzle.clone()),
            |text| print::puzzle(text, puzzle),
        );
    }
}

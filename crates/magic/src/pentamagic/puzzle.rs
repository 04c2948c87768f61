//! The puzzle as users of the library hold it.

use std::fmt;
use std::str::FromStr;

use kletka_core::{ReadError, read, serde_as_text};

use super::format;
use crate::pentamagic;

/// Some numbered pieces. They need not be five pentominoes: [`Self::check`] tells.
///
/// It parses from any layout that the `kletka` command reads, and prints and serialises as one
/// line, with `|` between pieces, `/` between rows and `.` outside a piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(pub(crate) pentamagic::Puzzle);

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

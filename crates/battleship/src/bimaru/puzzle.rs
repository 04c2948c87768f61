//! The puzzle as users of the library hold it.

use std::fmt;
use std::str::FromStr;

use kletka_core::{Error, ReadError, read, serde_as_text};

use super::format;
use crate::bimaru;

/// A fleet, the tallies of a board of up to 64 cells a side, and hints. They need not agree:
/// [`Self::check`] tells.
///
/// It parses from any layout that the `kletka` command reads, and prints and serialises as one
/// line, such as `fleet 2 1/rows 2 0 1/columns 2 ? 0/<../.../...`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(pub(crate) bimaru::Puzzle);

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

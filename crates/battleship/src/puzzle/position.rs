//! A game in progress as users of the library hold it.

use std::fmt;
use std::str::FromStr;

use kletka_core::vectors;
use kletka_core::{Error, ReadError, read};

use super::rules::Rules;
use crate::engine::count::CountConfig;
use crate::format;

/// What the shots of a game have told so far, and the rules that it is played by.
///
/// It is read from a grid (`.` unknown, `~` miss, `X` hit, `#` sunk) or a log of shots, and prints
/// as the same on one line. [`str::parse`] reads it under Russian rules.
///
/// ```
/// use kletka::battleship::{Position, Rules};
///
/// let position = Position::parse("G4 hit\nG5 sunk 2", &Rules::hasbro())?;
/// assert_eq!(position.to_string(), "G4 hit/G5 sunk 2");
/// # Ok::<(), kletka::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) told: crate::Position,
    pub(crate) rules: crate::Rules,
}

impl Position {
    /// The untouched board.
    pub fn empty(rules: &Rules) -> Self {
        let rules = rules.in_full();
        let told = crate::Position::empty(rules.size);
        Self { told, rules }
    }

    /// Reads a grid or a log, in any layout that the `kletka` command reads.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, ReadError> {
        let rules = rules.in_full();
        let told = read::one(format::game_reader(&rules, None, true), text)?;
        Ok(Self { told, rules })
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::parse(text, &Rules::default())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.told.fmt(f)
    }
}

/// What a count may use, given the bytes that its options allow.
pub(crate) fn means(memory: Option<u64>) -> CountConfig {
    CountConfig {
        memory: memory.unwrap_or(CountConfig::default().memory),
        level: vectors(),
    }
}

/// The refusal of tables past the limit, with any `other` way out.
pub(crate) fn past_memory(means: CountConfig, can_estimate: bool) -> Error {
    let limit = bytesize::ByteSize(means.memory);
    let cause = say!("the tables for an exact answer would pass the memory limit of {limit}");
    Error::new(match can_estimate {
        true => say!("{cause}; raise it with `--memory`, or take an estimate with `--samples N`"),
        false => say!("{cause}; raise it with `--memory`"),
    })
}

//! One of several disjoint parts of a job.

use std::{fmt, str::FromStr};

use crate::options::{Shape, Value};

/// Part `I` of `N`, written `I/N` with `I` from 1. The parts are disjoint and make up the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    part: u64,
    parts: u64,
}

/// A shard was not of the form `I/N`.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is I/N, with I from 1 to N, as in 2/8")]
#[non_exhaustive]
pub struct ShardError;

impl Shard {
    /// The only part of one.
    pub const WHOLE: Self = Self { part: 1, parts: 1 };

    /// Part `part` of `parts`, counting from 1.
    pub fn new(part: u64, parts: u64) -> Result<Self, ShardError> {
        let fits = (1..=parts).contains(&part);
        fits.then_some(Self { part, parts }).ok_or(ShardError)
    }

    /// Which part it is, from 1.
    pub fn part(self) -> u64 {
        self.part
    }

    /// How many parts there are.
    pub fn parts(self) -> u64 {
        self.parts
    }

    /// Whether item `index`, from 0, falls to this part. Items are dealt round like cards.
    #[doc(hidden)]
    pub fn holds(self, index: u64) -> bool {
        index % self.parts == self.part - 1
    }

    /// The index of this part's item number `nth`, both from 0.
    #[doc(hidden)]
    pub fn item(self, nth: u64) -> u64 {
        nth.wrapping_mul(self.parts).wrapping_add(self.part - 1)
    }

    /// This part's share of `items`.
    #[doc(hidden)]
    pub fn share<T>(self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        (0..)
            .zip(items)
            .filter_map(move |(index, item)| self.holds(index).then_some(item))
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let number = |text: &str| text.trim().parse().map_err(|_| ShardError);
        let (part, parts) = text.split_once('/').ok_or(ShardError)?;
        Self::new(number(part)?, number(parts)?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.parts)
    }
}

crate::serde_as_text!(Shard);
crate::option_values!(Shard: Shape::Pair("/") => Value::parse;);

impl TryFrom<String> for Shard {
    type Error = ShardError;

    fn try_from(text: String) -> Result<Self, ShardError> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_dealt_round() {
        let shard: Shard = "2/3".parse().unwrap();
        assert_eq!(shard.share(0..8).collect::<Vec<_>>(), [1, 4, 7]);
    }

    #[test]
    fn a_part_outside_the_whole_is_refused() {
        for text in ["0/3", "4/3", "1/0", "3", "a/b", "-1/2"] {
            assert_eq!(text.parse::<Shard>(), Err(ShardError), "{text}");
        }
    }
}

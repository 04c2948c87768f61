//! The answer to `count`, which is the same for every kind of puzzle.

use std::fmt;

use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::batch::{Report, Text};
use crate::report::OUT_OF_TIME;
use crate::{Status, Stopped};

/// A number of solutions. It serialises as a decimal string, since JSON's numbers lose digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(Digits);

/// Most counts are small, and millions of them must cost no allocation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Digits {
    Few(u64),
    /// Always above `u64::MAX`, so that the derived comparisons are right.
    Many(BigUint),
}

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        match self.0 {
            Digits::Few(count) => Some(count),
            Digits::Many(_) => None,
        }
    }

    #[doc(hidden)]
    pub fn big(count: BigUint) -> Self {
        Self(u64::try_from(&count).map_or(Digits::Many(count), Digits::Few))
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(Digits::Few(count))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Digits::Few(count) => count.fmt(f),
            Digits::Many(count) => count.fmt(f),
        }
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        digits.parse().map(Self::big).map_err(de::Error::custom)
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CountReport {
    /// [`Status::Ok`] or [`Status::Stopped`].
    pub status: Status,
    /// The solutions found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    /// False if counting ended at the limit, so that there may be more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// The count broken down, if that was asked for. Values that never occur are left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Vec<Group>>,
    /// Why it stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// The part of a count that has one value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Group {
    /// The value, such as the number at the centre.
    pub value: i64,
    /// How many have it.
    pub count: Count,
}

impl CountReport {
    /// The report of a count that was to end at `limit`.
    #[doc(hidden)]
    pub fn new(count: Result<u64, Stopped>, limit: u64) -> Self {
        let count = count.ok();
        Self {
            status: count.map_or(Status::Stopped, |_| Status::Ok),
            count: count.map(|count| count.min(limit).into()),
            complete: count.map(|count| count < limit),
            by: None,
            reason: count.is_none().then(|| OUT_OF_TIME.into()),
        }
    }

    /// The report of a count of any size, which has a limit only if one above 0 is given.
    #[doc(hidden)]
    pub fn big(count: Result<BigUint, Stopped>, limit: Option<u64>) -> Self {
        match (count, limit.filter(|&limit| limit > 0)) {
            (Ok(count), None) => Self {
                count: Some(Count::big(count)),
                ..Self::new(Ok(0), u64::MAX)
            },
            (count, limit) => {
                let count = count.map(|count| count.try_into().unwrap_or(u64::MAX));
                Self::new(count, limit.unwrap_or(u64::MAX))
            }
        }
    }

    /// The report of a whole count, with its part for each value.
    #[doc(hidden)]
    pub fn grouped<C: Into<Count>>(total: C, groups: impl IntoIterator<Item = (i64, C)>) -> Self {
        let groups = groups.into_iter().map(|(value, count)| Group {
            value,
            count: count.into(),
        });
        Self {
            count: Some(total.into()),
            by: Some(
                groups
                    .filter(|group| group.count.to_u64() != Some(0))
                    .collect(),
            ),
            ..Self::new(Ok(0), u64::MAX)
        }
    }
}

impl Report for CountReport {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self, text: &mut Text) {
        if let Some(groups) = &self.by {
            for Group { value, count } in groups {
                text.line(format_args!("{value} {count}"));
            }
            return;
        }
        match (&self.count, self.complete) {
            // By far the commonest counts, and formatting would take as long as finding them.
            (&Some(Count(Digits::Few(digit @ ..10))), Some(true)) => {
                text.bytes.extend([b'0' + digit as u8, b'\n'])
            }
            (Some(count), Some(true)) => text.line(count),
            (Some(count), _) => text.line(format_args!("{count}+")),
            (None, _) => text.unanswered(self.status),
        }
    }
}

//! What `odds` answers.

use kletka_core::{Count, Status};
use serde::{Deserialize, Serialize};

/// The chances of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OddsReport {
    /// [`Status::Ok`], [`Status::None`] for an impossible position, or [`Status::Stopped`].
    pub status: Status,
    /// Present if the figures come from samples, and so are not exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Sampling>,
    /// The seed that gives those samples again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// How many fleets agree with the position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleets: Option<Count>,
    /// How many of them have a ship on each cell, row by row.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Vec<Count>>,
    /// The same as shares of all the fleets, from 0 to 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chances: Vec<Vec<f64>>,
    /// The likeliest cell not yet fired at, such as `I4`; of equals, the first in reading order.
    /// There is none once every ship is sunk.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<String>,
    /// Why there are no odds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The first shot that makes a log impossible, counting from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shot: Option<usize>,
    /// That shot's cell, or a cell of a grid that would be possible with another mark there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub culprit: Option<String>,
}

/// What an estimate rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sampling {
    /// How many samples were taken.
    pub samples: u64,
    /// Samples are weighted; this many uniformly drawn fleets would have told about as much.
    pub effective_samples: u64,
}

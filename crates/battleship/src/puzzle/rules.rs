//! The rules as users of the library hold them.

use kletka_core::Error;
use serde::{Deserialize, Serialize};

use crate::{Fleet, MAX_SIDE, Size};

/// The size of the board, the fleet, and whether ships may touch. The default is
/// [`Rules::russian`].
///
/// ```
/// use kletka::battleship::Rules;
///
/// let small = Rules::new(6, 5, &[2, 3], false)?;
/// assert_eq!(small.fleet(), [3, 2]);
/// assert!(Rules::new(65, 5, &[2, 3], false).is_err());
/// # Ok::<(), kletka::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Spelled", into = "Spelled")]
pub struct Rules(crate::Rules);

/// A fleet of more ships would not fit the largest board.
const MOST_SHIPS: usize = MAX_SIDE * MAX_SIDE;

impl Rules {
    /// 10x10, with ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells that do not touch even at a corner.
    pub fn russian() -> Self {
        Self(crate::Rules::russian())
    }

    /// 10x10, with ships of 5, 4, 3, 3 and 2 cells that may touch.
    pub fn hasbro() -> Self {
        Self(crate::Rules::hasbro())
    }

    /// Fails unless each side and each ship is from 1 to 64 cells, and there are 1 to 4,096 ships.
    /// The fleet need not fit the board.
    pub fn new(
        width: usize,
        height: usize,
        fleet: &[usize],
        touching: bool,
    ) -> Result<Self, Error> {
        let size = Size::new(width, height).map_err(Error::new)?;
        if !(1..=MOST_SHIPS).contains(&fleet.len()) {
            let ships = fleet.len();
            return Err(Error::new(say!(
                "a fleet of {ships} ships, but it must have from 1 to {MOST_SHIPS}"
            )));
        }
        if let Some(length) = fleet.iter().find(|length| !(1..=MAX_SIDE).contains(length)) {
            return Err(Error::new(say!(
                "a ship of {length} cells, but each must have from 1 to {MAX_SIDE}"
            )));
        }
        let mut rules = crate::Rules::new(size, Fleet::new(fleet.iter().copied()));
        rules.touching = touching;
        Ok(Self(rules))
    }

    /// How many columns the board has.
    pub fn width(&self) -> usize {
        self.0.size.width()
    }

    /// How many rows the board has.
    pub fn height(&self) -> usize {
        self.0.size.height()
    }

    /// The length of each ship, from the longest down.
    pub fn fleet(&self) -> &[usize] {
        self.0.fleet.lengths()
    }

    /// Whether ships may touch.
    pub fn touching(&self) -> bool {
        self.0.touching
    }

    pub(crate) fn in_full(&self) -> crate::Rules {
        self.0.clone()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::russian()
    }
}

/// What is left out is as in the Russian game.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Spelled {
    width: usize,
    height: usize,
    fleet: Vec<usize>,
    touching: bool,
}

impl Default for Spelled {
    fn default() -> Self {
        Rules::default().into()
    }
}

#[doc(hidden)]
impl From<Rules> for Spelled {
    fn from(rules: Rules) -> Self {
        Self {
            width: rules.width(),
            height: rules.height(),
            fleet: rules.fleet().to_vec(),
            touching: rules.touching(),
        }
    }
}

#[doc(hidden)]
impl TryFrom<Spelled> for Rules {
    type Error = Error;

    fn try_from(rules: Spelled) -> Result<Self, Error> {
        Self::new(rules.width, rules.height, &rules.fleet, rules.touching)
    }
}

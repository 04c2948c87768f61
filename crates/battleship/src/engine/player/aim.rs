//! What a player decides.

use kletka_core::Cell;

/// A chosen shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// Where to fire.
    pub cell: Cell,
    /// The chance of a ship there.
    pub chance: f64,
    /// Whether that chance was counted, not estimated.
    pub is_exact: bool,
}

//! Ships, fleets, and the referee.

pub(crate) mod fleet;
pub(crate) mod referee;

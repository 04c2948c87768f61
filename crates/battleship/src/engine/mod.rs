//! The searches: counting fleets, choosing shots, and cutting ships apart.

pub mod count;
pub(crate) mod culprit;
pub mod player;
pub(crate) mod split;

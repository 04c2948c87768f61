//! What makes a square magic, its classes, and the changes that keep it so.

pub(crate) mod check;
pub(crate) mod classify;
pub(crate) mod dudeney;
pub(crate) mod line;
pub mod transform;

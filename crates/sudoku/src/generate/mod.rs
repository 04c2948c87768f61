//! Making puzzles: full grids, digging, and aiming at a difficulty.

pub mod classic;
pub mod dig;
pub(crate) mod symmetry;
pub mod variant;

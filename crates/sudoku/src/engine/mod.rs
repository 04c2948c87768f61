//! The searches: bit-sliced for classic grids in bulk, scalar for one, and general for any rules.

pub(crate) mod bands;
pub(crate) mod lanes;
pub(crate) mod per_thread;
pub mod plain;
pub mod search;
pub(crate) mod solver;

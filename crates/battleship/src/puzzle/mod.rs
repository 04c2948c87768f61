//! Boards, positions and rules as users of the library hold them.

pub(crate) mod board;
pub(crate) mod position;
pub(crate) mod rules;

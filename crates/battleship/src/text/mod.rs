//! Boards and odds as text.

pub(crate) mod heat;
pub(crate) mod print;

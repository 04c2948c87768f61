//! Battleship's verbs, one to a file: options, report and work.

pub(crate) mod check;
pub(crate) mod convert;
pub(crate) mod count;
pub(crate) mod generate;
pub(crate) mod jobs;
pub(crate) mod odds;
pub(crate) mod simulate;

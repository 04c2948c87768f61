//! Pentamagic's verbs, one to a file: options, report and work.

pub(crate) mod check;
pub(crate) mod generate;
pub(crate) mod jobs;
pub(crate) mod score;
pub(crate) mod solve;

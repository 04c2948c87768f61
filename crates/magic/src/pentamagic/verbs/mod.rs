//! Pentamagic's verbs, one to a file: options, report and work.

pub(crate) mod check;
mod convert;
pub(crate) mod generate;
pub(crate) mod jobs;
pub(crate) mod placement;
pub(crate) mod score;
pub(crate) mod solve;

use kletka_core::message::Phrase;
use kletka_core::spec::KindSpec;

/// The kind, as the command and the packages know it.
pub const KIND: KindSpec = KindSpec {
    name: "pentamagic",
    about: Phrase("Pentamagic, a magic square cut into pentominoes"),
    verbs: || {
        vec![
            generate::spec(),
            solve::spec(),
            check::spec(),
            convert::spec(),
        ]
    },
};

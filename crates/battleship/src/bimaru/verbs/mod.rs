//! Bimaru's verbs, one to a file: options, report and work.

pub(crate) mod check;
mod convert;
pub(crate) mod enumerate;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod jobs;
pub(crate) mod score;
pub(crate) mod solve;
pub(crate) mod step;

use kletka_core::message::Phrase;
use kletka_core::spec::KindSpec;

/// The kind, as the command and the packages know it.
pub const KIND: KindSpec = KindSpec {
    name: "bimaru",
    about: Phrase("Bimaru, or Solitaire Battleships"),
    verbs: || {
        vec![
            check::spec(),
            solve::spec(),
            enumerate::count_spec(),
            enumerate::list_spec(),
            generate::spec(),
            explain::rate_spec(),
            explain::explain_spec(),
            explain::hint_spec(),
            convert::spec(),
        ]
    },
};

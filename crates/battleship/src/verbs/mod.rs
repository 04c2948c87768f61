//! Battleship's verbs, one to a file: options, report and work.

pub(crate) mod check;
pub(crate) mod convert;
pub(crate) mod count;
pub(crate) mod generate;
pub(crate) mod jobs;
pub(crate) mod odds;
pub(crate) mod odds_report;
mod rule_options;
pub(crate) mod simulate;

pub use rule_options::RuleOptions;

use kletka_core::message::Phrase;
use kletka_core::spec::KindSpec;

/// The kind, as the command and the packages know it.
pub const KIND: KindSpec = KindSpec {
    name: "battleship",
    about: Phrase("Battleship"),
    verbs: || {
        vec![
            check::spec(),
            count::spec(),
            odds::spec(),
            generate::spec(),
            simulate::spec(),
            convert::spec(),
        ]
    },
};

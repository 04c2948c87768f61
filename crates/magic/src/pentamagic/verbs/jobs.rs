//! The verbs as jobs, for files of puzzles.

use kletka_core::batch::{Family, Kind};

use crate::pentamagic::format;

kletka_core::options! {
    /// Makes a [`Job`](kletka_core::batch::Job) of each verb.
    #[derive(Default, Eq)]
    pub struct Jobs {}
}

impl Kind for Jobs {
    type Reader = format::Reader;

    fn family(&self) -> Family {
        Family::Pentamagic
    }

    fn reader(&self, _typed: bool) -> format::Reader {
        format::reader()
    }

    fn looks_typed(&self, argument: &str) -> bool {
        format::Reader::looks_typed(argument)
    }
}

//! The verbs as jobs, for files of puzzles.

use kletka_core::batch::{Family, Kind};

use crate::bimaru::format::{self, Layout};

kletka_core::options! {
    /// Makes a [`Job`](kletka_core::batch::Job) of each verb.
    #[derive(Default, Eq)]
    pub struct Jobs {
        /// The only layout to read. By default it is told from the content.
        pub from: Option<Layout> => value("FORMAT"),
    }
}

impl Kind for Jobs {
    type Reader = format::Reader;

    fn family(&self) -> Family {
        Family::Bimaru
    }

    fn reader(&self, _typed: bool) -> format::Reader {
        format::Reader::new(self.from)
    }

    fn looks_typed(&self, argument: &str) -> bool {
        format::Reader::looks_typed(argument)
    }
}

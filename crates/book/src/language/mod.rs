//! The languages of a book. Each but English is one catalogue.

use std::sync::LazyLock;

use kletka_core::message::{self, Catalogue};

kletka_core::named! {
    /// The language of a book's headings, rules and examples.
    #[derive(Default)]
    pub enum Language {
        /// English.
        #[default]
        En = "en",
        /// Russian.
        Ru = "ru",
    }
}

static RUSSIAN: LazyLock<Catalogue> =
    LazyLock::new(|| toml::from_str(include_str!("ru.toml")).expect("it is a catalogue"));

impl Language {
    /// Does `work` with its messages in this language.
    pub(crate) fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::En => message::Language::ENGLISH,
            Self::Ru => message::Language::of(&RUSSIAN),
        }
        .scope(work)
    }
}

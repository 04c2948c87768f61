//! Sentences for users, in English or in the language of a [`Catalogue`].
//!
//! A message is an English template and its values. The template is also its key in a catalogue.
//! `say!` stands for `format!`, `say_to!` for `write!`, and `phrase!` for a fixed string:
//!
//! ```
//! # use kletka_core::say;
//! let (row, count) = (4, 1);
//! assert_eq!(say!("row {row} has {count} {count|cell|cells}"), "row 4 has 1 cell");
//! ```

mod catalogue;
mod template;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::fmt::{self, Display};

pub use catalogue::Catalogue;
pub use template::{Hole, Piece, names, pieces};

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// The language of a thread's messages. A thread that starts others must hand it on.
#[derive(Clone, Copy)]
pub struct Language(
    // Behind `dyn`, so that a program with no catalogue holds none of the code for one.
    Option<&'static dyn Translate>,
);

trait Translate: Sync {
    fn translation(&self, template: &str) -> Option<&str>;

    /// Writes the translation of a template, with that template's values.
    fn fill(&self, translation: &str, message: Message, out: &mut fmt::Formatter) -> fmt::Result;
}

impl Language {
    /// The language of the templates.
    pub const ENGLISH: Self = Self(None);

    /// A catalogue's language. Whatever it lacks stays in English.
    pub fn of(catalogue: &'static Catalogue) -> Self {
        Self(Some(catalogue))
    }

    /// This thread's language.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Does `work` with this as the thread's language.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }
}

impl Translate for Catalogue {
    fn translation(&self, template: &str) -> Option<&str> {
        self.messages.get(template).map(String::as_str)
    }

    fn fill(&self, translation: &str, message: Message, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(translation, message.template, message.values, out)
    }
}

/// Whether the macros may hand their template to `format!`. The page's module would then hold each
/// template twice, and there size matters more than 40 ns for a sentence.
#[doc(hidden)]
#[inline(always)]
pub fn goes_direct() -> bool {
    !cfg!(target_family = "wasm") && Language::current().0.is_none()
}

/// A template, with a value for each of its holes in turn. The macros make these.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    template: &'static str,
    values: &'a [&'a dyn Display],
}

impl<'a> Message<'a> {
    #[doc(hidden)]
    #[inline]
    pub fn new(template: &'static str, values: &'a [&'a dyn Display]) -> Self {
        Self { template, values }
    }

    /// A bare coercion would take a type that is not yet known to be `dyn Display` itself.
    #[doc(hidden)]
    #[inline]
    pub fn value(value: &'a impl Display) -> &'a dyn Display {
        value
    }
}

impl Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Language(Some(language)) = Language::current()
            && let Some(translation) = language.translation(self.template)
        {
            return language.fill(translation, *self, f);
        }
        let mut values = self.values.iter();
        pieces(self.template).try_for_each(|piece| match piece {
            Piece::Text(text) => f.write_str(text),
            Piece::Hole(hole) => match values.next().ok_or(fmt::Error)? {
                value if hole.choices.is_empty() => value.fmt(f),
                number => f.write_str(hole.choice(usize::from(!is_one(number)))),
            },
        })
    }
}

fn is_one(number: &dyn Display) -> bool {
    let mut digits = [0; 2];
    // A longer number does not fit, and is not 1 either.
    let _ = std::io::Write::write_fmt(&mut &mut digits[..], format_args!("{number}"));
    digits == *b"1\0"
}

/// Fixed words, for a constant or a table. They are translated when they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(pub &'static str);

impl Phrase {
    /// The words in the current language.
    pub fn text(self) -> &'static str {
        let translation = (Language::current().0).and_then(|it| it.translation(self.0));
        translation.unwrap_or_else(|| template::without_note(self.0))
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.text().into()
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

/// `a`, `a and b`, or `a, b and c`.
pub fn and_list(items: impl IntoIterator<Item = impl Display>) -> String {
    list(texts(items), |most, last| say!("{most} and {last}"))
}

/// `a`, `a or b`, or `a, b or c`.
pub fn or_list(items: impl IntoIterator<Item = impl Display>) -> String {
    list(texts(items), |most, last| say!("{most} or {last}"))
}

fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn list(mut items: Vec<String>, join: fn(&str, &str) -> String) -> String {
    let last = items.pop().unwrap_or_default();
    match items.is_empty() {
        true => last,
        false => join(&items.join(", "), &last),
    }
}

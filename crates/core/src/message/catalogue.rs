//! One language's translations, and as much of its grammar as they need.
//!
//! Values reach a translation as finished text, so that callers can keep and join plain strings.
//! The grammar therefore works on text: on a number's last digits, and on the nouns in a phrase.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::Deserialize;

use super::template::{Piece, names, pieces};

/// A language, as data. `docs/internals/messages.md` shows its file.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Catalogue {
    /// The numbers that take each choice: `1` is itself, `*1` is any that ends so, and `.` is any
    /// fraction. The longest match wins, and a number with none takes the last choice.
    pub plurals: Vec<Vec<String>>,
    /// By the form in which translations write them.
    nouns: BTreeMap<String, Noun>,
    /// The translation of each English template.
    pub messages: BTreeMap<String, String>,
}

#[derive(Debug, Deserialize)]
struct Noun {
    /// Which choice agrees with it, from 0.
    #[serde(default)]
    gender: usize,
    #[serde(flatten)]
    cases: BTreeMap<String, String>,
}

impl Catalogue {
    pub(super) fn write(
        &self,
        translation: &str,
        template: &str,
        values: &[&dyn Display],
        out: &mut fmt::Formatter,
    ) -> fmt::Result {
        let (known, mut wanted) = (names(template), names(translation).into_iter());
        pieces(translation).try_for_each(|piece| {
            let hole = match piece {
                Piece::Text(text) => return out.write_str(text),
                Piece::Hole(hole) => hole,
            };
            let name = wanted.next().unwrap_or_default();
            let Some((_, value)) = known.iter().zip(values).find(|it| *it.0 == name) else {
                return write!(out, "{{{name}}}");
            };
            let text = value.to_string();
            match hole.choices {
                "" => out.write_str(
                    &hole
                        .path()
                        .skip(1)
                        .fold(text, |it, to| self.inflect(&it, to)),
                ),
                _ => out.write_str(hole.choice(self.class(&text))),
            }
        })
    }

    /// The choice that agrees with a phrase's first noun, or else with a number.
    fn class(&self, text: &str) -> usize {
        if let Some((_, _, noun)) = self.first_noun(text) {
            return noun.gender;
        }
        let number = if text.contains('.') { "." } else { text };
        let matches = |pattern: &&String| match pattern.strip_prefix('*') {
            Some(ending) => number.ends_with(ending),
            None => number == *pattern,
        };
        let classes = self.plurals.iter().enumerate();
        let fits = classes
            .flat_map(|(class, all)| all.iter().filter(matches).map(move |it| (it.len(), class)));
        fits.max().map_or(usize::MAX, |(_, class)| class)
    }

    /// A phrase with each of its nouns in a case, or with a `capital` letter.
    fn inflect(&self, mut text: &str, form: &str) -> String {
        if form == "capital" {
            let mut letters = text.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            return first.chain(letters).collect();
        }
        let mut inflected = String::new();
        while let Some((at, word, noun)) = self.first_noun(text) {
            inflected += &text[..at];
            inflected += noun.cases.get(form).map_or(word, String::as_str);
            text = &text[at + word.len()..];
        }
        inflected + text
    }

    /// The longest of the nouns that stand first as whole words, and its offset.
    fn first_noun(&self, text: &str) -> Option<(usize, &str, &Noun)> {
        let found = self.nouns.iter().filter_map(|(word, noun)| {
            let (at, _) = text.match_indices(word).find(|&(at, _)| {
                !word.is_empty()
                    && !text[..at].ends_with(char::is_alphabetic)
                    && !text[at + word.len()..].starts_with(char::is_alphabetic)
            })?;
            Some((at, word.as_str(), noun))
        });
        found.min_by_key(|&(at, word, _)| (at, usize::MAX - word.len()))
    }
}

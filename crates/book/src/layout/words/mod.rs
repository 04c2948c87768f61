//! The fixed words of a book. A language is one file.

mod en;
mod ru;

use super::example::Example;
use super::topic::Sort;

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

impl Language {
    pub(super) fn words(self) -> &'static Words {
        match self {
            Self::En => &en::WORDS,
            Self::Ru => &ru::WORDS,
        }
    }
}

pub struct Words {
    /// The title of a book that was given none.
    pub puzzles: &'static str,
    pub contents: &'static str,
    pub answers: &'static str,
    pub example: &'static str,
    pub puzzle: &'static str,
    pub solution: &'static str,
    pub name: &'static str,
    pub date: &'static str,
    pub levels: [&'static str; 4],
    /// How many puzzles the book has.
    pub tally: fn(usize) -> String,
    /// The first and last puzzle of a chapter.
    pub numbers: fn(usize, usize) -> String,
    pub answer_on: fn(usize) -> String,
    pub page: fn(usize) -> String,
    /// A magic square's greatest number and its sum.
    pub numbers_and_sum: fn(usize, usize) -> String,
    pub rules_of: fn(&str) -> String,
    pub sort: fn(Sort) -> &'static str,
    /// The rules of a sort of puzzle, for a Sudoku with its side if that is known.
    pub basics: fn(Sort, Option<usize>) -> String,
    /// What a Sudoku's further rule is called, and what it means.
    pub rule: fn(&'static str) -> (&'static str, &'static str),
    pub worked: fn(Example) -> &'static str,
}

/// The signs of a Sudoku of this side.
fn signs(side: usize) -> String {
    match side {
        ..=9 => format!("1–{side}"),
        10 => "1–9, A".into(),
        _ => format!("1–9, A–{}", char::from(b'A' + side as u8 - 10)),
    }
}

#[cfg(test)]
mod tests {
    use kletka_sudoku::variant::Rule;

    use super::*;

    #[test]
    fn every_rule_is_explained_in_every_language() {
        for language in Language::ALL {
            for rule in [Rule::NAMES, &["jigsaw", "no-boxes"]].concat() {
                assert_ne!((language.words().rule)(rule).1, "", "{rule}");
            }
        }
    }

    #[test]
    fn russian_nouns_agree_with_their_numbers() {
        let tallies = [21, 12, 103, 200].map(Language::Ru.words().tally);
        let nouns = tallies.each_ref().map(|it| it.split(' ').nth(1).unwrap());
        assert_eq!(
            nouns,
            ["головоломка", "головоломок", "головоломки", "головоломок"]
        );
    }
}

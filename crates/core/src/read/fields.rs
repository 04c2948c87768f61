//! Named fields, which are CSV's columns and JSON's keys alike, and what their names mean.

use std::borrow::Cow;

use super::{Aside, text};

/// The likeliest first. Case, spaces, `_` and `-` don't count.
pub(super) const PUZZLE_NAMES: [&str; 14] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "initialboard",
    "initialgrid",
    "unsolved",
    "question",
    "problem",
    "sudoku",
    "givens",
    "board",
    "grid",
    "square",
];
pub(super) const ID_NAMES: [&str; 4] = ["id", "puzzleid", "name", "title"];
pub(super) const SOLUTION_NAMES: [&str; 5] =
    ["solution", "solutions", "answer", "answers", "solved"];

/// What held the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// An object, or a list.
    Json,
    /// A table with a header.
    Csv,
}

/// A value and its name.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    /// The key, or the head of the column.
    pub name: Cow<'a, str>,
    /// A string's content, or any other value as it was typed. `null` is empty.
    pub text: Cow<'a, str>,
}

fn letters(name: &str) -> impl Iterator<Item = u8> {
    let letters = name.bytes().filter(|byte| !b" _-".contains(byte));
    letters.map(|byte| byte.to_ascii_lowercase())
}

pub(super) fn is_among(names: &[&str], name: &str) -> bool {
    let first = letters(name).next();
    names
        .iter()
        .any(|known| known.bytes().next() == first && letters(name).eq(known.bytes()))
}

/// Whether a field of this name holds the puzzle.
pub fn is_puzzle_name(name: &str) -> bool {
    is_among(&PUZZLE_NAMES, name)
}

/// The places of the fields with these names, in the order of the names.
pub(super) fn named<'a>(names: &'a [&str], fields: &'a [Field]) -> impl Iterator<Item = usize> {
    let place = |name| (fields.iter()).position(|field| is_among(&[name], &field.name));
    names.iter().copied().filter_map(place)
}

impl Field<'_> {
    /// Whether it is none of the puzzle, the ID and the solution.
    pub fn is_unknown(&self) -> bool {
        let lists: [&[&str]; 3] = [&PUZZLE_NAMES, &ID_NAMES, &SOLUTION_NAMES];
        !lists.iter().any(|names| is_among(names, &self.name))
    }

    /// Whether it says anything.
    pub fn is_set(&self) -> bool {
        const UNSET: [&str; 12] = [
            "", "-", "?", "0", "no", "false", "null", "none", "nan", "na", "n/a", "{}",
        ];
        let text = self
            .text
            .trim_matches(|c: char| c.is_whitespace() || "[]".contains(c));
        !UNSET.iter().any(|word| text.eq_ignore_ascii_case(word))
    }

    /// Whether it is long enough for a puzzle, and is not a number such as a time or a seed.
    pub(super) fn may_be_puzzle(&self) -> bool {
        let is_number = self.text.parse::<i128>().is_ok() && !self.text.starts_with('0');
        self.text.len() >= 16 && !is_number || self.text.contains("E+")
    }

    /// Whether it offers a solution, and not a count or a verdict.
    pub(super) fn offers_solution(&self) -> bool {
        self.is_set()
            && self.text.parse::<u32>().is_err()
            && !self.text.starts_with('{')
            && !self.text.contains("no solution")
            && !self.text.contains(phrase!("no solution"))
            && text::own_answer(&self.text).is_none()
    }
}

/// The `status` of one of our own results.
pub(super) fn own_status<'a>(fields: &'a [Field]) -> Option<&'a str> {
    const OURS: &str = "ok unique solved several none valid invalid stopped error";
    let status = &fields.iter().find(|field| field.name == "status")?.text;
    OURS.split(' ').any(|it| it == status).then_some(status)
}

/// Whether a field holds a further puzzle of its record, as `puzzle2` does.
pub fn is_further_puzzle(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    stem.len() < name.len() && is_puzzle_name(stem)
}

/// Gives a lone record the ID and the solution that stand beside it.
pub(super) fn label<W>(found: &mut [Aside<W>], fields: &[Field], puzzle: Option<usize>) {
    let [Ok(record)] = found else {
        return;
    };
    let beside = |names| {
        let place = named(names, fields).next().filter(|&it| Some(it) != puzzle);
        place.map(|place| &fields[place])
    };
    if let Some(id) = beside(&ID_NAMES).filter(|id| !id.text.is_empty()) {
        record.id = Some(id.text.to_string());
    }
    if let Some(solution) = beside(&SOLUTION_NAMES).filter(|it| it.offers_solution()) {
        record.solution = Some(solution.text.to_string());
    }
}

/// Whether the fields hold data that a record has no place for.
pub(super) fn have_more(fields: &[Field]) -> bool {
    let count = |names| named(names, fields).count();
    let kept = [&PUZZLE_NAMES[..], &ID_NAMES, &SOLUTION_NAMES].map(|names| count(names).min(1));
    own_status(fields).is_none() && fields.len() > kept.iter().sum::<usize>().max(1)
}

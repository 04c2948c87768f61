//! Finds the puzzle, its ID and its solution among named fields: CSV's columns and JSON's keys alike.

use std::borrow::Cow;

use super::text::{self, quote};
use super::{Aside, ReadError, Reader, Record};

/// The likeliest first. Case, spaces, `_` and `-` don't count.
const PUZZLE_NAMES: [&str; 14] = [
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
    fn may_be_puzzle(&self) -> bool {
        let is_number = self.text.parse::<i128>().is_ok() && !self.text.starts_with('0');
        self.text.len() >= 16 && !is_number || self.text.contains("E+")
    }

    /// Whether it offers a solution, and not a count or a verdict.
    pub(super) fn offers_solution(&self) -> bool {
        self.is_set()
            && self.text.parse::<u32>().is_err()
            && !self.text.starts_with('{')
            && !self.text.contains("no solution")
            && text::own_answer(&self.text).is_none()
    }
}

/// The place of a field, and the records in it.
pub(super) type Found<R> = (usize, Vec<Aside<<R as Reader>::Whole>>);

/// The `status` of one of our own results.
pub(super) fn own_status<'a>(fields: &'a [Field]) -> Option<&'a str> {
    const OURS: &str = "ok unique solved several none valid invalid stopped error";
    let status = &fields.iter().find(|field| field.name == "status")?.text;
    OURS.split(' ').any(|it| it == status).then_some(status)
}

/// The place of the field that holds the puzzle, and what it holds. Nothing if no field could.
pub(super) fn puzzle<R: Reader>(reader: &R, fields: &[Field]) -> Result<Option<Found<R>>, String> {
    let read = |place: usize| (place, reader.field(&fields[place].text));
    let first = named(&PUZZLE_NAMES, fields).next();
    // `puzzle` may be a number, and `question` a prompt, beside a `grid`.
    let is_filled = |&place: &usize| !(1..9).contains(&fields[place].text.len());
    let mut filled = named(&PUZZLE_NAMES, fields).filter(is_filled).map(read);
    let found = filled.find(|(place, found)| !found.is_empty() || !fields[*place].is_set());
    let named_puzzle = found.or_else(|| first.map(read));
    let solution = named(&SOLUTION_NAMES, fields).next();
    match (own_status(fields), solution) {
        _ if (named_puzzle.as_ref()).is_some_and(|it| !lone(&it.1).is_some_and(R::is_full)) => {
            return Ok(named_puzzle);
        }
        (Some(_), _) if first.is_some() => return Ok(named_puzzle),
        (Some(status @ "several"), _) | (Some(status), None) => {
            return Err(text::no_puzzle_but(status));
        }
        (Some(_), Some(solution)) => return Ok(Some(read(solution))),
        (None, _) => {}
    }
    // What remains is a solution, if anything; the puzzle may be under any other name.
    let is_named = named_puzzle.is_some();
    let answer = named_puzzle.or_else(|| solution.map(read));
    let answer_text = answer.as_ref().map(|it| &fields[it.0].text);
    let is_candidate = |&place: &usize| {
        let field = &fields[place];
        let is_free = field.is_unknown() || is_puzzle_name(&field.name);
        is_free && field.may_be_puzzle() && Some(&field.text) != answer_text
    };
    let (mut sound, damaged): (Vec<_>, Vec<_>) = ((0..fields.len()).filter(is_candidate).map(read))
        .partition(|(_, found)| found.iter().any(Result::is_ok));
    let is_solved = |puzzle: &Found<R>| {
        let mut fulls = answer.iter().chain(&sound).filter_map(|it| lone(&it.1));
        lone(&puzzle.1).is_some_and(|it| fulls.any(|full| R::as_solution(full, it).is_some()))
    };
    let solved = Vec::from_iter((0..sound.len()).filter(|&at| is_solved(&sound[at])));
    let is_checkable = answer
        .as_ref()
        .and_then(|it| lone(&it.1))
        .is_some_and(R::is_full);
    let either = |places: [usize; 2]| {
        let [one, other] = places.map(|place| quote(&fields[place].name));
        Err(say!(
            "the puzzle could be {one} or {other}; name one of them `puzzle`"
        ))
    };
    // A date or a hash reads as a damaged puzzle too, but is far shorter than the solution.
    let is_wreck = |(place, found): &Found<R>| {
        let text = &fields[*place].text;
        let is_cells = !found.is_empty() || !text.contains(char::is_alphabetic);
        answer_text.is_some_and(|it| is_cells && 2 * text.len() > it.len() || text.contains("E+"))
    };
    match (&solved[..], &sound[..], &answer) {
        (&[only], ..) => Ok(Some(sound.swap_remove(only))),
        ([], ..) if is_named => Ok(answer),
        (_, [one, other, ..], _) => either([one.0, other.0]),
        (_, [one], Some(answer)) if is_checkable => either([one.0, answer.0]),
        (_, [_], _) => Ok(sound.pop()),
        _ => {
            let wreck = damaged.into_iter().find(is_wreck);
            Ok(wreck
                .map(|(place, found)| (place, found.into_iter().take(1).collect()))
                .or(answer))
        }
    }
}

fn lone<W>(found: &[Aside<W>]) -> Option<&W> {
    match found {
        [Ok(record)] => Some(&record.puzzle),
        _ => None,
    }
}

/// Whether a field holds a further puzzle of its record, as `puzzle2` does.
pub fn is_further_puzzle(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    stem.len() < name.len() && is_puzzle_name(stem)
}

/// The records that were `found` in the field at `place`, as records of `line`.
pub(super) fn settle<R: Reader>(
    reader: &R,
    (source, line): (Source, u64),
    fields: &[Field],
    (place, mut found): Found<R>,
) -> Vec<Aside<R::Whole>> {
    if found.is_empty() {
        let Field { name, text } = &fields[place];
        let cause = match text.trim() {
            "" => say!("{} is empty", quote(name)),
            text => say!("{} is not a puzzle", quote(text)),
        };
        return vec![Err(ReadError::new(line, cause))];
    }
    label(&mut found, fields, Some(place));
    let further =
        (fields.iter().enumerate()).filter(|(at, it)| *at != place && is_further_puzzle(&it.name));
    found.extend(further.flat_map(|(_, field)| reader.field(&field.text)));
    // The other fields of our own results are about the puzzle, and no part of it.
    let fields = if own_status(fields).is_some() {
        &[]
    } else {
        fields
    };
    let amend = |record: Aside<_>| {
        let record = record.map_err(|error| error.cause);
        (record.and_then(|record| reader.amend(Record { line, ..record }, source, fields)))
            .map_err(|cause| ReadError::new(line, cause))
    };
    found.into_iter().map(amend).collect()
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

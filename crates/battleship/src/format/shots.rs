//! Logs: `G4 hit`, `A1 miss`, `D1 sunk` or `D1 sunk 3`.

use kletka_core::Cell;
use kletka_core::message::Phrase;
use kletka_core::read::text::quote;

use super::{Listable, names};
use crate::{Answer, MAX_SIDE, Position, Rules, Shot, Size};

fn answer(word: &str) -> Option<Answer> {
    match word.to_lowercase().as_str() {
        "miss" | "missed" | "мимо" | "промах" => Some(Answer::Miss),
        "hit" | "ранил" | "ранен" | "попал" | "попадание" => {
            Some(Answer::Hit)
        }
        "sunk" | "sank" | "убил" | "убит" | "потопил" | "потоплен" => {
            Some(Answer::Sunk(None))
        }
        _ => None,
    }
}

/// The words of a line, after its number if it has one.
fn words(line: &str) -> Vec<&str> {
    let words = line.split(|c| " \t,;:|/\"'()[]-=>!*".contains(c));
    // A spreadsheet may write a length as `3.0`.
    let words = words.map(|word| {
        word.strip_suffix(".0")
            .unwrap_or(word)
            .trim_end_matches('.')
    });
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.len() > 1 && names::is_number(words[0]) {
        words.remove(0);
    }
    words
}

/// The first shot of these words, and the words after it.
fn shot<'a>(words: &'a [&'a str], size: Size) -> Option<Result<(Shot, &'a [&'a str]), String>> {
    let ((letters, digits), rest) = match words {
        [letters, digits, rest @ ..] if names::is_number(digits) => ((*letters, *digits), rest),
        [name, rest @ ..] => (names::parts(name)?, rest),
        [] => return None,
    };
    let (word, rest) = rest.split_first()?;
    let (answer, rest) = match (answer(word)?, rest) {
        (Answer::Sunk(_), [length, rest @ ..]) if names::is_number(length) => {
            let length = length
                .parse()
                .ok()
                .filter(|length| (1..=MAX_SIDE).contains(length))?;
            (Answer::Sunk(Some(length)), rest)
        }
        plain => plain,
    };
    Some(names::cell(letters, digits, size).map(|cell| (Shot { cell, answer }, rest)))
}

impl Listable for Position {
    type Entry = Shot;

    const ENTRIES: Phrase = Phrase("shots");

    fn is_entry(line: &str, in_list: bool) -> bool {
        let words = words(line);
        let is_cell = |word: &&str| names::parts(word).is_some();
        let has_answer = words.iter().any(|word| answer(word).is_some());
        let has_cell = words.iter().any(is_cell);
        let has_number = line.contains(|c: char| c.is_ascii_digit());
        words.first().is_some_and(is_cell)
            || has_answer && (in_list || has_cell || has_number && words.len() <= 4)
            || has_cell && in_list
    }

    fn entries(line: &str, size: Size) -> Result<Vec<Shot>, String> {
        let (words, mut shots) = (words(line), Vec::new());
        let mut rest = &words[..];
        while !rest.is_empty() {
            let (next, after) = shot(rest, size).ok_or_else(|| {
                let shown = if rest.len() > 2 && !shots.is_empty() {
                    &rest.join(" ")
                } else {
                    line
                };
                say!(
                    "{} is not a shot; write G4 hit, G4 miss, G4 sunk or G4 sunk 3",
                    quote(shown)
                )
            })??;
            shots.push(next);
            rest = after;
        }
        Ok(shots)
    }

    fn from_entries(size: Size, shots: Vec<Shot>) -> Self {
        Self::from_log(size, shots)
    }

    fn target(shot: &Shot) -> Option<Cell> {
        Some(shot.cell)
    }

    fn usual_length(_: &Rules) -> Option<usize> {
        None
    }
}

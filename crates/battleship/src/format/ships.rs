//! Lists of ships: `A1-A4` by its two ends, or `C7` for a ship of one cell.

use kletka_core::message::Phrase;
use kletka_core::read::text::quote;

use super::{Listable, names};
use crate::{Deployment, Rules, Ship, Size};

/// The words of a line, after its number or bullet if it has one. A range is one word.
fn words(line: &str) -> Vec<String> {
    let line = line.trim_start_matches(['-', '*', '.', ' ']);
    let line = Vec::from_iter(line.split('-').map(str::trim)).join("-");
    let words = line.split(|c| " \t,;|/\"'()[]".contains(c));
    let words = words.map(|word| word.trim_end_matches(['.', ':']));
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()).map(String::from));
    if words.len() > 1 && names::is_number(&words[0]) {
        words.remove(0);
    }
    words
}

fn ends(word: &str) -> (&str, &str) {
    word.split_once(['-', ':']).unwrap_or((word, word))
}

fn begins_with_cell(word: &str) -> bool {
    names::parts(ends(word).0).is_some()
}

fn ship(word: &str, size: Size) -> Result<Ship, String> {
    let cell = |end| {
        let (letters, digits) = names::parts(end).ok_or_else(|| {
            say!(
                "{} is not a ship; write A1-A4, or C7 for one cell",
                quote(word)
            )
        })?;
        names::cell(letters, digits, size)
    };
    let (first, second) = (cell(ends(word).0)?, cell(ends(word).1)?);
    if first.row != second.row && first.column != second.column {
        return Err(say!(
            "the ends of {} are not in one row or column",
            quote(word)
        ));
    }
    Ok(Ship {
        bow: first.min(second),
        stern: first.max(second),
    })
}

/// A ship's name, such as `Carrier`, and not a cell that has lost its number.
fn is_name(word: &str) -> bool {
    word.chars().count() > 2 && word.chars().all(char::is_alphabetic)
}

impl Listable for Deployment {
    type Entry = Ship;

    const ENTRIES: Phrase = Phrase("ships");
    const LINKS: &[&str] = &["battleship/fleet"];

    fn is_entry(line: &str, in_list: bool) -> bool {
        let words = words(line);
        let named = words.iter().take_while(|word| is_name(word)).count();
        let is_range = |word: &String| word.contains('-') && names::parts(ends(word).1).is_some();
        let rest = &words[named..];
        let only_ships = !rest.is_empty() && rest.iter().all(|word| begins_with_cell(word));
        words.first().is_some_and(|word| begins_with_cell(word))
            || words
                .iter()
                .any(|word| (in_list || is_range(word)) && begins_with_cell(word))
            || rest.first().is_some_and(is_range)
            || only_ships && line.contains(':')
    }

    fn entries(line: &str, size: Size) -> Result<Vec<Ship>, String> {
        let words = words(line);
        let ships = words.iter().skip_while(|word| is_name(word));
        ships.map(|word| ship(word, size)).collect()
    }

    fn from_entries(size: Size, ships: Vec<Ship>) -> Self {
        Self::listed(size, ships)
    }

    fn usual_length(rules: &Rules) -> Option<usize> {
        Some(rules.fleet.lengths().len())
    }
}

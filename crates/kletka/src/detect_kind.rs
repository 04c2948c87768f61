//! Tells that an input holds another kind of puzzle than the one asked for.

use std::collections::HashSet;

use kletka_battleship::{Position, Rules, bimaru};
use kletka_core::Status;
use kletka_core::batch::Family;
use kletka_core::read::{self, Reader};
use kletka_magic::pentamagic;

/// What to say of an input that opens with these lines, if they are another family's.
///
/// Where its first record `began_well`, only the mix-ups that read without error are looked for.
pub fn other_kind(opening: &str, family: Family, began_well: bool) -> Option<String> {
    let is_battleship = matches!(family, Family::Battleship { .. });
    // Any rows of numbers read as pieces, however misshapen.
    let began_well = began_well && (family != Family::Pentamagic || is_pentamagic(opening));
    let is_suspect = |other| !began_well && family != other;
    let (name, command) = if opening.is_empty() {
        return None;
    } else if family != Family::Bimaru && is_bimaru(opening) {
        (phrase!("a Bimaru"), "bimaru")
    } else if is_suspect(Family::Pentamagic) && is_pentamagic(opening) {
        (phrase!("a Pentamagic puzzle"), "pentamagic")
    } else if !is_battleship && (!began_well || family != Family::Bimaru) && is_fleet(opening) {
        (phrase!("a Battleship fleet"), "battleship check")
    } else if !is_battleship && !began_well && is_game(opening) {
        (phrase!("a game of Battleship"), "battleship odds")
    } else if is_suspect(Family::Magic) && is_magic(opening) {
        (phrase!("a magic square"), "magic")
    } else if (is_suspect(Family::Sudoku) || family == Family::Magic)
        && is_sudoku(opening, began_well)
    {
        (phrase!("a Sudoku"), "sudoku")
    } else {
        return None;
    };
    Some(say!("this looks like {name}; `kletka {command}` reads it"))
}

/// The text of the first record, if it can be read.
fn first<R: Reader>(reader: R, opening: &str) -> Option<String> {
    let mut records = read::all(reader, opening.as_bytes()).into_iter();
    let start = records.next()?.ok()?.line as usize - 1;
    let next = records.next();
    let end = next.map_or(u64::MAX, |next| {
        next.map_or_else(|it| it.line(), |it| it.line) - 1
    });
    let lines = opening.lines().take((end as usize).max(start + 1));
    Some(Vec::from_iter(lines.skip(start)).join("\n"))
}

fn numbers(text: &str) -> Vec<&str> {
    let numbers = text.split(|c: char| !c.is_ascii_digit());
    numbers.filter(|it| !matches!(*it, "" | "0")).collect()
}

fn is_pentamagic(opening: &str) -> bool {
    let records = read::all(pentamagic::format::reader(), opening.as_bytes());
    matches!(records.first(), Some(Ok(record)) if record.puzzle.check().is_ok())
}

fn is_bimaru(opening: &str) -> bool {
    opening.contains(char::is_alphabetic)
        && first(bimaru::format::Reader::new(None), opening).is_some()
}

fn is_fleet(opening: &str) -> bool {
    let reader = kletka_battleship::format::reader(Some(Rules::russian().size), None);
    first(reader, opening).is_some_and(|text| text.matches(['X', 'x', 'Х', '#', '1']).count() >= 10)
}

fn is_game(opening: &str) -> bool {
    let rules = Rules::russian();
    let reader = kletka_battleship::format::game_reader::<Position>(&rules, None, false);
    first(reader, opening)
        .is_some_and(|text| text.contains(|c: char| c == '~' || c.is_alphabetic()))
}

/// Any square of numbers reads as one, so they must also differ, and be more than a pentomino's.
fn is_magic(opening: &str) -> bool {
    first(kletka_magic::format::reader(None), opening).is_some_and(|text| {
        let numbers = numbers(&text);
        numbers.len() > 5 && HashSet::<&&str>::from_iter(&numbers).len() == numbers.len()
    })
}

/// With `only_plain`, it must be a 9x9 whose digits repeat, as a magic square's do not.
fn is_sudoku(opening: &str, only_plain: bool) -> bool {
    let Some(text) = first(kletka_sudoku::format::Reader::default(), opening) else {
        return false;
    };
    let digits = text.matches(|c| matches!(c, '1'..='9')).count();
    let is_plain = digits >= 17 && numbers(&text).iter().all(|number| number.len() == 1);
    let is_valid = |puzzle: kletka_sudoku::api::Puzzle| puzzle.check().status == Status::Valid;
    (is_plain || !only_plain && digits > 0) && text.parse().map_or(!only_plain, is_valid)
}

//! puzz.link addresses: `p?battleship/WIDTH/HEIGHT/BODY/FLEET`.
//!
//! The body is the columns' tallies and the rows', then the cells. In both runs a hexadecimal
//! digit is a value, `-` comes before two digits, and `g` to `z` skip 1 to 20 places.

use std::str::Chars;

use kletka_core::read::text::quote;

use crate::bimaru::{Hint, Puzzle};
use crate::{Fleet, Size};

/// The hints by their numbers. Any part of a ship is `.` instead.
const HINTS: [Hint; 7] = [
    Hint::Water,
    Hint::Top,
    Hint::Bottom,
    Hint::Left,
    Hint::Right,
    Hint::Middle,
    Hint::Single,
];
/// The fleets that have a letter, by their longest ship.
const NAMED_FLEETS: [(&str, usize); 4] = [("z", 0), ("c", 3), ("d", 4), ("e", 5)];
const LONGEST_SKIP: usize = 20;
/// A ship's length is one digit in base 36.
const LONGEST_SHIP: usize = 35;

/// The puzzle holds something that an address can't.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("puzz.link can't hold a ship of {0} cells; its limit is {LONGEST_SHIP}")]
pub struct TooLong(usize);

#[derive(Clone, Copy, PartialEq)]
enum Value {
    Blank,
    Unknown,
    Number(usize),
}

/// The part of an address that begins with the kind of puzzle.
pub(super) fn find(word: &str) -> Option<&str> {
    match word.split_once('?') {
        Some((page, rest)) if ["/p", "/p.html"].iter().any(|end| page.ends_with(end)) => Some(rest),
        _ => word
            .strip_prefix("battleship/")
            .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            .map(|_| word),
    }
}

fn values(body: &mut Chars, count: usize, what: &str) -> Result<Vec<Value>, String> {
    let mut values = Vec::new();
    while values.len() < count {
        let c = body
            .next()
            .ok_or_else(|| say!("this address ends before all its {what}"))?;
        let strange = || {
            say!(
                "{} means nothing among the {what} of an address",
                quote(&c.to_string())
            )
        };
        match (c, c.to_digit(36).filter(|_| !c.is_uppercase())) {
            ('.', _) => values.push(Value::Unknown),
            ('-', _) => {
                let mut digit = || body.next().and_then(|c| c.to_digit(16)).ok_or_else(strange);
                values.push(Value::Number((16 * digit()? + digit()?) as usize));
            }
            (_, Some(digit @ ..16)) => values.push(Value::Number(digit as usize)),
            (_, Some(skip)) => values.extend((15..skip).map(|_| Value::Blank)),
            (_, None) => return Err(strange()),
        }
    }
    match values.len() == count {
        true => Ok(values),
        false => Err(say!("this address has more {what} than its size allows")),
    }
}

/// A ship as a shape: its width, its height, and its cells as bits, five to a digit.
fn shape(width: usize, height: usize) -> String {
    let length = width * height;
    let last = (!length.is_multiple_of(5)).then(|| 32 - (32 >> (length % 5)));
    let digits = [width, height]
        .into_iter()
        .chain((0..length / 5).map(|_| 31))
        .chain(last);
    digits
        .filter_map(|digit| char::from_digit(digit as u32, 36))
        .collect()
}

fn fleet(fields: &[&str]) -> Result<Fleet, String> {
    let length = |piece: &&str| {
        let is_it = |&length: &usize| **piece == shape(length, 1) || **piece == shape(1, length);
        (1..=LONGEST_SHIP)
            .find(is_it)
            .ok_or_else(|| say!("the piece {} is not a straight ship", quote(piece)))
    };
    match fields {
        ["", name] => match NAMED_FLEETS.iter().find(|(letter, _)| letter == name) {
            Some(&(_, longest)) => Ok(crate::bimaru::pyramid(longest)),
            None => Err(say!(
                "the set of pieces {} is not a fleet of straight ships",
                quote(name)
            )),
        },
        [count, pieces @ ..]
            if count.parse() == Ok(pieces.len()) && pieces.len() <= Puzzle::MAX_SHIPS =>
        {
            pieces
                .iter()
                .map(length)
                .collect::<Result<Vec<_>, _>>()
                .map(Fleet::new)
        }
        _ => Err(say!(
            "this address does not end with a whole fleet, such as `//d`"
        )),
    }
}

pub(super) fn read(address: &str) -> Result<Puzzle, String> {
    // What follows a comma is the next field of a table, and a full stop ends a sentence.
    let address = address.split([',', '#']).next().unwrap_or_default();
    // Settings such as `type=player` may stand on either side of it.
    let address = (address.split('&').find(|part| part.contains('/'))).unwrap_or(address);
    let fields: Vec<_> = address
        .trim_end_matches(['/', '.', '='])
        .split('/')
        .collect();
    if !["battleship", "battleship_edit", "battleship_play"].contains(&fields[0]) {
        return Err(say!(
            "this address is of the puzzle {}, not `battleship`",
            quote(fields[0])
        ));
    }
    let side = |index: usize| fields.get(index).and_then(|side| side.parse().ok());
    let (Some(width), Some(height), Some(body)) = (side(1), side(2), fields.get(3)) else {
        return Err(say!(
            "expected battleship/WIDTH/HEIGHT/ and a puzzle, with no variant rules"
        ));
    };
    let size = Size::new(width, height).map_err(|error| error.to_string())?;
    let mut body = body.chars();
    let tally = |value| match value {
        Value::Number(tally) => Some(tally),
        _ => None,
    };
    let mut columns: Vec<_> = values(&mut body, width + height, phrase!("tallies"))?
        .into_iter()
        .map(tally)
        .collect();
    let rows = columns.split_off(width);
    let cells = values(&mut body, width * height, phrase!("cells"))?;
    if body.next().is_some() {
        return Err(say!("this address has more cells than its size allows"));
    }
    let mut puzzle = Puzzle::new(fleet(&fields[4..])?, rows, columns).map_err(|e| e.to_string())?;
    for (cell, value) in size.cells().zip(cells) {
        let hint = match value {
            Value::Blank => continue,
            Value::Unknown => Hint::Ship,
            Value::Number(number) => *HINTS
                .get(number)
                .ok_or_else(|| say!("the hint at {cell} is no part of a straight ship"))?,
        };
        puzzle.set_hint(cell, Some(hint));
    }
    Ok(puzzle)
}

fn write_values(values: &[Value], out: &mut String) {
    for run in values.chunk_by(|a, b| (*a, *b) == (Value::Blank, Value::Blank)) {
        match run[0] {
            Value::Blank => out.extend(
                run.chunks(LONGEST_SKIP)
                    .map(|skip| char::from(b'f' + skip.len() as u8)),
            ),
            Value::Unknown => out.push('.'),
            Value::Number(number @ ..16) => *out += &format!("{number:x}"),
            Value::Number(number) => *out += &format!("-{number:x}"),
        }
    }
}

/// The address at which the puzzle can be played.
pub fn write(puzzle: &Puzzle) -> Result<String, TooLong> {
    let (size, lengths) = (puzzle.size(), puzzle.fleet().lengths());
    if let Some(&length) = lengths.first().filter(|&&length| length > LONGEST_SHIP) {
        return Err(TooLong(length));
    }
    let mut out = format!(
        "https://puzz.link/p?battleship/{}/{}/",
        size.width(),
        size.height()
    );
    let tallies = puzzle.columns().iter().chain(puzzle.rows());
    let tallies: Vec<_> = tallies
        .map(|tally| tally.map_or(Value::Blank, Value::Number))
        .collect();
    write_values(&tallies, &mut out);
    let value = |hint| {
        HINTS
            .iter()
            .position(|&other| other == hint)
            .map_or(Value::Unknown, Value::Number)
    };
    let cells: Vec<_> = size
        .cells()
        .map(|cell| puzzle.hint(cell).map_or(Value::Blank, value))
        .collect();
    write_values(&cells, &mut out);
    let is_ours = |named: &&(&str, usize)| crate::bimaru::pyramid(named.1) == *puzzle.fleet();
    match NAMED_FLEETS.iter().find(is_ours) {
        Some((letter, _)) => out += &format!("//{letter}"),
        None => {
            out += &format!("/{}", lengths.len());
            out.extend(
                lengths
                    .iter()
                    .rev()
                    .map(|&length| format!("/{}", shape(length, 1))),
            );
        }
    }
    Ok(out)
}

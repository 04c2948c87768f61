//! The share links of Kletka's own page, which end in `#VIEW?v=VERSION&p=PUZZLE`.
//!
//! In version 1 the puzzle is percent-encoded text. In version 2 it is packed:
//!
//! ```text
//! text -> cells as steps -> zlib -> base 62
//! ```
//!
//! No stage knows of any puzzle or rule. zlib's checksum tells a link that was cut short, and base 62
//! leaves nothing that a chat would take for punctuation. What unpacks today must unpack for ever.

use std::cell::Cell;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use percent_encoding::percent_decode_str;

use super::RECORD_LIMIT;
use super::text::quote;
use crate::message::Phrase;

const DAMAGED: Phrase = Phrase("this link is damaged, or was cut short");

/// A link to the page, on any host.
#[derive(Clone, Copy, Debug)]
pub struct Link<'a> {
    view: &'a str,
    version: u32,
    payload: &'a str,
}

impl<'a> Link<'a> {
    /// The link that a word is, if any.
    pub fn parse(word: &'a str) -> Option<Self> {
        let (page, address) = word.split_once('#')?;
        let (view, query) = address.split_once("?v=")?;
        let (version, payload) = query.split_once("&p=")?;
        let is_view = view.bytes().all(|it| it.is_ascii_lowercase() || it == b'/');
        let is_word = !page.is_empty() && !word.contains(char::is_whitespace);
        (is_view && is_word).then_some(Self {
            view,
            version: version.parse().ok()?,
            payload: payload.split('&').next()?,
        })
    }

    /// Has `read` read its puzzle, if the link is to one of these views.
    pub fn read<T>(
        &self,
        views: &[&str],
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, String> {
        // Links packed in links could grow without bound.
        thread_local!(static IS_INSIDE: Cell<bool> = const { Cell::new(false) });
        if IS_INSIDE.replace(true) {
            return Err(DAMAGED.to_string());
        }
        let puzzle = self.puzzle(views).and_then(|text| read(&text));
        IS_INSIDE.set(false);
        puzzle
    }

    fn puzzle(&self, views: &[&str]) -> Result<String, String> {
        if !views.contains(&self.view) {
            let view = quote(self.view);
            return Err(say!("this link is to {view}, another kind of puzzle"));
        }
        match self.version {
            1 => percent_decode_str(&self.payload.replace('+', " "))
                .decode_utf8()
                .map(Into::into)
                .map_err(|_| DAMAGED.to_string()),
            2 => unpack(self.payload),
            _ => Err(say!("this link is from a later version of Kletka")),
        }
    }
}

/// Any text, as letters and digits.
pub fn pack(text: &str) -> String {
    to_base62(&compress_to_vec_zlib(&with_steps(text), 10))
}

/// The text that was packed. Punctuation may follow it, as at the end of a sentence.
pub fn unpack(packed: &str) -> Result<String, String> {
    let packed = packed.trim_end_matches(|it: char| !it.is_alphanumeric());
    from_base62(packed)
        .and_then(|bytes| decompress_to_vec_zlib_with_limit(&bytes, RECORD_LIMIT).ok())
        .and_then(|bytes| without_steps(&bytes))
        .ok_or_else(|| DAMAGED.to_string())
}

// Most of a variant's text is lists of cells, as in `"r4c1", "r4c2"`. Each cell becomes one byte, a
// step from the cell before it, or for the first of a list from the first of the list before. Then
// shapes repeat wherever they lie, which is what zlib needs.

/// The byte after this stands for itself.
const LITERAL: u8 = 0;
/// Bytes 1 to 30 are steps of -1 to 3 rows, and -2 to 3 columns.
const STEP_ROWS: u8 = 5;
const STEP_COLUMNS: u8 = 6;
const LEAST_STEP: Place = [-1, -2];
/// The two bytes after this are any other step.
const LEAP: u8 = STEP_ROWS * STEP_COLUMNS + 1;
const BETWEEN_CELLS: &str = ", ";

/// A row and a column, or a step in each.
type Place = [i8; 2];

fn name([row, column]: Place) -> String {
    format!("\"r{row}c{column}\"")
}

/// The cell that a text begins with, and the rest.
fn cell(text: &str) -> Option<(Place, &str)> {
    let (row, rest) = text
        .strip_prefix("\"r")?
        .split_once(|it: char| !it.is_ascii_digit())?;
    let (column, _) = rest.split_once(|it: char| !it.is_ascii_digit())?;
    let place = [row.parse().ok()?, column.parse().ok()?];
    Some((place, text.strip_prefix(&name(place))?))
}

fn with_steps(mut text: &str) -> Vec<u8> {
    let (mut bytes, mut first) = (Vec::new(), [0, 0]);
    loop {
        let (mut next, mut from) = (cell(text), first);
        first = next.map_or(first, |(place, _)| place);
        while let Some((place, rest)) = next {
            let step = [0, 1].map(|axis| place[axis].wrapping_sub(from[axis]));
            match [0, 1].map(|axis| step[axis].wrapping_sub(LEAST_STEP[axis]) as u8) {
                [row @ ..STEP_ROWS, column @ ..STEP_COLUMNS] => {
                    bytes.push(1 + row * STEP_COLUMNS + column);
                }
                _ => bytes.extend([LEAP, step[0] as u8, step[1] as u8]),
            }
            (from, text) = (place, rest);
            next = rest.strip_prefix(BETWEEN_CELLS).and_then(cell);
        }
        // So two lists always have something between them.
        let Some(letter) = text.chars().next() else {
            return bytes;
        };
        bytes.extend((letter <= LEAP.into()).then_some(LITERAL));
        bytes.extend(letter.encode_utf8(&mut [0; 4]).bytes());
        text = &text[letter.len_utf8()..];
    }
}

fn without_steps(bytes: &[u8]) -> Option<String> {
    let (mut text, mut bytes) = (Vec::new(), bytes.iter().copied());
    let (mut first, mut before): (Place, Option<Place>) = ([0, 0], None);
    while let Some(byte) = bytes.next() {
        let step = match byte {
            1..LEAP => {
                let step = [(byte - 1) / STEP_COLUMNS, (byte - 1) % STEP_COLUMNS];
                [0, 1].map(|axis| step[axis] as i8 + LEAST_STEP[axis])
            }
            LEAP => [bytes.next()? as i8, bytes.next()? as i8],
            _ => {
                text.push(if byte == LITERAL { bytes.next()? } else { byte });
                before = None;
                continue;
            }
        };
        let place = [0, 1].map(|axis| before.unwrap_or(first)[axis].wrapping_add(step[axis]));
        match before.replace(place) {
            Some(_) => text.extend(BETWEEN_CELLS.bytes()),
            None => first = place,
        }
        text.extend(name(place).bytes());
    }
    String::from_utf8(text).ok()
}

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// How many digits a group of up to 8 bytes takes. The least digit and byte come first.
const DIGITS_FOR: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

fn to_base62(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(8) {
        let mut value = (group.iter().rev()).fold(0, |value, &byte| value << 8 | u64::from(byte));
        for _ in 0..DIGITS_FOR[group.len()] {
            text.push(DIGITS[(value % 62) as usize].into());
            value /= 62;
        }
    }
    text
}

fn from_base62(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for group in text.as_bytes().chunks(DIGITS_FOR[8]) {
        let value = group.iter().rev().try_fold(0u64, |value, digit| {
            let digit = DIGITS.iter().position(|it| it == digit)?;
            value.checked_mul(62)?.checked_add(digit as u64)
        })?;
        let length = DIGITS_FOR.iter().position(|&it| it == group.len())?;
        bytes.extend(&value.to_le_bytes()[..length]);
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{Rng, SeedableRng};

    use super::*;

    const PARTS: [&str; 16] = [
        "\"r1c1\"",
        "\"r2c1\"",
        "\"r9c25\"",
        "\"r127c0\"",
        "\"r128c1\"",
        "\"r01c1\"",
        "\"r1x1\"",
        ", ",
        ",",
        "\"r",
        "\"",
        "\0",
        "\n",
        "\u{1f}",
        "ё",
        "]",
    ];

    #[test]
    fn any_text_comes_back_from_letters_and_digits() {
        let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..400 {
            let parts = 0..chance.random_range(0..40);
            let text = String::from_iter(parts.map(|_| *PARTS.choose(&mut chance).unwrap()));
            let packed = pack(&text);
            assert!(packed.bytes().all(|it| it.is_ascii_alphanumeric()));
            assert_eq!(unpack(&format!("{packed}).")), Ok(text));
        }
    }

    #[test]
    fn a_link_that_is_cut_or_changed_is_never_another_puzzle() {
        let text = r#"{"cells": ["r1c1", "r1c2", "r9c9"], "sum": 12}"#;
        let packed = pack(text);
        for at in 0..packed.len() {
            assert!(unpack(&packed[..at]).is_err());
            let changed = format!("{}x{}", &packed[..at], &packed[at + 1..]);
            assert!(unpack(&changed).ok().is_none_or(|it| it == text));
        }
    }

    #[test]
    fn a_link_gives_its_puzzle_only_to_its_own_kind() {
        let puzzle = |link, view| Link::parse(link).unwrap().puzzle(&[view]);
        let link = "https://example.org/k/#magic/play?v=1&p=2+7+.+%2F+.";
        assert_eq!(puzzle(link, "magic/play").unwrap(), "2 7 . / .");
        assert!(puzzle(link, "sudoku").unwrap_err().contains("another kind"));
        let later = puzzle("localhost/#sudoku?v=3&p=1", "sudoku");
        assert!(later.unwrap_err().contains("later version"));
        assert!(Link::parse("# see example.org/#sudoku?v=1&p=1").is_none());
    }
}

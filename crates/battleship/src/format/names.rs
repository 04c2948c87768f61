//! Cells as players call them, in Latin or Cyrillic letters.

use kletka_core::Cell;
use kletka_core::read::text::{NOT_UTF8, clean, quote};

use crate::{Size, cell_name};

/// Russian boards leave out Ё and Й.
const CYRILLIC: &str = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩ";

/// The letters and digits of a word that has the shape of a cell's name.
pub fn parts(word: &str) -> Option<(&str, &str)> {
    let (letters, digits) = word.split_at(word.find(|c| !is_letter(c))?);
    let fits = (1..=2).contains(&letters.chars().count()) && digits.len() <= 3;
    (fits && is_number(digits)).then_some((letters, digits))
}

/// Bytes that are not UTF-8 may be Cyrillic, and must not make a title of a list.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == NOT_UTF8
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Each letter counts in its own alphabet, so Cyrillic В is the third column.
fn column(letters: &str) -> Option<usize> {
    let letters = letters.to_uppercase();
    let latin = |letter: u8| usize::from(letter - b'A');
    match *letters.as_bytes() {
        [only @ b'A'..=b'Z'] => Some(latin(only)),
        [first @ b'A'..=b'Z', second @ b'A'..=b'Z'] => {
            Some(26 * (latin(first) + 1) + latin(second))
        }
        _ => CYRILLIC
            .chars()
            .position(|letter| letters.chars().eq([letter])),
    }
}

/// The cell in the column of those letters and the row of those digits.
pub fn cell(letters: &str, digits: &str, size: Size) -> Result<Cell, String> {
    let name = || quote(&format!("{letters}{digits}"));
    let column = column(letters).ok_or_else(|| say!("{} is not a cell, such as G4", name()))?;
    match digits.parse::<usize>() {
        Ok(row @ 1..) if row <= size.height() && column < size.width() => {
            Ok(Cell::new(row - 1, column))
        }
        _ => {
            let last = cell_name(Cell::new(size.height() - 1, size.width() - 1));
            let name = name();
            Err(match letters.is_ascii() {
                true => say!("{name} is off the board, which runs from A1 to {last}"),
                false => say!(
                    "{name}, with a Cyrillic letter, is off the board, which runs from A1 to {last}"
                ),
            })
        }
    }
}

/// A cell typed on its own, perhaps with a space or a dash before its number.
pub fn read_cell(text: &str, size: Size) -> Result<Cell, String> {
    let text = clean(text.as_bytes());
    let (letters, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    match rest.trim_start_matches([' ', '-']) {
        digits if is_number(digits) => cell(letters, digits, size),
        _ => Err(say!("{} is not a cell, such as G4", quote(&text))),
    }
}

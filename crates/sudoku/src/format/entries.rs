//! A player's digits as a list: `r1c2=5, r3c4=7`.

use std::collections::BTreeMap;

use kletka_core::read::text::{self, quote};

use super::cells;
use crate::logic::MAX_SIDE;
use crate::variant::Cell;

/// Whether a text begins as such a list does.
pub fn is_list(text: &str) -> bool {
    let text = text::clean(text.trim().as_bytes());
    matches!(text.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..])
}

/// The digit of each cell that is named. One above 9 may be a number or a letter.
pub fn read(text: &str) -> Result<BTreeMap<Cell, u8>, String> {
    let text = text::clean(text.as_bytes()).to_ascii_lowercase();
    let text = Vec::from_iter(text.split('=').map(str::trim)).join("=");
    let mut digits = BTreeMap::new();
    for item in cells::groups(&text)
        .map(str::trim)
        .filter(|item| !item.is_empty())
    {
        let Some((cell, digit)) = entry(item) else {
            return Err(say!(
                "{} is not an entry such as r1c2=5, with each number from 1 to the side",
                quote(item)
            ));
        };
        if let Some(earlier) = digits.insert(cell, digit).filter(|&it| it != digit) {
            return Err(say!("{cell} is entered as both {earlier} and {digit}"));
        }
    }
    Ok(digits)
}

fn entry(item: &str) -> Option<(Cell, u8)> {
    let (cell, digit) = item.split_once('=')?;
    let cell: Cell = cell.parse().ok()?;
    let radix = if digit.len() == 1 { 36 } else { 10 };
    let digit = u8::from_str_radix(digit, radix).ok()?;
    let from_zero = [cell.row, cell.column, usize::from(digit).checked_sub(1)?];
    (from_zero.iter().all(|&it| it < MAX_SIDE)).then_some((cell, digit))
}

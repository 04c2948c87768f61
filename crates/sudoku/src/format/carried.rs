//! The solution that an input gives beside a puzzle. It is kept as text, and read only if it is not
//! the very line that the solver finds.

use kletka_core::Cell;
use kletka_core::read::text;

use super::{cells, number};

/// The digits of a solution to a puzzle of this side, or how it is damaged.
pub fn read(field: &str, side: usize) -> Result<Vec<u8>, String> {
    if is_number(field, side) {
        return Err(say!(
            "a spreadsheet has rounded it to the number {}; save the column as text",
            text::quote(field)
        ));
    }
    let field = text::clean(field.as_bytes()).replace(['[', ']'], " ");
    let lines = field.lines().filter(|line| !text::is_border(line));
    let field = Vec::from_iter(lines).join(" ");
    let digits = cells::puzzle(&cells::split(&field), side)?.digits;
    match digits.iter().position(|&digit| digit == 0) {
        Some(cell) => Err(say!("{} is blank", Cell::at(cell, side))),
        None => Ok(digits),
    }
}

/// Whether a field is what a spreadsheet makes of a full grid of this side.
fn is_number(field: &str, side: usize) -> bool {
    let is_zeroed = |kept: String| kept.len() > 1 && !kept.contains('0');
    number::exponent(field) == Some(side * side - 1) || number::zeroed(field).is_some_and(is_zeroed)
}

/// Whether an unnamed field is long and nearly all digits, as a rating, a hash or a puzzle is not.
pub(super) fn is_solution(field: &str, side: usize) -> bool {
    let is_digit = |c: char| {
        c.to_digit(26)
            .is_some_and(|it| (1..=side).contains(&(it as usize)))
    };
    ((side * side / 2).max(15)..2 * side * side).contains(&field.len())
        && 8 * field.matches(is_digit).count() > 7 * field.len()
        || is_number(field, side)
}

//! The solution that an input gives beside a puzzle. It is kept as text, and read only if it is not
//! the very line that the solver finds.

use kletka_base::Cell;
use kletka_base::read::json::Value;
use kletka_base::read::text;

use super::{line, number, sized};

/// The digits of a solution to a puzzle of this side, or how it is damaged.
pub fn read(field: &str, side: usize) -> Result<Vec<u8>, String> {
    if is_number(field, side) {
        return Err(format!(
            "a spreadsheet has rounded it to the number {}; save the column as text",
            text::quote(field)
        ));
    }
    let digits = sized::puzzle(&sized::symbols(field), side)?.digits;
    match digits.iter().position(|&digit| digit == 0) {
        Some(cell) => Err(format!("{} is blank", Cell::at(cell, side))),
        None => Ok(digits),
    }
}

/// Whether a field is what a spreadsheet makes of a full grid of this side.
fn is_number(field: &str, side: usize) -> bool {
    let is_zeroed = |(kept, _): (String, usize)| kept.len() > 1 && !kept.contains('0');
    number::exponent(field) == Some(side * side - 1) || number::zeroed(field).is_some_and(is_zeroed)
}

/// The solution among the unnamed fields after a puzzle: the first that is long and nearly all
/// digits, as a rating, a hash or a second puzzle is not.
pub(super) fn among(after: &str, side: usize) -> Option<&str> {
    let cells = side * side;
    let is_digit = |c: &char| {
        c.to_digit(26)
            .is_some_and(|it| it > 0 && it as usize <= side)
    };
    line::fields(line::without_comment(after)).find(|field| {
        ((cells / 2).max(15)..2 * cells).contains(&field.len())
            && 8 * field.chars().filter(is_digit).count() > 7 * field.len()
            || is_number(field, side)
    })
}

/// Whether a field that is named as the solution offers one, and not a count or a verdict.
pub(super) fn is_offered(field: &str) -> bool {
    const ABSENT: [&str; 8] = ["", "-", "?", "null", "none", "nan", "na", "n/a"];
    let is_count = field.len() < 9 && field.parse::<u32>().is_ok();
    !is_count
        && !ABSENT.iter().any(|word| field.eq_ignore_ascii_case(word))
        && !field.contains("no solution")
        && text::own_answer(field).is_none()
}

/// A JSON string, or arrays of rows or cells, as one field.
pub(super) fn from_json(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(items) => {
            let parts = items.iter().map(|item| match item {
                Value::Null => Some(".".into()),
                _ => from_json(item),
            });
            Some(parts.collect::<Option<Vec<_>>>()?.join(" "))
        }
        _ => None,
    }
}

//! Squares in each form, and drawn for a terminal.

use std::fmt;

use anstyle::{AnsiColor, Style};
use kletka_core::batch::{Form, Text};
use kletka_core::report::Cell;

use super::picture::Figure;
use crate::Square;

const AT_FAULT: Style = AnsiColor::Red.on_default().bold();
const FAINT: Style = Style::new().dimmed();

/// A larger square would only wrap round the terminal.
pub const GREATEST_DRAWN: usize = 32;

pub fn square(text: &mut Text, square: &Square) {
    match text.form {
        Form::Drawn if square.order() <= GREATEST_DRAWN => draw(text, square, &[]),
        Form::Line => text.line(square),
        form if form.is_picture() => {
            let clues = square.numbers().is_err().then_some(square);
            text.picture(Figure::new(square, clues).scene());
        }
        _ => text.line(fmt::from_fn(|f| square.write_rows(f, "\n"))),
    }
}

/// As [`square`], but a picture tells the `clues` from the answers.
pub fn solution(text: &mut Text, solution: &Square, clues: &Square) {
    match text.form.is_picture() && !clues.is_empty() {
        true => text.picture(Figure::new(solution, Some(clues)).scene()),
        false => square(text, solution),
    }
}

/// As [`square`] in the plain forms, for a full square of up to 25 numbers, but far faster.
#[inline]
pub fn small_square(text: &mut Text, numbers: &[u8]) {
    match (numbers.as_chunks::<5>(), text.form) {
        ((rows @ [_, _, _, _, _], []), Form::Line) => {
            small_rows(text, rows.iter().map(|row| &row[..]), b" / ")
        }
        ((rows @ [_, _, _, _, _], []), _) => {
            small_rows(text, rows.iter().map(|row| &row[..]), b"\n")
        }
        (_, Form::Line) => small_rows(text, numbers.chunks(numbers.len().isqrt()), b" / "),
        _ => small_rows(text, numbers.chunks(numbers.len().isqrt()), b"\n"),
    }
}

#[inline(always)]
fn small_rows<'a>(text: &mut Text, rows: impl Iterator<Item = &'a [u8]>, between: &[u8]) {
    /// Each number's digits and a space, and in the last byte how long those are.
    const WORDS: [[u8; 4]; 256] = {
        let mut words = [[0; 4]; 256];
        let mut number = 0;
        while number < 100 {
            let (tens, ones) = (b'0' + number as u8 / 10, b'0' + number as u8 % 10);
            words[number] = if number < 10 {
                [ones, b' ', 0, 2]
            } else {
                [tens, ones, b' ', 3]
            };
            number += 1;
        }
        words
    };
    // The end is held in a byte, so that no write needs a bounds check.
    const ROOM: usize = 256 + 4;
    let (mut buffer, mut end) = ([0; ROOM], 0u8);
    for row in rows {
        for &number in row {
            let word = WORDS[usize::from(number)];
            buffer[end.into()..][..4].copy_from_slice(&word);
            end += word[3];
        }
        buffer[usize::from(end.wrapping_sub(1))..][..between.len()].copy_from_slice(between);
        end += between.len() as u8 - 1;
    }
    let end = usize::from(end) - between.len();
    buffer[end] = b'\n';
    text.bytes.extend_from_slice(&buffer[..=end]);
}

/// Draws a square in a box, unless it is too large.
pub fn draw(text: &mut Text, square: &Square, at_fault: &[Cell]) {
    let order = square.order();
    if order > GREATEST_DRAWN {
        return;
    }
    let cells = (0..order * order).map(|index| kletka_core::Cell::at(index, order));
    let shown = |cell| {
        square
            .get(cell)
            .map_or(".".into(), |number| number.to_string())
    };
    let width = cells
        .clone()
        .map(|cell| shown(cell).len())
        .max()
        .unwrap_or(1);
    let rule = "─".repeat(order * (width + 1) + 1);
    text.paint(FAINT, format_args!("┌{rule}┐"));
    for cell in cells {
        if cell.column == 0 {
            text.put('\n');
            text.paint(FAINT, '│');
        }
        let look = if at_fault.contains(&Cell::of(cell)) {
            AT_FAULT
        } else {
            Style::new()
        };
        text.paint(look, format_args!(" {:>width$}", shown(cell)));
        if cell.column == order - 1 {
            text.paint(FAINT, " │");
        }
    }
    text.put('\n');
    text.paint(FAINT, format_args!("└{rule}┘"));
    text.put('\n');
}

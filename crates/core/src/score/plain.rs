//! Rewrites the cells that spreadsheets, floats and wide type give, as plain ones.

use crate::read::text::narrow;

/// No cell is longer, so a longer field between semicolons is a whole row.
const LONGEST_CELL: usize = 3;

pub fn plain(text: &str) -> String {
    let text: String = text.chars().map(narrow).collect();
    let text = text.replace("&minus;", "−");
    let line = |line: &str| {
        let pieces =
            line.split_inclusive(|mark: char| !mark.is_ascii_alphanumeric() && mark != '.');
        let line: String = pieces.flat_map(without_fraction).collect();
        let is_cell =
            |field: &str| field.trim().len() <= LONGEST_CELL && !field.trim().contains([' ', ',']);
        match line.split(';').all(is_cell) {
            true => line.replace(';', ","),
            false => line,
        }
    };
    text.split_inclusive('\n').map(line).collect()
}

/// The parts of a word and the mark after it, leaving out the end of `3.0` or `3.00`.
fn without_fraction(piece: &str) -> [&str; 2] {
    let halves = piece.split_once(".0");
    match halves.map(|(whole, after)| (whole, after.trim_start_matches('0'))) {
        Some((whole, after))
            if whole.parse::<u16>().is_ok()
                && !after.starts_with(|mark: char| mark.is_ascii_alphanumeric() || mark == '.') =>
        {
            [whole, after]
        }
        _ => [piece, ""],
    }
}

//! The cells of a puzzle of any side as they are written, and what to say when they make no grid.

use kletka_core::read::text::{self, MISSING, quote};

use crate::engine::search::MAX_SIDE;
use crate::grid::sign;
use crate::variant::{Cell, MIN_SIDE, Sudoku, validate_side};

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Blank,
    /// Only the whole grid shows whether `0` is a blank.
    Zero,
    Digit(u8),
}

/// The cell that is written so, if one is. An empty field is a blank.
pub(super) fn symbol(field: &str) -> Option<Symbol> {
    let number = match *field.as_bytes() {
        [] | [b'.' | b'_' | b'*' | b'-' | b'?' | b'x' | b'X'] => -1,
        [sign] => char::from(sign).to_digit(26)? as i8,
        [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => return None,
        _ if MISSING.contains(&field) || ["..", "--", "__"].contains(&field) => -1,
        _ => text::small_number(field)?,
    };
    match number {
        -1 => Some(Symbol::Blank),
        0 => Some(Symbol::Zero),
        _ => number.try_into().ok().map(Symbol::Digit),
    }
}

/// Whether a field is a cell of a grid of this side.
pub(super) fn fits(field: &str, side: usize) -> bool {
    symbol(field).is_some_and(|it| !matches!(it, Symbol::Digit(digit) if usize::from(digit) > side))
}

/// Whether a character is a cell of a 9x9.
pub(super) fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '_' | '*' | '-' | '?' | 'x' | 'X')
}

pub(super) fn count(text: &str) -> usize {
    text.bytes().filter(|&byte| is_cell(byte.into())).count()
}

/// The digits of a grid of any side, or of one row, as the `line` form has them.
pub fn line(digits: &[u8]) -> String {
    digits.iter().copied().map(sign).collect()
}

pub(super) fn is_side(side: usize) -> bool {
    (MIN_SIDE..=MAX_SIDE).contains(&side)
}

/// The stretches of a line between spaces, bars and the like.
pub(super) fn groups(text: &str) -> impl Iterator<Item = &str> + Clone {
    // A spreadsheet's `#N/A` or `#DIV/0!` is one cell.
    let has_error = text.contains('#');
    let is_separator = move |c| {
        matches!(c, ' ' | '\t'..='\r' | ',' | ';' | '|' | '"' | '\'')
            || matches!(c, '!' | '/') && !has_error
    };
    text.split(is_separator).filter(|group| !group.is_empty())
}

/// The cells of a text, apart or side by side. If most stand apart then all do, or a `10` would be
/// read as a 1 and a blank.
pub(super) fn split(text: &str) -> Vec<&str> {
    let groups = Vec::from_iter(groups(text));
    let lone = groups
        .iter()
        .filter(|it| it.len() <= 2 || !it.ends_with('.') && symbol(it).is_some());
    // `12 .. 34 56` is eight cells, but nine such groups or more are numbers.
    let are_pairs =
        groups.len() < 9 && groups.iter().all(|it| it.len() == 2) && !text.contains(',');
    match 2 * lone.count() > groups.len().max(3) && !are_pairs {
        true => groups,
        false => groups.iter().flat_map(|it| it.matches(|_| true)).collect(),
    }
}

/// The fields of a table's row, if any of them is empty.
pub(super) fn fields(text: &str) -> Option<Vec<&str>> {
    let fields =
        text::table_fields(text).unwrap_or_else(|| text.split('|').map(str::trim).collect());
    let wrecks = fields
        .iter()
        .filter(|it| it.len() > 2 && symbol(it).is_none());
    (fields.contains(&"") && wrecks.count() <= 1).then_some(fields)
}

/// The cells of a text that holds a whole grid.
pub(super) fn of_grid(text: &str) -> Vec<&str> {
    (fields(text).filter(|fields| side_of(fields.len()).is_some())).unwrap_or_else(|| split(text))
}

/// Whether a text is cut as the rows and boxes of a grid of this side would cut it, as words and
/// dates seldom are.
pub(super) fn is_evenly_cut(text: &str, side: usize) -> bool {
    let first = groups(text).next().map_or(1, str::len);
    groups(text).all(|group| symbol(group).is_some())
        || (side.is_multiple_of(first) || first == side * side)
            && groups(text).all(|group| group.len() == first)
}

/// The side of a grid of so many cells.
pub(super) fn side_of(count: usize) -> Option<usize> {
    Some(count.isqrt()).filter(|&side| side * side == count && is_side(side))
}

/// Whether a text is a sound puzzle and nothing else.
pub(super) fn is_whole(text: &str) -> bool {
    if text.len() < MIN_SIDE * MIN_SIDE || text::is_border(text) || text::is_empty(text) {
        return false;
    }
    let cells = of_grid(text);
    let is_sound = |side| cells.iter().all(|cell| fits(cell, side)) && is_evenly_cut(text, side);
    side_of(cells.len()).is_some_and(is_sound)
}

/// The side of the puzzle that these cells are or were meant as.
pub(super) fn likeliest_side(cells: &[&str]) -> usize {
    let count = cells.len();
    let side = (count + count.isqrt()).isqrt();
    let misfits = |side| cells.iter().filter(move |cell| !fits(cell, side));
    let greater = |side| misfits(side).filter(|cell| symbol(cell).is_some()).count();
    let is_meant = match side {
        // A 9x9 that was cut short gives itself away by its greater digits.
        ..=9 => {
            count.abs_diff(side * side) <= 1 && greater(side) == 0 && misfits(side).count() <= 1
        }
        // Two pieces of 9x9 lines run together have no letter, and all but surely clash.
        _ => {
            let is_sound = || puzzle(cells, side).is_ok_and(|puzzle| puzzle.check().is_ok());
            greater(9) > 3 || side * side == count && (misfits(9).count() > 0 || is_sound())
        }
    };
    if is_meant && side >= MIN_SIDE {
        side
    } else {
        9
    }
}

pub(super) fn wrong_count(count: usize, side: usize) -> String {
    match count > MAX_SIDE * MAX_SIDE {
        true => {
            say!("{count} cells, but a Sudoku has at most {MAX_SIDE}x{MAX_SIDE}, and a 9x9 has 81")
        }
        false => say!(
            "{count} {count|cell|cells}, but {} has {}",
            name(side),
            side * side
        ),
    }
}

/// The puzzle with these cells.
pub(super) fn puzzle(cells: &[&str], side: usize) -> Result<Sudoku, String> {
    validate_side(side)?;
    if cells.len() != side * side {
        return Err(wrong_count(cells.len(), side));
    }
    if let Some(index) = cells.iter().position(|cell| !fits(cell, side)) {
        let (cell, found) = (Cell::at(index, side), quote(cells[index]));
        return Err(match side {
            9 => say!("{cell} is {found}, but a cell holds 1 to 9 or a blank"),
            _ => say!(
                "{cell} is {found}, but a cell of {} holds 1 to {side} or a blank",
                name(side)
            ),
        });
    }
    let symbols = Vec::from_iter(cells.iter().filter_map(|cell| symbol(cell)));
    let digits = |zero: u8| {
        let digit = |symbol: &Symbol| match *symbol {
            Symbol::Blank => 0,
            Symbol::Zero => zero,
            Symbol::Digit(digit) => digit + zero,
        };
        Sudoku::plain(side, symbols.iter().map(digit).collect())
    };
    let zeros = symbols.iter().filter(|&&it| it == Symbol::Zero).count();
    let has = |symbol| symbols.contains(&symbol);
    // Whether `0` is the least digit, as in a 16x16 written with 0 to F.
    let counts_from_zero = match (has(Symbol::Blank), has(Symbol::Digit(side as u8))) {
        _ if zeros == 0 => false,
        (true, true) if side > 9 => {
            return Err(say!(
                "`0` could be a blank or a digit: this grid has other blanks, but also {side} (`{}`); \
                 write every blank as `.`, and the digits from 1",
                sign(side as u8)
            ));
        }
        (_, true) => false,
        // Blanks would be too many to stand apart as a digit's cells do.
        (true, false) if side <= 9 => {
            let zeros = symbols.iter().map(|&it| u8::from(it == Symbol::Zero));
            Sudoku::plain(side, zeros.collect()).check().is_ok()
        }
        (true, false) => true,
        // A full grid has each digit about as often as the side, even with some mistakes in it.
        (false, false) => side > 9 && zeros <= 2 * side,
    };
    Ok(digits(counts_from_zero.into()))
}

/// The puzzle with these rows, or which row is to blame and why.
pub(super) fn from_rows(rows: &[Vec<&str>], side: usize) -> Result<Sudoku, (usize, String)> {
    let height = rows.len();
    if height != side {
        let is_square = height > 1 && rows.iter().all(|row| row.len() == height);

        let cause = validate_side(height).err().filter(|_| is_square);
        return Err((
            0,
            cause.unwrap_or(say!(
                "{height} {height|row|rows}, but {} has {side}",
                name(side)
            )),
        ));
    }
    let cells = rows.concat();
    if let Some(row) = rows.iter().position(|row| row.len() != side) {
        let (number, width) = (row + 1, rows[row].len());
        let cause = match cells.len() == side * side {
            true => say!("row {number} has {width} cells, but a row has {side}"),
            false => say!(
                "{} (row {number} has {width})",
                wrong_count(cells.len(), side)
            ),
        };
        return Err((row, cause));
    }
    let misfit = cells.iter().position(|cell| !fits(cell, side));
    puzzle(&cells, side).map_err(|cause| (misfit.unwrap_or(0) / side, cause))
}

fn name(side: usize) -> String {
    match side {
        8 | 11 | 18 => say!("an {side}x{side} Sudoku"),
        _ => say!("a {side}x{side} Sudoku"),
    }
}

/// No row of a grid has as many cells as this, unless it is thick with pencil marks.
pub(super) const MORE_THAN_A_ROW: usize = 60;

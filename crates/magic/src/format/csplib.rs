//! CSPLib's problem 19: the order and the number of clues, then `row column value` for each clue.

use kletka_core::read::{Block, ReadError};

use super::row::{self, Row};
use crate::Square;
use crate::square::BLANK;

/// A few bytes can name a cell far out, so a list of clues is held to the orders that are solved.
const GREATEST_ORDER: usize = 200;

/// The order and the number of clues, if this row could be the first line.
pub fn header(row: &Row) -> Option<(usize, usize)> {
    match row.cells[..] {
        [order, clues] if order > 0 => Some((order.try_into().ok()?, clues.try_into().ok()?)),
        _ => None,
    }
}

/// Whether an empty line or a new first line ends these: all the clues are in, or so far they
/// have had no empty lines between them.
pub fn may_end(lines: &[(u64, Row)]) -> bool {
    let is_short = header(&lines[0].1).is_some_and(|(_, clues)| lines.len() <= clues);
    !is_short || lines[lines.len() - 1].0 - lines[0].0 < lines.len() as u64 && lines.len() > 1
}

/// The square of a first line and its clues, where nothing said that they are CSPLib's.
pub fn guessed(lines: Block<Row>) -> Result<Square, ReadError> {
    match square(&lines) {
        // More likely a square of order 3 whose first row has lost a number.
        Err(_) if lines.len() == 3 && header(&lines[0].1).is_some_and(|(n, k)| n > 9 || k != 2) => {
            row::square(lines)
        }
        read => read,
    }
}

/// The square of a first line and its clues. A clue may be repeated, but not contradicted.
pub fn square(lines: &[(u64, Row)]) -> Result<Square, ReadError> {
    let ((first_line, first), clues) = (&lines[0], &lines[1..]);
    let refuse = |cause: String| Err(ReadError::new(*first_line, cause));
    let Some((order, promised)) = header(first) else {
        return refuse(say!(
            "a CSPLib file begins with the order and the number of clues"
        ));
    };
    if order > GREATEST_ORDER {
        return refuse(say!(
            "the order of a CSPLib square may be at most {GREATEST_ORDER}"
        ));
    }
    let mut cells = Vec::new();
    for (line, clue) in clues {
        place(clue, order, &mut cells).map_err(|cause| ReadError::new(*line, cause))?;
    }
    if clues.len() != promised {
        let found = clues.len();
        return refuse(say!(
            "this CSPLib square should have {promised} {promised|clue|clues}, but has {found}"
        ));
    }
    Ok(Square::from_cells(order, cells))
}

fn place(clue: &Row, order: usize, cells: &mut Vec<i64>) -> Result<(), String> {
    let (row, column, value) = match clue.cells[..] {
        [row, column, value] if !clue.cells.contains(&BLANK) => (row, column, value),
        _ => {
            return Err(say!(
                "a CSPLib clue is three integers: row, column and value"
            ));
        }
    };
    if ![row, column].iter().all(|i| (1..=order as i64).contains(i)) {
        return Err(say!(
            "r{row}c{column} is outside a CSPLib square of order {order}"
        ));
    }
    let index = (row as usize - 1) * order + column as usize - 1;
    cells.resize(cells.len().max(index + 1), BLANK);
    match std::mem::replace(&mut cells[index], value) {
        earlier if earlier == BLANK || earlier == value => Ok(()),
        earlier => Err(say!("r{row}c{column} is both {earlier} and {value}")),
    }
}

//! Tests of a rule's fields, which say what is malformed.

use kletka_core::Cell;

use crate::variant::Boxes;
use crate::variant::context::Context;

/// There are at least so many cells, all on the grid. One may be listed twice.
pub fn validate_path(cells: &[Cell], least: usize, sudoku: Context) -> Result<(), String> {
    let side = sudoku.side;
    if let Some(cell) = cells
        .iter()
        .find(|cell| cell.row >= side || cell.column >= side)
    {
        return Err(say!("{cell} is off the {side}x{side} grid"));
    }
    validate_number(
        phrase!("the number of its cells"),
        cells.len(),
        least,
        side * side,
    )
}

/// There are at least so many cells, all on the grid and none listed twice.
pub fn validate_cells(cells: &[Cell], least: usize, sudoku: Context) -> Result<(), String> {
    validate_path(cells, least, sudoku)?;
    match (0..cells.len()).find(|&at| cells[..at].contains(&cells[at])) {
        Some(at) => Err(say!("{} is listed twice", cells[at])),
        None => Ok(()),
    }
}

/// These cells can hold digits that all differ.
pub fn validate_group(cells: &[Cell], sudoku: Context) -> Result<(), String> {
    validate_cells(cells, 1, sudoku)?;
    validate_number(
        phrase!("the number of its cells"),
        cells.len(),
        1,
        sudoku.side,
    )
}

pub fn validate_number(what: &str, number: usize, least: usize, most: usize) -> Result<(), String> {
    match (least..=most).contains(&number) {
        true => Ok(()),
        false => Err(say!("{what} must be from {least} to {most}, not {number}")),
    }
}

/// A sum that is only out of reach leaves no solution; one beyond the whole grid's is a mistake.
pub fn validate_sum(sum: u32, sudoku: Context) -> Result<(), String> {
    let side = sudoku.side;
    validate_number(
        phrase!("its sum"),
        sum as usize,
        0,
        side * side * (side + 1) / 2,
    )
}

pub fn validate_digits(digits: &[u8], sudoku: Context) -> Result<(), String> {
    digits
        .iter()
        .try_for_each(|&digit| validate_number(phrase!("a digit"), digit.into(), 1, sudoku.side))
}

pub fn validate_boxes(sudoku: Context) -> Result<(), String> {
    match sudoku.boxes {
        Boxes::None => Err(say!("it needs boxes or jigsaw regions")),
        _ => Ok(()),
    }
}

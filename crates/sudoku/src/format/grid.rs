//! A puzzle as rows: bare, spaced, bordered, or saved from a spreadsheet.

use kletka_core::read::{Block, ReadError, Record};

use super::cells::{self, Symbol};
use super::output::{Bare, Batch, Output};
use super::row::{self, Row, Style};
use super::{Layout, line, pencil, regions, shift};
use crate::marked::Writing;
use crate::{Board, Grid};

/// Writes nine bare rows.
pub fn write(grid: &Grid, out: &mut Vec<u8>) {
    for row in grid.line().as_chunks::<9>().0 {
        out.extend(row);
        out.push(b'\n');
    }
}

/// Whether most of these rows are small puzzles. So many small digits would all but surely clash, if
/// they were in one grid.
fn is_list(block: &[(u64, Row)]) -> bool {
    let is_puzzle = |(_, row): &&(u64, Row)| {
        let is_digit = |cell: &&str| matches!(cells::symbol(cell), Some(Symbol::Digit(_)));
        cells::is_whole(&row.text)
            && cells::of_grid(&row.text)
                .into_iter()
                .filter(is_digit)
                .count()
                >= 3
    };
    2 * block.iter().filter(is_puzzle).count() > block.len()
}

/// Whether a run of rows surely ends with the end of a record.
pub(super) fn is_cut_well(run: &[(u64, Row)], side: usize) -> bool {
    let latest = &run[run.len() - shift::GRIDS_FOR_PROOF * side..];
    is_list(latest) && row::plain_puzzle(&latest[..side], side).is_none_or(|it| it.check().is_err())
        || shift::is_aligned(latest, side)
}

/// Adds what a block of rows holds: one grid, or a puzzle to each line. A square array is one grid
/// unless its digits say otherwise.
pub(super) fn add(
    block: Block<Row>,
    side: usize,
    is_array: bool,
    output: &mut Output,
    batch: &mut Batch,
) {
    let Some(&(first_line, _)) = block.first() else {
        return;
    };
    let (height, allows_lines) = (block.len(), is_array || output.allows(Layout::Line));
    // Nine rows that have each lost or gained a cell are likelier than a side of 8 or 10 with nine.
    let side = if height == 9 && side.abs_diff(9) == 1 {
        9
    } else {
        side
    };
    let rows = row::cells_of(&block, side);
    let board = (pencil_marks(&block).filter(|_| side == 9))
        .unwrap_or_else(|| cells::from_rows(&rows, side).map(Board::from));
    let has_lines = allows_lines && cells::side_of(side).is_some();
    let are_whole = has_lines && block.iter().all(|(_, row)| cells::is_whole(&row.text));
    let is_sound = || (board.as_ref()).is_ok_and(|board| board.to_sudoku().check().is_ok());
    // Not a grid at all, but one-line puzzles cut short.
    let is_scrap = |row: &Vec<&str>| {
        row.len() != height && (row.len() != side || 2 * height < side && side != 9)
    };
    let are_scraps = height == 1
        || !is_array && height < 8 && rows.iter().all(is_scrap) && (allows_lines || side == 9);
    if are_scraps || are_whole && height != side || has_lines && is_list(&block) && !is_sound() {
        for (line, row) in &block {
            let record = line::read_alone(&row.text).map(|puzzle| Record::new(*line, puzzle));
            output.add(record.map_err(|cause| ReadError::new(*line, cause)), batch);
        }
        return;
    }
    let small = side.isqrt();
    let record = match board {
        Err((row, cause)) => Err(ReadError::new(block[row].0, cause)),
        Ok(_) if are_whole && !is_array => Err(ReadError::new(
            first_line,
            say!(
                "this could be {side} lines of {small}x{small} Sudoku, or one {side}x{side} grid; \
                 choose with --from line or --from grid"
            ),
        )),
        Ok(_) if block[1..].iter().any(|(_, row)| row.follows_title) => Err(ReadError::new(
            first_line,
            phrase!("a line of text interrupts this grid"),
        )),
        Ok(puzzle) => Ok(Record::new(first_line, puzzle)),
    };
    let bare = Bare {
        record,
        regions: regions::of(&rows.concat()).filter(|_| height == side),
        has_dots: !is_array && block.iter().any(|(_, row)| row.text.contains('.')),
        is_grid: true,
    };
    output.add_bare(bare, batch);
}

/// The puzzle with these rows, or which row is to blame and why. Nothing if they are not pencil marks.
fn pencil_marks(block: &Block<Row>) -> Option<Result<Board, (usize, String)>> {
    let rows = block.iter().map(|(_, row)| row);
    (block.len() == 9
        && rows
            .clone()
            .any(|row| pencil::read_row(&row.text).is_some()))
    .then_some(())?;
    let of_digits = |row: &Row| {
        let cells = Style::ALL
            .map(|style| style.cells(&row.text))
            .into_iter()
            .find(|it| it.len() == 9)?;
        let cells: Option<Vec<_>> = cells
            .iter()
            .map(|it| pencil::of_cell(it).map(Writing::from))
            .collect();
        cells?.try_into().ok()
    };
    let read = Vec::from_iter(
        rows.clone()
            .map(|row| pencil::read_row(&row.text).or_else(|| of_digits(row))),
    );
    let marks = Vec::from_iter(read.iter().flatten().flatten().copied());
    // One cell of two digits, in a grid of digits and blanks, is more likely a slip than marks.
    let marked = marks
        .iter()
        .filter(|cell| (2..9).contains(&cell.marks.size()));
    if marked.count() == 1 && rows.clone().any(|row| row.blank().is_some()) {
        return None;
    }
    Some(marks.try_into().map(Board::written).map_err(|_| {
        let row = read.iter().position(Option::is_none).unwrap_or(0);
        let number = row + 1;
        let cause = say!(
            "row {number} of these pencil marks is not nine cells, each a blank or different \
             digits from 1 to 9"
        );
        (row, cause)
    }))
}

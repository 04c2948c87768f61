//! Rows from a spreadsheet. An empty field at the edge is a blank in `8,,` `,5,` `,,2`, and only
//! padding in `8,1,6,,`; it takes all the rows to tell which.

use kletka_core::read::{Block, ReadError, longest_run};

use super::row::Row;
use crate::square::BLANK;

/// Whether `row` goes with the rows of `run`.
pub fn continues(run: &Block<Row>, row: &Row) -> bool {
    run.first().is_none_or(|(_, first)| {
        // A long sheet is judged in pieces, which are whole squares with or without gaps.
        let piece = longest_run(first.fields).next_multiple_of(first.fields * (first.fields + 1));
        row.fields == first.fields && run.len() < piece
    })
}

/// Turns into blanks the empty fields that lie within a square. All rows have as many fields, and
/// one that is still empty afterwards is a gap.
pub fn fill_edges(run: &mut [(u64, Row)]) -> Result<(), ReadError> {
    let is_empty = |(_, row): &(u64, Row)| row.cells.is_empty();
    let Some(start) = run.iter().position(|row| !is_empty(row)) else {
        return Ok(());
    };
    let end = run.iter().rposition(|row| !is_empty(row)).unwrap_or(start) + 1;
    let (order, height) = (run[0].1.fields, run.len());
    let is_whole = |rows: &[(u64, Row)]| {
        rows.first().is_none_or(|(_, first)| {
            let width = first.cells.len();
            let is_alike = |row: &Row| (row.indent, row.cells.len()) == (first.indent, width);
            let is_flat = first.flat_order().is_some() && height != order;
            (width > 2 && rows.len().is_multiple_of(width) || is_flat)
                && rows.iter().all(|(_, row)| is_alike(row))
        })
    };
    if run.split(is_empty).all(is_whole) {
        let (line, width) = (run[0].0, run[start].1.cells.len());
        let has_blanks = end < height || run.iter().any(|(_, row)| row.cells.contains(&BLANK));
        let cause = say!(
            "a square of order {order} with blank edges, or of order {width} with padding? \
             Write . for each blank, or remove the padding"
        );
        let is_unclear = height == order && width < order && end - start == width && has_blanks;
        return if is_unclear {
            Err(ReadError::new(line, cause))
        } else {
            Ok(())
        };
    }
    let is_spaced = run.iter().skip(order).step_by(order + 1).all(is_empty);
    let (squares, stride) = if is_spaced && (height + 1) % (order + 1) <= 1 {
        (run, order + 1)
    } else if height.is_multiple_of(order) {
        (run, order)
    } else if end - start == order || start == 0 && (end..=height).contains(&order) {
        (&mut run[start..start + order], order)
    } else if run.iter().all(|(_, row)| row.cells.len() < 3) {
        // No reading fits. With their full width the rows are refused, not taken for tiny squares.
        (&mut run[start..end], usize::MAX)
    } else {
        return Ok(());
    };
    for square in squares.chunks_mut(stride) {
        let height = if stride == order + 1 { order } else { stride };
        (square.iter_mut().take(height)).for_each(|(_, row)| row.fill_edges());
    }
    Ok(())
}

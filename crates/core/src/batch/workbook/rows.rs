//! Writes a sheet as rows of text with tabs between the fields. A grid comes out whole, with a dot
//! for each empty cell.

use std::ops::Range;

use super::cells::{Area, Cells, LARGEST, Place, too_large};
use super::frames::{self, is_cell};
use super::tiles::{self, Tile};
use crate::batch::Family;
use crate::batch::content::Row;
use crate::message::Phrase;

const UNCLEAR: Phrase = Phrase(
    "empty cells leave it unclear where this grid begins and ends; \
    draw a border around it, or type a dot in each blank",
);

pub(super) fn of_sheet(mut cells: Cells, family: Family) -> Result<Vec<Row>, String> {
    let Some(extent) = Area::around(cells.values.keys().copied()) else {
        return Ok(Vec::new());
    };
    if extent.size() > LARGEST {
        return Err(too_large());
    }
    if matches!(family, Family::Bimaru | Family::Pentamagic) {
        return Ok(rows(&cells, &extent, "").collect());
    }
    let framed = frames::take(&mut cells, family);
    if framed.iter().map(|(area, _)| area.size()).sum::<usize>() > LARGEST {
        return Err(too_large());
    }
    // Each piece has its first row and column, to put them in reading order.
    let mut pieces = Vec::from_iter(framed.iter().map(|(area, cells)| piece(cells, area, ".")));

    let mut used = Vec::from_iter(cells.values.keys().map(|place| place.0));
    used.dedup();
    let whole_rows = |rows: Range<usize>| Area {
        rows,
        columns: extent.columns.clone(),
    };
    let is_of_grid = |row: usize| {
        let area = whole_rows(row..row + 1);
        let values = cells.within(&area).map(|(_, value)| value);
        let is_puzzle = |value: &str| {
            value.matches(|c: char| !c.is_alphabetic()).count() >= 16 || value.contains("E+")
        };
        let count = values
            .clone()
            .filter(|value| is_cell(value, family))
            .count();
        2 * count >= values.clone().count() && !values.clone().any(is_puzzle)
    };
    let used = Vec::from_iter(used.into_iter().map(|row| (row, is_of_grid(row))));
    let mut bands = used
        .chunk_by(|a, b| a.1 == b.1 && (a.1 || a.0 + 1 == b.0))
        .peekable();
    let mut top = 0;
    while let Some(band) = bands.next() {
        let area = whole_rows(band[0].0..band[band.len() - 1].0 + 1);
        let room = top..bands.peek().map_or(usize::MAX, |next| next[0].0);
        top = area.rows.end;
        if !band[0].1 {
            let area = Area::around(cells.within(&area).map(|cell| cell.0)).unwrap_or(area);
            pieces.push(piece(&cells, &area, ""));
            continue;
        }
        let marks = Vec::from_iter(cells.within(&area).filter(|cell| is_cell(cell.1, family)));
        for tile in tiles::cut(&marks, room, family) {
            match tile {
                Tile::Grid(area) | Tile::Unclear(area) if cells.within(&area).next().is_none() => {}
                Tile::Grid(area) => pieces.push(piece(&cells, &area, ".")),
                Tile::Plain(plain) => {
                    // A word at the end of a row may be a slip, so it stays for the reader to judge.
                    let area = Area::around(cells.within(&area).map(|cell| cell.0));
                    pieces.push(piece(&cells, &area.unwrap_or(plain), ""));
                }
                Tile::Unclear(Area { rows, columns }) => {
                    let refusal = (rows.start as u64 + 1, Err(UNCLEAR.into()));
                    pieces.push(((rows.start, columns.start), vec![refusal]));
                }
            }
        }
    }
    pieces.sort_by_key(|piece| piece.0);
    Ok(pieces.into_iter().flat_map(|piece| piece.1).collect())
}

/// An area's corner, and its rows with an empty line after them.
fn piece(cells: &Cells, area: &Area, blank: &str) -> (Place, Vec<Row>) {
    let gap = (area.rows.end as u64 + 1, Ok(String::new()));
    let rows = rows(cells, area, blank).chain([gap]).collect();
    ((area.rows.start, area.columns.start), rows)
}

fn rows(cells: &Cells, area: &Area, blank: &str) -> impl Iterator<Item = Row> {
    area.rows.clone().map(move |row| {
        let value = |column| {
            cells
                .values
                .get(&(row, column))
                .map_or(blank, String::as_str)
        };
        let fields = Vec::from_iter(area.columns.clone().map(value));
        (row as u64 + 1, Ok(fields.join("\t")))
    })
}

//! The XML collections of OpenSudoku: a `<game data="…"/>` for each puzzle, perhaps in folders.

use kletka_core::read::text::{self, quote};
use kletka_core::read::{Field, Record};
use quick_xml::escape::escape;

use super::cells;
use crate::{Board, Grid};

/// Writes one game, with its title if it has one.
pub fn write(grid: &Grid, title: &str, out: &mut Vec<u8>) {
    out.extend(b"  <game data=\"");
    out.extend(grid.cells().map(|digit| b'0' + digit));
    if !title.is_empty() {
        let is_banned =
            |c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
        out.extend(b"\" note=\"");
        out.extend(
            escape(title.replace(is_banned, " "))
                .replace('\n', "&#10;")
                .bytes(),
        );
    }
    out.extend(b"\"/>\n");
}

/// The record of a `game` with these attributes.
pub(super) fn game(line: u64, attributes: &[Field]) -> Result<Record<Board>, String> {
    let value = |names: &[&str]| attributes.iter().find(|it| names.contains(&&*it.name));
    let data = value(&["data"]).ok_or(phrase!("this game has no `data`"))?;
    let data = text::clean(data.text.trim().as_bytes());
    let cells = match data.strip_prefix("version:") {
        Some(saved) => givens(saved)?,
        None => cells::split(&data),
    };
    let title = value(&["note", "user_note"]).map_or("", |it| &it.text);
    Ok(Record::new(line, cells::puzzle(&cells, 9)?.into()).named(title))
}

/// The givens of a saved game. A cell is its digit, the player's notes, and whether it may be edited.
fn givens(saved: &str) -> Result<Vec<&str>, String> {
    let mut fields = (saved.split(['|', ' ', '\n', '\r'])).filter(|field| !field.is_empty());
    let width = match fields.next().unwrap_or_default() {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        other => {
            return Err(say!(
                "version {} of a saved game can't be read",
                quote(other)
            ));
        }
    };
    let fields = Vec::from_iter(fields);
    let cells = fields
        .chunks(width)
        .zip(1..)
        .map(|(cell, number)| match cell.get(width - 1) {
            Some(&"0") => Ok(cell[0]),
            Some(&"1") => Ok("0"),
            _ => Err(say!("cell {number} of this saved game is damaged")),
        });
    cells.collect()
}

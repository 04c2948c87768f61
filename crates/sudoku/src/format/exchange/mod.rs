//! The formats of other programs, which can carry rules. A rule is never dropped: what we don't
//! know, or a format can't hold, is refused by name.

pub mod fpuzzles;
pub mod ipuz;
mod iss;
pub(crate) mod iss_arguments;
mod iss_lines;
pub mod link;
mod packed;
mod solo;

use kletka_core::read::json::opens_object;
use kletka_core::read::text::{is_comment, quote};
use kletka_core::read::{self, text};

pub(super) use self::iss_lines::IssLines;
use super::{Layout, Reader};
use crate::Board;
use crate::variant::{Boxes, Cell, Region, Sudoku};

/// A record in one of these formats: the part of its line where it begins, its layout, its puzzle.
pub(super) type Found<'a> = (&'a str, Layout, Result<Board, String>);

/// The records of a line that are in one of these formats. All but a link reach to its end.
pub(super) fn find(line: &str) -> Vec<Found<'_>> {
    const BREAKS: [char; 9] = [' ', '\t', ',', ';', '"', '<', '>', '(', ')'];
    let is_cells = |field: &str| !field.contains('/');
    let is_alone = line.contains('/') && !super::line::puzzle_field(line).is_some_and(is_cells);
    let mut found = Vec::new();
    // Each of them has one of these signs, a rule's name, or the `N4` that begins packed JSON.
    let has_code = line
        .bytes()
        .any(|it| matches!(it, b':' | b'#' | b'/' | b'~' | b'{' | b'A'..=b'Z'));
    for word in line
        .split(BREAKS)
        .filter(|word| has_code && !word.is_empty())
    {
        let (before, rest) = line.split_at(text::offset(line, word));
        let first = rest
            .split([' ', '\t', '"'])
            .next()
            .filter(|_| word.contains([':', '#']));
        let (layout, puzzle) = if word.starts_with('#') {
            break;
        } else if let Some((layout, puzzle)) = link::read(word, rest, is_alone) {
            found.push((word, layout, puzzle));
            continue;
        } else if let Some(id) = first.filter(|first| solo::is_id(first)) {
            (Layout::Solo, solo_line(id, unpadded(&rest[id.len()..])))
        } else if iss::is_string(word) {
            (Layout::Iss, iss::read(unpadded(rest)).map(Board::from))
        } else if opens_object(rest) || rest.starts_with("{\"\"") {
            let json = if before.ends_with('"') {
                rest.replace("\"\"", "\"")
            } else {
                rest.into()
            };
            let json = &json[..json.rfind('}').map_or(json.len(), |end| end + 1)];
            let puzzle = read::one(Reader::default(), json);
            (Layout::Json, puzzle.map_err(|error| error.cause().into()))
        } else {
            continue;
        };
        found.push((word, layout, puzzle));
        break;
    }
    found
}

fn solo_line(id: &str, rest: &str) -> Result<Board, String> {
    let sudoku = solo::read(id)?;
    match rest.is_empty() || is_comment(rest) {
        true => Ok(sudoku.into()),
        false => Err(format!(
            "{} follows a Solo game ID, and may be a rule; begin a comment with `#`",
            quote(rest)
        )),
    }
}

/// A spreadsheet quotes a field and pads a row.
fn unpadded(line: &str) -> &str {
    line.trim_matches(['"', ',', ';', '\t', ' '])
}

/// The string of Interactive-Sudoku-Solver that a line begins with, if any.
pub(super) fn iss_string(line: &str) -> Option<&str> {
    Some(unpadded(line)).filter(|line| iss::is_string(line))
}

/// The cells with each label, in the order of their first cells. A cell may have no label.
pub(super) fn groups<T: PartialEq>(labels: &[Option<T>]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for index in (0..labels.len()).filter(|&index| labels[index].is_some()) {
        match groups.iter_mut().find(|it| labels[it[0]] == labels[index]) {
            Some(group) => group.push(index),
            None => groups.push(vec![index]),
        }
    }
    groups
}

/// Puts these regions in place of the boxes, in the simplest way that means the same.
pub(super) fn set_regions(sudoku: &mut Sudoku, regions: &[Vec<usize>]) -> Result<(), String> {
    let side = sudoku.side;
    if regions.len() < side {
        sudoku.boxes = Boxes::None;
        return add_regions(sudoku, regions);
    }
    validate_regions(regions, side)?;
    let mut numbers = vec![0; side * side];
    for (region, number) in regions.iter().zip(0..) {
        region.iter().for_each(|&index| numbers[index] = number);
    }
    let regular = (1..=side)
        .filter(|&height| side.is_multiple_of(height))
        .map(|height| Boxes::Regular {
            height,
            width: side / height,
        })
        .find(|boxes| boxes.groups(side) == regions);
    sudoku.boxes = match regular {
        Some(Boxes::Regular { height: 1, .. } | Boxes::Regular { width: 1, .. }) => Boxes::None,
        Some(boxes) => boxes,
        None => Boxes::Jigsaw(numbers),
    };
    Ok(())
}

/// Adds these regions beside the boxes.
fn add_regions(sudoku: &mut Sudoku, regions: &[Vec<usize>]) -> Result<(), String> {
    validate_regions(regions, sudoku.side)?;
    for region in regions {
        let cells = Cell::all_at(region, sudoku.side);
        sudoku.rules.push(Region { cells }.into());
    }
    Ok(())
}

fn validate_regions(regions: &[Vec<usize>], side: usize) -> Result<(), String> {
    match regions.iter().find(|region| region.len() != side) {
        Some(region) => Err(format!(
            "the jigsaw region at {} has a size of {}, not {side}",
            Cell::at(region[0], side),
            region.len()
        )),
        None => Ok(()),
    }
}

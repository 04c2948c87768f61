//! A map of a jigsaw's regions, written as a grid of its own beside the puzzle.

use super::{cells, exchange};
use crate::Board;
use crate::variant::Cell;
use crate::variant::geometry::are_neighbours;

/// The cells of each region.
pub(super) type Regions = Vec<Vec<usize>>;

/// The regions that these cells name, if they are a map: as many areas as the side, each as large
/// and in one piece. No grid of digits looks like that, unless it is made of stripes.
pub(super) fn of(labels: &[&str]) -> Option<Regions> {
    let side = cells::side_of(labels.len())?;
    let is_filled = || {
        labels
            .iter()
            .all(|it| it.starts_with(char::is_alphanumeric))
    };
    (labels[0] == labels[1] || labels[0] == labels[side]).then_some(())?;
    let regions =
        is_filled().then(|| exchange::groups(&Vec::from_iter(labels.iter().map(Some))))?;
    let is_region = |region: &Vec<usize>| {
        let mut rest = Cell::all_at(region, side);
        let mut reached = Vec::from_iter(rest.pop());
        while let Some(cell) = reached.pop() {
            reached.extend(rest.extract_if(.., |other| are_neighbours(cell, *other)));
        }
        region.len() == side && rest.is_empty()
    };
    let is_stripe =
        |it: &Vec<usize>| [side - 1, side * (side - 1)].contains(&(it[side - 1] - it[0]));
    (regions.iter().all(is_region) && !regions.iter().all(is_stripe)).then_some(regions)
}

/// Whether a field is no map, though most of its cells are like the next, as only a map's are.
pub(super) fn is_damaged(field: &str) -> bool {
    let alike = field
        .as_bytes()
        .windows(2)
        .filter(|pair| pair[0] == pair[1])
        .count();
    let is_filled = field
        .bytes()
        .all(|it| it.is_ascii_alphanumeric() && !b"0xX".contains(&it));
    field.len() >= 36 && 3 * alike > field.len() && is_filled && of(&cells::split(field)).is_none()
}

/// The puzzle with these regions in place of its boxes.
pub(super) fn apply(puzzle: &Board, regions: &Regions) -> Result<Board, String> {
    let mut sudoku = puzzle.to_sudoku();
    exchange::set_regions(&mut sudoku, regions)?;
    sudoku.validate().map(|()| sudoku.into())
}

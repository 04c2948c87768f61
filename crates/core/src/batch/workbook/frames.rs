//! Grids whose edges the sheet shows: by labels, borders, formatting, or the area in use.

use std::collections::BTreeSet;

use super::cells::{Area, Cells, Place};
use crate::batch::Family;

/// Whether a value could be one cell of a grid, or a slip for one.
pub(super) fn is_cell(value: &str, family: Family) -> bool {
    let is_short = value.chars().nth(2).is_none();
    let is_error = value.starts_with('#') && value.ends_with(['!', '?', 'A']);
    match family {
        Family::Battleship { .. } => value.chars().count() == 1 && "XxХх01#*.~".contains(value),
        Family::Sudoku if value.len() > 9 => false,
        _ => is_short || is_error || !value.contains('E') && value.parse::<f64>().is_ok(),
    }
}

fn fits(area: &Area, family: Family) -> bool {
    let size = (area.columns.len(), area.rows.len());
    match family {
        Family::Battleship { width, height } => size == (width, height),
        Family::Sudoku => size.0 == size.1 && (4..=25).contains(&size.0),
        _ => size.0 == size.1 && size.0 >= 3,
    }
}

/// Takes the framed grids out of a sheet, each with its values.
pub(super) fn take(cells: &mut Cells, family: Family) -> Vec<(Area, Cells)> {
    let mut grids = Vec::new();
    let mut take = |cells: &mut Cells, area: Area| {
        let places = Vec::from_iter(cells.within(&area).map(|(place, _)| place));
        let values = places
            .iter()
            .filter_map(|place| cells.values.remove_entry(place));
        let values = values.collect();
        grids.push((
            area,
            Cells {
                values,
                ..Cells::default()
            },
        ));
    };
    for area in labelled(cells, family) {
        for row in area.rows.clone() {
            cells.values.remove(&(row, area.columns.start - 1));
        }
        for column in area.columns.clone() {
            cells.values.remove(&(area.rows.start - 1, column));
        }
        take(cells, area);
    }
    let bordered = patches(std::mem::take(&mut cells.bordered));
    let mut formatted = patches(std::mem::take(&mut cells.stored));
    // A patch with no empty cell may be just the full corner of a larger grid.
    formatted.retain(|(area, count)| *count == area.size() && cells.within(area).count() < *count);
    let areas = bordered.into_iter().chain(formatted).map(|(area, _)| area);
    let areas = Vec::from_iter(areas.filter(|area| fits(area, family)));
    for area in areas {
        if holds_grid(cells, &area, family) {
            take(cells, area);
        }
    }
    // Often this is only the extent of the values, which leaves out blank outer rows.
    if let Some(area) = cells.declared.take()
        && fits(&area, family)
        && area.size() <= super::MOST_CELLS
        && Area::around(cells.values.keys().copied()).is_some_and(|used| used != area)
        && holds_grid(cells, &area, family)
    {
        take(cells, area);
    }
    grids
}

/// Whether an area has cells in it and no title, and none just outside it.
fn holds_grid(cells: &Cells, area: &Area, family: Family) -> bool {
    let wider = Area {
        rows: area.rows.start.saturating_sub(1)..area.rows.end + 1,
        columns: area.columns.start.saturating_sub(1)..area.columns.end + 1,
    };
    let count = |area| {
        cells
            .within(area)
            .filter(|it| is_cell(it.1, family))
            .count()
    };
    let inside = count(area);
    2 * inside > cells.within(area).count() && count(&wider) == inside
}

/// The extent of each group of places that touch, and how many are in it.
fn patches(mut places: BTreeSet<Place>) -> Vec<(Area, usize)> {
    let mut patches = Vec::new();
    while let Some(first) = places.pop_first() {
        let (mut patch, mut next) = (vec![first], 0);
        while let Some(&(row, column)) = patch.get(next) {
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let beside = [
                (up, column),
                (row + 1, column),
                (row, left),
                (row, column + 1),
            ];
            patch.extend(beside.into_iter().filter(|place| places.remove(place)));
            next += 1;
        }
        patches.extend(Area::around(patch).map(|area| (area, next)));
    }
    patches
}

/// The areas with `A B C` or `1 2 3` along the top and down the left, and nothing in the corner.
fn labelled(cells: &Cells, family: Family) -> Vec<Area> {
    let run = |place: &dyn Fn(usize) -> Place| {
        let value = |index| cells.values.get(&place(index)).map(|it| it.to_uppercase());
        let length = |labels: &mut dyn Iterator<Item = String>| {
            let labels = labels.enumerate();
            labels
                .take_while(|(index, label)| value(*index).as_ref() == Some(label))
                .count()
        };
        length(&mut (1..).map(|number: u32| number.to_string()))
            .max(length(&mut ('A'..='Z').map(String::from)))
            .max(length(&mut "АБВГДЕЖЗИК".chars().map(String::from)))
    };
    let is_first = |value: &str| ["1", "A", "a", "А", "а"].contains(&value);
    let firsts = cells.values.iter().filter(|(_, value)| is_first(value));
    let areas = firsts.filter_map(|(&(top, column), _)| {
        let left = column.checked_sub(1)?;
        let is_corner = !cells.values.contains_key(&(top, left));
        let height = is_corner.then(|| run(&|index| (top + 1 + index, left)))?;
        Some(Area {
            rows: top + 1..top + 1 + height,
            columns: column..column + run(&|index| (top, column + index)),
        })
    });
    areas
        .filter(|area| area.rows.len() >= 4 && fits(area, family))
        .collect()
}

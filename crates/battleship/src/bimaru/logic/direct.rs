//! The deductions that suppose nothing, from the easiest up.

use kletka_core::Level;

use super::fleet::{self, Census};
use super::grid::Grid;
use super::places::{self, Places};
use super::{Clash, Reason, lines, patterns, shapes};

/// Makes the easiest deduction up to `level` that supposes nothing.
pub fn direct(grid: &mut Grid, level: Level) -> Result<Option<Reason>, Clash> {
    if let Some(cell) = grid.marked_twice() {
        return Err(Clash::Both(cell));
    }
    lines::check(grid)?;
    let plain = [
        shapes::hint,
        lines::full,
        shapes::diagonal,
        lines::complete,
        shapes::middle,
    ];
    if let Some(reason) = plain.iter().find_map(|deduce| deduce(grid)) {
        return Ok(Some(reason));
    }
    let census = Census::of(grid)?;
    let found = fleet::finished(grid, &census);
    if found.is_some() || level == Level::Easy {
        return Ok(found);
    }
    let places = Places::of(grid, &census)?;
    let found = places::unfinished(grid, &census, &places)?
        .or_else(|| places::no_room(grid, &places))
        .or_else(|| places::only_place(grid, &census, &places))
        .or_else(|| lines::hidden(grid));
    if found.is_some() || level == Level::Medium {
        return Ok(found);
    }
    match places::common(grid, &census, &places).or_else(|| lines::crowded(grid)) {
        None => patterns::line(grid, &census),
        found => Ok(found),
    }
}

/// What one deduction takes from a budget.
pub fn cost(grid: &Grid) -> u64 {
    let size = grid.puzzle.size();
    (size.width() + size.height()) as u64
}

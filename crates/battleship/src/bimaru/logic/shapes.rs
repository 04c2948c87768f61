//! Deductions from the shapes of ships: they are straight, and they touch nothing.

use kletka_core::Cell;

use super::Reason;
use super::grid::{Grid, bits, flanks};
use crate::bimaru::Hint;
use crate::bimaru::clues::beside;

pub fn hint(grid: &mut Grid) -> Option<Reason> {
    let size = grid.puzzle.size();
    while grid.next_shape < size.width() * size.height() {
        let cell = Cell::at(grid.next_shape, size.width());
        grid.next_shape += 1;
        let has_shape = |hint: &Hint| *hint == Hint::Single || hint.onward().is_some();
        let Some(hint) = grid.puzzle.hint(cell).filter(has_shape) else {
            continue;
        };
        let mut is_new = false;
        for step in (0..9).map(|index| (index / 3 - 1, index % 3 - 1)) {
            if let Some(other) = beside(size, cell, step).filter(|&other| other != cell) {
                is_new |= grid.mark(other, hint.onward() == Some(step));
            }
        }
        if is_new {
            return Some(Reason::Shape(cell, hint));
        }
    }
    None
}

pub fn diagonal(grid: &mut Grid) -> Option<Reason> {
    let is_due = |grid: &Grid, line, mask| {
        grid.neighbours(line)
            .any(|other| flanks(mask) & (grid.open(other) | grid.ships(other)) != 0)
    };
    let lines = grid
        .lines()
        .filter(|&line| grid.ships(line) != 0 && is_due(grid, line, grid.ships(line)));
    let run = lines
        .flat_map(|line| grid.runs(line))
        .find(|run| is_due(grid, run.line, run.mask))?;
    for other in grid.neighbours(run.line) {
        grid.mark_all(other, flanks(run.mask), false);
    }
    Some(Reason::Diagonal(run))
}

pub fn middle(grid: &mut Grid) -> Option<Reason> {
    grid.lines().find_map(|line| {
        let across = if line.axis == 0 {
            [(-1, 0), (1, 0)]
        } else {
            [(0, -1), (0, 1)]
        };
        bits(grid.middles(line)).find_map(|at| {
            let (cell, sides) = (line.cell(at), flanks(1 << at));
            let is_forced = across.iter().any(|&step| grid.is_closed(cell, step));
            (is_forced && grid.mark_all(line, sides, true)).then_some(Reason::Middle(cell, line))
        })
    })
}

//! Deductions from counting the cells of lines.

use super::grid::{Grid, Line, bits, flanks};
use super::{Clash, Reason};

/// A line with too many ship cells, or with too little room.
pub fn check(grid: &Grid) -> Result<(), Clash> {
    for line in grid.lines() {
        let Some(tally) = grid.tally(line) else {
            continue;
        };
        let ships = grid.ships(line).count_ones() as usize;
        if ships > tally {
            return Err(Clash::Overfull(line));
        } else if ships + (grid.open(line).count_ones() as usize) < tally {
            return Err(Clash::Short(line));
        }
    }
    Ok(())
}

pub fn full(grid: &mut Grid) -> Option<Reason> {
    let line = grid
        .lines()
        .find(|&line| grid.open(line) != 0 && grid.need(line) == Some(0))?;
    grid.mark_all(line, grid.open(line), false);
    Some(Reason::FullLine(line))
}

pub fn complete(grid: &mut Grid) -> Option<Reason> {
    let is_tight = |&line: &Line| {
        grid.open(line) != 0 && grid.need(line) == Some(grid.open(line).count_ones() as usize)
    };
    let line = grid.lines().find(is_tight)?;
    grid.mark_all(line, grid.open(line), true);
    Some(Reason::CompleteLine(line))
}

pub fn hidden(grid: &mut Grid) -> Option<Reason> {
    let fleet_cells: usize = grid.puzzle.fleet().lengths().iter().sum();
    (0..2).find_map(|axis| {
        let hidden: Vec<_> = grid
            .along(axis)
            .filter(|&line| grid.tally(line).is_none())
            .collect();
        let count = |of: &dyn Fn(Line) -> u64| {
            hidden
                .iter()
                .map(|&line| of(line).count_ones() as usize)
                .sum()
        };
        let (ships, open): (usize, usize) = (
            count(&|line| grid.ships(line)),
            count(&|line| grid.open(line)),
        );
        let shown: usize = grid.along(axis).filter_map(|line| grid.tally(line)).sum();
        let share = fleet_cells.checked_sub(shown)?;
        (open > 0 && (share == ships || share == ships + open)).then(|| {
            for &line in &hidden {
                grid.mark_all(line, grid.open(line), share > ships);
            }
            Reason::HiddenTally { axis, share }
        })
    })
}

pub fn crowded(grid: &mut Grid) -> Option<Reason> {
    grid.lines().find_map(|line| {
        let open = grid.open(line);
        let spare = (open.count_ones() as usize)
            .checked_sub(grid.need(line)?)
            .filter(|&spare| spare < 2)?;
        let crowds = |at: &usize| (flanks(1 << at) & open).count_ones() as usize > spare;
        let crowding = bits(flanks(open))
            .filter(crowds)
            .fold(0, |mask, at| mask | 1 << at);
        let mut is_new = false;
        for other in grid.neighbours(line) {
            is_new |= grid.mark_all(other, crowding & grid.open(other), false);
        }
        is_new.then_some(Reason::CrowdedLine(line))
    })
}

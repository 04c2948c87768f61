//! Deductions from counting the ships that are found and those that are missing.

use super::grid::{Grid, Run};
use super::{Clash, Reason};
use crate::MAX_SIDE;

/// The state of the fleet on a grid.
pub struct Census {
    /// How many ships of each length are not yet finished.
    pub missing: [usize; MAX_SIDE + 1],
    /// The runs that may yet grow.
    pub unfinished: Vec<Run>,
    /// The cells of finished ships, for each axis and line.
    pub finished: [[u64; MAX_SIDE]; 2],
}

impl Census {
    pub fn of(grid: &Grid) -> Result<Self, Clash> {
        let mut census = Self {
            missing: [0; MAX_SIDE + 1],
            unfinished: Vec::new(),
            finished: [[0; MAX_SIDE]; 2],
        };
        for &length in grid.puzzle.fleet().lengths() {
            census.missing[length] += 1;
        }
        for run in grid.lines().flat_map(|line| grid.runs(line)) {
            if grid.is_finished(run) {
                let missing = &mut census.missing[run.length()];
                *missing = missing.checked_sub(1).ok_or(Clash::TooMany(run.length()))?;
                census.finished[run.line.axis][run.line.index] |= run.mask;
            } else {
                census.unfinished.push(run);
            }
        }
        let longest = census.longest();
        match census.unfinished.iter().find(|run| run.length() > longest) {
            Some(&run) => Err(Clash::Unfinishable(run)),
            None => Ok(census),
        }
    }

    /// The lengths of the missing ships, from the longest.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        (1..=MAX_SIDE)
            .rev()
            .filter(|&length| self.missing[length] > 0)
    }

    fn longest(&self) -> usize {
        self.lengths().next().unwrap_or(0)
    }
}

pub fn finished(grid: &mut Grid, census: &Census) -> Option<Reason> {
    let longest = census.longest();
    if let Some(&run) = census.unfinished.iter().find(|run| run.length() == longest) {
        return grid.place(run).then_some(Reason::FinishedShip(run));
    }
    (longest == 0 && !grid.is_full()).then(|| {
        for row in grid.along(0) {
            grid.mark_all(row, grid.open(row), false);
        }
        Reason::FinishedFleet
    })
}

//! Can a board's ship cells be cut into a fleet whose ships may touch?
//!
//! The first cell that is left, by rows or by columns, must be the bow of a ship, so the search
//! tries each length in each direction there. Groups of cells are taken from the smallest up, each
//! along its longer side, and dead ends are remembered.

use std::mem;

use kletka_core::{Budget, Cell, Stopped};
use rustc_hash::FxHashSet;

use crate::{Board, Fleet, Ship};

/// Dead ends are forgotten when they take about this many words.
const MEMORY: usize = 16 << 20;

/// The board must have as many ship cells as the fleet.
pub fn splits(board: &Board, fleet: &Fleet, budget: &mut Budget) -> Result<bool, Stopped> {
    let groups = groups(board);
    let order = groups.concat();
    if !colours_allow(&order, fleet) || !groups.iter().all(|group| may_be_covered(group, fleet)) {
        return Ok(false);
    }
    let classes = || fleet.lengths().chunk_by(usize::eq);
    let mut search = Search {
        lengths: classes().map(|alike| alike[0]).collect(),
        left: classes().map(|alike| alike.len() as u64).collect(),
        rows: board.rows().to_vec(),
        dead_ends: FxHashSet::default(),
    };
    search.cover(&order, budget)
}

/// The groups of cells that share sides, in the order of the search.
pub(crate) fn groups(board: &Board) -> Vec<Vec<Cell>> {
    let (mut rows, mut groups) = (board.rows().to_vec(), Vec::new());
    let mut take = |cell: &Cell| {
        board.is_ship(*cell) && {
            let (row, bit) = (&mut rows[cell.row], 1 << cell.column);
            mem::replace(row, *row & !bit) & bit != 0
        }
    };
    for first in board.size().cells() {
        let (mut group, mut done) = (Vec::from_iter(Some(first).filter(&mut take)), 0);
        while let Some(&Cell { row, column }) = group.get(done) {
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let near = [
                (up, column),
                (row + 1, column),
                (row, left),
                (row, column + 1),
            ];
            group.extend(
                near.map(|(row, column)| Cell::new(row, column))
                    .into_iter()
                    .filter(&mut take),
            );
            done += 1;
        }
        if done > 0 {
            let columns = group.iter().fold(0u64, |all, cell| all | 1 << cell.column);
            let rows = group.iter().fold(0u64, |all, cell| all | 1 << cell.row);
            match columns.count_ones() > rows.count_ones() {
                true => group.sort_by_key(|cell| (cell.column, cell.row)),
                false => group.sort(),
            }
            groups.push(group);
        }
    }
    groups.sort_by_key(Vec::len);
    groups
}

/// How many cells have each colour, when the diagonals of each direction take `colours` in turn.
fn colourings(cells: &[Cell], colours: usize) -> [Vec<usize>; 2] {
    [1, colours - 1].map(|slant| {
        let mut counts = vec![0; colours];
        cells
            .iter()
            .for_each(|cell| counts[(cell.row + slant * cell.column) % colours] += 1);
        counts
    })
}

/// A ship takes the colours in turn too, so it covers them as evenly as its length allows.
fn colours_allow(cells: &[Cell], fleet: &Fleet) -> bool {
    let lengths = fleet.lengths();
    (2..=lengths.first().copied().unwrap_or(0)).all(|colours| {
        let least: usize = lengths.iter().map(|length| length / colours).sum();
        let most: usize = lengths.iter().map(|length| length.div_ceil(colours)).sum();
        let counts = colourings(cells, colours).concat();
        counts.iter().all(|count| (least..=most).contains(count))
    })
}

/// Two colours of one group can differ only by the ships that cover them unevenly.
fn may_be_covered(group: &[Cell], fleet: &Fleet) -> bool {
    let lengths = fleet.lengths();
    (2..=lengths.first().copied().unwrap_or(0)).all(|colours| {
        let uneven = lengths
            .iter()
            .filter(|&length| length % colours != 0)
            .count();
        uneven >= group.len()
            || colourings(group, colours).iter().all(|counts| {
                let least = counts.iter().min().unwrap_or(&0);
                counts.iter().all(|count| count - least <= uneven)
            })
    })
}

struct Search {
    /// From the longest down.
    lengths: Vec<usize>,
    /// The ships of each length that are still to be placed.
    left: Vec<u64>,
    /// The cells that are still to be covered.
    rows: Vec<u64>,
    dead_ends: FxHashSet<Vec<u64>>,
}

impl Search {
    fn cover(&mut self, order: &[Cell], budget: &mut Budget) -> Result<bool, Stopped> {
        let Some(first) = order.iter().position(|&cell| self.is_open(cell)) else {
            return Ok(true);
        };
        budget.spend(self.rows.len() as u64)?;
        if self.dead_ends.contains(&self.state()) || !self.has_room() {
            return Ok(false);
        }
        let bow = order[first];
        for class in 0..self.lengths.len() {
            let reach = self.lengths[class] - 1;
            let sterns = [
                Cell::new(bow.row, bow.column + reach),
                Cell::new(bow.row + reach, bow.column),
            ];
            for &stern in &sterns[..=reach.min(1)] {
                let ship = Ship { bow, stern };
                if self.left[class] > 0 && ship.cells().all(|cell| self.is_open(cell)) {
                    self.flip(ship);
                    self.left[class] -= 1;
                    if self.cover(&order[first..], budget)? {
                        return Ok(true);
                    }
                    self.left[class] += 1;
                    self.flip(ship);
                }
            }
        }
        // A set and an allocation add about eight words to each.
        if self.dead_ends.len() * (self.rows.len() + self.left.len() + 8) > MEMORY {
            self.dead_ends.clear();
        }
        self.dead_ends.insert(self.state());
        Ok(false)
    }

    fn state(&self) -> Vec<u64> {
        [&self.rows[..], &self.left].concat()
    }

    fn is_open(&self, cell: Cell) -> bool {
        let row = self.rows.get(cell.row).copied().unwrap_or(0);
        row.unbounded_shr(cell.column as u32) & 1 == 1
    }

    fn flip(&mut self, ship: Ship) {
        ship.cells()
            .for_each(|cell| self.rows[cell.row] ^= 1 << cell.column);
    }

    /// Whether, for each length, the cells in runs so long are enough for the ships so long.
    fn has_room(&self) -> bool {
        let mut needed = 0;
        let classes = self.lengths.iter().zip(&self.left);
        classes
            .filter(|&(&length, &ships)| length > 1 && ships > 0)
            .all(|(&length, &ships)| {
                needed += length as u64 * ships;
                self.cells_in_runs(length) >= needed
            })
    }

    fn cells_in_runs(&self, length: usize) -> u64 {
        let across = |&row: &u64| {
            let bows = (1..length).fold(row, |bows, step| bows & row >> step);
            (1..length).fold(bows, |cells, step| cells | bows << step)
        };
        let mut cells = Vec::from_iter(self.rows.iter().map(across));
        for (top, rows) in self.rows.windows(length).enumerate() {
            let down = rows.iter().fold(u64::MAX, |all, row| all & row);
            cells[top..top + length]
                .iter_mut()
                .for_each(|row| *row |= down);
        }
        cells.iter().map(|row| u64::from(row.count_ones())).sum()
    }
}

//! A slow, obviously right backtracker, against which the fast solvers are tested.

use crate::Grid;

/// The digits in each row, column and box, as sets of bits.
type Houses = [u16; 27];

/// The first `limit` solutions in dictionary order.
pub fn solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let mut houses = [0; 27];
    for (cell, &digit) in puzzle
        .0
        .iter()
        .enumerate()
        .filter(|&(_, &digit)| digit != 0)
    {
        if !fits(&houses, cell, digit) {
            return Vec::new();
        }
        toggle(&mut houses, cell, digit);
    }
    let mut found = Vec::new();
    fill(&mut { *puzzle }, &mut houses, 0, limit, &mut found);
    found
}

fn fill(grid: &mut Grid, houses: &mut Houses, from: usize, limit: usize, found: &mut Vec<Grid>) {
    let Some(cell) = (from..Grid::CELLS).find(|&cell| grid.0[cell] == 0) else {
        found.push(*grid);
        return;
    };
    for digit in 1..=9 {
        if found.len() < limit && fits(houses, cell, digit) {
            grid.0[cell] = digit;
            toggle(houses, cell, digit);
            fill(grid, houses, cell + 1, limit, found);
            toggle(houses, cell, digit);
            grid.0[cell] = 0;
        }
    }
}

fn houses_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

fn fits(houses: &Houses, cell: usize, digit: u8) -> bool {
    let [row, column, block] = houses_of(cell);
    (houses[row] | houses[column] | houses[block]) & 1 << digit == 0
}

fn toggle(houses: &mut Houses, cell: usize, digit: u8) {
    for house in houses_of(cell) {
        houses[house] ^= 1 << digit;
    }
}

/// Whether no other cell of this cell's row, column or box holds its digit.
#[cfg(test)]
pub(crate) fn stands_alone(grid: &Grid, cell: usize) -> bool {
    let sees = |other| {
        houses_of(other)
            .iter()
            .any(|house| houses_of(cell).contains(house))
    };
    (0..Grid::CELLS).all(|other| other == cell || grid.0[other] != grid.0[cell] || !sees(other))
}

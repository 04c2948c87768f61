//! Cells in relation to each other.

use std::collections::HashSet;

use kletka_core::Cell;

/// A row and a column, which may be off the grid, or a step in them.
pub type Spot = (isize, isize);

pub fn spot(cell: Cell) -> Spot {
    (cell.row as isize, cell.column as isize)
}

/// How many steps along rows and columns lead from one cell to the other.
pub fn steps_apart(one: Cell, other: Cell) -> usize {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
}

/// Whether two cells share an edge.
pub fn are_neighbours(one: Cell, other: Cell) -> bool {
    steps_apart(one, other) == 1
}

/// Every two cells that are one of these steps apart.
pub fn pairs_apart(steps: &[Spot], side: usize) -> Vec<[Cell; 2]> {
    let from =
        |cell: Cell| (steps.iter()).filter_map(move |&by| Some([cell, cell.step(by, side)?]));
    (0..side * side)
        .flat_map(|index| from(Cell::at(index, side)))
        .collect()
}

/// Every two cells that share an edge, but for those that are `marked`.
pub fn unmarked_pairs(side: usize, marked: impl IntoIterator<Item = [Cell; 2]>) -> Vec<[Cell; 2]> {
    let marked = HashSet::<_>::from_iter(marked);
    let mut pairs = pairs_apart(&[(0, 1), (1, 0)], side);
    pairs.retain(|&[a, b]| !marked.contains(&[a, b]) && !marked.contains(&[b, a]));
    pairs
}

/// Each cell with the next.
pub fn steps(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.windows(2).map(|pair| [pair[0], pair[1]])
}

/// The cells from `first` to the edge of the grid.
pub fn ray(first: Cell, step: Spot, side: usize) -> Vec<Cell> {
    std::iter::successors(Some(first), |cell| cell.step(step, side)).collect()
}

/// Without repeats, such as the end of a loop.
pub fn distinct(mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut seen = HashSet::new();
    cells.retain(|&cell| seen.insert(cell));
    cells
}

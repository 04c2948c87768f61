//! A fingerprint for full grids, whose canonical form is the slowest to find.

use std::array;

use super::fingerprint::mix;
use crate::{Grid, check};

/// Something about each cell, by line and then by place in the line.
type Lines<T> = [[T; 9]; 9];

/// Equivalent grids have the same fingerprint, and others very seldom do. A grid with a blank or a
/// clash has none.
///
/// Two parallel lines hold the same digits in two orders, and no symmetry changes the lengths of
/// the cycles that lead from one order to the other. Each cell is labelled by those it lies on.
pub fn full_fingerprint(grid: &Grid) -> Option<u64> {
    if grid.clues() < Grid::CELLS || check(grid).is_err() {
        return None;
    }
    let digit = |row: usize, column: usize| usize::from(grid.0[9 * row + column] - 1);
    let across = labels(&array::from_fn(|r| array::from_fn(|c| digit(r, c))));
    let down = labels(&array::from_fn(|c| array::from_fn(|r| digit(r, c))));

    let mut by_digit = [0u64; 9];
    let (rows, columns) = (across.map(sum), down.map(sum));
    for (row, column) in (0..Grid::CELLS).map(|cell| (cell / 9, cell % 9)) {
        // Across and down are added, as a transposition exchanges them.
        let label = sum([
            mix(across[row][column], rows[row]),
            mix(down[column][row], columns[column]),
        ]);
        let total = &mut by_digit[digit(row, column)];
        *total = total.wrapping_add(mix(label, label));
    }
    Some(sum(by_digit.map(|total| mix(total, total))))
}

fn labels(lines: &Lines<usize>) -> Lines<u64> {
    let mut labels = [[0u64; 9]; 9];
    for (one, other) in (0..9).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let mut next = [0; 9];
        for (&from, &to) in lines[one].iter().zip(&lines[other]) {
            next[from] = to;
        }
        for (place, &start) in lines[one].iter().enumerate() {
            let (mut digit, mut length) = (next[start], 1);
            while digit != start {
                (digit, length) = (next[digit], length + 1);
            }
            let label = mix(length, u64::from(one / 3 == other / 3));
            for line in [one, other] {
                labels[line][place] = labels[line][place].wrapping_add(mix(label, label));
            }
        }
    }
    labels
}

fn sum<const N: usize>(labels: [u64; N]) -> u64 {
    labels.into_iter().fold(0, u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::generate::dig::random_solution;
    use crate::shuffle;

    #[test]
    fn equivalent_grids_share_a_fingerprint_and_random_ones_do_not() {
        let mut random = kletka_core::seed::stream(1, 0);
        let mut seen = HashSet::new();
        for _ in 0..5000 {
            let grid = random_solution(&mut random);
            let print = full_fingerprint(&grid).unwrap();
            assert_eq!(full_fingerprint(&shuffle(&grid, &mut random)), Some(print));
            assert!(seen.insert(print), "{grid}");
        }
    }

    #[test]
    fn blanks_and_clashes_have_none() {
        assert_eq!(full_fingerprint(&Grid::EMPTY), None);
        assert_eq!(full_fingerprint(&Grid([1; Grid::CELLS])), None);
    }
}

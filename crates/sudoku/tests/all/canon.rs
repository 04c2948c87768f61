//! The canonical form against brute force, and under shuffles.

use std::array::from_fn;
use std::collections::HashSet;

use kletka_core::seed::stream;
use kletka_sudoku::{Grid, canon, shuffle};
use rand::prelude::*;

/// The 1,296 orders of nine lines that keep each three together.
fn line_orders() -> Vec<[usize; 9]> {
    let three = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let order = |n: usize| {
        let within = [n % 6, n / 6 % 6, n / 36 % 6];
        from_fn(|line| 3 * three[n / 216][line / 3] + three[within[line / 3]][line % 3])
    };
    (0..1296).map(order).collect()
}

/// Tries all 3,359,232 arrangements, naming the digits of each in the order that they are met.
fn brute_force(grid: &Grid) -> Grid {
    let orders = line_orders();
    let mut least = [9; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            for columns in &orders {
                let (mut names, mut named, mut lesser) = ([0; 10], 0, false);
                for (cell, least) in least.iter_mut().enumerate() {
                    let from = rows[cell / 9] * down + columns[cell % 9] * across;
                    let digit = usize::from(grid.cells()[from]);
                    if digit != 0 && names[digit] == 0 {
                        named += 1;
                        names[digit] = named;
                    }
                    if !lesser && names[digit] > *least {
                        break;
                    }
                    lesser |= names[digit] < *least;
                    *least = names[digit];
                }
            }
        }
    }
    Grid::new(least).unwrap()
}

/// Full grids with many symmetries of their own. Only the first obeys the rules.
const PATTERNS: [fn(usize, usize) -> usize; 7] = [
    |row, column| (row * 3 + row / 3 + column) % 9 + 1,
    |_, _| 1,
    |row, _| row + 1,
    |row, column| row / 3 * 3 + column / 3 + 1,
    |row, column| row % 3 * 3 + column % 3 + 1,
    |row, column| usize::from(row == column) + 1,
    |row, column| (row + column) % 3,
];

fn patterned(pattern: usize) -> Grid {
    Grid::new(from_fn(|cell| PATTERNS[pattern](cell / 9, cell % 9) as u8)).unwrap()
}

/// A pattern with some cells blanked and some overwritten, from none to all.
fn board(index: u64) -> Grid {
    let mut random = stream(5, index);
    let pattern = random.random_range(0..2 * PATTERNS.len());
    let whole = patterned(pattern.saturating_sub(PATTERNS.len()));
    let blank = *[0.0, 0.03, 0.4, 0.7, 0.7, 0.8, 0.9, 0.97]
        .choose(&mut random)
        .unwrap();
    let noise = *[0.0, 0.0, 0.03, 1.0].choose(&mut random).unwrap();
    let digits = random.random_range(1..=9);
    let cells = whole.cells().map(|cell| {
        if random.random_bool(blank) {
            0
        } else if random.random_bool(noise) {
            random.random_range(1..=digits)
        } else {
            cell
        }
    });
    Grid::new(cells).unwrap()
}

#[test]
fn the_form_is_the_least_of_all_arrangements() {
    for grid in (0..16).map(board).chain([patterned(0), patterned(6)]) {
        assert_eq!(canon(&grid), brute_force(&grid), "{grid}");
    }
}

#[test]
fn equivalents_share_a_form() {
    let patterns = (0..PATTERNS.len()).map(patterned);
    for (index, grid) in (0..).zip((0..1500).map(board).chain(patterns)) {
        let form = canon(&grid);
        let other = shuffle(&grid, &mut stream(6, index));
        assert_eq!(canon(&other), form, "{grid}");
        assert_eq!(canon(&form), form, "{grid}");
        assert!(form <= grid.min(other), "{grid}");
    }
    assert_eq!(canon(&Grid::EMPTY), Grid::EMPTY);
}

#[test]
fn shuffles_reach_every_equivalent() {
    // Two cells in one line of a box: 81 x 4 / 2 pairs, and nine names for their digit.
    let grid = Grid::new(from_fn(|cell| u8::from(cell < 2))).unwrap();
    let mut random = stream(7, 0);
    let seen: HashSet<_> = (0..30_000).map(|_| shuffle(&grid, &mut random)).collect();
    assert_eq!(seen.len(), 162 * 9);
}

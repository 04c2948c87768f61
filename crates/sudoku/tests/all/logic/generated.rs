//! No step is wrong on seeded puzzles of many shapes.

use kletka_core::seed;
use kletka_sudoku::logic::Technique::{self, *};
use kletka_sudoku::logic::{Cells, HouseKind, Layout, Rating};
use rand::Rng;

use super::judge::Judge;
use super::search::{random_solution, with_clues, with_marks};

/// Nested chains are too slow to meet by chance in a quick test.
const CEILING: Rating = Rating(94);

/// What every sample must exercise, or it proves little.
const USUAL: &[Technique] = &[
    Pointing,
    NakedPair,
    HiddenPair,
    XWing,
    AlignedPairExclusion,
    AlignedTripleExclusion,
];

fn judge_layout<const W: usize>(layout: &Layout<W>, puzzles: u64, most_blanks: usize) -> Judge {
    let mut judge = Judge::default();
    for index in 0..puzzles {
        let random = &mut seed::stream(1, index);
        let solution = random_solution(layout, random);
        judge.solve(
            with_clues(layout, &solution, most_blanks, random),
            &solution,
            CEILING,
        );
    }
    judge.assert_met(USUAL);
    judge
}

fn diagonals(side: usize) -> [(HouseKind, Cells<2>); 2] {
    let falling = (0..side).map(|row| row * side + row).collect();
    let rising = (0..side).map(|row| row * side + side - 1 - row).collect();
    [falling, rising].map(|cells| (HouseKind::Diagonal, cells))
}

/// Pieces that fit `solution`: the boxes, after neighbours have traded cells of equal digits.
fn jigsaw(boxed: &Layout<2>, solution: &[usize], random: &mut impl Rng) -> Layout<2> {
    let side = boxed.side();
    let mut piece = Vec::from_iter((0..side * side).map(|cell| boxed.homes(cell)[0]));
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    for _ in 0..side.pow(3) {
        let [a, b] = [(); 2].map(|()| random.random_range(0..side * side));
        let borders =
            |cell, other| (0..side * side).any(|near| touch(cell, near) && piece[near] == other);
        if solution[a] == solution[b] && borders(a, piece[b]) && borders(b, piece[a]) {
            piece.swap(a, b);
        }
    }
    let cells_of = |number| {
        (0..side * side)
            .filter(|&cell| piece[cell] == number)
            .collect()
    };
    Layout::new(
        side,
        (0..side).map(|number| (HouseKind::Box, cells_of(number))),
    )
}

#[test]
fn classic() {
    judge_layout(Layout::classic(), 100, 81).assert_met(&[UniqueRectangle, UniqueLoop, Bug]);
}

#[test]
fn six_by_six() {
    judge_layout(&Layout::<2>::boxed(2, 3, []), 1000, 36).assert_met(&[UniqueRectangle, Bug]);
}

#[test]
fn twelve_by_twelve() {
    judge_layout(&Layout::<4>::boxed(3, 4, []), 10, 100);
}

#[test]
fn diagonal() {
    judge_layout(&Layout::boxed(2, 3, diagonals(6)), 300, 36);
    judge_layout(&Layout::boxed(3, 3, diagonals(9)), 30, 66).assert_met(&[UniqueRectangle]);
}

#[test]
fn windoku() {
    let window = |corner: usize| (0..9).map(|at| corner + at / 3 * 9 + at % 3).collect();
    let windows = [10, 14, 46, 50].map(|corner| (HouseKind::Region, window(corner)));
    judge_layout(&Layout::<2>::boxed(3, 3, windows), 30, 68).assert_met(&[UniqueRectangle]);
}

#[test]
fn jigsaws() {
    let mut judge = Judge::default();
    for (height, puzzles, most_blanks) in [(2, 500, 36), (3, 30, 66)] {
        let boxed = Layout::boxed(height, 3, []);
        for index in 0..puzzles {
            let random = &mut seed::stream(2, index);
            let solution = random_solution(&boxed, random);
            let layout = jigsaw(&boxed, &solution, random);
            judge.solve(
                with_clues(&layout, &solution, most_blanks, random),
                &solution,
                CEILING,
            );
        }
    }
    judge.assert_met(USUAL);
    judge.assert_met(&[UniqueRectangle]);
}

#[test]
fn pencil_marks_as_the_puzzle() {
    let mut judge = Judge::default();
    let layout = Layout::<2>::boxed(2, 3, []);
    for index in 0..100 {
        let random = &mut seed::stream(3, index);
        let solution = random_solution(&layout, random);
        judge.solve(
            with_marks(&layout, &solution, 216, random),
            &solution,
            CEILING,
        );
    }
    judge.assert_met(USUAL);
    judge.assert_met(&[UniqueRectangle]);
}

//! Seeded positions with a known solution, on several layouts, for testing techniques.

use kletka_core::seed::{self, Stream};
use rand::Rng;
use rand::seq::SliceRandom;

use super::{Candidate, Cells, HouseKind, Layout, Position, Step};

/// Calls `test` with `count` positions on each layout, and the digits of a solution of each.
pub fn each(count: u64, mut test: impl FnMut(Position<2>, &[u8])) {
    let diagonal = |start: usize, stride: usize| {
        let cells: Cells<2> = (0..9).map(|at| start + at * stride).collect();
        (HouseKind::Diagonal, cells)
    };
    let window = |corner: usize| {
        let cells: Cells<2> = (0..9).map(|at| corner + at / 3 * 9 + at % 3).collect();
        (HouseKind::Region, cells)
    };
    let layouts = [
        Layout::boxed(3, 3, []),
        Layout::boxed(3, 3, [diagonal(0, 10), diagonal(8, 8)]),
        Layout::boxed(3, 3, [10, 14, 46, 50].map(window)),
        Layout::boxed(2, 3, []),
        Layout::new(7, []),
    ];
    for (number, layout) in (0..).zip(&layouts) {
        let mut random = seed::stream(5, number);
        let empty = Position::new(layout, &vec![0; layout.side().pow(2)]);
        let solution = fill(empty, &mut random).expect("the layout has a solution");
        for _ in 0..count {
            let (clues, rubbed) = (random.random_range(0.1..0.4), random.random_range(0.0..0.5));
            let keep = |&digit: &u8| if random.random_bool(clues) { digit } else { 0 };
            let cells: Vec<u8> = solution.iter().map(keep).collect();
            let mut position = Position::new(layout, &cells);
            for cell in position.blanks() {
                for digit in position.marks(cell) {
                    if digit + 1 != usize::from(solution[cell]) && random.random_bool(rubbed) {
                        position.remove(Candidate { cell, digit });
                    }
                }
            }
            test(position, &solution);
        }
    }
}

fn fill(position: Position<2>, random: &mut Stream) -> Option<Vec<u8>> {
    let blanks = position.blanks();
    let Some(cell) = blanks.min_by_key(|&cell| position.marks(cell).size()) else {
        return Some(position.cells().to_vec());
    };
    let mut digits: Vec<usize> = position.marks(cell).collect();
    digits.shuffle(random);
    digits.into_iter().find_map(|digit| {
        let mut next = position.clone();
        next.place(Candidate { cell, digit });
        fill(next, random)
    })
}

/// Checks that a step removes only false candidates, and that its pattern is on the board.
pub fn assert_sound(position: &Position<2>, solution: &[u8], step: &Step<2>) {
    let told = step.explain(position);
    assert!(!told.remove.is_empty() && !told.pattern.is_empty());
    for &Candidate { cell, digit } in told.remove.iter().chain(&told.pattern) {
        assert!(position.marks(cell).has(digit), "{}", told.text);
    }
    for Candidate { cell, digit } in told.remove {
        assert_ne!(digit + 1, usize::from(solution[cell]), "{}", told.text);
    }
}

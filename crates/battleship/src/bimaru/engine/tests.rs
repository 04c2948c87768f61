//! Both heuristics, at every word width, against a search that knows no deductions.

use kletka_core::{Cell, seed};
use rand::Rng;

use super::*;
use crate::bimaru::Hint;
use crate::{Fleet, Ship, Size};

/// Every way to add ships of these lengths. Equal ships come in reading order, from `first` on.
fn fleets(
    size: Size,
    lengths: &[usize],
    first: usize,
    ships: &mut Vec<Ship>,
    all: &mut Vec<Board>,
) {
    let Some((&length, rest)) = lengths.split_first() else {
        return all.push(Board::from_ships(size, ships));
    };
    for (index, bow) in size.cells().enumerate().skip(first) {
        let across = Cell::new(bow.row, bow.column + length - 1);
        let down = Cell::new(bow.row + length - 1, bow.column);
        for stern in [across, down].into_iter().take(length) {
            let ship = Ship { bow, stern };
            if fits(size, ship, ships) {
                ships.push(ship);
                let next = if rest.first() == Some(&length) {
                    index
                } else {
                    0
                };
                fleets(size, rest, next, ships, all);
                ships.pop();
            }
        }
    }
}

fn fits(size: Size, ship: Ship, others: &[Ship]) -> bool {
    let apart =
        |a: &Ship, b: &Ship| a.stern.row + 1 < b.bow.row || a.stern.column + 1 < b.bow.column;
    ship.stern.row < size.height()
        && ship.stern.column < size.width()
        && others
            .iter()
            .all(|other| apart(&ship, other) || apart(other, &ship))
}

/// A puzzle about `board`, with some tallies hidden and some hints, of which a few are lies.
fn puzzle_about(board: &Board, fleet: &Fleet, lies: f64, random: &mut impl Rng) -> Puzzle {
    let full = Puzzle::of_board(board, fleet.clone()).unwrap();
    let hiding = [0.0, 0.2, 0.6, 1.0][random.random_range(0..4)];
    let [rows, columns] = [full.rows(), full.columns()].map(|tallies| {
        Vec::from_iter(tallies.iter().map(|&tally| match random.random_bool(lies) {
            true => Some(random.random_range(0..4)),
            false => tally.filter(|_| !random.random_bool(hiding)),
        }))
    });
    let mut puzzle = Puzzle::new(fleet.clone(), rows, columns).unwrap();
    let hinting = [0.0, 0.05, 0.2][random.random_range(0..3)];
    for cell in board.size().cells() {
        let hint = match random.random_bool(3.0 * lies) {
            true => Hint::ALL[random.random_range(0..8)],
            false if board.is_ship(cell) && random.random_bool(0.3) => Hint::Ship,
            false => Hint::of(board, cell),
        };
        puzzle.set_hint(cell, random.random_bool(hinting).then_some(hint));
    }
    puzzle
}

fn sorted(boards: impl IntoIterator<Item = Board>) -> Vec<Vec<u64>> {
    let mut boards = Vec::from_iter(boards.into_iter().map(|board| board.rows().to_vec()));
    boards.sort();
    boards
}

fn found_by<W: Word, const N: usize>(
    puzzle: &Puzzle,
    mut heuristic: impl Heuristic<W, N>,
) -> Vec<Vec<u64>> {
    let mut found = Vec::new();
    if let Ok(root) = Node::root(puzzle) {
        let mut keep = |node: &Node<W, N>| {
            found.push(node.board(puzzle.size()));
            ControlFlow::Continue(())
        };
        let end = Tree::new(root).explore(
            &mut heuristic,
            u64::MAX,
            &mut Budget::unlimited(),
            &mut keep,
        );
        assert_eq!(end, Ok(ControlFlow::Break(())));
    }
    sorted(found)
}

fn listed_in_parts(puzzle: &Puzzle, wanted: usize) -> Vec<Vec<u64>> {
    let (budget, mut found) = (&mut Budget::unlimited(), Vec::new());
    for part in parts(puzzle, wanted, budget).unwrap() {
        let mut keep = |board| {
            found.push(board);
            ControlFlow::Continue(())
        };
        list(puzzle, &part, budget, &mut keep).unwrap();
    }
    sorted(found)
}

#[test]
fn small_boards_agree_with_brute_force() {
    let mut seen = [0; 3];
    for index in 0..150 {
        let random = &mut seed::stream(1, index);
        let size = Size::new(random.random_range(1..=7), random.random_range(1..=5)).unwrap();
        let ships = random.random_range(0..=4);
        let fleet = Fleet::new((0..ships).map(|_| random.random_range(1..=4)));
        let mut all = Vec::new();
        fleets(size, fleet.lengths(), 0, &mut Vec::new(), &mut all);
        for _ in 0..all.len().min(6) {
            let board = &all[random.random_range(0..all.len())];
            let puzzle = &puzzle_about(board, &fleet, 0.03, random);
            let right = sorted(
                all.iter()
                    .filter(|board| puzzle.is_solved_by(board))
                    .cloned(),
            );
            assert_eq!(listed_in_parts(puzzle, 9), right, "{puzzle}");
            assert_eq!(
                found_by::<u16, 16>(puzzle, Careful::default()),
                right,
                "{puzzle}"
            );
            assert_eq!(found_by::<u32, 32>(puzzle, Quick), right, "{puzzle}");
            assert_eq!(found_by::<u64, 64>(puzzle, Quick), right, "{puzzle}");
            let witnesses = match solve(puzzle, &mut Budget::unlimited()) {
                Outcome::Several(one, other) if one != other => vec![one, other],
                Outcome::Unique(only) => vec![only],
                _ => Vec::new(),
            };
            assert_eq!(witnesses.len(), right.len().min(2), "{puzzle}");
            assert!(witnesses.iter().all(|board| puzzle.is_solved_by(board)));
            seen[witnesses.len()] += 1;
        }
    }
    assert!(seen.iter().all(|&puzzles| puzzles > 50), "{seen:?}");
}

#[test]
fn boards_as_wide_as_a_word_agree_with_brute_force() {
    for (index, side) in (0..).zip([16, 17, 32, 33, 64]) {
        let random = &mut seed::stream(2, index);
        for (width, height) in [(side, 3), (3, side)] {
            for lengths in [
                vec![side, 2],
                vec![side - 2, 1],
                vec![side - 3, side - 3, 3],
            ] {
                let (size, fleet) = (Size::new(width, height).unwrap(), Fleet::new(lengths));
                let mut all = Vec::new();
                fleets(size, fleet.lengths(), 0, &mut Vec::new(), &mut all);
                for _ in 0..all.len().min(4) {
                    let board = &all[random.random_range(0..all.len())];
                    let puzzle = &puzzle_about(board, &fleet, 0.0, random);
                    let right = sorted(all.iter().filter(|b| puzzle.is_solved_by(b)).cloned());
                    assert_eq!(listed_in_parts(puzzle, 3), right, "{puzzle}");
                    assert_eq!(
                        found_by::<u64, 64>(puzzle, Careful::default()),
                        right,
                        "{puzzle}"
                    );
                }
            }
        }
    }
}

/// Ships dropped at random, as many as find room.
fn scattered(side: usize, tries: usize, random: &mut impl Rng) -> (Board, Fleet) {
    let (size, mut ships) = (Size::new(side, side).unwrap(), Vec::new());
    for _ in 0..tries {
        let bow = Cell::at(random.random_range(0..side * side), side);
        let reach = random.random_range(0..5);
        let down = if random.random() { reach } else { 0 };
        let stern = Cell::new(bow.row + down, bow.column + reach - down);
        if fits(size, Ship { bow, stern }, &ships) {
            ships.push(Ship { bow, stern });
        }
    }
    let fleet = Fleet::new(ships.iter().map(|ship| ship.length()));
    (Board::from_ships(size, &ships), fleet)
}

#[test]
fn prices_lose_no_solution_of_crowded_boards() {
    for index in 0..40 {
        let (board, fleet) = scattered(9, 60, &mut seed::stream(3, index));
        let puzzle = &Puzzle::of_board(&board, fleet).unwrap();
        let right = found_by::<u16, 16>(puzzle, Quick);
        assert!(right.contains(&board.rows().to_vec()), "{puzzle}");
        assert_eq!(
            found_by::<u16, 16>(puzzle, Careful::default()),
            right,
            "{puzzle}"
        );
    }
}

#[test]
fn large_boards_are_solved_from_their_tallies() {
    for (side, tries) in [(20, 60), (30, 80), (64, 40)] {
        let (board, fleet) = scattered(side, tries, &mut seed::stream(4, 0));
        let puzzle = Puzzle::of_board(&board, fleet).unwrap();
        let found = solve_any(&puzzle, &mut Budget::steps(100_000_000));
        assert!(puzzle.is_solved_by(&found.unwrap().unwrap()), "{puzzle}");
    }
}

#[test]
fn what_cannot_fit_has_no_solution() {
    for (lengths, tally) in [
        (vec![64], None),
        (vec![1; 10], None),
        (vec![64; 1024], None),
        (vec![2], Some(64)),
    ] {
        let puzzle = Puzzle::new(Fleet::new(lengths), vec![tally; 5], vec![None; 5]).unwrap();
        assert_eq!(solve(&puzzle, &mut Budget::steps(1000)), Outcome::None);
    }
}

#[test]
fn a_spent_budget_is_not_mistaken_for_an_answer() {
    let puzzle = Puzzle::new(Fleet::new([3, 2, 1]), vec![None; 9], vec![None; 9]).unwrap();
    assert_eq!(solve(&puzzle, &mut Budget::steps(1)), Outcome::Stopped);
    assert_eq!(
        count(&puzzle, &Part::WHOLE, u64::MAX, &mut Budget::steps(999)),
        Err(Stopped)
    );
}

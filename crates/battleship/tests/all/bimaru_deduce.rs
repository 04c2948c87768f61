//! Deductions never contradict the solution, and generated puzzles are what they claim to be.

use std::collections::BTreeSet;

use kletka_battleship::bimaru::format::Reader;
use kletka_battleship::bimaru::generate::{self, Made};
use kletka_battleship::bimaru::logic::{self, Level, Technique};
use kletka_battleship::bimaru::{Hint, Puzzle, engine};
use kletka_battleship::{Board, Fleet, Size};
use kletka_core::{Budget, Cell, Outcome, read, seed};
use rand::Rng;

use crate::test_data;

fn made(size: Size, level: Option<Level>) -> impl Iterator<Item = Made> {
    let fleet = generate::usual_fleet(size);
    (0..2000).filter_map(move |index| {
        generate::generate(
            size,
            &fleet,
            level,
            &mut seed::stream(1, index),
            &mut Budget::unlimited(),
        )
    })
}

fn solve(puzzle: &Puzzle) -> Outcome<Board> {
    engine::solve(puzzle, &mut Budget::unlimited())
}

/// The techniques used, once each step is seen to mark new cells rightly, and the last to end it.
fn explained(puzzle: &Puzzle, solution: &Board) -> BTreeSet<Technique> {
    let steps = logic::explain(puzzle, solution, usize::MAX, &mut Budget::unlimited()).unwrap();
    let mut known: BTreeSet<_> = puzzle.hints().map(|(cell, _)| cell).collect();
    for step in &steps {
        assert!(
            step.ship.len() + step.water.len() > 0 && !step.cells.is_empty(),
            "{puzzle}: {step:?}"
        );
        for (cells, is_ship) in [(&step.ship, true), (&step.water, false)] {
            for &cell in cells {
                assert!(
                    solution.is_ship(cell) == is_ship && known.insert(cell),
                    "{puzzle}: {step:?}"
                );
            }
        }
    }
    assert_eq!(known.len(), puzzle.size().cells().count(), "{puzzle}");
    steps.iter().map(|step| step.technique).collect()
}

#[test]
fn generated_puzzles_are_unique_and_of_their_level() {
    for (width, height, count) in [(6, 6, 15), (9, 5, 15), (10, 10, 8), (14, 12, 2), (64, 3, 1)] {
        for &level in Level::ALL
            .iter()
            .filter(|&&level| width < 64 || level <= Level::Medium)
        {
            let puzzles: Vec<_> = made(Size::new(width, height).unwrap(), Some(level))
                .take(count)
                .collect();
            assert_eq!(puzzles.len(), count, "{width}x{height} {level:?}");
            for Made {
                puzzle,
                solution,
                technique,
            } in puzzles
            {
                assert!(
                    puzzle.is_solved_by(&solution) && puzzle.check().is_ok(),
                    "{puzzle}"
                );
                assert_eq!(
                    solve(&puzzle),
                    Outcome::Unique(solution.clone()),
                    "{puzzle}"
                );
                assert_eq!(explained(&puzzle, &solution).last(), Some(&technique));
                assert_eq!(technique.level(), level);
            }
        }
    }
}

/// Hides tallies and gives hints of every sort, the vague one and water included.
fn varied(made: &Made, stream: &mut seed::Stream) -> Puzzle {
    let mut hide = |tallies: &[Option<usize>]| {
        tallies
            .iter()
            .map(|tally| tally.filter(|_| stream.random_bool(0.8)))
            .collect()
    };
    let (rows, columns) = (hide(made.puzzle.rows()), hide(made.puzzle.columns()));
    let mut puzzle = Puzzle::new(made.puzzle.fleet().clone(), rows, columns).unwrap();
    for cell in puzzle.size().cells() {
        if stream.random_bool(0.12) {
            let is_vague = made.solution.is_ship(cell) && stream.random_bool(0.4);
            puzzle.set_hint(
                cell,
                Some(if is_vague {
                    Hint::Ship
                } else {
                    Hint::of(&made.solution, cell)
                }),
            );
        }
    }
    puzzle
}

#[test]
fn any_puzzle_with_one_solution_is_explained_and_every_technique_has_its_turn() {
    let mut stream = seed::stream(2, 0);
    let mut used = BTreeSet::new();
    for (width, height) in [(6, 6), (7, 5), (8, 8), (9, 9)] {
        for made in made(Size::new(width, height).unwrap(), None).take(150) {
            let puzzle = varied(&made, &mut stream);
            assert_eq!(puzzle.check(), Ok(()), "{puzzle}");
            if let Outcome::Unique(solution) = solve(&puzzle) {
                used.extend(explained(&puzzle, &solution));
            }
        }
    }
    let named = used.range(..=Technique::LongWhatIf).count();
    assert_eq!(named, Technique::LongWhatIf as usize + 1, "{used:?}");
}

/// Where there are several solutions, a sound deduction holds in whichever one it is shown.
#[test]
fn only_the_last_resort_leans_on_the_solution() {
    let mut stream = seed::stream(3, 0);
    let mut ambiguous = 0;
    for made in made(Size::new(7, 6).unwrap(), None).take(150) {
        let puzzle = varied(&made, &mut stream);
        let Outcome::Several(one, other) = solve(&puzzle) else {
            continue;
        };
        ambiguous += 1;
        let steps = logic::explain(&puzzle, &one, usize::MAX, &mut Budget::unlimited()).unwrap();
        for step in steps
            .iter()
            .take_while(|step| step.technique != Technique::Trial)
        {
            assert!(
                step.ship.iter().all(|&cell| other.is_ship(cell)),
                "{puzzle}: {step:?}"
            );
            assert!(
                !step.water.iter().any(|&cell| other.is_ship(cell)),
                "{puzzle}: {step:?}"
            );
        }
    }
    assert!(ambiguous > 20);
}

#[test]
fn the_csplib_puzzles_are_explained_to_the_end() {
    let Some(text) = test_data::text("bimaru/csplib.txt") else {
        return;
    };
    let records = read::all(Reader::default(), text.as_bytes());
    assert_eq!(records.len(), 303);
    // These take the longest deductions, so a sample keeps the test quick.
    for record in records.into_iter().step_by(10) {
        let puzzle = record.unwrap().puzzle;
        let Outcome::Unique(solution) = solve(&puzzle) else {
            panic!("{puzzle}")
        };
        explained(&puzzle, &solution);
    }
}

#[test]
fn the_usual_fleet_fits_every_size() {
    for (width, height) in (1..=64).flat_map(|width| (1..=64).map(move |height| (width, height))) {
        let size = Size::new(width, height).unwrap();
        assert!(
            generate::may_fit(size, &generate::usual_fleet(size)),
            "{size}"
        );
    }
    assert!(!generate::may_fit(
        Size::new(3, 3).unwrap(),
        &Fleet::new([1; 5])
    ));
}

#[test]
fn a_board_turned_or_mirrored_is_a_repeat() {
    let size = Size::new(6, 6).unwrap();
    let boards: Vec<_> = made(size, None).take(2).map(|made| made.solution).collect();
    let turned = Board::from_fn(size, |cell| {
        boards[0].is_ship(Cell::new(cell.column, 5 - cell.row))
    });
    let mirrored = Board::from_fn(size, |cell| {
        boards[0].is_ship(Cell::new(cell.row, 5 - cell.column))
    });
    assert_eq!(
        generate::canonical(&turned),
        generate::canonical(&boards[0])
    );
    assert_eq!(
        generate::canonical(&mirrored),
        generate::canonical(&boards[0])
    );
    assert_ne!(
        generate::canonical(&boards[1]),
        generate::canonical(&boards[0])
    );
}

#[test]
fn a_step_names_the_choices_that_it_weighs() {
    for (line, words) in [
        (
            "fleet 3 2 2 1 1 1/rows 2 1 2 2 3 0/columns 3 0 4 0 3 0/....../....../....../....#./....../......",
            "the 4 ship cells of column 3 can only be r1c3-r2c3 and r4c3-r5c3.",
        ),
        (
            "fleet 5 4 2/rows ? ? ? ?/columns ? ? ? ? ? ?/....../..#..X/....../.....>",
            "2 places for the 1 missing 5-cell ship (r",
        ),
    ] {
        let puzzle = read::one(Reader::default(), line).unwrap();
        let Outcome::Unique(solution) = solve(&puzzle) else {
            panic!("{line} has one solution");
        };
        let steps = logic::explain(&puzzle, &solution, usize::MAX, &mut Budget::unlimited());
        let texts: Vec<_> = steps.unwrap().into_iter().map(|step| step.text).collect();
        assert!(texts.iter().any(|text| text.contains(words)), "{texts:#?}");
    }
}

//! The Sudoku Exchange bank of rated puzzles, and HoDoKu's library of positions.

use kletka_core::Budget;
use kletka_sudoku::logic::Technique::{self, *};
use kletka_sudoku::logic::{Candidate, Layout, Position, Rating, rate};

use super::judge::Judge;
use super::search::only_solution;
use crate::test_data;

fn classic(cells: &str) -> Position<'static, 2> {
    let cells = cells.chars().filter(|&cell| cell != '+');
    let cells = Vec::from_iter(cells.map(|cell| cell.to_digit(10).unwrap_or(0) as u8));
    assert_eq!(cells.len(), 81);
    Position::new(Layout::classic(), &cells)
}

fn bank() -> Option<Vec<(Position<'static, 2>, Rating)>> {
    let entry = |line: &str| {
        let fields = Vec::from_iter(line.split_whitespace());
        (
            classic(fields[1]),
            Rating(fields[2].replace('.', "").parse().unwrap()),
        )
    };
    Some(
        test_data::text("sudoku/rated/bank.txt")?
            .lines()
            .map(entry)
            .collect(),
    )
}

#[test]
fn no_step_is_wrong_in_the_bank() {
    let Some(bank) = bank() else { return };
    let mut judge = Judge::default();
    for (puzzle, _) in bank {
        let solution = only_solution(&puzzle).unwrap();
        assert!(judge.solve(puzzle, &solution, Rating(u8::MAX)));
    }
    judge.assert_met(&[UniqueRectangle, UniqueLoop, Bug]);
}

/// The techniques of which one must apply where the library names this code. A subset that fills
/// most of its house is found as the opposite kind of subset in the other cells.
fn ours(code: &str) -> Option<&'static [Technique]> {
    // Variant x marks where the technique does not apply. Variant 2 of a rectangle has lost some of
    // its candidates, which makes it unsound if pencil marks are part of the puzzle.
    if code.ends_with('x') || code.starts_with("06") && code.ends_with("-2") {
        return None;
    }
    Some(match code.split('-').next()? {
        "0000" => &[LastCell],
        "0002" => &[HiddenSingle],
        "0003" => &[NakedSingle],
        "0100" => &[Pointing],
        "0101" => &[Claiming],
        "0110" | "0200" => &[NakedPair],
        "0111" | "0201" => &[NakedTriple, HiddenPair],
        "0202" => &[NakedQuad],
        "0210" => &[HiddenPair, NakedPair],
        "0211" => &[HiddenTriple, NakedPair, NakedTriple],
        "0212" => &[HiddenQuad, NakedPair, NakedTriple, NakedQuad],
        "0300" => &[XWing],
        "0301" => &[Swordfish],
        "0302" => &[Jellyfish],
        "0400" | "0401" | "0402" | "0403" => &[Skyscraper, TwoStringKite, TwoStrongLinks],
        "0600" | "0601" | "0602" | "0603" | "0604" => &[UniqueRectangle, UniqueLoop],
        "0610" => &[Bug],
        "0800" => &[XyWing],
        "0801" => &[XyzWing],
        _ => return None,
    })
}

#[test]
fn library_positions_give_true_steps_and_the_named_technique() {
    let Some(library) = test_data::text("sudoku/rated/reglib-1.3.txt") else {
        return;
    };
    let (mut judge, mut judged, mut missed) = (Judge::default(), 0, Vec::new());
    for line in library.lines().filter(|line| line.starts_with(':')) {
        let fields = Vec::from_iter(line.split(':'));
        let (code, mut position) = (fields[1], classic(fields[3]));
        for gone in fields[4].split_whitespace() {
            let [digit, row, column] = [0, 1, 2].map(|at| usize::from(gone.as_bytes()[at] - b'1'));
            position.remove(Candidate {
                cell: row * 9 + column,
                digit,
            });
        }
        let Some(solution) = only_solution(&position) else {
            continue;
        };
        judged += 1;
        let found = judge.patterns(&position, &solution);
        judge.solve(position, &solution, Rating(84));
        if ours(code).is_some_and(|ours| !ours.iter().any(|it| found.contains(it))) {
            missed.push(line);
        }
    }
    assert!(judged > 1000, "{judged}");
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn ratings_agree_with_the_bank() {
    let Some(bank) = bank() else { return };
    let rated = |(puzzle, theirs)| {
        let grade = rate(puzzle, Rating(u8::MAX), &mut Budget::unlimited()).unwrap();
        (grade.expect("every puzzle can be solved").rating, theirs)
    };
    let all = Vec::from_iter(bank.into_iter().map(rated));
    let low = Vec::from_iter(
        all.iter()
            .copied()
            .filter(|(_, theirs)| *theirs < Rating(40)),
    );
    let demand = |what, percent, pairs: &[(Rating, Rating)], agree: fn(Rating, Rating) -> bool| {
        let agreeing = pairs.iter().filter(|pair| agree(pair.0, pair.1)).count();
        let report = format!("{what}: {agreeing} of {}", pairs.len());
        println!("{report}");
        assert!(
            agreeing > 0 && 100 * agreeing >= percent * pairs.len(),
            "{report}"
        );
    };
    demand("same level", 99, &all, |a, b| a.level() == b.level());
    demand("exact below 4.0", 99, &low, |a, b| a == b);
    demand("exact", 90, &all, |a, b| a == b);
    demand("within 0.2", 97, &all, |a, b| a.0.abs_diff(b.0) <= 2);
}

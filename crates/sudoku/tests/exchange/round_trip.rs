//! Whatever is written reads back the same.

use std::collections::HashSet;

use kletka_core::seed::{self, Stream};
use kletka_sudoku::Board;
use kletka_sudoku::format::exchange::{fpuzzles, ipuz, link};
use kletka_sudoku::variant::*;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::board;

/// The order of the rules is not kept.
fn parts(it: Sudoku) -> (usize, Boxes, Vec<u8>, HashSet<Rule>) {
    (it.side, it.boxes, it.digits, HashSet::from_iter(it.rules))
}

pub fn assert_comes_back(puzzle: &Board) {
    assert_eq!(
        board(&puzzle.to_string()).unwrap().unread(),
        puzzle.unread()
    );
    let sudoku = puzzle.to_sudoku();
    for write in [fpuzzles::write, link::to_fpuzzles, link::to_sudokupad] {
        let text = write(&sudoku).unwrap();
        let back = board(&text).unwrap_or_else(|cause| panic!("{cause}: {text}"));
        assert_eq!(back.unread(), puzzle.unread(), "{text}");
        // Our words may follow the setter's.
        let mut back = back.to_sudoku();
        let words = &sudoku.extras.ruleset;
        assert!(back.extras.ruleset.starts_with(words), "{text}");
        if !words.is_empty() {
            back.extras.ruleset.clone_from(words);
        }
        assert_eq!(back.extras, sudoku.extras, "{text}");
        assert_eq!(parts(back), parts(sudoku.clone()), "{text}");
    }
}

fn random_grid(stream: &mut Stream) -> Sudoku {
    let side = *[4, 5, 6, 7, 8, 9, 9, 9, 12, 16, 25].choose(stream).unwrap();
    let digit = |_| stream.random_range(1..=side as u8) * u8::from(stream.random_bool(0.2));
    let mut sudoku = Sudoku::plain(side, (0..side * side).map(digit).collect());
    match (stream.random_range(0..6), &mut sudoku.boxes) {
        (0, boxes) => *boxes = Boxes::None,
        (1, Boxes::Regular { height, width }) => std::mem::swap(height, width),
        (2, boxes) => {
            // The regions are numbered in the order of their first cells.
            let mut regions = Vec::from_iter((0..side * side).map(|at| (at % side) as u8));
            regions[side..].shuffle(stream);
            *boxes = Boxes::Jigsaw(regions);
        }
        _ => {}
    }
    sudoku
}

/// One rule of every kind.
fn random_rules(sudoku: &Sudoku, stream: &mut Stream) -> Vec<Rule> {
    let side = sudoku.side;
    let mut all = Vec::from_iter(sudoku.cells());
    all.shuffle(stream);
    let blank = all
        .iter()
        .copied()
        .find(|&cell| sudoku.digit(cell).is_none());
    let cells = all[2..][..stream.random_range(2..=4)].to_vec();
    let mut circle = all[..stream.random_range(1..=if side > 9 { 1 } else { 2 })].to_vec();
    circle.sort();
    let [row, column] = [(); 2].map(|()| stream.random_range(0..side - 1));
    let block = Vec::from_iter((0..4).map(|at| Cell::new(row + at / 2, column + at % 2)));
    let pair = [block[0], block[stream.random_range(1..=2)]];
    let step = *[(1, 1), (1, -1), (-1, 1), (-1, -1)].choose(stream).unwrap();
    let ray = |from, step| std::iter::successors(Some(from), move |it: &Cell| it.step(step, side));
    let diagonal = ray(ray(all[0], (-step.0, -step.1)).last().unwrap(), step).collect();
    let (small, sum) = (stream.random_range(1..=3), stream.random_range(1..30));
    let direction = *[Direction::Down, Direction::Up].choose(stream).unwrap();
    let line = *[Line::Row(row), Line::Column(column)]
        .choose(stream)
        .unwrap();
    let digits = vec![small, 4];
    macro_rules! over {
        ($cells:expr; $($rule:ident),*) => { [$($rule { cells: $cells.clone() }.into()),*] };
    }
    let mut rules: Vec<Rule> = vec![
        Diagonal { direction }.into(),
        Windoku {}.into(),
        DisjointGroups {}.into(),
        AntiKnight {}.into(),
        AntiKing {}.into(),
        NonConsecutive {}.into(),
        NegativeWhite {}.into(),
        NegativeBlack {}.into(),
        NegativeXv {}.into(),
        Cage {
            cells: cells.clone(),
            sum: (small > 1).then_some(sum),
        }
        .into(),
        LittleKiller {
            cells: diagonal,
            sum,
        }
        .into(),
        Sandwich { line, sum }.into(),
        Arrow {
            circle,
            cells: cells.clone(),
        }
        .into(),
        Whisper {
            cells: cells.clone(),
            gap: small + 1,
        }
        .into(),
        WhiteDot {
            cells: pair,
            difference: small,
        }
        .into(),
        BlackDot {
            cells: pair,
            ratio: small + 1,
        }
        .into(),
        Candidates {
            cells: vec![blank.unwrap()],
            digits: digits.clone(),
        }
        .into(),
        Quadruple {
            cells: block,
            digits,
        }
        .into(),
    ];
    rules.extend::<[Rule; 3]>(over!(pair; X, V, GreaterThan));
    rules.extend::<[Rule; 5]>(over!(cells; Region, Odd, Even, Minimum, Maximum));
    rules.extend::<[Rule; 5]>(over!(cells; Thermometer, Renban, Palindrome, Between, RegionSum));
    rules
}

#[test]
fn every_rule_on_any_grid_comes_back() {
    let mut seen = HashSet::new();
    for index in 0..300 {
        let stream = &mut seed::stream(6, index);
        let mut sudoku = random_grid(stream);
        sudoku.rules = random_rules(&sudoku, stream);
        sudoku.rules.retain(|_| stream.random_bool(0.15));
        let has = |name| sudoku.rules.iter().any(|rule| rule.name() == name);
        let has_dots = has("white-dot") || has("black-dot");
        // With no dots, this is the same rule as non-consecutive, and comes back as that.
        if sudoku.validate().is_err() || has("negative-white") && !has_dots {
            continue;
        }
        if let Err(cause) = fpuzzles::write(&sudoku) {
            let is_named = |name| has(name) && has_dots && cause.contains(name);
            assert!(
                is_named("non-consecutive") || is_named("negative-black"),
                "{cause}"
            );
            continue;
        }
        seen.extend(sudoku.rules.iter().map(Rule::name));
        assert_comes_back(&sudoku.into());
    }
    assert_eq!(seen, HashSet::from_iter(Rule::NAMES.iter().copied()));
}

#[test]
fn what_ipuz_holds_comes_back() {
    let mut seen = HashSet::new();
    for index in 0..300 {
        let stream = &mut seed::stream(7, index);
        let mut sudoku = random_grid(stream);
        sudoku.rules = random_rules(&sudoku, stream);
        (sudoku.rules).retain(|rule| ipuz::holds(rule) && stream.random_bool(0.3));
        if sudoku.validate().is_ok() {
            seen.extend(sudoku.rules.iter().map(Rule::name));
            let text = ipuz::write(&sudoku, None, "");
            let back = board(&text).unwrap_or_else(|cause| panic!("{cause}: {text}"));
            assert_eq!(parts(back.to_sudoku()), parts(sudoku), "{text}");
        }
    }
    assert_eq!(seen.len(), 5);
}

//! Checking and classifying, against known squares and a plain checker.

use std::collections::HashSet;

use kletka_core::{Cell, read, seed};
use kletka_magic::{Class, Square, check, format};
use rand::Rng;

use crate::test_data;

const DURER: &str = "16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 1";
/// Pfeffermann's, of 1890.
const BIMAGIC: &str = "56 34 8 57 18 47 9 31 / 33 20 54 48 7 29 59 10 / 26 43 13 23 64 38 4 49 / \
    19 5 35 30 53 12 46 60 / 15 25 63 2 41 24 50 40 / 6 55 17 11 36 58 32 45 / \
    61 16 42 52 27 1 39 22 / 44 62 28 37 14 51 21 3";
const BORDERED: &str = "23 1 2 20 19 / 22 16 9 14 4 / 5 11 13 15 21 / 8 12 17 10 18 / 7 25 24 6 3";

fn square(line: &str) -> Square {
    read::one(format::reader(None), line).unwrap()
}

fn verdict(square: &Square) -> String {
    match check(square) {
        Ok(magic) => magic
            .classes()
            .map(Class::name)
            .collect::<Vec<_>>()
            .join(" "),
        Err(flaw) => flaw.to_string(),
    }
}

fn mapped(line: &str, map: impl Fn(i64) -> i64) -> Square {
    Square::new(
        square(line)
            .numbers()
            .unwrap()
            .iter()
            .map(|&n| map(n))
            .collect(),
    )
    .unwrap()
}

#[test]
fn known_squares_get_their_classes() {
    for (line, classes) in [
        ("1", "normal"),
        ("8 1 6 / 3 5 7 / 4 9 2", "normal associative"),
        ("17 89 71 / 113 59 5 / 47 29 101", "associative"),
        (DURER, "normal associative"),
        (
            "7 12 1 14 / 2 13 8 11 / 16 3 10 5 / 9 6 15 4",
            "normal pandiagonal most-perfect",
        ),
        (
            "1 15 22 18 9 / 23 19 6 5 12 / 10 2 13 24 16 / 14 21 20 7 3 / 17 8 4 11 25",
            "normal associative pandiagonal ultramagic",
        ),
        (BORDERED, "normal concentric bordered"),
        (BIMAGIC, "normal bimagic"),
    ] {
        assert_eq!(verdict(&square(line)), classes, "{line}");
    }
}

#[test]
fn a_concentric_square_with_extremes_inside_is_not_bordered() {
    let spread_core = |n| {
        if (9..=17).contains(&n) {
            (n - 13) * 100
        } else {
            n - 13
        }
    };
    assert_eq!(verdict(&mapped(BORDERED, spread_core)), "concentric");
}

#[test]
fn each_broken_rule_is_named() {
    for (line, reason) in [
        (
            "2 7 6 / 4 3 8 / 9 5 1",
            "the main diagonal sums to 6, not 15 (semi-magic)",
        ),
        (
            "9 5 1 / 4 3 8 / 2 7 6",
            "the main diagonal sums to 18, not 15 (semi-magic)",
        ),
        (
            "3 7 5 / 8 6 1 / 4 2 9",
            "the main diagonal sums to 18, not 15 (semi-magic)",
        ),
        (
            "5 7 3 / 1 6 8 / 9 2 4",
            "the antidiagonal sums to 18, not 15 (semi-magic)",
        ),
        ("1 2 3 / 2 3 1 / 3 1 2", "the antidiagonal sums to 9, not 6"),
        ("5 5 5 / 5 5 5 / 5 5 5", "5 is repeated (r1c1, r1c2)"),
        ("9 1 6 / 3 5 7 / 4 9 2", "row 1 sums to 16, not 15"),
        ("1 8 6 / 3 5 7 / 4 9 2", "column 1 sums to 8, not 15"),
        ("8 1 6 / 3 . 7 / 4 9 2", "r2c2 is blank"),
        ("8 1 6 / 3 5 7 / 4 9 .", "r3c3 is blank"),
        (&DURER.replace("11", "10"), "row 2 sums to 33, not 34"),
    ] {
        assert_eq!(verdict(&square(line)), reason, "{line}");
    }
}

#[test]
fn numbers_at_the_limit_do_not_overflow() {
    let high = mapped(BIMAGIC, |n| i64::MAX - 64 + n);
    assert_eq!(verdict(&high), "bimagic");
    assert_eq!(
        check(&high).unwrap().sum(),
        8 * i128::from(i64::MAX - 64) + 260
    );
    let low = mapped(DURER, |n| i64::MIN + n);
    assert_eq!(verdict(&low), "associative");
    assert_eq!(check(&low).unwrap().dudeney_group(), Some(3));
    // With 64 bits, the first row's sum would wrap round to the others'.
    let wraps = mapped("8 1 6 / 3 5 7 / 4 9 2", |n| {
        n + (i64::MAX - 9) * i64::from(n == 8 || n == 1)
    });
    assert!(verdict(&wraps).starts_with("row 1 sums to 18446744073709551611,"));
}

#[test]
fn the_squares_of_octave_are_magic() {
    let Some(text) = test_data::text("magic/octave-magic.txt") else {
        return;
    };
    let mut orders = Vec::new();
    for record in read::all(format::reader(None), text.as_bytes()) {
        let square = record.unwrap().puzzle;
        let magic = check(&square).unwrap();
        assert!(magic.is(Class::Normal));
        assert_eq!(magic.is(Class::Associative), square.order() % 4 != 2);
        orders.push(square.order());
    }
    assert_eq!(orders, Vec::from_iter((3..=20).chain([30, 50])));
}

fn is_magic(numbers: &[i64], n: usize) -> bool {
    let sum = |at: &dyn Fn(usize) -> usize| (0..n).map(|i| numbers[at(i)]).sum::<i64>();
    let mut sums = HashSet::from([sum(&|i| i * n + i), sum(&|i| i * n + n - 1 - i)]);
    sums.extend((0..n).flat_map(|k| [sum(&|i| k * n + i), sum(&|i| i * n + k)]));
    sums.len() == 1 && numbers.iter().collect::<HashSet<_>>().len() == n * n
}

#[test]
fn verdicts_agree_with_a_plain_checker() {
    let mut magic_cases = 0;
    for case in 0..4000 {
        let mut random = seed::stream(1, case);
        let model = ["8 1 6 / 3 5 7 / 4 9 2", DURER, BORDERED, BIMAGIC][case as usize % 4];
        let (step, start) = (random.random_range(-3..4), random.random_range(-9..9));
        let mut numbers = mapped(model, |n| start + n * step)
            .numbers()
            .unwrap()
            .to_vec();
        let n = numbers.len().isqrt();
        for _ in 0..random.random_range(0..3) {
            let (a, b) = (random.random_range(0..n), random.random_range(0..n));
            match random.random_range(0..4) {
                0 => (0..n).for_each(|i| numbers.swap(a * n + i, b * n + i)),
                1 => (0..n).for_each(|i| numbers.swap(i * n + a, i * n + b)),
                2 => numbers.swap(a * n + b, b * n + a),
                _ => numbers[a * n + b] += 1,
            }
        }
        let square = Square::new(numbers.clone()).unwrap();
        let verdict = check(&square);
        assert_eq!(verdict.is_ok(), is_magic(&numbers, n), "{square}");
        let Ok(magic) = verdict else { continue };
        magic_cases += 1;
        let inner = (1..n - 1).flat_map(|r| (1..n - 1).map(move |c| Cell::new(r, c)));
        let inner: Vec<_> = inner.map(|cell| square.get(cell).unwrap()).collect();
        assert_eq!(
            magic.is(Class::Concentric),
            n > 4 && is_magic(&inner, n - 2),
            "{square}"
        );
    }
    assert!((1000..3000).contains(&magic_cases));
}

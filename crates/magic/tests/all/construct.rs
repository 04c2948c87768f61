//! Building and transforming squares, judged by `check`.

use std::collections::HashSet;
use std::ops::ControlFlow;

use kletka_core::{Budget, Shard, read};
use kletka_magic::engine::construct::{Method, Numbers, Plan, Unbuildable};
use kletka_magic::engine::dems::Markings;
use kletka_magic::rules::transform::{Operation, Refused, transform};
use kletka_magic::{Class, Square, check, format};

use crate::test_data;

fn methods() -> impl Iterator<Item = Option<Method>> {
    Method::ALL.iter().copied().map(Some).chain([None])
}

fn built(order: usize, method: Option<Method>, seed: Option<u64>) -> Square {
    (Plan::new(order, method, seed, Numbers::default()).unwrap()).square()
}

fn numbered(
    order: usize,
    start: Option<i64>,
    step: Option<i64>,
    sum: Option<i128>,
) -> Result<String, Unbuildable> {
    let plan = Plan::new(order, None, None, Numbers { start, step, sum })?;
    Ok(plan.square().to_string())
}

fn square(text: &str) -> Square {
    read::one(format::reader(None), text).unwrap()
}

#[test]
fn every_method_seed_and_order_gives_a_normal_square_of_the_promised_class() {
    for order in (1..=48).chain(127..=135).filter(|&order| order != 2) {
        for method in methods().filter(|method| method.is_none_or(|m| m.takes(order))) {
            for seed in (0..if order < 50 { 8 } else { 2 }).map(Some).chain([None]) {
                let case = format!("order {order}, {method:?}, seed {seed:?}");
                let square = built(order, method, seed);
                let magic = check(&square).unwrap_or_else(|flaw| panic!("{case}: {flaw}"));
                let class = match method {
                    Some(Method::Bordered) if order > 4 => Class::Bordered,
                    Some(Method::Pandiagonal) if order % 4 == 0 => Class::MostPerfect,
                    Some(Method::Pandiagonal) => Class::Pandiagonal,
                    Some(Method::Dems) => Class::Associative,
                    _ => Class::Normal,
                };
                assert!(magic.is(Class::Normal) && magic.is(class), "{case}");
            }
        }
    }
}

#[test]
fn the_default_is_octaves() {
    let Some(text) = test_data::text("magic/octave-magic.txt") else {
        return;
    };
    let records = read::all(format::reader(None), text.as_bytes());
    assert_eq!(records.len(), 20);
    for octave in records.into_iter().map(|record| record.unwrap().puzzle) {
        assert_eq!(built(octave.order(), None, None), octave);
    }
}

#[test]
fn lux_gives_conways_square() {
    let conway = "32 29 4 1 24 21 / 30 31 2 3 22 23 / 12 9 17 20 28 25 / \
                  10 11 18 19 26 27 / 13 16 36 33 5 8 / 14 15 34 35 6 7";
    assert_eq!(built(6, Some(Method::Lux), None), square(conway));
}

#[test]
fn seeds_vary_the_square() {
    let different = |order, method, seeds| {
        let squares = (0..seeds).map(|seed| built(order, method, Some(seed)));
        squares.collect::<HashSet<_>>().len()
    };
    assert_eq!(different(3, None, 200), 8);
    assert_eq!(different(8, Some(Method::Dems), 1000), 90);
    for order in 9..=16 {
        for method in methods().filter(|method| method.is_none_or(|m| m.takes(order))) {
            assert!(different(order, method, 20) > 17, "{order} {method:?}");
        }
    }
}

#[test]
fn every_sum_is_reached_from_order_four() {
    for order in 4..=24 {
        let normal = (order * (order * order + 1) / 2) as i128;
        for sum in (-25..25).chain(normal..normal + 25) {
            for method in methods().filter(|method| method.is_none_or(|m| m.takes(order))) {
                let numbers = Numbers {
                    sum: Some(sum),
                    ..Numbers::default()
                };
                let seed = (sum % 3 != 0).then_some(sum as u64);
                let square = match Plan::new(order, method, seed, numbers) {
                    Err(Unbuildable::SumOfMethod(Method::Bordered | Method::Pandiagonal, ..)) => {
                        continue;
                    }
                    plan => plan.unwrap().square(),
                };
                let magic = check(&square).unwrap();
                assert_eq!(magic.sum(), sum, "{order} {method:?}");
                assert!(method != Some(Method::Pandiagonal) || magic.is(Class::Pandiagonal));
            }
        }
    }
}

#[test]
fn start_step_and_sum_fill_in_for_each_other() {
    let tens = "80 10 60 / 30 50 70 / 40 90 20";
    assert_eq!(numbered(3, Some(10), Some(10), None).unwrap(), tens);
    assert_eq!(numbered(3, Some(10), None, Some(150)).unwrap(), tens);
    assert_eq!(numbered(3, None, Some(10), Some(150)).unwrap(), tens);
    assert_eq!(
        numbered(3, None, None, Some(0)).unwrap(),
        "3 -4 1 / -2 0 2 / -1 4 -3"
    );
    assert_eq!(numbered(1, None, None, Some(-7)).unwrap(), "-7");
    assert!(numbered(3, Some(-i64::MAX), Some(i64::MAX / 4), None).is_ok());
    assert!(numbered(3, Some(i64::MAX - 8), None, None).is_ok());
    for (asked, refusal) in [
        (numbered(2, None, None, None), Unbuildable::OrderTwo),
        (numbered(10_001, None, None, None), Unbuildable::Order),
        (
            numbered(3, None, None, Some(16)),
            Unbuildable::SumAtOrderThree(16),
        ),
        (
            numbered(4, Some(1), None, Some(35)),
            Unbuildable::Disagreement(35),
        ),
        (numbered(3, None, Some(0), None), Unbuildable::ZeroStep),
        (
            numbered(3, Some(i64::MAX - 7), None, None),
            Unbuildable::Overflow,
        ),
        (
            numbered(3, Some(i64::MIN), None, None),
            Unbuildable::Overflow,
        ),
        (
            numbered(10_000, None, Some(i64::MIN), None),
            Unbuildable::Overflow,
        ),
        (
            numbered(4, None, None, Some(i128::MIN)),
            Unbuildable::Overflow,
        ),
    ] {
        assert_eq!(asked, Err(refusal));
    }
}

fn dems_count(order: usize, shard: Shard) -> String {
    let count = Markings::new(order)
        .unwrap()
        .count(shard, &mut Budget::unlimited());
    count.unwrap().to_string()
}

#[test]
fn the_listed_dems_are_magic_different_and_as_many_as_counted() {
    for (order, known) in [(4, 2), (8, 90), (12, 297_200)] {
        let mut seen = HashSet::new();
        for shard in (1..=7).map(|part| Shard::new(part, 7).unwrap()) {
            let before = seen.len();
            let listed =
                Markings::new(order)
                    .unwrap()
                    .list(shard, &mut Budget::unlimited(), |square| {
                        assert!(seen.len() % 64 > 0 && order > 8 || check(&square).is_ok());
                        let numbers = square
                            .numbers()
                            .unwrap()
                            .iter()
                            .zip(1..)
                            .take(order * order / 2);
                        let marks =
                            numbers.fold(0_u128, |marks, (&n, i)| marks << 1 | u128::from(n != i));
                        assert!(seen.insert(marks));
                        ControlFlow::Continue(())
                    });
            assert_eq!(listed, Ok(()));
            assert_eq!(dems_count(order, shard), (seen.len() - before).to_string());
        }
        assert_eq!(seen.len(), known);
    }
}

/// OEIS A058527.
#[test]
fn larger_dems_counts_are_the_published_ones() {
    assert_eq!(dems_count(16, Shard::WHOLE), "116963796250");
    assert_eq!(dems_count(20, Shard::WHOLE), "6736218287430460752");
    assert_eq!(
        dems_count(24, Shard::WHOLE),
        "64051375889927380035549804336"
    );
}

fn transformed(text: &str, operation: &str) -> Result<String, Refused> {
    transform(&square(text), operation.parse().unwrap()).map(|square| square.to_string())
}

#[test]
fn each_operation_does_what_it_says() {
    let durer = "16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 1";
    for (before, operation, after) in [
        ("1 2 / 3 .", "rotate", "3 1 / . 2"),
        ("1 2 / 3 .", "mirror", "2 1 / . 3"),
        ("1 2 / 3 .", "flip", "3 . / 1 2"),
        ("1 2 / 3 .", "transpose", "1 3 / 2 ."),
        ("1 2 / 3 .", "complement", "4 3 / 2 ."),
        ("10 20 / 30 70", "complement", "70 60 / 50 10"),
        ("1 2 / 3 .", "add=-2", "-1 0 / 1 ."),
        ("1 2 / 3 .", "multiply=-2", "-2 -4 / -6 ."),
        (
            durer,
            "swap-outer",
            "1 15 14 4 / 8 10 11 5 / 12 6 7 9 / 13 3 2 16",
        ),
        (
            durer,
            "swap-pairs",
            "10 5 8 11 / 3 16 13 2 / 15 4 1 14 / 6 9 12 7",
        ),
        (
            durer,
            "standard",
            "1 12 8 13 / 14 7 11 2 / 15 6 10 3 / 4 9 5 16",
        ),
    ] {
        assert_eq!(
            transformed(before, operation).unwrap(),
            after,
            "{operation}"
        );
        assert_eq!(
            operation.parse::<Operation>().unwrap().to_string(),
            operation
        );
        for order in 4..12 {
            let square = built(order, None, Some(1));
            assert!(check(&transform(&square, operation.parse().unwrap()).unwrap()).is_ok());
        }
    }
}

#[test]
fn an_operation_that_would_spoil_the_square_is_refused() {
    let lo_shu = "8 1 6 / 3 5 7 / 4 9 2";
    assert_eq!(transformed(lo_shu, "swap-pairs"), Err(Refused::Pairs(3)));
    assert_eq!(transformed(lo_shu, "multiply=0"), Err(Refused::Zero));
    for (text, operation) in [
        (lo_shu, "add=9223372036854775799"),
        ("-1", "add=-9223372036854775807"),
    ] {
        assert!(matches!(
            transformed(text, operation),
            Err(Refused::Overflow(_))
        ));
    }
    for operation in ["standard", "complement"] {
        assert!(matches!(
            transformed("9 . / . .", operation),
            Err(Refused::Blank(..))
        ));
    }
}

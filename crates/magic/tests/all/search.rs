//! Listing and counting, against published counts and plain search.

use std::collections::{BTreeMap, BTreeSet};

use kletka_core::read;
use kletka_magic::engine::enumerate::Search;
use kletka_magic::{Class, Square, check, format};

use crate::test_data;

fn list(order: usize, class: Class, unique: bool) -> Vec<Vec<i64>> {
    let search = Search::new(order, class, unique);
    let squares = (0..search.branches()).flat_map(|branch| search.squares(branch));
    let squares = Vec::from_iter(squares.map(|s| s.into_iter().map(i64::from).collect()));
    let counted: u64 = (0..search.branches()).map(|b| search.count(b)).sum();
    assert_eq!(counted, squares.len() as u64);
    squares
}

fn all(order: usize, unique: bool) -> Vec<Vec<i64>> {
    list(order, Class::Normal, unique)
}

/// The eight rotations and reflections of a square of order 4.
fn images(square: &[i64]) -> Vec<Vec<i64>> {
    let mut turned = square.to_vec();
    let mut images = Vec::new();
    for _ in 0..4 {
        turned = (0..16).map(|i| turned[(3 - i % 4) * 4 + i / 4]).collect();
        images.push((0..16).map(|i| turned[i % 4 * 4 + i / 4]).collect());
        images.push(turned.clone());
    }
    images
}

#[test]
fn the_counts_are_the_known_ones() {
    assert_eq!([1, 2, 3, 4].map(|n| all(n, false).len()), [1, 0, 8, 7040]);
    assert_eq!([1, 2, 3, 4].map(|n| all(n, true).len()), [1, 0, 1, 880]);
    assert_eq!(all(3, true), [[2, 7, 6, 9, 5, 1, 4, 3, 8]]);
}

#[test]
fn the_squares_are_magic_and_in_lexicographic_order() {
    for order in [3, 4] {
        let squares = all(order, false);
        assert!(squares.is_sorted_by(|a, b| a < b));
        for numbers in squares {
            let square = Square::new(numbers).unwrap();
            assert!(check(&square).unwrap().is(Class::Normal));
        }
    }
}

#[test]
fn a_unique_square_is_the_least_of_its_eight_images() {
    let least = |square: &Vec<i64>| images(square).into_iter().min().unwrap();
    let expected: BTreeSet<_> = all(4, false).iter().map(least).collect();
    assert_eq!(all(4, true), Vec::from_iter(expected));
}

#[test]
fn the_unique_squares_are_those_of_the_reference_list() {
    let Some(text) = test_data::text("magic/order4-standard.txt") else {
        return;
    };
    let numbers = |line: &str| line.split(' ').map(|n| n.parse().unwrap()).collect();
    let expected: Vec<Vec<i64>> = text.lines().map(numbers).collect();
    assert_eq!(all(4, true), expected);
    let records = read::all(format::reader(None), text.as_bytes()).into_iter();
    let read: Vec<_> = records
        .map(|r| r.unwrap().puzzle.numbers().unwrap().to_vec())
        .collect();
    assert_eq!(read, expected);
}

#[test]
fn the_classes_of_order_4_have_their_known_sizes() {
    let squares = all(4, false).into_iter().map(|n| Square::new(n).unwrap());
    let (mut classes, mut groups) = (BTreeMap::new(), [0; 12]);
    for square in squares {
        let magic = check(&square).unwrap();
        for class in magic.classes() {
            *classes.entry(class.name()).or_insert(0) += 1;
        }
        let group = magic.dudeney_group().unwrap();
        groups[usize::from(group) - 1] += 1;
        assert_eq!(group == 1, magic.is(Class::Pandiagonal));
        assert_eq!(group == 3, magic.is(Class::Associative));
    }
    let special = ["associative", "most-perfect", "pandiagonal"].map(|name| (name, 8 * 48));
    assert_eq!(classes.remove("normal"), Some(7040));
    assert_eq!(classes, special.into());
    assert_eq!(
        groups,
        [48, 48, 48, 96, 96, 304, 56, 56, 56, 56, 8, 8].map(|n| 8 * n)
    );
}

#[test]
fn a_search_for_one_class_finds_its_known_count() {
    for (class, counts) in [
        (Class::SemiMagic, [9, 68_688]),
        (Class::Associative, [1, 48]),
        (Class::Pandiagonal, [0, 48]),
        (Class::MostPerfect, [0, 48]),
        (Class::Ultramagic, [0, 0]),
    ] {
        assert_eq!(
            [3, 4].map(|n| list(n, class, true).len()),
            counts,
            "{class}"
        );
    }
}

//! Order 5, against published counts and against a plain look at every square of some parts.

use std::collections::HashSet;
use std::ops::ControlFlow;

use kletka_core::VectorLevel;
use kletka_magic::engine::enumerate::five::{Numbers, Search, Worker};
use kletka_magic::{Class, Square, check};

fn squares(
    worker: &mut Worker,
    part: usize,
    class: Class,
    unique: bool,
    most: usize,
) -> Vec<Numbers> {
    let mut found = Vec::new();
    for family in worker.families(part, class).iter().take(most) {
        let _ = family.members(class, unique, |numbers| {
            found.push(*numbers);
            ControlFlow::Continue(())
        });
    }
    found
}

fn square(numbers: &Numbers) -> Square {
    Square::new(numbers.map(i64::from).to_vec()).unwrap()
}

fn least_image(numbers: &Numbers) -> Numbers {
    let (mut turned, mut least) = (*numbers, *numbers);
    for _ in 0..4 {
        turned = std::array::from_fn(|i| turned[(4 - i % 5) * 5 + i / 5]);
        least = least
            .min(turned)
            .min(std::array::from_fn(|i| turned[i % 5 * 5 + i / 5]));
    }
    least
}

#[test]
fn the_count_by_centre_is_the_published_one() {
    let published = [
        4_365_792, 5_464_716, 7_659_936, 7_835_348, 9_727_224, 10_403_516, 12_067_524, 12_448_644,
        13_890_160, 13_376_136, 15_735_272, 15_138_472, 19_079_744,
    ];
    let search = Search::default();
    let mut worker = search.worker(VectorLevel::best());
    let (mut counts, mut semi_magic) = ([0; 25], 0);
    for part in 0..search.parts() {
        let found = worker.count_by_centre(part, Class::Normal);
        assert_eq!(found.iter().sum::<u64>(), worker.count(part, Class::Normal));
        counts = std::array::from_fn(|centre| counts[centre] + found[centre]);
        semi_magic += worker.count(part, Class::SemiMagic);
    }
    assert_eq!(
        counts,
        std::array::from_fn(|centre| published[centre.min(24 - centre)])
    );
    assert_eq!(counts.iter().sum::<u64>(), 275_305_224);
    assert_eq!(semi_magic, 579_043_051_200);
}

#[test]
fn the_classes_have_their_published_counts() {
    let classes = [
        (Class::Associative, 48_544),
        (Class::Pandiagonal, 3_600),
        (Class::Ultramagic, 16),
        (Class::Concentric, 174_240),
        (Class::Bordered, 2_880),
    ];
    let search = Search::default();
    let mut worker = search.worker(VectorLevel::best());
    let mut counts = classes.map(|(class, _)| (class, 0));
    for part in 0..search.parts() {
        for family in worker.families(part, Class::Normal) {
            for (class, count) in &mut counts {
                *count += family.count(*class);
            }
        }
    }
    assert_eq!(counts, classes);
}

#[test]
fn every_vector_level_lists_the_same_distinct_magic_squares() {
    let search = Search::default();
    let mut best = search.worker(VectorLevel::best());
    let mut seen = HashSet::new();
    for part in (0..search.parts()).step_by(9001) {
        let all = squares(&mut best, part, Class::Normal, false, usize::MAX);
        let unique = squares(&mut best, part, Class::Normal, true, usize::MAX);
        assert_eq!(
            unique,
            Vec::from_iter(all.iter().step_by(8).map(least_image))
        );
        for numbers in &all {
            assert!(check(&square(numbers)).unwrap().is(Class::Normal));
            assert!(seen.insert(*numbers));
        }
        for level in VectorLevel::available() {
            let mut worker = search.worker(level);
            assert_eq!(
                squares(&mut worker, part, Class::Normal, true, usize::MAX),
                unique
            );
            assert_eq!(worker.count(part, Class::Normal), unique.len() as u64);
        }
    }
    assert!(seen.len() > 10_000);
}

#[test]
fn a_semi_magic_family_has_every_order_of_its_lines() {
    let search = Search::default();
    let mut worker = search.worker(VectorLevel::best());
    let all = squares(&mut worker, 0, Class::SemiMagic, false, 1);
    assert_eq!(HashSet::<&Numbers>::from_iter(&all).len(), 120 * 120 * 2);
    for numbers in &all {
        let flaw = check(&square(numbers)).err();
        assert!(flaw.is_none_or(|flaw| flaw.semi_magic_sum() == Some(65)));
    }
    let unique = squares(&mut worker, 0, Class::SemiMagic, true, 1);
    assert_eq!(unique.len(), all.len() / 8);
    assert_eq!(
        HashSet::<Numbers>::from_iter(unique),
        all.iter().map(least_image).collect()
    );
}

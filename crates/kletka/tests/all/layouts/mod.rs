//! Puzzles of every kind, written as people save, type and paste them, and read back.

mod habits;
mod mishaps;
mod neighbours;
mod records;
mod samples;

use std::collections::BTreeMap;

use kletka_core::seed::{Stream, stream};
use rand::Rng;

use habits::{Habits, LAYOUTS};
use samples::{KINDS, Kind, Sample};

const FILES_OF_EACH: usize = 6;

/// Tries each kind in each layout. `case` gives the puzzles to write, and for each the record that
/// it must become, if that is known.
fn try_all(seed: u64, case: impl Fn(Kind, &mut Stream) -> Vec<(Sample, Option<String>)>) {
    let rng = &mut stream(seed, 0);
    let mut faults = BTreeMap::<_, Vec<_>>::new();
    for (kind, layout) in KINDS
        .iter()
        .flat_map(|&kind| LAYOUTS.map(|layout| (kind, layout)))
    {
        for _ in 0..FILES_OF_EACH {
            let habits = Habits::random(kind, layout, rng);
            let (samples, expected): (Vec<_>, Vec<_>) = case(kind, rng).into_iter().unzip();
            let text = habits.text(&samples);
            let read = kind.read(&habits.bytes(&text));
            let agrees = |(read, expected): (&String, &Option<String>)| {
                expected.as_ref().is_none_or(|expected| expected == read)
            };
            if read.len() != expected.len() || !read.iter().zip(&expected).all(agrees) {
                let fault = format!("{habits:?}\n{text}\nread {read:?}\nnot {expected:?}");
                faults.entry((kind, layout)).or_default().push(fault);
            }
        }
    }
    for (case, faults) in &faults {
        let shortest = faults.iter().min_by_key(|fault| fault.len()).unwrap();
        println!("== {case:?}: {} files, such as\n{shortest}", faults.len());
    }
    assert!(faults.is_empty(), "misread: {:?}", faults.keys());
}

fn sound(kind: Kind, rng: &mut impl Rng) -> (Sample, Option<String>) {
    let sample = kind.sample(rng);
    let line = kind.line(&sample);
    (sample, Some(line))
}

fn damage(kind: Kind, sample: &mut Sample, rng: &mut impl Rng) {
    let grid = sample
        .grids
        .iter_mut()
        .find(|grid| grid.len() > 1 && grid[0].len() > 1)
        .unwrap();
    let (row, column) = (
        rng.random_range(0..grid.len()),
        rng.random_range(0..grid[0].len()),
    );
    let cell = grid[row][column].clone();
    let blanks = grid[row].iter().filter(|&cell| cell == ".").count();
    match rng.random_range(0..4) {
        // These slips may leave a sound file: CSPLib's clues, a piece cut in two, a padded row.
        0 if kind == Kind::Magic(3) && grid[0].contains(&"2".into()) && row == 0 => {
            grid.remove(row);
        }
        0 if kind == Kind::Pentamagic && blanks + 1 == grid[row].len() => _ = grid.remove(row),
        1 if matches!(kind, Kind::Magic(_)) && blanks > 0 => _ = grid.remove(row),
        0 => _ = grid[row].remove(column),
        1 => grid[row].insert(column, cell),
        2 => _ = grid.remove(row),
        _ => grid[row][column] = "Z".into(),
    }
}

#[test]
fn puzzles_in_any_layout_come_back() {
    try_all(1, |kind, rng| {
        Vec::from_iter((0..rng.random_range(1..=3)).map(|_| sound(kind, rng)))
    });
}

#[test]
fn a_damaged_record_leaves_the_other_two_in_their_places() {
    try_all(2, |kind, rng| {
        let mut records = Vec::from_iter((0..3).map(|_| sound(kind, rng)));
        let (sample, expected) = &mut records[rng.random_range(0..3)];
        damage(kind, sample, rng);
        // A piece that has lost a row is still a piece, and it is for `check` to find fault.
        *expected = (kind != Kind::Pentamagic).then(|| "error".into());
        records
    });
}

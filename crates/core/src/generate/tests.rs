//! The frame, tried on a generator of dice throws.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use rand::Rng;

use super::*;
use crate::batch::{Job, Summary, Text, Watcher};
use crate::{Shard, Status, seed};

/// Throws a die, and keeps the even throws.
#[derive(Default)]
struct Die {
    faces: u64,
    wants_repeats: bool,
    never_ends: bool,
    delay: Duration,
    more_effort: u64,
    excluded: Vec<Key>,
}

#[derive(serde::Serialize)]
struct Throw {
    face: u64,
    seed: u64,
    index: u64,
}

impl Report for Throw {
    fn status(&self) -> Status {
        Status::Ok
    }

    fn text(&self, text: &mut Text) {
        text.line(self.face);
    }
}

impl Generator for Die {
    type Report = Throw;

    fn round(&self) -> u64 {
        7
    }

    fn patience(&self) -> u64 {
        500
    }

    fn make(&self, candidate: Candidate, budget: &mut Budget) -> Option<Throw> {
        while self.never_ends && budget.spend(1).is_ok() {}
        std::thread::sleep(self.delay);
        let Candidate { seed, index } = candidate;
        let face = candidate.stream().random_range(0..self.faces);
        (face % 2 == 0).then_some(Throw { face, seed, index })
    }

    fn make_all(
        &self,
        candidates: &[Candidate],
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Vec<Attempt<Throw>> {
        let attempt = |&candidate| Attempt {
            puzzle: self.make(candidate, &mut Budget::unlimited().until(stop)),
            effort: 1 + self.more_effort,
        };
        candidates.iter().map(attempt).collect()
    }

    fn key(&self, throw: &Throw) -> Option<Key> {
        (!self.wants_repeats).then(|| Key::of(throw.face))
    }

    fn excluded(&self) -> &[Key] {
        &self.excluded
    }
}

fn die(faces: u64) -> Die {
    Die {
        faces,
        ..Die::default()
    }
}

fn series(n: u64) -> Series {
    Series { n, seed: Some(5) }
}

fn throws(die: &Die, series: Series, settings: &Settings) -> Vec<Throw> {
    let mut throws = Vec::new();
    let _ = die.each(series, settings, |throw| {
        throws.push(throw);
        ControlFlow::Continue(())
    });
    throws
}

impl Watcher for Mutex<String> {
    fn message(&self, message: &str) {
        self.lock().unwrap().push_str(message);
    }
}

fn printed(die: Die, n: u64, form: Form, settings: &Settings) -> (String, String, Summary) {
    let (mut output, said) = (Vec::new(), Mutex::<String>::default());
    let job = Job::generating(die, series(n));
    let summary = job.run([], &mut output, form.into(), settings, &said);
    let output = String::from_utf8(output).unwrap();
    (output, said.into_inner().unwrap(), summary.unwrap())
}

#[test]
fn any_threads_length_and_shard_give_what_a_plain_loop_gives() {
    for (threads, n, shard) in [
        (1, 90, "1/1"),
        (5, 90, "1/1"),
        (3, 4, "1/1"),
        (2, 50, "2/3"),
    ] {
        let shard: Shard = shard.parse().unwrap();
        let mut expected: Vec<(u64, u64)> = Vec::new();
        for index in shard.share(0..2000) {
            let face = seed::stream(5, index).random_range(0..300_u64);
            if face % 2 == 0 && expected.iter().all(|&(_, seen)| seen != face) {
                expected.push((index, face));
            }
        }
        let settings = Settings {
            threads: threads.try_into().ok(),
            shard,
            ..Settings::default()
        };
        let found = throws(&die(300), series(n as u64), &settings);
        let found: Vec<_> = found.iter().map(|made| (made.index, made.face)).collect();
        assert_eq!(found, expected[..n]);
    }
}

#[test]
fn a_run_that_finds_nothing_new_keeps_what_it_has_and_says_why() {
    let (output, said, summary) = printed(die(6), 10, Form::Plain, &Settings::default());
    let mut faces: Vec<_> = output.trim_end().split("\n\n").collect();
    faces.sort_unstable();
    assert_eq!(faces, ["0", "2", "4"]);
    assert!(said.starts_with("gave up after 3 of 10 puzzles: 500 tries"));
    assert_eq!((summary.yes, summary.exit_code()), (3, 3));
}

#[test]
fn dear_candidates_use_up_patience_sooner() {
    let mut dear = die(2);
    dear.more_effort = 9;
    let (_, said, _) = printed(dear, 2, Form::Plain, &Settings::default());
    assert!(said.starts_with("gave up after 1 of 2 puzzles: 50 tries"));
}

#[test]
fn repeats_stay_without_a_key_and_excluded_puzzles_never_come() {
    let mut loaded = die(6);
    loaded.excluded = vec![Key::of(0_u64), Key::of(4_u64)];
    assert_eq!(
        printed(loaded, 3, Form::Line, &Settings::default()).0,
        "2\n"
    );
    let mut fair = die(6);
    fair.wants_repeats = true;
    assert_eq!(throws(&fair, series(99), &Settings::default()).len(), 99);
}

#[test]
fn a_timeout_ends_the_run_with_stopped() {
    let settings = Settings {
        timeout: Some(0.001),
        ..Settings::default()
    };
    let mut slow = die(6);
    slow.never_ends = true;
    let (output, said, summary) = printed(slow, 2, Form::Line, &settings);
    assert_eq!((&output[..], summary.exit_code()), ("stopped\n", 3));
    assert!(said.ends_with("the time allowed ran out"));
}

#[test]
fn more_threads_do_not_shorten_a_timeout() {
    let allowed = Duration::from_millis(100);
    for (threads, n) in [(1, 1), (8, 1), (8, 1000)] {
        let settings = Settings {
            threads: threads.try_into().ok(),
            timeout: Some(allowed.as_secs_f64()),
            ..Settings::default()
        };
        let mut barren = die(1);
        barren.excluded = vec![Key::of(0_u64)];
        barren.delay = Duration::from_millis(10);
        let began = Instant::now();
        let (output, ..) = printed(barren, n, Form::Line, &settings);
        assert_eq!(output, "stopped\n");
        assert!(began.elapsed() >= allowed, "{threads} threads");
    }
}

#[test]
fn a_fresh_seed_is_new_and_makes_the_same_puzzle_again() {
    let first = |series| throws(&die(1 << 40), series, &Settings::default()).remove(0);
    let fresh = first(Series::default());
    assert_ne!(fresh.seed, first(Series::default()).seed);
    let seed = Some(fresh.seed);
    assert_eq!(first(Series { n: 1, seed }).face, fresh.face);
}

//! `kletka bimaru solve`, `count` and `list`.

use std::fs;

use super::published::run_on;
use super::*;

const UNIQUE: &str = "fleet 2 1/rows 2 0 1/columns 2 1 0\n";
const TWO_WAYS: &str = "fleet 1 1/rows 1 0 1/columns 1 0 1\n";
const TOUCHING: &str = "fleet 1 1/rows 1 1 0/columns 1 1 0\n";

fn hidden(fleet: &str, side: usize) -> String {
    format!("fleet {fleet}/rows{0}/columns{0}\n", " ?".repeat(side))
}

#[test]
fn solve_tells_one_from_several_and_none() {
    let ran = run("bimaru solve", UNIQUE);
    assert_eq!((ran.out.as_str(), ran.code), ("XX.\n...\nX..\n", 0));
    let ran = run(
        "bimaru solve --to line",
        [UNIQUE, TWO_WAYS, TOUCHING].concat(),
    );
    assert_eq!(
        ran.lines(),
        ["XX./.../X..", "several solutions", "no solution"]
    );
    assert_eq!(ran.code, 1);
}

#[test]
fn several_solutions_come_with_two_witnesses_and_any_takes_the_first() {
    let several = &run("bimaru solve --json", TWO_WAYS).json()[0];
    let mut both = ["solution", "other"].map(|field| several[field].as_str().unwrap());
    let any = &run("bimaru solve --any --json", TWO_WAYS).json()[0];
    assert_eq!(
        (&any["status"], &any["solution"]),
        (&"solved".into(), &both[0].into())
    );
    both.sort();
    assert_eq!(both, ["..X/.../X..", "X../.../..X"]);
}

#[test]
fn tallies_that_miss_the_fleet_are_given_as_the_reason() {
    let report = &run("bimaru solve --json", "fleet 2/rows 1 0 0/columns 1 1 0").json()[0];
    assert_eq!(report["status"], "none");
    assert!(report["reason"].as_str().unwrap().contains("row"));
}

#[test]
fn count_stops_at_its_limit() {
    // Two kings that do not attack each other: C(64, 2) less 210 pairs of neighbours.
    assert_eq!(run("bimaru count", hidden("1 1", 8)).out, "1806\n");
    assert_eq!(
        run("bimaru count --limit 50", hidden("1 1", 8)).out,
        "50+\n"
    );
}

#[test]
fn shards_and_threads_share_out_the_same_solutions() {
    let puzzle = hidden("3 2 1", 6);
    let whole = run("bimaru list --to line -j 1", &puzzle);
    assert_eq!(run("bimaru list --to line -j 3", &puzzle), whole);
    assert_eq!(
        run("bimaru list --to line --limit 7", &puzzle).lines(),
        whole.lines()[..7]
    );
    let mut shared_out = Vec::new();
    for shard in ["1/3", "2/3", "3/3"] {
        let part = run(&format!("bimaru list --to line --shard {shard}"), &puzzle);
        let count = run(&format!("bimaru count --shard {shard}"), &puzzle);
        assert_eq!(count.out, format!("{}\n", part.lines().len()));
        assert!(part.lines().len() > 1000);
        shared_out.extend(part.out.lines().map(String::from));
    }
    let mut whole = whole.lines();
    whole.sort();
    whole.dedup();
    shared_out.sort();
    assert_eq!(shared_out, whole);
}

#[test]
fn a_search_out_of_time_says_so() {
    for verb in ["count --limit 0", "list --to line"] {
        let ran = run(
            &format!("bimaru {verb} --timeout 0.05"),
            hidden("4 3 2 1 1 1", 12),
        );
        assert_eq!((ran.lines().last(), ran.code), (Some(&"stopped"), 3));
    }
}

#[test]
fn csplib_puzzles_have_their_published_solutions_and_counts() {
    let Some(file) = test_data::path("bimaru/csplib.txt") else {
        return;
    };
    let expected = fs::read_to_string(file.with_extension("expected")).unwrap();
    let (solutions, counts): (Vec<_>, Vec<_>) = expected
        .lines()
        .filter_map(|line| line.split_once(' '))
        .unzip();
    assert_eq!(solutions.len(), 303);
    assert_eq!(run_on("bimaru solve --to line", &file).lines(), solutions);
    let puzzles = fs::read_to_string(file).unwrap();
    let without_hints = puzzles
        .lines()
        .filter(|line| line.is_empty() || line.contains(' '));
    assert_eq!(
        run("bimaru count", Vec::from_iter(without_hints).join("\n")).lines(),
        counts
    );
}

#[test]
fn the_large_csplib_puzzles_are_decided() {
    let Some(file) = test_data::path("bimaru/large.txt") else {
        return;
    };
    let puzzles = run_on("bimaru convert --to line", &file);
    let reports = run_on("bimaru solve --json", &file).json();
    assert_eq!(reports.len(), 35);
    // A grid that shows the whole fleet passes `check` only if it is a solution.
    let mut filled = String::new();
    for (puzzle, report) in puzzles.lines().iter().zip(&reports) {
        assert_ne!(report["solution"], report["other"]);
        for fleet in [&report["solution"], &report["other"]]
            .map(|it| it.as_str())
            .iter()
            .flatten()
        {
            filled += &format!("{puzzle}/{}\n", fleet.replace('.', "~"));
        }
    }
    assert_eq!(run("bimaru check", filled).code, 0);
}

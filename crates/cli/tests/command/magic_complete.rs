//! `kletka magic solve` and `generate`, and `count` and `list` with clues.

use std::collections::HashSet;
use std::fs;

use crate::published::run_on;
use crate::{run, test_data};

const SPARSE: &str = "1 . . . 20 / . 18 . . . / . . 9 . . / . . . 22 . / . . . . .";

#[test]
fn solving_tells_one_from_several_from_none() {
    let puzzles = "2 7 . / . . . / . . .\n2 . . / . . . / . . .\n1 . . / . . . / . . .\n2 2 . / . . . / . . .";
    let ran = run("magic solve --to line", puzzles);
    let expected = [
        "2 7 6 / 9 5 1 / 4 3 8",
        "several solutions",
        "no solution",
        "no solution",
    ];
    assert_eq!((ran.lines(), ran.code), (expected.to_vec(), 1));
    assert!(
        ran.err.contains(":4: 2 is at both r1c1 and r1c2"),
        "{}",
        ran.err
    );
    let several = &run("magic solve --json", puzzles).json()[1];
    assert!(several["other"].is_string() && several["solution"] != several["other"]);
}

#[test]
fn results_do_not_depend_on_threads() {
    for verb in [
        "solve --any",
        "count",
        "count --limit 1001",
        "list --limit 50",
    ] {
        let on = |threads| run(&format!("magic {verb} -j {threads}"), SPARSE);
        assert_eq!((on(1), 0), (on(3), on(2).code), "{verb}");
    }
}

#[test]
fn shards_of_a_partly_filled_square_add_up() {
    let count = |options: &str| -> usize {
        run(&format!("magic count {options}"), SPARSE)
            .out
            .trim()
            .parse()
            .unwrap()
    };
    let mut squares = HashSet::new();
    for shard in ["--shard 1/2", "--shard 2/2"] {
        let listed = run(&format!("magic list --to line {shard}"), SPARSE);
        assert_eq!(listed.lines().len(), count(shard));
        squares.extend(listed.out.lines().map(String::from));
    }
    assert_eq!(squares.len(), count(""));
}

#[test]
fn other_numbers_and_sums_reach_every_verb() {
    assert_eq!(run("magic count 3 --numbers -4..4", "").out, "8\n");
    assert_eq!(run("magic count 4 --sum 34", "").out, "7040\n");
    assert_eq!(
        run("magic count 3 --numbers -9..-1 --sum -15", "").out,
        "8\n"
    );
    // The least sum of a magic square of primes is 177.
    assert_eq!(
        run(
            "magic list 3 --numbers primes:2..200 --sum 177 --to line",
            ""
        )
        .lines()
        .len(),
        8
    );
    assert_eq!(
        run("magic solve 3 --numbers primes:2..112", "").out,
        "no solution\n"
    );
    for wrong in [
        "--numbers 1..8",
        "--numbers 9..1",
        "--numbers primes",
        "--numbers 1..9999999999",
        "--sum 15 --unique",
    ] {
        assert_eq!(
            run(&format!("magic count 3 {wrong}"), "").code,
            2,
            "{wrong}"
        );
    }
}

#[test]
fn a_search_out_of_time_is_stopped_and_a_large_order_refused() {
    let stopped = run("magic solve 200 --timeout 0.001", "");
    assert_eq!((&stopped.out[..], stopped.code), ("stopped\n", 3));
    assert!(
        run("magic solve 201", "")
            .err
            .contains("the limit is order 200")
    );
}

#[test]
fn generated_puzzles_solve_to_their_solutions() {
    let made = run("magic generate 5 -n 4 --seed 1 --clues 12..13 --json", "");
    let solved = run("magic solve --json", &made.out);
    assert_eq!((made.code, solved.code, solved.lines().len()), (0, 0, 4));
    for (made, solved) in made.json().iter().zip(solved.json()) {
        assert_eq!(made["solution"], solved["solution"]);
        assert!((12..=13).contains(&made["puzzle"].as_str().unwrap().matches('.').count()));
    }
}

#[test]
fn a_generator_that_runs_out_of_puzzles_gives_up() {
    // Of the 36 pairs of cells, the 12 on a line through the centre leave the square's mirror image.
    let ran = run("magic generate 3 --clues 2 -n 100 --seed 1 --to line", "");
    assert_eq!((ran.lines().len(), ran.code), (24, 3));
    assert_eq!(run("magic generate 7", "").code, 2);
    assert_eq!(run("magic generate 4 --clues 17", "").code, 2);
}

#[test]
fn all_of_csplib_is_solved() {
    let Some(folder) = test_data::path("magic/csplib") else {
        return;
    };
    let files = Vec::from_iter(
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    assert_eq!(files.len(), 40);
    for file in files {
        let solved = run_on("magic solve --any", &file).out;
        assert!(
            run("magic check", &solved)
                .out
                .starts_with("magic: order 9, sum 369, normal")
        );
        let numbers = Vec::from_iter(solved.split_whitespace());
        let text = fs::read_to_string(&file).unwrap();
        for clue in Vec::from_iter(text.split_whitespace().skip(2)).chunks(3) {
            let [row, column] = [0, 1].map(|i| clue[i].parse::<usize>().unwrap() - 1);
            assert_eq!(numbers[row * 9 + column], clue[2]);
        }
    }
}

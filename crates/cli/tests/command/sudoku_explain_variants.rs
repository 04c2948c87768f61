//! `sudoku rate`, `explain` and `hint` on other sides and rules.

use serde_json::{Value, json};

use super::*;

const KILLER: &str = "examples/sudoku/techniques/killer.json";

/// A 4x4 killer with one solution, 1234/3412/2143/4321, and these further rules.
fn small(more: &[Value]) -> String {
    let cage = |cells: &[&str], sum: u8| json!({"rule": "cage", "cells": cells, "sum": sum});
    let mut rules = vec![
        cage(&["r1c2", "r2c2", "r2c3"], 7),
        cage(&["r4c3", "r4c4"], 3),
    ];
    rules.extend_from_slice(more);
    json!({"kletka": 1, "size": 4, "digits": "1..43...2.43.3..", "rules": rules}).to_string()
}

/// A solved 16x16 grid.
fn sixteen() -> String {
    let digit = |cell: usize| (cell % 16 + cell / 16 % 4 * 4 + cell / 64) % 16;
    String::from_iter((0..256).map(|cell| char::from(b"123456789ABCDEFG"[digit(cell)])))
}

/// The steps of `explain` agree with `solve` and with `rate`. Gives how many digits they write.
fn placed_truly(puzzle: &str) -> usize {
    let solution = run("sudoku solve", puzzle).out.trim().to_owned();
    let side = solution.len().isqrt();
    let is_true = |it: &Value| {
        let at = |key: &str| it[key].as_u64().unwrap() as usize;
        let sign = solution.as_bytes()[(at("row") - 1) * side + at("column") - 1];
        char::from(sign).to_digit(36) == Some(at("digit") as u32)
    };
    let report = run("sudoku explain --json", puzzle).json().remove(0);
    assert_eq!(report["status"], "ok", "{puzzle}");
    assert_eq!(
        report["rating"],
        run("sudoku rate --json", puzzle).json()[0]["rating"]
    );
    let all = |key| {
        let steps = report["steps"].as_array().unwrap().iter();
        steps.flat_map(move |step| step[key].as_array().unwrap())
    };
    assert!(
        all("place").all(is_true) && !all("remove").any(is_true),
        "{puzzle}"
    );
    all("place").count()
}

#[test]
fn every_step_agrees_with_the_solution() {
    let killer = std::fs::read_to_string(format!("{ROOT}/{KILLER}")).unwrap();
    assert_eq!(placed_truly(&killer), 81);
    assert_eq!(placed_truly(&small(&[])), 9);
    assert_eq!(placed_truly(&sixteen().replace('G', ".")), 16);
}

#[test]
fn wrong_entries_name_the_rule_that_they_break() {
    let odd = json!({"rule": "odd", "cells": ["r1c3"]});
    for (entries, said) in [
        ("r1c2=2,r2c3=2", "its cage has another 2 in r1c2"),
        ("r4c3=1,r4c4=1", "has another 1 in r4c4"),
        ("r1c3=2", "that cell must be odd"),
        ("r4c3=1", "can't lead to the solution"),
    ] {
        let ran = run(
            &format!("sudoku hint --entries {entries}"),
            small(std::slice::from_ref(&odd)),
        );
        assert!(ran.code == 1 && ran.out.contains(said), "{ran:?}");
    }
    let lone = json!({"rule": "cage", "cells": ["r4c3"], "sum": 2});
    let ran = run("sudoku hint --entries r4c3=1", small(&[lone]));
    assert!(ran.out.contains("its cage adds up to 1, not 2"), "{ran:?}");
}

#[test]
fn entries_of_a_large_grid_are_numbers_or_letters() {
    let puzzle = sixteen().replace('G', ".");
    let hint = |entries: &str| run(&format!("sudoku hint --entries {entries}"), &puzzle);
    assert_eq!(hint("r1c16=16"), hint("r1c16=G"));
    assert_eq!(hint("r1c16=16").code, 0);
    assert!(hint("r1c16=10").out.contains("A in r1c16 breaks a rule"));
    assert_eq!(hint(&sixteen()).out, "nothing is left to find\n");
}

#[test]
fn entries_must_fit_the_grid() {
    for (entries, cause) in [
        ("r1c5=1", "r1c5=1 does not fit a 4x4"),
        ("r1c2=5", "r1c2=5 does not fit a 4x4"),
        (PUZZLE, "the entries are a 9x9 grid, but the puzzle is 4x4"),
    ] {
        let ran = run(&format!("sudoku hint --entries {entries}"), small(&[]));
        assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_hint_draws_the_grid_and_csv_quotes_the_puzzle() {
    assert!(run("sudoku hint --to drawn", small(&[])).lines().len() > 5);
    let csv = run("sudoku rate --to csv", small(&[]));
    assert!(csv.lines()[1].starts_with(r#""{""kletka"""#), "{csv:?}");
}

#[test]
fn what_cannot_be_rated_is_named() {
    let knights = small(&[json!({"rule": "anti-knight"})]);
    for verb in ["rate", "explain", "hint"] {
        for (puzzle, named) in [(&knights, "\"anti-knight\""), (&".".repeat(625), "25x25")] {
            let ran = run(&format!("sudoku {verb}"), puzzle);
            let is_said = ran.err.contains("can't rate") && ran.err.contains(named);
            assert!(ran.code == 2 && is_said, "{ran:?}");
        }
    }
}

/// The hardest killers take minutes, and are left out.
#[test]
fn published_variants_are_explained_truly() {
    let (Some(solo), Some(iss)) = (
        test_data::text("sudoku/variants/solo.txt"),
        test_data::text("sudoku/variants/iss.jsonl"),
    ) else {
        return;
    };
    let records = iss
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let quick = records.filter(|record| {
        let name = record["name"].as_str().unwrap();
        [
            "Killer",
            "Odd & even",
            "Jigsaw",
            "Windoku",
            "Diagonal",
            "Disjoint",
        ]
        .iter()
        .any(|it| name.starts_with(it))
    });
    let mut puzzles = Vec::from_iter(quick.map(|it| it["puzzle"].as_str().unwrap().to_owned()));
    assert!(puzzles.len() > 4);
    puzzles.extend(solo.lines().map(String::from));
    for puzzle in puzzles {
        assert!(placed_truly(&puzzle) > 0);
    }
}

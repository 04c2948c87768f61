//! `kletka battleship`.

use std::fs;

use serde_json::{Value, json};

use crate::published::run_on;
use crate::{run, test_data};

#[test]
fn the_verdict_is_exact_and_the_reason_goes_to_standard_error() {
    let ran = run(
        "battleship check examples/battleship/fleet.txt examples/battleship/touching.txt",
        "",
    );
    assert_eq!(
        (&ran.out[..], ran.code),
        ("ACCEPTED, 4 POINTS\nREJECTED\n", 1)
    );
    assert_eq!(
        ran.err,
        "examples/battleship/touching.txt:1: ships touch at a corner (H4, G5)\n"
    );
}

#[test]
fn a_truncated_board_is_an_error_and_not_a_rejection() {
    let ran = run("battleship check", "..........\n".repeat(9));
    assert_eq!((&ran.out[..], ran.code), ("error\n", 2));
    assert_eq!(
        ran.err,
        "<stdin>:1: 9 rows of 10 cells, but the board is 10x10\n  ..........\n  ^\n"
    );
}

#[test]
fn published_boards_get_their_verdicts_where_ships_may_touch() {
    let Some(file) = test_data::path("battleship/judged-boards.txt") else {
        return;
    };
    let text = fs::read_to_string(file).unwrap();
    let cases = Vec::from_iter(text.split("\n\n").filter(|case| case.contains("\nrules: ")));
    assert_eq!(cases.len(), 25);
    for case in cases {
        let flag = if case.contains("touch-allowed") {
            "--touching"
        } else {
            ""
        };
        let ran = run(&format!("battleship check --json {flag}"), case);
        let [report] = &ran.json()[..] else {
            panic!("{ran:?}")
        };
        let verdict = match report["points"].as_u64() {
            Some(points) => format!("checked: valid, {points} points"),
            None => format!("checked: {}", report["status"].as_str().unwrap()),
        };
        assert!(
            case.lines().any(|line| line == verdict),
            "{verdict}\n{case}"
        );
    }
}

#[test]
fn published_odds_come_out_exactly() {
    let Some(folder) = test_data::path("battleship") else {
        return;
    };
    let midgame = run_on("battleship odds --json", &folder.join("midgame.txt"))
        .json()
        .remove(0);
    let empty = run("battleship odds empty --json", "").json().remove(0);
    assert_eq!([&midgame["fleets"], &midgame["best"]], ["822697498", "I4"]);
    assert_eq!(empty["fleets"], "1855545978831780");
    let published = |file| {
        let text = fs::read_to_string(folder.join(file)).unwrap();
        Vec::from_iter(
            text.lines()
                .map(|row| Vec::from_iter(row.split(' ').map(String::from))),
        )
    };
    assert_eq!(empty["cells"], json!(published("empty.cells.txt")));
    // That file leaves out the sunk ships, which every fleet has.
    let mut cells = published("midgame.cells.txt");
    let marks = fs::read_to_string(folder.join("midgame.txt"))
        .unwrap()
        .replace('\n', "");
    for (index, _) in marks.match_indices('#') {
        cells[index / 10][index % 10] = "822697498".into();
    }
    assert_eq!(midgame["cells"], json!(cells));
}

#[test]
fn ships_are_not_taken_to_be_independent() {
    let report = run("battleship odds empty --size 6x1 --fleet 3,2 --json", "")
        .json()
        .remove(0);
    assert_eq!(report["fleets"], "2");
    assert_eq!(report["cells"], json!([["2", "2", "1", "1", "2", "2"]]));
}

#[test]
fn cyrillic_ve_is_the_third_column() {
    let ran = run("battleship odds --size 4x1 --fleet 1 --json", "В1 miss");
    assert_eq!(ran.json()[0]["cells"], json!([["1", "1", "0", "1"]]));
}

#[test]
fn an_impossible_log_names_its_shot_and_counts_as_zero() {
    let log = "A1 hit\nJ9 miss\nB2 hit\nC5 miss\n";
    let ran = run("battleship odds", log);
    assert_eq!((&ran.out[..], ran.code), ("impossible\n", 1));
    assert!(ran.err.ends_with("from shot 3, B2 hit\n"), "{ran:?}");
    let ran = run("battleship count", log);
    assert_eq!((&ran.out[..], ran.code), ("0\n", 0));
}

#[test]
fn empty_is_a_shorthand_only_as_an_argument() {
    assert_eq!(run("battleship count", "empty\n").code, 2);
}

#[test]
fn shards_add_up_with_and_without_points() {
    let count = "battleship count empty --size 5 --fleet 4,3,2 --touching";
    for by in ["", "--by points -j 1", "--by points -j 3"] {
        let parts = String::from_iter(
            (1..=3).map(|part| run(&format!("{count} {by} --shard {part}/3"), "").out),
        );
        let counts = parts
            .lines()
            .map(|line| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap());
        assert_eq!(counts.sum::<u64>(), 9024, "{by}");
    }
}

#[test]
fn past_the_memory_limit_samples_give_a_labelled_estimate() {
    let odds = "battleship odds empty --size 7 --fleet 4,3,2,2 --memory 1KB";
    let ran = run(odds, "");
    assert!(ran.code == 2 && ran.err.contains("--samples N"), "{ran:?}");
    let sampled = format!("{odds} --samples 20000 --seed 1");
    assert!(
        run(&sampled, "")
            .out
            .contains("an estimate from 20000 samples")
    );
    let estimate = run(&format!("{sampled} --json"), "").json().remove(0);
    let exact = run(&format!("{} --json", odds.replace("1KB", "1GB")), "")
        .json()
        .remove(0);
    assert!(estimate["estimate"].is_object() && exact["estimate"].is_null());
    assert!(estimate["seed"].is_u64() && exact["seed"].is_null());
    for (row, column) in [(0, 0), (1, 1), (3, 6)] {
        let chance = |report: &Value| report["chances"][row][column].as_f64().unwrap();
        assert!((chance(&estimate) - chance(&exact)).abs() < 0.02);
    }
}

#[test]
fn generated_fleets_read_back_in_every_form_with_their_points() {
    let rules = "--size 7x2 --fleet 3,2 --touching";
    for form in ["plain", "line", "drawn", "json"] {
        let fleets = run(
            &format!("battleship generate -n 200 --points 3 --seed 1 --to {form} {rules}"),
            "",
        );
        let ran = run(&format!("battleship check {rules}"), fleets.out);
        assert_eq!(ran.out, "ACCEPTED, 3 POINTS\n".repeat(200), "{form}");
    }
}

#[test]
fn rules_that_allow_no_fleet_or_pass_a_limit_are_refused() {
    for (arguments, cause) in [
        ("generate --size 6x8", "does not fit"),
        (
            "generate --size 4 --fleet 3 --points 5",
            "no fleet scores 5",
        ),
        ("count empty --size 65x1", "from 1 to 64"),
        ("count empty --fleet 3,0", "from 1 to 64"),
    ] {
        let ran = run(&format!("battleship {arguments}"), "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_log_in_another_encoding_needs_its_name() {
    let log = b"\xc25 \xec\xe8\xec\xee\n";
    let count = "battleship count --size 5x5 --fleet 3,2";
    let ran = run(count, log);
    assert!(ran.code == 2 && ran.err.contains("--encoding"), "{ran:?}");
    let ran = run(&format!("{count} --encoding cp1251"), log);
    assert_eq!((ran.out, ran.code), (run(count, "C5 miss").out, 0));
}

#[test]
fn an_empty_line_that_may_have_cut_a_list_is_refused() {
    let small = |verb: &str, input: &str| {
        run(
            &format!("battleship {verb} --size 5x5 --fleet 3,2,1"),
            input,
        )
    };
    for (verb, input, code) in [
        ("count", "A1 hit\n\nA2 hit\nC3 miss\n", 0),
        ("count", "A1 hit\nA2 hit\n\nC3 miss\n", 0),
        ("count", "A1 hit\r\nB1 miss\r\n\r\n\r\nA2 hit\r\nC3 miss", 0),
        ("check", "A1-A3\nC1-C2\n\nE5\n", 1),
    ] {
        let ran = small(verb, input);
        assert_eq!((&ran.out[..], ran.code), ("error\n", 2), "{input}");
        assert!(ran.err.contains("(--from list) or several (--from lists)"));
        let ran = small(&format!("{verb} --from lists"), input);
        assert_eq!((ran.out.lines().count(), ran.code), (2, code), "{input}");
        let ran = small(&format!("{verb} --from list"), input);
        assert_eq!(
            (ran.out.lines().count(), &ran.err[..], ran.code),
            (1, "", 0)
        );
    }
    for (verb, input) in [
        ("count", "A1 hit\nB1 miss\n\nA1 miss\nC3 miss\n"),
        ("count", "A1 hit\nB1 miss\n\nSecond game\nA2 hit\nC3 miss\n"),
        ("count", "A1 hit / B1 miss\n\nA2 hit / C3 miss\n"),
        ("check", "A1-A3\nC1-C2\nE5\n\nA3-A5\nC4-C5\nE1\n"),
    ] {
        let ran = small(verb, input);
        assert_eq!((ran.out.lines().count(), &ran.err[..]), (2, ""), "{input}");
    }
}

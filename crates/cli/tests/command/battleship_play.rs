//! `battleship play` and `simulate`.

use std::fs;

use super::*;

const SMALL: &str = "--size 5x4 --fleet 3,2,1";

fn simulate(arguments: &str) -> serde_json::Value {
    let ran = run(&format!("battleship simulate --json {arguments}"), "");
    assert_eq!((&*ran.err, ran.code), ("", 0));
    ran.json().remove(0)
}

fn play(arguments: &str, typed: &str) -> String {
    let ran = run(&format!("battleship play --seed 1 {arguments}"), typed);
    assert_eq!((&*ran.err, ran.code), ("", 0), "{}", ran.out);
    ran.out
}

/// Each cell of a 5x4 board, a line each.
fn every_cell() -> String {
    let cells = (1..=4).flat_map(|row| ('a'..='e').map(move |column| format!("{column}{row}\n")));
    cells.collect()
}

#[test]
fn the_mean_and_its_error_are_those_of_a_lone_boat_in_a_row() {
    // The game takes 1 to 5 shots with equal chances: a mean of 3, and a variance of 2.
    for strength in ["easy", "medium", "hard"] {
        let report = simulate(&format!(
            "--size 5x1 --fleet 1 --games 2000 --seed 1 --strength {strength}"
        ));
        let [mean, error] = ["mean", "standard_error"].map(|name| report[name].as_f64().unwrap());
        assert_eq!(report["games"], 2000);
        assert!(
            (error / (2.0f64 / 2000.0).sqrt() - 1.0).abs() < 0.05,
            "{report}"
        );
        assert!((mean - 3.0).abs() < 3.0 * error, "{report}");
    }
}

#[test]
fn threads_do_not_change_a_simulation_and_shards_add_up() {
    for strength in ["medium", "hard"] {
        let part = |more| {
            simulate(&format!(
                "{SMALL} --games 50 --seed 3 --strength {strength} {more}"
            ))
        };
        let whole = part("-j 1");
        assert_eq!(part("-j 3"), whole);
        let games = |report: &serde_json::Value| report["games"].as_f64().unwrap();
        let shots =
            |report: &serde_json::Value| (report["mean"].as_f64().unwrap() * games(report)).round();
        let parts = ["--shard 1/3", "--shard 2/3", "--shard 3/3"].map(part);
        assert_eq!(parts.iter().map(games).sum::<f64>(), 50.0);
        assert_eq!(parts.iter().map(shots).sum::<f64>(), shots(&whole));
    }
}

#[test]
fn a_simulation_that_runs_out_of_time_gives_no_mean() {
    let ran = run(
        "battleship simulate --games 1000000000000 --timeout 0.05",
        "",
    );
    assert_eq!((&*ran.out, ran.code), ("stopped\n", 3));
}

#[test]
fn a_fleet_that_does_not_fit_is_refused() {
    for verb in ["simulate", "play"] {
        let ran = run(&format!("battleship {verb} --size 3x3"), "");
        assert!(ran.code == 2 && ran.err.contains("does not fit"), "{ran:?}");
    }
}

#[test]
fn a_game_is_played_to_its_end_and_repeats_under_its_seed() {
    let game = || play(SMALL, &format!("hard\nrandom\n\n{}", every_cell()));
    assert!(game().ends_with("The seed was 1.\n"), "{}", game());
    assert_eq!(game(), game());
}

#[test]
fn quitting_or_the_end_of_input_leaves_cleanly_at_every_prompt() {
    for start in ["", "1\n", "1\na1-a3\n", "1\nrandom\n", "1\nrandom\n\na1\n"] {
        for end in ["", "QUIT\nhelp\n"] {
            assert!(play(SMALL, &format!("{start}{end}")).ends_with("> \nGoodbye.\n"));
        }
    }
}

#[test]
fn a_shot_that_is_refused_costs_nothing() {
    let arguments = format!("{SMALL} --strength hard --place random --no-extra-shot");
    let out = play(&arguments, "в2\nC2\nf1\na5\na0\nwhat\n\nhelp\nhint\n");
    assert!(
        out.contains("You fire at C2") && out.contains("already fired at C2"),
        "{out}"
    );
    assert_eq!(out.matches("off the board").count(), 3);
    assert_eq!(out.matches("The computer fires").count(), 1);
    assert!(out.contains("% chance of a hit"));
}

#[test]
fn a_hit_earns_another_shot_only_where_ships_may_not_touch() {
    // The ship fills the board, so every shot hits.
    for (rules, replies) in [("russian", 0), ("hasbro", 2), ("hasbro --extra-shot", 0)] {
        let arguments =
            format!("--size 3x1 --fleet 3 --strength easy --place A1-C1 --rules {rules}");
        let out = play(&arguments, "a1\nb1\nc1\n");
        assert_eq!(out.matches("The computer fires").count(), replies);
        assert!(out.contains("C1: sunk, a ship of 3") && out.contains("You win, with shot 3"));
    }
}

#[test]
fn ships_are_placed_a_few_at_a_time_and_by_the_rules() {
    let out = play(
        SMALL,
        "2\na1-a3\nb4-c4\nc1-e1\nc1-d2\ne1\nundo\nГ4-Д4, e1\n\n",
    );
    for said in [
        "ships touch",
        "the fleet has 1",
        "not in one row",
        "You fire first",
    ] {
        assert!(out.contains(said), "{said}: {out}");
    }
    assert!(
        out.contains(" 1 │ ■ · · · ■ │") && out.contains(" 4 │ · · · ■ ■ │"),
        "{out}"
    );
}

#[test]
fn a_fleet_comes_from_a_file_as_a_grid_or_a_list() {
    let folder = tempfile::tempdir().unwrap();
    let with_file = |contents: &str| {
        fs::write(folder.path().join("mine.txt"), contents).unwrap();
        let arguments =
            format!("battleship play {SMALL} --strength easy --seed 1 --place mine.txt");
        feed(command(&arguments).current_dir(&folder), every_cell())
    };
    let listed = with_file("\u{feff}# Mine\r\nA1-A3\r\nD4-E4\r\n\r\nE1\r\n");
    assert!(
        listed.code == 0 && listed.out.contains(" 1 │ ■ · · · ■ │"),
        "{listed:?}"
    );
    assert_eq!(with_file("X...X\nX....\nX....\n...XX\n"), listed);
    let short = with_file("A1-A3 D4-E4");
    assert!(
        short.code == 2
            && short
                .err
                .starts_with("kletka: mine.txt: 0 ships of length 1")
    );
    let missing = run("battleship play --place missing.txt", "");
    assert_eq!(missing.err, "kletka: missing.txt: no such file\n");
}

#[test]
fn the_computers_ships_stay_hidden_and_colour_is_optional() {
    let arguments = format!("battleship play {SMALL} --strength easy --place random");
    assert_eq!(run(&arguments, "").out.matches('■').count(), 6);
    let has_colour = |names: &[&str]| {
        let variables = names.iter().map(|name| (name, "1"));
        feed(command(&arguments).envs(variables), "")
            .out
            .contains('\x1b')
    };
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&[]) && !has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

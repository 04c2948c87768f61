//! The ways in which people write positions, logs and lists of ships.

use std::fmt::Display;

use kletka_battleship::format::{Layout, Listable, game_reader};
use kletka_battleship::{Deployment, Fleet, Position, Rules, Size};
use kletka_core::read;

fn read<L: Listable + Display>(text: &str, layout: Option<Layout>) -> Vec<String> {
    let rules = Rules::new(Size::new(5, 3).unwrap(), Fleet::new([3, 2, 1]));
    let records = read::all(game_reader::<L>(&rules, layout, false), text.as_bytes()).into_iter();
    records
        .map(|r| r.map_or_else(|e| e.to_string(), |r| r.puzzle.to_string()))
        .collect()
}

fn assert_all_read_as<L: Listable + Display>(line: &str, texts: &[&str]) {
    for text in [line].iter().chain(texts) {
        assert_eq!(read::<L>(text, None), [line], "{text}");
        assert_eq!(
            read::<L>(&format!("{text}\n\n{text}"), None),
            [line; 2],
            "{text}"
        );
    }
}

#[test]
fn every_layout_gives_the_same_position() {
    assert_all_read_as::<Position>(
        "#...~/..##./X....",
        &[
            "# a comment\n#...~\n..##.\nХ....",
            "# . . . ~\n. . # # .\nx . . . .",
            "#\t.\t.\t.\t~\n.\t.\t#\t#\t.\nX\t.\t.\t.\t.",
            "  A B C D E\n1 # . . . ~\n2 . . # # .\n3 X . . . .",
            "#...~ # the top\n..##.\nX....",
            r##"{"puzzle": "#...~/..##./X...."}"##,
            r##"["#...~", "..##.", "X...."]"##,
        ],
    );
}

#[test]
fn every_layout_gives_the_same_log() {
    assert_all_read_as::<Position>(
        "C1 hit/A3 miss/D1 sunk 2",
        &[
            "Game 1\nC1 hit\n# A1 miss\nA3 miss # a guess\nD1 sunk 2",
            "1. c1: Hit!\n2. a3: MISS\n3. d1: sunk (2)",
            "cell,answer,length\nC1,hit,\nA3,miss,\nD1,sunk,2.0",
            "В1 ранил\nа-3 мимо\nГ1 убил 2",
            "C1 hit, A3 miss, D1 sunk 2",
            "[\"C1 hit\",\n\"A3 miss\",\n\"D1 sunk 2\"]",
            r#"{"puzzle": "C1 hit/A3 miss/D1 sunk 2"}"#,
        ],
    );
}

#[test]
fn every_layout_gives_the_same_ships() {
    assert_all_read_as::<Deployment>(
        "A1-A3/C1-D1/E3",
        &[
            "My fleet\nA1-A3\nC1-D1\nE3",
            "a3 – a1, c1-d1; e3-e3",
            "А1-А3 В1-Г1\nД3",
            "Cruiser: A1-A3\nDestroyer C1:D1\nSubmarine E3",
            "1. A1-A3\n2. C1-D1\n3. E3",
            r#"["A1-A3", "C1-D1", "E3"]"#,
        ],
    );
    assert_eq!(
        read::<Deployment>("A1-A3 C1\nA1-A2 E3\nA1 B2 C3", None).len(),
        3
    );
}

#[test]
fn a_damaged_entry_spoils_its_list_and_no_other() {
    for shot in [
        "C1 hti",
        "C1",
        "hit C1",
        "C hit",
        "11 hit",
        "hit",
        "F1 hit",
        "A0 hit",
        "A1 hit 2",
        "A1 sunk 0",
        "Й1 мимо",
    ] {
        let records = read::<Position>(&format!("A1 miss\n{shot}\nA2 miss\n\nB1 hit"), None);
        assert!(records[0].starts_with("line 2: "), "{shot}: {records:?}");
        assert_eq!(records[1..], ["B1 hit"], "{shot}");
    }
    for ship in ["A1-B2", "A1-", "A1-A4", "A-A3", "A1 hit"] {
        let records = read::<Deployment>(&format!("C1-D1\n{ship}\nE3"), None);
        assert!(
            records.len() == 1 && records[0].starts_with("line 2: "),
            "{ship}: {records:?}"
        );
    }
}

#[test]
fn shots_between_empty_lines_are_not_guessed_at() {
    let text = "A1 miss\n\nB1 hit\n\nC1 hit\n";
    assert!(matches!(&read::<Position>(text, None)[..], [error] if error.contains("--from list")));
    assert_eq!(
        read::<Position>(text, Some(Layout::List)),
        ["A1 miss/B1 hit/C1 hit"]
    );
    assert_eq!(read::<Position>(text, Some(Layout::Line)).len(), 3);
}

#[test]
fn a_long_row_is_not_cut_at_a_sunk_ship() {
    let text = ". . . . . # .\n. . . . .\n. . . . .";
    assert!(read::<Position>(text, None)[0].contains("row 1 has 7 cells"));
}

#[test]
fn the_marks_of_a_fleet_are_not_taken_for_a_position() {
    assert!(read::<Position>("11100/00000/11001", None)[0].contains("A1 is `1`"));
}

#[test]
fn a_list_of_no_ships_is_written_as_a_grid_that_reads_back() {
    let line = Deployment::listed(Size::new(5, 3).unwrap(), Vec::new()).to_string();
    assert_eq!(line.matches('/').count(), 2);
    assert_all_read_as::<Deployment>(&line, &[]);
}

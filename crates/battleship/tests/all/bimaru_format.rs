//! Bimaru's formats, and the check of what a puzzle gives.

use kletka_battleship::bimaru::format::{Layout, Reader, puzzlink};
use kletka_battleship::bimaru::{Hint, Puzzle, engine};
use kletka_battleship::{Board, Fleet, Size};
use kletka_core::{Budget, Outcome, read, seed};
use rand::Rng;

use crate::test_data;

const LINE: &str = "fleet 3 1/rows 1 2 ?/columns 3 0 1/^../#.o/v~X";

fn one(text: &str) -> Puzzle {
    read::one(Reader::default(), text).unwrap()
}

/// Each record's `line` form, or its error.
fn all(text: &str) -> Vec<String> {
    let records = read::all(Reader::default(), text.as_bytes()).into_iter();
    records
        .map(|record| {
            record.map_or_else(
                |error| error.to_string(),
                |record| record.puzzle.to_string(),
            )
        })
        .collect()
}

#[test]
fn one_puzzle_reads_alike_in_every_layout() {
    for text in [
        LINE.replace('/', "\n"),
        LINE.replace('/', "\r\n\r\n"),
        format!("Puzzle 1\n# from a book\n{}\n", LINE.replace('/', "\n")),
        format!(r#"{{"status":"ok","puzzle":"{LINE}"}}"#),
        "Columns: 3, 0, 1\nRows: 1, 2, ?\nFleet: 1, 3\n^ . .\n# . o\nv ~ x".into(),
        "fleet 3 1\n┌───────┐\n│ ▲ · · │ 1\n│ ■ · ● │ 2\n│ ▼ ≈ X │ ?\n└───────┘\n  3 0 1".into(),
        "https://puzz.link/p?battleship/3/3/30112g1h5g620./2/11g/13s".into(),
        "3x3f3dn,1,0,1:3,0,1,1,2,-,TbCaSBWV".into(),
    ] {
        assert_eq!(all(&text), [LINE], "{text}");
    }
}

#[test]
fn damage_is_refused_by_name_and_spares_the_next_puzzle() {
    for (text, cause) in [
        (
            "fleet 1\nrows 1 0\ncolumns 1 0\nS.\n..",
            "line 4: r1c1 is `S`",
        ),
        ("fleet 1\nrows 1\ncolumns 1 0\nSW", "line 4: r1c1 is `S`"),
        ("fleet 1\nrows 1 0\ncolumns 1 0\no.", "the grid has 1 rows"),
        (
            "fleet 1\nrows 1 0\ncolumns 1 0\no.\n...",
            "line 5: row 2 has 3 cells",
        ),
        ("flet 2 1 1\nrows 1\ncolumns 1", "`flet` is not"),
        ("rows 1 0\ncolumns 1 0", "needs a `fleet` line"),
        ("fleet 1\nrows 1 -1\ncolumns 1 0", "line 2: `-1`"),
        ("fleet 1\nrows,1,,0\ncolumns 1 0", "an empty field"),
        ("fleet 65/rows 1/columns 1", "from 1 to 64"),
        ("fleet 1\nrows 1", "no `columns`"),
        ("X../...", "a solution is a battleship fleet"),
        ("no solution", "an earlier answer"),
        ("https://puzz.link/p?nurikabe/3/3/o", "`nurikabe`"),
        (
            "https://puzz.link/p?battleship/3/3/lo//p",
            "not a fleet of straight ships",
        ),
        (
            "https://puzz.link/p?battleship/3/3/lo/1/22u",
            "not a straight ship",
        ),
        (
            "https://puzz.link/p?battleship/3/3/ln//c",
            "ends before all its cells",
        ),
        ("https://puzz.link/p?battleship/65/3/lo//c", "from 1 to 64"),
        ("3x3f2#12345", "random seed"),
        ("3x3f2:1,1,1,1,1,1,zS", "more cells"),
        ("3x3f1,99999999999:1,1,1,1,1,1,", "the limit is 1024"),
    ] {
        let records = all(&format!("{text}\n\n{}", LINE.replace('/', "\n")));
        assert!(records[0].contains(cause), "{text}: {records:?}");
        assert_eq!(records[1..], [LINE], "{text}");
    }
    let only_boats = read::one(Reader::new(Some(Layout::Boats)), LINE);
    assert!(only_boats.unwrap_err().cause().contains("not as boats"));
}

#[test]
fn random_puzzles_survive_being_written() {
    let mut stream = seed::stream(1, 0);
    for _ in 0..300 {
        let most = if stream.random_bool(0.5) { 4 } else { 64 };
        let mut tallies = || {
            (0..stream.random_range(1..=most))
                .map(|_| stream.random_range(0..40usize).checked_sub(9))
                .collect()
        };
        let (rows, columns) = (tallies(), tallies());
        let fleet = Fleet::new((0..stream.random_range(0..6)).map(|_| stream.random_range(1..=35)));
        let mut puzzle = Puzzle::new(fleet, rows, columns).unwrap();
        for cell in puzzle.size().cells() {
            puzzle.set_hint(cell, Hint::ALL.get(stream.random_range(0..60)).copied());
        }
        let line = puzzle.to_string();
        for text in [
            line.replace('/', "\n"),
            line,
            puzzlink::write(&puzzle).unwrap(),
        ] {
            assert_eq!(all(&text), [puzzle.to_string()], "{text}");
        }
    }
    assert!(puzzlink::write(&one("fleet 36/rows 1/columns 1")).is_err());
}

#[test]
fn published_links_have_their_solutions() {
    let Some(text) = test_data::text("bimaru/links.txt") else {
        return;
    };
    for line in text.lines() {
        let (link, solution) = line.split_once(' ').unwrap();
        let Outcome::Unique(board) = engine::solve(&one(line), &mut Budget::unlimited()) else {
            panic!("{link}")
        };
        assert_eq!(board.to_string(), solution);
        assert!(!link.starts_with("http") || puzzlink::write(&one(link)).unwrap() == link);
    }
}

#[test]
fn check_names_the_rule_and_the_place() {
    let open = |fleet, grid| format!("fleet {fleet}/rows ? ? ?/columns ? ? ? ?/{grid}");
    for (text, reason) in [
        (
            "fleet 2/rows 1 0/columns 1 1".into(),
            "the row tallies add up to 1, but the fleet has 2 cells",
        ),
        (
            open("5", "..../..../...."),
            "a ship of 5 cells does not fit a 4x3 board",
        ),
        (
            open("3 1", "X.../.X../...."),
            "ships touch at a corner (r1c1, r2c2)",
        ),
        (
            open("3 1", "...</..../...."),
            "the left end at r1c4 has no room for the rest of its ship",
        ),
        (
            open("3 1", "#.../..../...."),
            "the middle at r1c1 has no room for the rest of its ship",
        ),
        (
            open("3 1", "oX../..../...."),
            "the one-cell ship at r1c1 touches a ship at r1c2",
        ),
        (
            open("2 2", "XXX./..../...."),
            "the fleet has no ship as long as 3 cells (r1c1-r1c3)",
        ),
        (
            open("3 1", "o.o./..../...."),
            "the fleet has 1 ship of 1 cell, and r1c3 is one too many",
        ),
        (
            "fleet 2/rows 0 2/columns 1 1/X./..".into(),
            "row 1 has 1 ship cell, but its tally is 0",
        ),
        (
            "fleet 2/rows 0 2/columns 1 1/../~.".into(),
            "row 2 has room for 1 ship cell, but its tally is 2",
        ),
    ] {
        assert_eq!(one(&text).check().unwrap_err().reason, reason);
    }
}

#[test]
fn a_grid_filled_in_is_valid_only_if_it_is_a_solution() {
    let size = Size::new(4, 4).unwrap();
    let blank = one("fleet 2 1 1/rows ? ? 1 ?/columns 2 ? ? ?");
    let mut valid = 0;
    for bits in (0..=u16::MAX).filter(|bits| bits.count_ones() == 4) {
        let board = Board::from_fn(size, |cell| bits >> (4 * cell.row + cell.column) & 1 == 1);
        let mut puzzle = blank.clone();
        for cell in size.cells().filter(|&cell| board.is_ship(cell)) {
            puzzle.set_hint(cell, Some(Hint::Ship));
        }
        assert_eq!(
            puzzle.check().is_ok(),
            blank.is_solved_by(&board),
            "{puzzle}"
        );
        valid += usize::from(blank.is_solved_by(&board));
    }
    assert!(valid > 0);
}

#[test]
fn no_row_is_lost_as_a_border() {
    let head = "fleet 1/rows 1 0/columns 1 0 0";
    for mark in "~o<>^v#X".chars() {
        let row = mark.to_string().repeat(3);
        for grid in [[&row, "o.."], ["o..", &row], [&row, &row]] {
            let line = format!("{head}/{}", grid.join("/"));
            assert_eq!(all(&line.replace('/', "\n")), [line]);
        }
    }
    let framed = format!("{head}/###/o../.../###").replace('/', "\n");
    assert_eq!(all(&framed), [format!("{head}/o../...")]);
    assert_eq!(all(&format!("{head}/###").replace('/', "\n")), [head]);
}

//! The ways in which people write boards.

use kletka_battleship::{Board, Size, format::reader};
use kletka_core::{read, seed};
use rand::{Rng, seq::IndexedRandom};

const LINE: &str = "XXXX.XXX../........../XXX.XX.XX./........../XX.X.X.X.X/\
                    ........../........../........../........../..........";

fn read(text: &str) -> Vec<String> {
    let records = read::all(reader(Some(Size::TEN_BY_TEN), None), text.as_bytes()).into_iter();
    records
        .map(|r| r.map_or_else(|e| e.to_string(), |r| r.puzzle.to_string()))
        .collect()
}

/// The board with `cells` between cells and `rows` between rows.
fn spaced(cells: &str, rows: &str) -> String {
    let row = |row: &str| {
        row.chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(cells)
    };
    LINE.split('/').map(row).collect::<Vec<_>>().join(rows)
}

fn binary(text: String) -> String {
    text.replace('X', "1").replace('.', "0")
}

fn numbered(text: String, start: usize) -> String {
    let row = |(row, number)| format!("{number:2} {row}\n");
    text.lines().zip(start..).map(row).collect()
}

#[test]
fn every_layout_gives_the_same_board() {
    let rows = spaced("", "\n");
    for text in [
        LINE.into(),
        rows.clone(),
        spaced("", ""),
        spaced(" ", "\r\n"),
        spaced("", "\n\n"),
        format!("\u{feff}My fleet\n# a comment\n############\n----------\n{rows}\n----------\n"),
        format!("1\n{}", rows.replace('X', "*").replace('.', "0")),
        rows.replace('X', "#"),
        rows.replace('X', "Х").replace('.', "~"),
        format!("{{\"{}\"}}", spaced("", "\", \"")),
        format!(
            "{{\"{}\"}}\nReturns: \"ACCEPTED, 7 POINTS\"",
            spaced("", "\",\n \"")
        ),
        format!("String[] board = {{\n\"{}\"\n}};", spaced("", "\",\n\"")),
        format!("['{}']", spaced("", "', '")),
        format!("\"{}\"", spaced("\",\"", "\"\n\"")),
        binary(spaced(",", "\n")),
        binary(spaced(";", "\n")),
        binary(spaced(",", "\n"))
            .replace('0', "0.0")
            .replace('1', "1E+00"),
        binary(spaced("\t", "\n")),
        binary(format!("field = [[{}]]", spaced(", ", "],\n  ["))),
        binary(format!("[{}]", spaced(" ", "; "))),
        binary(format!("[{}]", spaced(" ", "]\n["))),
        format!("   A B C D E F G H I J\n{}", numbered(spaced(" ", "\n"), 1)),
        format!(
            "0 1 2 3 4 5 6 7 8 9\n{}",
            numbered(binary(spaced(" ", "\n")), 0)
        ),
        format!(r#"{{"status":"valid","puzzle":"{LINE}","points":6}}"#),
    ] {
        assert_eq!(read(&text), [LINE], "{text}");
        assert_eq!(read(&format!("{text}\n\n{text}")), [LINE; 2], "{text}");
    }
    assert_eq!(read(&format!("{rows}\n{rows}")), [LINE; 2]);
}

#[test]
fn a_damaged_board_is_one_error_and_spares_the_next() {
    let rows = spaced("", "\n");
    for (text, error) in [
        (
            "1234".into(),
            "line 1: 1 row of 4 cells, but the board is 10x10",
        ),
        (
            rows[11..].into(),
            "line 1: 9 rows of 10 cells, but the board is 10x10",
        ),
        (
            format!("{rows}\n.........."),
            "line 1: 11 rows of 10 cells, but the board is 10x10",
        ),
        (
            binary(spaced(" ", " 0\n") + " 0"),
            "line 1: 10 rows of 11 cells, but the board is 10x10",
        ),
        (
            rows.replace("XX.XX.XX.", "XX.XX.XX"),
            "line 3: row 3 has 9 cells, but the board is 10 wide",
        ),
        (
            rows.replace("XXXX.XXX..", "####.###."),
            "line 1: row 1 has 9 cells, but the board is 10 wide",
        ),
        (
            rows.replace("XXXX", "XX2X"),
            "line 1: C1 is `2`; write X or 1 for ship, and . or 0 for water",
        ),
        (
            format!("{{\"{}", spaced("", "\", \"")),
            "line 1: a bracket is opened but never closed",
        ),
        (
            ["X."; 65].join("/"),
            "line 1: a board may have at most 64 rows",
        ),
        (
            ".".repeat(65),
            "line 1: a board of 65x1 cells, but each side must be from 1 to 64",
        ),
        (
            "REJECTED".into(),
            "line 1: an earlier answer, `REJECTED`, stands in place of a puzzle",
        ),
    ] {
        assert_eq!(read(&format!("{text}\n\n{rows}")), [error, LINE]);
    }
}

#[test]
fn boards_of_any_shape_read_back() {
    for case in 0..300 {
        let mut random = seed::stream(2, case);
        let size = Size::new(random.random_range(1..=64), random.random_range(1..=64)).unwrap();
        let board = Board::from_fn(size, |_| random.random());
        let line = board.to_string();
        for text in [line.replace('/', "\n"), line] {
            assert_eq!(
                read::one(reader(Some(size), None), &text).as_ref(),
                Ok(&board)
            );
            assert_eq!(read::one(reader(None, None), &text).as_ref(), Ok(&board));
        }
    }
}

#[test]
fn no_jumble_of_marks_causes_a_panic() {
    let pieces = [
        "X",
        "..",
        "1",
        "А",
        " ",
        ",",
        "/",
        "\n",
        "[",
        "]",
        "{",
        "}",
        "\"",
        "#",
        "\"puzzle\":",
    ];
    let size = Size::new(2, 3).unwrap();
    for case in 0..20_000 {
        let mut random = seed::stream(3, case);
        let text: String = (0..case % 24)
            .map(|_| *pieces.choose(&mut random).unwrap())
            .collect();
        for record in read::all(reader(Some(size), None), text.as_bytes())
            .into_iter()
            .flatten()
        {
            assert_eq!(record.puzzle.size(), size, "{text}");
        }
    }
}

//! Random boards written in every layout come back, and damage to one spares its neighbours.

use kletka_core::VectorLevel;
use kletka_core::read::{self, Batch, Scanner};
use kletka_core::seed::{self, Stream};
use kletka_sudoku::format::{self, Layout, Reader};
use kletka_sudoku::{Board, Grid};
use rand::Rng;
use rand::seq::IndexedRandom;

/// A layout: what starts the file, what follows each record, and how rows of cells are written.
struct Sample {
    name: &'static str,
    header: &'static str,
    after: &'static str,
    write: fn(&[Vec<String>]) -> String,
}

fn joined(rows: &[Vec<String>], within: &str, between: &str) -> String {
    let rows: Vec<_> = rows.iter().map(|row| row.join(within)).collect();
    rows.join(between)
}

fn boxed(rows: &[Vec<String>], space: &str, bar: &str, rule: &str) -> String {
    let row = |row: &Vec<String>| {
        row.chunks(3)
            .map(|third| third.join(space))
            .collect::<Vec<_>>()
            .join(bar)
    };
    let band = |band: &[Vec<String>]| band.iter().map(row).collect::<Vec<_>>().join("\n");
    rows.chunks(3).map(band).collect::<Vec<_>>().join(rule)
}

fn samples() -> Vec<Sample> {
    let sample = |name, header, after, write| Sample {
        name,
        header,
        after,
        write,
    };
    vec![
        sample("line", "", "\n", |rows| joined(rows, "", "")),
        sample("line and comment", "# A list\n", " # 17 clues\n", |rows| {
            joined(rows, "", "")
        }),
        sample("line among fields", "", "\n", |rows| {
            format!("333347782e79 {}  7.2", joined(rows, "", ""))
        }),
        sample("line and solution", "", "\n", |rows| {
            format!("{},{}", joined(rows, "", ""), "123456789".repeat(9))
        }),
        sample("rows on a line", "", "\n", |rows| joined(rows, "", "/")),
        sample("cells on a line", "", "\n", |rows| joined(rows, ",", ",")),
        sample("rows", "", "\n\n", |rows| joined(rows, "", "\n")),
        sample("titled rows", "", "\n", |rows| {
            format!("Grid 01\n{}", joined(rows, "", "\n"))
        }),
        sample("spaced rows", "Sudoku, easy\n", "\n\n", |rows| {
            joined(rows, " ", "\n")
        }),
        sample("tabbed rows", "", "\n\n", |rows| joined(rows, "\t", "\n")),
        sample("bands", "", "\n\n\n", |rows| boxed(rows, " ", "  ", "\n\n")),
        sample("bordered", "", "\n\n", |rows| {
            boxed(rows, " ", " | ", "\n------+-------+------\n")
        }),
        sample("framed", "", "\n", |rows| {
            let rule = "\n+---+---+---+\n";
            format!("{rule}{}{rule}", boxed(rows, "", "│", rule))
                .trim()
                .into()
        }),
        sample("table", "id;Puzzle;note\n", "\n", |rows| {
            format!("7;\"{}\";\"a; b\nc\"", joined(rows, "", ""))
        }),
        sample("plain table", "quizzes,solutions\n", "\n", |rows| {
            format!("{},{}", joined(rows, "", ""), "123456789".repeat(9))
        }),
        sample("leetcode", "", "\n", |rows| {
            format!("[[\"{}\"]]", joined(rows, "\",\"", "\"],[\""))
        }),
        sample("tall leetcode", "", "\n", |rows| {
            format!("board =\n[[\"{}\"]\n]", joined(rows, "\",\"", "\"]\n,[\""))
        }),
        sample("python", "", "\n", |rows| {
            format!("board = [['{}']]", joined(rows, "', '", "'],\n ['"))
        }),
        sample("numpy", "", "\n", |rows| {
            format!("[[{}]]", joined(rows, " ", "]\n ["))
        }),
        sample("indented arrays", "", "\n", |rows| {
            format!(
                "[\n [\n  \"{}\"\n ]\n]",
                joined(rows, "\",\n  \"", "\"\n ],\n [\n  \"")
            )
        }),
        sample("result", "", "\n", |rows| {
            format!(r#"{{"status":"ok","puzzle":"{}"}}"#, joined(rows, "", ""))
        }),
        sample("indented result", "", "\n", |rows| {
            format!("{{\n \"solution\": \"{}\"\n}}", joined(rows, "", ""))
        }),
    ]
}

fn board(random: &mut Stream) -> Grid {
    let density = random.random_range(0.15..1.1);
    let cell = |_| {
        if random.random::<f64>() < density {
            random.random_range(1..=9)
        } else {
            0
        }
    };
    Grid::new(std::array::from_fn(cell)).unwrap()
}

fn rows(grid: &Grid, blank: &str) -> Vec<Vec<String>> {
    let cell = |digit: &u8| {
        if *digit == 0 {
            blank.into()
        } else {
            digit.to_string()
        }
    };
    grid.cells()
        .chunks(9)
        .map(|row| row.iter().map(cell).collect())
        .collect()
}

fn boards_in_pieces(text: &str, piece: usize) -> Vec<Option<Board>> {
    let (mut scanner, mut batch) = (Scanner::new(Reader::default()), Batch::default());
    for piece in text.as_bytes().chunks(piece) {
        scanner.feed(piece, &mut batch);
    }
    scanner.finish(&mut batch);
    batch
        .into_records()
        .map(|record| Some(record.ok()?.puzzle))
        .collect()
}

fn read_in_pieces(text: &str, piece: usize) -> Vec<Option<Grid>> {
    boards_in_pieces(text, piece)
        .into_iter()
        .map(|board| match board? {
            Board::Classic(grid) => Some(grid),
            other => panic!("a classic grid was read as {other}"),
        })
        .collect()
}

/// Writes three random boards in each layout, with `damage` done to the second, and reads them.
fn round_trips(damage: impl Fn(&mut Vec<Vec<String>>, &mut Stream) -> bool) {
    for (sample, round) in samples()
        .iter()
        .flat_map(|sample| (0..60).map(move |round| (sample, round)))
    {
        let mut random = seed::stream(7, round);
        let blank = [".", "0", "_", "*", "-", "x"][round as usize % 6];
        let boards = [(); 3].map(|()| board(&mut random));
        let mut written = boards.map(|board| rows(&board, blank));
        let mut expected = boards.map(Some);
        if damage(&mut written[1], &mut random) {
            expected[1] = None;
        }
        let records = written
            .map(|rows| (sample.write)(&rows) + sample.after)
            .concat();
        let text = (sample.header.to_owned() + &records)
            .replace('\n', ["\n", "\r\n", "\r"].choose(&mut random).unwrap());
        for piece in [text.len(), random.random_range(1..200)] {
            assert_eq!(
                read_in_pieces(&text, piece),
                expected,
                "{}:\n{}",
                sample.name,
                records
            );
        }
    }
}

#[test]
fn every_layout_reads_back_with_every_blank_and_line_end() {
    round_trips(|_, _| false);
}

#[test]
fn a_damaged_cell_spoils_only_its_own_puzzle() {
    round_trips(|rows, random| {
        let (row, column) = (random.random_range(0..9), random.random_range(0..9));
        match *["10", "%", "é", "drop", "add"].choose(random).unwrap() {
            "drop" => _ = rows[row].remove(column),
            "add" => rows[row].insert(column, "5".into()),
            wrong => rows[row][column] = wrong.into(),
        }
        true
    });
}

#[test]
fn a_missing_or_repeated_row_spoils_only_its_own_puzzle() {
    round_trips(|rows, random| {
        let row = random.random_range(0..9);
        match random.random() {
            true => _ = rows.remove(row),
            false => rows.insert(row, rows[row].clone()),
        }
        true
    });
}

#[test]
fn evenly_spaced_grids_with_rows_lost_or_added_yield_no_puzzle_that_was_not_written() {
    let boards = [0, 1, 2].map(|index| board(&mut seed::stream(13, index)));
    let rows = boards.map(|board| rows(&board, ".")).concat();
    for band in [1, 3] {
        let runs: Vec<_> = rows.chunks(band).map(|run| joined(run, "", "\n")).collect();
        let read = |runs: &[String]| read_in_pieces(&runs.join("\n\n"), 50);
        assert_eq!(read(&runs), boards.map(Some));
        for place in 0..runs.len() {
            let (mut fewer, mut more) = (runs.clone(), runs.clone());
            more.insert(place, fewer.remove(place));
            assert_eq!(read(&fewer), [None]);
            assert_eq!(read(&more), [None]);
        }
    }
}

#[test]
fn every_writer_reads_back_under_its_own_layout_and_no_other() {
    type Writer = fn(&Grid, &mut Vec<u8>);
    let writers: [(Writer, _); 3] = [
        (format::line::write, Layout::Line),
        (format::grid::write, Layout::Grid),
        (format::leetcode::write, Layout::Leetcode),
    ];
    let board = board(&mut seed::stream(3, 0));
    for (write, own) in writers {
        let mut bytes = Vec::new();
        write(&board, &mut bytes);
        for (_, layout) in writers {
            let read = read::one(
                Reader::new(Some(layout), VectorLevel::best()),
                std::str::from_utf8(&bytes).unwrap(),
            );
            assert_eq!(
                read.ok(),
                (layout == own).then_some(board.into()),
                "{own:?} as {layout:?}"
            );
        }
    }
}

#[test]
fn the_short_path_takes_no_byte_that_the_long_one_refuses() {
    for (byte, place) in (0..=255u8).flat_map(|byte| [4, 40, 80].map(|place| (byte, place))) {
        let mut line = [b'5'; 82];
        (line[place], line[81]) = (byte, b'\n');
        // A quote keeps a line off the short path.
        let [short, long] = [&line[..], &[&line[..81], b" \"\"\n"].concat()]
            .map(|bytes| read::all(Reader::default(), bytes));
        assert_eq!(short[0].as_ref().ok(), long[0].as_ref().ok());
        assert_eq!(
            short[0].is_ok(),
            b"0123456789._*-?xX".contains(&byte),
            "{byte}"
        );
    }
}

#[test]
fn a_spreadsheet_grid_may_leave_blanks_empty_even_for_a_whole_row() {
    let mut cells = *board(&mut seed::stream(5, 0)).cells();
    cells[..9].fill(0);
    cells[40] = 0;
    let board = Grid::new(cells).unwrap();
    for delimiter in [",", ";", "\t"] {
        let text = joined(&rows(&board, ""), delimiter, "\n");
        assert_eq!(
            read::one(Reader::default(), &text),
            Ok(board.into()),
            "{text}"
        );
    }
}

#[test]
fn nine_dashes_are_a_border_where_blanks_are_dots() {
    let board = board(&mut seed::stream(5, 1));
    let text = boxed(&rows(&board, "."), "", "", "\n---------\n");
    assert_eq!(read::one(Reader::default(), &text), Ok(board.into()));
}

#[test]
fn a_lost_bracket_spoils_only_its_own_puzzle() {
    let board = board(&mut seed::stream(5, 2));
    let rows = rows(&board, ".");
    for sample in samples()
        .iter()
        .filter(|sample| sample.name.contains("leetcode") || sample.name.contains("result"))
    {
        let whole = (sample.write)(&rows);
        for cut in [whole.len() / 3, whole.len() / 2, whole.len() - 12] {
            let text = format!("{whole}\n{}\n{whole}\n{board}\n", &whole[..cut]);
            assert_eq!(
                read_in_pieces(&text, 50),
                [Some(board), None, Some(board), Some(board)],
                "{text}"
            );
        }
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let error = |text: &str| read::one(Reader::default(), text).unwrap_err().to_string();
    let empty = rows(&Grid::EMPTY, ".");
    let (mut short, mut ten) = (empty.clone(), empty);
    short[5].pop();
    ten[2][3] = "10".into();
    let cases = [
        (
            joined(&short, "", "\n"),
            "line 6: 80 cells, but a 9x9 Sudoku has 81 (row 6 has 8)",
        ),
        (
            joined(&ten, " ", "\n"),
            "line 3: r3c4 is `10`, but a cell holds 1 to 9 or a blank",
        ),
        (
            joined(&ten, ",", ","),
            "line 1: r3c4 is `10`, but a cell holds 1 to 9 or a blank",
        ),
        (
            joined(&ten, ",", "\n").replace("10", "#N/A"),
            "line 3: r3c4 is `#N/A`, but a cell holds 1 to 9 or a blank",
        ),
        (
            joined(&ten, ",", "\n").replace("10", "unknown"),
            "line 3: r3c4 is `unknown`, but a cell holds 1 to 9 or a blank",
        ),
        ("[".repeat(65), "line 1: JSON may nest at most 64 deep"),
        (
            "puzzle,rating\n4.3E+78,1".into(),
            "line 2: a spreadsheet has rounded this puzzle to the number `4.3E+78`; save the column as text",
        ),
        (
            "no solution".into(),
            "line 1: an earlier answer, `no solution`, stands in place of a puzzle",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(error(&text), expected);
    }
}

#[test]
fn no_jumble_of_layouts_panics_or_hides_the_next_plain_line() {
    let board = board(&mut seed::stream(5, 3));
    let texts: Vec<Vec<char>> = samples()
        .iter()
        .map(|sample| {
            (sample.header.to_owned() + &(sample.write)(&rows(&board, "-")))
                .chars()
                .collect()
        })
        .collect();
    let mut random = seed::stream(11, 0);
    for _ in 0..5000 {
        let mut text = String::new();
        for _ in 0..random.random_range(1..6) {
            let source = texts.choose(&mut random).unwrap();
            let start = if random.random() {
                0
            } else {
                random.random_range(0..source.len())
            };
            text.extend(&source[start..random.random_range(start..=source.len())]);
        }
        text += &format!("\n{board}\n");
        let records = boards_in_pieces(&text, text.len());
        assert_eq!(records.last(), Some(&Some(board.into())), "{text}");
        // Pieces this small never take the short path.
        assert_eq!(boards_in_pieces(&text, 64), records, "{text}");
    }
}

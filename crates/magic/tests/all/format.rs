//! The ways in which people write squares.

use kletka_core::{read, seed};
use kletka_magic::format::{Layout, reader};
use kletka_magic::{Square, check};
use rand::{Rng, seq::IndexedRandom};

const LO_SHU: &str = "8 1 6 / 3 5 7 / 4 9 2";

fn read_as(layout: Option<Layout>, text: &str) -> Vec<String> {
    let records = read::all(reader(layout), text.as_bytes()).into_iter();
    records
        .map(|r| r.map_or_else(|e| e.to_string(), |r| r.puzzle.to_string()))
        .collect()
}

fn read(text: &str) -> Vec<String> {
    read_as(None, text)
}

#[test]
fn every_layout_gives_the_same_square() {
    for text in [
        LO_SHU,
        "8 1 6\n3 5 7\n4 9 2\n",
        "\u{feff}Lo Shu\r\n# order 3\r\n8\t1\t6\r\n3\t5\t7\r\n4\t9\t2",
        "a,b,c\n8,1,6,,\n3,5,7,,\n4,9,2,,\n,,,,\n",
        "8,1,6,\n3,5,7,\n4,9,2",
        "\t8\t\t1\t6\n\t3\t5\t7\n\t4\t\t9\t\t2\t",
        "8;1;6\n3;5;7\n4;9;2",
        "8,0;1,0;6,0\n3,0;5,0;7,0\n4,0;9,0;2,0",
        "\"8\",\"1\",\"6\"\n\"3\",\"5\",\"7\"\n\"4\",\"9\",\"2\"",
        "8 1 6\n\n3 5 7\n\n4 9 2\n\n",
        "3\n8 1 6\n3 5 7\n4 9 2",
        "8 1 6 3 5 7 4 9 2",
        "8 1 6; 3 5 7; 4 9 2",
        "[8, 1, 6, 3, 5, 7, 4, 9, 2]",
        "[[8,1,6],[3,5,7],[4,9,2]]",
        "[\n [\n  8,\n  1,\n  6\n ],\n [3, 5, 7],\n [4, 9, 2]\n]",
        "A = [8 1 6; 3 5 7; 4 9 2]; % magic(3)",
        "A = [8, 1, 6\n     3, 5, 7\n     4, 9, 2]",
        "ans =\n\n   8   1   6\n   3   5   7\n   4   9   2\n",
        "np.array([[8., 1., 6.],\n  [3., 5., 7.],\n  [4., 9., 2.]])",
        "{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}",
        "8.0000000e+00 1.0 6.00\n3 5E+00 7\n4 9 2",
        "┌───┬───┬───┐\n│ 8 │ 1 │ 6 │\n├───┼───┼───┤\n│ 3 │ 5 │ 7 │\n│ 4 │ 9 │ 2 │\n└───┴───┴───┘",
        r#"{"status":"ok","solution":"8 1 6 / 3 5 7 / 4 9 2"}"#,
        "{\n  \"puzzle\": [\n    [8, 1, 6],\n    [3, 5, 7],\n    [4, 9, 2]\n  ]\n}",
    ] {
        assert_eq!(read(text), [LO_SHU], "{text}");
    }
}

#[test]
fn several_squares_are_told_apart() {
    for text in [
        "8 1 6\n3 5 7\n4 9 2\n8 1 6\n3 5 7\n4 9 2",
        "8 1 6 3 5 7 4 9 2\n8 1 6 3 5 7 4 9 2",
        "[[[8,1,6],[3,5,7],[4,9,2]], [[8,1,6],[3,5,7],[4,9,2]]]",
        "8 1 6 / 3 5 7 / 4 9 2\n8 1 6\n3 5 7\n4 9 2",
    ] {
        assert_eq!(read(text), [LO_SHU; 2], "{text}");
    }
    assert_eq!(
        read("1\n\n1 2\n3 4\n\n8 1 6\n3 5 7\n4 9 2\n\n-7"),
        ["1", "1 2 / 3 4", LO_SHU, "-7"]
    );
}

#[test]
fn a_damaged_record_is_one_error_and_spares_the_next() {
    for (text, error) in [
        (
            "8 1 6\n3 5 7",
            "line 1: 2 rows of 3 numbers can't make a square",
        ),
        (
            "8 1 6\n3 5\n4 9 2",
            "line 2: row 2 has 2 numbers, but there are 3 rows",
        ),
        (
            "8\n3 5 7\n4 9 2",
            "line 1: row 1 has 1 number, but there are 3 rows",
        ),
        (
            "816\n357\n492",
            "line 1: 3 rows of 1 number can't make a square",
        ),
        (
            "8 1 6\n3 S 7\n4 9 2",
            "line 2: r2c2 is `S`, which is not an integer",
        ),
        (
            "8 1 6\n3 5.5 7\n4 9 2",
            "line 2: r2c2 is `5.5`, which is not an integer",
        ),
        (
            "1.23E+11 2 / 3 4",
            "line 1: r1c1 is `1.23E+11`, which is not an integer",
        ),
        (
            "1.000 2 / 3 4",
            "line 1: r1c1 is `1.000`, which has a separator; write integers as plain digits",
        ),
        (
            "1 2 / 3 -9223372036854775808",
            "line 1: r2c2 is `-9223372036854775808`, which is beyond the limit of ±9223372036854775807",
        ),
        (
            "[[8,1,6],[3,5,7],[4,9,2",
            "line 1: a bracket is opened but never closed",
        ),
        (
            "error",
            "line 1: an earlier answer, `error`, stands in place of a puzzle",
        ),
        (&"[".repeat(65), "line 1: JSON may nest at most 64 deep"),
        (
            &"1 ".repeat(10_001),
            "line 1: the order of a square may be at most 10000",
        ),
    ] {
        assert_eq!(
            read(&format!("{text}\n\n8 1 6\n3 5 7\n4 9 2")),
            [error, LO_SHU]
        );
    }
}

#[test]
fn csplib_clues_fill_their_cells() {
    let (file, square) = ("3 3\n1 1 8\n2 3 7\n1 1 8\n", "8 . . / . . 7 / . . .");
    assert_eq!(read(file), [square]);
    assert_eq!(read(&file.replace('\n', "\r\n\r\n")), [square]);
    assert_eq!(
        read(&format!("{file}{file}\n{LO_SHU}")),
        [square, square, LO_SHU]
    );
    assert_eq!(read_as(Some(Layout::Csplib), &file.repeat(2)), [square; 2]);
    assert_eq!(read("3 0"), [". . . / . . . / . . ."]);
    for (text, error) in [
        (
            "3 2\n1 1 8",
            "line 1: this CSPLib square should have 2 clues, but has 1",
        ),
        (
            "3 1\n0 1 8",
            "line 2: r0c1 is outside a CSPLib square of order 3",
        ),
        ("3 2\n1 1 8\n1 1 6", "line 3: r1c1 is both 8 and 6"),
        (
            "201 1\n1 1 8",
            "line 1: the order of a CSPLib square may be at most 200",
        ),
        (
            "8 1\n3 5 7\n4 9 2",
            "line 1: row 1 has 2 numbers, but there are 3 rows",
        ),
    ] {
        assert_eq!(
            read(&format!("{text}\n\n8 1 6\n3 5 7\n4 9 2")),
            [error, LO_SHU]
        );
    }
}

#[test]
fn an_empty_field_is_a_blank_wherever_it_lies() {
    for blanks in 0..511 {
        let field = |i: usize| {
            if blanks >> i & 1 == 1 {
                ""
            } else {
                &"816357492"[i..=i]
            }
        };
        let rows = [0, 3, 6].map(|i| [field(i), field(i + 1), field(i + 2)]);
        let dotted = rows.map(|row| row.map(|f| if f.is_empty() { "." } else { f }).join(" "));
        let square = dotted.join(" / ");
        for separator in [",", ";", ", ", "\t"] {
            let text = rows.map(|row| row.join(separator) + "\n").concat();
            assert_eq!(read(&text), [&square[..]], "{text}");
            assert_eq!(read(&format!("{text}\n{text}")), [&square[..]; 2], "{text}");
        }
    }
    let apart = read("16,,2,\n\n,10,11,8\n\n,,,\n\n4,15,14,");
    assert!(
        apart.iter().all(|record| record.starts_with("line ")),
        "{apart:?}"
    );
    let quoted = "'8','',''\n'','',''\n'','9',''".replace('\'', "\"");
    assert_eq!(read(&quoted), ["8 . . / . . . / . 9 ."]);
    assert_eq!(read(",,,\n,8,1,6\n,3,5,7\n,4,9,2"), [LO_SHU]);
    assert_eq!(read("8,,\n,5,\n,,\n,,\n,,"), ["8 . . / . 5 . / . . ."]);
    assert_eq!(
        read(",,\n,5,"),
        ["line 2: 1 row of 3 numbers can't make a square"]
    );
}

#[test]
fn nine_flat_squares_need_the_layout_named() {
    let text = "8 1 6 3 5 7 4 9 2\n".repeat(9);
    let question =
        "line 1: 9 squares of order 3, or one of order 9? Say --from line or --from grid";
    assert_eq!(read(&text), [question]);
    assert_eq!(read_as(Some(Layout::Line), &text), [LO_SHU; 9]);
    assert_eq!(
        read_as(Some(Layout::Grid), &text),
        [["8 1 6 3 5 7 4 9 2"; 9].join(" / ")]
    );
}

#[test]
fn what_is_written_reads_back() {
    for case in 0..200 {
        let mut random = seed::stream(2, case);
        let (mut text, mut expected) = (String::new(), Vec::new());
        for _ in 0..4 {
            let order: usize = random.random_range(1..11);
            let numbers = (0..order * order).map(|_| random.random::<i64>() >> (case % 56));
            let square = Square::new(numbers.collect()).unwrap();
            square
                .write_rows(&mut text, ["\n", " / "].choose(&mut random).unwrap())
                .unwrap();
            text.push_str("\n\n");
            expected.push(square.to_string());
        }
        assert_eq!(read(&text), expected);
    }
}

#[test]
fn no_jumble_of_marks_causes_a_panic() {
    let pieces = [
        "1",
        "-",
        "9 ",
        " ",
        ".",
        ",",
        ";",
        "/",
        "\n",
        "[",
        "]",
        "{",
        "}",
        "\"",
        "e",
        "я",
        "\"puzzle\":",
    ];
    for case in 0..20_000 {
        let mut random = seed::stream(3, case);
        let text: String = (0..case % 24)
            .map(|_| *pieces.choose(&mut random).unwrap())
            .collect();
        for record in read::all(reader(None), text.as_bytes())
            .into_iter()
            .flatten()
        {
            assert!(record.puzzle.order() > 0, "{text}");
            let _ = check(&record.puzzle).map(|magic| magic.classes().count());
        }
    }
}

#[test]
fn a_puzzle_with_other_marks_for_blanks_is_an_error_and_not_a_title() {
    for puzzle in [
        "8 _ _\n_ _ _\n_ _ 2",
        "* * *\n* 5 *\n* * *",
        "8,a,b\nc,5,d\ne,f,2",
        "8 x x / x 5 x / x x 2",
        "[[8,x,x],[x,5,x],[x,x,2]]",
    ] {
        let records = read(&format!("{puzzle}\n\n{LO_SHU}"));
        assert_eq!(records.len(), 2, "{puzzle}: {records:?}");
        assert!(records[0].contains("not an integer"), "{records:?}");
        assert_eq!(records[1], LO_SHU);
    }
    for title in ["* * *", "a b c", "*** 1 ***", "# 1 a b", "n = 3"] {
        assert_eq!(read(&format!("{title}\n{LO_SHU}")), [LO_SHU], "{title}");
    }
}

#[test]
fn rows_too_wide_for_any_square_are_refused_without_being_kept() {
    let rows = ("1 ".repeat(10_001) + "\n").repeat(5);
    let (mut scanner, mut batch) = (read::Scanner::new(reader(None)), read::Batch::default());
    scanner.feed(rows.as_bytes(), &mut batch);
    assert_eq!(batch.into_records().count(), 1, "before the input ends");

    let refusal = "line 1: the order of a square may be at most 10000";
    assert_eq!(read(&format!("{rows}\n{LO_SHU}")), [refusal, LO_SHU]);
}

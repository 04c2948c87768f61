//! Where the records are in JSON and CSV, on shared lines and among titles; and what they are called.

use kletka::batch::{Form, Input};
use kletka::sudoku::Jobs;
use serde_json::{Value, json};

use super::samples::Kind;

pub const P: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const Q: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// The solution of `P`.
pub const S: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const E: &str = "error";

/// A text with those three in place of `$P`, `$Q` and `$S`.
pub fn filled(text: &str) -> String {
    text.replace("$P", P).replace("$Q", Q).replace("$S", S)
}

pub fn sudoku(text: &str) -> Vec<String> {
    Kind::Sudoku(9).read(filled(text).as_bytes())
}

/// One field of each result of `solve`.
fn solved(input: Input, encoding: &str, key: &str) -> Vec<Value> {
    let mut settings = kletka::Settings::default();
    settings.encoding = encoding.parse().ok();
    let (job, mut output) = (Jobs::default().solve(Default::default()), Vec::new());
    (job.run([input], &mut output, Form::Json.into(), &settings, &())).unwrap();
    let results = serde_json::Deserializer::from_slice(&output).into_iter::<Value>();
    results.map(|result| result.unwrap()[key].clone()).collect()
}

fn field(text: &str, key: &str) -> Value {
    solved(Input::bytes("file", filled(text)), "", key).into()
}

fn digits(puzzle: &str) -> Vec<Vec<u32>> {
    let cells = Vec::from_iter(puzzle.chars().map(|c| c.to_digit(10).unwrap_or(0)));
    cells.chunks(9).map(Vec::from).collect()
}

#[test]
fn json_gives_the_same_records_however_it_is_nested_and_indented() {
    let record =
        |key: &str, puzzle: Value| json!({"solution": S, key: puzzle, "seconds": 1700000000});
    for key in ["puzzle", "Question", "initial_board"] {
        for write in [
            |it| json!(it),
            |it| json!(digits(it)),
            |it| json!(digits(it).concat()),
        ] {
            let [p, q] = [P, Q].map(|puzzle| record(key, write(puzzle)));
            for document in [
                json!([p, q]),
                json!({"size": 9, "about": {"by": "us"}, "puzzles": [p, q]}),
                json!({"data": {"easy": [p], "hard": [q]}}),
                json!({"1": p, "2": q}),
                json!([[p], [q]]),
            ] {
                for text in [format!("{document}"), format!("{document:#}")] {
                    assert_eq!(sudoku(&text), [P, Q], "{text}");
                }
            }
        }
    }
}

#[test]
fn the_puzzle_is_found_under_a_name_that_is_not_known() {
    for puzzle in [json!(P), json!(digits(P)), json!(digits(P).concat())] {
        let record = json!({"solution": S, "no_known_name": puzzle, "made": "2024-01-05T10:00:00"});
        assert_eq!(sudoku(&format!("{record:#}")), [P]);
    }
}

#[test]
fn a_list_may_hold_bare_puzzles() {
    for document in [
        json!([P, Q]),
        json!({"puzzles": [P, Q], "solutions": [S, S]}),
        json!({"grids": [digits(P), digits(Q)]}),
        json!({"puzzle": {"0": P, "1": Q}, "solution": {"0": S, "1": S}}),
        json!([[P, S], [Q, S]]),
        json!([digits(P), digits(Q)]),
    ] {
        for text in [format!("{document}"), format!("{document:#}")] {
            assert_eq!(sudoku(&text), [P, Q], "{text}");
        }
    }
}

#[test]
fn a_solution_beside_its_puzzle_is_no_record_under_any_name() {
    for text in [
        r#"{"grid": "$S", "clues": "$P"}"#,
        r#"{"input": "$P", "output": "$S", "rating": NaN}"#,
        r#"{"input": {"grid": "$P"}, "output": {"grid": "$S"}}"#,
        r#"{"messages": [{"content": "$P"}, {"content": "$S"}]}"#,
        r#"{"columns": ["id", "puzzle", "solution"], "data": [["a", "$P", "$S"]]}"#,
        r#"[["a", "$P", "$S"]]"#,
        r#"["$P", "$S"]"#,
        "{'puzzle': '$P', 'solution': '$S'}",
    ] {
        assert_eq!(sudoku(text), [P], "{text}");
    }
    let mask = json!({"solution": S, "mask": vec![1; 81]});
    assert_eq!(
        sudoku(&format!("{mask}\ninput,solution\n9.00003E+78,$S")),
        [E, E]
    );
}

#[test]
fn a_data_frame_may_be_saved_by_columns() {
    let text = r#"{"id": {"0": "a", "1": "b"}, "puzzle": {"0": "$P", "1": "$Q"}, "solution": {"0": "$S", "1": "$S"}}"#;
    assert_eq!(field(text, "id"), json!(["a", "b"]));
    assert_eq!(field(text, "carried")[1]["status"], "wrong");
    assert_eq!(
        sudoku(r#"{"input": ["$P", "$P"], "output": ["$S", "$S"]}"#),
        [P, P]
    );
    let late = json!({"puzzles": vec![P; 13_000], "anti_knight": true});
    assert!(sudoku(&late.to_string()).iter().all(|it| it == E));
}

#[test]
fn a_bad_item_is_one_error_in_its_place() {
    for item in [
        r#"{"note": "lost"}"#,
        r#"{"puzzle": "", "solution": "$S"}"#,
        r#"{"puzzle": null, "solution": "$S"}"#,
        r#"{"start": "$P1", "solution": "$S"}"#,
        r#"{"start": "$P", "other": "$Q"}"#,
        r#"{"puzzle": "$P" "solution": "$S"}"#,
        r#"{"puzzle": "$P", "puzzle": "$Q"}"#,
        r#"{"puzzle": "$P", "cages": [[3, "r1c3", "r1c4"]]}"#,
        "null",
        r#""oops""#,
    ] {
        for between in [",", ",\n  "] {
            let items = [r#"{"puzzle": "$P"}"#, item, r#"{"puzzle": "$Q"}"#].join(between);
            assert_eq!(sudoku(&format!("[{items}]")), [P, E, Q], "{items}");
        }
    }
    assert_eq!(sudoku(r#"[{"puzzle": "$P"}, {"puzzle": "$Q"},"#), [P, Q, E]);
    assert_eq!(sudoku("[{\"puzzle\": \"$P\"},\n$Q"), [P, E, Q]);
}

#[test]
fn a_collection_may_be_larger_than_a_record() {
    let count = 7000;
    let records = vec![json!({"puzzle": P, "solution": S}); count];
    for document in [
        json!(records),
        json!({"n": count, "rows": records}),
        json!(vec![digits(P); count]),
    ] {
        assert!(sudoku(&document.to_string()) == vec![P; count]);
    }
    let large = json!({"puzzle": P, "steps": vec![json!({"note": "x".repeat(200)}); count]});
    assert_eq!(sudoku(&format!("{large}\n$Q")).last().unwrap(), Q);
}

#[test]
fn json_that_nests_without_end_is_refused_where_it_passes_the_limit() {
    let reasons = field(&"{\"a\":[\n".repeat(100), "reason");
    assert_eq!(reasons[0], "JSON may nest at most 64 deep");
    assert_eq!(sudoku(r#"{""a"": 1}"#), [E]);
    assert_eq!(sudoku(&r#"x {"a": 1} "#.repeat(10_000)), [E]);
    assert_eq!(sudoku(&("[\n".repeat(10_000) + P)), [E, P]);
}

#[test]
fn json_as_people_paste_it_is_read() {
    for text in [
        "[{\"puzzle\": \"$P\",},\n]",
        "{\u{a0}“puzzle”:\u{a0}“$P”}",
        "data = [\n  # the first\n  {\"puzzle\": \"$P\"},\n];",
        "```json\n{\"puzzle\": \"$P\"}\n```",
    ] {
        assert_eq!(sudoku(text), [P], "{text}");
    }
}

#[test]
fn each_record_keeps_its_own_line_and_solution() {
    let text = "[\n{\"puzzle\": \"$P\", \"answer\": \"$S\"}, {\"puzzle\": \"$Q\"},\r\n\r\n{\"puzzle\": \"$Q\"}]";
    assert_eq!(field(text, "line"), json!([2, 2, 4]));
    assert_eq!(
        field(text, "carried"),
        json!([{"status": "right"}, null, null])
    );
}

#[test]
fn ids_come_back_as_they_were_typed() {
    for id in [
        "a—b “q”",
        "№ ５…",
        "two\nlines",
        "a, \"b\"",
        " padded ",
        "007",
        "1.000e+01",
        "=1+1",
        "a\r\n\r\nb",
    ] {
        let json = json!({"id": id, "puzzle": P}).to_string();
        assert_eq!(field(&json, "id"), json!([id]));
        let (job, mut csv) = (Jobs::default().convert(), Vec::new());
        (job.run(
            [Input::bytes("", json)],
            &mut csv,
            Form::Csv.into(),
            &Default::default(),
            &(),
        ))
        .unwrap();
        assert_eq!(field(str::from_utf8(&csv).unwrap(), "id"), json!([id]));
    }
    let lines =
        "a—b “q”… $P\n\"two\nlines, \"\"quoted\"\"\",$P\n{\"id\": 1.50, \"puzzle\": \"$P\"}";
    assert_eq!(
        field(lines, "id"),
        json!(["a—b “q”…", "two\nlines, \"quoted\"", "1.50"])
    );
}

#[test]
fn a_table_is_read_by_its_header() {
    let rows = Vec::from_iter(
        P.as_bytes()
            .chunks(9)
            .map(|row| str::from_utf8(row).unwrap()),
    );
    for text in [
        format!("id,puzzle\n1,\"{}\"\n2,$Q", rows.join("\n")),
        "\"puzzle\",\"solution\"\n\"1\",\"$P\",\"$S\"\n\"2\",\"$Q\",\"\"".into(),
        "grid,clues\n$S,$P\n$S,$Q".into(),
        "puzzle,puzzle2\n$P,$Q".into(),
        "id,puzzle\na,$P,$Q".into(),
        "solution;Initial Board\n$S;$P\n$S;$Q".into(),
        "id,start,solution\n1,$P,$S\n2,$Q,$S".into(),
        "puzzle,note\n$P,\"of\ntwo, lines\"\n$Q,".into(),
        "| id | puzzle |\n|---|---|\n| 1 | `$P` |\n| 2 | `$Q` |".into(),
    ] {
        assert_eq!(sudoku(&text), [P, Q], "{text}");
    }
    assert_eq!(
        sudoku("id,puzzle\n1,$P\n\"2,$Q\n\"3,$Q\n4,$Q"),
        [P, E, E, Q]
    );
    assert_eq!(
        sudoku("puzzle,note\n$P,\"Hard\n$Q,ok\n$Q,size 9\"\n$P,"),
        [E, P]
    );
    assert_eq!(sudoku("id,start,solution\n1,$P,$S\n2,,$S"), [P, E]);
    assert_eq!(sudoku("puzzle,cages\n$P,\n$P,[[3]]"), [P, E]);
}

#[test]
fn every_kind_reads_json_lists_and_tables() {
    let fleet = "X........./".repeat(9) + "..........";
    for (kind, line) in [
        (Kind::Magic(3), "8 1 6 / 3 . 7 / 4 9 2"),
        (Kind::Fleet, &fleet),
        (Kind::Bimaru(2), "fleet 1/rows 1 0/columns 0 1/.o/.."),
    ] {
        let record = json!({"question": line, "id": 1});
        for text in [
            format!("{:#}", json!({"all": [record, record]})),
            format!("id,puzzle\n1,{line}\n2,{line}"),
        ] {
            assert_eq!(kind.read(text.as_bytes()), [line, line], "{text}");
        }
    }
}

#[test]
fn each_puzzle_on_a_line_is_a_record() {
    for between in [",", " ", "\t", ";"] {
        let read = |fields: &[&str]| sudoku(&fields.join(between));
        assert_eq!(read(&[P, Q, P]), [P, Q, P]);
        assert_eq!(read(&[P, S, Q]), [P, Q]);
        assert_eq!(read(&[S, P]), [P]);
        assert_eq!(read(&[S, Q]), [S, Q]);
        assert_eq!(read(&[P, &Q[1..]]), [P, E]);
        assert_eq!(read(&[P, ".AntiKnight"]), [E]);
    }
    assert_eq!(field("a,$P,b,$Q", "id"), json!(["a", "b"]));
}

#[test]
fn only_prose_is_a_title() {
    let kinds = [
        Kind::Sudoku(9),
        Kind::Magic(3),
        Kind::Pentamagic,
        Kind::Fleet,
        Kind::Bimaru(6),
    ];
    for line in [
        "https://example.org/play",
        "Monday: https://example.org/?p=abc",
        &"N0Pe".repeat(20),
    ] {
        for kind in kinds {
            assert_eq!(kind.read(line.as_bytes()), [E], "{kind:?} {line}");
        }
    }
    assert_eq!(sudoku("From https://example.org/puzzles\n$P"), [P]);
    assert_eq!(sudoku("Monday .NoSuchRule~R1C1\n$P"), [E, P]);
    assert_eq!(sudoku(&format!("{}\n\n$Q", P.replace('.', "□"))), [E, Q]);
    let variant = sudoku(r#"{"kletka": 1, "digits": "$P", "rules": [{"rule": "anti-king"}]}"#);
    assert_eq!(sudoku(&format!("sudoku {}", variant[0])), variant);
}

#[test]
fn a_link_may_carry_the_cells() {
    assert_eq!(
        sudoku("https://example.org/play?bd=$P&solution=$S\nsee example.org/#$Q"),
        [P, Q]
    );
    assert_eq!(
        sudoku("https://example.org/?p=$P https://example.org/?p=$Q"),
        [P, Q]
    );
    assert_eq!(sudoku("https://example.org/jigsaw.htm?shape=3&bd=$P"), [E]);
    let id = "2x2:1a3b4c2a4d";
    assert_eq!(
        sudoku(&format!(
            "https://example.org/js/solo.html#{}",
            id.replace(':', "%3A")
        )),
        sudoku(id)
    );
}

#[test]
fn text_is_utf8_unless_it_says_otherwise() {
    let file = [
        b"\xc7\xe0\xe4\xe0\xf7\xe0 1\nid,puzzle\nCaf\xe9,",
        P.as_bytes(),
        b"\n2,",
        Q.as_bytes(),
    ]
    .concat();
    let input = || Input::bytes("file", file.clone());
    let reasons = solved(input(), "", "reason");
    assert!(reasons[0].as_str().unwrap().contains("--encoding") && reasons[1..] == [Value::Null]);
    assert_eq!(solved(input(), "latin1", "id"), ["Café", "2"]);

    let wide = Vec::from_iter(P.encode_utf16().flat_map(u16::to_le_bytes));
    let reason = &solved(Input::bytes("file", wide.clone()), "", "reason")[0];
    assert!(reason.as_str().unwrap().contains("--encoding utf-16le"));
    assert_eq!(
        solved(Input::bytes("file", wide), "utf-16le", "solution"),
        [S]
    );
    assert_eq!(Kind::Fleet.read(b"A1-A4\n\xc21-\xc23\n"), [E]);
}

//! What holds for every verb: inputs, forms, output files, threads, shards and exit codes.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use super::*;

/// Enough records for many batches, of every outcome, and not all on one line.
fn mixed_input() -> String {
    let grid = fs::read_to_string(format!("{ROOT}/examples/sudoku/grid.txt")).unwrap();
    let record = |index: usize| match index % 97 {
        0 => format!("{AMBIGUOUS}\n"),
        1 => format!("{}\n", board("11")),
        2 => "1234\n\n".into(),
        3 => format!("{grid}\n"),
        blank => format!(
            "{}.{}\n",
            &SOLUTION[..blank % 81],
            &SOLUTION[blank % 81 + 1..]
        ),
    };
    (0..3000).map(record).collect()
}

#[test]
fn input_is_a_file_or_standard_input_or_the_argument_itself() {
    let ran = run(
        &format!("sudoku solve examples/sudoku/grid.txt - {PUZZLE}"),
        PUZZLE,
    );
    assert_eq!((ran.lines(), ran.code), (vec![SOLUTION; 3], 0));
}

#[test]
fn a_zeroed_line_or_a_capped_count_keeps_its_place() {
    let fleet = include_str!("../../../../examples/battleship/fleet.txt");
    let square = "8 1 6 / 3 5 7 / 4 9 2";
    // NULs at the very start would have the whole file refused as binary.
    let preface = "# A comment\n".repeat(50);
    for (kind, record) in [("sudoku", PUZZLE), ("magic", square), ("battleship", fleet)] {
        for wreck in ["5+".into(), "\0".repeat(81)] {
            let ran = run(
                &format!("{kind} check"),
                format!("{preface}{record}\n{wreck}\n{record}\n"),
            );
            assert_eq!((ran.lines().len(), ran.code), (3, 2), "{kind} {wreck:?}");
            assert_eq!(ran.lines()[1], "error");
        }
    }
}

#[test]
fn a_typed_puzzle_may_begin_with_a_dash() {
    let ran = run(
        &format!("sudoku solve {} -j1", PUZZLE.replace('.', "-")),
        "",
    );
    assert_eq!(ran.lines(), [SOLUTION]);
}

#[test]
fn an_existing_file_wins_over_a_typed_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(AMBIGUOUS), PUZZLE).unwrap();
    let ran = feed(
        command("sudoku solve").arg(AMBIGUOUS).current_dir(&folder),
        "",
    );
    assert_eq!(ran.lines(), [SOLUTION]);
}

#[test]
fn an_argument_that_is_neither_is_no_such_file() {
    for name in ["missing", "2024-01-05.txt", "../../1.sdk"] {
        let ran = run(&format!("sudoku solve {name}"), "");
        assert_eq!(
            (ran.err, ran.code),
            (format!("kletka: {name}: no such file\n"), 2)
        );
    }
}

#[test]
fn an_input_with_no_puzzle_is_an_error() {
    for input in ["", "# nothing\n\nA title\n"] {
        let ran = run("sudoku check", input);
        assert_eq!(
            (&*ran.out, &*ran.err, ran.code),
            ("", "<stdin>: no puzzle found\n", 2)
        );
    }
}

#[test]
fn a_bad_record_prints_error_in_its_place() {
    let ran = run(
        "sudoku solve",
        format!("{PUZZLE}\n{}\n{PUZZLE}", &PUZZLE[1..]),
    );
    assert_eq!(ran.lines(), [SOLUTION, "error", SOLUTION]);
    let said = format!(
        "<stdin>:2: 80 cells, but a 9x9 Sudoku has 81\n  {}\n{:>83}\n",
        &PUZZLE[1..],
        '^'
    );
    assert_eq!((ran.err, ran.code), (said, 2));
}

#[test]
fn a_record_past_the_limit_is_refused_by_name() {
    let ran = run(
        "sudoku solve",
        format!("{}\n{PUZZLE}\n", "1".repeat(3 << 20)),
    );
    assert_eq!(ran.lines(), ["error", SOLUTION]);
    assert_eq!(ran.err, "<stdin>:1: a record may take at most 1 MiB\n");
}

#[test]
fn results_never_shift_down_a_pipeline_in_any_form() {
    let input = format!("{AMBIGUOUS}\n{PUZZLE}\n{}\n12\n{PUZZLE}\n", board("11"));
    for form in ["plain", "line", "grid", "leetcode", "json"] {
        let solved = run(&format!("sudoku solve --to {form}"), &input);
        let read_back = run("sudoku convert", &solved.out);
        let expected = ["error", SOLUTION, "error", "error", SOLUTION];
        assert_eq!(read_back.lines(), expected, "{}", solved.out);
    }
}

#[test]
fn every_form_of_a_puzzle_reads_back() {
    let puzzles = [PUZZLE, &board(""), SOLUTION, &board("11")].join("\n") + "\n";
    for form in ["plain", "drawn", "line", "grid", "csv", "leetcode", "json"] {
        let written = run(&format!("sudoku convert --to {form}"), &puzzles);
        assert_eq!(run("sudoku convert", written.out).out, puzzles, "{form}");
    }
}

#[test]
fn json_says_where_each_result_came_from() {
    let ran = run(
        "sudoku solve --json",
        format!("id,puzzle\na,{PUZZLE}\nb,12\n"),
    );
    let cause = "2 cells, but a 9x9 Sudoku has 81";
    let expected = [
        json!({"status": "unique", "solution": SOLUTION, "file": "<stdin>", "line": 2, "id": "a"}),
        json!({"status": "error", "reason": cause, "file": "<stdin>", "line": 3}),
    ];
    assert_eq!(ran.json(), expected);
}

#[test]
fn an_id_stays_text_in_a_spreadsheet_and_reads_back() {
    let table = run(
        "sudoku convert --to csv",
        json!({"puzzle": PUZZLE, "id": "=A1,\"b\""}).to_string(),
    );
    assert_eq!(
        table.out,
        format!("puzzle,id\n{PUZZLE},\"'=A1,\"\"b\"\"\"\n")
    );
    assert_eq!(
        run("sudoku convert --json", table.out).json()[0]["id"],
        "=A1,\"b\""
    );
}

#[test]
fn output_is_the_same_for_any_threads_and_vectors() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mixed.txt");
    fs::write(&file, mixed_input()).unwrap();
    for verb in [
        "check",
        "solve --json",
        "solve --any --to grid",
        "count --limit 20",
        "list",
    ] {
        let ways = [("1", "avx512"), ("2", "avx2"), ("7", "baseline")];
        let [first, others @ ..] = ways.map(|(threads, level)| {
            let mut command = command(&format!("sudoku {verb} -j {threads}"));
            feed(command.arg(&file).env("KLETKA_SIMD", level), "")
        });
        assert!(first.lines().len() >= 3000 && first.code == 2, "{verb}");
        assert!(others.iter().all(|other| *other == first), "{verb}");
    }
}

#[test]
fn shards_deal_out_the_records() {
    let whole = run("sudoku solve", mixed_input());
    for part in 1..=3 {
        let share: Vec<_> = whole.out.lines().skip(part - 1).step_by(3).collect();
        assert_eq!(
            run(&format!("sudoku solve --shard {part}/3"), mixed_input()).lines(),
            share
        );
    }
}

#[test]
fn exit_codes_rank_error_over_stopped_over_no() {
    let code = |verb, input: String| run(&format!("sudoku {verb}"), input).code;
    let endless = "count --limit 0 --timeout 0.05";
    assert_eq!(code("solve", format!("{PUZZLE}\n{AMBIGUOUS}")), 1);
    assert_eq!(code("count", board("11")), 0);
    assert_eq!(code("list", board("11")), 0);
    assert_eq!(code(endless, board("")), 3);
    assert_eq!(code(endless, board("") + "\n12"), 2);
    for usage in [
        "solve -j 0",
        "solve --shard 3/2",
        "solve --timeout 0",
        "check --to csv",
        "count --to pdf",
    ] {
        assert_eq!(code(usage, PUZZLE.into()), 2, "{usage}");
    }
}

#[test]
fn an_output_file_takes_its_form_from_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    let written = |name: &str| {
        feed(
            command("sudoku solve -o").arg(name).current_dir(&folder),
            PUZZLE,
        );
        fs::read_to_string(folder.path().join(name)).ok()
    };
    assert_eq!(written("a.txt"), Some(format!("{SOLUTION}\n")));
    assert_eq!(
        written("a.CSV"),
        Some(format!("puzzle,solution,id\n{PUZZLE},{SOLUTION},\n"))
    );
    assert!(
        written("a.json")
            .unwrap()
            .starts_with(r#"{"status":"unique""#)
    );
    assert_eq!(written("a.jpg"), None);
    assert_eq!(written("a.parquet"), None);
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    for threads in [1, 3] {
        let mut child = command(&format!("sudoku list -j {threads} {}", board("")))
            .spawn()
            .unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert!(first.unwrap().unwrap().starts_with("123456789456789123"));
        let ended = child.wait_with_output().unwrap();
        assert_eq!(
            (ended.status.code(), &ended.stderr[..]),
            (Some(0), &b""[..])
        );
    }
}

#[test]
fn each_puzzle_of_a_slow_pipe_is_answered_before_the_next_comes() {
    for threads in [1, 3] {
        let mut child = command(&format!("sudoku solve -j {threads}"))
            .spawn()
            .unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..5 {
            writeln!(child.stdin.as_ref().unwrap(), "{PUZZLE}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn colour_is_used_only_when_wanted() {
    let has_colour = |variables: &[&str]| {
        let mut command = command("sudoku solve --to drawn");
        feed(
            command.envs(variables.iter().map(|name| (name, "1"))),
            PUZZLE,
        )
        .out
        .contains('\x1b')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn info_names_the_vector_level_in_use() {
    let info = |level| feed(command("info").env("KLETKA_SIMD", level), "");
    assert!(info("baseline").out.contains("vectors: baseline\n"));
    assert_eq!(info("avx3").code, 2);
}

//! What is the same for the inputs of every kind: gzip, workbooks, messages, mix-ups and extremes.

mod extremes;
mod replies;
#[cfg(feature = "spreadsheets")]
mod workbooks;

use std::io::{Cursor, Read, Write};
use std::sync::Mutex;

use flate2::{Compression, write::GzEncoder};
use kletka::batch::{Form, Input, Job, Watcher};
use kletka::unstable::{Family, Given, Value, other_kind};
use kletka::{Settings, battleship, bimaru, magic, pentamagic, sudoku};

const PUZZLE: &str =
    "...8..5.3723.69..4.8.1..27.8.29..63...........14..68.2.75..3.9.1..75.3266.8..2...";
const FLEET: &str = include_str!("../../../../../examples/battleship/fleet.txt");

#[derive(Default)]
struct Said(Mutex<String>);

impl Watcher for Said {
    fn other_kind(&self, opening: &str, family: Family, began_well: bool) -> Option<String> {
        other_kind(opening, family, began_well)
    }

    fn message(&self, message: &str) {
        *self.0.lock().unwrap() += &format!("{message}\n");
    }
}

/// The output and the messages.
fn run_on(job: Job, input: Input, form: Form) -> (String, String) {
    let (mut output, said) = (Vec::new(), Said::default());
    job.run(
        [input],
        &mut output,
        form.into(),
        &Settings::default(),
        &said,
    )
    .unwrap();
    (
        String::from_utf8(output).unwrap(),
        said.0.into_inner().unwrap(),
    )
}

fn run(job: Job, bytes: impl Into<Vec<u8>>) -> (String, String) {
    run_on(job, Input::bytes("in", bytes.into()), Form::Line)
}

fn convert() -> Job {
    sudoku::Jobs::default().convert()
}

fn check(kind: &str) -> Job {
    match kind {
        "sudoku" => sudoku::Jobs::default().check(),
        "magic" => magic::Jobs::default().check(),
        "pentamagic" => pentamagic::Jobs::default().check(),
        "bimaru" => bimaru::Jobs::default().check(),
        _ => battleship::Jobs::default().check(),
    }
}

fn gzip(bytes: impl AsRef<[u8]>, level: u32) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(level));
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn gzip_of_several_members_reads_as_its_text_even_from_a_slow_stream() {
    let text = format!("{PUZZLE}\n").repeat(3000);
    let packed = [gzip(&text[..1000], 6), gzip(&text[1000..], 6)].concat();
    let stream = Cursor::new(packed[..1].to_vec()).chain(Cursor::new(packed[1..].to_vec()));
    let clean = (text, String::new());
    assert_eq!(
        run_on(convert(), Input::reader("in", stream), Form::Line),
        clean
    );
    assert_eq!(run(convert(), packed), clean);
}

#[test]
fn broken_gzip_is_an_error_after_the_good_records() {
    let mut packed = gzip(format!("{PUZZLE}\n").repeat(3), 0);
    let (out, said) = run(convert(), &packed[..packed.len() - 30]);
    assert_eq!(out, format!("{PUZZLE}\n{PUZZLE}\nerror\n"));
    assert_eq!(said, "in:3: the gzip data is cut short here\n");

    let checksum = packed.len() - 8;
    packed[checksum] ^= 1;
    let (out, said) = run(convert(), packed);
    assert_eq!(out, format!("{PUZZLE}\n").repeat(3) + "error\n");
    assert!(said.contains("damaged"), "{said}");
    assert_eq!(run(convert(), *b"\x1f\x8b\x08").0, "error\n");
}

#[test]
fn a_record_that_gzip_cuts_short_does_not_pass_for_a_whole_one() {
    let packed = gzip("8 1 6\n3 5 7\n4 9 25\n", 0);
    assert_eq!(
        run(check("magic"), &packed[..packed.len() - 10]).0,
        "error\n"
    );
}

#[test]
fn the_record_limit_holds_inside_gzip() {
    let (out, said) = run(convert(), gzip("1".repeat(2 << 20) + "\n" + PUZZLE, 1));
    assert_eq!(out, format!("error\n{PUZZLE}\n"));
    assert_eq!(said, "in:1: a record may take at most 1 MiB\n");
}

#[test]
fn entries_may_be_packed() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/entries.gz");
    std::fs::write(path, gzip("r1c1=4", 6)).unwrap();
    let given = Given::from_iter([("entries".into(), Value::Argument(path.into()))]);
    let options: kletka::sudoku::HintOptions = given.only().unwrap();
    assert_eq!(options.entries, Some("r1c1=4".parse().unwrap()));
}

#[test]
fn a_message_shows_the_line_but_the_json_reason_does_not() {
    let text = "8 1 6\n3 5q 7\n4 9 2\n\n8 1 6 / 3 5 7 / 4 9 2\n";
    let (out, said) = run_on(check("magic"), Input::bytes("in", text), Form::Json);
    assert!(
        said.starts_with("in:2: ") && said.ends_with("\n  3 5q 7\n    ^^\n"),
        "{said}"
    );
    assert!(out.contains("`5q`") && !out.contains('^'), "{out}");
}

#[test]
fn another_kind_of_puzzle_is_named_with_its_command() {
    let spaced = |row: &[u8]| String::from_iter(row.iter().flat_map(|&cell| [cell as char, ' ']));
    let grid = Vec::from_iter(PUZZLE.as_bytes().chunks(9).map(spaced)).join("\n");
    let digits = FLEET.replace('X', "1").replace('.', "0");
    let samples = [
        ("sudoku", PUZZLE),
        ("sudoku", &grid),
        ("battleship", FLEET),
        ("battleship", &digits),
        (
            "magic",
            include_str!("../../../../../examples/magic/durer.txt"),
        ),
        (
            "bimaru",
            include_str!("../../../../../examples/bimaru/puzzle.txt"),
        ),
        (
            "pentamagic",
            include_str!("../../../../../examples/pentamagic/pieces.txt"),
        ),
    ];
    let mut wrong = Vec::new();
    for (own, text) in samples {
        for kind in ["sudoku", "magic", "pentamagic", "battleship", "bimaru"] {
            let (_, said) = run(check(kind), text);
            let is_right = match kind == own {
                true => said.is_empty(),
                false => said.contains(&format!("; `kletka {own}")),
            };
            if !is_right {
                wrong.push(format!("{own} as {kind}: {said}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    for damaged in [
        grid.replacen('8', "18", 1),
        PUZZLE[1..].into(),
        "1234".into(),
    ] {
        let (_, said) = run(check("sudoku"), damaged);
        assert!(!said.is_empty() && !said.contains("looks like"), "{said}");
    }
}

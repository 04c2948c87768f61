//! Whole inputs through `convert`: gzip, workbooks, messages, and every form that reads back.

#![no_main]

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use kletka::batch::{Input, Watcher};
use kletka_bridge::Request;
use kletka_fuzz::read::assert_printable;
use kletka_fuzz::{Choices, workbook};
use libfuzzer_sys::fuzz_target;
use serde_json::{Value, json};

/// Each kind, and whether it is read as a position.
type Kind = (&'static str, Option<bool>);

const KINDS: [Kind; 6] = [
    ("sudoku", None),
    ("magic", None),
    ("pentamagic", None),
    ("battleship", None),
    ("battleship", Some(true)),
    ("bimaru", None),
];
const FORMS: [&str; 8] = [
    "drawn",
    "json",
    "grid",
    "csv",
    "pencilmarks",
    "sdk",
    "opensudoku",
    "puzzlink",
];
/// A few bytes can ask for an empty magic square of any order.
const LARGEST_OUTPUT: usize = 64 << 10;

struct Messages;

impl Watcher for Messages {
    fn message(&self, message: &str) {
        assert_printable(message);
    }
}

/// The output, and whether every record is in it, unless the job failed as a whole.
fn convert((kind, position): Kind, form: &str, bytes: &[u8]) -> Option<(Vec<u8>, bool)> {
    let options = json!({ "to": form, "position": position, "threads": 1, "timeout": 0.05 });
    let input = vec![Input::bytes("input", bytes.to_vec())];
    let request = Request::new(kind, "convert", &options.to_string(), input, &Messages).unwrap();
    let mut room = [0; LARGEST_OUTPUT];
    let mut output = Cursor::new(&mut room[..]);
    let summary = request.run(&mut output, &Messages).ok()?;
    let length = output.position() as usize;
    Some((room[..length].into(), summary.errors + summary.stopped == 0))
}

fn puzzles(kind: Kind, bytes: &[u8]) -> Option<Vec<Value>> {
    let (output, _) = convert(kind, "json", bytes)?;
    let reports = serde_json::Deserializer::from_slice(&output).into_iter::<Value>();
    Some(reports.map(|it| it.unwrap()["puzzle"].take()).collect())
}

fn assert_comes_back(kind: Kind, form: &str, bytes: &[u8]) {
    let Some(read) = puzzles(kind, bytes) else {
        return;
    };
    let Some((text, true)) = convert(kind, form, bytes) else {
        return;
    };
    // Not every form keeps pencil marks and rules, or where a listed ship ends, or a wrong number of pieces.
    let is_grid = |puzzle: &Value| match (kind.0, puzzle.as_str().unwrap()) {
        ("sudoku", line) => line.len() != 729 && !line.starts_with('{'),
        ("battleship", line) => !line.contains(|c: char| c.is_ascii_digit()),
        ("pentamagic", line) => line.split('|').count() == 5,
        _ => true,
    };
    if read.iter().all(is_grid) || ["json", "csv"].contains(&form) {
        let shown = String::from_utf8_lossy(&text);
        assert_eq!(puzzles(kind, &text), Some(read), "from\n{shown}");
    }
}

fn assert_gzip_changes_nothing(kind: Kind, bytes: &[u8]) {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    let packed = encoder.finish().unwrap();
    if !bytes.starts_with(b"\x1f\x8b") {
        assert_eq!(puzzles(kind, &packed), puzzles(kind, bytes));
    }
    let cut = convert(kind, "line", &packed[..packed.len() * 3 / 4]);
    assert!(!matches!(cut, Some((_, true))), "the loss goes unnoticed");
}

fuzz_target!(|input: &[u8]| {
    let (bytes, mut choices) = Choices::split(input);
    let kind = choices.pick(&KINDS);
    match choices.pick(&["table", "sheet", "text", "gzip"]) {
        "table" => {
            let sheet = workbook::sheet(&String::from_utf8_lossy(bytes));
            puzzles(kind, &workbook::of_sheet(sheet.as_bytes()));
        }
        "sheet" => drop(puzzles(kind, &workbook::of_sheet(bytes))),
        "text" => assert_comes_back(kind, choices.pick(&FORMS), bytes),
        _ => assert_gzip_changes_nothing(kind, bytes),
    }
});

//! The reader that finds a grid in a reply, for `score`.

#![no_main]

use std::sync::LazyLock;

use kletka::{bimaru, magic, sudoku};
use kletka_fuzz::Choices;
use libfuzzer_sys::fuzz_target;

type Score = Box<dyn Fn(&str) -> Option<f64> + Send + Sync>;

macro_rules! judge {
    ($kind:ty, $puzzle:expr, $solution:expr) => {{
        let puzzle: $kind = $puzzle.parse().unwrap();
        let (options, settings) = Default::default();
        let score = move |reply: &str| puzzle.score(reply, &options, &settings).unwrap().score;
        (Box::new(score) as Score, String::from($solution))
    }};
}

/// A solution to the empty Sudoku whose boxes have this side.
fn solution(boxes: usize) -> String {
    let side = boxes * boxes;
    let row = |row: usize| {
        let digit = |column: usize| ((row * boxes + row / boxes + column) % side + 1).to_string();
        Vec::from_iter((0..side).map(digit)).join(" ")
    };
    Vec::from_iter((0..side).map(row)).join("\n")
}

/// A puzzle for each alphabet and shape, and a solution of it.
static JUDGES: LazyLock<[(Score, String); 7]> = LazyLock::new(|| {
    [
        judge!(sudoku::Puzzle, ".".repeat(16), solution(2)),
        judge!(sudoku::Puzzle, ".".repeat(81), solution(3)),
        judge!(sudoku::Puzzle, ".".repeat(256), solution(4)),
        judge!(magic::Square, "8 . ./. . ./. . .", "8 1 6\n3 5 7\n4 9 2"),
        judge!(
            magic::Square,
            "16 . . ./. . . ./. . . ./. . . .",
            "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1"
        ),
        judge!(
            bimaru::Puzzle,
            "fleet 2 1/rows 2 0 1/columns 2 1 0/.../.../...",
            "XX~\n~~~\nX~~"
        ),
        judge!(bimaru::Puzzle, "fleet 1/rows 1 0/columns 1/././", "X\n~"),
    ]
});

fuzz_target!(|input: &[u8]| {
    let (bytes, mut choices) = Choices::split(input);
    let (score, solution) = choices.pick(&JUDGES.each_ref());
    let reply = String::from_utf8_lossy(bytes);
    assert!([Some(0.0), Some(1.0)].contains(&score(&reply)));

    // The prose is longer than any markup that may have been left open.
    let prose = "Let me try that again, with more care. ".repeat(6);
    let marked = format!("{reply}\n{prose}</think>{prose}<answer>{solution}</answer>");
    assert_eq!(score(&marked), Some(1.0), "{marked}");

    // Where nothing is marked, only the last grid counts.
    let unmarked = reply.replace('<', "< \0").replace("boxed", "fbox");
    let corrected = format!("{unmarked}\n\n{prose}Here it is:\n\n{solution}\n");
    assert_eq!(score(&corrected), Some(1.0), "{corrected}");
});

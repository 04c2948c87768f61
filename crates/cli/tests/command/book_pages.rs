//! A book's PDF, as qpdf and Poppler read it. These tests skip where those are absent.

use std::process::Command;

use super::book::{Desk, EVERY_KIND};
use super::{run, test_data};

/// What a program prints about the book.
fn ask(desk: &Desk, words: &str) -> Option<String> {
    let (program, arguments) = words.split_once(' ').unwrap();
    let mut command = Command::new(program);
    let Ok(output) = command
        .args(arguments.split(' '))
        .current_dir(&desk.0)
        .output()
    else {
        test_data::report_skip(&format!("{program} is not installed"));
        return None;
    };
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    Some(String::from_utf8(output.stdout).unwrap())
}

#[test]
fn the_file_is_sound_with_every_font_embedded() {
    let desk = Desk::new();
    desk.puzzles(&format!("--seed 1 --paper 6x9 {EVERY_KIND}"));
    let questions = [
        "qpdf --check book.pdf",
        "pdffonts book.pdf",
        "pdfinfo book.pdf",
    ];
    let [Some(_), Some(fonts), Some(info)] = questions.map(|words| ask(&desk, words)) else {
        return;
    };
    let fonts = Vec::from_iter(fonts.lines().skip(2));
    assert!(
        !fonts.is_empty() && fonts.iter().all(|font| font.contains("yes yes yes")),
        "{fonts:?}"
    );
    assert!(info.contains("432 x 648 pts"), "{info}");
}

#[test]
fn titles_print_as_typed() {
    let desk = Desk::new();
    desk.puzzles("--title <Зима>&Co --author Ёж(\\) --language ru --add magic,title=a<b,c&d,n=1");
    let questions = ["pdftotext book.pdf -", "pdfinfo book.pdf"];
    let [Some(text), Some(info)] = questions.map(|words| ask(&desk, words)) else {
        return;
    };
    for words in ["<Зима>&Co", "Ёж(\\)", "a<b,c&d", "Ответы"] {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert!(info.contains("<Зима>&Co"), "{info}");
}

/// The lone digits of a page that share their height with the most others, with their centres.
fn digits(page: &str) -> Vec<(char, f64, f64)> {
    let word = |line: &str| {
        let fields = Vec::from_iter(line.trim().strip_prefix("<word ")?.split('"'));
        let [left, top, right, bottom] = [1, 3, 5, 7].map(|at| fields[at].parse::<f64>().unwrap());
        let digit: char = fields[8].strip_suffix("</word>")?[1..].parse().ok()?;
        let centred = (digit, (left + right) / 2.0, (top + bottom) / 2.0);
        digit
            .is_ascii_digit()
            .then_some((centred, ((bottom - top) * 10.0).round()))
    };
    let words = Vec::from_iter(page.lines().filter_map(word));
    let as_high = |height: f64| {
        words
            .iter()
            .filter(move |word| word.1 == height)
            .map(|word| word.0)
    };
    let usual = words.iter().max_by_key(|word| as_high(word.1).count());
    as_high(usual.unwrap().1).collect()
}

/// The line of a 9x9 grid that has a digit on each of its four sides.
fn grid(page: &str) -> String {
    let digits = digits(page);
    let place = |along: fn(&(char, f64, f64)) -> f64, digit| {
        let least = digits.iter().map(along).fold(f64::MAX, f64::min);
        let most = digits.iter().map(along).fold(0.0, f64::max);
        ((along(digit) - least) / (most - least) * 8.0).round() as usize
    };
    let mut cells = ['.'; 81];
    for digit in &digits {
        cells[place(|it| it.2, digit) * 9 + place(|it| it.1, digit)] = digit.0;
    }
    String::from_iter(cells)
}

#[test]
fn the_digits_on_a_page_solve_to_those_of_its_answer() {
    let desk = Desk::new();
    let saved = desk.puzzles("--seed 5 --worksheet --per-page 1 --add sudoku,level=medium");
    let Some(text) = ask(&desk, "pdftotext -bbox book.pdf -") else {
        return;
    };
    let grids = Vec::from_iter(text.split("<page ").skip(1).take(2).map(grid));
    assert_eq!(saved, [format!("sudoku {}", grids[0])]);
    assert_eq!(run("sudoku solve", &grids[0]).lines(), [&grids[1]]);
}

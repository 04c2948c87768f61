//! A variant or its solution in each form, and its rules in brief.

use anstyle::Style;
use kletka_core::batch::{Form, Text};
use serde_json::Value;

use super::print::{self, GIVEN, sign};
use super::terminal::{Drawing, WIDTH};
use crate::format::exchange::{fpuzzles, ipuz};
use crate::variant::{Boxes, Rule, Sudoku};
use crate::{Board, format};

/// Prints a puzzle, or its solution if one is given, in a form that can hold it.
pub fn print(text: &mut Text, puzzle: &Sudoku, solution: Option<&[u8]>) {
    let shown = solution.unwrap_or(&puzzle.digits);
    let signs = |text: &mut Text, cells: &[u8], end| {
        text.bytes.extend(cells.iter().map(|&digit| sign(digit)));
        text.bytes.push(end);
    };
    match (text.form, solution, print::as_grid(shown)) {
        (Form::Drawn, None, _) => {
            if !puzzle.is_plain() || puzzle.unread().is_some() {
                text.line(format::DRAWN_VARIANT);
            }
            draw(text, puzzle, &[shown], |_| GIVEN);
            let unread = puzzle.unread().map(|unread| format!("Not read: {unread}"));
            for line in puzzle.extras.credits().into_iter().chain(unread) {
                let wrapping = textwrap::Options::new(WIDTH).initial_indent("# ");
                text.line(textwrap::fill(&line, wrapping.subsequent_indent("# ")));
            }
        }
        (Form::Drawn, ..) => {
            Drawing::of(puzzle).draw(text, &[shown], |cell| print::look(&puzzle.digits, cell))
        }
        (Form::Grid, ..) => (shown.chunks(puzzle.side)).for_each(|row| signs(text, row, b'\n')),
        (Form::Csv, ..) => {
            kletka_core::read::table::write_text(&puzzle.to_string(), text.bytes);
            text.put(',');
            solution.inspect(|solution| signs(text, solution, b','));
            print::end_csv_row(text);
        }
        (Form::Ipuz, ..) => text.line(ipuz::write(puzzle, solution, text.id())),
        (_, None, _) => text.line(puzzle),
        (_, Some(_), Some(grid)) => print::grid(text, &grid, None),
        (_, Some(solution), None) => signs(text, solution, b'\n'),
    }
}

/// Why the puzzle can't be written in this form, if it can't.
pub fn refusal(puzzle: &Sudoku, form: Form) -> Option<String> {
    rules_refusal(puzzle, form).or_else(|| extras_refusal(puzzle, form))
}

fn extras_refusal(puzzle: &Sudoku, form: Form) -> Option<String> {
    /// The most bytes of text that go under a picture.
    const LONGEST_CAPTION: usize = 8000;
    let extras = &puzzle.extras;
    let texts = [&extras.title, &extras.author, &extras.ruleset];
    let lost = match form {
        Form::Grid | Form::Leetcode | Form::Pencilmarks | Form::Sdk | Form::Opensudoku => {
            puzzle.extras_in_words().join(" or ")
        }
        Form::Ipuz if !extras.fpuzzles.is_empty() => {
            "the drawings and metadata of f-puzzles".into()
        }
        Form::Ipuz if !extras.unknown.keys().all(|key| ipuz::holds_key(key)) => {
            "unknown keys".into()
        }
        Form::Ipuz if !extras.solution.is_empty() && puzzle.solution().is_none() => {
            "a damaged solution".into()
        }
        _ if !form.is_picture() => return None,
        _ if fpuzzles::has_drawings(puzzle) => "the drawings and metadata of f-puzzles".into(),
        _ if !extras.unknown.is_empty() => "unknown keys".into(),
        _ if texts.iter().any(|text| text.len() > LONGEST_CAPTION) => "so much text".into(),
        _ => return None,
    };
    let unread = (puzzle.unread()).map_or(String::new(), |it| format!(" (not read: {it})"));
    (!lost.is_empty()).then(|| format!(
        "the form {form} can't hold {lost}{unread}; `--to line` keeps everything, and `--ignore-unread-rules` leaves this out"
    ))
}

fn rules_refusal(puzzle: &Sudoku, form: Form) -> Option<String> {
    // The writer of f-puzzles has its own refusals.
    let is_fpuzzles = matches!(form, Form::Fpuzzles | Form::FpuzzlesLink | Form::Sudokupad);
    if is_fpuzzles
        || form.is_picture()
        || matches!(
            form,
            Form::Plain | Form::Line | Form::Json | Form::Csv | Form::Drawn
        )
    {
        return None;
    }
    let boxes = match puzzle.boxes {
        _ if form == Form::Ipuz => None,
        ref boxes if *boxes == Boxes::usual(puzzle.side) => None,
        Boxes::None => Some("a grid without boxes".into()),
        Boxes::Regular { height, width } => Some(format!("{height}x{width} boxes")),
        Boxes::Jigsaw(_) => Some("jigsaw regions".into()),
    };
    let is_lost = |rule: &&Rule| form != Form::Ipuz || !ipuz::holds(rule, puzzle);
    let rules = names(puzzle.rules.iter().filter(is_lost)).map(|name| format!("the rule {name}"));
    let lost = Vec::from_iter(boxes.into_iter().chain(rules)).join(" or ");
    match lost.is_empty() {
        true => side_refusal(puzzle.side, form),
        false => Some(format!(
            "the form {form} can't hold {lost}; `--to line` keeps everything"
        )),
    }
}

/// The same for its solution, which has no rules. But ipuz has it beside the puzzle.
pub fn solution_refusal(puzzle: &Board, form: Form) -> Option<String> {
    match form {
        Form::Ipuz => refusal(&puzzle.to_sudoku(), form),
        _ => side_refusal(puzzle.side(), form),
    }
}

fn side_refusal(side: usize, form: Form) -> Option<String> {
    (side != 9
        && matches!(
            form,
            Form::Leetcode | Form::Pencilmarks | Form::Sdk | Form::Opensudoku
        ))
    .then(|| format!("the form {form} holds only 9x9 grids, not {side}x{side}"))
}

/// Draws grids with the puzzle's borders, and lists under them the rules that those don't show.
pub fn draw(text: &mut Text, puzzle: &Sudoku, grids: &[&[u8]], look: impl Fn(usize) -> Style) {
    let drawing = Drawing::of(puzzle);
    drawing.draw(text, grids, look);
    let unshown = || puzzle.rules.iter().filter(|rule| !drawing.shows(rule));
    for name in names(unshown()) {
        let each = unshown().filter(|rule| rule.name() == name).map(brief);
        let details = Vec::from_iter(each.filter(|brief| !brief.is_empty())).join("; ");
        let colon = if details.is_empty() { "" } else { ":" };
        let line = format!("{name}{colon} {details}");
        let wrapping = textwrap::Options::new(WIDTH).subsequent_indent("  ");
        text.line(textwrap::fill(line.trim_end(), wrapping));
    }
}

/// The names of these rules, each once.
pub fn names<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> impl Iterator<Item = &'static str> {
    let present = Vec::from_iter(rules.into_iter().map(Rule::name));
    (Rule::NAMES.iter().copied()).filter(move |name| present.contains(name))
}

/// A rule's fields as its JSON has them, so that a new rule needs nothing here: `r1c1 r1c2 sum 3`.
fn brief(rule: &Rule) -> String {
    fn words(value: &Value) -> String {
        match value {
            Value::String(word) => word.clone(),
            Value::Array(items) => Vec::from_iter(items.iter().map(words)).join(" "),
            other => other.to_string(),
        }
    }
    let Ok(Value::Object(fields)) = serde_json::to_value(rule) else {
        return String::new();
    };
    let field = |(key, value): (&String, &Value)| match key.as_str() {
        "rule" => None,
        "cells" | "line" | "direction" => Some(words(value)),
        _ => (!value.is_null()).then(|| format!("{key} {}", words(value))),
    };
    Vec::from_iter(fields.iter().filter_map(field)).join(" ")
}

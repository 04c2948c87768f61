//! The ways in which people and programs write a grid down, and save the file.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::samples::{Grid, Kind, Sample};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    Line,
    Bare,
    Spaced,
    Sheet(char),
    Markdown,
    /// A word processor's table, with a rule around every cell.
    Ruled,
    Python,
    /// JSON by hand: a row to a line, and a comma after every item.
    Json,
    NumPy,
    Java,
    MatlabSource,
    MatlabOutput,
}

pub const LAYOUTS: [Layout; 14] = [
    Layout::Line,
    Layout::Bare,
    Layout::Spaced,
    Layout::Sheet(','),
    Layout::Sheet(';'),
    Layout::Sheet('\t'),
    Layout::Markdown,
    Layout::Ruled,
    Layout::Python,
    Layout::Json,
    Layout::NumPy,
    Layout::Java,
    Layout::MatlabSource,
    Layout::MatlabOutput,
];

/// How one file is written.
#[derive(Debug)]
pub struct Habits {
    kind: Kind,
    layout: Layout,
    /// What stands above each puzzle, before its number.
    title: Option<&'static str>,
    empty_rows: usize,
    quoted: bool,
    empty_cells: bool,
    /// Digits where the kind allows them: 0 for a blank, 1 for a ship, 10 for A.
    numeric: bool,
    other_case: bool,
    full_width: bool,
    line_end: &'static str,
    final_newline: bool,
    encoding: &'static str,
}

impl Habits {
    pub fn random(kind: Kind, layout: Layout, rng: &mut impl Rng) -> Self {
        const TITLES: [&str; 4] = [
            "Puzzle",
            "From the Sunday paper, page",
            "# number",
            "Задача",
        ];
        let is_sheet = matches!(layout, Layout::Sheet(_));
        let has_fields = is_sheet || matches!(layout, Layout::Markdown | Layout::Ruled);
        Self {
            kind,
            layout,
            title: TITLES.choose(rng).copied().filter(|_| rng.random()),
            empty_rows: rng.random_range(0..3),
            quoted: is_sheet && rng.random_bool(0.3),
            empty_cells: has_fields && rng.random(),
            numeric: !matches!(layout, Layout::Line | Layout::Bare) && rng.random(),
            other_case: rng.random(),
            full_width: rng.random_bool(0.2),
            line_end: ["\n", "\r\n"].choose(rng).unwrap(),
            final_newline: rng.random(),
            encoding: ["UTF-8", "BOM", "UTF-16LE", "UTF-16BE"]
                .choose(rng)
                .unwrap(),
        }
    }

    /// The text of a file of these puzzles.
    pub fn text(&self, samples: &[Sample]) -> String {
        let mut text = "\n".repeat(self.empty_rows);
        for (sample, number) in samples.iter().zip(1..) {
            text.extend(self.title.map(|title| format!("{title} {number}\n")));
            text += &self.record(sample);
            text += &"\n".repeat(1 + usize::from(self.layout != Layout::Line) + self.empty_rows);
        }
        if !self.final_newline {
            text.truncate(text.trim_end_matches('\n').len());
        }
        text
    }

    /// That text as it is saved.
    pub fn bytes(&self, text: &str) -> Vec<u8> {
        let widen = |c: char| match c.to_digit(10).filter(|_| self.full_width) {
            Some(digit) => char::from_u32('０' as u32 + digit).unwrap(),
            None => c,
        };
        let text = String::from_iter(text.replace('\n', self.line_end).chars().map(widen));
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            "UTF-16LE" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            "BOM" => marked.into(),
            _ => text.into(),
        }
    }

    fn record(&self, sample: &Sample) -> String {
        if self.layout == Layout::Line {
            return self.cased(&self.kind.line(sample));
        }
        let headings = sample
            .headings
            .iter()
            .map(|words| self.heading(words) + "\n");
        let grids = Vec::from_iter(sample.grids.iter().map(|grid| self.grid(grid)));
        String::from_iter(headings) + &grids.join("\n\n")
    }

    fn cased(&self, text: &str) -> String {
        match self.kind {
            _ if !self.other_case => text.into(),
            Kind::Bimaru(_) => text.to_uppercase(),
            _ => text.to_lowercase(),
        }
    }

    fn heading(&self, words: &[String]) -> String {
        let key = self.cased(&words[0]);
        match self.layout {
            Layout::Sheet(mark) => format!("{key}{mark}{}", words[1..].join(&mark.to_string())),
            Layout::Python | Layout::Java => format!("{key} = [{}]", words[1..].join(", ")),
            _ => format!("{key} {}", words[1..].join(" ")),
        }
    }

    fn cell(&self, cell: &str) -> String {
        let is_code = matches!(self.layout, Layout::Python | Layout::Json | Layout::NumPy);
        let cell = match (self.kind, cell) {
            (_, ".") if self.empty_cells => String::new(),
            (Kind::Sudoku(_) | Kind::Fleet, ".") if self.numeric => "0".into(),
            (Kind::Fleet, "X") if self.numeric => "1".into(),
            (Kind::Sudoku(_), _) if self.numeric => {
                u8::from_str_radix(cell, 17).map_or(cell.into(), |digit| digit.to_string())
            }
            (Kind::Magic(_) | Kind::Pentamagic, ".") if self.numeric && is_code => {
                return if self.layout == Layout::Json {
                    "null"
                } else {
                    "None"
                }
                .into();
            }
            _ => self.cased(cell),
        };
        let has_numbers = !matches!(self.kind, Kind::Position | Kind::Bimaru(_));
        let is_string = is_code && !(self.numeric && has_numbers);
        match self.layout {
            Layout::Python | Layout::NumPy if is_string => format!("'{cell}'"),
            _ if is_string || self.quoted => format!("\"{cell}\""),
            _ => cell,
        }
    }

    fn grid(&self, grid: &Grid) -> String {
        let cells = |row: &Vec<String>| row.iter().map(|cell| self.cell(cell)).collect();
        let grid: Grid = grid.iter().map(cells).collect();
        let rows = |open: &str, between: &str, close: &str, width: usize| {
            Vec::from_iter(grid.iter().map(|row| {
                let cells = Vec::from_iter(row.iter().map(|cell| format!("{cell:>width$}")));
                format!("{open}{}{close}", cells.join(between))
            }))
        };
        let rule = |[left, stroke, cross, right]: [&str; 4]| {
            let strokes = vec![stroke.repeat(4); grid[0].len()];
            format!("{left}{}{right}", strokes.join(cross))
        };
        match self.layout {
            Layout::Bare if self.kind.has_marks() => rows("", "", "", 0).join("\n"),
            Layout::Line | Layout::Bare => rows("", " ", "", 0).join("\n"),
            Layout::Spaced => rows("", " ", "", 2).join("\n"),
            Layout::Sheet(mark) => rows("", &mark.to_string(), "", 0).join("\n"),
            Layout::Markdown => {
                let mut lines = rows("| ", " | ", " |", 1);
                lines.insert(1, rule(["|", "-", "|", "|"]));
                lines.join("\n")
            }
            Layout::Ruled => {
                let inner = format!("\n{}\n", rule(["├", "─", "┼", "┤"]));
                let (top, bottom) = (rule(["┌", "─", "┬", "┐"]), rule(["└", "─", "┴", "┘"]));
                format!(
                    "{top}\n{}\n{bottom}",
                    rows("│ ", " │ ", " │", 2).join(&inner)
                )
            }
            Layout::Python => format!("grid = [{}]", rows("[", ", ", "]", 0).join(",\n        ")),
            Layout::Json => format!("[\n{}\n]", rows("  [", ", ", ",],", 0).join("\n")),
            Layout::NumPy => format!("[{}]", rows("[", " ", "]", 2).join("\n ")),
            Layout::Java => format!("[{}]", rows("[", ", ", "]", 0).join(", ")),
            Layout::MatlabSource => format!("A = [{}];", rows("", " ", "", 0).join("; ")),
            // A name over each piece would end the puzzle, as a title does.
            Layout::MatlabOutput if self.kind == Kind::Pentamagic => rows("", "", "", 6).join("\n"),
            Layout::MatlabOutput => format!("ans =\n\n{}", rows("", "", "", 6).join("\n")),
        }
    }
}

//! What one line of our own form is.

use kletka_core::read::{self, text};

use crate::bimaru::Hint;

pub const SEPARATORS: &str = " \t,;|\"'[]";

/// What the lines before say of the next one.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The width of the grid, while it has rows to come.
    pub awaited_width: Option<usize>,
    /// Whether a puzzle is in progress, with no gap since.
    pub is_near: bool,
    pub has_tallies_beside: bool,
}

/// A hint as it is drawn on a terminal.
pub fn glyph(hint: Hint) -> char {
    ['≈', '●', '◀', '▶', '▲', '▼', '■', 'X'][hint as usize]
}

/// What a character of the grid stands for, if anything.
pub fn cell(c: char) -> Option<Option<Hint>> {
    let is_it = |hint: &Hint| hint.symbol().eq_ignore_ascii_case(&c) || glyph(*hint) == c;
    match c {
        '.' => Some(None),
        // Cyrillic.
        'Х' | 'х' => Some(Some(Hint::Ship)),
        _ => Hint::ALL.into_iter().find(is_it).map(Some),
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| SEPARATORS.contains(c))
        .filter(|word| !word.is_empty())
}

pub fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !SEPARATORS.contains(c))
}

fn is_tally(word: &str) -> bool {
    word == "?" || word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The rows on a line of an array, as a program prints it.
pub fn array_rows(line: &str) -> Option<impl Iterator<Item = &str>> {
    let array = read::without_code(line);
    let is_grid = array.starts_with('[') && text::is_mostly_cells(array, |c| cell(c).is_some());
    let rows = array
        .split([']', ';'])
        .filter(|row| marks(row).next().is_some());
    (is_grid && Part::heading(line).is_none()).then_some(rows)
}

/// The word that begins a line of numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Fleet,
    Rows,
    Columns,
}

impl Key {
    pub fn name(self) -> &'static str {
        ["fleet", "rows", "columns"][self as usize]
    }
}

/// One line of a puzzle.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Heading(Key, &'a str),
    /// A row of the grid. In a drawing its tally follows it.
    Row(&'a str),
    /// Bare numbers, such as a drawing has below its columns.
    Numbers(&'a str),
    /// Numbers after a word that is no key. Skipped as a title, a misspelt `fleet` would be lost.
    Misspelt(&'a str),
}

impl<'a> Part<'a> {
    /// The key that a line begins with, and what follows, unless that is prose.
    pub fn heading(line: &'a str) -> Option<(Key, &'a str)> {
        let line = line.trim_start_matches(|c| SEPARATORS.contains(c));
        let end = line
            .find(|c: char| !c.is_alphabetic())
            .unwrap_or(line.len());
        let key = match line[..end].to_ascii_lowercase().as_str() {
            "fleet" => Key::Fleet,
            "rows" => Key::Rows,
            "columns" | "cols" => Key::Columns,
            _ => return None,
        };
        let rest = line[end..].trim_start().trim_start_matches([':', '=']);
        let is_prose = words(rest)
            .next()
            .is_some_and(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
        (!is_prose).then_some((key, rest))
    }

    /// What a line is, or `None` for an empty line, a title, a comment or a border.
    pub fn of(line: &'a str, before: Context) -> Option<Self> {
        if let Some((key, rest)) = Self::heading(line) {
            return Some(Self::Heading(key, rest));
        }
        let is_cell = |c| cell(c).is_some();
        let fits = before.awaited_width == Some(marks(line).count());
        let is_one_word = words(line).count() == 1;
        if text::is_comment(line) {
            let is_banner = marks(line).all(|c| c == '#') && !(fits && line == "#");
            let is_row = fits && marks(line).all(is_cell)
                || is_one_word && line.contains('.') && text::is_mostly_cells(line, is_cell);
            return (is_row && !is_banner).then_some(Self::Row(line));
        }
        if text::is_empty(line) || text::is_border(line) && !line.contains('.') {
            return None;
        }
        let is_drawn = line.starts_with('|') && marks(line).next().is_some_and(is_cell);
        if words(line).all(is_tally) {
            // A lone number counts or numbers the puzzles.
            (before.is_near && (fits || before.has_tallies_beside) || words(line).count() > 1)
                .then_some(Self::Numbers(line))
        } else if is_drawn || text::is_mostly_cells(line, is_cell) {
            Some(Self::Row(line))
        } else if words(line).count() > 3 && words(line).skip(1).all(is_tally) {
            words(line).next().map(Self::Misspelt)
        } else {
            // A row in another program's letters must not pass for a title.
            let is_spaced = words(line).all(|word| word.chars().count() == 1);
            let is_label = line.ends_with(':');
            (fits && before.is_near && !is_label && (is_one_word || is_spaced))
                .then_some(Self::Row(line))
        }
    }
}

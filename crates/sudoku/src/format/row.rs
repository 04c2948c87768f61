//! One row of a grid. It may be read in several ways, and the other rows decide which.

use kletka_core::read::{Block, text};

use super::cells::{self, Symbol};
use super::pencil;
use crate::engine::search::MAX_SIDE;
use crate::variant::{MIN_SIDE, Sudoku};

/// Stands for the blank of a row that leaves its blank cells empty.
pub const EMPTY_FIELD: char = ' ';

/// How the rows of one grid are cut into cells.
#[derive(Clone, Copy)]
pub enum Style {
    /// Every cell is written, and empty fields are padding.
    Written,
    /// An empty field is a blank.
    Table,
    /// The same, but for the one after a delimiter that ends every row.
    Terminated,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Written, Self::Table, Self::Terminated];

    pub fn cells(self, text: &str) -> Vec<&str> {
        let fields = (!matches!(self, Self::Written)).then(|| cells::fields(text));
        let mut cells = fields.flatten().unwrap_or_else(|| cells::split(text));
        if let Self::Terminated = self {
            cells.pop();
        }
        cells
    }
}

pub struct Row {
    pub text: Box<str>,
    /// A bit for each side of which it is a sound row.
    sides: u32,
    pub follows_title: bool,
}

impl Row {
    pub fn new(text: &str) -> Self {
        let text = without_comment(text);
        let may_be_row = cells::groups(text).all(|group| group.len() <= MAX_SIDE);
        let written = if may_be_row {
            cells::split(text)
        } else {
            Vec::new()
        };
        // A map of regions may name them by letters.
        let is_map = |cell: &&str| matches!(cells::symbol(cell), Some(Symbol::Digit(it @ 10..)) if usize::from(it) < 10 + written.len());
        let bit = |row: &[&str]| match row.len() {
            side @ MIN_SIDE..=MAX_SIDE if row.iter().all(|it| cells::fits(it, side)) => 1 << side,
            side @ 6..=9 if row.iter().all(is_map) && !row.is_sorted_by(|a, b| a < b) => 1 << side,
            _ => 0,
        };
        let is_even = written.len() == 9 || cells::is_evenly_cut(text, written.len());
        let mut sides = if is_even { bit(&written) } else { 0 };
        // Where blanks are written out, empty fields at the edges are only padding.
        let is_padded = |fields: &Vec<&str>| {
            let inside = fields.split(|it| it.is_empty()).filter(|it| !it.is_empty());
            inside.count() == 1 && written.iter().any(|it| cells::fits(it, 0))
        };
        if let Some(fields) = cells::fields(text).filter(|it| !is_padded(it)) {
            sides |= bit(&fields) | fields.strip_suffix(&[""]).map_or(0, bit);
        }
        if sides >> 9 & 1 == 0 && pencil::read_row(text).is_some() {
            sides |= 1 << 9;
        }
        Self {
            text: text.into(),
            sides,
            follows_title: false,
        }
    }

    pub fn is_sound(&self) -> bool {
        self.sides != 0
    }

    pub fn fits(&self, side: usize) -> bool {
        self.sides >> side & 1 == 1
    }

    /// How it writes a blank, if it has one.
    pub fn blank(&self) -> Option<char> {
        let is_blank = |c: char| cells::is_cell(c) && !matches!(c, '1'..='9');
        let has_empty_field = || cells::fields(&self.text).map(|_| EMPTY_FIELD);
        let words =
            cells::groups(&self.text).filter(|it| it.len() < 2 || cells::symbol(it).is_none());
        (words.flat_map(str::chars).find(|&c| is_blank(c))).or_else(has_empty_field)
    }

    /// `---------` and `,,,,,,,,` may be rows of blanks, or a border and an empty line.
    pub fn is_doubtful(&self) -> bool {
        self.text.bytes().all(|byte| b"-_* \t,;|\"".contains(&byte))
    }
}

/// A `#` straight after a delimiter is a spreadsheet's error value, not a comment.
fn without_comment(text: &str) -> &str {
    match text.split_once('#') {
        Some((row, _)) if !row.ends_with([',', ';']) && text::is_comment(&text[row.len()..]) => row,
        _ => text,
    }
}

/// How many rows are sound for each side.
#[derive(Default)]
pub struct Votes {
    counts: [usize; MAX_SIDE + 1],
    rows: usize,
}

impl Votes {
    pub fn of(rows: &Block<Row>) -> Self {
        let mut votes = Self::default();
        rows.iter().for_each(|(_, row)| votes.add(row));
        votes
    }

    pub fn add(&mut self, row: &Row) {
        self.rows += 1;
        for side in (MIN_SIDE..=MAX_SIDE).filter(|&side| row.fits(side) && !row.is_doubtful()) {
            self.counts[side] += 1;
        }
    }

    /// The likeliest side, and how many rows are for it.
    pub fn winner(&self) -> (usize, usize) {
        let merit = |&side: &usize| {
            let is_usual = [4, 6, 8, 9, 12, 16, 25].contains(&side);
            let is_whole = self.counts[side] > 0 && self.rows.is_multiple_of(side);
            (self.counts[side], is_usual, is_whole, side == 9, side)
        };
        let side = (MIN_SIDE..=MAX_SIDE).max_by_key(merit).unwrap_or(9);
        (side, self.counts[side])
    }

    pub fn count(&self, side: usize) -> usize {
        self.counts[side]
    }
}

/// Whether a line that is not a row was meant as one. With a word in it, it is a title, unless
/// nearly a whole row of cells stands beside the word.
pub fn is_damaged(text: &str) -> bool {
    let text = without_comment(text);
    let is_word = |word: &str| {
        let letters = word.matches(|c: char| c.is_alphabetic() && !cells::is_cell(c));
        letters.count() >= 3 && !word.contains(|c: char| c.is_ascii_digit() || c == '-')
    };
    cells::groups(text)
        .filter(|it| it.len() != 2 && cells::fits(it, 9))
        .count()
        >= 7
        || text::has_missing_cells(text, cells::is_cell)
        || text::has_one_bad_field(text, cells::is_cell)
        || text::is_mostly_cells(text, cells::is_cell) && !cells::groups(text).any(is_word)
}

/// The cells of each row, cut in the way that suits most of them.
pub fn cells_of(block: &[(u64, Row)], side: usize) -> Vec<Vec<&str>> {
    let (mut best, mut most) = (Vec::new(), None);
    for style in Style::ALL {
        let rows = Vec::from_iter(block.iter().map(|(_, row)| style.cells(&row.text)));
        let is_terminated = |(_, row): &(u64, Row)| row.text.ends_with([',', ';', '\t']);
        let is_possible = !matches!(style, Style::Terminated) || block.iter().all(is_terminated);
        let whole = Some(rows.iter().filter(|row| row.len() == side).count());
        if is_possible && whole > most {
            (best, most) = (rows, whole);
        }
        if most == Some(block.len()) {
            break;
        }
    }
    best
}

/// The puzzle with these rows, if they are whole and plain.
pub fn plain_puzzle(block: &[(u64, Row)], side: usize) -> Option<Sudoku> {
    cells::from_rows(&cells_of(block, side), side).ok()
}

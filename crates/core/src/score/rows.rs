//! Finds the grids of a known size: all its cells in a row, or a run of rows.

use std::mem;

use super::alphabet::{Alphabet, WRONG, WRONG_WORD};
use super::lex::{Token, lex};

/// The cells of a grid, row by row, with 0 for a blank.
pub type Cells = Vec<i64>;

/// What is sought.
#[derive(Clone, Copy)]
pub struct Shape {
    /// What its cells look like.
    pub alphabet: Alphabet,
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
}

struct Row {
    cells: Cells,
    /// A grid may begin here, since what is above is no part of it.
    may_be_first: bool,
    /// It is in brackets, as no header or footer is.
    is_listed: bool,
}

/// What some words turned out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    /// A row, or a whole grid.
    Cells,
    /// Too few numbers for a row, or too many.
    Numbers,
    Nothing,
}

struct Finder<'a> {
    shape: Shape,
    /// The words since the last thing that could end a row.
    words: Vec<&'a str>,
    /// How many words there were at the last opening bracket.
    opened: Option<usize>,
    /// What was before the operator that these words follow.
    before_operator: Found,
    /// These words follow a row and `=`.
    is_after_equals: bool,
    /// A colon or a bracket has come after the first word, as after a label.
    is_first_set_off: bool,
    /// Prose has come since the last row, on this line.
    is_after_prose: bool,
    line_has_row: bool,
    line_has_more: bool,
    /// Rows that follow each other, and the label of the last.
    run: Vec<Row>,
    label: Option<i64>,
    rows_since_gap: usize,
    may_begin: bool,
    grids: Vec<Cells>,
}

impl Shape {
    /// A grid with as many rows as columns.
    pub fn square(alphabet: Alphabet, side: usize) -> Self {
        Self {
            alphabet,
            width: side,
            height: side,
        }
    }

    fn area(self) -> usize {
        self.width * self.height
    }

    /// Every grid of this shape in a text, in order.
    pub fn grids(self, text: &str) -> Vec<Cells> {
        let text = &super::plain::plain(text);
        let mut finder = Finder {
            shape: self,
            words: Vec::new(),
            opened: None,
            before_operator: Found::Nothing,
            is_after_equals: false,
            is_first_set_off: false,
            is_after_prose: false,
            line_has_row: false,
            line_has_more: false,
            run: Vec::new(),
            label: None,
            rows_since_gap: 0,
            may_begin: true,
            grids: Vec::new(),
        };
        lex(text, self.alphabet, self.width, |token| finder.take(token));
        finder.end_run();
        finder.grids
    }

    /// Just `count` cells, perhaps before a full stop, or the "A" or "I" of the next sentence.
    fn cells(self, words: &[&str], count: usize) -> Option<Cells> {
        self.alphabet.cells(words, count).or_else(|| {
            let (&last, others) = words.split_last()?;
            let last = match last {
                "A" | "I" | "a" => "",
                _ => last.strip_suffix(['.', '?'])?,
            };
            let mut words = others.to_vec();
            words.extend((!last.is_empty()).then_some(last));
            self.alphabet.cells(&words, count)
        })
    }

    /// A row, perhaps before its sum or its tally.
    fn row(self, words: &[&str]) -> Option<Cells> {
        self.cells(words, self.width).or_else(|| {
            let (last, others) = words.split_last()?;
            let cells = self.alphabet.cells(others, self.width)?;
            let is_drawn = self.alphabet == Alphabet::Ships && others[0].parse::<u64>().is_err();
            let margin = last.parse().ok();
            (margin == Some(sum(cells.iter())) || is_drawn && margin.is_some()).then_some(cells)
        })
    }
}

fn sum<'a>(cells: impl Iterator<Item = &'a i64>) -> i128 {
    cells.map(|&cell| i128::from(cell)).sum()
}

fn is_number(word: &str) -> bool {
    word == WRONG_WORD || word.starts_with(|mark: char| mark.is_ascii_digit())
}

/// Whether a row holds the sums of a grid's columns.
fn sums_columns(cells: &[i64], grid: &[Row]) -> bool {
    let column = |at: usize| sum(grid.iter().map(|row| &row.cells[at]));
    (0..cells.len()).all(|at| column(at) == cells[at].into())
}

fn numbers_columns(cells: &[i64]) -> bool {
    (cells.windows(2)).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}

/// The place that a label such as `3`, `3.` or `C` gives its row; `Some(None)` for a bullet.
fn label(word: &str) -> Option<Option<i64>> {
    let word = word.strip_suffix('.').unwrap_or(word);
    match word.as_bytes() {
        b"-" | b">" => Some(None),
        [letter] if letter.is_ascii_alphabetic() => Some(Some((letter & 31).into())),
        _ => word.parse::<u8>().ok().map(|number| Some(number.into())),
    }
}

impl<'a> Finder<'a> {
    fn take(&mut self, token: Token<'a>) {
        match token {
            Token::Word(word) => self.word(word),
            Token::Prose => {
                self.end_row();
                (self.is_after_prose, self.line_has_more) = (true, true);
            }
            Token::RowName => {
                self.end_row();
                self.is_after_prose = false;
            }
            // The number in "Puzzle 2:" is no label.
            Token::Colon if self.is_after_prose => _ = self.end_row(),
            Token::Colon => self.is_first_set_off |= self.words.len() == 1,
            Token::Open => self.opened = Some(self.words.len()),
            Token::Close => {
                // Brackets round one cell only make it stand out.
                let inside = self.opened.take().and_then(|at| self.words.get(at..));
                let is_cell = |word| self.shape.alphabet.cell(word).is_some();
                if inside
                    .is_some_and(|words| words.len() > 1 || !words.iter().copied().all(is_cell))
                {
                    self.end_row_in(true);
                }
                self.is_first_set_off |= self.words.len() == 1;
            }
            Token::RowEnd => _ = self.end_row(),
            Token::Equals => self.is_after_equals = self.end_row() == Found::Cells,
            Token::Operator => self.before_operator = self.end_row(),
            Token::Or => (self.before_operator, self.line_has_more) = (self.end_row(), true),
            Token::LineEnd => {
                self.end_row();
                self.may_begin |= self.line_has_more;
                if mem::take(&mut self.line_has_more) & !mem::take(&mut self.line_has_row) {
                    self.end_run();
                }
                self.is_after_prose = false;
            }
            Token::Gap => {
                self.end_row();
                // Otherwise it may only part the bands of a grid, or its rows.
                self.may_begin = true;
                if mem::take(&mut self.rows_since_gap) > 1 && self.run.len() >= self.shape.height {
                    self.end_run();
                }
            }
        }
    }

    fn word(&mut self, word: &'a str) {
        let Shape {
            alphabet,
            width,
            height,
        } = self.shape;
        let is_operand = self.words.is_empty() && self.before_operator == Found::Numbers;
        let word = match is_operand && is_number(word) {
            true => WRONG_WORD,
            false => word,
        };
        let is_whole_grid =
            height > 1 && word.len() > 2 && self.shape.cells(&[word], width * height).is_some();
        if is_whole_grid {
            self.end_row();
        }
        self.words.push(word);
        let ends_sentence = alphabet != Alphabet::Ships
            && self.words.len() >= width
            && (word.strip_suffix('.'))
                .is_some_and(|it| it.parse::<i64>().is_ok() && alphabet.cell(it).is_some());
        if is_whole_grid || ends_sentence {
            self.end_row();
        }
    }

    fn end_row(&mut self) -> Found {
        self.end_row_in(false)
    }

    fn end_row_in(&mut self, is_listed: bool) -> Found {
        let words = mem::take(&mut self.words);
        self.opened = self.opened.map(|_| 0);
        let before = mem::replace(&mut self.before_operator, Found::Nothing);
        let mut found = self.read(&words, is_listed);
        self.is_first_set_off = false;
        // The sum in `8 1 6 = 15 / 3 5 7` is no numerator.
        if mem::take(&mut self.is_after_equals) && words.len() == 1 && found == Found::Numbers {
            found = Found::Nothing;
        }
        // An operator that does not stand between two rows makes one cell of its neighbours.
        if (before, found) == (Found::Cells, Found::Numbers) {
            let last = self.run.last_mut().map(|row| &mut row.cells);
            if let Some([.., cell]) = last.or(self.grids.last_mut()).map(Vec::as_mut_slice) {
                *cell = WRONG;
            }
        }
        found
    }

    fn read(&mut self, words: &[&str], is_listed: bool) -> Found {
        let shape = self.shape;
        let Some((first, others)) = words.split_first() else {
            return Found::Nothing;
        };
        // A bare number before a whole grid is a cell too many.
        let is_label = self.is_first_set_off || first.parse::<u8>().is_err();
        let after_label = || {
            label(first)
                .filter(|_| is_label)
                .and(shape.cells(others, shape.area()))
        };
        if let Some(grid) = shape.cells(words, shape.area()).or_else(after_label) {
            self.end_run();
            self.grids.push(grid);
            return Found::Cells;
        }
        let labelled = label(first).and_then(|label| Some((label, shape.row(others)?)));
        // "1" and "-" are cells of Bimaru too, and its last "." may look like a full stop.
        let is_overlong = shape.alphabet == Alphabet::Ships
            && shape.alphabet.cells(words, shape.width).is_none()
            && (others.last())
                .is_some_and(|last| !last.starts_with(|it: char| it.is_ascii_digit()));
        let row = match labelled {
            Some((None | Some(1), _)) if is_overlong => labelled,
            Some((label, _)) if label.is_some() && self.follows(label) => labelled,
            _ => shape.row(words).map(|cells| (None, cells)).or(labelled),
        };
        let Some((label, cells)) = row else {
            self.line_has_more = true;
            return match words.iter().copied().all(is_number) {
                true => Found::Numbers,
                false => Found::Nothing,
            };
        };
        self.push(label, cells, is_listed);
        // A border, or the empty header of a table, reads as a row of blanks.
        self.may_begin |= words
            .iter()
            .all(|it| it.trim_matches(['-', '_']).is_empty());
        Found::Cells
    }

    fn follows(&self, label: Option<i64>) -> bool {
        match (self.label, label) {
            // Lettered rows often skip I.
            (Some(last), Some(next)) => last.abs_diff(next) == 1 || (last, next) == (8, 10),
            (last, next) => last == next,
        }
    }

    fn push(&mut self, label: Option<i64>, cells: Cells, is_listed: bool) {
        if mem::take(&mut self.is_after_prose) || !self.follows(label) {
            self.end_run();
        }
        match !is_listed && self.is_footer(&cells) {
            true => self.end_run(),
            false => self.run.push(Row {
                cells,
                may_be_first: mem::take(&mut self.may_begin),
                is_listed,
            }),
        }
        self.rows_since_gap += 1;
        (self.label, self.line_has_row) = (label, true);
    }

    /// Whether a row under a whole grid, and perhaps its header, only sums or numbers the columns.
    fn is_footer(&self, cells: &[i64]) -> bool {
        match self.run.len().checked_sub(self.shape.height) {
            Some(0) => sums_columns(cells, &self.run),
            Some(1) => {
                sums_columns(cells, &self.run[1..])
                    || self.run[0].cells == cells && numbers_columns(cells)
            }
            _ => false,
        }
    }

    /// Takes the grids that end the run. Above each there may be a header, or an earlier draft;
    /// any other row makes it too tall to be a grid.
    fn end_run(&mut self) {
        let (mut run, height) = (mem::take(&mut self.run), self.shape.height);
        for at in 0..run.len() {
            if run[at].may_be_first && at + height < run.len() {
                let Row { cells, .. } = &run[at];
                let is_header = !run[at].is_listed
                    && (numbers_columns(cells) || sums_columns(cells, &run[at + 1..][..height]));
                run[at + 1].may_be_first |= is_header;
                run[at + height].may_be_first = true;
            }
        }
        let grids = run.rchunks_exact(height);
        let grids = Vec::from_iter(grids.take_while(|rows| rows[0].may_be_first));
        let cells = |rows: &[Row]| Vec::from_iter(rows.iter().flat_map(|row| &row.cells).copied());
        self.grids.extend(grids.into_iter().rev().map(cells));
        (self.label, self.may_begin) = (None, true);
    }
}

//! The reader for kinds whose puzzles are plain grids: rows, the `line` form and lists in
//! brackets, among titles and comments. A kind supplies only its [`Notation`].

use super::lists::{self, Listed, Lists};
use super::{Aside, Batch, Block, Line, RECORD_LIMIT, ReadError, Reader, text};

/// How one kind writes its rows, and how rows become puzzles.
pub trait Notation {
    /// A row, which may be damaged.
    type Row;
    /// What the rows make.
    type Puzzle;

    /// The most rows that a grid may have.
    const MOST_ROWS: usize;
    /// See [`Reader::LINE_LIMIT`].
    const LINE_LIMIT: usize = RECORD_LIMIT;

    /// Whether tabs at the ends of a row are kept, as they may part empty fields.
    const KEEPS_TABS: bool = false;

    /// See [`Reader::LINKS`].
    const LINKS: &[&str] = &[];

    /// The same notation, at the start of a CSV or JSON field.
    fn for_field(&self) -> Self;

    /// Whether a character is a cell, or a likely slip for one.
    fn is_cell(c: char) -> bool;

    /// Whether a line that looks like a comment or a border is a row after all.
    fn claims(&self, _line: &str) -> bool {
        false
    }

    /// The row that a line of bare separators is, for kinds in which an empty field is a cell.
    fn empty_row(&self, _line: &str) -> Option<Self::Row> {
        None
    }

    /// The row that a line is if its empty fields are cells, for kinds that know their width.
    fn sheet_row(&self, _line: &str) -> Option<Self::Row> {
        None
    }

    /// The rows in a line, or in the text between two brackets.
    fn rows(&self, text: &str, in_list: bool) -> Vec<Self::Row>;

    /// The puzzle that a whole grid makes.
    fn grid(&self, rows: Block<Self::Row>) -> Result<Self::Puzzle, ReadError>;

    /// Takes rows that brackets, or one line, hold together.
    fn push_grid(&mut self, rows: Block<Self::Row>, batch: &mut Batch<Self::Puzzle>) {
        self.end(batch);
        batch.add(rows[0].0, self.grid(rows));
    }

    /// Takes a row that stands alone on its line.
    fn push(&mut self, line: u64, row: Self::Row, batch: &mut Batch<Self::Puzzle>);

    /// Notes an empty line among such rows.
    fn gap(&mut self, batch: &mut Batch<Self::Puzzle>);

    /// Notes something that no grid spans.
    fn end(&mut self, batch: &mut Batch<Self::Puzzle>);
}

/// Reads grids in any layout.
pub struct GridReader<N: Notation> {
    notation: N,
    lists: Lists<N::Row>,
}

impl<N: Notation> GridReader<N> {
    /// A reader at the start of an input.
    pub fn new(notation: N) -> Self {
        Self {
            notation,
            lists: Lists::new(N::MOST_ROWS, |_| false),
        }
    }

    /// Whether an argument that names no file is meant as a grid, even a damaged one.
    pub fn looks_typed(argument: &str) -> bool {
        let argument = text::clean(argument.as_bytes());
        let argument = lists::without_code(&argument);
        let has_extension = argument.rsplit_once('.').is_some_and(|(_, extension)| {
            extension.len() <= 5 && extension.contains(|c: char| c.is_lowercase() && !N::is_cell(c))
        });
        argument.starts_with(['[', '{']) || !has_extension && is_grid::<N>(argument)
    }

    fn rows(&mut self, line: Line, batch: &mut Batch<N::Puzzle>) {
        let notation = &self.notation;
        for listed in self
            .lists
            .line(line, |text, in_list| notation.rows(text, in_list))
        {
            match listed {
                Listed::Row(line, row) => self.notation.push(line, row, batch),
                Listed::Grid(rows) => self.notation.push_grid(rows, batch),
                Listed::Broken(error) => self.refuse(Some(error), batch),
            }
        }
    }

    fn refuse(&mut self, error: Option<ReadError>, batch: &mut Batch<N::Puzzle>) {
        if let Some(error) = error {
            self.notation.end(batch);
            batch.put(Err(error));
        }
    }
}

impl<N: Notation> Reader for GridReader<N> {
    type Puzzle = N::Puzzle;
    type Whole = Self::Puzzle;

    const LINE_LIMIT: usize = N::LINE_LIMIT;
    const DROPS_LABELS: bool = true;
    const LINKS: &[&str] = N::LINKS;

    fn line(&mut self, line: Line, batch: &mut Batch<N::Puzzle>) {
        let line = Line::new(line.number, text::without_margin_note(line.text));
        let text = line.text.trim_matches('\t');
        if !self.lists.is_open()
            && let Some(row) = self.notation.sheet_row(line.text)
        {
            return self.notation.push(line.number, row, batch);
        }
        if self.notation.claims(text) {
            return self.rows(Line { text, ..line }, batch);
        }
        let text = lists::without_code(text);
        let only_brackets = text.chars().all(|c| "[]{}(),; \t".contains(c));
        if text.contains('|') && text.trim_matches(['|', ' ']).is_empty() {
            // Walls that run on between two rows.
        } else if text::is_empty(text) {
            let error = self.lists.gap();
            self.refuse(error, batch);
            match self.notation.empty_row(line.text) {
                Some(row) => self.notation.push(line.number, row, batch),
                None => self.notation.gap(batch),
            }
        } else if let Some(cause) = text::own_answer(text) {
            self.flush(batch);
            batch.refuse(line.number, cause);
        } else if text::is_comment(text) || text.starts_with('%') || text::is_border(text) {
            // Neither a row nor the end of a grid.
        } else if only_brackets
            || self.lists.is_open()
            || is_grid::<N>(text)
            || text::has_one_bad_field(line.text, N::is_cell)
        {
            let is_bare_row = N::KEEPS_TABS
                && text.len() < line.text.len()
                && text == line.text.trim_matches('\t')
                && !self.lists.is_open()
                && !text.contains(['[', '{']);
            self.rows(
                if is_bare_row {
                    line
                } else {
                    Line { text, ..line }
                },
                batch,
            );
        } else {
            self.flush(batch);
            text::not_a_title(text).inspect(|cause| batch.refuse(line.number, cause));
        }
    }

    fn field(&self, text: &str) -> Vec<Aside<N::Puzzle>> {
        super::all(Self::new(self.notation.for_field()), text.as_bytes())
    }

    fn flush(&mut self, batch: &mut Batch<N::Puzzle>) {
        self.notation.end(batch);
        let error = self.lists.end();
        self.refuse(error, batch);
    }
}

/// Whether a line is rows, perhaps damaged, rather than a title.
fn is_grid<N: Notation>(line: &str) -> bool {
    line.starts_with("[[")
        || text::is_mostly_cells(line, N::is_cell)
        || text::has_missing_cells(line, N::is_cell)
        || text::has_one_bad_field(line, N::is_cell)
}

//! Lists of shots or ships among grids: which lines are entries, and where a list ends.

use std::collections::HashSet;
use std::mem;

use kletka_core::Cell;
use kletka_core::message::Phrase;
use kletka_core::read::{Batch, Block, GridReader, Notation, RECORD_LIMIT, ReadError, text};

use super::chart::Chart;
use super::marks::{self, Marks};
use super::{Layout, names};
use crate::{Board, Rules, Size};

/// The shorthand for a list of nothing.
const EMPTY: &str = "empty";
/// On a wider board, a cell may be named by marks alone: Cyrillic `Х1`, or further on Latin `X1`.
const COLUMNS_BEFORE_X: usize = 20;

/// What can be written as a list, as well as a grid.
pub trait Listable: Chart {
    /// A shot or a ship.
    type Entry;

    /// What entries are called.
    const ENTRIES: Phrase;

    /// The views of the page whose links hold one.
    const LINKS: &[&str] = &[];

    /// Whether a line is entries, perhaps damaged, rather than a title. Less will do `in_list`.
    fn is_entry(line: &str, in_list: bool) -> bool;

    /// The entries of a line.
    fn entries(line: &str, size: Size) -> Result<Vec<Self::Entry>, String>;

    /// What a whole list stands for.
    fn from_entries(size: Size, entries: Vec<Self::Entry>) -> Self;

    /// The cell that an entry is aimed at, which a list seldom names twice.
    fn target(_entry: &Self::Entry) -> Option<Cell> {
        None
    }

    /// How many entries a list should have, if the rules say.
    fn usual_length(rules: &Rules) -> Option<usize>;
}

/// Whether an argument that names no file is meant as a grid or a list, even a damaged one.
pub fn looks_typed<L: Listable>(argument: &str) -> bool {
    let argument = text::clean(argument.as_bytes());
    let has_extension = argument
        .rsplit_once('.')
        .is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    let is_list = !has_extension && argument.lines().any(|line| L::is_entry(line, false));
    argument == EMPTY || is_list || GridReader::<Marks<Board>>::looks_typed(&argument)
}

/// A line of a grid or of a list.
pub enum Row {
    Marks(marks::Row),
    Entries(String),
}

/// The notation of grids and lists together.
pub struct Listing<L: Listable> {
    marks: Marks<L>,
    size: Size,
    layout: Option<Layout>,
    usual_length: Option<usize>,
    typed: bool,
    /// The lines of the list in progress, as far as the limit on a record.
    run: Block<Result<Vec<L::Entry>, String>>,
    bytes: usize,
    held: Option<Held<L>>,
}

/// A list that may yet go on after an empty line, or several that could be one.
struct Held<L> {
    line: u64,
    list: Result<L, ReadError>,
    length: usize,
    targets: HashSet<Cell>,
}

fn without_comment(line: &str) -> &str {
    let ends = [line.find('#'), line.find("//"), line.find('%')];
    &line[..ends.into_iter().flatten().min().unwrap_or(line.len())]
}

impl<L: Listable> Listing<L> {
    pub(super) fn new(rules: &Rules, layout: Option<Layout>, typed: bool) -> Self {
        Self {
            marks: Marks::new(Some(rules.size), layout),
            size: rules.size,
            layout,
            usual_length: L::usual_length(rules),
            typed,
            run: Vec::new(),
            bytes: 0,
            held: None,
        }
    }

    fn is_entry(&self, line: &str, in_list: bool) -> bool {
        if line == EMPTY {
            return self.typed;
        }
        // This is asked of every row of every grid, and most have no letter but X.
        let has_letter = line.contains(|c| names::is_letter(c) && !Self::is_cell(c));
        let may_be_entry = has_letter
            || self.size.width() > COLUMNS_BEFORE_X && line.contains(|c: char| c.is_ascii_digit());
        may_be_entry
            && !line.split('/').any(|row| self.marks.is_whole_row(row))
            && L::is_entry(without_comment(line), in_list || !self.run.is_empty())
    }

    fn entries(&self, line: &str) -> Result<Vec<L::Entry>, String> {
        match line {
            EMPTY => Ok(Vec::new()),
            _ => L::entries(without_comment(line), self.size),
        }
    }

    fn list(&self, lines: Block<Result<Vec<L::Entry>, String>>) -> Result<L, ReadError> {
        let mut all = Vec::new();
        for (line, entries) in lines {
            all.extend(entries.map_err(|cause| ReadError::new(line, cause))?);
        }
        Ok(L::from_entries(self.size, all))
    }

    fn push_entries(&mut self, line: u64, text: &str, batch: &mut Batch<L>) {
        let entries = self.entries(text);
        let length = entries.as_ref().map_or(0, Vec::len);
        let is_whole = match self.layout {
            Some(layout @ (Layout::Line | Layout::List)) => layout == Layout::Line,
            _ => {
                text.contains('/') && length != 1 && !text.contains("//")
                    || self.usual_length.is_some_and(|usual| length >= usual)
            }
        };
        if is_whole {
            self.end_list(batch);
            return batch.add(line, self.list(vec![(line, entries)]));
        }
        self.bytes += text.len() + 1;
        if self.bytes <= RECORD_LIMIT || self.run.is_empty() {
            self.run.push((line, entries));
        }
    }

    fn end_run(&mut self, batch: &mut Batch<L>) {
        let (run, bytes) = (mem::take(&mut self.run), mem::take(&mut self.bytes));
        let Some(&(line, _)) = run.first() else {
            return;
        };
        let lines = || run.iter().flat_map(|(_, entries)| entries);
        let (length, most) = (
            lines().flatten().count(),
            self.usual_length.unwrap_or(usize::MAX),
        );
        let targets = HashSet::from_iter(lines().flatten().filter_map(L::target));
        let is_sound = lines().count() == run.len() && bytes <= RECORD_LIMIT;
        if let Some(held) = self.held.as_mut().filter(|_| is_sound)
            && held.length + length <= most
            && held.targets.is_disjoint(&targets)
        {
            let cause = say!(
                "these {} may be one list with empty lines in it (--from list) or several (--from lists)",
                L::ENTRIES
            );
            (held.list, held.length) =
                (Err(ReadError::new(held.line, cause)), held.length + length);
            return held.targets.extend(targets);
        }
        self.release(batch);
        if bytes > RECORD_LIMIT {
            batch.refuse(line, text::too_long(RECORD_LIMIT));
        } else if is_sound && self.layout.is_none() && lines().all(|it| it.len() > most / 2) {
            // Lines that each hold most of a fleet are so many fleets, though none is right.
            (run.into_iter()).for_each(|row| batch.add(row.0, self.list(vec![row])));
        } else if is_sound && length < most && self.layout != Some(Layout::Lists) {
            let list = self.list(run);
            self.held = Some(Held {
                line,
                list,
                length,
                targets,
            });
        } else {
            batch.add(line, self.list(run));
        }
    }

    fn release(&mut self, batch: &mut Batch<L>) {
        if let Some(held) = self.held.take() {
            batch.add(held.line, held.list);
        }
    }

    fn end_list(&mut self, batch: &mut Batch<L>) {
        self.end_run(batch);
        self.release(batch);
    }
}

impl<L: Listable> Notation for Listing<L> {
    type Row = Row;
    type Puzzle = L;

    /// A list in brackets may have a line for each cell of the largest board.
    const MOST_ROWS: usize = crate::MAX_SIDE * crate::MAX_SIDE;
    const LINKS: &[&str] = L::LINKS;

    fn for_field(&self) -> Self {
        Self {
            marks: self.marks.for_field(),
            layout: None,
            typed: false,
            run: Vec::new(),
            bytes: 0,
            held: None,
            ..*self
        }
    }

    fn is_cell(c: char) -> bool {
        Marks::<L>::is_cell(c)
    }

    fn claims(&self, line: &str) -> bool {
        self.marks.claims(line) || self.is_entry(line, false)
    }

    fn sheet_row(&self, line: &str) -> Option<Row> {
        self.marks.sheet_row(line).map(Row::Marks)
    }

    fn rows(&self, text: &str, in_list: bool) -> Vec<Row> {
        if self.is_entry(text.trim(), in_list) {
            return vec![Row::Entries(text.trim().into())];
        }
        self.marks
            .rows(text, in_list)
            .into_iter()
            .map(Row::Marks)
            .collect()
    }

    fn grid(&self, rows: Block<Row>) -> Result<L, ReadError> {
        let (mut marks, mut list) = (Vec::new(), Vec::new());
        for (line, row) in rows {
            match row {
                Row::Marks(row) => marks.push((line, row)),
                Row::Entries(text) => list.push((line, self.entries(&text))),
            }
        }
        let entries = L::ENTRIES;
        match (marks.first(), list.get(Self::MOST_ROWS)) {
            _ if list.is_empty() => self.marks.grid(marks),
            (Some((line, _)), _) => Err(ReadError::new(
                *line,
                say!("this is not one of the list's {entries}"),
            )),
            (_, Some((line, _))) => {
                let most = Self::MOST_ROWS;
                Err(ReadError::new(
                    *line,
                    say!("a list in brackets may have at most {most} {entries}"),
                ))
            }
            (None, None) => self.list(list),
        }
    }

    fn push(&mut self, line: u64, row: Row, batch: &mut Batch<L>) {
        match row {
            Row::Marks(row) => {
                match row.is_empty_in_sheet() {
                    _ if row.is_dashes() => {}
                    true if self.layout == Some(Layout::List) => {}
                    true => self.end_run(batch),
                    false => self.end_list(batch),
                }
                self.marks.push(line, row, batch);
            }
            Row::Entries(text) => {
                self.marks.end(batch);
                self.push_entries(line, &text, batch);
            }
        }
    }

    fn gap(&mut self, batch: &mut Batch<L>) {
        if self.layout != Some(Layout::List) {
            self.end_run(batch);
        }
        self.marks.gap(batch);
    }

    fn end(&mut self, batch: &mut Batch<L>) {
        self.end_list(batch);
        self.marks.end(batch);
    }
}

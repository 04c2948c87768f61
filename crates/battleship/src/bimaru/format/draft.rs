//! Our own form, gathered a line at a time.

use kletka_core::Cell;
use kletka_core::read::{ReadError, text};

use super::part::{Context, Key, Part, SEPARATORS, cell, marks, words};
use crate::bimaru::{Hint, Puzzle};
use crate::{Fleet, MAX_SIDE, Rules, Size};

/// A puzzle whose last line may be yet to come.
#[derive(Default)]
pub struct Draft {
    line: u64,
    /// The numbers of each [`Key`], with their line.
    lists: [Option<(u64, Vec<Option<usize>>)>; 3],
    grid: Vec<(u64, Vec<Option<Hint>>)>,
    /// The tallies that stand beside the rows of a drawing.
    pub beside: Vec<Option<usize>>,
    /// The lines of `#` alone that are as wide as the grid: borders, or rows of middles.
    banners: Vec<u64>,
    /// The same for a table's empty rows, which count only if its other rows have empty cells.
    empty_rows: Vec<u64>,
    has_empty_cells: bool,
    /// A row with more or fewer fields than columns. Among empty cells, that is no mere padding.
    uneven_row: Option<u64>,
    last_key: Option<Key>,
    pub after_gap: bool,
    fault: Option<ReadError>,
}

fn numbers(text: &str) -> Result<Vec<Option<usize>>, String> {
    let number = |word: &str| match word.strip_suffix(".0").unwrap_or(word).parse() {
        _ if word == "?" => Ok(None),
        Ok(number) => Ok(Some(number)),
        Err(_) => Err(say!(
            "{} is not a count of cells; write ? for a hidden tally",
            text::quote(word)
        )),
    };
    let inside = text.trim_matches(|c| SEPARATORS.contains(c));
    if [",,", ";;"].iter().any(|empty| inside.contains(empty)) {
        return Err(say!(
            "an empty field among the numbers; write ? for a hidden tally"
        ));
    }
    words(text.split('#').next().unwrap_or_default())
        .map(number)
        .collect()
}

impl Draft {
    pub fn new(line: u64) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Notes an empty line or a title.
    pub fn gap(&mut self) {
        self.after_gap = true;
    }

    /// Notes a comment or a border, in case the grid turns out to need it as a row.
    pub fn aside(&mut self, line: u64, text: &str) {
        let fits = self.awaited_width() == Some(marks(text).count());
        let is_attached = !self.after_gap && self.banners.len() <= MAX_SIDE;
        if fits && is_attached && marks(text).all(|c| c == '#') {
            self.banners.push(line);
        }
    }

    /// Takes a line if it is a row of the grid with empty cells for `.`.
    pub fn takes_sheet_row(&mut self, line: u64, text: &str) -> bool {
        let Some((fields, width)) = text::table_fields(text).zip(self.awaited_width()) else {
            return false;
        };
        if fields.len() != width && text::is_mostly_cells(text, |c| cell(c).is_some()) {
            self.uneven_row.get_or_insert(line);
        }
        let Some(row) = text::fill_empty(&fields).filter(|_| fields.len() == width) else {
            return false;
        };
        if marks(text).next().is_some() {
            self.has_empty_cells = true;
            self.add(line, Part::Row(&row));
        } else if self.empty_rows.len() <= MAX_SIDE {
            self.empty_rows.push(line);
            self.gap();
        }
        true
    }

    /// Takes the banners, or the empty rows, as rows if the grid lacks exactly that many.
    fn settle_banners(&mut self) {
        let (lines, hint) = match self.has_empty_cells {
            true => (&self.empty_rows, None),
            false => (&self.banners, Some(Hint::Middle)),
        };
        if self.count(Key::Rows) == Some(self.grid.len() + lines.len()) {
            let width = self.count(Key::Columns).unwrap_or(0);
            self.grid
                .extend(lines.iter().map(|&line| (line, vec![hint; width])));
            self.grid.sort_by_key(|&(line, _)| line);
        }
    }

    fn count(&self, key: Key) -> Option<usize> {
        self.lists[key as usize]
            .as_ref()
            .map(|(_, list)| list.len())
    }

    pub fn context(&self) -> Context {
        Context {
            awaited_width: self.awaited_width(),
            is_near: !self.after_gap,
            has_tallies_beside: !self.beside.is_empty(),
        }
    }

    /// The width of the grid, while it has rows to come.
    pub fn awaited_width(&self) -> Option<usize> {
        self.count(Key::Columns)
            .filter(|_| Some(self.grid.len()) < self.count(Key::Rows))
    }

    /// Whether this part begins the next puzzle. A gap alone ends none, as files get double-spaced.
    pub fn ends_before(&mut self, part: Part) -> bool {
        let has_tallies = self
            .count(Key::Rows)
            .and(self.count(Key::Columns))
            .is_some();
        match part {
            Part::Heading(key, _) => {
                let fleet_came_last =
                    has_tallies && self.grid.is_empty() && self.last_key == Some(Key::Fleet);
                if fleet_came_last && key != Key::Fleet && !self.after_gap {
                    let cause = phrase!(
                        "`fleet` could belong to either of two puzzles; part them with an empty line"
                    );
                    self.fault.get_or_insert(ReadError::new(self.line, cause));
                }
                let is_late =
                    self.lists[key as usize..].iter().any(Option::is_some) || !self.grid.is_empty();
                self.count(key).is_some()
                    || is_late && self.after_gap
                    || has_tallies && !self.grid.is_empty()
            }
            Part::Misspelt(_) => self.after_gap && has_tallies,
            Part::Numbers(_) if !has_tallies && !self.beside.is_empty() => false,
            _ => {
                self.after_gap
                    && !self.grid.is_empty()
                    && self.awaited_width().is_none()
                    && (has_tallies || self.beside.is_empty())
            }
        }
    }

    pub fn add(&mut self, line: u64, part: Part) {
        self.after_gap = false;
        let added = match part {
            Part::Heading(key, rest) => self.list(line, key, rest),
            Part::Row(text) => self.row(line, text),
            Part::Numbers(text) if !self.beside.is_empty() => {
                self.lists[Key::Rows as usize].get_or_insert((line, self.beside.clone()));
                self.list(line, Key::Columns, text)
            }
            Part::Numbers(_) => Err(say!(
                "numbers with no `fleet`, `rows` or `columns` before them"
            )),
            Part::Misspelt(word) => Err(say!(
                "{} is not `fleet`, `rows` or `columns`",
                text::quote(word)
            )),
        };
        if let Err(cause) = added {
            self.fault.get_or_insert(ReadError::new(line, cause));
        }
    }

    fn list(&mut self, line: u64, key: Key, text: &str) -> Result<(), String> {
        self.last_key = Some(key);
        let list = numbers(text);
        let kept = list.clone().unwrap_or_default();
        match self.lists[key as usize].replace((line, kept)) {
            Some(_) => Err(say!("a second `{}` in one puzzle", key.name())),
            None => list.map(drop),
        }
    }

    fn row(&mut self, line: u64, mut text: &str) -> Result<(), String> {
        let row = self.grid.len();
        if row == MAX_SIDE {
            return Err(say!("a grid may have at most {MAX_SIDE} rows"));
        }
        let drawn = text
            .rsplit_once('|')
            .map(|(cells, tally)| (cells, numbers(tally)));
        if let Some((cells, Ok(tally))) = drawn
            && let [tally] = tally[..]
        {
            self.beside.push(tally);
            text = cells;
        }
        let hint = |(column, c): (usize, char)| {
            cell(c).ok_or_else(|| {
                let (place, mark) = (Cell::new(row, column), text::quote(&c.to_string()));
                say!("{place} is {mark}, not one of . ~ o < > ^ v # X; other programs' letters differ, so none is guessed")
            })
        };
        let hints: Result<Vec<_>, _> = marks(text).enumerate().map(hint).collect();
        self.grid.push((line, hints.clone().unwrap_or_default()));
        hints.map(drop)
    }

    pub fn finish(mut self) -> Result<Puzzle, ReadError> {
        self.settle_banners();
        let refuse = |cause: &str| ReadError::new(self.line, cause);
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if let Some(line) = self.uneven_row.filter(|_| self.has_empty_cells) {
            return Err(ReadError::new(
                line,
                phrase!("this row does not have one field for each column"),
            ));
        }
        let (fleet, (_, rows), (_, columns)) = match self.lists {
            [fleet, Some(rows), Some(columns)] => (fleet, rows, columns),
            [None, None, None] => {
                return Err(refuse(phrase!(
                    "a grid with no `rows` and `columns`; a solution is a battleship fleet, not a puzzle"
                )));
            }
            [_, None, _] => return Err(refuse(phrase!("this puzzle has no `rows` line"))),
            [_, _, None] => return Err(refuse(phrase!("this puzzle has no `columns` line"))),
        };
        if !self.beside.is_empty() && self.beside != rows {
            return Err(refuse(phrase!(
                "the tallies beside the grid are not those of `rows`"
            )));
        }
        let size =
            Size::new(columns.len(), rows.len()).map_err(|e| ReadError::new(self.line, e))?;
        let fleet = match fleet {
            Some((line, lengths)) => {
                let lengths: Option<Vec<_>> = lengths.into_iter().collect();
                Fleet::new(lengths.ok_or_else(|| {
                    ReadError::new(line, phrase!("a ship's length can't be hidden"))
                })?)
            }
            None if size == Size::TEN_BY_TEN => Rules::russian().fleet,
            None => {
                return Err(refuse(&say!(
                    "a {size} puzzle needs a `fleet` line; only 10x10 has a usual fleet"
                )));
            }
        };
        let mut puzzle =
            Puzzle::new(fleet, rows, columns).map_err(|e| ReadError::new(self.line, e))?;
        for (row, (line, hints)) in self.grid.iter().enumerate() {
            let cause = if self.grid.len() != size.height() {
                say!(
                    "the grid has {} rows, but `rows` has {} tallies",
                    self.grid.len(),
                    size.height()
                )
            } else if hints.len() != size.width() {
                say!(
                    "row {} has {} cells, but `columns` has {} tallies",
                    row + 1,
                    hints.len(),
                    size.width()
                )
            } else {
                for (column, &hint) in hints.iter().enumerate() {
                    puzzle.set_hint(Cell::new(row, column), hint);
                }
                continue;
            };
            return Err(ReadError::new(*line, cause));
        }
        Ok(puzzle)
    }
}

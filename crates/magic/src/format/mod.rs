//! Reads squares. Nothing says how large a square is, so its first two rows decide.

mod csplib;
mod row;
mod sheet;

use std::mem;

use kletka_core::read::{Batch, Block, GridReader, Notation, ReadError, Rows};

use crate::{MAX_ORDER, Square};
use row::Row;

kletka_core::named! {
    /// What a line stands for, where its content could mean either.
    pub enum Layout {
        /// Each line is a whole square, with or without `/` between its rows.
        Line = "line",
        /// A line with no `/` is one row.
        Grid = "grid",
        /// CSPLib's: the order and the number of clues, then `row column value` for each.
        Csplib = "csplib",
    }
}

/// Reads squares in every form.
pub type Reader = GridReader<Numbers>;

/// A reader at the start of an input. With no layout, it tells one from the content.
pub fn reader(layout: Option<Layout>) -> Reader {
    GridReader::new(Numbers::new(layout, false))
}

/// As [`reader`], but a bare number N is the empty square of order N.
pub fn argument_reader(layout: Option<Layout>) -> Reader {
    GridReader::new(Numbers::new(layout, true))
}

/// The notation of magic squares.
#[derive(Debug)]
pub struct Numbers {
    layout: Option<Layout>,
    takes_bare_order: bool,
    /// Spreadsheet rows whose edges are not yet understood. They come after all that is `waiting`.
    sheet: Block<Row>,
    waiting: Waiting,
    /// Empty lines since the last row.
    gaps: usize,
    /// Empty lines have come between the rows that are waiting.
    is_spaced: bool,
}

#[derive(Debug)]
enum Waiting {
    Nothing,
    First(u64, Row),
    /// Rows of squares of this order.
    Rows(usize, Rows<Row>),
    /// Lines that seem to be flat squares, but could still be the rows of a larger one.
    MaybeFlat(Block<Row>),
    /// More lines of this length than a square of them would have.
    Flat(usize),
    /// CSPLib's first line, and its clues so far.
    Clues(Block<Row>),
    /// Rows too wide for any square. The first was refused, and the rest are dropped.
    TooWide,
}

impl Numbers {
    fn new(layout: Option<Layout>, takes_bare_order: bool) -> Self {
        Self {
            layout,
            takes_bare_order,
            sheet: Vec::new(),
            waiting: Waiting::Nothing,
            gaps: 0,
            is_spaced: false,
        }
    }

    fn second_row(
        &self,
        first: (u64, Row),
        second: (u64, Row),
        batch: &mut Batch<Square>,
    ) -> Waiting {
        let (first_width, width) = (first.1.cells.len(), second.1.cells.len());
        if self.gaps == 0 && width > 1 && first.1.cells == [width as i64] {
            // The first line only gave the order.
            return Waiting::First(second.0, second.1);
        }
        if self.layout.is_none()
            && width == 3
            && !first.1.is_tabular()
            && csplib::header(&first.1).is_some()
        {
            return Waiting::Clues(vec![first, second]);
        }
        if self.gaps > 0 && (first_width != width || width == 1) {
            batch.add(first.0, self.grid(vec![first]));
            return Waiting::First(second.0, second.1);
        }
        // The rows of one magic square never hold the same numbers.
        let may_be_flat = self.layout.is_none() && first.1.flat_order().is_some();
        if may_be_flat && first.1.has_the_numbers_of(&second.1) {
            return Waiting::MaybeFlat(vec![first, second]);
        }
        let order = first_width.max(width);
        if order > MAX_ORDER {
            batch.add(first.0, row::square(vec![first, second]));
            return Waiting::TooWide;
        }
        // A column of numbers is one damaged square, not many of order 1.
        let mut rows = Rows::new(if order > 1 { order } else { MAX_ORDER });
        rows.push(first.0, first.1, batch);
        for _ in 0..self.gaps {
            self.settle(rows.gap(), batch);
        }
        rows.push(second.0, second.1, batch);
        Waiting::Rows(order, rows)
    }

    fn settle(&self, blocks: Vec<Block<Row>>, batch: &mut Batch<Square>) {
        for rows in blocks {
            batch.add(rows[0].0, row::square(rows));
        }
    }
}

fn add_flat(lines: Block<Row>, batch: &mut Batch<Square>) {
    for (line, row) in lines {
        batch.add(line, row::flat_square(line, row));
    }
}

impl Notation for Numbers {
    type Row = Row;
    type Puzzle = Square;

    const MOST_ROWS: usize = MAX_ORDER;
    /// Room for the `line` form of a normal square of the greatest order.
    const LINE_LIMIT: usize = 1 << 30;
    const KEEPS_TABS: bool = true;
    const LINKS: &[&str] = &["magic/play", "magic/build"];

    fn for_field(&self) -> Self {
        Self::new(None, false)
    }

    fn is_cell(c: char) -> bool {
        c.is_ascii_digit() || ".-?".contains(c)
    }

    fn claims(&self, line: &str) -> bool {
        row::is_quoted_and_empty(line) && self.empty_row(line).is_some()
            || row::is_mostly_marks(line)
    }

    fn empty_row(&self, line: &str) -> Option<Row> {
        let row = row::rows(line, false).pop();
        row.filter(|row| row.fields > 0)
    }

    fn rows(&self, text: &str, in_list: bool) -> Vec<Row> {
        row::rows(text, in_list)
    }

    fn grid(&self, mut rows: Block<Row>) -> Result<Square, ReadError> {
        if let [(line, row)] = &rows[..]
            && let [order] = row.cells[..]
            && self.takes_bare_order
            && row.is_sound()
        {
            let order = order.try_into().unwrap_or(0);
            return Square::empty(order).map_err(|error| ReadError::new(*line, error));
        }
        if self.layout.is_none()
            && rows.len() == 1
            && matches!(csplib::header(&rows[0].1), Some((3.., 0)))
        {
            return csplib::square(&rows);
        }
        if rows.len() == 1 && self.layout != Some(Layout::Grid) && rows[0].1.flat_order().is_some()
        {
            let (line, row) = rows.remove(0);
            return row::flat_square(line, row);
        }
        row::square(rows)
    }

    fn push_grid(&mut self, rows: Block<Row>, batch: &mut Batch<Square>) {
        self.end(batch);
        match &rows[..] {
            [(_, one), (_, next), ..]
                if self.layout != Some(Layout::Grid)
                    && one.flat_order().is_some()
                    && one.has_the_numbers_of(next) =>
            {
                (rows.into_iter()).for_each(|(line, row)| self.take_row(line, row, batch));
                self.end(batch);
            }
            _ => batch.add(rows[0].0, self.grid(rows)),
        }
    }

    fn push(&mut self, line: u64, row: Row, batch: &mut Batch<Square>) {
        if !sheet::continues(&self.sheet, &row) {
            self.end_sheet(batch);
        }
        match row.fields {
            0 => self.take_row(line, row, batch),
            _ => self.sheet.push((line, row)),
        }
    }

    fn gap(&mut self, batch: &mut Batch<Square>) {
        self.end_sheet(batch);
        self.take_gap(batch);
    }

    fn end(&mut self, batch: &mut Batch<Square>) {
        self.end_sheet(batch);
        self.end_square(batch);
    }
}

impl Numbers {
    fn end_sheet(&mut self, batch: &mut Batch<Square>) {
        let mut run = mem::take(&mut self.sheet);
        if self.layout != Some(Layout::Line)
            && let Err(error) = sheet::fill_edges(&mut run)
        {
            self.end_square(batch);
            return batch.put(Err(error));
        }
        for (line, row) in run {
            match row.cells.is_empty() {
                true => self.take_gap(batch),
                false => self.take_row(line, row, batch),
            }
        }
    }

    fn take_row(&mut self, line: u64, row: Row, batch: &mut Batch<Square>) {
        if self.layout == Some(Layout::Line) && !(self.takes_bare_order && row.cells.len() == 1) {
            return add_flat(vec![(line, row)], batch);
        }
        let width = row.cells.len();
        let is_new_order = match &self.waiting {
            Waiting::Nothing | Waiting::First(..) => false,
            Waiting::Rows(order, rows) => *order != width || rows.is_empty(),
            Waiting::MaybeFlat(lines) => lines[0].1.cells.len() != width,
            Waiting::Flat(length) => *length != width,
            Waiting::TooWide => true,
            Waiting::Clues(lines) => {
                // A square of order 3 that has lost a cell of its first row begins as clues do.
                let is_square = lines.len() == 3 && self.layout.is_none() && !self.is_spaced;
                csplib::may_end(lines) || is_square && self.gaps > 0
            }
        };
        // Files of clues may be joined with nothing between them.
        let is_next_file = width == 2 && matches!(self.waiting, Waiting::Clues(_)) && is_new_order;
        if is_next_file || is_new_order && self.gaps > 0 {
            self.end_square(batch);
        }
        self.is_spaced =
            !matches!(self.waiting, Waiting::Nothing) && (self.is_spaced || self.gaps > 0);
        self.waiting = match mem::replace(&mut self.waiting, Waiting::Nothing) {
            Waiting::Nothing if self.layout == Some(Layout::Csplib) => {
                Waiting::Clues(vec![(line, row)])
            }
            Waiting::Nothing => Waiting::First(line, row),
            Waiting::Clues(mut lines) => {
                lines.push((line, row));
                Waiting::Clues(lines)
            }
            Waiting::First(at, first) => self.second_row((at, first), (line, row), batch),
            Waiting::Rows(order, mut rows) => {
                rows.push(line, row, batch);
                Waiting::Rows(order, rows)
            }
            Waiting::MaybeFlat(mut lines) => {
                lines.push((line, row));
                match lines[0].1.cells.len() {
                    length if lines.len() > length || length > MAX_ORDER => {
                        add_flat(lines, batch);
                        Waiting::Flat(length)
                    }
                    _ => Waiting::MaybeFlat(lines),
                }
            }
            Waiting::Flat(length) => {
                add_flat(vec![(line, row)], batch);
                Waiting::Flat(length)
            }
            Waiting::TooWide => Waiting::TooWide,
        };
        self.gaps = 0;
    }

    fn take_gap(&mut self, batch: &mut Batch<Square>) {
        self.gaps += 1;
        if let Waiting::Rows(_, rows) = &mut self.waiting {
            let blocks = rows.gap();
            self.settle(blocks, batch);
        }
    }

    fn end_square(&mut self, batch: &mut Batch<Square>) {
        match mem::replace(&mut self.waiting, Waiting::Nothing) {
            Waiting::Nothing | Waiting::Flat(_) | Waiting::TooWide => {}
            Waiting::Clues(lines) if self.layout.is_some() => {
                batch.add(lines[0].0, csplib::square(&lines))
            }
            Waiting::Clues(lines) => batch.add(lines[0].0, csplib::guessed(lines)),
            Waiting::First(line, row) => batch.add(line, self.grid(vec![(line, row)])),
            Waiting::Rows(_, mut rows) => self.settle(rows.end(), batch),
            Waiting::MaybeFlat(lines) if lines.len() == lines[0].1.cells.len() => {
                let (n, order) = (lines.len(), lines.len().isqrt());
                let cause = say!(
                    "{n} squares of order {order}, or one of order {n}? \
                     Say --from line or --from grid"
                );
                batch.refuse(lines[0].0, cause);
            }
            Waiting::MaybeFlat(lines) => add_flat(lines, batch),
        }
    }
}

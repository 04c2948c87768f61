//! Reads puzzles. `|` parts pieces and `/` parts rows, so a line with both is a whole puzzle, one
//! with only `|` a row of pieces side by side, and one with no `|` all or part of a single piece.

use std::mem;

use kletka_core::Cell;
use kletka_core::read::{Batch, Block, GridReader, Notation, ReadError, Rows, text};

use super::{CELLS, Piece, Puzzle, SIDE};

/// The most pieces in a record, and the most rows or columns in a piece.
const MOST: usize = 25;

const FIELD_ENDS: [char; 3] = [',', ';', '\t'];

/// Reads puzzles in every layout.
pub type Reader = GridReader<Pieces>;

/// A reader at the start of an input.
pub fn reader() -> Reader {
    GridReader::new(Pieces::new())
}

type Row = Vec<Option<i64>>;

/// One line, split into pieces, rows and cells.
#[derive(Debug)]
pub struct Written {
    has_bars: bool,
    has_slashes: bool,
    /// It has bars all round, and at most one cell between two.
    is_table: bool,
    pieces: Result<Vec<Vec<Row>>, String>,
}

impl Written {
    fn new(line: &str) -> Self {
        let unindented = line.trim_start();
        let has_label = without_label(unindented).len() < unindented.len();
        let line = if has_label {
            without_label(unindented)
        } else {
            line
        };
        let line = line.split('#').next().unwrap_or_default();
        let mut line = line.replace(['"', '\''], " ");
        if has_a_piece_to_a_field(&line) {
            line = line.replace(FIELD_ENDS, "|");
        }
        let (has_bars, has_slashes) = (line.contains('|'), line.contains('/'));
        let table = text::table_fields(&line).filter(|fields| {
            let is_cell =
                |field: &&str| !field.contains(|c| c == '/' || c == '|' || is_separator(c));
            line.starts_with('|') && fields.iter().all(is_cell)
        });
        let pieces = if let Some(fields) = &table {
            fields
                .iter()
                .map(|field| Ok(vec![spaced_row(field)?]))
                .collect()
        } else if has_bars || has_slashes {
            let line = line.trim_matches(|c| c == '|' || is_separator(c));
            let piece = |piece: &str| {
                let rows = piece.trim_matches(is_separator).trim_matches('/');
                rows.split('/').map(spaced_row).collect()
            };
            line.split('|').map(piece).collect()
        } else {
            sheet_row(&line).map(|row| vec![vec![row]])
        };
        Self {
            has_bars,
            has_slashes,
            is_table: table.is_some(),
            pieces,
        }
    }

    /// A table's row as one row of one piece.
    fn join_cells(&mut self) {
        if let Ok(pieces) = &mut self.pieces {
            let cells = pieces
                .iter()
                .map(|piece| piece[0].first().copied().flatten());
            *pieces = vec![vec![cells.collect()]];
        }
    }

    fn cells(&self) -> impl Iterator<Item = &Option<i64>> {
        self.pieces.iter().flatten().flatten().flatten()
    }

    /// Five straight pieces lying flat are a whole puzzle with no `/`.
    fn is_whole(&self) -> bool {
        self.has_bars && (self.has_slashes || self.numbers() >= CELLS)
    }

    fn numbers(&self) -> usize {
        self.cells().flatten().count()
    }

    fn widths(&self) -> impl Iterator<Item = usize> {
        self.pieces.iter().flatten().flatten().map(Vec::len)
    }

    fn is_flat_piece(&self) -> bool {
        self.cells().count() == SIDE && self.cells().all(Option::is_some)
    }
}

fn is_separator(c: char) -> bool {
    c == ' ' || FIELD_ENDS.contains(&c)
}

/// Whether a spreadsheet's five columns stand in place of `|`, with spaces between the cells.
fn has_a_piece_to_a_field(line: &str) -> bool {
    let fields = || line.trim_matches(is_separator).split(FIELD_ENDS);
    let mut rows = fields().flat_map(|field| field.split('/'));
    !line.contains('|') && fields().count() == SIDE && rows.any(|row| row.trim().contains(' '))
}

/// Whether a line is all cells, some of them negative. Their signs could make it look like a title.
fn has_negative_cells(line: &str) -> bool {
    let is_cell = |word: &str| word.trim_matches('.').is_empty() || word.parse::<i64>().is_ok();
    let mut words = line.split(|c| is_separator(c) || "|/\"".contains(c));
    line.contains('-') && words.all(is_cell)
}

/// The line without an opening such as `Piece 3:`.
fn without_label(line: &str) -> &str {
    let Some((_, rest)) = (line.split_at_checked("piece ".len()))
        .filter(|(word, _)| word.eq_ignore_ascii_case("piece "))
    else {
        return line;
    };
    match rest.split_once(':') {
        Some((_, piece)) => piece,
        None if !rest.contains(' ') => "",
        None => line,
    }
}

fn spaced_row(row: &str) -> Result<Row, String> {
    let mut cells = Vec::new();
    for word in row.split(is_separator) {
        if word.bytes().all(|byte| byte == b'.') {
            cells.extend(word.bytes().map(|_| None));
            continue;
        }
        if text::MISSING.contains(&word) {
            cells.push(None);
            continue;
        }
        let number = word
            .parse()
            .ok()
            .or(text::small_number(word).map(i64::from));
        cells.push(Some(number.ok_or_else(|| {
            say!("{} is not a number from 1 to 25, or `.`", text::quote(word))
        })?));
    }
    Ok(cells)
}

/// In a spreadsheet's row, an empty field is outside the piece.
fn sheet_row(row: &str) -> Result<Row, String> {
    if !row.contains(FIELD_ENDS) {
        return spaced_row(row);
    }
    let field = |field| spaced_row(field).map(|row| if row.is_empty() { vec![None] } else { row });
    let fields: Result<Vec<_>, _> = row.split(FIELD_ENDS).map(field).collect();
    Ok(fields?.concat())
}

/// The pieces on these lines, each line adding its rows to every piece.
fn stack(lines: Block<Written>) -> Result<Vec<Piece>, ReadError> {
    let mut stacks: Vec<Block<Row>> = Vec::new();
    for (line, written) in lines {
        let pieces = written
            .pieces
            .map_err(|cause| ReadError::new(line, cause))?;
        if stacks.is_empty() {
            stacks.resize(pieces.len(), Vec::new());
        } else if pieces.len() != stacks.len() {
            let (here, above) = (pieces.len(), stacks.len());
            let cause = say!("`|` cuts this row into {here}, but the rows above into {above}");
            return Err(ReadError::new(line, cause));
        }
        for (stack, rows) in stacks.iter_mut().zip(pieces) {
            stack.extend(rows.into_iter().map(|row| (line, row)));
        }
    }
    let is_alone = stacks.len() == 1;
    let named = |(rows, number): (Block<Row>, usize)| match is_alone {
        true => piece(rows, phrase!("this piece")),
        false => piece(rows, &say!("piece {number}")),
    };
    stacks.into_iter().zip(1..).map(named).collect()
}

fn piece(rows: Block<Row>, name: &str) -> Result<Piece, ReadError> {
    let first_line = rows[0].0;
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    if rows.len().max(width) > MOST {
        let cause = say!("{name} passes the limit of {MOST} rows or columns");
        return Err(ReadError::new(first_line, cause));
    }
    let mut cells = Vec::new();
    for (row, (line, numbers)) in rows.into_iter().enumerate() {
        // Side by side, a short piece may simply have no cells in the last rows.
        if numbers.len() != width && !numbers.is_empty() {
            let (row, length) = (row + 1, numbers.len());
            let cause = say!(
                "{name} is {width} cells wide, but its row {row} has {length}; \
                 write `.` for each cell outside the piece"
            );
            return Err(ReadError::new(line, cause));
        }
        let placed = |(column, number): (_, Option<_>)| Some((Cell::new(row, column), number?));
        cells.extend(numbers.into_iter().enumerate().filter_map(placed));
    }
    if cells.len() == CELLS {
        let cause = match width {
            SIDE => phrase!("this is a whole square, not pieces; `kletka magic` reads squares"),
            _ => phrase!("all 25 numbers are in one piece; put `|` between the pieces"),
        };
        return Err(ReadError::new(first_line, cause));
    }
    Ok(Piece::new(cells))
}

fn puzzle(line: u64, pieces: Vec<Piece>) -> Result<Puzzle, ReadError> {
    if pieces.len() > MOST {
        let cause = say!("{} pieces, but the limit is {MOST}", pieces.len());
        return Err(ReadError::new(line, cause));
    }
    Ok(Puzzle(pieces))
}

/// The notation of pentamagic.
#[derive(Debug)]
pub struct Pieces {
    /// The rows since the last gap, of one piece or of several side by side.
    rows: Block<Written>,
    /// An empty line came while pieces side by side still lacked numbers.
    after_gap: bool,
    /// Pieces that were written one by one, waiting to make five.
    pieces: Rows<Result<Piece, ReadError>>,
}

impl Pieces {
    fn new() -> Self {
        Self {
            rows: Vec::new(),
            after_gap: false,
            pieces: Rows::new(SIDE),
        }
    }

    fn add_piece(&mut self, lines: Block<Written>, batch: &mut Batch<Puzzle>) {
        let line = lines[0].0;
        let piece = stack(lines).map(|mut pieces| pieces.remove(0));
        self.pieces.push(line, piece, batch);
    }

    fn numbers(&self) -> usize {
        self.rows.iter().map(|(_, row)| row.numbers()).sum()
    }

    /// Whether the rows are a table of one piece. Five upright pieces would have more numbers.
    fn is_one_table(&self) -> bool {
        let is_table = !self.rows.is_empty() && self.rows.iter().all(|(_, row)| row.is_table);
        is_table && self.numbers() < 2 * SIDE
    }

    /// Whether a row after an empty line is more of the same pieces, as in double-spaced text.
    fn goes_on_with(&self, row: &Written) -> bool {
        let lines_up = |(_, above): &(u64, Written)| above.widths().eq(row.widths());
        self.rows.first().is_some_and(lines_up) && self.numbers() + row.numbers() <= CELLS
    }

    fn end_rows(&mut self, batch: &mut Batch<Puzzle>) {
        let is_one_table = self.is_one_table();
        let mut rows = mem::take(&mut self.rows);
        if is_one_table {
            rows.iter_mut().for_each(|(_, row)| row.join_cells());
            return self.add_piece(rows, batch);
        }
        let Some((line, first)) = rows.first() else {
            return;
        };
        if first.has_bars || rows.len() == SIDE && rows.iter().all(|row| row.1.is_flat_piece()) {
            settle(self.pieces.end(), batch);
            let line = *line;
            batch.add(line, stack(rows).and_then(|pieces| puzzle(line, pieces)));
        } else if rows.iter().all(|(_, row)| row.is_flat_piece()) {
            (rows.into_iter()).for_each(|row| self.add_piece(vec![row], batch));
        } else {
            self.add_piece(rows, batch);
        }
    }
}

fn settle(blocks: Vec<Block<Result<Piece, ReadError>>>, batch: &mut Batch<Puzzle>) {
    for block in blocks {
        let line = block[0].0;
        let pieces: Result<_, _> = block.into_iter().map(|(_, piece)| piece).collect();
        batch.add(line, pieces.and_then(|pieces| puzzle(line, pieces)));
    }
}

impl Notation for Pieces {
    type Row = Written;
    type Puzzle = Puzzle;

    const MOST_ROWS: usize = MOST;
    const KEEPS_TABS: bool = true;
    const LINKS: &[&str] = &["pentamagic"];

    fn for_field(&self) -> Self {
        Self::new()
    }

    fn is_cell(c: char) -> bool {
        c.is_ascii_digit() || c == '.'
    }

    fn claims(&self, line: &str) -> bool {
        // A row is so short that one slip makes it look like a title.
        let marks = || {
            line.chars()
                .filter(|&c| !is_separator(c) && !"|\"".contains(c))
        };
        let mut strays = marks().filter(|&c| !Self::is_cell(c));
        let has_one_slip =
            strays.next().is_some_and(char::is_alphabetic) && strays.next().is_none();
        without_label(line).len() < line.len()
            || has_negative_cells(line)
            || has_one_slip && (marks().count() > 1 || !self.rows.is_empty())
    }

    fn rows(&self, text: &str, in_list: bool) -> Vec<Written> {
        let semicolons_part_rows = in_list && !text.contains(['|', '/']);
        let rows = text.split(|c| c == ';' && semicolons_part_rows);
        rows.take(MOST + 1).map(Written::new).collect()
    }

    fn push_grid(&mut self, rows: Block<Written>, batch: &mut Batch<Puzzle>) {
        if rows.iter().any(|(_, row)| row.has_bars || row.has_slashes) {
            self.end(batch);
            return batch.add(rows[0].0, self.grid(rows));
        }
        self.end_rows(batch);
        self.add_piece(rows, batch);
    }

    fn grid(&self, rows: Block<Written>) -> Result<Puzzle, ReadError> {
        let line = rows[0].0;
        puzzle(line, stack(rows)?)
    }

    fn push(&mut self, line: u64, row: Written, batch: &mut Batch<Puzzle>) {
        if mem::take(&mut self.after_gap) && !self.goes_on_with(&row) {
            self.end_rows(batch);
        }
        if row.is_whole() {
            self.end(batch);
            batch.add(line, self.grid(vec![(line, row)]));
        } else if row.has_slashes {
            self.end_rows(batch);
            self.add_piece(vec![(line, row)], batch);
        } else if !row.has_bars && row.pieces.is_ok() && row.cells().next().is_none() {
            // Only a label.
            self.end_rows(batch);
        } else if self.rows.len() <= MOST {
            self.rows.push((line, row));
        }
    }

    fn gap(&mut self, batch: &mut Batch<Puzzle>) {
        let has_bars = self.rows.first().is_some_and(|(_, row)| row.has_bars);
        self.after_gap = has_bars && self.numbers() < CELLS && !self.is_one_table();
        if !self.after_gap {
            self.end_rows(batch);
        }
        settle(self.pieces.gap(), batch);
    }

    fn end(&mut self, batch: &mut Batch<Puzzle>) {
        self.end_rows(batch);
        settle(self.pieces.end(), batch);
    }
}

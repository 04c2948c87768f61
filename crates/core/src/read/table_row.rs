//! The records in one row of a table.

use super::fields::{self, ID_NAMES, SOLUTION_NAMES};
use super::records::{puzzle, settle};
use super::table::{Column, Table, unguarded};
use super::{Aside, Field, Line, ReadError, Reader, Source, is_puzzle_name, text};

impl Table {
    /// The records of a line, if it is a row of this table, and whether it holds more than they do.
    pub(super) fn row<R: Reader>(
        &mut self,
        line: Line,
        reader: &R,
    ) -> Option<(Vec<Aside<R::Whole>>, bool)> {
        let text = line.text;
        if !line.typed.contains(char::from(self.delimiter())) || text::is_empty(text) {
            return None;
        }
        let mut texts = self.parser.fields(line.typed);
        // The cells of a grid are too short to be a puzzle.
        let is_row = texts.len() == self.names.len() && texts.iter().any(|it| it.len() >= 7)
            || self.columns.is_some() && texts.iter().any(|it| !it.is_empty())
            || texts.len() > 1 && texts.iter().any(|it| it.len() >= 64);
        // R leaves out the head of its column of row names.
        let place = self.names.iter().position(|name| is_puzzle_name(name));
        let is_shifted =
            texts.len() == self.names.len() + 1 && place.is_some_and(|it| texts[it].len() < 16);
        if is_row && is_shifted && self.columns.is_none() {
            self.names.insert(0, String::new());
        }
        texts.resize(texts.len().max(self.names.len()), String::new());
        let fields = Vec::from_iter(texts.iter().enumerate().map(|(place, text)| {
            // Whatever stands past the last column is skipped only if it is too short for a puzzle.
            let unnamed = if text.len() < 36 { "" } else { "puzzle2" };
            let name = self.names.get(place).map_or(unnamed, String::as_str);
            let (name, text) = (name.into(), unguarded(name, text).into());
            Field { name, text }
        }));
        let chosen = match self
            .columns()
            .and_then(|all| all.iter().position(is_puzzle))
        {
            _ if !is_row => return None,
            Some(place) => Ok(Some((place, reader.field(&fields[place].text)))),
            None => puzzle(reader, &fields),
        };
        let (place, found) = match chosen {
            Ok(puzzle) => puzzle?,
            Err(cause) => return Some((vec![Err(ReadError::new(line.number, cause))], false)),
        };
        let lone_puzzle = |text: &str| matches!(reader.field(text)[..], [Ok(_)]);
        let is_whole_row = |row: &str| {
            let field = row.split(char::from(self.delimiter())).nth(place);
            field.is_some_and(|it| it.len() >= 16 && lone_puzzle(it))
        };
        let mut tall = (texts.iter().enumerate())
            .filter(|it| it.0 != place)
            .flat_map(|it| it.1.lines().skip(1));
        if tall.any(is_whole_row) {
            let cause = phrase!(
                "a quote that opens in this row takes in the rows below it; double it, or remove it"
            );
            return Some((vec![Err(ReadError::new(line.number, cause))], false));
        } else if found.iter().any(Result::is_ok) {
            self.columns.get_or_insert_with(|| columns(&fields, place));
        } else if text::is_border(text)
            || text::is_comment(text) && found.is_empty()
            || Self::from_header(text).is_some() && found.is_empty()
        {
            return None;
        }
        let records = settle(reader, (Source::Csv, line.number), &fields, (place, found));
        Some((records, fields::have_more(&fields)))
    }
}

fn is_puzzle(column: &Column) -> bool {
    *column == Column::Puzzle
}

fn columns(fields: &[Field], puzzle: usize) -> Vec<Column> {
    let mut columns = vec![Column::Other; fields.len()];
    for (names, column) in [
        (&ID_NAMES[..], Column::Id),
        (&SOLUTION_NAMES, Column::Solution),
    ] {
        if let Some(place) = fields::named(names, fields).next() {
            columns[place] = column;
        }
    }
    columns[puzzle] = Column::Puzzle;
    while columns.pop_if(|last| *last == Column::Other).is_some() {}
    columns
}

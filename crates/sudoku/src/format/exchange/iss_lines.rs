//! Strings of Interactive-Sudoku-Solver on lines that follow each other: many puzzles, or the parts
//! of one. A single constraint is only a part, and different puzzles can't all hold in one grid.

use kletka_core::Budget;
use kletka_core::message::Phrase;
use kletka_core::read::{RECORD_LIMIT, ReadError, Record, text};

use super::iss;
use crate::engine::search::Search;

use crate::format::output::{Batch, Output};

const AMBIGUOUS: Phrase = Phrase(
    "these lines may be one Interactive-Sudoku-Solver string or several puzzles; \
    put each puzzle on one line, with an empty line after it",
);
/// Puzzles that don't belong together contradict each other long before so many steps.
const EFFORT: u64 = 20_000;

#[derive(Default)]
pub struct IssLines {
    /// The lines so far, each with its constraints.
    held: Vec<(u64, Vec<String>)>,
    bytes: usize,
}

fn is_whole(constraints: &[String]) -> bool {
    constraints.len() > 1
        || constraints
            .iter()
            .any(|it| it.starts_with('~') && it.matches('~').count() > 3)
}

fn string<'a>(lines: impl Iterator<Item = &'a Vec<String>>) -> String {
    lines
        .flatten()
        .flat_map(|constraint| [".", constraint])
        .collect()
}

impl IssLines {
    pub fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    pub fn take(&mut self, line: u64, string: &str, output: &mut Output, batch: &mut Batch) {
        let constraints = iss::constraints(string);
        let has_shape = |line: &[String]| line.iter().any(|it| it.starts_with("Shape~"));
        let is_next = has_shape(&constraints) && self.held.iter().any(|it| has_shape(&it.1));
        if is_next || self.bytes > RECORD_LIMIT && is_whole(&constraints) {
            self.end(output, batch);
        }
        self.bytes += string.len();
        self.held
            .extend((self.bytes <= 3 * RECORD_LIMIT).then_some((line, constraints)));
    }

    pub fn end(&mut self, output: &mut Output, batch: &mut Batch) {
        let Self { held, bytes } = std::mem::take(self);
        let Some(&(first, _)) = held.first() else {
            return;
        };
        let wholes = held.iter().filter(|it| is_whole(&it.1)).count();
        let joined = || iss::read(&string(held.iter().map(|it| &it.1)));
        let is_solvable = || {
            let Some(model) = (bytes < RECORD_LIMIT)
                .then(joined)
                .and_then(Result::ok)
                .map(|it| it.model())
            else {
                return false;
            };
            Search::new(&model).any(&model.domains, &mut Budget::steps(EFFORT)) != Ok(None)
        };
        let mut add = |line, puzzle: Result<crate::variant::Sudoku, String>| {
            let record = puzzle.map(|it| Record::new(line, it.into()));
            output.add(record.map_err(|cause| ReadError::new(line, cause)), batch);
        };
        if wholes <= 1 && bytes > RECORD_LIMIT {
            add(first, Err(text::too_long(RECORD_LIMIT)));
        } else if wholes <= 1 || wholes < held.len() && is_solvable() {
            add(first, joined());
        } else if wholes == held.len() && !is_solvable() {
            (held.iter()).for_each(|(line, it)| add(*line, iss::read(&string([it].into_iter()))));
        } else {
            add(first, Err(AMBIGUOUS.to_string()));
        }
    }
}

//! The verdict on a solution that came with its puzzle.

use kletka_core::report::Cell;
use serde::Serialize;

use crate::{Board, format};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Right,
    Wrong,
    Damaged,
}

#[derive(Serialize)]
pub(crate) struct Carried {
    status: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
}

impl Carried {
    /// Judges `field` by the `only` solution, or where none is proved to be, by the rules.
    pub fn judge(field: &[u8], puzzle: &Board, only: Option<&[u8]>) -> Self {
        let line = only.map(|only| only.iter().map(|&digit| crate::text::print::sign(digit)));
        let digits = if line.is_some_and(|line| line.eq(field.iter().copied())) {
            Ok(None)
        } else {
            format::carried::read(&String::from_utf8_lossy(field), puzzle.side()).map(Some)
        };
        let (status, reason, cells) = match digits.map(|digits| fault(digits?, puzzle, only)) {
            Ok(None) => (Verdict::Right, None, Vec::new()),
            Ok(Some((reason, cells))) => (Verdict::Wrong, Some(reason), cells),
            Err(cause) => (Verdict::Damaged, Some(cause), Vec::new()),
        };
        Self {
            status,
            reason,
            cells,
        }
    }

    /// What to say on the side, unless the solution is right.
    pub fn complaint(&self) -> Option<String> {
        let reason = self.reason.as_ref()?;
        Some(match self.status {
            Verdict::Damaged => say!("the solution in the input is damaged: {reason}"),
            _ => say!("the solution in the input is wrong: {reason}"),
        })
    }
}

fn fault(digits: Vec<u8>, puzzle: &Board, only: Option<&[u8]>) -> Option<(String, Vec<Cell>)> {
    let known = only.unwrap_or(puzzle.cells());
    if let Some(index) = (0..known.len()).find(|&it| ![0, digits[it]].contains(&known[it])) {
        let cell = kletka_core::Cell::at(index, puzzle.side());
        let [found, due] = [digits[index], known[index]].map(crate::sign);
        let reason = match puzzle.cells()[index] {
            0 => say!("{cell} is {found}, but must be {due}"),
            _ => say!("{cell} is {found}, but the puzzle gives {due}"),
        };
        return Some((reason, vec![Cell::of(cell)]));
    }
    let mut filled = puzzle.to_sudoku();
    filled.digits = digits;
    let breach = filled.check().err()?;
    let cells = breach.cells.iter();
    let cells = cells.copied().map(Cell::of);
    Some((breach.to_string(), cells.collect()))
}

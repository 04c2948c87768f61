//! A 9x9 line that was cut to 16, 25, 36, 49 or 64 cells may pass for a smaller Sudoku. Its
//! neighbours give it away.

use kletka_core::read::Line;

use super::cells;
use crate::Grid;

const SEPARATORS: [char; 6] = [' ', '\t', ',', ';', '|', '"'];

/// What is to become of a line.
pub(super) enum Verdict {
    Read,
    /// The next line will tell.
    Wait,
    Refuse(String),
}

#[derive(Default)]
pub(super) struct Cuts {
    follows_full_line: bool,
    /// A line that may be cut, with its number and the cause to refuse it with.
    waiting: Option<(u64, String, String)>,
}

impl Cuts {
    pub fn is_idle(&self) -> bool {
        self.waiting.is_none()
    }

    pub fn note_full_line(&mut self) {
        self.follows_full_line = true;
    }

    /// The line that was waiting, if one was: its text, or why it is refused, given the `next`.
    pub fn release(&mut self, next: &str) -> Option<(u64, Result<String, String>)> {
        let (number, text, cause) = self.waiting.take()?;
        Some((number, if is_full(next) { Err(cause) } else { Ok(text) }))
    }

    /// Judges a line that is no part of a grid in progress.
    pub fn judge(&mut self, line: Line) -> Verdict {
        match cause(line.text) {
            Some(cause) if self.follows_full_line => Verdict::Refuse(cause),
            Some(cause) => {
                self.waiting = Some((line.number, line.text.into(), cause));
                Verdict::Wait
            }
            None => {
                self.follows_full_line = is_full(line.text);
                Verdict::Read
            }
        }
    }
}

fn is_full(text: &str) -> bool {
    text.len() >= Grid::CELLS
        && (text.split(SEPARATORS)).any(|field| field.len() == Grid::CELLS && is_plain(field))
}

fn is_plain(field: &str) -> bool {
    field.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'))
}

/// The cause to refuse a line with, if it has the cells of a small Sudoku that nobody would set:
/// its givens clash, or are too few for one solution.
fn cause(text: &str) -> Option<String> {
    // A line with brackets may open a record that goes on, and has an end of its own to miss.
    let is_bare = |text: &&str| text.len() < Grid::CELLS && !text.contains(['{', '[', '<']);
    let short = Some(text).filter(is_bare)?;
    let field = (short.split(SEPARATORS)).find(|field| field.len() >= 16 && is_plain(field))?;
    let (count, side) = (field.len(), field.len().isqrt());
    let puzzle = cells::puzzle(&cells::split(field), side).ok()?;
    let clues = puzzle.digits.iter().filter(|&&digit| digit != 0).count();
    let unused = (1..=side as u8).filter(|digit| !puzzle.digits.contains(digit));
    let is_credible = 5 * clues >= count && unused.count() <= 1 && puzzle.check().is_ok();
    (!is_credible).then(|| {
        say!(
            "{count} cells, but the 9x9 Sudoku beside it has 81; if this one is {side}x{side}, \
             put an empty line between them"
        )
    })
}

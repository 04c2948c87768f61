//! `.sdk`: a grid, under SudoCue's `#` headers or among SadMan Sudoku's `[sections]`.

use kletka_core::read::text;

use super::grid;
use crate::Grid;

/// Writes a grid, with its title as the description if it has one.
pub fn write(puzzle: &Grid, title: &str, out: &mut Vec<u8>) {
    if !title.is_empty() {
        out.extend(format!("#D{}\n", title.replace(char::is_control, " ")).bytes());
    }
    grid::write(puzzle, out);
}

/// Whether a comment is one of SudoCue's headers: `#A` for the author, and so on.
pub(super) fn is_header(line: &str) -> bool {
    matches!(
        line.as_bytes(),
        [b'#', b'A' | b'B' | b'C' | b'D' | b'L' | b'S' | b'U', _, ..]
    )
}

/// The sections that hold a player's progress.
const PROGRESS: [&str; 5] = [
    "state",
    "pencilmarks",
    "colours",
    "cell colours",
    "pencilmark colours",
];

/// Where in a file with sections the reader is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    None,
    Properties,
    Puzzle,
    /// A player's progress, with at most so many rows to come.
    Progress(u8),
}

impl Section {
    /// Whether a line is a heading, or in a section other than the puzzle.
    pub fn skips(&mut self, line: &str) -> bool {
        let heading = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let is = |name| heading.is_some_and(|heading| heading.eq_ignore_ascii_case(name));
        *self = match *self {
            _ if is("puzzle") => Self::Puzzle,
            _ if is("properties") => Self::Properties,
            Self::None => return false,
            _ if PROGRESS.into_iter().any(is) => Self::Progress(9),
            Self::Properties if line.contains('=') => Self::Properties,
            Self::Progress(9) if line.is_empty() => Self::Progress(9),
            Self::Progress(rows @ 1..) if !line.is_empty() && !text::is_comment(line) => {
                Self::Progress(rows - u8::from(!text::is_border(line)))
            }
            _ => {
                *self = Self::Puzzle;
                return false;
            }
        };
        true
    }

    /// Whether the next line is not one to skip, unless it is a heading.
    pub fn is_idle(self) -> bool {
        !matches!(self, Self::Progress(1..))
    }
}

//! What Kletka's own command, packages and page need beyond the library. None of it is promised, and
//! any release may change it.

pub mod spelling;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::ops::Range;

pub use kletka_base::read::link::{pack, unpack};

use crate::batch::{self, Input, Job, Watcher};
use crate::battleship::Rules;
pub use crate::battleship::screen::{DrawingView, GameView, PaperView, SavedWaters};
pub use crate::bimaru::screen::{BimaruHint, BimaruLayout, BimaruView};
pub use crate::magic::screen::{Dems, Listed, MagicView};
pub use crate::pentamagic::screen::PentamagicView;
pub use crate::printable::{printable, steers_terminal};
pub use crate::sudoku::classic::easy_sudoku;
pub use crate::sudoku::screen::{Choice, Draft, Help, SudokuView};
use crate::sudoku::{Entries, Puzzle};

/// The input that a command-line argument means to a job: `-` for standard input, a file that exists,
/// or failing those a puzzle typed out.
pub fn argument(job: &Job, argument: impl AsRef<OsStr>) -> Result<Input, batch::Error> {
    job.input(argument.as_ref())
}

/// A puzzle as it might be typed for an argument, where shorthands such as `empty` apply.
pub fn typed(text: impl Into<String>) -> Input {
    Input::typed(text)
}

/// Marks an input as the file that the output is to replace. A job then fails unless all of it
/// survives.
pub fn mark_replaced(input: &mut Input) {
    input.is_replaced = true;
}

/// The Sudoku that prints as exactly this line, for a program too small to hold every reader.
pub fn sudoku_of_line(line: &str) -> Option<Puzzle> {
    kletka_sudoku::format::own::read_own_line(line).map(Puzzle)
}

/// A player's entries, from a file or a stream.
pub fn read_entries(input: Input) -> Result<Entries, batch::Error> {
    Entries::read(input)
}

/// The text of an input that is one record.
pub fn read_text(input: Input, encoding: Option<batch::Encoding>) -> Result<String, batch::Error> {
    input.encoded(encoding).read_whole(|text| Ok(text.into()))
}

/// Writes a generator's candidates, unsifted, on one thread, for a job that spans machines.
pub fn write_candidates(
    job: &Job,
    indices: Range<u64>,
    output: &mut dyn Write,
    watcher: &dyn Watcher,
) -> io::Result<()> {
    job.write_candidates(indices, output, watcher)
}

/// The rules of a game, with whatever is given in place of its own.
pub fn overridden(
    game: &Rules,
    size: Option<(usize, usize)>,
    fleet: Option<&[usize]>,
    touching: Option<bool>,
) -> Result<Rules, crate::Error> {
    let (width, height) = size.unwrap_or((game.width(), game.height()));
    let fleet = fleet.unwrap_or(game.fleet());
    Rules::new(width, height, fleet, touching.unwrap_or(game.touching()))
}

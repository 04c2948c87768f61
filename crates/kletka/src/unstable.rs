//! What Kletka's own command, packages and page need beyond the library. None of it is promised, and
//! any release may change it.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::ops::Range;

use kletka_core::batch::{self, Input, Job, Watcher};

pub use crate::detect_kind::other_kind;
pub use crate::kinds::{KINDS, verb};
pub use kletka_battleship::RuleOptions;
pub use kletka_battleship::bimaru::screen::{BimaruHint, BimaruLayout, BimaruView};
pub use kletka_battleship::screen::{DrawingView, GameView, PaperView, SavedWaters};
pub use kletka_core::batch::Family;
pub use kletka_core::options::{Field, Given, Options, Shape, Value, without_place};
pub use kletka_core::printable::{printable, steers_terminal};
pub use kletka_core::read::link::{pack, unpack};
pub use kletka_core::spec::{KindSpec, Reads, Setup, VerbSpec};
pub use kletka_magic::pentamagic::screen::PentamagicView;
pub use kletka_magic::screen::{Dems, Listed, MagicView};
pub use kletka_sudoku::screen::{Choice, Draft, Help, SudokuView};
pub use kletka_sudoku::{easy_sudoku, sudoku_of_line};

/// The input that a command-line argument means to a job: `-` for standard input, a file that exists,
/// or failing those a puzzle typed out.
pub fn argument(job: &Job, argument: impl AsRef<OsStr>) -> Result<Input, batch::Error> {
    job.argument(argument.as_ref())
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

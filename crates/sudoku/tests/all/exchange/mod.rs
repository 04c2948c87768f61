//! The formats of other programs: published puzzles, round trips and refusals.

mod meaning;
mod published;
mod round_trip;
mod unread;

use kletka_core::read;
use kletka_sudoku::Board;
use kletka_sudoku::format::Reader;

fn board(text: &str) -> Result<Board, String> {
    read::one(Reader::default(), text).map_err(|error| error.cause().to_owned())
}

//! The JSON of f-puzzles, with the keys that its common add-on brings.

mod drawings;
mod read;
mod write;

pub use self::drawings::has_drawings;
pub(crate) use self::drawings::unread;
pub use self::read::read;
pub use self::write::write;
use crate::variant::Cell;

/// The directions of a little killer.
const DIRECTIONS: [(&str, (isize, isize)); 4] = [
    ("DR", (1, 1)),
    ("DL", (1, -1)),
    ("UR", (-1, 1)),
    ("UL", (-1, -1)),
];

/// The `fromConstraint` of a thermometer that stands for a greater-than sign, which f-puzzles lacks.
const GREATER_THAN: &str = "Greater Than";

fn names(cells: &[Cell]) -> Vec<String> {
    Vec::from_iter(cells.iter().map(|cell| cell.to_string().to_uppercase()))
}

/// The gap of a whisper line that states none.
fn usual_gap(side: usize) -> u8 {
    side.div_ceil(2) as u8
}

//! ipuz, an open JSON format. Its `zones` hold different digits, its `cages` have sums, and a cell
//! is `[column, row]`, from 1.

mod read;
mod write;

pub use self::read::read;
pub use self::write::{holds, holds_key, write};
use crate::variant::{Cell, Diagonal, Direction, DisjointGroups, Rule, Sudoku, Windoku};

/// The keys of words that a player is not shown beforehand, though they may hold a rule.
const AFTERWORDS: &str = "explanation annotation";

const DIAGONALS: [Diagonal; 2] = [
    Diagonal {
        direction: Direction::Down,
    },
    Diagonal {
        direction: Direction::Up,
    },
];

/// The zones that say the same as a rule. Most rules have none.
fn zones_of(rule: &Rule, sudoku: &Sudoku) -> Vec<Vec<Cell>> {
    let side = sudoku.side;
    match rule {
        Rule::Diagonal(Diagonal { direction }) => {
            let column = |row| match direction {
                Direction::Down => row,
                Direction::Up => side - 1 - row,
            };
            let cell = |row| Cell::at(row * side + column(row), side);
            vec![(0..side).map(cell).collect()]
        }
        Rule::Windoku(_) if side.isqrt().pow(2) == side => Windoku::windows(side),
        Rule::DisjointGroups(_) => DisjointGroups::groups(sudoku),
        Rule::Region(region) => vec![region.cells.clone()],
        _ => Vec::new(),
    }
}

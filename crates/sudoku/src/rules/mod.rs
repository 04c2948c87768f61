//! The rules. Each is a struct that is a [`Law`] or [`Pairwise`], and a line in the list below.
//!
//! The fields of the structs are also the keys of our JSON.

mod digits;
mod dots;
mod houses;
mod lines;
mod neighbours;
mod sums;

use serde::{Deserialize, Serialize};

use crate::engine::search::Model;
use crate::variant::breach::{Verdict, breach};
use crate::variant::{Cell, Sudoku};

pub use self::digits::*;
pub use self::dots::*;
pub use self::houses::*;
pub use self::lines::*;
pub use self::neighbours::*;
pub use self::sums::*;

macro_rules! rules {
    ($($name:literal => $rule:ident,)*) => {
        /// One rule, or one marking on the grid.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(tag = "rule")]
        pub enum Rule {
            $(
                #[doc = concat!("See [`", stringify!($rule), "`].")]
                #[serde(rename = $name)]
                $rule($rule),
            )*
        }

        impl Rule {
            /// The name of every rule.
            pub const NAMES: &[&str] = &[$($name),*];

            /// What our JSON and our messages call it.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$rule(_) => $name,)*
                }
            }

            pub(crate) fn law(&self) -> &dyn Law {
                match self {
                    $(Self::$rule(rule) => rule,)*
                }
            }
        }

        $(impl From<$rule> for Rule {
            fn from(rule: $rule) -> Self {
                Self::$rule(rule)
            }
        })*
    };
}

rules! {
    "diagonal" => Diagonal,
    "region" => Region,
    "windoku" => Windoku,
    "disjoint-groups" => DisjointGroups,
    "cage" => Cage,
    "little-killer" => LittleKiller,
    "arrow" => Arrow,
    "sandwich" => Sandwich,
    "white-dot" => WhiteDot,
    "black-dot" => BlackDot,
    "x" => X,
    "v" => V,
    "greater-than" => GreaterThan,
    "negative-white" => NegativeWhite,
    "negative-black" => NegativeBlack,
    "negative-xv" => NegativeXv,
    "odd" => Odd,
    "even" => Even,
    "candidates" => Candidates,
    "quadruple" => Quadruple,
    "minimum" => Minimum,
    "maximum" => Maximum,
    "anti-knight" => AntiKnight,
    "anti-king" => AntiKing,
    "non-consecutive" => NonConsecutive,
    "thermometer" => Thermometer,
    "whisper" => Whisper,
    "renban" => Renban,
    "palindrome" => Palindrome,
    "between" => Between,
    "region-sum" => RegionSum,
}

/// What a rule means.
pub(crate) trait Law {
    /// Says what is malformed, if anything.
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String>;

    /// Adds it to the constraints.
    fn constrain(&self, sudoku: &Sudoku, model: &mut Model);

    /// Tests the digits present, plainly and without the model.
    fn check(&self, sudoku: &Sudoku) -> Verdict;
}

/// A rule that asks the same of each of some pairs of cells.
trait Pairwise {
    /// Says what is malformed, if anything.
    fn validate(&self, _: &Sudoku) -> Result<(), String> {
        Ok(())
    }

    fn pairs(&self, sudoku: &Sudoku) -> Vec<[Cell; 2]>;

    fn allows(&self, a: u8, b: u8) -> bool;

    /// What is wrong with two digits that it does not allow.
    fn complaint(&self, a: u8, b: u8) -> String;
}

impl<T: Pairwise> Law for T {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        Pairwise::validate(self, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        for pair in self.pairs(sudoku) {
            let [a, b] = pair.map(|cell| cell.index(sudoku.side));
            model.relate(a, b, |a, b| self.allows(a, b));
        }
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        for pair in self.pairs(sudoku) {
            if let [Some(a), Some(b)] = pair.map(|cell| sudoku.digit(cell))
                && !self.allows(a, b)
            {
                return breach(&pair, self.complaint(a, b));
            }
        }
        Ok(())
    }
}

fn indices<'a>(cells: &'a [Cell], sudoku: &Sudoku) -> impl Iterator<Item = usize> + use<'a> {
    let side = sudoku.side;
    cells.iter().map(move |cell| cell.index(side))
}

/// The terms of a sum in which each of these cells has this weight.
fn terms(cells: &[Cell], weight: i32, sudoku: &Sudoku) -> Vec<(usize, i32)> {
    indices(cells, sudoku).map(|cell| (cell, weight)).collect()
}

/// Every two cells that are one of these steps apart.
fn pairs_apart(steps: &[(isize, isize)], sudoku: &Sudoku) -> Vec<[Cell; 2]> {
    let from = |cell: Cell| {
        steps
            .iter()
            .filter_map(move |&by| Some([cell, cell.step(by, sudoku.side)?]))
    };
    sudoku.cells().flat_map(from).collect()
}

/// Every two cells that share an edge.
fn adjacent_pairs(sudoku: &Sudoku) -> Vec<[Cell; 2]> {
    pairs_apart(&[(0, 1), (1, 0)], sudoku)
}

/// There are at least so many cells, all on the grid. One may be listed twice.
fn validate_path(cells: &[Cell], least: usize, sudoku: &Sudoku) -> Result<(), String> {
    let side = sudoku.side;
    if let Some(cell) = cells
        .iter()
        .find(|cell| cell.row >= side || cell.column >= side)
    {
        return Err(format!("{cell} is off the {side}x{side} grid"));
    }
    validate_number("the number of its cells", cells.len(), least, side * side)
}

/// There are at least so many cells, all on the grid and none listed twice.
fn validate_cells(cells: &[Cell], least: usize, sudoku: &Sudoku) -> Result<(), String> {
    validate_path(cells, least, sudoku)?;
    match (0..cells.len()).find(|&at| cells[..at].contains(&cells[at])) {
        Some(at) => Err(format!("{} is listed twice", cells[at])),
        None => Ok(()),
    }
}

/// These cells can hold digits that all differ.
fn validate_group(cells: &[Cell], sudoku: &Sudoku) -> Result<(), String> {
    validate_cells(cells, 1, sudoku)?;
    validate_number("the number of its cells", cells.len(), 1, sudoku.side)
}

fn validate_number(what: &str, number: usize, least: usize, most: usize) -> Result<(), String> {
    match (least..=most).contains(&number) {
        true => Ok(()),
        false => Err(format!(
            "{what} must be from {least} to {most}, not {number}"
        )),
    }
}

//! Marks between two cells, and what the lack of one says.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Pairwise, Rule, adjacent_pairs, validate_cells, validate_number};
use crate::variant::{Cell, Sudoku};

/// A white Kropki dot.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WhiteDot {
    /// The two cells.
    pub cells: [Cell; 2],
    /// How far apart their digits are: usually 1.
    #[serde(default = "usual::<1>", skip_serializing_if = "is_usual::<1>")]
    pub difference: u8,
}

impl Pairwise for WhiteDot {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 2, sudoku)?;
        validate_number("its difference", self.difference.into(), 0, sudoku.side - 1)
    }

    fn pairs(&self, _: &Sudoku) -> Vec<[Cell; 2]> {
        vec![self.cells]
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a.abs_diff(b) == self.difference
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!(
            "{a} and {b} at a white dot do not differ by {}",
            self.difference
        )
    }
}

/// A black Kropki dot.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlackDot {
    /// The two cells.
    pub cells: [Cell; 2],
    /// How many times one digit is the other: usually 2.
    #[serde(default = "usual::<2>", skip_serializing_if = "is_usual::<2>")]
    pub ratio: u8,
}

impl Pairwise for BlackDot {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 2, sudoku)?;
        validate_number("its ratio", self.ratio.into(), 1, sudoku.side)
    }

    fn pairs(&self, _: &Sudoku) -> Vec<[Cell; 2]> {
        vec![self.cells]
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        u32::from(a.max(b)) == u32::from(a.min(b)) * u32::from(self.ratio)
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("{a} and {b} at a black dot are not as 1 to {}", self.ratio)
    }
}

/// Two digits add up to 10.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct X {
    /// The two cells.
    pub cells: [Cell; 2],
}

impl Pairwise for X {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 2, sudoku)
    }

    fn pairs(&self, _: &Sudoku) -> Vec<[Cell; 2]> {
        vec![self.cells]
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a + b == 10
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("{a} and {b} at an X do not sum to 10")
    }
}

/// Two digits add up to 5.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct V {
    /// The two cells.
    pub cells: [Cell; 2],
}

impl Pairwise for V {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 2, sudoku)
    }

    fn pairs(&self, _: &Sudoku) -> Vec<[Cell; 2]> {
        vec![self.cells]
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a + b == 5
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("{a} and {b} at a V do not sum to 5")
    }
}

/// One digit is greater than another.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GreaterThan {
    /// The cell of the greater, then that of the lesser.
    pub cells: [Cell; 2],
}

impl Pairwise for GreaterThan {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 2, sudoku)
    }

    fn pairs(&self, _: &Sudoku) -> Vec<[Cell; 2]> {
        vec![self.cells]
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a > b
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("{a} is not greater than {b}")
    }
}

/// Neighbours with no dot of either colour between them are not consecutive.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NegativeWhite {}

impl Pairwise for NegativeWhite {
    fn pairs(&self, sudoku: &Sudoku) -> Vec<[Cell; 2]> {
        unmarked(sudoku, dot)
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a.abs_diff(b) != 1
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("{a} and {b} are consecutive, but have no dot")
    }
}

/// Of neighbours with no dot of either colour between them, neither is twice the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NegativeBlack {}

impl Pairwise for NegativeBlack {
    fn pairs(&self, sudoku: &Sudoku) -> Vec<[Cell; 2]> {
        unmarked(sudoku, dot)
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a != 2 * b && b != 2 * a
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("{a} and {b} are as 1 to 2, but have no dot")
    }
}

/// Neighbours with no X or V between them add up to neither 10 nor 5.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NegativeXv {}

impl Pairwise for NegativeXv {
    fn pairs(&self, sudoku: &Sudoku) -> Vec<[Cell; 2]> {
        unmarked(sudoku, |rule| match rule {
            Rule::X(X { cells }) | Rule::V(V { cells }) => Some(*cells),
            _ => None,
        })
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a + b != 5 && a + b != 10
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("{a} and {b} sum to {}, but have no X or V", a + b)
    }
}

fn dot(rule: &Rule) -> Option<[Cell; 2]> {
    match rule {
        Rule::WhiteDot(WhiteDot { cells, .. }) | Rule::BlackDot(BlackDot { cells, .. }) => {
            Some(*cells)
        }
        _ => None,
    }
}

/// The neighbours between which no rule puts a `mark`.
fn unmarked(sudoku: &Sudoku, mark: fn(&Rule) -> Option<[Cell; 2]>) -> Vec<[Cell; 2]> {
    let marked: HashSet<_> = sudoku.rules.iter().filter_map(mark).collect();
    let mut pairs = adjacent_pairs(sudoku);
    pairs.retain(|&[a, b]| !marked.contains(&[a, b]) && !marked.contains(&[b, a]));
    pairs
}

fn usual<const VALUE: u8>() -> u8 {
    VALUE
}

fn is_usual<const VALUE: u8>(value: &u8) -> bool {
    *value == VALUE
}

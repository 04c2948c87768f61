//! What a digit asks of the cells near it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Pairwise, Rule, adjacent_pairs, pairs_apart, validate_cells};
use crate::variant::{Cell, Sudoku};

/// Cells that are less than each neighbour that is not also a minimum.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Minimum {
    /// The cells.
    pub cells: Vec<Cell>,
}

impl Pairwise for Minimum {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 1, sudoku)
    }

    fn pairs(&self, sudoku: &Sudoku) -> Vec<[Cell; 2]> {
        outwards(&self.cells, sudoku, |rule| match rule {
            Rule::Minimum(other) => &other.cells,
            _ => &[],
        })
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a < b
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("the minimum {a} is not less than {b}")
    }
}

/// Cells that are greater than each neighbour that is not also a maximum.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Maximum {
    /// The cells.
    pub cells: Vec<Cell>,
}

impl Pairwise for Maximum {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 1, sudoku)
    }

    fn pairs(&self, sudoku: &Sudoku) -> Vec<[Cell; 2]> {
        outwards(&self.cells, sudoku, |rule| match rule {
            Rule::Maximum(other) => &other.cells,
            _ => &[],
        })
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a > b
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("the maximum {a} is not greater than {b}")
    }
}

/// Cells a knight's move apart differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AntiKnight {}

impl Pairwise for AntiKnight {
    fn pairs(&self, sudoku: &Sudoku) -> Vec<[Cell; 2]> {
        pairs_apart(&[(1, -2), (1, 2), (2, -1), (2, 1)], sudoku)
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a != b
    }

    fn complaint(&self, digit: u8, _: u8) -> String {
        format!("{digit} twice a knight's move apart")
    }
}

/// Cells that touch at a corner differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AntiKing {}

impl Pairwise for AntiKing {
    fn pairs(&self, sudoku: &Sudoku) -> Vec<[Cell; 2]> {
        pairs_apart(&[(1, -1), (1, 1)], sudoku)
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a != b
    }

    fn complaint(&self, digit: u8, _: u8) -> String {
        format!("{digit} twice a king's move apart")
    }
}

/// No two cells that share an edge are consecutive, dot or no dot.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NonConsecutive {}

impl Pairwise for NonConsecutive {
    fn pairs(&self, sudoku: &Sudoku) -> Vec<[Cell; 2]> {
        adjacent_pairs(sudoku)
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a.abs_diff(b) != 1
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("the neighbours {a} and {b} are consecutive")
    }
}

/// Each of `cells` with each neighbour that no rule makes `alike`.
fn outwards(cells: &[Cell], sudoku: &Sudoku, alike: fn(&Rule) -> &[Cell]) -> Vec<[Cell; 2]> {
    let alike: HashSet<_> = sudoku.rules.iter().flat_map(alike).collect();
    let around = |&cell: &Cell| {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        steps.filter_map(move |by| Some([cell, cell.step(by, sudoku.side)?]))
    };
    cells
        .iter()
        .flat_map(around)
        .filter(|[_, other]| !alike.contains(other))
        .collect()
}

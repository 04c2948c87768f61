//! What a rule means, said twice: as constraints for the search, and as a plain check.

use kletka_core::Cell;

use crate::engine::search::Model;
use crate::variant::breach::{Verdict, breach};
use crate::variant::context::Context;

/// What a rule means.
pub trait Law {
    /// Says what is malformed, if anything.
    fn validate(&self, sudoku: Context) -> Result<(), String>;

    /// Adds it to the constraints.
    fn constrain(&self, sudoku: Context, model: &mut Model);

    /// Tests the digits present, plainly and without the model.
    fn check(&self, sudoku: Context) -> Verdict;
}

/// A rule that asks the same of each of some pairs of cells.
pub trait Pairwise {
    /// Says what is malformed, if anything.
    fn validate(&self, _: Context) -> Result<(), String> {
        Ok(())
    }

    fn pairs(&self, sudoku: Context) -> Vec<[Cell; 2]>;

    fn allows(&self, a: u8, b: u8) -> bool;

    /// What is wrong with two digits that it does not allow.
    fn complaint(&self, a: u8, b: u8) -> String;
}

impl<T: Pairwise> Law for T {
    fn validate(&self, sudoku: Context) -> Result<(), String> {
        Pairwise::validate(self, sudoku)
    }

    fn constrain(&self, sudoku: Context, model: &mut Model) {
        for pair in self.pairs(sudoku) {
            let [a, b] = pair.map(|cell| cell.index(sudoku.side));
            model.relate(a, b, |a, b| self.allows(a, b));
        }
    }

    fn check(&self, sudoku: Context) -> Verdict {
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

pub fn indices<'a>(cells: &'a [Cell], sudoku: Context) -> impl Iterator<Item = usize> + use<'a> {
    let side = sudoku.side;
    cells.iter().map(move |cell| cell.index(side))
}

/// The terms of a sum in which each of these cells has this weight.
pub fn terms(cells: &[Cell], weight: i32, sudoku: Context) -> Vec<(usize, i32)> {
    indices(cells, sudoku).map(|cell| (cell, weight)).collect()
}

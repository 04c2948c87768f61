//! Cells that add up to something.

use serde::{Deserialize, Serialize};

use super::{Law, indices, terms, validate_cells, validate_group, validate_number, validate_path};
use crate::engine::search::{Model, Special};
use crate::variant::breach::{Verdict, adds_up, all_differ, breach};
use crate::variant::{Cell, Line, Sudoku};

/// The most cells in the pill of an arrow.
const MAX_PILL: usize = 4;

/// A killer cage: no digit repeats in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// Its cells.
    pub cells: Vec<Cell>,
    /// What they add up to, if that is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<u32>,
}

impl Law for Cage {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_group(&self.cells, sudoku)?;
        self.sum.map_or(Ok(()), |sum| validate_sum(sum, sudoku))
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        model.differ(indices(&self.cells, sudoku));
        if let Some(sum) = self.sum {
            model.add_up(terms(&self.cells, 1, sudoku), sum as i32);
        }
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        all_differ(sudoku, &self.cells, "a cage")?;
        self.sum
            .map_or(Ok(()), |sum| adds_up(sudoku, &self.cells, sum, "a cage"))
    }
}

/// A clue outside the grid gives the sum of a diagonal, on which digits may repeat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LittleKiller {
    /// The cells of the diagonal, from the clue on.
    pub cells: Vec<Cell>,
    /// What they add up to.
    pub sum: u32,
}

impl Law for LittleKiller {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 1, sudoku)?;
        let (first, side) = (self.cells[0], sudoku.side);
        let is_whole = |(down, right): (isize, isize)| {
            let diagonal =
                std::iter::successors(Some(first), |cell| cell.step((down, right), side));
            first.step((-down, -right), side).is_none() && diagonal.eq(self.cells.iter().copied())
        };
        if ![(1, 1), (1, -1), (-1, 1), (-1, -1)]
            .into_iter()
            .any(is_whole)
        {
            return Err(format!(
                "the cells from {first} are not a diagonal from edge to edge"
            ));
        }
        validate_sum(self.sum, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        model.add_up(terms(&self.cells, 1, sudoku), self.sum as i32);
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        adds_up(sudoku, &self.cells, self.sum, "a little killer's diagonal")
    }
}

/// The digits along an arrow add up to the number in its circle.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrow {
    /// One cell, or a pill of several that is read as a decimal number in this order.
    pub circle: Vec<Cell>,
    /// The cells of the shaft, from the circle on and without it.
    pub cells: Vec<Cell>,
}

impl Law for Arrow {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_number(
            "the number of cells in its circle",
            self.circle.len(),
            1,
            MAX_PILL,
        )?;
        validate_cells(&self.circle, 1, sudoku)?;
        validate_path(&self.cells, 1, sudoku)?;
        match self.circle.iter().find(|cell| self.cells.contains(cell)) {
            Some(cell) => Err(format!("{cell} is both in its circle and on its shaft")),
            None => Ok(()),
        }
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        let places = self.circle.iter().rev().zip(0..);
        let circle = places.map(|(cell, place)| (cell.index(sudoku.side), -10_i32.pow(place)));
        model.add_up(circle.chain(terms(&self.cells, 1, sudoku)), 0);
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        let append = |number, &cell| Some(10 * number + u32::from(sudoku.digit(cell)?));
        let Some(number) = self.circle.iter().try_fold(0, append) else {
            return Ok(());
        };
        adds_up(sudoku, &self.cells, number, "an arrow")
            .or_else(|fault| breach(&[&self.circle[..], &self.cells].concat(), fault.reason))
    }
}

/// A clue gives the sum of the digits between the 1 and the greatest digit of a row or column.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sandwich {
    /// The row or column.
    pub line: Line,
    /// The sum.
    pub sum: u32,
}

impl Law for Sandwich {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        let (Line::Row(number) | Line::Column(number), side) = (self.line, sudoku.side);
        if number >= side {
            return Err(format!(
                "{} is off the {side}x{side} grid",
                self.line.in_words()
            ));
        }
        validate_sum(self.sum, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        let line = indices(&self.line.cells(sudoku.side), sudoku).collect();
        model.specials.push(Special::Sandwich {
            line,
            total: self.sum,
        });
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        let cells = self.line.cells(sudoku.side);
        let place = |digit| {
            cells
                .iter()
                .position(|&cell| sudoku.digit(cell) == Some(digit))
        };
        let (Some(a), Some(b)) = (place(1), place(sudoku.side as u8)) else {
            return Ok(());
        };
        let (first, last) = (a.min(b), a.max(b));
        let name = format!("the sandwich in {}", self.line.in_words());
        adds_up(sudoku, &cells[first + 1..last], self.sum, name)
            .or_else(|fault| breach(&cells[first..=last], fault.reason))
    }
}

/// A sum that is only out of reach leaves no solution; one beyond the whole grid's is a mistake.
fn validate_sum(sum: u32, sudoku: &Sudoku) -> Result<(), String> {
    let side = sudoku.side;
    validate_number("its sum", sum as usize, 0, side * side * (side + 1) / 2)
}

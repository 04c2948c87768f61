//! Which digits some cells hold.

use serde::{Deserialize, Serialize};

use super::{Law, indices, validate_cells, validate_number};
use crate::engine::search::{Mask, Model, Special, bit};
use crate::variant::breach::{Verdict, breach};
use crate::variant::{Cell, Sudoku};

const ODD_DIGITS: Mask = 0x5555_5555;

/// Cells that hold odd digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Odd {
    /// The cells.
    pub cells: Vec<Cell>,
}

impl Law for Odd {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 1, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        narrow(&self.cells, ODD_DIGITS, sudoku, model);
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        each_is(&self.cells, "odd", |digit| digit % 2 == 1, sudoku)
    }
}

/// Cells that hold even digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Even {
    /// The cells.
    pub cells: Vec<Cell>,
}

impl Law for Even {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 1, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        narrow(&self.cells, !ODD_DIGITS, sudoku, model);
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        each_is(&self.cells, "even", |digit| digit % 2 == 0, sudoku)
    }
}

/// Cells that each hold one of some digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Candidates {
    /// The cells.
    pub cells: Vec<Cell>,
    /// The digits.
    pub digits: Vec<u8>,
}

impl Law for Candidates {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 1, sudoku)?;
        validate_digits(&self.digits, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        let allowed = self.digits.iter().fold(0, |set, &digit| set | bit(digit));
        narrow(&self.cells, allowed, sudoku, model);
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        each_is(
            &self.cells,
            "a candidate",
            |digit| self.digits.contains(&digit),
            sudoku,
        )
    }
}

/// The cells round a circle hold each of its digits, as often as it is listed or more.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quadruple {
    /// The cells: usually the four at a corner.
    pub cells: Vec<Cell>,
    /// The digits.
    pub digits: Vec<u8>,
}

impl Law for Quadruple {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 1, sudoku)?;
        validate_number(
            "the number of its digits",
            self.digits.len(),
            0,
            self.cells.len(),
        )?;
        validate_digits(&self.digits, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        let cells = indices(&self.cells, sudoku).collect();
        model.specials.push(Special::Holds {
            cells,
            digits: self.digits.clone(),
        });
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        let (mut missing, mut blanks) = (self.digits.clone(), 0);
        for digit in self.cells.iter().map(|&cell| sudoku.digit(cell)) {
            blanks += usize::from(digit.is_none());
            if let Some(at) = missing.iter().position(|&wanted| Some(wanted) == digit) {
                missing.remove(at);
            }
        }
        if missing.len() <= blanks {
            return Ok(());
        }
        let missing: Vec<_> = missing.iter().map(u8::to_string).collect();
        breach(
            &self.cells,
            format!("a quadruple has no room for {}", missing.join(" and ")),
        )
    }
}

fn validate_digits(digits: &[u8], sudoku: &Sudoku) -> Result<(), String> {
    digits
        .iter()
        .try_for_each(|&digit| validate_number("a digit", digit.into(), 1, sudoku.side))
}

fn narrow(cells: &[Cell], allowed: Mask, sudoku: &Sudoku, model: &mut Model) {
    indices(cells, sudoku).for_each(|cell| model.domains[cell] &= allowed);
}

fn each_is(cells: &[Cell], what: &str, is: impl Fn(u8) -> bool, sudoku: &Sudoku) -> Verdict {
    cells.iter().try_for_each(|&cell| match sudoku.digit(cell) {
        Some(digit) if !is(digit) => breach(&[cell], format!("{digit} is not {what}")),
        _ => Ok(()),
    })
}

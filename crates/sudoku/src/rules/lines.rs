//! Lines drawn through cells.

use serde::{Deserialize, Serialize};

use super::houses::validate_boxes;
use super::{
    Law, Pairwise, indices, terms, validate_cells, validate_group, validate_number, validate_path,
};
use crate::engine::search::{Model, Special};
use crate::variant::breach::{Verdict, adds_up, all_differ, breach, total};
use crate::variant::{Cell, Sudoku};

/// Digits rise from the bulb.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thermometer {
    /// Its cells, from the bulb.
    pub cells: Vec<Cell>,
}

impl Law for Thermometer {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 1, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        for [a, b] in steps(&self.cells) {
            model.relate(a.index(sudoku.side), b.index(sudoku.side), |a, b| a < b);
        }
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        present(&self.cells, sudoku)
            .windows(2)
            .try_for_each(|pair| {
                let ((a, lower), (b, upper)) = (pair[0], pair[1]);
                match a < b {
                    true => Ok(()),
                    false => breach(
                        &[lower, upper],
                        format!("a thermometer does not rise from {a} to {b}"),
                    ),
                }
            })
    }
}

/// Digits next to each other on the line are far apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whisper {
    /// Its cells, in order. A loop ends with its first cell.
    pub cells: Vec<Cell>,
    /// The least difference: 5 for German whispers on a side of 9.
    pub gap: u8,
}

impl Pairwise for Whisper {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_path(&self.cells, 1, sudoku)?;
        if let Some([cell, _]) = steps(&self.cells).find(|[a, b]| a == b) {
            return Err(format!("{cell} follows itself"));
        }
        validate_number("its gap", self.gap.into(), 0, sudoku.side)
    }

    fn pairs(&self, _: &Sudoku) -> Vec<[Cell; 2]> {
        steps(&self.cells).collect()
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a.abs_diff(b) >= self.gap
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!(
            "{a} and {b} on a whisper line differ by less than {}",
            self.gap
        )
    }
}

/// The line holds consecutive digits, each once, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Renban {
    /// Its cells.
    pub cells: Vec<Cell>,
}

impl Law for Renban {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_group(&self.cells, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        model.differ(indices(&self.cells, sudoku));
        model
            .specials
            .push(Special::Run(indices(&self.cells, sudoku).collect()));
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        all_differ(sudoku, &self.cells, "a renban line")?;
        let (present, length) = (present(&self.cells, sudoku), self.cells.len());
        match (present.iter().min(), present.iter().max()) {
            (Some(&(low, a)), Some(&(high, b))) if usize::from(high - low) >= length => breach(
                &[a, b],
                format!("{low} and {high} are too far apart for a renban line of {length}"),
            ),
            _ => Ok(()),
        }
    }
}

/// The line reads the same from both ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palindrome {
    /// Its cells, in order.
    pub cells: Vec<Cell>,
}

impl Pairwise for Palindrome {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_path(&self.cells, 1, sudoku)
    }

    fn pairs(&self, _: &Sudoku) -> Vec<[Cell; 2]> {
        let mirrored = self.cells.iter().zip(self.cells.iter().rev());
        mirrored
            .take(self.cells.len() / 2)
            .map(|(&a, &b)| [a, b])
            .collect()
    }

    fn allows(&self, a: u8, b: u8) -> bool {
        a == b
    }

    fn complaint(&self, a: u8, b: u8) -> String {
        format!("{a} mirrors {b} on a palindrome")
    }
}

/// The digits on the line are strictly between those at its two ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Between {
    /// Its cells, from one end to the other.
    pub cells: Vec<Cell>,
}

impl Law for Between {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_cells(&self.cells, 2, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        let cells: Vec<_> = indices(&self.cells, sudoku).collect();
        if let [first, ref inner @ .., last] = cells[..]
            && !inner.is_empty()
        {
            model.specials.push(Special::Between {
                ends: [first, last],
                inner: inner.to_vec(),
            });
        }
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        let [first, ref inner @ .., last] = self.cells[..] else {
            return Ok(());
        };
        let (Some(a), Some(b)) = (sudoku.digit(first), sudoku.digit(last)) else {
            return Ok(());
        };
        for (digit, cell) in present(inner, sudoku) {
            if digit <= a.min(b) || digit >= a.max(b) {
                return breach(
                    &[first, cell, last],
                    format!("{digit} is not between {a} and {b}"),
                );
            }
        }
        Ok(())
    }
}

/// Each stretch of the line within a box has the same sum. Each visit is a stretch of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionSum {
    /// Its cells, in order.
    pub cells: Vec<Cell>,
}

impl RegionSum {
    fn stretches(&self, sudoku: &Sudoku) -> Vec<&[Cell]> {
        let number = |cell: &Cell| sudoku.boxes.number(cell.index(sudoku.side), sudoku.side);
        self.cells.chunk_by(|a, b| number(a) == number(b)).collect()
    }
}

impl Law for RegionSum {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_boxes(sudoku)?;
        validate_cells(&self.cells, 1, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        // All pairs deduce more than a chain; the reach only bounds a line that winds on and on.
        const REACH: usize = 12;
        let stretches = self.stretches(sudoku);
        for (at, one) in stretches.iter().enumerate() {
            for other in stretches[at + 1..].iter().take(REACH) {
                model.add_up(
                    [terms(one, 1, sudoku), terms(other, -1, sudoku)].concat(),
                    0,
                );
            }
        }
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        let stretches = self.stretches(sudoku);
        let Some(&full) = stretches.iter().find(|cells| total(sudoku, cells).1) else {
            return Ok(());
        };
        let (sum, _) = total(sudoku, full);
        stretches.iter().try_for_each(|&cells| {
            adds_up(sudoku, cells, sum, "a stretch of a region-sum line")
                .or_else(|fault| breach(&[full, cells].concat(), fault.reason))
        })
    }
}

/// Each cell with the next.
fn steps(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.windows(2).map(|pair| [pair[0], pair[1]])
}

/// The digits present, each with its cell.
fn present(cells: &[Cell], sudoku: &Sudoku) -> Vec<(u8, Cell)> {
    cells
        .iter()
        .filter_map(|&cell| Some((sudoku.digit(cell)?, cell)))
        .collect()
}

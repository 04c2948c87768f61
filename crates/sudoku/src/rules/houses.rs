//! More groups of cells that all differ.

use serde::{Deserialize, Serialize};

use super::{Law, indices, validate_group};
use crate::engine::search::Model;
use crate::variant::breach::{Verdict, all_differ};
use crate::variant::{Boxes, Cell, Sudoku};

/// No digit repeats on a long diagonal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diagonal {
    /// Which of the two.
    pub direction: Direction,
}

/// Which way a diagonal goes, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// From the top left corner.
    Down,
    /// From the bottom left corner.
    Up,
}

impl Diagonal {
    /// Its cells, from the left.
    pub fn cells(&self, side: usize) -> Vec<Cell> {
        let cell = |column| match self.direction {
            Direction::Down => Cell::new(column, column),
            Direction::Up => Cell::new(side - 1 - column, column),
        };
        (0..side).map(cell).collect()
    }
}

impl Law for Diagonal {
    fn validate(&self, _: &Sudoku) -> Result<(), String> {
        Ok(())
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        model.differ(indices(&self.cells(sudoku.side), sudoku));
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        all_differ(sudoku, &self.cells(sudoku.side), "a diagonal")
    }
}

/// No digit repeats in an extra region.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// Its cells, as many as the side or fewer.
    pub cells: Vec<Cell>,
}

impl Law for Region {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_group(&self.cells, sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        model.differ(indices(&self.cells, sudoku));
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        all_differ(sudoku, &self.cells, "an extra region")
    }
}

/// No digit repeats in the square windows that stand one cell from the edge and from each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Windoku {}

impl Windoku {
    /// The cells of each window, on a grid whose side is a square.
    pub fn windows(side: usize) -> Vec<Vec<Cell>> {
        let size = side.isqrt();
        let starts = (1..side - size).step_by(size + 1);
        let window = |top: usize, left: usize| {
            (0..side)
                .map(|at| Cell::new(top + at / size, left + at % size))
                .collect()
        };
        let row = |top| starts.clone().map(move |left| window(top, left));
        starts.clone().flat_map(row).collect()
    }
}

impl Law for Windoku {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        match sudoku.side.isqrt().pow(2) == sudoku.side {
            true => Ok(()),
            false => Err(format!(
                "it needs a side of 4, 9, 16 or 25, not {}",
                sudoku.side
            )),
        }
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        for window in Self::windows(sudoku.side) {
            model.differ(indices(&window, sudoku));
        }
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        let windows = Self::windows(sudoku.side);
        windows
            .iter()
            .try_for_each(|window| all_differ(sudoku, window, "a window"))
    }
}

/// No digit stands at the same place in two boxes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DisjointGroups {}

impl DisjointGroups {
    /// For each place in a box, the cells at that place.
    pub fn groups(sudoku: &Sudoku) -> Vec<Vec<Cell>> {
        let boxes = sudoku.boxes.groups(sudoku.side);
        let group = |at: usize| {
            boxes
                .iter()
                .map(|cells| Cell::at(cells[at], sudoku.side))
                .collect()
        };
        (0..sudoku.side).map(group).collect()
    }
}

impl Law for DisjointGroups {
    fn validate(&self, sudoku: &Sudoku) -> Result<(), String> {
        validate_boxes(sudoku)
    }

    fn constrain(&self, sudoku: &Sudoku, model: &mut Model) {
        for group in Self::groups(sudoku) {
            model.differ(indices(&group, sudoku));
        }
    }

    fn check(&self, sudoku: &Sudoku) -> Verdict {
        let groups = Self::groups(sudoku);
        groups
            .iter()
            .try_for_each(|group| all_differ(sudoku, group, "a disjoint group"))
    }
}

pub(super) fn validate_boxes(sudoku: &Sudoku) -> Result<(), String> {
    match sudoku.boxes {
        Boxes::None => Err("it needs boxes or jigsaw regions".into()),
        _ => Ok(()),
    }
}

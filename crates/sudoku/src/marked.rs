//! A grid with pencil marks, and its searches. The lanes hold only digits, so these use a [`Search`].

use std::array;
use std::ops::ControlFlow;

use kletka_core::{Budget, Outcome, Stopped};

use crate::engine::search::Search;
use crate::logic::Digits;
use crate::{Board, Grid};

/// A grid whose solutions must keep to the candidates written in its cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marked {
    digits: Grid,
    givens: Grid,
    marks: [Digits; Grid::CELLS],
}

/// What is written in one cell.
#[derive(Clone, Copy, Debug)]
pub struct Writing {
    /// Its candidates. A lone one is its digit.
    pub marks: Digits,
    /// That digit is a player's, and not a given.
    pub is_entry: bool,
}

impl From<Digits> for Writing {
    fn from(marks: Digits) -> Self {
        let is_entry = false;
        Self { marks, is_entry }
    }
}

impl Marked {
    /// The puzzle with these cells. It is a classic one if they say nothing that the givens don't.
    pub fn board(cells: [Writing; Grid::CELLS]) -> Board {
        let marks = cells.map(|cell| cell.marks);
        let digits = Grid(marks.map(|marks| marks.single().map_or(0, |digit| digit as u8 + 1)));
        let givens = Grid(array::from_fn(|cell| {
            if cells[cell].is_entry {
                0
            } else {
                digits.0[cell]
            }
        }));
        let plain = Board::Classic(digits);
        let position = plain.position();
        let says_nothing = |cell| position.marks(cell).within(marks[cell]);
        match givens == digits && position.blanks().all(says_nothing) {
            true => plain,
            false => Board::Marked(Box::new(Self {
                digits,
                givens,
                marks,
            })),
        }
    }

    /// The cells with one candidate.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The digits that are not a player's own.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Each cell's candidates, as they were written.
    pub fn marks(&self) -> &[Digits; Grid::CELLS] {
        &self.marks
    }

    /// Of several solutions it gives the two least.
    pub fn solve(&self, budget: &mut Budget) -> Outcome<Grid> {
        let mut found = Vec::new();
        let search = self.list(budget, |&solution| {
            found.push(solution);
            match found.len() {
                1 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        });
        match (search, &found[..]) {
            (Err(Stopped), _) => Outcome::Stopped,
            (_, []) => Outcome::None,
            (_, &[solution]) => Outcome::Unique(solution),
            (_, &[one, other, ..]) => Outcome::Several(one, other),
        }
    }

    /// Visits the solutions in dictionary order, until `visit` breaks off.
    pub fn list(
        &self,
        budget: &mut Budget,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let model = Board::Marked(Box::new(self.clone())).model();
        Search::new(&model).list_in_order(&model.domains, budget, |solution| {
            visit(&Grid(array::from_fn(|cell| solution[cell])))
        })
    }
}

//! One step of an explanation or a hint, as users get it.

use kletka_core::report::Cell;
use serde::{Deserialize, Serialize};

use crate::bimaru::logic::{self, Technique};

/// One deduction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// Its kind.
    pub technique: Technique,
    /// How hard that kind is.
    pub rating: f64,
    /// Why it holds and what follows, in plain sentences.
    pub text: String,
    /// The cells to look at.
    pub cells: Vec<Cell>,
    /// The cells that it shows to be ship.
    pub ship: Vec<Cell>,
    /// The cells that it shows to be water.
    pub water: Vec<Cell>,
}

impl Step {
    pub(super) fn of(step: logic::Step) -> Self {
        let cells = |cells: Vec<_>| cells.into_iter().map(Cell::of).collect();
        Self {
            technique: step.technique,
            rating: step.technique.rating(),
            text: step.text,
            cells: cells(step.cells),
            ship: cells(step.ship),
            water: cells(step.water),
        }
    }
}

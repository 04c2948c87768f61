//! `check`: whether the digits present obey the rules.

use kletka_sudoku::{Board, Clash, Grid, check};
use serde::{Deserialize, Serialize};

use super::engine::with_solver;
use super::{Puzzle, print};
use crate::batch::{Form, Printer, Verb};
use crate::work::Work;
use crate::{Cell, Status};

/// Whether a board's digits obey the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// [`Status::Valid`] or [`Status::Invalid`].
    pub status: Status,
    /// Which rule is broken, and where.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The cells that break it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
}

impl CheckReport {
    pub(super) fn new(clash: Option<Clash>) -> Self {
        Self {
            status: clash.map_or(Status::Valid, |_| Status::Invalid),
            reason: clash.map(|clash| clash.to_string()),
            cells: clash
                .iter()
                .flat_map(|clash| clash.cells.map(Cell::of))
                .collect(),
        }
    }

    pub(super) fn of(puzzle: &Board) -> Self {
        let Board::Variant(sudoku) = puzzle else {
            return Self::new(check(puzzle.digits()).err());
        };
        let Err(breach) = sudoku.check() else {
            return Self::new(None);
        };
        let cells = breach.cells.iter();
        let cells = cells.copied().map(Cell::of);
        Self {
            status: Status::Invalid,
            reason: Some(breach.to_string()),
            cells: cells.collect(),
        }
    }
}

impl Puzzle {
    /// Looks for a rule that the digits present break. A valid board need not be solvable.
    ///
    /// ```
    /// let puzzle: kletka::sudoku::Puzzle = format!("11{}", ".".repeat(79)).parse()?;
    /// assert_eq!(puzzle.check().reason.unwrap(), "1 twice in row 1 (r1c1, r1c2)");
    /// # Ok::<(), kletka::ReadError>(())
    /// ```
    pub fn check(&self) -> CheckReport {
        CheckReport::of(&self.0)
    }
}

pub(super) struct Check;

impl Verb for Check {
    type Puzzle = Grid;
    type Scratch = Vec<bool>;

    const MORE_FORMS: &[Form] = Form::ANY_PICTURE;

    fn prepare(&self, puzzles: &[Grid], clashing: &mut Vec<bool>, _: Work) {
        with_solver(|solver| solver.find_clashes(puzzles, clashing));
    }

    fn answer_plainly(
        &self,
        puzzles: &[Grid],
        start: usize,
        clashing: &Vec<bool>,
        out: &mut Vec<u8>,
    ) -> usize {
        let clashing = &clashing[start..][..puzzles.len()];
        let valid = clashing.iter().take_while(|&&clashes| !clashes).count();
        (0..valid).for_each(|_| out.extend_from_slice(b"valid\n"));
        valid
    }

    fn answer(&self, puzzle: &Grid, clashing: &mut Vec<bool>, printer: &mut Printer) {
        let clash = clashing[printer.index()].then(|| check(puzzle).err());
        let report = CheckReport::new(clash.flatten());
        Self::print(&(*puzzle).into(), &report, printer);
    }
}

impl Check {
    pub(super) fn answer_alone(&self, puzzle: &Board, _: &mut Vec<bool>, printer: &mut Printer) {
        Self::print(puzzle, &CheckReport::of(puzzle), printer);
    }

    fn print(puzzle: &Board, report: &CheckReport, printer: &mut Printer) {
        printer.print_either(report.status, report, |text| {
            let is_faulty = report.status == Status::Invalid;
            if text.form.is_picture() || text.form == Form::Drawn && is_faulty {
                print::draw_clash(text, puzzle, &report.cells);
            }
            text.validity(report.reason.as_deref());
        });
    }
}

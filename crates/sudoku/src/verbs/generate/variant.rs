//! `generate` for every size and variant but classic 9x9.

use kletka_core::Budget;
use kletka_core::batch::Form;
use kletka_core::generate::{Attempt, Candidate, Generator, Key};

use super::{CSV_HEADER, GenerateReport, exclude};
use crate::generate::variant::Plan;
use crate::logic::{Rating, rate_sudoku};
use crate::puzzle::Puzzle;
use crate::text::{print, variant};
use crate::variant::Sudoku;

/// What one candidate may take, and so may one rating: some seconds.
const STEPS: u64 = 20_000_000;

/// What a candidate costs for each cell, beyond the steps that it counts.
const STEPS_PER_CELL: u64 = 30;

/// Makes the puzzles of a plan, one at a time.
#[derive(Clone, Debug)]
pub(crate) struct Planned {
    pub plan: Plan,
    pub excluded: Vec<Key>,
}

impl Generator for Planned {
    type Report = GenerateReport;

    const MORE_FORMS: &[Form] = print::GRID_FORMS;

    fn round(&self) -> u64 {
        if self.plan.side() <= 6 { 16 } else { 1 }
    }

    fn is_tall(&self, form: Form) -> bool {
        print::is_tall(form)
    }

    fn csv_header(&self) -> &'static str {
        CSV_HEADER
    }

    fn refusal(&self, form: Form) -> Option<String> {
        variant::refusal(&self.plan.specimen(), form)
    }

    /// In steps.
    fn patience(&self) -> u64 {
        match self.plan.side() {
            ..=4 => STEPS,
            _ => 5 * STEPS,
        }
    }

    fn make(&self, candidate: Candidate, budget: &mut Budget) -> Option<GenerateReport> {
        let made = self.plan.make(&mut candidate.stream(), budget).ok()??;
        let solution = Sudoku::plain(made.puzzle.side, made.solution);
        let (puzzle, solution) = (Puzzle(made.puzzle.into()), Puzzle(solution.into()));
        Some(GenerateReport::new(candidate, puzzle, solution).graded(made.grade))
    }

    fn make_all(
        &self,
        candidates: &[Candidate],
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Vec<Attempt<GenerateReport>> {
        let overhead = self.plan.side().pow(2) as u64 * STEPS_PER_CELL;
        let attempt = |&candidate| {
            let budget = &mut Budget::steps(STEPS).until(should_stop);
            Attempt {
                puzzle: (!should_stop())
                    .then(|| self.make(candidate, budget))
                    .flatten(),
                effort: overhead + STEPS - budget.steps_left(),
            }
        };
        candidates.iter().map(attempt).collect()
    }

    fn complete(&self, report: GenerateReport, form: Option<Form>) -> GenerateReport {
        let is_wanted = matches!(form, Some(Form::Json | Form::Csv)) && report.rating.is_none();
        let Some(puzzle) = report.puzzle.0.variant().filter(|_| is_wanted) else {
            return report;
        };
        let grade = rate_sudoku(puzzle, Rating(u8::MAX), &mut Budget::steps(STEPS));
        report.graded(grade.ok().flatten())
    }

    fn key(&self, made: &GenerateReport) -> Option<Key> {
        made.puzzle.0.variant().map(exclude::variant_key)
    }

    fn excluded(&self) -> &[Key] {
        &self.excluded
    }
}

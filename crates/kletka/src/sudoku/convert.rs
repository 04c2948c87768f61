//! `convert`: the same puzzle in another form.

use kletka_base::Outcome;
use kletka_sudoku::format::exchange::{fpuzzles, link};
use kletka_sudoku::variant::Sudoku;
use kletka_sudoku::{Board, Grid, format};

use super::engine::with_solver;
use super::{Puzzle, print, variant};
use crate::Status;
use crate::batch::{Form, Printer, Verb};
use crate::settings::vectors;

pub(super) struct Convert;

impl Verb for Convert {
    type Puzzle = Grid;
    type Scratch = ();

    const MORE_FORMS: &[Form] = &[
        Form::Grid,
        Form::Csv,
        Form::Leetcode,
        Form::Pencilmarks,
        Form::Sdk,
        Form::Opensudoku,
        Form::Ipuz,
        Form::Fpuzzles,
        Form::FpuzzlesLink,
        Form::Sudokupad,
        Form::Svg,
        Form::Png,
        Form::Pdf,
    ];

    fn is_tall(&self, form: Form) -> bool {
        print::is_tall(form)
    }

    fn csv_header(&self) -> &'static str {
        "puzzle,id"
    }

    fn answer_plainly(&self, puzzles: &[Grid], _: usize, _: &(), out: &mut Vec<u8>) -> usize {
        format::line::write_all(puzzles.iter(), vectors(), out);
        puzzles.len()
    }

    fn answer(&self, puzzle: &Grid, _: &mut (), printer: &mut Printer) {
        Self::print(&Board::Classic(*puzzle), printer);
    }
}

impl Convert {
    /// A form with no room for pencil marks is written only if the puzzle stays the same without.
    pub(super) fn answer_alone(&self, puzzle: &Board, _: &mut (), printer: &mut Printer) {
        if let Some(sudoku) = puzzle.variant() {
            return match variant::refusal(sudoku, printer.form()) {
                Some(cause) => printer.error(cause),
                None => Self::print(puzzle, printer),
            };
        }
        if !matches!(
            printer.form(),
            Form::Line | Form::Grid | Form::Leetcode | Form::Sdk | Form::Opensudoku | Form::Ipuz
        ) {
            return Self::print(puzzle, printer);
        }
        let solve = |puzzle: &Board| {
            printer
                .work()
                .timer()
                .run(|budget| with_solver(|solver| puzzle.solve(solver, budget)))
        };
        let digits = Board::Classic(*puzzle.givens());
        match (solve(&digits), solve(puzzle)) {
            (Outcome::Stopped, _) | (_, Outcome::Stopped) => printer.stopped(),
            (Outcome::None, _) | (Outcome::Unique(_), Outcome::Unique(_)) => {
                Self::print(&digits, printer);
                printer.note("the pencil marks are left out; `--to pencilmarks` keeps them");
            }
            _ => printer.error(format_args!(
                "the form {} has no room for pencil marks, and the solutions may differ without them; use `--to pencilmarks`",
                printer.form()
            )),
        }
    }

    fn print(puzzle: &Board, printer: &mut Printer) {
        let status = Status::Ok;
        let export =
            |write: fn(&Sudoku) -> Result<String, String>, printer: &mut Printer| match write(
                &puzzle.to_sudoku(),
            ) {
                Ok(line) => printer.print_text(status, |text| text.line(line)),
                Err(cause) => printer.error(cause),
            };
        match printer.form() {
            Form::Fpuzzles => export(fpuzzles::write, printer),
            Form::FpuzzlesLink => export(link::to_fpuzzles, printer),
            Form::Sudokupad => export(link::to_sudokupad, printer),
            _ => printer.print_converted(
                || Puzzle(puzzle.clone()),
                |text| print::board(text, puzzle, None),
            ),
        }
    }
}

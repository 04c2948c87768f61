//! `solve`: the solution, proved to be the only one.

use std::ops::ControlFlow;

use kletka_base::read::Origins;
use kletka_base::{Outcome, Stopped};
use kletka_sudoku::search::Search;
use kletka_sudoku::{Board, Grid, Tally, format};
use serde::{Deserialize, Serialize};

use super::carried::Carried;
use super::engine::{self, with_solver};
use super::{CheckReport, Puzzle, picture, print, variant};
use crate::batch::{Form, Printer, Text, Verb};
use crate::report::OUT_OF_TIME;
use crate::settings::vectors;
use crate::work::Work;
use crate::{Cell, Error, Settings, Status};

/// How to solve.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Give one solution, always the same one, even if there are others.
    pub any: bool,
}

/// What solving found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SolveReport {
    /// `Unique`, `None`, `Several` or `Stopped`. With `any`: `Solved`, `None` or `Stopped`.
    pub status: Status,
    /// A solution, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Puzzle>,
    /// A different solution, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<Puzzle>,
    /// Which rule the givens break, if any; or why the search stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The cells that break it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Judged<'a> {
    #[serde(flatten)]
    report: &'a SolveReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    carried: Option<Carried>,
}

/// What is known of the plain puzzles of a batch.
#[derive(Default)]
pub(crate) struct Solved {
    tallies: Vec<Tally>,
    /// In order, the puzzles that came with anything but the line of their only solution.
    disputed: Vec<usize>,
}

impl Solved {
    /// How many puzzles from `start` on come before a disputed one.
    fn undisputed(&self, start: usize) -> usize {
        let next = self.disputed.partition_point(|&index| index < start);
        self.disputed.get(next).unwrap_or(&self.tallies.len()) - start
    }
}

impl Puzzle {
    /// Finds the solution and proves that there is no other.
    ///
    /// ```
    /// use kletka::Status;
    /// use kletka::sudoku::{Puzzle, SolveOptions};
    ///
    /// let empty: Puzzle = ".".repeat(81).parse()?;
    /// let mut options = SolveOptions::default();
    /// let report = empty.solve(&options, &Default::default())?;
    /// assert_eq!(report.status, Status::Several);
    /// assert_ne!(report.solution, report.other);
    ///
    /// options.any = true;
    /// assert_eq!(empty.solve(&options, &Default::default())?.status, Status::Solved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, options: &SolveOptions, settings: &Settings) -> Result<SolveReport, Error> {
        Ok(options.solve(&self.0, Work::alone(settings)))
    }
}

impl SolveOptions {
    pub(super) fn solve(&self, puzzle: &Board, work: Work) -> SolveReport {
        self.report(puzzle, self.search(puzzle, work))
    }

    /// With `any`, the first solution is taken as if it were the only one.
    fn search(&self, puzzle: &Board, work: Work) -> Outcome<Puzzle> {
        let Board::Variant(sudoku) = puzzle else {
            return self.search_classic(puzzle, work).map(Puzzle::of);
        };
        let outcome = work.timer().run(|budget| {
            let model = sudoku.model();
            let mut search = Search::new(&model);
            if !self.any {
                return search.solve(&model.domains, budget);
            }
            match search.any(&model.domains, budget) {
                Ok(found) => found.map_or(Outcome::None, Outcome::Unique),
                Err(Stopped) => Outcome::Stopped,
            }
        });
        outcome.map(|solution| Puzzle::solution(&solution))
    }

    fn search_classic(&self, puzzle: &Board, work: Work) -> Outcome<Grid> {
        work.timer().run(|budget| {
            if !self.any {
                return with_solver(|solver| puzzle.solve(solver, budget));
            }
            let mut outcome = Outcome::None;
            let take_first = |solution: &Grid| {
                outcome = Outcome::Unique(*solution);
                ControlFlow::Break(())
            };
            with_solver(|solver| puzzle.list(solver, budget, take_first))
                .map_or(Outcome::Stopped, |()| outcome)
        })
    }

    fn success(&self) -> Status {
        if self.any {
            Status::Solved
        } else {
            Status::Unique
        }
    }

    fn report(&self, puzzle: &Board, outcome: Outcome<Puzzle>) -> SolveReport {
        let plain = |status, solution, other| SolveReport {
            status,
            solution,
            other,
            reason: None,
            cells: Vec::new(),
        };
        match outcome {
            Outcome::Unique(solution) => plain(self.success(), Some(solution), None),
            Outcome::Several(one, other) => plain(Status::Several, Some(one), Some(other)),
            Outcome::None => {
                let CheckReport { reason, cells, .. } = CheckReport::of(puzzle);
                SolveReport {
                    reason,
                    cells,
                    ..plain(Status::None, None, None)
                }
            }
            Outcome::Stopped => SolveReport {
                reason: Some(OUT_OF_TIME.into()),
                ..plain(Status::Stopped, None, None)
            },
        }
    }

    #[inline(never)]
    fn answer_in_full(&self, puzzle: &Grid, tally: &Tally, printer: &mut Printer) {
        let puzzle = &Board::Classic(*puzzle);
        let outcome = match tally.count {
            Ok(0) => Outcome::None,
            Ok(1) => Outcome::Unique(Puzzle::of(tally.solution)),
            Ok(_)
                if !self.any
                    && !matches!(printer.form(), Form::Json | Form::Drawn)
                    && !printer.form().is_picture()
                    && printer.carried().is_none() =>
            {
                return printer
                    .print_text(Status::Several, |text| words(text, puzzle, Status::Several));
            }
            Ok(_) | Err(Stopped) => self.search(puzzle, printer.work()),
        };
        self.print(puzzle, outcome, printer);
    }

    pub(super) fn answer_alone(&self, puzzle: &Board, _: &mut Solved, printer: &mut Printer) {
        match variant::solution_refusal(puzzle, printer.form()) {
            Some(cause) => printer.error(cause),
            None => self.print(puzzle, self.search(puzzle, printer.work()), printer),
        }
    }

    fn print(&self, puzzle: &Board, outcome: Outcome<Puzzle>, printer: &mut Printer) {
        let report = self.report(puzzle, outcome);
        let only = report
            .solution
            .as_ref()
            .filter(|_| report.status == Status::Unique);
        let judge = |field| Carried::judge(field, puzzle, only.map(|only| only.0.cells()));
        let carried = printer.carried().map(judge);
        let complaint = carried.as_ref().and_then(Carried::complaint);
        let counted = match complaint {
            Some(_) if report.status == self.success() => Status::Invalid,
            _ => report.status,
        };
        match printer.form() {
            Form::Json => printer.print_json(
                counted,
                &Judged {
                    report: &report,
                    carried,
                },
            ),
            _ => printer.print_text(counted, |text| show(text, puzzle, &report)),
        }
        if let (Status::None, Some(clash)) = (report.status, &report.reason) {
            printer.note(clash);
        }
        if let Some(complaint) = complaint {
            printer.note(complaint);
        }
    }
}

impl Verb for SolveOptions {
    type Puzzle = Grid;
    type Scratch = Solved;

    const MORE_FORMS: &[Form] = print::GRID_FORMS;

    fn is_tall(&self, form: Form) -> bool {
        print::is_tall(form)
    }

    fn csv_header(&self) -> &'static str {
        print::SOLUTION_HEADER
    }

    fn prepare(&self, puzzles: &[Grid], solved: &mut Solved, work: Work) {
        engine::tally(puzzles, 2, work.settings, &mut solved.tallies);
    }

    fn compare(&self, origins: &Origins, solved: &mut Solved) {
        solved.disputed.clear();
        let mut tallies = solved.tallies.iter().enumerate().peekable();
        for (line, field) in origins.all_carried() {
            while let Some((index, tally)) = tallies.next_if(|it| origins.line(it.0) <= line) {
                let is_right = || tally.count == Ok(1) && spells(field, &tally.solution);
                if origins.line(index) == line && !is_right() {
                    solved.disputed.push(index);
                }
            }
        }
    }

    fn answer_plainly(
        &self,
        puzzles: &[Grid],
        start: usize,
        solved: &Solved,
        out: &mut Vec<u8>,
    ) -> usize {
        let tallies = &solved.tallies[start..][..puzzles.len().min(solved.undisputed(start))];
        let unique = tallies
            .iter()
            .take_while(|tally| tally.count == Ok(1))
            .count();
        let solutions = tallies[..unique].iter().map(|tally| &tally.solution);
        format::line::write_all(solutions, vectors(), out);
        unique
    }

    fn answer(&self, puzzle: &Grid, solved: &mut Solved, printer: &mut Printer) {
        let tally = &solved.tallies[printer.index()];
        if tally.count == Ok(1)
            && solved.undisputed(printer.index()) > 0
            && printer.form() != Form::Json
        {
            printer.print_text(self.success(), |text| {
                print::grid(text, puzzle, Some(&tally.solution))
            });
        } else {
            self.answer_in_full(puzzle, tally, printer);
        }
    }
}

/// Whether a field is the line of a full grid. With no branch inside, it is a few vector instructions.
fn spells(field: &[u8], solution: &Grid) -> bool {
    <&[u8; Grid::CELLS]>::try_from(field).is_ok_and(|marks| {
        let pairs = marks.iter().zip(solution.cells());
        pairs.fold(0, |differs, (mark, digit)| differs | (mark ^ b'0' ^ digit)) == 0
    })
}

fn show(text: &mut Text, puzzle: &Board, report: &SolveReport) {
    let solutions = [&report.solution, &report.other];
    let look = |cell| print::look(puzzle.cells(), cell);
    match (solutions.map(|it| Some(it.as_ref()?.0.cells())), text.form) {
        ([Some(only), None], Form::Drawn) => return print::draw_board(text, puzzle, &[only], look),
        ([Some(only), None], _) => return print::solution(text, puzzle, only),
        ([Some(one), Some(other)], Form::Drawn) => {
            print::draw_board(text, puzzle, &[one, other], |cell| {
                match one[cell] == other[cell] {
                    true => look(cell),
                    false => print::UNSETTLED,
                }
            })
        }
        ([Some(one), Some(other)], form) if form.is_picture() => {
            text.picture(picture::rivals(puzzle, [one, other]))
        }
        (_, form) if form.is_picture() => print::draw_clash(text, puzzle, &report.cells),
        (_, Form::Drawn) if !report.cells.is_empty() => {
            print::draw_clash(text, puzzle, &report.cells)
        }
        _ => {}
    }
    words(text, puzzle, report.status);
}

fn words(text: &mut Text, puzzle: &Board, status: Status) {
    let words = match status {
        Status::Several => "several solutions",
        Status::Stopped => "stopped",
        _ => "no solution",
    };
    match text.form {
        Form::Csv => {
            format::csv::write_text(&puzzle.to_string(), text.bytes);
            text.put(format_args!(",{words},"));
            print::end_csv_row(text);
        }
        _ => text.verdict(status, words),
    }
}

//! No verdict on half a puzzle: how a verb takes one that came with words, drawings or unknown keys.

use kletka_core::Error;
use kletka_core::batch::{Gives, Job, Kind, Printer, Verb};

use super::jobs::{Jobs, WithSolutions};
use crate::puzzle::Puzzle;
use crate::{Board, Grid};

/// A verb that also takes the puzzles that are not plain classic grids.
pub(crate) trait AnyBoard: Verb<Puzzle = Grid> + Sized {
    /// Answers a puzzle that has no extras.
    fn answer_alone(&self, puzzle: &Board, scratch: &mut Self::Scratch, printer: &mut Printer);

    /// Answers a puzzle as its file has it. By default, any answer could change with what was not read.
    fn answer_whole(
        &self,
        puzzle: &Board,
        ignores_unread: bool,
        scratch: &mut Self::Scratch,
        printer: &mut Printer,
    ) {
        leave_out_extras(puzzle, printer);
        leave_out_solution(puzzle, printer);
        match refusal(puzzle).filter(|_| !ignores_unread) {
            Some(cause) => printer.error(cause),
            None => self.answer_alone(&puzzle.bare(), scratch, printer),
        }
    }

    /// The job that reads its inputs as `kind` does.
    fn job<K>(self, ignores_unread: bool, kind: K) -> Job
    where
        K: Kind<Reader = <Jobs as Kind>::Reader>,
    {
        match ignores_unread {
            true => Job::widened(kind, self, |verb, puzzle, scratch, printer| {
                verb.answer_whole(puzzle, true, scratch, printer)
            }),
            false => Job::widened(kind, self, |verb, puzzle, scratch, printer| {
                verb.answer_whole(puzzle, false, scratch, printer)
            }),
        }
    }
}

impl Jobs {
    pub(crate) fn job(self, verb: impl AnyBoard) -> Job {
        match verb.gives() {
            Gives::Other => verb.job(self.ignore_unread_rules, self),
            _ => verb.job(self.ignore_unread_rules, WithSolutions(self)),
        }
    }
}

/// Owns that the result lacks the title, author, words and drawings that came with the puzzle.
pub(crate) fn leave_out_extras(puzzle: &Board, printer: &mut Printer) {
    // Judging the words takes a while.
    let sudoku = puzzle.variant().filter(|_| printer.is_in_place());
    for what in sudoku.iter().flat_map(|sudoku| sudoku.extras_in_words()) {
        printer.leave_out(what);
    }
}

/// The same for any solution that came with it.
pub(crate) fn leave_out_solution(puzzle: &Board, printer: &mut Printer) {
    let has_own = (puzzle.variant()).is_some_and(|sudoku| !sudoku.extras.solution.is_empty());
    if has_own || printer.carried().is_some() {
        printer.leave_out(phrase!("its solution"));
    }
}

/// Why there is no answer, if a part of the puzzle was not read.
pub fn refusal(puzzle: &Board) -> Option<String> {
    let unread = puzzle.unread()?;
    Some(say!(
        "the answer may depend on what was not read: {unread}; `--ignore-unread-rules` goes by the rest"
    ))
}

impl Puzzle {
    /// Quotes the words, drawings and keys that came with the puzzle and may be further rules.
    ///
    /// While there are any, [`solve`](Self::solve) gives only a sole solution that agrees with any
    /// in the file, and every answer that they could change is refused.
    ///
    /// ```
    /// use kletka::sudoku::Puzzle;
    ///
    /// let puzzle: Puzzle = r#"{"kletka": 1, "size": 4, "ruleset": "Corners are odd."}"#.parse()?;
    /// assert_eq!(puzzle.unread().unwrap(), "the words `Corners are odd.`");
    ///
    /// let (options, settings) = Default::default();
    /// assert!(puzzle.count(&options, &settings).is_err());
    /// let report = puzzle.ignore_unread_rules().count(&options, &settings)?;
    /// assert_eq!(report.count, Some(288.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn unread(&self) -> Option<String> {
        self.0.unread()
    }

    /// The digits and the rules that were read, with nothing else that came with them.
    pub fn ignore_unread_rules(&self) -> Self {
        Self(self.0.bare().into_owned())
    }

    /// The board to answer from, if all of it was read.
    pub(crate) fn fully_read(&self) -> Result<std::borrow::Cow<'_, Board>, Error> {
        refusal(&self.0).map_or_else(|| Ok(self.0.bare()), |cause| Err(Error::new(cause)))
    }
}

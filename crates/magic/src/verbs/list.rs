//! `list`: the magic squares that agree with a square's numbers, streamed.

use std::ops::ControlFlow;

use kletka_core::batch::{Form, Printer, Verb};
use kletka_core::work::{Work, go_on_if};
use kletka_core::{Error, Settings, Status, Stopped, limit};
use serde::{Deserialize, Serialize};

use super::complete::rules;
use super::dems::Dems;
use super::search::{Found, Search};
use crate::engine::construct::Method;
use crate::puzzle::Square;
use crate::{Class, picture, print};

/// How to list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ListOptions {
    /// List only Frénicle's standard form of each square. Only for an empty square.
    pub unique: bool,
    /// Only squares of this class. Only for an empty square.
    pub class: Option<Class>,
    /// Only the squares that this method builds. Only [`Method::Dems`], for an empty square.
    pub method: Option<Method>,
    /// The numbers to choose from, as in [`SolveOptions`](super::solve::SolveOptions).
    pub numbers: Option<Vec<i64>>,
    /// The magic sum. Without `numbers`, any distinct positive numbers will do.
    pub sum: Option<i128>,
    /// Stop after this many. By default, or with 0, there is no limit.
    pub limit: Option<u64>,
}

impl Square {
    /// Gives the squares of [`Self::count`] to `visit` in a fixed order, until it breaks off.
    /// Returns [`Status::Ok`], or [`Status::Stopped`] if time ran out first.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let mut squares = Vec::new();
    /// kletka::magic::Square::empty(3)?.list(&Default::default(), &Default::default(), |square| {
    ///     squares.push(square.to_string());
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!((squares.len(), &squares[0][..]), (8, "2 7 6 / 9 5 1 / 4 3 8"));
    /// # Ok::<(), kletka::Error>(())
    /// ```
    pub fn list(
        &self,
        options: &ListOptions,
        settings: &Settings,
        mut visit: impl FnMut(Square) -> ControlFlow<()> + Send,
    ) -> Result<Status, Error> {
        let search = options.search(&self.0)?;
        let listed = options.list(&search, Work::alone(settings), |found| {
            visit(found.into_square())
        });
        Ok(listed.map_or(Status::Stopped, |_| Status::Ok))
    }
}

impl ListOptions {
    fn search(&self, clues: &crate::Square) -> Result<Search, Error> {
        let rules = rules(&self.numbers, self.sum)?;
        if let Some(method) = self.method {
            let is_narrowed = self.unique || self.class.is_some() || !rules.are_normal();
            return Dems::new(clues, method, is_narrowed).map(Search::Dems);
        }
        Search::new(clues, self.class, self.unique, rules)
    }

    /// Returns how many were listed.
    fn list(
        &self,
        search: &Search,
        work: Work,
        mut visit: impl FnMut(Found) -> ControlFlow<()> + Send,
    ) -> Result<u64, Stopped> {
        let (mut listed, limit) = (0, limit::as_asked(self.limit));
        search.list(work, |found| {
            listed += 1;
            visit(found)?;
            go_on_if(listed < limit)
        })?;
        Ok(listed)
    }
}

impl Verb for ListOptions {
    type Puzzle = crate::Square;
    type Scratch = ();

    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;
    const SPLITS_SEARCH: bool = true;

    fn is_tall(&self, form: Form) -> bool {
        form != Form::Line
    }

    fn answer(&self, clues: &Self::Puzzle, _: &mut (), printer: &mut Printer) {
        if picture::refuses(printer, clues) {
            return;
        }
        let search = match self.search(clues) {
            Ok(search) => search,
            Err(refusal) => return printer.error(refusal),
        };
        // The wait for earlier squares must not count against this one's time.
        printer.take_turn();
        let listed = self.list(&search, printer.work(), |found| {
            match (printer.form(), found) {
                (Form::Plain | Form::Grid | Form::Line, Found::Small(numbers)) => {
                    printer.print_text(Status::Ok, |text| print::small_square(text, numbers));
                }
                (_, found) => {
                    let solution = found.into_square();
                    printer.print_listed(
                        || &solution,
                        |text| print::solution(text, &solution.0, clues),
                    );
                }
            }
            go_on_if(!printer.is_closed())
        });
        match listed {
            Err(Stopped) => printer.stopped(),
            // A file of no pictures could not be opened.
            Ok(0) if printer.form().is_picture() => printer.remark(|text| text.line("no solution")),
            Ok(listed) => printer.remark_total(listed, limit::as_asked(self.limit), "square"),
        }
    }
}

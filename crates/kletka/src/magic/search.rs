//! `count` and `list`: the magic squares that agree with a square's numbers.

use std::ops::ControlFlow;

use kletka_base::Stopped;
use kletka_magic::complete::Rules;
use serde::{Deserialize, Serialize};

use super::complete::{Completion, rules};
use super::dems::Dems;
use super::enumerate::Enumeration;
use super::{Class, Method, Square, picture, print};
use crate::batch::{Form, Printer, Verb};
use crate::work::{Work, go_on_if};
use crate::{CountReport, Error, Settings, Status};

/// What a count can be broken down by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum By {
    /// The number at the centre, which only an odd order has.
    #[serde(alias = "center")]
    Centre,
}

/// How to count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CountOptions {
    /// Count a square and its rotations and reflections once. Only for an empty square.
    pub unique: bool,
    /// Only squares of this class. Only for an empty square.
    pub class: Option<Class>,
    /// Only the squares that this method builds. Only [`Method::Dems`], for an empty square.
    pub method: Option<Method>,
    /// Break the count down. Only for an empty square.
    pub by: Option<By>,
    /// The numbers to choose from, as in [`SolveOptions`](super::SolveOptions).
    pub numbers: Option<Vec<i64>>,
    /// The magic sum. Without `numbers`, any distinct positive numbers will do.
    pub sum: Option<i128>,
    /// Stop at this many; 0 lifts the limit. With clues, `numbers` or `sum`, and no shard, the
    /// default is a million.
    pub limit: Option<u64>,
}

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
    /// The numbers to choose from, as in [`SolveOptions`](super::SolveOptions).
    pub numbers: Option<Vec<i64>>,
    /// The magic sum. Without `numbers`, any distinct positive numbers will do.
    pub sum: Option<i128>,
    /// Stop after this many. By default, or with 0, there is no limit.
    pub limit: Option<u64>,
}

#[derive(Serialize)]
struct Listed {
    status: Status,
    solution: Square,
}

impl Square {
    /// Counts the ways to fill the blanks so as to make a magic square, by default of 1 to n². An
    /// empty square above order 5 is an error.
    pub fn count(&self, options: &CountOptions, settings: &Settings) -> Result<CountReport, Error> {
        options.count(&self.0, Work::alone(settings))
    }

    /// Gives the same squares to `visit` in a fixed order, until it breaks off.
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

fn limit(asked: Option<u64>) -> u64 {
    asked.filter(|&limit| limit > 0).unwrap_or(u64::MAX)
}

/// The search that answers a question.
enum Search {
    Empty(Enumeration),
    Dems(Dems),
    Partial(Completion),
}

impl Search {
    fn new(
        clues: &kletka_magic::Square,
        class: Option<Class>,
        unique: bool,
        rules: Rules,
    ) -> Result<Self, Error> {
        if clues.is_empty() && rules.are_normal() {
            return Enumeration::new(clues.order(), class, unique).map(Self::Empty);
        }
        if unique || class.is_some() {
            return Err(Error::new(
                "only an empty square of 1 to n² can be searched by class, or up to rotation and reflection",
            ));
        }
        Completion::new(clues, rules).map(Self::Partial)
    }

    fn list(
        &self,
        work: Work,
        mut visit: impl FnMut(Found) -> ControlFlow<()> + Send,
    ) -> Result<(), Stopped> {
        match self {
            Self::Partial(clues) => clues.list(work, |square| visit(Found::Square(square))),
            Self::Dems(dems) => dems.list(work, |square| visit(Found::Square(square))),
            Self::Empty(all) => all.list(work, |numbers| visit(Found::Small(numbers))),
        }
    }
}

/// A listed square. Those of the enumeration come too fast for each to be made a [`Square`].
enum Found<'a> {
    Small(&'a [u8]),
    Square(kletka_magic::Square),
}

impl Found<'_> {
    fn into_square(self) -> Square {
        match self {
            Self::Square(square) => Square(square),
            Self::Small(numbers) => Square::new(Vec::from_iter(numbers.iter().map(|&n| n.into())))
                .expect("the search finds squares"),
        }
    }
}

impl CountOptions {
    fn count(&self, clues: &kletka_magic::Square, work: Work) -> Result<CountReport, Error> {
        let limit = limit(self.limit);
        let rules = rules(&self.numbers, self.sum)?;
        let search = match self.method {
            Some(method) => {
                let is_narrowed =
                    self.unique || self.class.is_some() || !rules.are_normal() || self.by.is_some();
                Search::Dems(Dems::new(clues, method, is_narrowed)?)
            }
            None => Search::new(clues, self.class, self.unique, rules)?,
        };
        match (search, self.by) {
            (Search::Dems(dems), _) => Ok(dems.count(self.limit, work)),
            (Search::Partial(clues), None) => {
                let limit = self::limit(self.limit.or(Completion::default_limit(work.settings)));
                Ok(CountReport::new(clues.count(limit, work), limit))
            }
            (Search::Partial(_), Some(_)) => Err(Error::new(
                "only an empty square of 1 to n² can be counted by centre",
            )),
            (Search::Empty(all), None) => Ok(CountReport::new(all.count(limit, work), limit)),
            (_, Some(_)) if limit < u64::MAX => Err(Error::new("a count by centre takes no limit")),
            (_, Some(_)) if clues.order().is_multiple_of(2) => {
                Err(Error::new("a square of even order has no centre"))
            }
            (Search::Empty(all), Some(By::Centre)) => Ok(match all.count_by_centre(work) {
                Ok(counts) => CountReport::grouped(counts.iter().sum::<u64>(), (1..).zip(counts)),
                Err(Stopped) => CountReport::new(Err(Stopped), limit),
            }),
        }
    }
}

impl ListOptions {
    fn search(&self, clues: &kletka_magic::Square) -> Result<Search, Error> {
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
        let (mut listed, limit) = (0, limit(self.limit));
        search.list(work, |found| {
            listed += 1;
            visit(found)?;
            go_on_if(listed < limit)
        })?;
        Ok(listed)
    }
}

impl Verb for CountOptions {
    type Puzzle = kletka_magic::Square;
    type Scratch = ();

    const SPLITS_SEARCH: bool = true;

    fn answer(&self, clues: &Self::Puzzle, _: &mut (), printer: &mut Printer) {
        match self.count(clues, printer.work()) {
            Ok(report) => printer.print(&report),
            Err(refusal) => printer.error(refusal),
        }
    }
}

impl Verb for ListOptions {
    type Puzzle = kletka_magic::Square;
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
            let status = Status::Ok;
            match (printer.form(), found) {
                (Form::Plain | Form::Grid | Form::Line, Found::Small(numbers)) => {
                    printer.print_text(status, |text| print::small_square(text, numbers));
                }
                (Form::Json, found) => {
                    let solution = found.into_square();
                    printer.print_json(status, &Listed { status, solution });
                }
                (_, found) => {
                    let solution = found.into_square().0;
                    printer.print_text(status, |text| print::solution(text, &solution, clues));
                }
            }
            go_on_if(!printer.is_closed())
        });
        match listed {
            Err(Stopped) => printer.stopped(),
            // A file of no pictures could not be opened.
            Ok(0) if printer.form().is_picture() => printer.remark(|text| text.line("no solution")),
            Ok(listed) if printer.form() == Form::Drawn => {
                let more = if listed == limit(self.limit) { "+" } else { "" };
                let plural = if listed == 1 && more.is_empty() {
                    ""
                } else {
                    "s"
                };
                printer.remark(|text| text.line(format_args!("{listed}{more} square{plural}")));
            }
            Ok(_) => {}
        }
    }
}

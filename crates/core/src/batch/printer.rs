//! Where a verb puts its results. Each thread prints into its own page, and pages go out in order.

use std::collections::HashSet;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use super::in_place::Loss;
use super::page::{Layout, Page};
use super::text::Failure;
use super::{Form, Report, Text};
use crate::Status;
use crate::printable::printable;
use crate::read::{Origins, ReadError};
use crate::work::{InOrder, Work};

/// A page this full waits for its turn and goes out, even if its batch is not done.
const FULL_PAGE: usize = 2 << 20;
/// The same, for a page whose turn has come.
const STREAMED_PAGE: usize = 64 << 10;

/// Prints the results of one batch.
pub struct Printer<'a, 'job> {
    pub(super) work: Work<'job>,
    pub(super) layout: Layout,
    pub(super) pages: &'a InOrder<'job, Page>,
    /// The keys given to [`Self::is_first_with`].
    pub(super) seen: &'a Mutex<HashSet<Box<[u8]>>>,
    pub(super) ticket: u64,
    pub(super) page: &'a mut Page,
    pub(super) has_turn: bool,
    pub(super) file: &'a str,
    /// The output is to replace that file.
    pub(super) is_in_place: bool,
    pub(super) origins: &'a Origins,
    pub(super) index: usize,
    /// The line, ID and solution of the record in hand, if that is not one of the batch's plain puzzles.
    pub(super) aside: Option<(u64, Option<&'a str>, Option<&'a str>)>,
}

#[derive(Serialize)]
struct Located<'a, R> {
    #[serde(flatten)]
    report: &'a R,
    file: &'a str,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
}

#[derive(Serialize)]
struct Listed<S> {
    status: Status,
    solution: S,
}

#[derive(Serialize)]
struct Converted<P> {
    status: Status,
    puzzle: P,
}

impl<'job> Printer<'_, 'job> {
    /// The form that results are printed in.
    pub fn form(&self) -> Form {
        self.layout.style.form
    }

    /// The job's settings, and its link with the outside.
    pub fn work(&self) -> Work<'job> {
        self.work
    }

    /// Which puzzle of the batch is being answered.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Prints a result in the job's form.
    #[inline]
    pub fn print(&mut self, report: &impl Report) {
        self.print_either(report.status(), report, |text| report.text(text));
    }

    /// Prints a report as JSON, or has `write` put it in the job's other form.
    #[inline]
    pub fn print_either(
        &mut self,
        status: Status,
        report: &impl Serialize,
        write: impl FnOnce(&mut Text),
    ) {
        match self.form() {
            Form::Json => self.print_json(status, report),
            _ => self.print_text(status, write),
        }
    }

    /// Prints one of a list's solutions, which is made a value only for JSON.
    #[inline]
    pub fn print_listed<S: Serialize>(
        &mut self,
        solution: impl FnOnce() -> S,
        write: impl FnOnce(&mut Text),
    ) {
        let status = Status::Ok;
        match self.form() {
            Form::Json => self.print_json(
                status,
                &Listed {
                    status,
                    solution: solution(),
                },
            ),
            _ => self.print_text(status, write),
        }
    }

    /// Prints a puzzle as it is, which is made a value only for JSON.
    #[inline]
    pub fn print_converted<P: Serialize>(
        &mut self,
        puzzle: impl FnOnce() -> P,
        write: impl FnOnce(&mut Text),
    ) {
        let status = Status::Ok;
        match self.form() {
            Form::Json => self.print_json(
                status,
                &Converted {
                    status,
                    puzzle: puzzle(),
                },
            ),
            _ => self.print_text(status, write),
        }
    }

    /// On a terminal, ends a list with how many things it had. `total` adds their name to that.
    pub fn remark_total(&mut self, listed: u64, limit: u64, total: fn(&str) -> String) {
        let more = if listed == limit { "+" } else { "" };
        if self.form() == Form::Drawn {
            self.remark(|text| text.line(total(&format!("{listed}{more}"))));
        }
    }

    /// Prints a result without making its report. Not for [`Form::Json`].
    #[inline]
    pub fn print_text(&mut self, status: Status, write: impl FnOnce(&mut Text)) {
        self.count(status);
        self.remark(write);
    }

    #[inline]
    fn count(&mut self, status: Status) {
        self.page.summary.count(status);
        match status {
            Status::Ok | Status::Valid | Status::Unique | Status::Solved => {}
            _ => self.leave_out(phrase!("its record")),
        }
    }

    /// Whether the output is to replace the input that the record in hand is from.
    pub fn is_in_place(&self) -> bool {
        self.is_in_place
    }

    /// Owns that the result lacks this of the record in hand, as in "its pencil marks". The output
    /// then does not replace the input.
    pub fn leave_out(&mut self, what: &'static str) {
        if self.is_in_place {
            let line = self.line();
            self.page.note_loss(Some(Loss { line, what }));
        }
    }

    /// Prints something that is not a result, such as a total. Not for [`Form::Json`].
    #[inline]
    pub fn remark(&mut self, write: impl FnOnce(&mut Text)) {
        let (origins, index, aside) = (self.origins, self.index, self.aside);
        let id = || {
            aside
                .map_or_else(|| origins.id(index), |(_, id, _)| id)
                .unwrap_or_default()
        };
        self.layout.write(self.page, &id, write);
        self.flush_if_full();
    }

    /// Prints `error` in this record's place, and says why.
    pub fn error(&mut self, cause: impl Display) {
        self.print(&Failure::error(&cause));
        self.note(cause);
    }

    /// The same for a record that could not be read, whose line is shown under the message.
    pub(super) fn unreadable(&mut self, error: &ReadError) {
        self.aside = Some((error.line(), None, None));
        self.print(&Failure::error(error.cause()));
        self.note(error.cause());
        if let (Some(excerpt), Some((_, message))) =
            (error.excerpt(), self.page.messages.last_mut())
        {
            message.extend(["\n", excerpt]);
        }
    }

    /// Prints `stopped`.
    pub fn stopped(&mut self) {
        self.print(&Failure::stopped());
    }

    /// Says something about this record on the side, as `FILE:LINE: cause`.
    pub fn note(&mut self, cause: impl Display) {
        let message = format!("{}:{}: {cause}", self.file, self.line());
        self.page.note(printable(&message).to_string());
    }

    /// Waits until all earlier results are out, and streams from then on. Call it before a long
    /// search: what is known shows meanwhile, and only one search at a time asks for all threads.
    pub fn take_turn(&mut self) {
        self.pages.flush(self.ticket, self.page);
        self.has_turn = true;
    }

    /// Whether no earlier record of the run had this key. It waits for the earlier batches, so
    /// slow work belongs in [`Verb::prepare`](super::Verb::prepare).
    pub fn is_first_with(&mut self, key: Box<[u8]>) -> bool {
        if !self.has_turn {
            self.take_turn();
        }
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        seen.insert(key)
    }

    /// Whether the output is gone, so that printing more is useless.
    #[inline]
    pub fn is_closed(&self) -> bool {
        self.pages.is_closed()
    }

    #[inline]
    fn flush_if_full(&mut self) {
        let full = if self.has_turn {
            STREAMED_PAGE
        } else {
            FULL_PAGE
        };
        if self.page.weight() >= full {
            self.take_turn();
        }
    }

    /// Where the record in hand begins in its input.
    pub fn line(&self) -> u64 {
        self.aside
            .map_or_else(|| self.origins.line(self.index), |(line, ..)| line)
    }

    /// The solution that the input gave with the record in hand.
    pub fn carried(&self) -> Option<&[u8]> {
        let own = || self.origins.solution(self.index);
        self.aside
            .map_or_else(own, |(.., solution)| solution)
            .map(str::as_bytes)
    }

    /// Prints a result as JSON, with where its record came from. Only for [`Form::Json`].
    pub fn print_json(&mut self, status: Status, report: &impl Serialize) {
        let located = Located {
            report,
            file: self.file,
            line: self.line(),
            id: self
                .aside
                .map_or_else(|| self.origins.id(self.index), |(_, id, _)| id),
        };
        serde_json::to_writer(&mut self.page.bytes, &located).expect("reports are plain data");
        self.page.bytes.push(b'\n');
        self.count(status);
        self.flush_if_full();
    }
}

//! Runs as a job one result that comes from no input.

use std::io;

use super::outlet::Outlet;
use super::page::{Layout, Page};
use super::run::Run;
use super::text::Failure;
use super::{Error, Form, Input, Report, Style, Text, Watcher};
use crate::work::Work;
use crate::{Settings, Status};

/// A page this full goes out.
const FULL_PAGE: usize = 256 << 10;

/// A verb that reads nothing and has one result, with its options.
pub trait Single: Send + Sync + 'static {
    /// The forms that it prints besides plain, drawn, line and JSON.
    const MORE_FORMS: &[Form] = &[];

    /// Works out the result, and prints it.
    fn print(&self, printer: &mut SinglePrinter, settings: &Settings) -> io::Result<()>;
}

/// Where a [`Single`] puts its result.
pub struct SinglePrinter<'a, 'job> {
    outlet: &'a mut Outlet<'job>,
    page: Page,
}

impl<S: Single> Run for S {
    fn layout(&self, style: Style) -> Result<Layout, Error> {
        Layout::new(style, S::MORE_FORMS, false, "")
    }

    fn run(&self, _inputs: Vec<Input>, outlet: &mut Outlet, work: Work) -> Result<(), Error> {
        let page = Page::default();
        let mut printer = SinglePrinter { outlet, page };
        let printed = self.print(&mut printer, work.settings);
        (printed.and_then(|()| printer.outlet.send(&mut printer.page))).map_err(Error::Output)
    }
}

impl<'job> SinglePrinter<'_, 'job> {
    /// The form that is wanted.
    pub fn form(&self) -> Form {
        self.outlet.layout.style.form
    }

    /// Who hears of the job's progress.
    pub fn watcher(&self) -> &'job dyn Watcher {
        self.outlet.watcher
    }

    /// Prints the result.
    pub fn print(&mut self, report: &impl Report) {
        self.page = self.outlet.layout.printed(report);
    }

    /// Prints a result that is too large to hold, a piece at a time. `write` does JSON too.
    pub fn print_pieces(
        &mut self,
        pieces: usize,
        write: impl Fn(usize, &mut Text),
    ) -> io::Result<()> {
        for piece in 0..pieces {
            (self.outlet.layout).write(&mut self.page, &|| "", |text| write(piece, text));
            if self.page.bytes.len() >= FULL_PAGE {
                self.outlet.send(&mut self.page)?;
                self.watcher().progress(Some(piece as f64 / pieces as f64));
            }
        }
        self.page.summary.count(Status::Ok);
        Ok(())
    }

    /// Prints `stopped`.
    pub fn stopped(&mut self) {
        self.print(&Failure::stopped());
    }

    /// Prints `error`, and says why.
    pub fn error(&mut self, cause: String) {
        self.print(&Failure::error(&cause));
        self.note(cause);
    }

    /// Says something on the side, after the result.
    pub fn note(&mut self, message: String) {
        self.page.note(message);
    }
}

//! Runs a generator as a job: one that reads nothing, and prints what it makes.

use std::io::{self, Write};
use std::ops::Range;

use super::outlet::{Outlet, Target};
use super::page::{Layout, Page};
use super::run::Run;
use super::text::Failure;
use super::{Error, Input, Job, Report, Style, Summary, Watcher};
use crate::generate::{self, Generator};
use crate::work::{Pulse, Work, go_on_if};
use crate::{Series, Settings, Status};

struct Generating<G>(G, Series);

impl Job {
    /// A job that prints a series of new puzzles.
    #[doc(hidden)]
    pub fn generating(generator: impl Generator, series: Series) -> Self {
        Self(Box::new(Generating(generator, series)))
    }
}

impl<G: Generator> Run for Generating<G> {
    fn write_candidates(
        &self,
        indices: Range<u64>,
        output: &mut dyn Write,
        watcher: &dyn Watcher,
    ) -> io::Result<()> {
        let seed = (self.1.seed).ok_or_else(|| io::Error::other("candidates need a seed"))?;
        generate::write_candidates(&self.0, seed, indices, output, &|| watcher.should_stop())
    }

    fn run(
        &self,
        _inputs: Vec<Input>,
        output: Target,
        style: Style,
        settings: &Settings,
        watcher: &dyn Watcher,
    ) -> Result<Summary, Error> {
        let Self(generator, series) = self;
        if let Some(cause) = generator.refusal(style.form) {
            return Err(Error::Output(io::Error::other(cause)));
        }
        let is_tall = generator.is_tall(style.form);
        let layout = Layout::new(style, G::MORE_FORMS, is_tall, generator.csv_header())?;
        let pulse = Pulse::new(watcher);
        let work = Work {
            settings,
            pulse: Some(&pulse),
        };
        let mut outlet = Outlet::new(output, watcher, layout);
        let (mut page, mut written) = (Page::default(), Ok(()));

        let print = |report| {
            let report = generator.complete(report, Some(style.form));
            let Page {
                bytes, pictures, ..
            } = layout.printed(&report);
            (report.status(), bytes, pictures)
        };
        let ending = generate::run(generator, *series, work, print, |puzzles| {
            for (status, bytes, pictures) in puzzles.iter_mut() {
                page.summary.count(*status);
                page.bytes.extend_from_slice(bytes);
                page.pictures.append(pictures);
            }
            written = outlet.send(&mut page);
            go_on_if(written.is_ok())
        });
        written.map_err(Error::Output)?;
        if let Err(gave_up) = ending {
            if gave_up.is_out_of_time() {
                page = layout.printed(&Failure::stopped());
            } else {
                page.summary.count(Status::Stopped);
            }
            page.messages.push((page.bytes.len(), gave_up.to_string()));
            outlet.send(&mut page).map_err(Error::Output)?;
        }
        outlet.finish().map_err(Error::Output)?;
        Ok(outlet.summary)
    }
}

//! Runs a generator as a job: one that reads nothing, and prints what it makes.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::Range;

use kletka_draw::Scene;

use super::rounds::Maker;
use super::{Attempt, Candidate, Generator, Key, Series, maker};
use crate::Status;
use crate::batch::{Error, Failure, Form, Input, Job, Layout, Outlet, Page, Report, Run, Style};
use crate::work::{Watcher, Work, go_on_if};

struct Generating<G>(G, Series);

/// One puzzle in the job's form.
struct Printed {
    status: Status,
    bytes: Vec<u8>,
    pictures: Vec<Scene>,
}

impl Job {
    /// A job that prints a series of new puzzles.
    #[doc(hidden)]
    pub fn generating(generator: impl Generator, series: Series) -> Self {
        Self(Box::new(Generating(generator, series)))
    }
}

impl<G: Generator> Generating<G> {
    fn maker(&self, layout: Layout) -> Maker<'_, Printed> {
        maker(&self.0, self.0.excluded(), move |report| {
            let report = self.0.complete(report, Some(layout.style.form));
            let page = layout.printed(&report);
            Printed {
                status: report.status(),
                bytes: page.bytes,
                pictures: page.pictures,
            }
        })
    }
}

impl<G: Generator> Run for Generating<G> {
    fn layout(&self, style: Style) -> Result<Layout, Error> {
        if let Some(cause) = self.0.refusal(style.form) {
            return Err(Error::Output(io::Error::other(cause)));
        }
        let is_tall = self.0.is_tall(style.form);
        Layout::new(style, G::MORE_FORMS, is_tall, self.0.csv_header())
    }

    fn run(&self, _inputs: Vec<Input>, outlet: &mut Outlet, work: Work) -> Result<(), Error> {
        print_series(&self.maker(outlet.layout), self.1, outlet, work).map_err(Error::Output)
    }

    fn write_candidates(
        &self,
        indices: Range<u64>,
        output: &mut dyn Write,
        watcher: &dyn Watcher,
    ) -> io::Result<()> {
        let seed =
            (self.1.seed).ok_or_else(|| io::Error::other(phrase!("candidates need a seed")))?;
        let json = Layout::new(Form::Json.into(), &[], false, "").map_err(io::Error::other)?;
        write_candidates(&self.maker(json), seed, indices, output, watcher)
    }
}

fn print_series(
    maker: &Maker<Printed>,
    series: Series,
    outlet: &mut Outlet,
    work: Work,
) -> io::Result<()> {
    let (mut page, mut written) = (Page::default(), Ok(()));
    let ending = maker.run(series.n, series.seed, work, &mut |puzzles| {
        for puzzle in puzzles {
            page.summary.count(puzzle.status);
            page.bytes.extend_from_slice(&puzzle.bytes);
            page.pictures.append(&mut puzzle.pictures);
        }
        written = outlet.send(&mut page);
        go_on_if(written.is_ok())
    });
    written?;
    if let Err(gave_up) = ending {
        if gave_up.is_out_of_time() {
            page = outlet.layout.printed(&Failure::stopped());
        } else {
            page.summary.count(Status::Stopped);
        }
        page.note(gave_up.to_string());
        outlet.send(&mut page)?;
    }
    outlet.finish()
}

/// Writes candidates before the sieve, for a job that spans machines.
///
/// The first line is `PATIENCE PROBE`; builds whose probes differ have unlike keys. Each candidate's
/// line is `EFFORT` if it gave nothing, or else `EFFORT KEY JSON`, with `-` for no key.
fn write_candidates(
    maker: &Maker<Printed>,
    seed: u64,
    indices: Range<u64>,
    output: &mut dyn Write,
    watcher: &dyn Watcher,
) -> io::Result<()> {
    let excluded: HashSet<Key> = maker.excluded.iter().copied().collect();
    let Key(probe) = Key::of(("kletka", [1_u16, 2]));
    let mut page = format!("{} {probe}\n", maker.patience).into_bytes();
    for start in indices.clone().step_by(maker.round as usize) {
        let round = start..indices.end.min(start.saturating_add(maker.round));
        let candidates: Vec<_> = round.map(|index| Candidate { seed, index }).collect();
        for Attempt { puzzle, effort } in (maker.make)(&candidates, &|| watcher.should_stop()) {
            match puzzle.filter(|(_, key)| key.is_none_or(|key| !excluded.contains(&key))) {
                Some((json, key)) => {
                    match key {
                        Some(Key(key)) => write!(page, "{effort} {key} ")?,
                        None => write!(page, "{effort} - ")?,
                    }
                    page.extend(json.bytes);
                }
                None => writeln!(page, "{effort}")?,
            }
        }
        if watcher.should_stop() || maker.is_out_of_time {
            return Err(io::Error::other("stopped"));
        }
        if page.len() >= 64 << 10 {
            output.write_all(&std::mem::take(&mut page))?;
        }
    }
    output.write_all(&page)
}

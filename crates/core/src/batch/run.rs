//! Runs a job. Every thread does the same: read a batch, answer it, hand in the page.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::Mutex;

use super::feed::{Feed, Load, total_size};
use super::in_place::InPlace;
use super::outlet::{Outlet, Target};
use super::page::{Layout, Page};
use super::printer::Shared;
use super::verb::{AnswerAside, PuzzleOf, WholeOf};
use super::{Error, Form, Input, Kind, Printer, Style, Summary, Verb, Watcher};
use crate::printable::printable;
use crate::work::{InOrder, Pulse, Work, go_on_if, with_helpers};
use crate::{Settings, Shard};

/// The most puzzles to answer plainly in one go: a verb may make two passes, and both stay in cache.
const STRIDE: usize = 128;

/// A kind and a verb, with their types hidden.
pub(super) trait Run: Send + Sync {
    /// A job that reads nothing takes no argument for a puzzle.
    fn looks_typed(&self, _argument: &str) -> bool {
        false
    }

    fn write_candidates(
        &self,
        _indices: Range<u64>,
        _output: &mut dyn Write,
        _watcher: &dyn Watcher,
    ) -> io::Result<()> {
        Err(io::Error::other("only a generator has candidates"))
    }

    fn run(
        &self,
        inputs: Vec<Input>,
        output: Target,
        style: Style,
        settings: &Settings,
        watcher: &dyn Watcher,
    ) -> Result<Summary, Error>;
}

impl<K: Kind, V: Verb<Puzzle = PuzzleOf<K>>> Run for (K, V, AnswerAside<WholeOf<K>, V>) {
    fn looks_typed(&self, argument: &str) -> bool {
        self.0.looks_typed(argument)
    }

    fn run(
        &self,
        inputs: Vec<Input>,
        output: Target,
        style: Style,
        settings: &Settings,
        watcher: &dyn Watcher,
    ) -> Result<Summary, Error> {
        let (kind, verb, answer_aside) = self;
        let is_tall = verb.is_tall(style.form);
        let layout = Layout::new(style, V::MORE_FORMS, is_tall, verb.csv_header())?;
        let in_place = &InPlace::new(&inputs, verb.gives(), style.form, settings.shard)?;
        let (threads, size) = (settings.thread_count(), total_size(&inputs));
        let shard = if V::SPLITS_SEARCH {
            Shard::WHOLE
        } else {
            settings.shard
        };
        let mut feed = Feed::new(kind, inputs, shard, threads, watcher);
        if V::IS_UNEVEN {
            feed.pace(true);
        }
        let feed = Mutex::new(feed);
        let pulse = Pulse::new(watcher);
        let work = Work {
            settings,
            pulse: Some(&pulse),
        };

        let mut outlet = Outlet::new(output, watcher, layout);
        let (mut written, mut loss) = (Ok(()), None);
        let pages = InOrder::new(threads, |page: &mut Page| {
            if let Some((position, size)) = page.position.take().zip(size) {
                pulse.set_done(position, size);
            }
            loss = loss.or(page.loss.take());
            written = outlet.send(page);
            if written.is_err() {
                pulse.halt();
            }
            go_on_if(pulse.beat())
        });

        let seen = Mutex::default();
        let shared = Shared {
            pages,
            seen,
            in_place,
        };
        let pages = &shared.pages;

        let next = |load: &mut _| {
            feed.lock()
                .is_ok_and(|mut feed| !pages.is_closed() && feed.next(load))
        };
        let work_from = |mut load| {
            let _guard = pages.guard();
            let (mut scratch, mut page) = Default::default();
            loop {
                let answers = (verb, *answer_aside);
                answer_batch(
                    answers,
                    &load,
                    &mut scratch,
                    &mut page,
                    &shared,
                    layout,
                    work,
                );
                if V::IS_UNEVEN
                    && let Ok(mut feed) = feed.lock()
                {
                    feed.pace(verb.took_long(&scratch));
                }
                if !next(&mut load) {
                    break;
                }
            }
        };
        let helper = || {
            let mut load = Load::default();
            if next(&mut load) {
                work_from(load);
            }
        };
        // A job of one batch is not worth starting threads for.
        let mut first = Load::default();
        if next(&mut first) {
            let has_more = feed.lock().is_ok_and(|feed| !feed.is_spent());
            let helpers = if has_more { threads - 1 } else { 0 };
            with_helpers(helpers, helper, || work_from(first));
        }

        drop(shared);
        written
            .and_then(|()| outlet.finish())
            .map_err(Error::Output)?;
        let failure = feed.into_inner().ok().and_then(|feed| feed.failure);
        failure.map_or_else(|| in_place.vet(loss, outlet.summary), Err)
    }
}

fn answer_batch<'job, W: crate::read::Whole<V::Puzzle>, V: Verb>(
    (verb, answer_aside): (&V, AnswerAside<W, V>),
    load: &Load<V::Puzzle, W>,
    scratch: &mut V::Scratch,
    page: &mut Page,
    shared: &Shared<'job>,
    layout: Layout,
    work: Work<'job>,
) {
    let Shared {
        pages,
        seen,
        in_place,
    } = shared;
    let is_in_place = in_place.replaces(&load.file);
    if is_in_place {
        page.note_loss(in_place.first_loss(&load.batch));
    }
    let puzzles = load.batch.puzzles();
    verb.prepare(puzzles, scratch, work);
    verb.compare(load.batch.origins(), scratch);
    let mut printer = Printer {
        work,
        layout,
        pages,
        seen,
        ticket: load.ticket,
        page,
        has_turn: false,
        file: &load.file,
        is_in_place,
        origins: load.batch.origins(),
        index: 0,
        aside: None,
    };
    let is_plain = matches!(layout.style.form, Form::Plain | Form::Line);
    let asides = load.batch.asides().iter();
    let runs = asides.map(|(end, aside)| (*end, Some(aside)));
    for (end, aside) in runs.chain([(puzzles.len(), None)]) {
        while printer.index < end && !printer.is_closed() {
            let start = printer.index;
            if is_plain {
                let stride = &puzzles[start..end.min(start + STRIDE)];
                let answered = verb.answer_plainly(stride, start, scratch, &mut printer.page.bytes);
                printer.page.summary.yes += answered as u64;
                printer.index += answered;
            }
            if printer.index == start {
                verb.answer(&puzzles[start], scratch, &mut printer);
                printer.index += 1;
            }
        }
        if let Some(aside) = aside.filter(|_| !printer.is_closed()) {
            printer.aside = Some(match aside {
                Ok(record) => (
                    record.line,
                    record.id.as_deref(),
                    record.solution.as_deref(),
                ),
                Err(error) => (error.line(), None, None),
            });
            match aside {
                Ok(record) => answer_aside(verb, &record.puzzle, scratch, &mut printer),
                Err(error) => printer.unreadable(error),
            }
            printer.aside = None;
        }
    }
    let hint = load
        .hint
        .as_ref()
        .map(|hint| format!("{}: {hint}", printable(&load.file)));
    page.messages
        .extend(hint.map(|hint| (page.bytes.len(), hint)));
    if load.input_was_empty {
        page.messages.insert(
            0,
            (0, format!("{}: no puzzle found", printable(&load.file))),
        );
        page.summary.errors += 1;
    }
    page.position = Some(load.position);
    let messages = page.messages.iter().map(|(_, message)| message.len());
    let bytes = page.weight() + messages.sum::<usize>();
    pages.finish(load.ticket, page, bytes);
}

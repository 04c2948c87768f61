//! Runs a verb over inputs. Every thread does the same: read a batch, answer it, hand in the page.
//!
//! Only [`Reading::answer`] is compiled for each verb; the rest is compiled once for each kind.

use std::sync::Mutex;

use super::feed::{Feed, Load, total_size};
use super::in_place::InPlace;
use super::outlet::Outlet;
use super::page::{Layout, Page};
use super::run::Run;
use super::verb::{AnswerAside, PuzzleOf, WholeOf};
use super::{Error, Form, Gives, Input, Kind, Printer, Style, Verb};
use crate::Shard;
use crate::printable::printable;
use crate::read::Batch;
use crate::work::{InOrder, Work, go_on_if};

/// The most puzzles to answer plainly in one go: a verb may make two passes, and both stay in cache.
const STRIDE: usize = 128;

type BatchOf<K> = Batch<PuzzleOf<K>, WholeOf<K>>;

/// A verb with one thread's scratch. It answers a batch, and says whether that took long.
type Answerer<'a, K> = Box<dyn for<'b> FnMut(&'b BatchOf<K>, &mut Printer<'b, '_>) -> bool + 'a>;

pub(super) struct Reading<K: Kind, V: Verb> {
    pub kind: K,
    pub verb: V,
    pub answer_aside: AnswerAside<WholeOf<K>, V>,
}

/// A [`Verb`] with its type hidden.
struct AnyVerb<'a, K: Kind> {
    gives: Gives,
    splits_search: bool,
    is_uneven: bool,
    start: &'a (dyn Fn() -> Answerer<'a, K> + Sync),
}

/// What each thread keeps.
struct Worker<'a, K: Kind> {
    answer: Answerer<'a, K>,
    load: Load<PuzzleOf<K>, WholeOf<K>>,
    /// Whether its last batch did.
    took_long: Option<bool>,
}

impl<K: Kind, V: Verb<Puzzle = PuzzleOf<K>>> Run for Reading<K, V> {
    fn layout(&self, style: Style) -> Result<Layout, Error> {
        let is_tall = self.verb.is_tall(style.form);
        Layout::new(style, V::MORE_FORMS, is_tall, self.verb.csv_header())
    }

    fn run(&self, inputs: Vec<Input>, outlet: &mut Outlet, work: Work) -> Result<(), Error> {
        let start = || -> Answerer<K> {
            let mut scratch = V::Scratch::default();
            Box::new(move |batch, printer| self.answer(batch, &mut scratch, printer))
        };
        let verb = AnyVerb {
            gives: self.verb.gives(),
            splits_search: V::SPLITS_SEARCH,
            is_uneven: V::IS_UNEVEN,
            start: &start,
        };
        read_and_answer(&self.kind, &verb, inputs, outlet, work)
    }

    fn looks_typed(&self, argument: &str) -> bool {
        self.kind.looks_typed(argument)
    }
}

impl<K: Kind, V: Verb<Puzzle = PuzzleOf<K>>> Reading<K, V> {
    fn answer<'b>(
        &self,
        batch: &'b BatchOf<K>,
        scratch: &mut V::Scratch,
        printer: &mut Printer<'b, '_>,
    ) -> bool {
        let (verb, puzzles) = (&self.verb, batch.puzzles());
        verb.prepare(puzzles, scratch, printer.work);
        verb.compare(batch.origins(), scratch);
        let is_plain = matches!(printer.form(), Form::Plain | Form::Line);
        let runs = (batch.asides().iter()).map(|(end, aside)| (*end, Some(aside)));
        for (end, aside) in runs.chain([(puzzles.len(), None)]) {
            while printer.index < end && !printer.is_closed() {
                let start = printer.index;
                if is_plain {
                    let stride = &puzzles[start..end.min(start + STRIDE)];
                    let out = &mut printer.page.bytes;
                    let answered = verb.answer_plainly(stride, start, scratch, out);
                    printer.page.summary.yes += answered as u64;
                    printer.index += answered;
                }
                if printer.index == start {
                    verb.answer(&puzzles[start], scratch, printer);
                    printer.index += 1;
                }
            }
            match aside.filter(|_| !printer.is_closed()) {
                Some(Ok(record)) => {
                    let (id, solution) = (record.id.as_deref(), record.solution.as_deref());
                    printer.aside = Some((record.line, id, solution));
                    (self.answer_aside)(verb, &record.puzzle, scratch, printer);
                }
                Some(Err(error)) => printer.unreadable(error),
                None => {}
            }
            printer.aside = None;
        }
        verb.took_long(scratch)
    }
}

fn read_and_answer<K: Kind>(
    kind: &K,
    verb: &AnyVerb<K>,
    inputs: Vec<Input>,
    outlet: &mut Outlet,
    work: Work,
) -> Result<(), Error> {
    let (layout, settings) = (outlet.layout, work.settings);
    let in_place = InPlace::new(&inputs, verb.gives, layout.style.form, settings.shard)?;
    let (threads, size) = (settings.thread_count(), total_size(&inputs));
    let shard = match verb.splits_search {
        true => Shard::WHOLE,
        false => settings.shard,
    };
    let mut feed = Feed::new(kind, inputs, shard, threads, outlet.watcher);
    if verb.is_uneven {
        feed.pace(true);
    }

    let (mut written, mut loss) = (Ok(()), None);
    let mut send = |page: &mut Page| {
        if let Some((position, size)) = page.position.take().zip(size) {
            work.set_done(position, size);
        }
        loss = loss.or(page.loss.take());
        written = outlet.send(page);
        if written.is_err() {
            work.pulse.inspect(|pulse| pulse.halt());
        }
        go_on_if(work.beat())
    };
    let (pages, seen) = (InOrder::new(threads, &mut send), Mutex::default());

    let start = || Worker::<K> {
        answer: (verb.start)(),
        load: Load::default(),
        took_long: None,
    };
    let mut read = |_, worker: &mut Worker<K>| {
        if let Some(took_long) = worker.took_long.filter(|_| verb.is_uneven) {
            feed.pace(took_long);
        }
        feed.next(&mut worker.load)
    };
    pages.run(&start, &mut read, &|ticket, worker, page| {
        let load = &worker.load;
        let is_in_place = in_place.replaces(&load.file);
        if is_in_place {
            page.note_loss(in_place.first_loss(&load.batch));
        }
        let mut printer = Printer {
            work,
            layout,
            pages: &pages,
            seen: &seen,
            ticket,
            page,
            has_turn: false,
            file: &load.file,
            is_in_place,
            origins: load.batch.origins(),
            index: 0,
            aside: None,
        };
        worker.took_long = Some((worker.answer)(&load.batch, &mut printer));
        if let Some(hint) = &load.hint {
            page.note(format!("{}: {hint}", printable(&load.file)));
        }
        if load.input_was_empty {
            let message = say!("{}: no puzzle found", printable(&load.file));
            page.messages.insert(0, (0, message));
            page.summary.errors += 1;
        }
        page.position = Some(load.position);
        let messages = page.messages.iter().map(|(_, message)| message.len());
        page.weight() + messages.sum::<usize>()
    });

    (written.and_then(|()| outlet.finish())).map_err(Error::Output)?;
    (feed.failure).map_or_else(|| in_place.vet(loss, outlet.summary), Err)
}

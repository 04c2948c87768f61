//! Finds the puzzles of every section, and puts them in the order of the book.

use kletka_core::batch::{Input, Watcher};
use kletka_core::book::{Maker, Proved};
use kletka_core::generate::fresh_seed;
use kletka_core::work::{Pulse, Work};
use kletka_core::{Series, Settings, seed};

use crate::error::{Error, MOST_PUZZLES, too_many};
use crate::exclude::AllTaken;
use crate::layout::Chapter;
use crate::options::Options;
use crate::section::Section;
use crate::taken::Source;

pub struct Gathered<'a> {
    /// Each section with its puzzles, in the order of the book.
    pub sections: Vec<(&'a Section, Vec<Proved>)>,
    /// The book's seed, if any section needed it.
    pub seed: Option<u64>,
}

/// Passes on the progress of one of the sections as part of the whole.
struct Share<'a> {
    watcher: &'a dyn Watcher,
    before: usize,
    sections: usize,
}

impl Watcher for Share<'_> {
    fn progress(&self, done: Option<f64>) {
        let done = self.before as f64 + done.unwrap_or_default();
        self.watcher.progress(Some(done / self.sections as f64));
    }

    fn should_stop(&self) -> bool {
        self.watcher.should_stop()
    }
}

pub fn gather<'a>(
    options: &'a Options,
    settings: &Settings,
    watcher: &dyn Watcher,
) -> Result<Gathered<'a>, Error> {
    let (mut plans, mut room) = plan(&options.sections)?;
    let mut taken = AllTaken::excluded(options, settings, watcher)?;
    // Those that are read come first, so that generators can avoid their puzzles.
    plans.sort_by_key(|(_, maker)| maker.is_some());
    let (mut found, mut book_seed) = (Vec::new(), None);
    for (before, (index, maker)) in plans.iter().enumerate() {
        let (section, sections) = (&options.sections[*index], plans.len());
        let share = Share {
            watcher,
            before,
            sections,
        };
        let pulse = Some(&Pulse::new(&share));
        let work = Work { settings, pulse };
        let taken = taken.of(section.kind);
        let puzzles = if let Some(maker) = maker {
            let seed = section.seed.unwrap_or_else(|| {
                let book_seed = book_seed.get_or_insert_with(|| seed_of(options, watcher));
                seed::derive(*book_seed, *index as u64)
            });
            let mut series = Series::default();
            (series.n, series.seed) = (section.n.unwrap_or(1), Some(seed));
            let made = maker(series, &taken.keys(), work);
            let made = made.map_err(|gave_up| Error::stopped(gave_up).at(name(*index, section)))?;
            taken.add(&made);
            made
        } else {
            let (name, input) = input(*index, section, settings)?;
            let source = Source {
                name,
                input,
                n: section.n,
                room,
                ignores_unread: options.ignore_unread_rules,
            };
            let read = section.kind.book().read(taken, source, work, watcher)?;
            room -= section.n.map_or(read.len() as u64, |_| 0);
            read
        };
        found.push((*index, puzzles));
    }
    found.sort_by_key(|(index, _)| *index);
    let sections = options
        .sections
        .iter()
        .zip(found.into_iter().map(|found| found.1));
    Ok(Gathered {
        sections: arrange(sections.collect()),
        seed: book_seed,
    })
}

/// A section's place in the list, and its generator if it has one.
type Plan = (usize, Option<Maker>);

/// A plan for each section, and the room that is left for whole files.
fn plan(sections: &[Section]) -> Result<(Vec<Plan>, u64), Error> {
    if sections.is_empty() {
        return Err(Error::wrong(say!(
            "a book needs a section, such as `sudoku,level=easy,n=20`"
        )));
    }
    let (mut plans, mut room) = (Vec::new(), MOST_PUZZLES);
    for (index, section) in sections.iter().enumerate() {
        let maker =
            (section.maker()).map_err(|cause| Error::wrong(cause).at(name(index, section)))?;
        let wanted = section.n.unwrap_or(maker.is_some().into());
        room = room.checked_sub(wanted).ok_or_else(too_many)?;
        plans.push((index, maker));
    }
    Ok((plans, room))
}

fn name(index: usize, section: &Section) -> String {
    let (number, kind) = (index + 1, section.kind);
    say!("section {number} ({kind})")
}

fn seed_of(options: &Options, watcher: &dyn Watcher) -> u64 {
    options.seed.unwrap_or_else(|| {
        let seed = fresh_seed();
        watcher.message(&say!("this book's seed is {seed}"));
        seed
    })
}

/// The name and the input of the puzzles that a section gives.
fn input(index: usize, section: &Section, settings: &Settings) -> Result<(String, Input), Error> {
    let Some(path) = &section.file else {
        let (name, text) = (format!("<section {}>", index + 1), section.puzzles.clone());
        return Ok((name.clone(), Input::bytes(name, text.unwrap_or_default())));
    };
    let input = Input::file(path)?.encoded(settings.encoding);
    Ok((path.display().to_string(), input))
}

/// Sorts each section by difficulty, and the sections of each variety by their middle level.
fn arrange(mut sections: Vec<(&Section, Vec<Proved>)>) -> Vec<(&Section, Vec<Proved>)> {
    let mut varieties = Vec::new();
    let variety =
        |section: &Section, puzzles: &[Proved]| (section.kind, puzzles[0].entry.variety());
    for (section, puzzles) in &mut sections {
        puzzles.sort_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
        varieties.push(variety(section, puzzles));
    }
    sections.sort_by_cached_key(|(section, puzzles)| {
        let (own, level) = (variety(section, puzzles), puzzles[puzzles.len() / 2].level);
        (
            varieties.iter().position(|&variety| variety == own),
            level.is_none(),
            level,
        )
    });
    sections
}

/// A section with its puzzles, and what the current language says of them.
pub fn chapter((section, puzzles): (&Section, Vec<Proved>)) -> Chapter {
    let (topic, example) = section.kind.book().topic(&puzzles);
    Chapter {
        own_title: section.title.clone(),
        topic,
        example,
        puzzles,
    }
}

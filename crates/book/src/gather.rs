//! Finds the puzzles of every section, and puts them in the order of the book.

use kletka_battleship::bimaru::api as bimaru;
use kletka_core::batch::{Input, Watcher};
use kletka_core::generate::fresh_seed;
use kletka_core::work::{Pulse, Work};
use kletka_core::{Series, Settings, seed};
use kletka_magic::api as magic;
use kletka_magic::pentamagic::api as pentamagic;
use kletka_sudoku::api as sudoku;

use super::kinds::Proved;
use super::options::read;
use super::recipe::Recipe;
use super::shelf::Shelf;
use super::{Error, Kind, MOST_PUZZLES, Options, Section, too_many};

const MOST_MEBIBYTES_TO_EXCLUDE: u64 = 1024;

pub(super) struct Gathered<'a> {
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

pub(super) fn gather<'a>(
    options: &'a Options,
    settings: &Settings,
    watcher: &dyn Watcher,
) -> Result<Gathered<'a>, Error> {
    let (mut plans, mut room) = plan(&options.sections)?;
    let mut shelf = excluded(options, settings, watcher)?;
    // Those that are read come first, so that generators can avoid their puzzles.
    plans.sort_by_key(|(_, recipe)| recipe.is_some());
    let (mut found, mut book_seed) = (Vec::new(), None);
    for (before, (index, recipe)) in plans.iter().enumerate() {
        let (section, sections) = (&options.sections[*index], plans.len());
        let share = Share {
            watcher,
            before,
            sections,
        };
        let pulse = Some(&Pulse::new(&share));
        let work = Work { settings, pulse };
        let puzzles = if let Some(recipe) = recipe {
            let seed = section.seed.unwrap_or_else(|| {
                let book_seed = book_seed.get_or_insert_with(|| seed_of(options, watcher));
                seed::derive(*book_seed, *index as u64)
            });
            let mut series = Series::default();
            (series.n, series.seed) = (section.n.unwrap_or(1), Some(seed));
            let made = recipe.make(series, &shelf.keys(section.kind), work);
            let made = made.map_err(|gave_up| Error::stopped(gave_up).at(name(*index, section)))?;
            shelf.add(section.kind, &made);
            made
        } else {
            let limits = (room, options.ignore_unread_rules);
            let read = take_given(&mut shelf, (*index, section), limits, work, watcher)?;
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
type Plan = (usize, Option<Recipe>);

/// A plan for each section, and the room that is left for whole files.
fn plan(sections: &[Section]) -> Result<(Vec<Plan>, u64), Error> {
    if sections.is_empty() {
        return Err(Error::wrong(
            "a book needs a section, such as `sudoku,level=easy,n=20`",
        ));
    }
    let (mut plans, mut room) = (Vec::new(), MOST_PUZZLES);
    for (index, section) in sections.iter().enumerate() {
        let recipe =
            (section.recipe()).map_err(|cause| Error::wrong(cause).at(name(index, section)))?;
        let wanted = section.n.unwrap_or(recipe.is_some().into());
        room = room.checked_sub(wanted).ok_or_else(too_many)?;
        plans.push((index, recipe));
    }
    Ok((plans, room))
}

fn name(index: usize, section: &Section) -> String {
    format!("section {} ({})", index + 1, section.kind.name())
}

fn seed_of(options: &Options, watcher: &dyn Watcher) -> u64 {
    options.seed.unwrap_or_else(|| {
        let seed = fresh_seed();
        watcher.message(&format!("this book's seed is {seed}"));
        seed
    })
}

fn excluded(options: &Options, settings: &Settings, watcher: &dyn Watcher) -> Result<Shelf, Error> {
    let (mut shelf, pulse) = (Shelf::default(), Some(&Pulse::new(watcher)));
    let work = Work { settings, pulse };
    let more = options.sections.iter().flat_map(|section| &section.exclude);
    for path in options.exclude.iter().chain(more) {
        let bytes = read(path, MOST_MEBIBYTES_TO_EXCLUDE)?;
        shelf.exclude(&path.display().to_string(), bytes.into(), work)?;
    }
    for (number, text) in (1..).zip(&options.exclude_puzzles) {
        shelf.exclude(&format!("<exclude {number}>"), text.as_bytes().into(), work)?;
    }
    Ok(shelf)
}

fn take_given(
    shelf: &mut Shelf,
    (index, section): (usize, &Section),
    (room, ignores_unread): (u64, bool),
    work: Work,
    watcher: &dyn Watcher,
) -> Result<Vec<Proved>, Error> {
    let (name, input) = match &section.file {
        Some(path) => (
            path.display().to_string(),
            Input::file(path)?.encoded(work.settings.encoding),
        ),
        None => {
            let name = format!("<section {}>", index + 1);
            (
                name.clone(),
                Input::bytes(name, section.puzzles.clone().unwrap_or_default()),
            )
        }
    };
    let read = match section.kind {
        Kind::Sudoku => Shelf::read::<sudoku::Jobs>,
        Kind::Bimaru => Shelf::read::<bimaru::Jobs>,
        Kind::Magic => Shelf::read::<magic::Jobs>,
        Kind::Pentamagic => Shelf::read::<pentamagic::Jobs>,
    };
    read(
        shelf,
        (&name, input),
        (section.n, room, ignores_unread),
        work,
        watcher,
    )
}

/// Sorts each section by difficulty, and the sections of each variety by their middle level.
fn arrange(mut sections: Vec<(&Section, Vec<Proved>)>) -> Vec<(&Section, Vec<Proved>)> {
    let mut varieties = Vec::new();
    let variety = |section: &Section, puzzles: &[Proved]| (section.kind, puzzles[0].variety());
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

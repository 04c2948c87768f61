//! A print-ready book of puzzles, as a PDF.
//!
//! ```
//! let mut options = kletka::book::Options::default();
//! options.title = Some("Winter Puzzles".into());
//! options.paper = "6x9".parse()?;
//! options.sections = vec!["sudoku,level=easy,n=4".parse()?, "magic,order=4,n=2".parse()?];
//!
//! let book = kletka::book::make(&options, &Default::default(), &())?;
//! assert!(book.pdf.starts_with(b"%PDF"));
//! assert_eq!(book.puzzles, 6);
//! # Ok::<(), kletka::book::Error>(())
//! ```

mod gather;
mod kinds;
mod layout;
mod options;
mod paper;
mod recipe;
mod section;
mod shelf;

use std::fmt::Display;

use kletka_core::batch::{self, Collection, Watcher};
use kletka_core::printable::printable;
use kletka_core::{Level, Settings, Shard};
use kletka_draw::Weight;
use kletka_draw::print::Typesetter;

use layout::{Chapter, Graded};

pub use layout::Language;
pub use options::Options;
pub use paper::Paper;
pub use section::Section;

const MOST_PUZZLES: u64 = 20_000;

kletka_core::named! {
    /// A kind of puzzle that a book can hold.
    pub enum Kind {
        /// Sudoku of any size and variant.
        Sudoku = "sudoku",
        /// Solitaire Battleships.
        Bimaru = "bimaru",
        /// Magic squares to fill in.
        Magic = "magic",
        /// Magic squares cut into pentominoes.
        Pentamagic = "pentamagic",
    }
}

/// A finished book.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Book {
    /// The PDF file.
    pub pdf: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// How many puzzles it has.
    pub puzzles: usize,
    /// The book's seed, if any section needed it.
    pub seed: Option<u64>,
    /// The text of a file with all its puzzles in order, for the next volume to exclude.
    pub saved_puzzles: String,
}

/// Why there is no book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    exit_code: u8,
}

impl Error {
    /// The `kletka` command's exit code: 1 for a puzzle that is repeated or has no single solution,
    /// 2 for wrong options or unreadable input, and 3 if a search was stopped.
    pub fn exit_code(&self) -> u8 {
        self.exit_code
    }

    fn new(exit_code: u8, message: impl Display) -> Self {
        let message = printable(&message.to_string()).to_string();
        Self { message, exit_code }
    }

    fn unfit(message: impl Display) -> Self {
        Self::new(1, message)
    }

    fn wrong(message: impl Display) -> Self {
        Self::new(2, message)
    }

    fn stopped(message: impl Display) -> Self {
        Self::new(3, message)
    }

    fn at(self, place: impl Display) -> Self {
        Self::new(self.exit_code, format_args!("{place}: {self}"))
    }
}

impl From<batch::Error> for Error {
    fn from(error: batch::Error) -> Self {
        Self::wrong(error)
    }
}

impl From<kletka_core::Error> for Error {
    fn from(error: kletka_core::Error) -> Self {
        Self::wrong(error)
    }
}

fn too_many() -> Error {
    Error::wrong(format!("the limit is {MOST_PUZZLES} puzzles in a book"))
}

/// Makes a book of up to 20,000 puzzles. Each is proved to have one solution, and none repeats
/// another up to symmetry. `watcher` hears of the progress, and of a fresh seed.
///
/// A book can't be made in parts, so [`Settings::shard`] is not used.
pub fn make(options: &Options, settings: &Settings, watcher: &dyn Watcher) -> Result<Book, Error> {
    let (design, fonts) = (options.design()?, options.fonts()?);
    layout::vet(&design, &fonts).map_err(Error::wrong)?;
    let typesetter = Typesetter::new(&fonts);
    for title in options.sections.iter().flat_map(|section| &section.title) {
        typesetter
            .width(title, Weight::Bold)
            .map_err(Error::wrong)?;
    }
    let mut whole = settings.clone();
    whole.shard = Shard::WHOLE;
    let gather::Gathered { sections, seed } = gather::gather(options, &whole, watcher)?;

    let all = || sections.iter().flat_map(|(_, puzzles)| puzzles);
    let (puzzles, saved_puzzles) = (
        all().count(),
        Collection::write(all().map(kinds::Proved::line)),
    );
    let graded = |puzzle: kinds::Proved| Graded {
        entry: puzzle.entry,
        level: puzzle.level.map(Level::name),
    };
    let chapters = sections.into_iter().map(|(section, puzzles)| Chapter {
        title: section.title.clone(),
        puzzles: puzzles.into_iter().map(graded).collect(),
    });
    let printed = layout::pdf(&design, &Vec::from_iter(chapters), &fonts).map_err(Error::wrong)?;
    Ok(Book {
        pdf: printed.pdf,
        pages: printed.pages,
        puzzles,
        seed,
        saved_puzzles,
    })
}

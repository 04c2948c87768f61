//! A fast engine for grid puzzles: [`sudoku`], [`magic`] squares, [`pentamagic`], [`battleship`] and
//! [`bimaru`].
//!
//! ```
//! use kletka::{Level, sudoku};
//!
//! for made in sudoku::generate().level(Level::Medium).seed(7).iter()?.take(2) {
//!     let made = made?;
//!     assert_eq!(made.puzzle.solution()?, made.solution);
//!     assert_eq!(made.puzzle.rate(&Default::default())?.level, Some(Level::Medium));
//! }
//! # Ok::<(), kletka::Error>(())
//! ```
//!
//! # How every kind works
//!
//! - A puzzle parses from any text that the `kletka` command reads, and prints as one line. Rows and
//!   columns count from 1.
//! - Each verb of the command is a method. It takes its options, if it has any, and then the
//!   [`Settings`], if it has to search. Begin options with `default()`, and set each by its field or method.
//! - The answer is a report with a [`Status`], which serialises to the JSON that the command prints.
//!   `check` always gives one. Any other verb may refuse with an [`Error`].
//! - The common calls have short forms: `solution()`, `outcome()` and `generate()`.
//! - A `PuzzleMaker` generates a [`Series`] of puzzles, or an endless iterator of them.
//! - `Jobs` turns each verb into a [`batch::Job`] over files, which is far faster than asking
//!   puzzle by puzzle.
//!
//! # Features
//!
//! All three are on by default.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `threads` | Work on all cores, and iterators. Without it, everything runs on the calling thread |
//! | `print` | The `book` module, and pictures as PNG and PDF |
//! | `spreadsheets` | Reading xlsx workbooks |
//!
//! # What is promised
//!
//! Whatever these pages show will stay, with its meaning, and so will the names and types of the JSON
//! fields of options and reports. A puzzle, a book's settings or a list of saved puzzles that one
//! release writes, every later one reads. No value that a caller passes causes a panic. The only
//! other library in any signature is `serde`.
//!
//! A release may add fields to options and reports, and values to enums, which is why they are
//! `#[non_exhaustive]`. It may also change:
//!
//! - the wording of errors, reasons and steps, and the look of drawings and books;
//! - which puzzles a seed gives, and which solutions come first where there are several;
//! - a puzzle's steps and rating, as techniques are added, and the number that an enum casts to;
//! - anything hidden from these pages, such as `kletka::unstable`, and all of the `kletka-*` crates
//!   that this one is built from.

#[macro_use]
extern crate kletka_core;

pub mod batch;
mod detect_kind;
mod kinds;
#[doc(hidden)]
pub mod unstable;

#[doc(inline)]
pub use kletka_battleship::{api as battleship, bimaru::api as bimaru};
#[cfg(feature = "print")]
#[doc(inline)]
pub use kletka_book as book;
pub use kletka_core::report::Cell;
pub use kletka_core::{
    Count, CountReport, Error, ErrorKind, Found, GaveUp, Group, Level, Outcome, ReadError,
    ScoreOptions, ScoreReport, Series, Settings, Shard, ShardError, Status, vector_level,
};
#[doc(inline)]
pub use kletka_magic::{api as magic, pentamagic::api as pentamagic};
#[doc(inline)]
pub use kletka_sudoku::api as sudoku;

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct ReadmeExamples;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct ManualExamples;

//! Magic squares: check, classify, build, transform, complete, count and list them.
//!
//! ```
//! use kletka::magic::{Class, CountOptions, Square};
//!
//! let durer: Square = "16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 1".parse()?;
//! let report = durer.check();
//! assert_eq!(report.sum, Some(34));
//! assert_eq!(report.classes, [Class::Normal, Class::Associative]);
//!
//! let mut options = CountOptions::default();
//! options.unique = true;
//! let report = Square::empty(4)?.count(&options, &Default::default())?;
//! assert_eq!(report.count, Some(880.into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For a file of squares, make a [`Job`](crate::batch::Job) with [`Jobs`].

mod build;
mod check;
mod complete;
mod convert;
mod count;
mod dems;
mod enumerate;
mod generate;
mod jobs;
mod list;
pub(crate) mod picture;
mod print;
pub(crate) mod screen;
mod search;
mod solve;
mod square;
mod transform;

pub use build::{BuildOptions, BuildReport};
pub use check::CheckReport;
pub use count::{By, CountOptions};
pub use generate::{GenerateOptions, GenerateReport, PuzzleMaker};
pub use jobs::Jobs;
pub use kletka_magic::Class;
pub use kletka_magic::construct::Method;
pub use kletka_magic::format::Layout;
pub use kletka_magic::transform::{Operation, OperationError};
pub use list::ListOptions;
pub use solve::{SolveOptions, SolveReport};
pub use square::Square;
pub use transform::{TransformOptions, TransformReport};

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
//! For a file of squares, make a [`Job`](kletka_core::batch::Job) with [`Jobs`].

pub use crate::Class;
pub use crate::engine::construct::Method;
pub use crate::format::Layout;
pub use crate::puzzle::Square;
pub use crate::rules::transform::{Operation, OperationError};
pub use crate::verbs::build::{BuildOptions, BuildReport};
pub use crate::verbs::check::CheckReport;
pub use crate::verbs::count::{By, CountOptions};
pub use crate::verbs::generate::{
    Generate, GenerateOptions, GenerateReport, PuzzleMaker, generate,
};
pub use crate::verbs::jobs::Jobs;
pub use crate::verbs::list::ListOptions;
pub use crate::verbs::solve::{SolveOptions, SolveReport};
pub use crate::verbs::transform::{TransformOptions, TransformReport};

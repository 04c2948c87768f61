//! Magic squares: checking, classifying, listing and reading them.
//!
//! This crate is internal and may change in any release; use the `kletka` crate.

#[macro_use]
extern crate kletka_core;

pub mod api;
pub mod book;
pub mod engine;
pub mod format;
pub mod pentamagic;
mod picture;
mod print;
mod puzzle;
pub mod rules;
#[doc(hidden)]
pub mod screen;
mod square;
mod verbs;

pub use rules::check::{Flaw, Magic, check};
pub use rules::classify::Class;
pub use rules::line::Line;
pub use square::{BadSquare, MAX_ORDER, Square};
pub use verbs::KIND;

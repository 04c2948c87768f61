//! ipuz, an open JSON format. Its `zones` hold different digits, its `cages` have sums, and a cell
//! is `[column, row]`, from 1.

mod read;
mod rules;
mod write;

pub use self::read::read;
pub use self::rules::holds;
pub use self::write::{holds_key, write};

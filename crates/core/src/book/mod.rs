//! What a kind of puzzle supplies to be printed in books. The pages are `kletka-book`'s work.

mod entry;
mod kind;
mod topic;

pub use entry::{Entry, Proved, already_solved, common_size};
pub use kind::{BookKind, LazyKey, Maker, maker};
pub use topic::{Example, Topic};

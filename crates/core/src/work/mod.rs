//! Threads and the clock, which the engines do without.

mod host;
mod in_order;
mod spread;
mod timer;
mod watcher;

pub use host::{Instant, fresh_seed};
pub use in_order::go_on_if;
pub(crate) use in_order::{Dealt, InOrder};
pub use timer::{Timer, Work};
pub use watcher::{Pulse, Watcher};

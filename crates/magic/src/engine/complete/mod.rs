//! Completing a partly filled square.
//!
//! ```text
//! Puzzle -> a Case for each possible sum -+-> Plan -> Exact -+-> Solutions
//!                                         +-> HybridSearch --------+
//! ```
//!
//! A case is what deduction alone makes of the clues. The exact search meets every solution, and
//! so can prove; the hybrid, a local search, only finds, but does so at any order. They take turns by work
//! done, in integer arithmetic, so the results are the same everywhere.

mod case;
mod equation;
mod exact;
mod generate;
mod hybrid;
mod local;
mod plan;
mod pool;
mod puzzle;
mod solutions;
mod sums;
mod tally;

pub use exact::Hand;
pub use generate::{BadRecipe, Recipe, least_image};
pub use puzzle::{MAX_MAGNITUDE, MAX_SOLVE_ORDER, Obstacle, Puzzle, Rules, Unfit};
pub use solutions::Solutions;

//! Finding without proving. The local search soon gets every line close, but is slow to get the last
//! few exact. A short exact search that starts from its square is good at just that.

use kletka_core::seed::Stream;
use kletka_core::{Budget, Stopped};

use super::case::Case;
use super::exact::{Exact, Pause};
use super::local::Local;

/// The steps in a round, for each search. A large square gets more, by its size.
const LOCAL_STEPS: u64 = 4000;
const SCOUT_STEPS: u64 = 16_000;

pub(super) struct HybridSearch {
    local: Local,
    scout: Exact,
}

impl HybridSearch {
    /// `scout` is any search of `case` that has no shard.
    pub fn new(case: &Case, scout: Exact, random: Stream) -> Self {
        Self {
            local: Local::new(case, random),
            scout,
        }
    }

    /// Looks for a solution, which may be one that it has found before.
    pub fn search_locally(
        &mut self,
        rounds: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<i64>>, Stopped> {
        let Self { local, scout } = self;
        let descent = scout.steps_to_descend();
        for _ in 0..rounds {
            let found = if local.advance(LOCAL_STEPS.max(4 * descent), budget)? {
                local.numbers.clone()
            } else {
                scout.follow(&local.ranks);
                match scout.advance(SCOUT_STEPS.max(2 * descent), budget)? {
                    Pause::Found => scout.numbers.clone(),
                    Pause::TurnOver | Pause::Exhausted => continue,
                }
            };
            local.restart();
            return Ok(Some(found));
        }
        Ok(None)
    }
}

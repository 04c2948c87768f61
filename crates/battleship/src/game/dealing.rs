//! A game's random fleets. Their tables are large, 48 MB under the Russian rules, so no game keeps
//! any: JavaScript frees a game only long after its last use.

use std::sync::{Arc, Mutex};

use kletka_core::{Budget, Error, seed};

use super::{deal, means};
use crate::engine::count::Dealer;
use crate::{Rules, Ship};

/// Larger tables are made anew each time.
const MOST_SHARED_BYTES: u64 = 64 << 20;

/// The tables of the rules last played. Nobody waits for this lock, which a fork could leave held.
static SHARED: Mutex<Option<(Rules, Arc<Dealer>)>> = Mutex::new(None);

/// The fleets of one seed, in order.
pub(super) struct Fleets {
    pub(super) seed: u64,
    dealt: u64,
    /// Drawn with the one before it, so that a game's two fleets need the tables only once.
    spare: Option<Result<Vec<Ship>, Error>>,
}

impl Fleets {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            dealt: 0,
            spare: None,
        }
    }

    pub(super) fn next(&mut self, rules: &Rules) -> Result<Vec<Ship>, Error> {
        let ships = match self.spare.take() {
            Some(spare) => spare?,
            None => {
                let dealer = dealer(rules)?;
                let draw = |index| deal(&dealer, &mut seed::stream(self.seed, index));
                let ships = draw(self.dealt)?;
                self.spare = Some(draw(self.dealt + 1));
                ships
            }
        };
        self.dealt += 1;
        Ok(ships)
    }
}

fn dealer(rules: &Rules) -> Result<Arc<Dealer>, Error> {
    if let Ok(shared) = SHARED.try_lock()
        && let Some((_, dealer)) = shared.as_ref().filter(|(played, _)| played == rules)
    {
        return Ok(Arc::clone(dealer));
    }
    let dealer = Dealer::new(rules, None, means(None), &mut Budget::unlimited());
    let dealer = Arc::new(dealer.map_err(Error::new)?);
    if (1..=MOST_SHARED_BYTES).contains(&dealer.bytes())
        && let Ok(mut shared) = SHARED.try_lock()
    {
        *shared = Some((rules.clone(), Arc::clone(&dealer)));
    }
    Ok(dealer)
}

#[cfg(test)]
mod tests {
    use crate::{Fleet, Size};

    use super::*;

    #[test]
    fn shared_tables_deal_what_fresh_ones_would() {
        let crowded = |width| Rules::new(Size::new(width, 5).unwrap(), Fleet::new([3, 2, 2, 1, 1]));
        for (seed, rules) in (0..).zip([5, 5, 6, 5].map(crowded)) {
            let fresh = Dealer::new(&rules, None, means(None), &mut Budget::unlimited()).unwrap();
            assert!(fresh.bytes() > 0);
            let mut fleets = Fleets::new(seed);
            for index in 0..5 {
                let expected = deal(&fresh, &mut seed::stream(seed, index));
                assert_eq!(fleets.next(&rules), expected);
            }
        }
    }
}

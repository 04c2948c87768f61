//! Games that have had the same answers, and so share their next shot.
//!
//! Early shots cost the most, and those are the ones that many games have in common.

use kletka_core::Budget;

use super::{Player, Target};
use crate::Shot;
use crate::engine::count::Failure;

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// The number that the game was given.
    pub game: u64,
    /// The shots that sank its fleet.
    pub shots: usize,
}

/// One player against several fleets, which it can't yet tell apart.
#[derive(Clone)]
pub struct Party {
    /// The player, as it is in each of these games.
    pub player: Player,
    /// Each game's number, and a fleet that obeys the player's rules.
    pub games: Vec<(u64, Target)>,
}

impl Party {
    /// Fires one shot in every game. Returns a party for each answer after which games go on.
    pub fn fire(
        mut self,
        scores: &mut Vec<Score>,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Failure> {
        let fired = self.player.position().shots().len();
        let over = self.games.extract_if(.., |(_, target)| target.is_sunk());
        scores.extend(over.map(|(game, _)| Score { game, shots: fired }));
        if self.games.is_empty() {
            return Ok(Vec::new());
        }
        let aim = self.player.aim(budget)?;
        let cell = aim
            .expect("a ship is afloat, so some cell can hold one")
            .cell;
        let mut parties: Vec<Self> = Vec::new();
        for (game, mut target) in self.games {
            let answer = target.answer(cell);
            let shot = Shot { cell, answer };
            let was_told =
                |party: &&mut Self| party.player.position().shots().last() == Some(&shot);
            if let Some(party) = parties.iter_mut().find(was_told) {
                party.games.push((game, target));
            } else {
                let (mut player, games) = (self.player.clone(), vec![(game, target)]);
                player.tell(shot);
                parties.push(Self { player, games });
            }
        }
        Ok(parties)
    }

    /// Plays every game to its end.
    pub fn finish(self, scores: &mut Vec<Score>, budget: &mut Budget) -> Result<(), Failure> {
        let mut parties = vec![self];
        while let Some(party) = parties.pop() {
            parties.extend(party.fire(scores, budget)?);
        }
        Ok(())
    }
}

//! A player that chooses shots, a fleet that answers them, and many such games played together.
//!
//! A [`Player`] holds the rules and the answers it was given, and never sees a [`Target`].

mod aim;
mod endgame;
mod party;
mod target;

use kletka_core::{Budget, Cell, seed};
use num_bigint::BigUint;
use rand::seq::IndexedRandom;

use super::count::{CountConfig, Failure, Space};
use crate::{Answer, Mark, Position, Rules, Shot};
pub use aim::Aim;
use endgame::Endgame;

pub use party::{Party, Score};
pub use target::Target;

/// The tables of one shot. A player that would need more estimates instead.
const MEMORY: u64 = 256 << 20;
/// After tables were too large, they are tried again once this share of the board is fired at.
const RETRIES_PER_BOARD: usize = 10;
/// An estimate that found no fleet is made again with more samples, up to this many.
const MOST_SAMPLES: u64 = 1 << 16;

kletka_core::named! {
    /// How well the computer plays. At no strength does it fire where no ship can be.
    #[derive(Default)]
    pub enum Strength {
        /// Imagines one fleet that fits, and fires at any cell of it.
        Easy = "easy",
        /// Imagines a few fleets, and fires where they agree most.
        Medium = "medium",
        /// Knows every cell's exact chance, and looks ahead in the endgame.
        #[default]
        Hard = "hard",
    }
}

impl Strength {
    /// The fleets that it imagines when it does not count.
    fn samples(self) -> u64 {
        match self {
            Self::Easy => 1,
            Self::Medium => 12,
            Self::Hard => 2000,
        }
    }
}

/// What a player has worked out.
#[derive(Clone)]
enum View {
    Nothing,
    /// The next shot, if any cell that is left can hold a ship.
    Decided(Option<Aim>),
    Endgame(Endgame),
}

/// Chooses shots from the answers to earlier ones.
#[derive(Clone)]
pub struct Player {
    rules: Rules,
    position: Position,
    strength: Strength,
    seed: u64,
    means: CountConfig,
    looks_ahead: bool,
    /// The shots before which it won't try to count again.
    estimates_until: usize,
    view: View,
}

impl Player {
    /// Before its first shot. The same seed and answers always bring the same shots.
    pub fn new(rules: &Rules, strength: Strength, seed: u64, means: CountConfig) -> Self {
        let memory = means.memory.min(MEMORY);
        Self {
            rules: rules.clone(),
            position: Position::empty(rules.size),
            strength,
            seed,
            means: CountConfig { memory, ..means },
            looks_ahead: true,
            estimates_until: 0,
            view: View::Nothing,
        }
    }

    /// The same player, but it keeps to the likeliest cell in the endgame too.
    pub fn without_looking_ahead(mut self) -> Self {
        self.looks_ahead = false;
        self
    }

    /// Plays on at another strength.
    pub fn set_strength(&mut self, strength: Strength) {
        (self.strength, self.view) = (strength, View::Nothing);
    }

    /// Frees what it has worked out, which in an endgame is a list of thousands of fleets.
    pub fn forget_plans(&mut self) {
        self.view = View::Nothing;
    }

    /// All that it has been told.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Tells it the answer to a first shot at a cell, which need not be the one that it chose.
    pub fn tell(&mut self, shot: Shot) {
        self.position.push(shot);
        match &mut self.view {
            View::Endgame(endgame) => endgame.tell(shot),
            view => *view = View::Nothing,
        }
    }

    /// Its next shot; `None` if all ships have sunk, or no fleet agrees with the answers.
    pub fn aim(&mut self, budget: &mut Budget) -> Result<Option<Aim>, Failure> {
        self.think(budget)?;
        Ok(match &self.view {
            View::Endgame(endgame) => endgame.aim(self.looks_ahead, budget)?,
            View::Decided(aim) => *aim,
            View::Nothing => None,
        })
    }

    /// Whether so few fleets are left that it lists them. Until then it does not look ahead.
    pub fn is_in_endgame(&mut self, budget: &mut Budget) -> Result<bool, Failure> {
        self.think(budget)?;
        Ok(matches!(self.view, View::Endgame(_)))
    }

    fn think(&mut self, budget: &mut Budget) -> Result<(), Failure> {
        if !matches!(self.view, View::Nothing) {
            return Ok(());
        }
        let shots = self.position.shots().iter();
        let sunk = shots.filter(|shot| matches!(shot.answer, Answer::Sunk(_)));
        if sunk.count() == self.rules.fleet.lengths().len() {
            self.view = View::Decided(None);
            return Ok(());
        }
        let (space, fired) = (
            self.position.space(&self.rules),
            self.position.shots().len(),
        );
        if self.strength == Strength::Hard && fired >= self.estimates_until {
            match self.count(&space, budget) {
                Err(Failure::Memory) => {
                    let cells = self.rules.size.cells().count();
                    self.estimates_until = fired + cells.div_ceil(RETRIES_PER_BOARD);
                }
                view => {
                    self.view = view?;
                    return Ok(());
                }
            }
        }
        self.view = match self.estimate(&space, budget)? {
            Some(aim) => View::Decided(Some(aim)),
            None => self.count(&space, budget)?,
        };
        Ok(())
    }

    fn count(&self, space: &Space, budget: &mut Budget) -> Result<View, Failure> {
        let odds = space.odds(self.means, budget)?;
        let open = self
            .open(&odds.cells)
            .filter(|(_, count)| **count != BigUint::ZERO);
        let open = Vec::from_iter(open);
        if self.strength == Strength::Hard && Endgame::takes(&odds.fleets, open.len()) {
            let cells = open.iter().map(|&(cell, _)| cell).collect();
            let catalogue = space.fleet_list(self.means, budget)?;
            return Ok(View::Endgame(Endgame::new(cells, &catalogue)));
        }
        // Of equals, the first.
        let best = open.iter().rev().max_by_key(|(_, count)| count);
        Ok(View::Decided(best.map(|&(cell, count)| Aim {
            cell,
            chance: ratio(count, &odds.fleets),
            is_exact: true,
        })))
    }

    /// Only a cell of some fleet that fits has an estimate above zero, so the shot can hit.
    fn estimate(&self, space: &Space, budget: &mut Budget) -> Result<Option<Aim>, Failure> {
        let mut random = seed::stream(self.seed, self.position.shots().len() as u64);
        let mut samples = self.strength.samples();
        while samples <= MOST_SAMPLES {
            if let Some(estimate) = space.estimate(samples, &mut random, budget)? {
                let open = || self.open(&estimate.chances);
                let chance = open().map(|(_, &chance)| chance).fold(0.0, f64::max);
                let best =
                    Vec::from_iter(open().filter(|&(_, &each)| each == chance && each > 0.0));
                return Ok(best.choose(&mut random).map(|&(cell, _)| Aim {
                    cell,
                    chance,
                    is_exact: false,
                }));
            }
            samples *= 2;
        }
        Ok(None)
    }

    /// The cells not fired at, each with its value.
    fn open<'a, T>(&'a self, values: &'a [T]) -> impl Iterator<Item = (Cell, &'a T)> {
        let cells = self.rules.size.cells().zip(values);
        cells.filter(|&(cell, _)| self.position.mark(cell) == Mark::Unknown)
    }
}

/// Either number may be beyond a float.
fn ratio(part: &BigUint, whole: &BigUint) -> f64 {
    let excess = whole.bits().saturating_sub(u64::BITS.into());
    let float = |number: &BigUint| u64::try_from(number >> excess).unwrap_or(u64::MAX) as f64;
    float(part) / float(whole)
}

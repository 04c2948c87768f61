//! `play`: a game between a person and the computer, with no terminal in it.

mod dealing;
mod picture;
mod placing;
pub(crate) mod screen;

use std::fmt;

use kletka_core::generate::fresh_seed;
use kletka_core::{Budget, Cell, Error, seed};
use serde::{Deserialize, Serialize};

use crate::engine::player::{Player, Strength, Target};
use crate::puzzle::position::means;
use crate::puzzle::rules::Rules;
use crate::verbs::simulate::deal;
use crate::{Answer, Mark, Ship, Shot, cell_name, format};
use dealing::Fleets;

kletka_core::options! {
    /// How a game is to be played.
    #[derive(Default, Eq)]
    pub struct GameOptions {
        /// How well the computer plays. The command asks, unless this is given.
        pub strength: Strength,
        /// Get the same random fleets, and the same shots from the computer, each time.
        pub seed: Option<u64> => value("S"),
        /// Whether a hit earns another shot. By default it does, unless ships may touch.
        pub extra_shot: Option<bool>,
    }
}

/// One of the two who play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The person, who fires first.
    Person,
    /// The computer.
    Computer,
}

/// What came of a shot. It prints as `G4: miss`, `G4: hit` or `G4: sunk, a ship of 3`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ShotReport {
    /// Where it fell, such as `G4`.
    pub cell: String,
    /// Whether a ship was there.
    pub hit: bool,
    /// The length of the ship, if it sank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sunk: Option<usize>,
}

impl fmt::Display for ShotReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.hit, self.sunk) {
            (_, Some(length)) => say_to!(f, "{}: sunk, a ship of {length}", self.cell),
            (true, None) => say_to!(f, "{}: hit", self.cell),
            (false, None) => say_to!(f, "{}: miss", self.cell),
        }
    }
}

/// The shot that the strongest player would fire in the person's place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HintReport {
    /// Where, such as `G4`.
    pub cell: String,
    /// The chance of a ship there, from 0 to 1.
    pub chance: f64,
    /// Whether that chance was counted, not estimated.
    pub exact: bool,
}

/// A fleet, and whoever fires at it.
struct Sea {
    fleet: Target,
    attacker: Player,
}

impl Sea {
    fn mark(&self, cell: Cell) -> Mark {
        self.attacker.position().mark(cell)
    }

    fn shots(&self) -> &[Shot] {
        self.attacker.position().shots()
    }

    fn sunk(&self) -> impl Iterator<Item = Ship> {
        self.fleet
            .ships()
            .filter_map(|(ship, sunk)| sunk.then_some(ship))
    }

    fn hint(&mut self) -> Result<(Cell, HintReport), Error> {
        let aim = self
            .attacker
            .aim(&mut Budget::unlimited())
            .map_err(Error::new)?;
        let aim = aim.ok_or_else(|| Error::new(phrase!("the game is over")))?;
        let hint = HintReport {
            cell: cell_name(aim.cell),
            chance: aim.chance,
            exact: aim.is_exact,
        };
        Ok((aim.cell, hint))
    }
}

/// A game against the computer: the person places a fleet, and then they fire in turns.
///
/// Whatever is refused changes nothing, so it costs no turn.
///
/// ```
/// use kletka::battleship::{Game, Rules, Side};
///
/// let rules = Rules::new(5, 5, &[3, 2], false)?;
/// let mut game = Game::new(&rules, &Default::default())?;
/// game.place("A1-A3 D5-E5")?;
/// while let Some(side) = game.turn() {
///     let shot = match side {
///         Side::Person => game.hint().and_then(|hint| game.fire(&hint.cell))?,
///         Side::Computer => game.reply()?,
///     };
///     println!("{shot}\n{}", game.draw(false));
/// }
/// assert!(game.winner().is_some());
/// # Ok::<(), kletka::Error>(())
/// ```
pub struct Game {
    rules: crate::Rules,
    fleets: Fleets,
    extra_shot: bool,
    /// The person's fleet, at which the computer fires.
    home: Sea,
    /// The computer's fleet. Its attacker only gives hints.
    away: Sea,
    turn: Side,
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("seed", &self.seed())
            .finish_non_exhaustive()
    }
}

impl Game {
    /// The computer takes a uniformly random fleet. Fails if none can be drawn.
    pub fn new(rules: &Rules, options: &GameOptions) -> Result<Self, Error> {
        let (rules, seed) = (rules.in_full(), options.seed.unwrap_or_else(fresh_seed));
        let mut fleets = Fleets::new(seed);
        let away = fleets.next(&rules)?;
        Ok(Self::between(rules, Vec::new(), away, options, fleets))
    }

    /// The person's ships, and the computer's.
    fn between(
        rules: crate::Rules,
        home: Vec<Ship>,
        away: Vec<Ship>,
        options: &GameOptions,
        fleets: Fleets,
    ) -> Self {
        let seed = fleets.seed;
        let sea = |ships, strength, index| Sea {
            fleet: Target::new(ships),
            attacker: Player::new(&rules, strength, seed::derive(seed, index), means(None)),
        };
        Self {
            home: sea(home, options.strength, 0),
            away: sea(away, Strength::Hard, 1),
            extra_shot: options.extra_shot.unwrap_or(!rules.touching),
            turn: Side::Person,
            rules,
            fleets,
        }
    }

    /// Changes how well the computer plays, from its next shot on.
    pub fn set_strength(&mut self, strength: Strength) {
        self.home.attacker.set_strength(strength);
    }

    /// The seed that brings the same game again.
    pub fn seed(&self) -> u64 {
        self.fleets.seed
    }

    /// Whether a hit earns another shot.
    pub fn extra_shot(&self) -> bool {
        self.extra_shot
    }

    /// Who fires next: nobody until the fleet is placed, or once the game is over.
    pub fn turn(&self) -> Option<Side> {
        (self.unplaced().is_empty() && self.winner().is_none()).then_some(self.turn)
    }

    /// Who has sunk the other's fleet.
    pub fn winner(&self) -> Option<Side> {
        let has_won = |&side: &Side| self.shots(side) > 0 && self.under_fire(side).fleet.is_sunk();
        [Side::Person, Side::Computer].into_iter().find(has_won)
    }

    /// How many shots that side has fired.
    pub fn shots(&self, side: Side) -> usize {
        self.under_fire(side).shots().len()
    }

    /// The lengths of that side's own ships that have not sunk, from the longest down.
    pub fn afloat(&self, side: Side) -> Vec<usize> {
        let sea = match side {
            Side::Person => &self.home,
            Side::Computer => &self.away,
        };
        let afloat = sea.fleet.ships().filter(|&(_, sunk)| !sunk);
        let fleet = crate::Fleet::new(afloat.map(|(ship, _)| ship.length()));
        fleet.lengths().to_vec()
    }

    /// The person's shot, at a cell such as `G4`, in Latin or Cyrillic and either case.
    ///
    /// It refuses a cell that is off the board, was fired at, or must be water for lying beside a
    /// sunk ship.
    pub fn fire(&mut self, cell: &str) -> Result<ShotReport, Error> {
        self.expect_turn(Side::Person)?;
        let cell = format::read_cell(cell, self.rules.size).map_err(Error::new)?;
        let name = cell_name(cell);
        if self.away.mark(cell) != Mark::Unknown {
            return Err(Error::new(say!("you have already fired at {name}")));
        }
        if self.away.sunk().any(|ship| self.denies(ship, cell)) {
            return Err(Error::new(say!(
                "{name} is beside a sunk ship, so it is water"
            )));
        }
        Ok(self.take_shot(cell))
    }

    /// The computer's shot.
    pub fn reply(&mut self) -> Result<ShotReport, Error> {
        self.expect_turn(Side::Computer)?;
        let (cell, _) = self.home.hint()?;
        Ok(self.take_shot(cell))
    }

    /// A shot for the person, worked out from the answers alone.
    pub fn hint(&mut self) -> Result<HintReport, Error> {
        Ok(self.away.hint()?.1)
    }

    fn take_shot(&mut self, cell: Cell) -> ShotReport {
        let (sea, other) = match self.turn {
            Side::Person => (&mut self.away, Side::Computer),
            Side::Computer => (&mut self.home, Side::Person),
        };
        let answer = sea.fleet.answer(cell);
        sea.attacker.tell(Shot { cell, answer });
        if answer == Answer::Miss || !self.extra_shot {
            self.turn = other;
        }
        if self.winner().is_some() {
            self.home.attacker.forget_plans();
            self.away.attacker.forget_plans();
        }
        ShotReport {
            cell: cell_name(cell),
            hit: answer != Answer::Miss,
            sunk: match answer {
                Answer::Sunk(length) => length,
                _ => None,
            },
        }
    }

    fn under_fire(&self, from: Side) -> &Sea {
        match from {
            Side::Person => &self.away,
            Side::Computer => &self.home,
        }
    }

    fn expect_turn(&self, side: Side) -> Result<(), Error> {
        Err(Error::new(match self.turn() {
            Some(turn) if turn == side => return Ok(()),
            Some(Side::Person) => phrase!("it is your turn"),
            Some(Side::Computer) => phrase!("it is the computer's turn"),
            None if self.winner().is_some() => phrase!("the game is over"),
            None => phrase!("your fleet is not all placed"),
        }))
    }

    /// Whether a ship leaves no room on this cell for another.
    fn denies(&self, ship: Ship, cell: Cell) -> bool {
        let margin = usize::from(!self.rules.touching);
        let near = |first, last, line| first <= line + margin && line <= last + margin;
        near(ship.bow.row, ship.stern.row, cell.row)
            && near(ship.bow.column, ship.stern.column, cell.column)
    }
}

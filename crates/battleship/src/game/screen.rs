//! A game worked out afresh from its fleets and shots, so that a saved one needs nothing else.

use kletka_core::{Budget, Cell, Error};
use serde::{Deserialize, Serialize};

use super::{Fleets, Game, GameOptions, Rules, Sea, ShotReport, Side};
use crate::format::{Listable, read_cell};
use crate::screen::indices;
use crate::{Deployment, Mark, Ship};

/// A fleet, of ships such as `A1-A4`, and the shots fired at it, such as `B7`.
#[derive(Clone, Debug, Deserialize)]
pub struct SavedWaters {
    ships: Vec<String>,
    shots: Vec<String>,
}

/// A game as the person may see it.
#[derive(Clone, Debug, Serialize)]
pub struct GameView {
    fleet: Vec<usize>,
    turn: Option<Side>,
    winner: Option<Side>,
    own: Waters,
    enemy: Waters,
    /// The computer's next shot, if it was asked for and is due.
    aim: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct Waters {
    cells: Vec<Shown>,
    wrecks: Vec<Vec<usize>>,
    /// The ships afloat, unless they are hidden.
    afloat: Vec<Vec<usize>>,
    /// The shots at it since the person's latest turn began.
    latest: Vec<ShotReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Shown {
    Unknown,
    /// Not fired at, but beside a wreck that no ship may touch.
    Water,
    Miss,
    Hit,
    Sunk,
}

impl SavedWaters {
    fn ships(&self, rules: &crate::Rules) -> Result<Vec<Ship>, Error> {
        let ships = Deployment::entries(&self.ships.join(" "), rules.size).map_err(Error::new)?;
        let fleet = Deployment::listed(rules.size, ships.clone());
        let verdict = fleet.judge(rules, &mut Budget::unlimited());
        verdict.map_err(Error::new)?.map_err(Error::new)?;
        Ok(ships)
    }
}

impl GameView {
    /// Fails unless both fleets are legal and the shots can have been fired in turn.
    pub fn new(
        rules: &Rules,
        own: &SavedWaters,
        enemy: &SavedWaters,
        options: &GameOptions,
        aims: bool,
    ) -> Result<Self, Error> {
        let rules = rules.in_full();
        let (home, away) = (own.ships(&rules)?, enemy.ships(&rules)?);
        let fleets = Fleets::new(options.seed.unwrap_or(0));
        let mut game = Game::between(rules, home, away, options, fleets);
        let [by_person, by_computer] = game.replay([&enemy.shots, &own.shots])?;
        let aims = aims && game.turn() == Some(Side::Computer);
        let aim = aims.then(|| game.home.hint()).transpose()?;
        Ok(Self {
            fleet: game.rules.fleet.lengths().to_vec(),
            turn: game.turn(),
            winner: game.winner(),
            own: game.waters(&game.home, true, by_computer),
            enemy: game.waters(&game.away, game.winner().is_some(), by_person),
            aim: aim.map(|(_, hint)| hint.cell),
        })
    }
}

impl Game {
    /// Fires the person's and the computer's shots in turn, and returns those of the latest round.
    fn replay(&mut self, shots: [&[String]; 2]) -> Result<[Vec<ShotReport>; 2], Error> {
        let mut latest: [Vec<_>; 2] = Default::default();
        while let Some(side) = self.turn()
            && let Some(name) = shots[side as usize].get(self.shots(side))
        {
            let cell = read_cell(name, self.rules.size).map_err(Error::new)?;
            if self.under_fire(side).mark(cell) != Mark::Unknown {
                return Err(Error::new(say!("{name} is fired at twice")));
            }
            if side == Side::Person && !latest[Side::Computer as usize].is_empty() {
                latest = Default::default();
            }
            latest[side as usize].push(self.take_shot(cell));
        }
        let fired = [Side::Person, Side::Computer].map(|side| self.shots(side));
        match fired == shots.map(<[_]>::len) {
            true => Ok(latest),
            false => Err(Error::new(phrase!("a shot is fired out of turn"))),
        }
    }

    fn waters(&self, sea: &Sea, is_open: bool, latest: Vec<ShotReport>) -> Waters {
        let size = self.rules.size;
        let is_wreck = |cell| sea.sunk().flat_map(Ship::cells).any(|it| it == cell);
        let shown = |cell: Cell| match sea.mark(cell) {
            Mark::Unknown if sea.sunk().any(|ship| self.denies(ship, cell)) => Shown::Water,
            Mark::Unknown => Shown::Unknown,
            Mark::Miss => Shown::Miss,
            _ if is_wreck(cell) => Shown::Sunk,
            _ => Shown::Hit,
        };
        let afloat = sea.fleet.ships().filter(|&(_, sunk)| is_open && !sunk);
        Waters {
            cells: size.cells().map(shown).collect(),
            wrecks: Vec::from_iter(sea.sunk().map(|ship| indices(ship.cells(), size))),
            afloat: Vec::from_iter(afloat.map(|(ship, _)| indices(ship.cells(), size))),
            latest,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Both have a ship at A1-B1 and one at E1.
    fn view(touching: bool, person: &str, computer: &str) -> Result<GameView, Error> {
        let rules = Rules::new(6, 1, &[2, 1], touching).unwrap();
        let waters = |shots: &str| SavedWaters {
            ships: vec!["A1-B1".into(), "E1".into()],
            shots: shots.split_whitespace().map(String::from).collect(),
        };
        let (own, enemy) = (waters(computer), waters(person));
        GameView::new(&rules, &own, &enemy, &Default::default(), true)
    }

    fn told(waters: &Waters) -> Vec<String> {
        waters.latest.iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_round_is_the_persons_turn_and_the_whole_reply() {
        let replied = view(false, "E1 C1", "A1 B1 F1").unwrap();
        assert_eq!(told(&replied.enemy), ["E1: sunk, a ship of 1", "C1: miss"]);
        let reply = ["A1: hit", "B1: sunk, a ship of 2", "F1: miss"];
        assert_eq!(told(&replied.own), reply);
        let next = view(false, "E1 C1 A1", "A1 B1 F1").unwrap();
        assert_eq!((told(&next.enemy).len(), told(&next.own).len()), (1, 0));
        assert_eq!(next.turn, Some(Side::Person));
    }

    #[test]
    fn only_where_ships_keep_apart_is_there_water_round_a_wreck_and_another_shot() {
        use Shown::*;
        let apart = view(false, "E1", "").unwrap();
        let cells = [Unknown, Unknown, Unknown, Water, Sunk, Water];
        assert_eq!((apart.enemy.cells, apart.aim), (cells.to_vec(), None));
        let touching = view(true, "E1", "").unwrap();
        assert!(!touching.enemy.cells.contains(&Water));
        assert_eq!(touching.turn, Some(Side::Computer));
    }

    #[test]
    fn the_computer_finishes_a_ship_and_shows_its_own_only_at_the_end() {
        let aiming = view(false, "C1", "A1").unwrap();
        assert_eq!(aiming.aim.unwrap(), "B1");
        assert!(aiming.enemy.afloat.is_empty());
        let lost = view(false, "C1", "A1 B1 E1").unwrap();
        assert_eq!((lost.winner, lost.turn), (Some(Side::Computer), None));
        assert_eq!(lost.enemy.afloat, [vec![0, 1], vec![4]]);
    }

    #[test]
    fn shots_that_cannot_have_been_fired_are_refused() {
        for (person, computer) in [("A1 A1", ""), ("", "A1"), ("C1 D1", ""), ("K1", "")] {
            assert!(view(false, person, computer).is_err(), "{person}");
        }
    }
}

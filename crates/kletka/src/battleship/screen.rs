//! A fleet under fire, worked out afresh from the shots, so that a saved game needs nothing else.

use kletka_base::Budget;
use kletka_battleship::format::{Listable, read_cell};
use kletka_battleship::player::{Player, Target};
use kletka_battleship::{Answer, Deployment, Mark, Ship, Shot, cell_name};
use serde::Serialize;

use super::position::means;
use super::{Rules, Strength};
use crate::Error;

/// What each shot did, and where the computer would fire next.
#[derive(Clone, Debug, Serialize)]
pub struct Sea {
    shots: Vec<Fired>,
    afloat: Vec<usize>,
    aim: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct Fired {
    cell: String,
    hit: bool,
    sunk: Option<Vec<String>>,
}

impl Sea {
    /// Ships are written as `A1-A4`, and shots as `B7`. With no `strength` nobody aims.
    pub fn new(
        rules: &Rules,
        ships: &[String],
        shots: &[String],
        strength: Option<Strength>,
        seed: u64,
    ) -> Result<Self, Error> {
        let (rules, budget) = (rules.in_full(), &mut Budget::unlimited());
        let ships = Deployment::entries(&ships.join(" "), rules.size).map_err(Error::new)?;
        let verdict = Deployment::listed(rules.size, ships.clone()).judge(&rules, budget);
        verdict.map_err(Error::new)?.map_err(Error::new)?;
        let mut fleet = Target::new(ships);
        let luck = kletka_base::seed::derive(seed, shots.len() as u64);
        let mut player = Player::new(&rules, strength.unwrap_or_default(), luck, means(None));
        let mut fire = |name: &String| {
            let cell = read_cell(name, rules.size).map_err(Error::new)?;
            if player.position().mark(cell) != Mark::Unknown {
                return Err(Error::new(format_args!("{name} is fired at twice")));
            }
            let answer = fleet.answer(cell);
            player.tell(Shot { cell, answer });
            let is_sunk_here =
                |&(ship, sunk): &(Ship, bool)| sunk && ship.cells().any(|it| it == cell);
            let sunk = fleet.ships().find(is_sunk_here);
            Ok(Fired {
                cell: cell_name(cell),
                hit: answer != Answer::Miss,
                sunk: sunk.map(|(ship, _)| ship.cells().map(cell_name).collect()),
            })
        };
        let shots = shots.iter().map(&mut fire).collect::<Result<_, _>>()?;
        let mut afloat = Vec::from_iter(fleet.ships().filter(|it| !it.1).map(|it| it.0.length()));
        afloat.sort_by(|a, b| b.cmp(a));
        let aim = match strength.filter(|_| !fleet.is_sunk()) {
            Some(_) => player.aim(budget).map_err(Error::new)?,
            None => None,
        };
        let aim = aim.map(|aim| cell_name(aim.cell));
        Ok(Self { shots, afloat, aim })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_computer_finishes_a_ship_that_it_has_hit() {
        let (rules, ships) = (Rules::new(4, 1, &[2], false).unwrap(), ["A1-B1".into()]);
        let sea = |shots: &[String]| Sea::new(&rules, &ships, shots, Some(Strength::Hard), 1);
        assert_eq!(sea(&["A1".into()]).unwrap().aim.unwrap(), "B1");
        let over = sea(&["A1".into(), "B1".into()]).unwrap();
        assert_eq!(over.shots[1].sunk.as_ref().unwrap(), &["A1", "B1"]);
        assert!(over.aim.is_none() && over.afloat.is_empty());
        assert!(sea(&["A1".into(), "A1".into()]).is_err());
    }
}

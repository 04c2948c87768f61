//! Placing the person's fleet, before the first shot.

use kletka_core::{Budget, Error, read};

use super::{Game, Side, means};
use crate::engine::player::Target;
use crate::format::{self, Layout, Listable};
use crate::{Deployment, Foul, Ship};

impl Game {
    /// The lengths of the ships that the person has yet to place, from the longest down.
    pub fn unplaced(&self) -> Vec<usize> {
        let mut lengths = self.rules.fleet.lengths().to_vec();
        for (ship, _) in self.home.fleet.ships() {
            if let Some(place) = lengths.iter().position(|&length| length == ship.length()) {
                lengths.remove(place);
            }
        }
        lengths
    }

    /// Adds ships, such as `A1-A4 C7`: all of them, or none if that would break a rule.
    pub fn place(&mut self, ships: &str) -> Result<(), Error> {
        let mut placed = self.placed()?;
        let before = placed.len();
        for line in ships.lines() {
            let line = read::text::clean(line.as_bytes());
            placed.extend(Deployment::entries(&line, self.rules.size).map_err(Error::new)?);
        }
        if placed.len() == before {
            return Err(Error::new(phrase!("write a ship by its ends, as in A1-A4")));
        }
        match self.foul(&Deployment::listed(self.rules.size, placed.clone()))? {
            Some(Foul::Fleet(mut miscounts)) => {
                miscounts.retain(|miscount| miscount.found.len() > miscount.wanted);
                if !miscounts.is_empty() {
                    return Err(Error::new(Foul::Fleet(miscounts)));
                }
            }
            Some(foul) => return Err(Error::new(foul)),
            None => {}
        }
        self.home.fleet = Target::new(placed);
        Ok(())
    }

    /// Takes the whole fleet from the contents of a file: a list of ships, or a grid. Where a grid
    /// can be cut into the fleet in several ways, one of them is taken.
    pub fn place_fleet(&mut self, contents: impl AsRef<[u8]>) -> Result<(), Error> {
        self.placed()?;
        let reader = format::game_reader::<Deployment>(&self.rules, Some(Layout::List), false);
        let records = read::all(reader, contents.as_ref()).into_iter();
        let records: Vec<_> = records.collect::<Result<_, _>>().map_err(Error::new)?;
        let fleet = match &records[..] {
            [only] => &only.puzzle,
            [] => return Err(Error::new(phrase!("no fleet found"))),
            _ => {
                return Err(Error::new(phrase!(
                    "several fleets, where one was expected"
                )));
            }
        };
        if let Some(foul) = self.foul(fleet)? {
            return Err(Error::new(foul));
        }
        self.home.fleet = Target::new(match fleet.ships() {
            Some(ships) => ships.to_vec(),
            None => self.cut(fleet)?,
        });
        Ok(())
    }

    /// Replaces whatever is placed by a uniformly random fleet, another each time.
    pub fn place_at_random(&mut self) -> Result<(), Error> {
        self.placed()?;
        self.home.fleet = Target::new(self.fleets.next(&self.rules)?);
        Ok(())
    }

    /// Takes back the ships that were placed last, up to that many.
    pub fn take_back(&mut self, ships: usize) -> Result<(), Error> {
        let mut placed = self.placed()?;
        placed.truncate(placed.len().saturating_sub(ships));
        self.home.fleet = Target::new(placed);
        Ok(())
    }

    /// The ships so far, if they may still be moved.
    fn placed(&self) -> Result<Vec<Ship>, Error> {
        match self.shots(Side::Person) {
            0 => Ok(self.home.fleet.ships().map(|(ship, _)| ship).collect()),
            _ => Err(Error::new(phrase!("ships can't move once a shot is fired"))),
        }
    }

    fn foul(&self, fleet: &Deployment) -> Result<Option<Foul>, Error> {
        let verdict = fleet.judge(&self.rules, &mut Budget::unlimited());
        Ok(verdict.map_err(Error::new)?.err())
    }

    /// The ships of a legal grid.
    fn cut(&self, fleet: &Deployment) -> Result<Vec<Ship>, Error> {
        let ways = fleet.board().cuts(&self.rules, means(None));
        let first = ways.ok().and_then(|ways| ways.fleet(0u8.into()));
        first.ok_or_else(|| {
            Error::new(phrase!(
                "the grid is too tangled to cut into ships; list them"
            ))
        })
    }
}

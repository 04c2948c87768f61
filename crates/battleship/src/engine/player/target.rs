//! A hidden fleet under fire.

use kletka_core::Cell;

use crate::{Answer, Ship};

/// A fleet that answers shots truthfully, and announces the length of each ship that sinks.
#[derive(Clone, Debug)]
pub struct Target {
    /// Each ship, with a bit for each of its cells that is not hit, from the bow.
    ships: Vec<(Ship, u64)>,
}

impl Target {
    /// These ships, all unharmed.
    pub fn new(ships: impl IntoIterator<Item = Ship>) -> Self {
        let whole = |ship: Ship| (ship, u64::MAX >> (u64::BITS as usize - ship.length()));
        let ships = ships.into_iter().map(whole).collect();
        Self { ships }
    }

    /// Takes a shot at a cell not fired at before.
    pub fn answer(&mut self, cell: Cell) -> Answer {
        for (ship, unharmed) in &mut self.ships {
            if let Some(place) = ship.cells().position(|each| each == cell) {
                *unharmed &= !(1 << place);
                return match unharmed {
                    0 => Answer::Sunk(Some(ship.length())),
                    _ => Answer::Hit,
                };
            }
        }
        Answer::Miss
    }

    /// Each ship, and whether it has sunk.
    pub fn ships(&self) -> impl Iterator<Item = (Ship, bool)> {
        let ships = self.ships.iter();
        ships.map(|&(ship, unharmed)| (ship, unharmed == 0))
    }

    /// Whether every ship has sunk.
    pub fn is_sunk(&self) -> bool {
        self.ships().all(|(_, sunk)| sunk)
    }
}

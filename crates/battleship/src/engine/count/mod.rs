//! Exact counts of the fleets that agree with what is known, and what follows from them: each
//! cell's odds, the spread of scores, and fleets drawn exactly uniformly.
//!
//! A [`Space`] says where ships may lie. `graph` sweeps it into a graph whose paths are the fleets,
//! and `table` counts those paths.

mod deal;
mod estimate;
mod graph;
mod limits;
mod number;
mod occupancy;
mod scores;
mod space;
mod table;

use kletka_core::{Budget, Shard};
use num_bigint::BigUint;

pub use deal::Dealer;
pub use estimate::Estimate;
pub use limits::{CountConfig, Failure};
pub use scores::Scores;
pub use space::{Known, Space};

use crate::Ship;
use graph::{Graph, Keep};
use table::Paths;

/// How many fleets there are, and how many of them have a ship on each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    /// All the fleets.
    pub fleets: BigUint,
    /// By cell, row by row.
    pub cells: Vec<BigUint>,
}

impl Space {
    /// How many fleets there are. A shard has those whose first ship, in the order of the sweep,
    /// is dealt to it.
    pub fn count(
        &self,
        shard: Shard,
        means: CountConfig,
        budget: &mut Budget,
    ) -> Result<BigUint, Failure> {
        let Some(settled) = self.settle() else {
            return Ok(BigUint::ZERO);
        };
        let mut fleets = BigUint::ZERO;
        for sweep in settled.sweeps() {
            let graph = Graph::new(&sweep, Keep::Front, means.memory, budget)?;
            fleets += table::count(graph, shard, means.level, budget)?;
        }
        Ok(fleets)
    }

    /// How many fleets there are, in all and on each cell.
    pub fn odds(&self, means: CountConfig, budget: &mut Budget) -> Result<Odds, Failure> {
        let (mut fleets, width) = (BigUint::ZERO, self.size().width());
        let mut cells = vec![BigUint::ZERO; width * self.size().height()];
        let mut add = |ship: Ship, count: &BigUint| {
            ship.cells()
                .for_each(|cell| cells[cell.row * width + cell.column] += count);
        };
        if let Some(settled) = self.settle() {
            for sweep in settled.sweeps() {
                let graph = Graph::new(&sweep, Keep::All, means.memory, budget)?;
                // An untouched board looks the same upside down, so its upper half tells all.
                let (size, is_blank) = (sweep.space.size, self.known.iter().all(|&row| row == 0));
                let rows = if is_blank {
                    size.height().div_ceil(2)
                } else {
                    size.height()
                };
                fleets += table::weigh(
                    graph,
                    rows * size.width(),
                    means.level,
                    budget,
                    &mut |ship, count| {
                        add(ship, count);
                        if is_blank && let Some(image) = sweep.image_below(ship, rows) {
                            add(image, count);
                        }
                    },
                )?;
            }
            settled.certain.iter().for_each(|&ship| add(ship, &fleets));
        }
        Ok(Odds { fleets, cells })
    }

    /// The fleets, numbered.
    pub fn fleet_list(
        &self,
        means: CountConfig,
        budget: &mut Budget,
    ) -> Result<FleetList, Failure> {
        let mut catalogue = FleetList::default();
        let Some(settled) = self.settle() else {
            return Ok(catalogue);
        };
        for sweep in settled.sweeps() {
            let memory = means.memory.saturating_sub(catalogue.bytes);
            let graph = Graph::new(&sweep, Keep::All, memory, budget)?;
            catalogue.bytes += graph.bytes;
            let paths = table::paths(graph, means.level, budget)?;
            catalogue.total += paths.total();
            catalogue.parts.push(paths);
        }
        catalogue.certain = settled.certain;
        Ok(catalogue)
    }
}

/// Every fleet of a [`Space`], by number.
#[derive(Default)]
pub struct FleetList {
    certain: Vec<Ship>,
    parts: Vec<Box<dyn Paths>>,
    total: BigUint,
    bytes: u64,
}

impl FleetList {
    /// How many fleets there are.
    pub fn total(&self) -> &BigUint {
        &self.total
    }

    /// The ships of the fleet with this number, from 0, in no particular order.
    pub fn fleet(&self, mut number: BigUint) -> Option<Vec<Ship>> {
        for part in &self.parts {
            if number < *part.total() {
                let mut ships = self.certain.clone();
                part.follow(&number, &mut ships);
                return Some(ships);
            }
            number -= part.total();
        }
        None
    }

    /// A fleet drawn exactly uniformly, if there is any.
    pub fn draw(&self, random: &mut impl rand::Rng) -> Option<Vec<Ship>> {
        self.fleet(number::below(&self.total, random)?)
    }
}

//! Estimates for boards that are too large to count.
//!
//! A sample places the ships one by one, each anywhere that is still free, beginning with those
//! that cover the hits. That favours some fleets, so each is weighed by the product of the choices
//! that there were on the way, which makes the estimate of every count unbiased.
//! Its powers and logarithms are `libm`'s, which are the same on every platform.

use kletka_core::{Budget, Cell, Stopped};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::occupancy::Occupancy;
use super::space::Space;
use crate::Ship;

/// What some samples say of a [`Space`].
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// The decimal logarithm of the number of fleets, which may itself be beyond a float.
    pub log10_fleets: f64,
    /// The chance of a ship on each cell, row by row.
    pub chances: Vec<f64>,
    /// How many uniformly drawn fleets would have told about as much.
    pub effective_samples: f64,
}

impl Space {
    /// `None` if no sample came to a whole fleet, which does not prove that there is none.
    pub fn estimate(
        &self,
        samples: u64,
        random: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Option<Estimate>, Stopped> {
        let width = self.size.width();
        let mut cells = vec![0.0; width * self.size.height()];
        // Weights are held relative to the greatest so far.
        let (mut scale, mut sum, mut squares) = (f64::NEG_INFINITY, 0.0, 0.0);
        let mut sampler = Sampler::new(self);
        for _ in 0..samples {
            budget.spend(1 + sampler.ships.len() as u64)?;
            let Some(log_weight) = sampler.sample(random) else {
                continue;
            };
            if log_weight > scale {
                let shrink = libm::exp10(scale - log_weight);
                cells.iter_mut().for_each(|cell| *cell *= shrink);
                (scale, sum, squares) = (log_weight, sum * shrink, squares * shrink * shrink);
            }
            let weight = libm::exp10(log_weight - scale);
            (sum, squares) = (sum + weight, squares + weight * weight);
            for cell in sampler.ships.iter().flat_map(|ship| ship.cells()) {
                cells[cell.row * width + cell.column] += weight;
            }
        }
        Ok((sum > 0.0).then(|| Estimate {
            log10_fleets: scale + libm::log10(sum / samples as f64),
            chances: cells.iter().map(|cell| cell / sum).collect(),
            effective_samples: sum * sum / squares,
        }))
    }
}

struct Sampler<'a> {
    space: &'a Space,
    /// Each required cell, and the ships that could cover it, with their classes.
    covers: Vec<(Cell, Vec<(usize, Ship)>)>,
    occupancy: Occupancy,
    ships: Vec<Ship>,
    choices: Vec<(usize, Ship)>,
}

impl<'a> Sampler<'a> {
    fn new(space: &'a Space) -> Self {
        let required = space
            .size
            .cells()
            .filter(|cell| space.required[cell.row] >> cell.column & 1 == 1);
        let mut covers = Vec::from_iter(required.map(|cell| (cell, Vec::new())));
        for (index, class) in space.classes.iter().enumerate() {
            for (ship, cell) in class
                .places
                .iter()
                .flat_map(|&ship| ship.cells().map(move |cell| (ship, cell)))
            {
                let place = |cell: Cell| (cell.row, cell.column);
                if let Ok(found) = covers.binary_search_by_key(&place(cell), |cover| place(cover.0))
                {
                    covers[found].1.push((index, ship));
                }
            }
        }
        covers.sort_by_key(|(_, ships)| ships.len());
        Self {
            space,
            covers,
            occupancy: Occupancy::new(space.size, space.touching),
            ships: Vec::new(),
            choices: Vec::new(),
        }
    }

    /// Places a fleet, and returns the decimal logarithm of its weight.
    fn sample(&mut self, random: &mut impl Rng) -> Option<f64> {
        self.occupancy.clear();
        self.ships.clear();
        let mut left = Vec::from_iter(self.space.classes.iter().map(|class| class.ships));
        let mut log_weight = 0.0;
        for index in 0..self.covers.len() {
            let (cell, covers) = &self.covers[index];
            // No ship may lie beside a required cell, so only one that covers it denies it.
            if self.occupancy.admits(Ship {
                bow: *cell,
                stern: *cell,
            }) {
                self.choices.clear();
                self.choices
                    .extend(covers.iter().filter(|&&(class, _)| left[class] > 0));
                log_weight += self.place(&mut left, random)?;
            }
        }
        for (index, class) in self.space.classes.iter().enumerate().rev() {
            self.choices.clear();
            self.choices
                .extend(class.places.iter().map(|&ship| (index, ship)));
            while let alike @ 1.. = left[index] {
                // Ships of one length could have been placed in any order.
                log_weight += self.place(&mut left, random)? - libm::log10(alike as f64);
            }
        }
        Some(log_weight)
    }

    /// Places one of the choices that still fit, and returns the logarithm of their number.
    fn place(&mut self, left: &mut [usize], random: &mut impl Rng) -> Option<f64> {
        self.choices
            .retain(|&(_, ship)| self.occupancy.admits(ship));
        let &(class, ship) = self.choices.choose(random)?;
        left[class] -= 1;
        self.occupancy.place(ship);
        self.ships.push(ship);
        Some(libm::log10(self.choices.len() as f64))
    }
}

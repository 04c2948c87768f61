//! Draws fleets exactly uniformly, by whichever of three ways is quickest for the rules.

use kletka_core::{Budget, Cell, seed};
use num_bigint::BigUint;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::occupancy::{Occupancy, span};
use super::scores::{Scores, strips};
use super::{CountConfig, Failure, FleetList, Space, number};
use crate::{Rules, Ship};

/// How many tries show whether a way of drawing succeeds often enough.
const PROBES: usize = 4000;
/// Of those, how many scatterings must succeed for it to be quicker than a catalogue.
const SCATTERINGS_NEEDED: usize = 100;
/// And how many fleets must have the score, for waiting for one to be quicker than confining them.
const SCORES_NEEDED: usize = 20;
/// The tries after which one deal gives up.
const PATIENCE: usize = 200_000;

enum Way {
    /// Each ship goes anywhere, and all start again if two collide. It needs no memory.
    Scatter,
    FleetList(FleetList),
    /// As many lines as the points wanted are emptied first, with the chance that they deserve. A
    /// fleet with just those points can come from only one such choice, so each is as likely.
    Confine(Vec<Confinement>),
}

struct Confinement {
    /// Sets of rows that leave the same strips, and sets of columns.
    sets: [Vec<u64>; 2],
    /// The fleets that leave the first of each empty.
    catalogue: FleetList,
    /// The fleets of all its sets, and of the confinements before it.
    fleets_so_far: BigUint,
}

/// A source of fleets that are all equally likely.
pub struct Dealer {
    space: Space,
    points: Option<usize>,
    way: Way,
}

impl Dealer {
    /// For all fleets, or only for those that score `points`. The fleets that a seed gives depend
    /// on the rules, the points and the memory allowed.
    pub fn new(
        rules: &Rules,
        points: Option<usize>,
        means: CountConfig,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let mut dealer = Self {
            space: Space::empty(rules),
            points: None,
            way: Way::Scatter,
        };
        if dealer.successes() < SCATTERINGS_NEEDED {
            match dealer.space.fleet_list(means, budget) {
                Ok(catalogue) => dealer.way = Way::FleetList(catalogue),
                Err(Failure::Memory) => {}
                Err(failure) => return Err(failure),
            }
        }
        dealer.points = points;
        if let Some(points) = points
            && dealer.successes() < SCORES_NEEDED
        {
            match confinements(&dealer.space, points, means, budget) {
                Ok(confinements) => dealer.way = Way::Confine(confinements),
                Err(Failure::Memory | Failure::TooManyLines) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(dealer)
    }

    /// Whether it is certain that no fleet is as wanted.
    pub fn is_empty(&self) -> bool {
        let size = self.space.size;
        match &self.way {
            Way::Scatter => self.points > Some(size.width() + size.height()),
            Way::FleetList(catalogue) => *catalogue.total() == BigUint::ZERO,
            Way::Confine(confinements) => confinements.is_empty(),
        }
    }

    /// The memory that its tables take.
    pub fn bytes(&self) -> u64 {
        match &self.way {
            Way::Scatter => 0,
            Way::FleetList(catalogue) => catalogue.bytes,
            Way::Confine(confinements) => confinements.iter().map(|it| it.catalogue.bytes).sum(),
        }
    }

    /// The ships of a fleet, in no particular order; or `None` if many tries gave none.
    pub fn deal(&self, random: &mut impl Rng) -> Option<Vec<Ship>> {
        let tries = if self.is_empty() { 0 } else { PATIENCE };
        (0..tries).find_map(|_| self.attempt(random))
    }

    fn successes(&self) -> usize {
        let mut random = seed::stream(0, 0);
        (0..PROBES)
            .filter_map(|_| self.attempt(&mut random))
            .count()
    }

    fn attempt(&self, random: &mut impl Rng) -> Option<Vec<Ship>> {
        let ships = match &self.way {
            Way::Scatter => self.scatter(random),
            Way::FleetList(catalogue) => catalogue.draw(random),
            Way::Confine(confinements) => self.confine(confinements, random),
        }?;
        self.points
            .is_none_or(|points| points == self.score(&ships))
            .then_some(ships)
    }

    fn score(&self, ships: &[Ship]) -> usize {
        let (mut rows, mut columns) = (0, 0);
        for Ship { bow, stern } in ships {
            rows |= span(bow.row..=stern.row);
            columns |= span(bow.column..=stern.column);
        }
        let size = self.space.size;
        size.width() + size.height() - (rows.count_ones() + columns.count_ones()) as usize
    }

    fn scatter(&self, random: &mut impl Rng) -> Option<Vec<Ship>> {
        let mut occupancy = Occupancy::new(self.space.size, self.space.touching);
        let mut ships = Vec::new();
        for class in self.space.classes.iter().rev() {
            for _ in 0..class.ships {
                let ship = *class
                    .places
                    .choose(random)
                    .filter(|&&ship| occupancy.admits(ship))?;
                occupancy.place(ship);
                ships.push(ship);
            }
        }
        Some(ships)
    }

    fn confine(&self, confinements: &[Confinement], random: &mut impl Rng) -> Option<Vec<Ship>> {
        let number = number::below(&confinements.last()?.fleets_so_far, random)?;
        let chosen =
            &confinements[confinements.partition_point(|each| each.fleets_so_far <= number)];
        let size = self.space.size;
        let rows = rearrangement(size.height(), &chosen.sets[0], random)?;
        let columns = rearrangement(size.width(), &chosen.sets[1], random)?;
        let moved = |cell: Cell| Cell::new(rows[cell.row], columns[cell.column]);
        let ships = chosen.catalogue.draw(random)?.into_iter().map(|ship| Ship {
            bow: moved(ship.bow),
            stern: moved(ship.stern),
        });
        Some(ships.collect())
    }
}

/// Where each line goes when the strips that the first set leaves become those of a random one.
fn rearrangement(side: usize, sets: &[u64], random: &mut impl Rng) -> Option<Vec<usize>> {
    let lines = |set| {
        let strips = strips(side, set).into_iter();
        strips.flat_map(|strip| (0..side).filter(move |line| strip >> line & 1 == 1))
    };
    let mut places = vec![0; side];
    for (from, to) in lines(sets[0]).zip(lines(*sets.choose(random)?)) {
        places[from] = to;
    }
    Some(places)
}

fn confinements(
    space: &Space,
    lines: usize,
    mut means: CountConfig,
    budget: &mut Budget,
) -> Result<Vec<Confinement>, Failure> {
    let scores = Scores::new(space)?;
    let (mut confinements, mut fleets) = (Vec::new(), BigUint::ZERO);
    for rows in &scores.rows {
        for columns in scores
            .columns
            .iter()
            .filter(|columns| rows.lines() + columns.lines() == lines)
        {
            let Some(confined) = scores.confined(rows, columns) else {
                continue;
            };
            let catalogue = confined.fleet_list(means, budget)?;
            if *catalogue.total() != BigUint::ZERO {
                means.memory = means.memory.saturating_sub(catalogue.bytes);
                fleets += catalogue.total() * rows.sets.len() * columns.sets.len();
                confinements.push(Confinement {
                    sets: [rows.sets.clone(), columns.sets.clone()],
                    catalogue,
                    fleets_so_far: fleets.clone(),
                });
            }
        }
    }
    Ok(confinements)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::{Board, Fleet, Size};

    const DRAWS_PER_FLEET: usize = 30;

    fn assert_uniform(dealer: &Dealer, fleets: &[Vec<Ship>]) {
        let name = |ships: &[Ship]| BTreeSet::from_iter(ships.iter().map(Ship::to_string));
        let mut seen = BTreeMap::from_iter(fleets.iter().map(|fleet| (name(fleet), 0.0)));
        let mut random = seed::stream(5, 0);
        for _ in 0..DRAWS_PER_FLEET * fleets.len() {
            *seen
                .get_mut(&name(&dealer.deal(&mut random).unwrap()))
                .unwrap() += 1.0;
        }
        let (expected, freedom) = (DRAWS_PER_FLEET as f64, (fleets.len() - 1) as f64);
        let chi_squared: f64 = seen
            .values()
            .map(|&times: &f64| (times - expected).powi(2) / expected)
            .sum();
        assert!(freedom > 30.0);
        assert!(
            (chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
            "{chi_squared} for {freedom}"
        );
    }

    #[test]
    fn every_way_of_dealing_passes_a_chi_squared_test() {
        let (means, budget) = (CountConfig::default(), &mut Budget::unlimited());
        for (touching, points) in [
            (false, None),
            (true, None),
            (false, Some(3)),
            (true, Some(4)),
        ] {
            let mut rules = Rules::new(Size::new(5, 4).unwrap(), Fleet::new([2, 1, 1]));
            rules.touching = touching;
            let space = Space::empty(&rules);
            let catalogue = space.fleet_list(means, budget).unwrap();
            let mut fleets =
                Vec::from_iter((0u32..).map_while(|number| catalogue.fleet(number.into())));
            fleets.retain(|fleet| {
                let board = Board::from_ships(rules.size, fleet);
                points.is_none_or(|points| points == board.empty_rows() + board.empty_columns())
            });
            let confined =
                points.map(|points| confinements(&space, points, means, budget).unwrap());
            let ways = [Way::Scatter, Way::FleetList(catalogue)];
            for way in ways.into_iter().chain(confined.map(Way::Confine)) {
                let space = space.clone();
                assert_uniform(&Dealer { space, points, way }, &fleets);
            }
        }
    }
}

//! The ships of a fleet that is being drawn cell by cell.

use std::cmp::Reverse;

use kletka_core::{Budget, Cell};

use crate::engine::count::{CountConfig, Failure, FleetList, Known, Space};
use crate::engine::split::groups;
use crate::{Board, Fleet, Rules, Ship};

/// Of more ways than this to cut a drawing into ships, only the first are compared.
const MOST_CUTS: u32 = 10_000;

impl Board {
    /// Every way to cut the ship cells into the fleet.
    pub fn cuts(&self, rules: &Rules, means: CountConfig) -> Result<FleetList, Failure> {
        let known = |cell| match self.is_ship(cell) {
            true => Known::Ship,
            false => Known::Water,
        };
        Space::new(rules, known, |_| true).fleet_list(means, &mut Budget::unlimited())
    }

    /// The cells of each ship, as the player most likely means them; a shape that is no ship is given
    /// whole. Where ships may touch, the cells are cut into some of the fleet, keeping as many of the
    /// `strokes` that drew them as can be.
    pub fn shapes(
        &self,
        rules: &Rules,
        strokes: &[Ship],
        means: CountConfig,
    ) -> Result<Vec<Vec<Cell>>, Failure> {
        let ships = match rules.touching {
            true => self.likeliest_cut(rules, strokes, means)?,
            false => Some(Vec::new()),
        };
        let ships = ships.unwrap_or_else(|| self.intact(strokes));
        let taken = Self::from_ships(self.size(), &ships);
        let rest = Self::from_fn(self.size(), |at| self.is_ship(at) && !taken.is_ship(at));
        let mut shapes = groups(&rest);
        shapes.extend(ships.iter().map(|ship| ship.cells().collect()));
        shapes.iter_mut().for_each(|shape| shape.sort());
        shapes.sort();
        Ok(shapes)
    }

    fn likeliest_cut(
        &self,
        rules: &Rules,
        strokes: &[Ship],
        means: CountConfig,
    ) -> Result<Option<Vec<Ship>>, Failure> {
        let cells = self.size().cells().filter(|&at| self.is_ship(at)).count();
        let mut cuts = Vec::new();
        for lengths in selections(rules.fleet.lengths(), cells) {
            let fleet = Fleet::new(lengths);
            let ways = self.cuts(&Rules { fleet, ..*rules }, means)?;
            cuts.extend((0..MOST_CUTS).map_while(|number| ways.fleet(number.into())));
        }
        let kept = |cut: &[Ship]| cut.iter().filter(|ship| strokes.contains(ship)).count();
        let rank = |cut: &Vec<Ship>| (Reverse(kept(cut)), cut.len());
        Ok(cuts.into_iter().min_by_key(rank))
    }

    /// The strokes that are neither rubbed out nor crossed by a later one.
    fn intact(&self, strokes: &[Ship]) -> Vec<Ship> {
        let mut ships = Vec::new();
        for &stroke in strokes.iter().rev() {
            let taken = Self::from_ships(self.size(), &ships);
            if (stroke.cells()).all(|at| self.is_ship(at) && !taken.is_ship(at)) {
                ships.push(stroke);
            }
        }
        ships
    }
}

/// Each choice among these sorted lengths that adds up to `total`, once.
fn selections(lengths: &[usize], total: usize) -> Vec<Vec<usize>> {
    let mut chosen = vec![Vec::new()];
    for alike in lengths.chunk_by(usize::eq) {
        let longer = |so_far: &Vec<usize>| {
            Vec::from_iter((0..=alike.len()).map(|ships| [so_far, &alike[..ships]].concat()))
        };
        chosen = chosen.iter().flat_map(longer).collect();
    }
    chosen.retain(|lengths| !lengths.is_empty() && lengths.iter().sum::<usize>() == total);
    chosen
}

//! The sums of a layout: its cages, and the leftovers that the rule of 45 finds.

use std::collections::HashSet;

use crate::logic::{Cells, House, HouseKind};

/// Cells whose digits differ, and perhaps add up to a total.
#[derive(Clone, Copy, Debug)]
pub struct Cage<const W: usize> {
    /// At least one, and no more than the side.
    pub cells: Cells<W>,
    /// What the digits, counted from 1, add up to.
    pub total: Option<i32>,
}

/// Cells whose digits come to a total.
#[derive(Clone, Debug)]
pub struct Sum<const W: usize> {
    pub cells: Cells<W>,
    /// Those of them that are taken away, not added.
    pub minus: Cells<W>,
    pub total: Option<i32>,
    pub origin: Origin,
    /// Where the houses that leave it over stand in the layout. A cage has none.
    pub houses: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Cage,
    /// The cells of the houses that the cages inside them do not cover.
    Innies,
    /// The cells by which the cages that cover the houses stick out.
    Outies,
    /// Some innies less some outies.
    Difference,
}

impl<const W: usize> Sum<W> {
    #[inline]
    pub fn is_cage(&self) -> bool {
        self.origin == Origin::Cage
    }
}

pub fn total_of(houses: usize, side: usize) -> i32 {
    (houses * side * (side + 1) / 2) as i32
}

/// The cages, and then their leftovers, those of fewer houses first.
pub fn sums<const W: usize>(side: usize, all: &[House<W>], cages: &[Cage<W>]) -> Vec<Sum<W>> {
    let mut sums = Vec::from_iter(cages.iter().map(|cage| Sum {
        cells: cage.cells,
        minus: Cells::NONE,
        total: cage.total,
        origin: Origin::Cage,
        houses: Vec::new(),
    }));
    // The rule counts each cell once, so of cages that overlap it takes the first.
    let (mut tiles, mut covered) = (Vec::new(), Cells::NONE);
    for cage in cages {
        if let Some(total) = cage.total.filter(|_| !cage.cells.meets(covered)) {
            tiles.push((cage.cells, total));
            covered |= cage.cells;
        }
    }
    let mut known = HashSet::new();
    for houses in areas(side, all) {
        let cells = houses.iter().map(|&home| all[home].cells);
        let area = cells.fold(Cells::NONE, |all, cells| all | cells);
        if !area.meets(covered) {
            continue;
        }
        let whole = total_of(houses.len(), side);
        for origin in [Origin::Innies, Origin::Outies, Origin::Difference] {
            let (mut counted, mut left) = (Cells::NONE, whole);
            for &(cells, total) in tiles.iter().filter(|(cells, _)| cells.meets(area)) {
                let is_counted = match origin {
                    Origin::Innies => cells.within(area),
                    Origin::Difference => (cells - area).size() < (cells & area).size(),
                    _ => true,
                };
                if is_counted {
                    (counted, left) = (counted | cells, left - total);
                }
            }
            let (innies, outies) = (area - counted, counted - area);
            let (origin, minus, total) = match (innies.is_empty(), outies.is_empty()) {
                (true, true) => continue,
                (false, true) => (Origin::Innies, Cells::NONE, left),
                (true, false) => (Origin::Outies, Cells::NONE, -left),
                (false, false) => (Origin::Difference, outies, left),
            };
            let cells = innies | outies;
            if cells.size() < side && known.insert(cells) {
                sums.push(Sum {
                    cells,
                    minus,
                    total: Some(total),
                    origin,
                    houses: houses.clone(),
                });
            }
        }
    }
    sums
}

/// Each house, each run of rows or of columns, and each two or three boxes that touch.
fn areas<const W: usize>(side: usize, houses: &[House<W>]) -> Vec<Vec<usize>> {
    let mut areas = Vec::from_iter((0..houses.len()).map(|home| vec![home]));
    for kind in [HouseKind::Row, HouseKind::Column] {
        let first = houses.partition_point(|house| house.kind < kind);
        for length in 2..side {
            let starts = first..=first + side - length;
            areas.extend(starts.map(|start| Vec::from_iter(start..start + length)));
        }
    }
    let boxes = &houses[..houses.partition_point(|house| house.kind == HouseKind::Box)];
    let fringes = Vec::from_iter(boxes.iter().map(|house| {
        let right = house.cells.filter(|cell| (cell + 1) % side != 0);
        let below = house.cells.filter(|cell| cell + side < side * side);
        Cells::from_iter((right.map(|cell| cell + 1)).chain(below.map(|cell| cell + side)))
    }));
    let touch =
        |a: usize, b: usize| fringes[a].meets(boxes[b].cells) || fringes[b].meets(boxes[a].cells);
    for a in 0..boxes.len() {
        for b in a + 1..boxes.len() {
            areas.extend(touch(a, b).then(|| vec![a, b]));
            for c in b + 1..boxes.len() {
                let joints = [touch(a, b), touch(a, c), touch(b, c)].map(u8::from);
                areas.extend((joints.iter().sum::<u8>() > 1).then(|| vec![a, b, c]));
            }
        }
    }
    areas.sort_by_key(Vec::len);
    areas
}

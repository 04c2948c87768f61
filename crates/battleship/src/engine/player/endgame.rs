//! Looking ahead, once the fleets that are left are few enough to list.
//!
//! Every game takes the same hits, so only misses matter. For each of the likeliest cells, the game
//! is played out against every fleet in the list: that shot first, and the likeliest cell from then
//! on. The shot with the fewest misses in all is fired. The likeliest cell is among those tried, so
//! the expected length of the game is never greater than if it were always taken.

use std::cmp::Reverse;
use std::sync::Arc;

use kletka_core::{Budget, Cell, Stopped};
use num_bigint::BigUint;

use super::Aim;
use crate::engine::count::FleetList;
use crate::{Answer, Shot};

/// The most fleets that are listed.
const MOST_FLEETS: u16 = 4096;
/// How many of the likeliest cells are tried.
const BREADTH: usize = 12;

/// A set of the cells that were open when the list was made.
type Cells = u128;
/// How many fleets have a ship on each of those cells.
type Counts = [u16; Cells::BITS as usize];

/// What is afloat of one fleet.
struct Remains {
    cells: Cells,
    /// The cells of each ship, and its whole length.
    ships: Vec<(Cells, usize)>,
}

impl Remains {
    fn answer(&self, shot: Cells, fired: Cells) -> Answer {
        match self.ships.iter().find(|(cells, _)| cells & shot != 0) {
            None => Answer::Miss,
            Some(&(cells, length)) if cells & !fired == shot => Answer::Sunk(Some(length)),
            Some(_) => Answer::Hit,
        }
    }
}

struct List {
    /// In order.
    cells: Vec<Cell>,
    fleets: Vec<Remains>,
}

#[derive(Clone)]
pub struct Endgame {
    list: Arc<List>,
    /// The fleets that still agree with the answers, by their places in the list.
    possible: Vec<u16>,
    fired: Cells,
}

impl Endgame {
    /// Whether that many fleets, on that many open cells, are few enough.
    pub fn takes(fleets: &BigUint, cells: usize) -> bool {
        *fleets <= MOST_FLEETS.into() && cells <= Cells::BITS as usize
    }

    /// `cells` are all those, in order, that are not fired at and may hold a ship.
    pub fn new(cells: Vec<Cell>, catalogue: &FleetList) -> Self {
        let fleets = (0u32..).map_while(|number| catalogue.fleet(number.into()));
        let fleets = Vec::from_iter(fleets.map(|fleet| {
            let ships = fleet.iter().map(|ship| {
                let open = ship.cells().map(|cell| bit(&cells, cell));
                (open.sum::<Cells>(), ship.length())
            });
            let ships = Vec::from_iter(ships.filter(|&(cells, _)| cells != 0));
            let cells = ships.iter().map(|(cells, _)| cells).sum();
            Remains { cells, ships }
        }));
        Self {
            possible: (0..fleets.len() as u16).collect(),
            list: Arc::new(List { cells, fleets }),
            fired: 0,
        }
    }

    pub fn tell(&mut self, Shot { cell, answer }: Shot) {
        let shot = bit(&self.list.cells, cell) & !self.fired;
        if shot == 0 {
            return;
        }
        self.possible.retain(|&fleet| {
            match (self.list.fleet(fleet).answer(shot, self.fired), answer) {
                (Answer::Sunk(_), Answer::Sunk(None)) => true,
                (expected, told) => expected == told,
            }
        });
        self.fired |= shot;
    }

    pub fn aim(&self, looks_ahead: bool, budget: &mut Budget) -> Result<Option<Aim>, Stopped> {
        let (counts, open) = self.list.count(&self.possible, self.fired);
        let mut choices = Vec::from_iter(each(open));
        choices.sort_by_key(|&cell| Reverse(counts[cell]));
        let Some(&(mut best)) = choices.first() else {
            return Ok(None);
        };
        // A certain hit must be fired some time, and tells most now.
        if looks_ahead && usize::from(counts[best]) < self.possible.len() {
            let (mut fewest, mut fleets) = (usize::MAX, self.possible.clone());
            for &cell in choices.iter().take(BREADTH) {
                budget.spend(fleets.len() as u64)?;
                let misses = self.list.misses(&mut fleets, self.fired, Some(cell));
                if misses < fewest {
                    (fewest, best) = (misses, cell);
                }
            }
        }
        Ok(Some(Aim {
            cell: self.list.cells[best],
            chance: f64::from(counts[best]) / self.possible.len() as f64,
            is_exact: true,
        }))
    }
}

impl List {
    fn fleet(&self, place: u16) -> &Remains {
        &self.fleets[usize::from(place)]
    }

    /// The counts of these fleets, and the cells where those are not zero.
    fn count(&self, fleets: &[u16], fired: Cells) -> (Counts, Cells) {
        let (mut counts, mut open) = ([0; _], 0);
        for &fleet in fleets {
            let cells = self.fleet(fleet).cells & !fired;
            open |= cells;
            each(cells).for_each(|cell| counts[cell] += 1);
        }
        (counts, open)
    }

    /// The misses in a game against each of these fleets, which it reorders, if after `first` the
    /// likeliest cell is always taken.
    fn misses(&self, mut fleets: &mut [u16], mut fired: Cells, mut first: Option<usize>) -> usize {
        if fleets.len() < 2 {
            return 0;
        }
        let (mut counts, open) = self.count(fleets, fired);
        let mut misses = 0;
        // The loop follows the run of misses; the games that hit leave it.
        while fleets.len() > 1 {
            let likeliest = || each(open & !fired).min_by_key(|&cell| Reverse(counts[cell]));
            let Some(cell) = first.take().or_else(likeliest) else {
                break;
            };
            let shot = 1 << cell;
            let (hit, missed) = split(fleets, |fleet| self.fleet(fleet).cells & shot != 0);
            if missed.len() > 1 {
                for &fleet in &*hit {
                    each(self.fleet(fleet).cells & !fired).for_each(|cell| counts[cell] -= 1);
                }
            }
            let (answer, mut hit) = (|fleet| self.fleet(fleet).answer(shot, fired), hit);
            while hit.len() > 1 {
                let told = answer(hit[0]);
                let (alike, others) = split(hit, |fleet| answer(fleet) == told);
                misses += self.misses(alike, fired | shot, None);
                hit = others;
            }
            misses += missed.len();
            (fleets, fired) = (missed, fired | shot);
        }
        misses
    }
}

/// The fleets that pass a test, and the others.
fn split(fleets: &mut [u16], test: impl Fn(u16) -> bool) -> (&mut [u16], &mut [u16]) {
    let mut passed = 0;
    for place in 0..fleets.len() {
        if test(fleets[place]) {
            fleets.swap(passed, place);
            passed += 1;
        }
    }
    fleets.split_at_mut(passed)
}

/// The set of just this cell, or the empty set if it is not among `cells`.
fn bit(cells: &[Cell], cell: Cell) -> Cells {
    cells.binary_search(&cell).map_or(0, |place| 1 << place)
}

fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

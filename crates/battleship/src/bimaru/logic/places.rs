//! Deductions from the places where the missing ships could lie.

use kletka_core::Cell;

use super::fleet::Census;
use super::grid::{Grid, Line, Run, bits, flanks, low};
use super::{Clash, Reason};
use crate::MAX_SIDE;

/// Every place for a missing ship, with those of one length together, from the longest.
pub struct Places(Vec<Run>);

impl Places {
    /// A place avoids water, touches no other ship, fits its line's tally, and ends on no middle.
    pub fn of(grid: &Grid, census: &Census) -> Result<Self, Clash> {
        let mut places = Vec::new();
        let usable = |line: Line| {
            let beside = grid
                .neighbours(line)
                .fold(0, |all, other| all | grid.ships(other));
            let taken = census.finished[line.axis][line.index] | beside | flanks(beside);
            (line, (grid.open(line) | grid.ships(line)) & !taken)
        };
        let lines: Vec<_> = grid
            .lines()
            .map(usable)
            .filter(|&(_, free)| free != 0)
            .collect();
        for length in census.lengths() {
            let before = places.len();
            for &(line, free) in lines
                .iter()
                .filter(|(line, _)| length > 1 || line.axis == 0)
            {
                let (ships, middles) = (grid.ships(line), grid.middles(line));
                let starts = (1..length).fold(free, |starts, by| starts & free >> by);
                let barred =
                    ships << 1 | ships >> (length - 1) >> 1 | middles | middles >> (length - 1);
                let need = grid.need(line).unwrap_or(MAX_SIDE);
                let masks = bits(starts & !barred).map(|start| low(length) << start);
                let fitting = masks.filter(|mask| (mask & !ships).count_ones() as usize <= need);
                places.extend(fitting.map(|mask| Run { line, mask }));
            }
            if places.len() - before < census.missing[length] {
                return Err(Clash::NoPlace(length));
            }
        }
        Ok(Self(places))
    }

    fn by_length(&self) -> impl Iterator<Item = &[Run]> {
        self.0.chunk_by(|a, b| a.length() == b.length())
    }

    pub fn of_length(&self, length: usize) -> impl Iterator<Item = Run> {
        self.0
            .iter()
            .copied()
            .filter(move |place| place.length() == length)
    }
}

/// A cell as the index of its line and its place in that line.
fn along(axis: usize, cell: Cell) -> (usize, usize) {
    if axis == 0 {
        (cell.row, cell.column)
    } else {
        (cell.column, cell.row)
    }
}

fn covers(place: Run, cell: Cell) -> bool {
    let (index, at) = along(place.line.axis, cell);
    index == place.line.index && place.mask >> at & 1 == 1
}

/// Whether a ship in that place would make the cell water.
fn touches(place: Run, cell: Cell) -> bool {
    let (index, at) = along(place.line.axis, cell);
    index.abs_diff(place.line.index) <= 1
        && (place.mask | flanks(place.mask)) >> at & 1 == 1
        && !covers(place, cell)
}

/// The open cells in and round a place.
fn nearby(grid: &Grid, place: Run) -> Vec<Cell> {
    let lines = grid.neighbours(place.line).chain([place.line]);
    lines
        .flat_map(|line| line.cells((place.mask | flanks(place.mask)) & grid.open(line)))
        .collect()
}

/// Marks what is so whichever `wanted` of these places hold ships. Returns whether there was any.
pub fn mark_common(grid: &mut Grid, places: &[Run], wanted: usize) -> bool {
    // A cell that all but `wanted - 1` places agree on is in or round one of the first `wanted`.
    let cells: Vec<_> = places[..wanted]
        .iter()
        .flat_map(|&place| nearby(grid, place))
        .collect();
    let mut is_new = false;
    for cell in cells {
        let is_forced = |agrees: fn(Run, Cell) -> bool| {
            places
                .iter()
                .filter(|&&place| !agrees(place, cell))
                .nth(wanted - 1)
                .is_none()
        };
        if is_forced(covers) {
            is_new |= grid.mark(cell, true);
        } else if is_forced(touches) {
            is_new |= grid.mark(cell, false);
        }
    }
    is_new
}

pub fn unfinished(
    grid: &mut Grid,
    census: &Census,
    places: &Places,
) -> Result<Option<Reason>, Clash> {
    for &run in &census.unfinished {
        let cell = run.first();
        let ways: Vec<_> = places
            .0
            .iter()
            .copied()
            .filter(|&place| covers(place, cell))
            .collect();
        if ways.is_empty() {
            return Err(Clash::Unfinishable(run));
        } else if mark_common(grid, &ways, 1) {
            return Ok(Some(Reason::Unfinished(run, ways.len())));
        }
    }
    Ok(None)
}

pub fn no_room(grid: &mut Grid, places: &Places) -> Option<Reason> {
    let mut covered = [[0u64; MAX_SIDE]; 2];
    for Run { line, mask } in &places.0 {
        covered[line.axis][line.index] |= mask;
    }
    let is_bare = |cell: &Cell| {
        (covered[0][cell.row] >> cell.column | covered[1][cell.column] >> cell.row) & 1 == 0
    };
    let bare: Vec<_> = grid.open_cells().filter(is_bare).collect();
    for &cell in &bare {
        grid.mark(cell, false);
    }
    (!bare.is_empty()).then_some(Reason::NoRoom)
}

pub fn only_place(grid: &mut Grid, census: &Census, places: &Places) -> Option<Reason> {
    let mut tight = places
        .by_length()
        .filter(|places| places.len() == census.missing[places[0].length()]);
    tight.find_map(|places| {
        grid.place(places[0])
            .then_some(Reason::OnlyPlace(places[0], places.len()))
    })
}

pub fn common(grid: &mut Grid, census: &Census, places: &Places) -> Option<Reason> {
    places.by_length().find_map(|places| {
        let length = places[0].length();
        let wanted = census.missing[length];
        mark_common(grid, places, wanted).then_some(Reason::Common {
            length,
            wanted,
            places: places.len(),
        })
    })
}

//! Deductions from all the ways in which one line can be filled.

use super::fleet::Census;
use super::grid::{Grid, Line, flanks, low};
use super::{Clash, Reason};
use crate::MAX_SIDE;

/// The cells of a line that are ship in some filling, and those that are water in some. A filling
/// meets the tally with runs that are finished ships, missing ships, or one cell of a crossing ship.
fn fillings(grid: &Grid, census: &Census, line: Line, tally: usize) -> (u64, u64) {
    let (end, ships) = (grid.length(line), grid.ships(line));
    let free = ships | grid.open(line);
    let finished = census.finished[line.axis][line.index];
    let runs = |start: usize| {
        let room = (free >> start).trailing_ones() as usize;
        (1..=room)
            .map(move |length| (length, low(length) << start))
            .filter(move |&(length, mask)| {
                flanks(mask) & !mask & ships == 0
                    && (length == 1 || census.missing[length] > 0 || mask & finished != 0)
            })
    };
    let may_be_water = |at: usize| ships >> at & 1 == 0;
    // Bit n of `rest[at]`: the cells from `at` on can hold n ship cells, if a run may start there.
    let mut rest = [0u128; MAX_SIDE + 2];
    (rest[end], rest[end + 1]) = (1, 1);
    for at in (0..end).rev() {
        let by_water = if may_be_water(at) { rest[at + 1] } else { 0 };
        rest[at] = runs(at).fold(by_water, |counts, (length, _)| {
            counts | rest[at + length + 1] << length
        });
    }
    // Bit n of `owed[at]`: some filling of the cells before `at` leaves n to find.
    let mut owed = [0u128; MAX_SIDE + 2];
    owed[0] = 1 << tally;
    let (mut ship, mut water) = (0, 0);
    for at in 0..end {
        if may_be_water(at) && owed[at] & rest[at + 1] != 0 {
            owed[at + 1] |= owed[at];
            water |= 1 << at;
        }
        for (length, mask) in runs(at) {
            if owed[at] >> length & rest[at + length + 1] != 0 {
                owed[at + length + 1] |= owed[at] >> length;
                ship |= mask;
                water |= mask << 1 & !mask;
            }
        }
    }
    (ship, water)
}

/// The ship cells of each filling of a line, unless there are more than `most` fillings.
pub fn ways(grid: &Grid, line: Line, most: usize) -> Option<Vec<u64>> {
    let (census, tally) = (Census::of(grid).ok()?, grid.tally(line)?);
    let (mut found, mut waiting) = (Vec::new(), vec![grid.clone()]);
    while let Some(grid) = waiting.pop() {
        let open = grid.open(line);
        if fillings(&grid, &census, line, tally) == (0, 0) {
            continue;
        } else if open != 0 {
            for is_ship in [false, true] {
                let mut next = grid.clone();
                next.mark_all(line, 1 << open.trailing_zeros(), is_ship);
                waiting.push(next);
            }
        } else if found.len() == most {
            return None;
        } else {
            found.push(grid.ships(line));
        }
    }
    Some(found)
}

pub fn line(grid: &mut Grid, census: &Census) -> Result<Option<Reason>, Clash> {
    for line in grid.lines() {
        let open = grid.open(line);
        let Some(tally) = grid.tally(line).filter(|_| open != 0) else {
            continue;
        };
        let (ship, water) = fillings(grid, census, line, tally);
        if ship | water == 0 {
            return Err(Clash::Unfillable(line));
        } else if grid.mark_all(line, open & !water, true)
            | grid.mark_all(line, open & !ship, false)
        {
            return Ok(Some(Reason::LinePattern(line)));
        }
    }
    Ok(None)
}

//! Deductions by cases: try a ship in each of its places, and keep those that do not fail.

use kletka_core::{Budget, Level, Stopped};

use super::direct::{cost, direct};
use super::fleet::Census;
use super::grid::{Grid, Run};
use super::places::{Places, mark_common};
use super::{Clash, Reason};

/// Nobody would try more places than this.
const MOST_PLACES: usize = 60;

/// The clash that a ship in this place leads to. If `nested`, the longest ship then missing is
/// tried in each of its places too. Adds the deductions made to `steps`.
pub fn outcome(grid: &Grid, place: Run, nested: bool, steps: &mut u64) -> Option<Clash> {
    let mut grid = grid.clone();
    grid.place(place);
    loop {
        *steps += 1;
        match direct(&mut grid, Level::Hard) {
            Ok(Some(_)) => {}
            Ok(None) if nested => break,
            end => return end.err(),
        }
    }
    let census = Census::of(&grid).ok()?;
    let length = census.lengths().next()?;
    let places: Vec<_> = Places::of(&grid, &census).ok()?.of_length(length).collect();
    let mut left = places
        .iter()
        .filter(|&&place| outcome(&grid, place, false, steps).is_none());
    (places.len() <= MOST_PLACES && left.nth(census.missing[length] - 1).is_none())
        .then_some(Clash::Tried(length))
}

pub fn ship(grid: &mut Grid, nested: bool, budget: &mut Budget) -> Result<Option<Reason>, Stopped> {
    let Ok(census) = Census::of(grid) else {
        return Ok(None);
    };
    let Ok(places) = Places::of(grid, &census) else {
        return Ok(None);
    };
    for length in census
        .lengths()
        .filter(|&length| places.of_length(length).count() <= MOST_PLACES)
    {
        let mut left = Vec::new();
        for place in places.of_length(length) {
            let mut steps = 0;
            left.extend(
                outcome(grid, place, nested, &mut steps)
                    .is_none()
                    .then_some(place),
            );
            budget.spend(steps * cost(grid))?;
        }
        let wanted = census.missing[length];
        if left.len() >= wanted && mark_common(grid, &left, wanted) {
            return Ok(Some(Reason::Cases {
                length,
                wanted,
                nested,
            }));
        }
    }
    Ok(None)
}

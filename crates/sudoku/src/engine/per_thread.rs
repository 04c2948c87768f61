//! Each thread's solver, and how searches are shared out.

use std::cell::Cell;

use kletka_core::vectors;
use kletka_core::{Settings, Shard};

use crate::{Grid, Solver, Tally, split};

/// The steps that a puzzle may take in a batch, or on one thread, before it gets special care:
/// the clock, a progress bar and all the threads. It comes to some milliseconds.
pub const QUICK_EFFORT: u64 = 200_000;

/// On the low side: a puzzle that is set aside too soon loses nothing but a little time.
const STEPS_PER_SECOND: f64 = 1e6;

/// Enough parts that their very unequal sizes even out.
const PARTS_PER_SHARE: usize = 64;
const MOST_PARTS: usize = 1 << 16;

/// Lends this thread's solver, so that its memory is set up only once.
pub fn with_solver<T>(work: impl FnOnce(&mut Solver) -> T) -> T {
    thread_local! {
        static SOLVER: Cell<Option<Box<Solver>>> = const { Cell::new(None) };
    }
    let mut solver = SOLVER
        .take()
        .unwrap_or_else(|| Box::new(Solver::new(vectors())));
    let result = work(&mut solver);
    SOLVER.set(Some(solver));
    result
}

/// Counts each puzzle's solutions up to `limit`, setting aside those that are not quick.
pub fn tally(puzzles: &[Grid], limit: u64, settings: &Settings, tallies: &mut Vec<Tally>) {
    // A batch has no clock, so a short timeout has to be turned into steps.
    let steps_allowed = settings
        .timeout
        .map_or(u64::MAX, |seconds| (seconds * STEPS_PER_SECOND) as u64);
    let effort = steps_allowed.clamp(1, QUICK_EFFORT);
    with_solver(|solver| solver.tally(puzzles, limit, effort, tallies));
}

/// Puzzles that share out this shard's solutions, in order, and are enough to keep all threads busy.
/// Which solutions those are depends on the shard alone.
pub fn parts(puzzle: &Grid, settings: &Settings) -> Vec<Grid> {
    let parts_for = |shares: u64| match shares {
        1 => 1,
        _ => shares
            .saturating_mul(PARTS_PER_SHARE as u64)
            .min(MOST_PARTS as u64) as usize,
    };
    let own: Vec<_> = match settings.shard {
        Shard::WHOLE => vec![*puzzle],
        shard => {
            // Dealing starts at a place that varies, or shard 1 would get every puzzle with one part.
            let start: u64 = puzzle.cells().iter().copied().map(u64::from).sum();
            let dealt = (start..).zip(split(puzzle, parts_for(shard.parts())));
            dealt
                .filter_map(|(index, part)| shard.holds(index).then_some(part))
                .collect()
        }
    };
    match parts_for(settings.thread_count() as u64).div_ceil(own.len().max(1)) {
        1 => own,
        each => own.iter().flat_map(|part| split(part, each)).collect(),
    }
}

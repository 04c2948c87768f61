//! Solves classic grids that are already numbers in memory.

use std::ops::ControlFlow;
use std::sync::Mutex;

use kletka_core::work::Work;
use kletka_core::{Settings, Status};

use super::SolveOptions;
use crate::engine::per_thread;
use crate::{Board, Grid};

/// Fewer grids than this are not worth starting a thread for.
const SMALLEST_SHARE: usize = 1024;
/// Enough to keep the vector lanes full, yet not flood the cache.
const LARGEST_SHARE: usize = 8192;

/// Replaces each 9x9 grid, row by row with 0 for a blank, by its only solution. It uses the threads that
/// `settings` name.
///
/// A grid whose status is not [`Status::Unique`] is left as it was. One with a number above 9 is an
/// [`Status::Error`].
///
/// ```
/// use kletka::Status;
///
/// let full: [u8; 81] = std::array::from_fn(|at| ((at + at / 9 * 3 + at / 27) % 9) as u8 + 1);
/// let mut grids = [full, [0; 81], [10; 81]];
/// grids[0][..9].fill(0);
/// let statuses = kletka::sudoku::solve_many(&mut grids, &Default::default());
/// assert_eq!(statuses, [Status::Unique, Status::Several, Status::Error]);
/// assert_eq!(grids[0], full);
/// ```
pub fn solve_many(grids: &mut [[u8; 81]], settings: &Settings) -> Vec<Status> {
    let mut statuses = Vec::with_capacity(grids.len());
    let share =
        (grids.len().div_ceil(settings.thread_count())).clamp(SMALLEST_SHARE, LARGEST_SHARE);
    // The threads share the list, and each locks the part that it is dealt.
    let parts = Vec::from_iter(grids.chunks_mut(share).map(Mutex::new));
    // The timeout is for each puzzle, and not for all of them.
    let mut untimed = settings.clone();
    untimed.timeout = None;
    let solved = Work::alone(&untimed).timer().spread(
        &parts,
        |part, _, give| {
            let mut part = part.lock().expect("only one thread has it");
            let _ = give(solve_share(&mut part, settings));
            Ok(())
        },
        |share| {
            statuses.extend(share);
            ControlFlow::Continue(())
        },
    );
    solved.expect("nothing stops it");
    statuses
}

fn solve_share(grids: &mut [[u8; 81]], settings: &Settings) -> Vec<Status> {
    let mut statuses = vec![Status::Unique; grids.len()];
    let checked = |(cells, status): (&[u8; 81], &mut Status)| {
        Grid::new(*cells).unwrap_or_else(|| {
            *status = Status::Error;
            Grid::EMPTY
        })
    };
    let puzzles = Vec::from_iter(grids.iter().zip(&mut statuses).map(checked));
    let mut tallies = Vec::new();
    per_thread::tally(&puzzles, 2, settings, &mut tallies);
    for (((cells, status), puzzle), tally) in grids
        .iter_mut()
        .zip(&mut statuses)
        .zip(&puzzles)
        .zip(&tallies)
    {
        match tally.count {
            _ if *status == Status::Error => {}
            Ok(0) => *status = Status::None,
            Ok(1) => *cells = *tally.solution.cells(),
            Ok(_) => *status = Status::Several,
            Err(_) => {
                let report =
                    SolveOptions::default().solve(&Board::Classic(*puzzle), Work::alone(settings));
                *status = report.status;
                if let (Status::Unique, Some(solution)) = (report.status, report.solution) {
                    *cells = *solution.grid().cells();
                }
            }
        }
    }
    statuses
}

//! Puzzles that leave a beginner a choice of moves, whatever order they fill them in.
//!
//! A move is a single: a digit's only place in a house, or a cell's only digit. Filling a cell never
//! closes another's move. So a player can be left with only cells A and B open exactly if a solve
//! that refuses to fill A and B gets stuck, and it is enough to try that for every pair.

use std::ops::RangeInclusive;

use crate::Grid;
use crate::generate::dig::{Cells, HOUSES, members, seen_from};

/// The clues of a gentle puzzle, unless more are asked for.
pub const GENTLE_CLUES: RangeInclusive<usize> = 36..=42;

/// What it takes for a blank to be open.
struct Blank {
    cell: Cells,
    /// The ways to open it, the box's first. A way lists what it has to rule out, each as the cells
    /// of which one must be filled.
    ways: [Vec<Cells>; 4],
}

impl Blank {
    fn new(cell: usize, digit: u8, places: &[Cells; 10], blanks: Cells) -> Self {
        let alike = places[usize::from(digit)] ^ 1 << cell;
        let is_pending = |closers: &Cells| closers & !blanks == 0;
        let [row, column, block] = HOUSES[cell].map(|house| {
            let rivals = members(house & blanks ^ 1 << cell);
            let closers = rivals.map(|rival| 1 << rival | alike & seen_from(rival));
            closers.filter(is_pending).collect()
        });
        let others = places[1..].iter().filter(|&&places| places & alike == 0);
        let alone = others.map(|places| places & seen_from(cell));
        Self {
            cell: 1 << cell,
            ways: [block, row, column, alone.filter(is_pending).collect()],
        }
    }

    fn is_open(&self, blanks: Cells) -> bool {
        self.ways.iter().any(|way| is_clear(way, blanks))
    }
}

fn is_clear(way: &[Cells], blanks: Cells) -> bool {
    way.iter().all(|closers| closers & !blanks != 0)
}

/// Whether singles in boxes solve the puzzle, and however a player goes about it, three moves are
/// open until fewer blanks remain.
pub fn is_gentle(puzzle: &Grid, solution: &Grid) -> bool {
    let (mut places, mut all) = ([0; 10], 0);
    for cell in 0..Grid::CELLS {
        places[usize::from(solution.0[cell])] |= 1 << cell;
        all |= Cells::from(puzzle.0[cell] == 0) << cell;
    }
    let blank = |cell| Blank::new(cell, solution.0[cell], &places, all);
    let mut waiting = Vec::from_iter(members(all).map(blank));

    // In the order of one solve, others take few sweeps, and share their beginnings with it.
    let (mut order, mut blanks) = (Vec::new(), all);
    while blanks != 0 {
        let done = order.len();
        order.extend(waiting.extract_if(.., |blank| is_clear(&blank.ways[0], blanks)));
        if order.len() == done {
            return false;
        }
        blanks ^= cells_of(&order[done..]);
    }
    (0..order.len()).all(|first| {
        let (held, later) = (order[first].cell, &order[first + 1..]);
        let blanks = held | cells_of(later);
        let gets_by = |second: &Blank| fills_all_but(held | second.cell, later, blanks);
        later.iter().all(gets_by)
    })
}

fn cells_of(blanks: &[Blank]) -> Cells {
    blanks.iter().map(|blank| blank.cell).sum()
}

fn fills_all_but(held: Cells, order: &[Blank], mut blanks: Cells) -> bool {
    while blanks != held {
        let before = blanks;
        for blank in order {
            if blank.cell & blanks & !held != 0 && blank.is_open(blanks) {
                blanks ^= blank.cell;
            }
        }
        if blanks == before {
            return false;
        }
    }
    true
}

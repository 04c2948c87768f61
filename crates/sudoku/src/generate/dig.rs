//! Makes puzzles by taking clues out of a solution, for as long as it stays the only one.
//!
//! Many puzzles are dug side by side, so that each round of trials fills the lanes. A clue that
//! the others give back as a single needs no trial, which spares about half of them.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::engine::bands::Bands;
use crate::{Grid, Solver};

pub use super::symmetry::{Symmetry, has_symmetry};

/// A set of cells.
pub(crate) type Cells = u128;

/// Each cell's row, column and box.
pub(crate) static HOUSES: [[Cells; 3]; Grid::CELLS] = {
    let mut houses = [[0; 3]; Grid::CELLS];
    let mut index = 0;
    while index < Grid::CELLS * Grid::CELLS {
        let (cell, other) = (index / Grid::CELLS, index % Grid::CELLS);
        let same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
        houses[cell][0] |= ((cell / 9 == other / 9) as Cells) << other;
        houses[cell][1] |= ((cell % 9 == other % 9) as Cells) << other;
        houses[cell][2] |= (same_box as Cells) << other;
        index += 1;
    }
    houses
};

pub(crate) fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

pub(crate) fn seen_from(cell: usize) -> Cells {
    let [row, column, block] = HOUSES[cell];
    row | column | block
}

/// A random full grid. Any can come out, though not all exactly as often.
pub fn random_solution(random: &mut impl Rng) -> Grid {
    // The boxes on a diagonal do not see each other, so they are filled with no search.
    let mut start = Grid::EMPTY;
    loop {
        for corner in [0, 30, 60] {
            let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
            digits.shuffle(random);
            for (place, digit) in digits.into_iter().enumerate() {
                start.0[corner + place / 3 * 9 + place % 3] = digit;
            }
        }
        if let Some(solution) = Bands::new(&start).and_then(|node| complete(&node, random)) {
            return solution;
        }
    }
}

fn complete(node: &Bands, random: &mut impl Rng) -> Option<Grid> {
    let Some(cell) = node.tightest_open() else {
        return Some(node.grid());
    };
    let mut children = node.guesses_from(cell, random.random());
    children.find_map(|child| complete(&child, random))
}

/// A puzzle with one solution, and the order in which its clues will be tried.
#[derive(Clone, Debug)]
pub struct Digging {
    puzzle: Grid,
    /// The clues, and then those of each digit from 1.
    clues: [Cells; 10],
    symmetry: Symmetry,
    least_clues: usize,
    /// One cell of each orbit; the first `untried` are still to be tried, from the last.
    order: [u8; Grid::CELLS],
    untried: usize,
}

impl Digging {
    /// The puzzle must have exactly one solution. Its clues go a whole orbit of the symmetry at a
    /// time, and never so that fewer than `least_clues` remain.
    pub fn new(
        puzzle: Grid,
        symmetry: Symmetry,
        least_clues: usize,
        random: &mut impl Rng,
    ) -> Self {
        let (mut clues, mut order, mut untried) = ([0; 10], [0; Grid::CELLS], 0);
        for (cell, &digit) in puzzle.0.iter().enumerate() {
            clues[usize::from(digit)] |= 1 << cell;
            if symmetry.orbit(cell).trailing_zeros() as usize == cell {
                order[untried] = cell as u8;
                untried += 1;
            }
        }
        clues[0] = clues[1..].iter().sum();
        order[..untried].shuffle(random);
        Self {
            puzzle,
            clues,
            symmetry,
            least_clues,
            order,
            untried,
        }
    }

    /// The puzzle as it stands.
    pub fn puzzle(&self) -> Grid {
        self.puzzle
    }

    /// Removes clues that plainly can go, up to the next that need a trial, and returns those.
    fn next_trial(&mut self) -> Option<Cells> {
        while let Some(last) = self.untried.checked_sub(1) {
            self.untried = last;
            let orbit = self.symmetry.orbit(self.order[last].into()) & self.clues[0];
            let rest = self.clues[0] ^ orbit;
            if (rest.count_ones() as usize) < self.least_clues {
                continue;
            }
            if !members(orbit).all(|cell| self.is_single(cell, rest)) {
                return Some(orbit);
            }
            self.remove(orbit);
        }
        None
    }

    /// Whether the clues on `rest` leave a cell only its digit, or its digit only that cell.
    fn is_single(&self, cell: usize, rest: Cells) -> bool {
        let seen = seen_from(cell) & rest;
        let digits_seen = self.clues[1..].iter().filter(|&&places| places & seen != 0);
        if digits_seen.count() == 8 {
            return true;
        }
        let alike = self.clues[usize::from(self.puzzle.0[cell])] & rest;
        let closed = members(alike).fold(rest, |closed, other| closed | seen_from(other));
        HOUSES[cell]
            .iter()
            .any(|house| house & !closed == 1 << cell)
    }

    fn without(&self, cells: Cells) -> Grid {
        let mut puzzle = self.puzzle;
        members(cells).for_each(|cell| puzzle.0[cell] = 0);
        puzzle
    }

    fn remove(&mut self, cells: Cells) {
        for cell in members(cells) {
            let digit = std::mem::take(&mut self.puzzle.0[cell]);
            self.clues[usize::from(digit)] ^= 1 << cell;
        }
        self.clues[0] ^= cells;
    }
}

/// Digs each puzzle to its end. What becomes of one does not depend on the others or the machine.
pub fn dig(solver: &mut Solver, diggings: &mut [Digging]) {
    let mut active = Vec::from_iter(diggings.iter_mut().map(|digging| (digging, 0)));
    let (mut trials, mut tallies) = (Vec::new(), Vec::new());
    while !active.is_empty() {
        trials.clear();
        active.retain_mut(|(digging, orbit)| {
            let Some(next) = digging.next_trial() else {
                return false;
            };
            *orbit = next;
            trials.push(digging.without(next));
            true
        });
        solver.tally(&trials, 2, u64::MAX, &mut tallies);
        for ((digging, orbit), tally) in active.iter_mut().zip(&tallies) {
            if tally.count == Ok(1) {
                digging.remove(*orbit);
            }
        }
    }
}

/// For puzzles with one solution, whether each needs every one of its clues.
pub fn are_minimal(solver: &mut Solver, puzzles: &[Grid]) -> Vec<bool> {
    let mut minimal = vec![true; puzzles.len()];
    // Each puzzle that is still in doubt, and the cell from which to look for its next clue.
    let mut active = Vec::from_iter((0..puzzles.len()).map(|index| (index, 0)));
    let (mut trials, mut tallies) = (Vec::new(), Vec::new());
    while !active.is_empty() {
        trials.clear();
        active.retain_mut(|(index, from)| {
            let mut trial = puzzles[*index];
            let next = (*from..Grid::CELLS).find(|&cell| minimal[*index] && trial.0[cell] != 0);
            let Some(cell) = next else {
                return false;
            };
            (trial.0[cell], *from) = (0, cell + 1);
            trials.push(trial);
            true
        });
        solver.tally(&trials, 2, u64::MAX, &mut tallies);
        for (&(index, _), tally) in active.iter().zip(&tallies) {
            minimal[index] = tally.count != Ok(1);
        }
    }
    minimal
}

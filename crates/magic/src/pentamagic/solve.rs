//! Puts the pieces back, always covering the first empty cell. There are at most a few thousand
//! ways to try, so the search needs no budget.

use kletka_core::Cell;

use super::piece::turned;
use super::{CELLS, LINES, Pentomino, Proper, SIDE, SUM};

/// A magic square, and how the pieces make it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solution {
    /// Row by row.
    pub numbers: [u8; CELLS],
    /// The piece that covers each cell, from 0.
    pub owners: [u8; CELLS],
    /// How many quarter turns clockwise each piece is given.
    pub turns: [u8; SIDE],
}

impl Solution {
    fn turned(self) -> Self {
        let mut after = Self {
            turns: self.turns.map(|turns| (turns + 1) % 4),
            ..self
        };
        for from in 0..CELLS {
            let to = turned(Cell::at(from, SIDE));
            after.numbers[to.row * SIDE + to.column] = self.numbers[from];
            after.owners[to.row * SIDE + to.column] = self.owners[from];
        }
        after
    }

    pub(super) fn four_turns(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |solution| Some(solution.turned())).take(4)
    }

    fn least_turn(self) -> Self {
        self.four_turns().fold(self, Ord::min)
    }

    /// With a piece laid so that its first cell is on `first`, if it fits there.
    fn with(mut self, owner: usize, turns: usize, piece: &Pentomino, first: Cell) -> Option<Self> {
        let left = first.column.checked_sub(piece.0[0].0.column)?;
        for (cell, number) in piece.0 {
            let (row, column) = (first.row + cell.row, left + cell.column);
            let index = row * SIDE + column;
            if row >= SIDE || column >= SIDE || self.numbers[index] != 0 {
                return None;
            }
            (self.numbers[index], self.owners[index]) = (number, owner as u8);
        }
        self.turns[owner] = turns as u8;
        Some(self)
    }

    fn full_lines_are_magic(&self) -> bool {
        LINES.iter().all(|line| {
            let numbers = line.map(|index| self.numbers[index]);
            numbers.contains(&0) || numbers.iter().sum::<u8>() == SUM
        })
    }
}

impl Proper {
    /// Every solution as the least of its four turns, least first.
    pub fn solutions(&self) -> Vec<Solution> {
        let mut found = Vec::new();
        let pieces = self.0.map(Pentomino::turns);
        fill(Solution::default(), &pieces, 0, &mut found);
        found.sort_unstable();
        found
    }
}

fn fill(board: Solution, pieces: &[[Pentomino; 4]; SIDE], laid: u8, found: &mut Vec<Solution>) {
    let Some(empty) = board.numbers.iter().position(|&number| number == 0) else {
        return found.push(board.least_turn());
    };
    for owner in (0..SIDE).filter(|owner| laid >> owner & 1 == 0) {
        // Exactly one of a solution's four turns leaves the first piece as it is.
        let ways = if owner == 0 { 1 } else { 4 };
        for (turns, piece) in pieces[owner][..ways].iter().enumerate() {
            let next = board.with(owner, turns, piece, Cell::at(empty, SIDE));
            if let Some(next) = next.filter(Solution::full_lines_are_magic) {
                fill(next, pieces, laid | 1 << owner, found);
            }
        }
    }
}

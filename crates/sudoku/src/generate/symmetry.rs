//! The symmetries that a pattern of clues can have.

use crate::Grid;

kletka_core::named! {
    /// A symmetry of the places of a puzzle's clues.
    pub enum Symmetry {
        /// None is asked for.
        None = "none",
        /// The same when turned upside down.
        HalfTurn = "half-turn",
        /// The same after any quarter turn.
        QuarterTurn = "quarter-turn",
        /// The left half mirrors the right.
        Mirror = "mirror",
        /// The top half mirrors the bottom.
        Flip = "flip",
        /// Mirrored in the diagonal from the top left.
        Diagonal = "diagonal",
        /// Mirrored in the diagonal from the top right.
        Antidiagonal = "antidiagonal",
        /// All of these at once.
        Full = "full",
    }
}

/// Whether a puzzle's clues have the symmetry.
pub fn has_symmetry(puzzle: &Grid, symmetry: Symmetry) -> bool {
    let clues = (0..Grid::CELLS).filter(|&cell| puzzle.0[cell] != 0);
    let images = clues.fold(0, |cells, cell| cells | symmetry.orbit(cell));
    images.count_ones() as usize == puzzle.clues()
}

impl Symmetry {
    /// A cell and its images, as a set of bits.
    #[inline]
    pub(crate) fn orbit(self, cell: usize) -> u128 {
        let (row, column) = (cell / 9, cell % 9);
        let at = |row: usize, column: usize| 1 << (9 * row + column);
        let turns = |r, c| at(r, c) | at(c, 8 - r) | at(8 - r, 8 - c) | at(8 - c, r);
        at(row, column)
            | match self {
                Self::None => 0,
                Self::HalfTurn => at(8 - row, 8 - column),
                Self::QuarterTurn => turns(row, column),
                Self::Mirror => at(row, 8 - column),
                Self::Flip => at(8 - row, column),
                Self::Diagonal => at(column, row),
                Self::Antidiagonal => at(8 - column, 8 - row),
                Self::Full => turns(row, column) | turns(column, row),
            }
    }
}

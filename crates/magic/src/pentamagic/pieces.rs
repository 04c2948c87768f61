//! A puzzle's pieces, and whether they are five pentominoes that hold 1 to 25.

use std::{array, fmt};

use kletka_core::Cell;

use super::{CELLS, Pentomino, Piece, SIDE};

/// Some pieces, proper or not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(pub Vec<Piece>);

/// Five pentominoes that hold 1 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proper(pub(super) [Pentomino; SIDE]);

/// Why some pieces are not a proper puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Flaw {
    reason: String,
    /// The piece at fault, from 0.
    pub piece: Option<usize>,
    /// The cells at fault, within that piece.
    pub cells: Vec<Cell>,
}

impl Flaw {
    fn in_piece(index: usize, cells: Vec<Cell>, reason: String) -> Self {
        Self {
            reason,
            piece: Some(index),
            cells,
        }
    }
}

impl Puzzle {
    /// Finds the first flaw: in the count of pieces, then in their shapes, then in their numbers.
    pub fn check(&self) -> Result<Proper, Flaw> {
        if self.0.len() != SIDE {
            return Err(Flaw {
                reason: say!(
                    "{count} {count|piece|pieces}, not {SIDE}",
                    count = self.0.len()
                ),
                piece: None,
                cells: Vec::new(),
            });
        }
        self.check_shapes()?;
        self.check_numbers()?;
        Ok(Proper(array::from_fn(|index| {
            let cells = self.0[index].cells();
            Pentomino::new(array::from_fn(|at| (cells[at].0, cells[at].1 as u8)))
        })))
    }

    fn check_shapes(&self) -> Result<(), Flaw> {
        for (index, piece) in self.0.iter().enumerate() {
            if piece.cells().len() != SIDE {
                let cells = piece.cells().iter().map(|&(cell, _)| cell).collect();
                let size = piece.cells().len();
                let fault = say!(
                    "piece {} has {size} {size|cell|cells}, not {SIDE}",
                    index + 1
                );
                return Err(Flaw::in_piece(index, cells, fault));
            }
            let loose = piece.loose_cells();
            if let Some(apart) = loose.first().and_then(|&cell| piece.get(cell)) {
                let first = piece.cells()[0].1;
                let fault = say!(
                    "piece {} falls apart: {apart} is not joined to {first}",
                    index + 1
                );
                return Err(Flaw::in_piece(index, loose, fault));
            }
        }
        Ok(())
    }

    fn check_numbers(&self) -> Result<(), Flaw> {
        let mut holders = [None; CELLS];
        for (index, piece) in self.0.iter().enumerate() {
            for &(cell, number) in piece.cells() {
                let fault = if !(1..=CELLS as i64).contains(&number) {
                    say!(
                        "piece {} holds {number}, which is not from 1 to {CELLS}",
                        index + 1
                    )
                } else {
                    match holders[number as usize - 1].replace(index) {
                        None => continue,
                        Some(earlier) if earlier == index => {
                            say!("piece {} holds {number} twice", index + 1)
                        }
                        Some(earlier) => say!(
                            "piece {} holds {number}, and so does piece {}",
                            index + 1,
                            earlier + 1
                        ),
                    }
                };

                return Err(Flaw::in_piece(index, vec![cell], fault));
            }
        }
        Ok(())
    }
}

/// The `line` form.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, piece) in self.0.iter().enumerate() {
            write!(f, "{}{piece}", if index > 0 { " | " } else { "" })?;
        }
        Ok(())
    }
}

impl Proper {
    /// What is left when the order and turns of the pieces are forgotten, and a puzzle is taken to
    /// be the same as its mirror image.
    pub fn canonical(&self) -> [Pentomino; SIDE] {
        let settled = |pieces: [Pentomino; SIDE]| {
            let mut pieces = pieces.map(|piece| piece.turns().into_iter().fold(piece, Ord::min));
            pieces.sort_unstable();
            pieces
        };
        settled(self.0).min(settled(self.0.map(Pentomino::mirrored)))
    }
}

impl From<Proper> for Puzzle {
    fn from(proper: Proper) -> Self {
        Self(proper.0.map(Piece::from).into())
    }
}

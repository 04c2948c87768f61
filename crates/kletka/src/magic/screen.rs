//! What a screen shows of a square: its sums, and the marks of a DEMS.

use kletka_base::Cell;
use kletka_magic::construct::dems_rank;
use serde::Serialize;

use super::{BuildOptions, Method, Square};
use crate::Error;

/// More marks than this could not be set by hand.
const GREATEST_MARKED: usize = 128;

/// A square's cells, and the sums so far of its lines.
#[derive(Clone, Debug, Serialize)]
pub struct MagicView {
    order: usize,
    cells: Vec<Option<i64>>,
    rows: Vec<i128>,
    columns: Vec<i128>,
    diagonals: [i128; 2],
    target: u64,
}

impl MagicView {
    /// Blanks count for nothing.
    pub fn new(square: &Square) -> Self {
        let order = square.order();
        let sum = |cell: &dyn Fn(usize) -> Cell| {
            (0..order)
                .filter_map(|at| square.0.get(cell(at)))
                .map(i128::from)
                .sum()
        };
        Self {
            order,
            cells: (0..order * order)
                .map(|at| square.0.get(Cell::at(at, order)))
                .collect(),
            rows: (0..order)
                .map(|row| sum(&|at| Cell::new(row, at)))
                .collect(),
            columns: (0..order)
                .map(|column| sum(&|at| Cell::new(at, column)))
                .collect(),
            diagonals: [
                sum(&|at| Cell::new(at, at)),
                sum(&|at| Cell::new(at, order - 1 - at)),
            ],
            target: ((order as u64).pow(3) + order as u64) / 2,
        }
    }
}

/// The marks of the upper left quadrant, and the square that they give, magic or not.
#[derive(Clone, Debug, Serialize)]
pub struct Dems {
    marks: Vec<bool>,
    square: Square,
}

impl Dems {
    /// From these marks, or else a seed's, or else the usual ones.
    pub fn new(order: usize, marks: Option<Vec<bool>>, seed: Option<u64>) -> Result<Self, Error> {
        let side = order / 2;
        let is_fit = order.is_multiple_of(4) && (4..=GREATEST_MARKED).contains(&order);
        if !is_fit || marks.as_ref().is_some_and(|it| it.len() != side * side) {
            return Err(Error::new(format!(
                "marks fill a quarter of a square whose order is a multiple of 4, up to {GREATEST_MARKED}"
            )));
        }
        let marks = match marks {
            Some(marks) => marks,
            None => {
                let options = BuildOptions {
                    method: Some(Method::Dems),
                    seed,
                    ..Default::default()
                };
                let built = Square::build(order, &options)?.solution;
                let is_marked = |Cell { row, column }| {
                    built.number(row + 1, column + 1) != Some((row * order + column + 1) as i64)
                };
                (0..side * side)
                    .map(|at| is_marked(Cell::at(at, side)))
                    .collect()
            }
        };
        let is_marked = |row, column| marks[row * side + column];
        let number = |at| dems_rank(order, at / order, at % order, is_marked) as i64 + 1;
        let square = Square::new(Vec::from_iter((0..order * order).map(number)))?;
        Ok(Self { marks, square })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Status;

    #[test]
    fn a_seed_gives_balanced_marks_and_one_more_mark_spoils_the_sums() {
        let mut dems = Dems::new(8, None, Some(3)).unwrap();
        assert_eq!(dems.square.check().status, Status::Valid);
        assert_eq!(MagicView::new(&dems.square).rows, [260; 8]);
        dems.marks[0] ^= true;
        let spoilt = Dems::new(8, Some(dems.marks), None).unwrap();
        assert_ne!(MagicView::new(&spoilt.square).rows[0], 260);
    }
}

//! The cells that ships already placed deny to others.

use std::ops::RangeInclusive;

use crate::{MAX_SIDE, Ship, Size};

/// The rows and columns that a ship denies to others: its own, and one more all round unless ships
/// may touch.
pub fn blocked_area(ship: Ship, size: Size, touching: bool) -> [RangeInclusive<usize>; 2] {
    let margin = usize::from(!touching);
    let widen = |first: usize, last: usize, side: usize| {
        first.saturating_sub(margin)..=(last + margin).min(side - 1)
    };
    [
        widen(ship.bow.row, ship.stern.row, size.height()),
        widen(ship.bow.column, ship.stern.column, size.width()),
    ]
}

/// The bits of these columns.
pub fn span(columns: RangeInclusive<usize>) -> u64 {
    (u64::MAX << columns.start()) & (u64::MAX >> (63 - columns.end()))
}

/// A board on which ships are placed one by one.
#[derive(Clone)]
pub struct Occupancy {
    size: Size,
    touching: bool,
    denied: [u64; MAX_SIDE],
}

impl Occupancy {
    pub fn new(size: Size, touching: bool) -> Self {
        Self {
            size,
            touching,
            denied: [0; MAX_SIDE],
        }
    }

    pub fn clear(&mut self) {
        self.denied[..self.size.height()].fill(0);
    }

    pub fn admits(&self, ship: Ship) -> bool {
        let rows = &self.denied[ship.bow.row..=ship.stern.row];
        rows.iter().fold(0, |all, row| all | row) & span(ship.bow.column..=ship.stern.column) == 0
    }

    pub fn place(&mut self, ship: Ship) {
        let [rows, columns] = blocked_area(ship, self.size, self.touching);
        let columns = span(columns);
        self.denied[rows].iter_mut().for_each(|row| *row |= columns);
    }
}

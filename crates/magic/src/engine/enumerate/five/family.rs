//! The squares that come from one by reordering its rows and columns.

use std::ops::ControlFlow;

use super::lines::{Numbers, TRANSVERSALS};
use crate::engine::enumerate::is_standard;
use crate::{Class, Magic};

/// The orders, for rows and columns alike, that keep both diagonals and are not half turns of
/// each other.
const ORDERS: [[usize; 5]; 4] = [
    [0, 1, 2, 3, 4],
    [4, 1, 2, 3, 0],
    [1, 0, 2, 4, 3],
    [1, 4, 2, 0, 3],
];

/// For each order and orientation, the cell from which each cell takes its number. An orientation's
/// bits mirror, flip and transpose.
static SOURCES: [[[u8; 25]; 8]; 4] = {
    let mut sources = [[[0; 25]; 8]; 4];
    let mut index = 0;
    while index < 4 * 8 * 25 {
        let (order, orientation, cell) = (index / 200, index / 25 % 8, index % 25);
        let (mut row, mut column) = (cell / 5, cell % 5);
        if orientation & 4 != 0 {
            (row, column) = (column, row);
        }
        if orientation & 2 != 0 {
            row = 4 - row;
        }
        if orientation & 1 != 0 {
            column = 4 - column;
        }
        sources[order][orientation][cell] = (5 * ORDERS[order][row] + ORDERS[order][column]) as u8;
        index += 1;
    }
    sources
};

/// A square, which stands for those with the same lines in other places: 32 magic squares in four
/// sets of rotations and reflections, or 28,800 semi-magic ones.
#[derive(Clone, Copy, Debug)]
pub struct Family(pub(super) Numbers);

impl Family {
    /// How many magic squares a family has, up to rotation and reflection.
    pub const MAGIC: u64 = ORDERS.len() as u64;
    /// The same for semi-magic squares: all orders of rows and of columns, and the transpose.
    pub const SEMI_MAGIC: u64 = (TRANSVERSALS.len() * TRANSVERSALS.len() * 2 / 8) as u64;

    pub(super) fn complement(self) -> Self {
        Self(self.0.map(|number| 26 - number))
    }

    /// Gives `visit` each member of the class, or only those in Frénicle's standard form.
    #[inline]
    pub fn members(
        &self,
        class: Class,
        unique: bool,
        mut visit: impl FnMut(&Numbers) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if class == Class::SemiMagic {
            return self.semi_magic_members(unique, &mut visit);
        }
        for orientations in SOURCES.iter().filter(|sources| self.is(class, &sources[0])) {
            let wanted = match unique {
                true => &orientations[self.standard(orientations)..][..1],
                false => orientations,
            };
            for sources in wanted {
                visit(&self.arranged(sources))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// How many members are of a magic class, up to rotation and reflection.
    #[inline]
    pub fn count(&self, class: Class) -> u64 {
        SOURCES
            .iter()
            .filter(|sources| self.is(class, &sources[0]))
            .count() as u64
    }

    #[inline]
    fn arranged(&self, sources: &[u8; 25]) -> Numbers {
        // Padded so that no source can be out of bounds.
        let mut padded = [0; 32];
        padded[..25].copy_from_slice(&self.0);
        sources.map(|source| padded[usize::from(source) % 32])
    }

    /// The orientation with the least corner first, and then the least number beside it.
    #[inline]
    fn standard(&self, orientations: &[[u8; 25]; 8]) -> usize {
        let key = |index: usize| {
            let at = |cell: usize| usize::from(self.0[usize::from(orientations[index][cell])]);
            at(0) << 16 | at(1) << 8 | index
        };
        (1..8).fold(key(0), |least, index| least.min(key(index))) % 8
    }

    #[inline]
    fn is(&self, class: Class, sources: &[u8; 25]) -> bool {
        let at = |cell: usize| u32::from(self.0[usize::from(sources[cell])]);
        // One of the class's conditions, which spares nearly all squares the whole test.
        let likely = match class {
            Class::Normal => return true,
            Class::Associative | Class::Ultramagic => at(12) == 13 && at(1) + at(23) == 26,
            Class::Pandiagonal => {
                (at(1) + at(7) + at(13) + at(19) + at(20) == 65)
                    & (at(2) + at(8) + at(14) + at(15) + at(21) == 65)
            }
            Class::Concentric | Class::Bordered => {
                (at(6) + at(18) == 2 * at(12)) & (at(7) + at(17) == 2 * at(12))
            }
            Class::MostPerfect => at(0) + at(5) == at(2) + at(7),
            Class::Bimagic => {
                let squares = |row: usize| {
                    (0..5)
                        .map(|column| at(5 * row + column).pow(2))
                        .sum::<u32>()
                };
                squares(0) == squares(1)
            }
            Class::SemiMagic => true,
        };
        likely && Magic::of_normal(5, &self.arranged(sources).map(i64::from)).is(class)
    }

    fn semi_magic_members(
        &self,
        unique: bool,
        visit: &mut dyn FnMut(&Numbers) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for square in [*self, Self(self.arranged(&SOURCES[0][4]))] {
            for rows in &TRANSVERSALS {
                for columns in &TRANSVERSALS {
                    let sources =
                        std::array::from_fn(|cell| 5 * rows[cell / 5] + columns[cell % 5]);
                    let numbers = square.arranged(&sources);
                    if !unique || is_standard(&numbers, 5) {
                        visit(&numbers)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

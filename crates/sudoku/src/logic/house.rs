//! Houses, and where they overlap.

use std::collections::BTreeMap;
use std::fmt;

use super::Cells;

/// The largest side that the techniques handle.
pub const MAX_SIDE: usize = 16;

/// What a house is called, in the order in which a layout lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseKind {
    /// A box, or a jigsaw piece.
    Box,
    /// A column.
    Column,
    /// A row.
    Row,
    /// A long diagonal.
    Diagonal,
    /// Any other set of cells that holds each digit once.
    Region,
}

/// Cells that hold every digit exactly once. Prints as `box 4` or `row 5`.
#[derive(Clone, Debug)]
pub struct House<const W: usize> {
    /// What it is.
    pub kind: HouseKind,
    /// Which of its kind it is, from 0.
    pub number: usize,
    /// Its cells.
    pub cells: Cells<W>,
    /// Its cells again, in order.
    pub members: Vec<usize>,
    pub(super) name: Option<String>,
}

impl<const W: usize> House<W> {
    /// Whether its name holds a number that can't be told by counting rows, columns or boxes.
    pub fn needs_label(&self) -> bool {
        self.name.is_some() && self.kind != HouseKind::Diagonal
    }
}

impl<const W: usize> fmt::Display for House<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            return f.write_str(name);
        }
        let number = self.number + 1;
        match self.kind {
            HouseKind::Box => say_to!(f, "box {number}"),
            HouseKind::Column => say_to!(f, "column {number}"),
            HouseKind::Row => say_to!(f, "row {number}"),
            HouseKind::Diagonal => say_to!(f, "diagonal {number}"),
            HouseKind::Region => say_to!(f, "region {number}"),
        }
    }
}

/// Two houses that share several cells.
#[derive(Clone, Debug)]
pub struct Overlap<const W: usize> {
    /// Where the first stands in the layout's houses.
    pub base: usize,
    /// Where the second does.
    pub cover: usize,
    /// The cells of both.
    pub shared: Cells<W>,
    /// The other cells of the first.
    pub only_base: Cells<W>,
    /// The other cells of the second.
    pub only_cover: Cells<W>,
}

pub fn overlaps<const W: usize>(houses: &[House<W>]) -> Vec<Vec<Overlap<W>>> {
    let mut by_kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (base, first) in houses.iter().enumerate() {
        for (cover, second) in houses.iter().enumerate() {
            let shared = first.cells & second.cells;
            if base != cover && shared.size() > 1 {
                by_kinds
                    .entry((first.kind, second.kind))
                    .or_default()
                    .push(Overlap {
                        base,
                        cover,
                        shared,
                        only_base: first.cells - shared,
                        only_cover: second.cells - shared,
                    });
            }
        }
    }
    by_kinds.into_values().collect()
}

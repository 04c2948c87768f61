//! The shape of a grid: its houses, and which cells see each other.

use std::sync::{LazyLock, OnceLock};

use kletka_core::Cell;

use super::chains::Net;
use super::house::overlaps;
use super::killer::{Cage, Sum, sums};
use super::{Cells, Digits, House, HouseKind, MAX_SIDE, Overlap};

/// A square grid with rows, columns and any other houses.
#[derive(Clone, Debug)]
pub struct Layout<const W: usize> {
    side: usize,
    classic: bool,
    houses: Vec<House<W>>,
    homes: Vec<Vec<usize>>,
    overlaps: Vec<Vec<Overlap<W>>>,
    peers: [[Cells<W>; 64]; W],
    around: Vec<[Cells<W>; 3]>,
    sums: Vec<Sum<W>>,
    caged: Cells<W>,
    net: OnceLock<Net>,
}

impl Layout<2> {
    /// The classic 9x9 grid.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Layout<2>> = LazyLock::new(|| Layout::boxed(3, 3, []));
        &CLASSIC
    }
}

impl<const W: usize> Layout<W> {
    /// A grid with rows, columns and the `others`, each of `side` cells.
    pub fn new(side: usize, others: impl IntoIterator<Item = (HouseKind, Cells<W>)>) -> Self {
        assert!(side <= MAX_SIDE && side * side <= 64 * W);
        let line = |start: usize, stride: usize| (0..side).map(|at| start + at * stride).collect();
        let mut shapes: Vec<(HouseKind, Cells<W>)> = others.into_iter().collect();
        shapes.extend((0..side).map(|column| (HouseKind::Column, line(column, side))));
        shapes.extend((0..side).map(|row| (HouseKind::Row, line(row * side, 1))));
        shapes.sort_by_key(|&(kind, _)| kind);

        let mut layout = Self {
            side,
            classic: false,
            houses: Vec::new(),
            homes: vec![Vec::new(); side * side],
            overlaps: Vec::new(),
            peers: [[Cells::NONE; 64]; W],
            sums: Vec::new(),
            caged: Cells::NONE,
            net: OnceLock::new(),
            around: vec![[Cells::NONE; 3]; side * side],
        };
        for (kind, cells) in shapes {
            assert_eq!(cells.size(), side);
            for cell in cells {
                layout.homes[cell].push(layout.houses.len());
                layout.peers.as_flattened_mut()[cell] |= cells - Cells::one(cell);
                if let Some(around) = layout.around[cell].get_mut(kind as usize) {
                    *around = cells;
                }
            }
            let number = layout.houses_of_kind(kind).len();
            let members = cells.collect();
            layout.houses.push(House {
                kind,
                number,
                cells,
                members,
                name: None,
            });
        }
        layout.overlaps = overlaps(&layout.houses);
        layout
    }

    /// A grid with boxes of this height and width, and any `extra` houses.
    pub fn boxed(
        height: usize,
        width: usize,
        extra: impl IntoIterator<Item = (HouseKind, Cells<W>)>,
    ) -> Self {
        let side = height * width;
        let box_of = |cell: usize| cell / side / height * height + cell % side / width;
        let cells_of = |number| (0..side * side).filter(move |&cell| box_of(cell) == number);
        let boxes = (0..side).map(|number| (HouseKind::Box, cells_of(number).collect()));
        let mut layout = Self::new(side, boxes.chain(extra));
        layout.classic = (height, width, layout.houses.len()) == (3, 3, 27);
        layout
    }

    /// Gives a house a name, in place of its kind and number.
    pub(super) fn rename(&mut self, kind: HouseKind, cells: Cells<W>, name: String) {
        let is_it = |house: &&mut House<W>| (house.kind, house.cells) == (kind, cells);
        if let Some(house) = self.houses.iter_mut().find(is_it) {
            house.name = Some(name);
        }
    }

    /// The same grid with these cages, whose cells see each other.
    pub fn with_cages(mut self, cages: &[Cage<W>]) -> Self {
        if cages.is_empty() {
            return self;
        }
        for cage in cages {
            self.caged |= cage.cells;
            for cell in cage.cells {
                self.peers.as_flattened_mut()[cell] |= cage.cells - Cells::one(cell);
            }
        }
        self.classic = false;
        self.sums = sums(self.side, &self.houses, cages);
        self
    }

    /// The cells that lie in a cage.
    #[inline]
    pub fn caged(&self) -> Cells<W> {
        self.caged
    }

    /// The cages, and then what they leave over in houses.
    #[inline]
    pub(super) fn sums(&self) -> &[Sum<W>] {
        &self.sums
    }

    /// Whether it was made as the 9x9 grid with square boxes and nothing else.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.classic
    }

    /// How many rows, columns and digits there are.
    #[inline]
    pub fn side(&self) -> usize {
        self.side
    }

    /// Every digit.
    #[inline]
    pub fn digits(&self) -> Digits {
        Digits::all(self.side)
    }

    /// Every house, in the order of [`HouseKind`].
    #[inline]
    pub fn houses(&self) -> &[House<W>] {
        &self.houses
    }

    /// The houses of one kind.
    pub fn houses_of_kind(&self, kind: HouseKind) -> &[House<W>] {
        let start = self.houses.partition_point(|house| house.kind < kind);
        let end = self.houses.partition_point(|house| house.kind <= kind);
        &self.houses[start..end]
    }

    /// Where the houses that hold `cell` stand in [`Self::houses`].
    #[inline]
    pub fn homes(&self, cell: usize) -> &[usize] {
        &self.homes[cell]
    }

    /// Every overlap, both ways round, grouped and ordered by the kinds of its houses.
    #[inline]
    pub fn overlaps(&self) -> &[Vec<Overlap<W>>] {
        &self.overlaps
    }

    /// The box, column or row of a cell; empty for other kinds, and where there are no boxes.
    #[inline]
    pub fn around(&self, cell: usize, kind: HouseKind) -> Cells<W> {
        let around = self.around[cell].get(kind as usize);
        around.copied().unwrap_or(Cells::NONE)
    }

    /// The other cells that cannot hold the digit that `cell` holds.
    #[inline]
    pub fn peers(&self, cell: usize) -> Cells<W> {
        self.peers[cell / 64 % W][cell % 64]
    }

    /// The cells that see every one of `cells`, of which there must be some.
    #[inline]
    pub fn seeing_all(&self, cells: Cells<W>) -> Cells<W> {
        cells.fold(Cells([!0; W]), |seen, cell| seen & self.peers(cell))
    }

    /// The same grid as chains see it.
    pub(super) fn net(&self) -> &Net {
        self.net
            .get_or_init(|| Net::new(self.side, &self.houses, &self.homes))
    }

    /// The row and column of a cell. Prints as `r4c1`.
    #[inline]
    pub fn at(&self, cell: usize) -> Cell {
        Cell::at(cell, self.side)
    }
}

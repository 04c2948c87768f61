//! What is known at one point of a search.
//!
//! Everything is held twice: axis 0 has a word for each row, and axis 1 a word for each column, so
//! each rule is written once, for ships that lie along a word. A ship whose place is settled is
//! *placed*: it leaves the fleet and the tallies, and its cells and their neighbours are closed.

use kletka_core::Cell;

use super::plane::{Plane, Word, run, widened};
use crate::bimaru::{Hint, Puzzle};
use crate::{Board, Size};

/// No solution lies below this node.
#[derive(Clone, Copy, Debug)]
pub struct DeadEnd;

/// A place where a ship could lie. Ships of one cell lie along axis 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub axis: usize,
    pub line: usize,
    pub start: usize,
    pub length: usize,
}

impl Placement {
    /// The placements that start at `bows`.
    pub fn all<W: Word, const N: usize>(
        axis: usize,
        length: usize,
        bows: Plane<W, N>,
    ) -> impl Iterator<Item = Self> {
        bows.cells().map(move |(line, start)| Self {
            axis,
            line,
            start,
            length,
        })
    }
}

/// The ships of one length that are not yet placed.
#[derive(Clone, Copy)]
pub struct Class<W, const N: usize> {
    pub length: usize,
    pub left: usize,
    /// Where the placements start that are still possible.
    pub bows: [Plane<W, N>; 2],
}

impl<W: Word, const N: usize> Class<W, N> {
    #[inline(always)]
    pub fn placement_count(&self) -> usize {
        self.bows[0].count() + self.bows[1].count()
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        let along = |axis| Placement::all(axis, self.length, self.bows[axis]);
        along(0).chain(along(1))
    }
}

#[derive(Clone)]
pub struct Node<W, const N: usize> {
    /// Cells that must belong to a ship that is not yet placed.
    pub ship: [Plane<W, N>; 2],
    /// Cells that may, and those that must.
    pub open: [Plane<W, N>; 2],
    /// What each line still lacks, `ship` included. Meaningless where it is hidden.
    pub tally: [[i16; N]; 2],
    /// A bit for each line whose tally is hidden.
    pub hidden: [u64; 2],
    /// From the longest down. None are left in a solution.
    pub classes: Vec<Class<W, N>>,
    /// The cells of all the ships in `classes`.
    pub cells_left: i16,
    placed: Plane<W, N>,
}

/// Ships share no corner of a cell, nor any block of a tiling by 2x2 blocks.
fn could_hold(size: Size, lengths: &[usize]) -> bool {
    let (width, height) = (size.width(), size.height());
    let corners: usize = lengths.iter().map(|length| 2 * (length + 1)).sum();
    let blocks: usize = lengths.iter().map(|length| length.div_ceil(2)).sum();
    lengths.iter().all(|&length| length <= width.max(height))
        && corners <= (width + 1) * (height + 1)
        && blocks <= width.div_ceil(2) * height.div_ceil(2)
}

impl<W: Word, const N: usize> Node<W, N> {
    /// The puzzle as given. Its sides are at most `N`, which is the width of `W`.
    pub fn root(puzzle: &Puzzle) -> Result<Self, DeadEnd> {
        let (size, lengths) = (puzzle.size(), puzzle.fleet().lengths());
        let cells: usize = lengths.iter().sum();
        if !could_hold(size, lengths) {
            return Err(DeadEnd);
        }
        let row = W::of(run(0, size.width()));
        let board = Plane([row; N]) & Plane::lines(|line| line < size.height());
        let open = [board, board.transposed()];
        let class = |ships: &[usize]| Class {
            length: ships[0],
            left: ships.len(),
            bows: [open[0], if ships[0] > 1 { open[1] } else { Plane::EMPTY }],
        };
        let mut node = Self {
            ship: [Plane::EMPTY; 2],
            open,
            tally: [[0; N]; 2],
            hidden: [0; 2],
            classes: lengths.chunk_by(|a, b| a == b).map(class).collect(),
            cells_left: cells as i16,
            placed: Plane::EMPTY,
        };
        for (axis, tallies) in [puzzle.rows(), puzzle.columns()].into_iter().enumerate() {
            for (line, tally) in tallies.iter().enumerate() {
                node.tally[axis][line] = tally.unwrap_or(0) as i16;
                node.hidden[axis] |= u64::from(tally.is_none()) << line;
            }
            if node.hidden[axis] == 0 && tallies.iter().flatten().sum::<usize>() != cells {
                return Err(DeadEnd);
            }
        }
        node.take_hints(puzzle)?;
        Ok(node)
    }

    /// A hint fixes its cell, and rules out the placements that would give the cell another shape.
    fn take_hints(&mut self, puzzle: &Puzzle) -> Result<(), DeadEnd> {
        let mut planes = [Plane::<W, N>::EMPTY; Hint::ALL.len()];
        let mut given = Plane::EMPTY;
        for (Cell { row, column }, hint) in puzzle.hints() {
            planes[hint as usize].add(row, 1 << column);
            given.add(row, 1 << column);
        }
        let of = |hint: Hint| planes[hint as usize];
        let ship = given & !of(Hint::Water);
        let shaped = ship & !of(Hint::Ship);
        let but = |hint| shaped & !of(hint);
        let across = [Hint::Left, Hint::Middle, Hint::Right].map(but);
        let down = [Hint::Top, Hint::Middle, Hint::Bottom].map(|hint| but(hint).transposed());
        for Class { length, bows, .. } in &mut self.classes {
            for (bows, [no_bow, no_middle, no_stern]) in bows.iter_mut().zip([across, down]) {
                *bows = *bows
                    & match *length {
                        1 => !but(Hint::Single),
                        2 => !(no_bow | no_stern.back(1)),
                        length => {
                            let middles = (!no_middle).starts(length - 2).back(1);
                            middles & !(no_bow | no_stern.back(length - 1))
                        }
                    };
            }
        }
        self.narrow(0, ship, !of(Hint::Water)).map(drop)
    }

    /// Takes `ship` as the cells that must be ships, and closes all but `allowed`. Says if that is news.
    #[inline(always)]
    pub fn narrow(
        &mut self,
        axis: usize,
        ship: Plane<W, N>,
        allowed: Plane<W, N>,
    ) -> Result<bool, DeadEnd> {
        let open = self.open[axis] & allowed;
        if (ship & !open).any() {
            return Err(DeadEnd);
        }
        let more_ships = (ship & !self.ship[axis]).any();
        if more_ships {
            (self.ship[axis], self.ship[axis ^ 1]) = (ship, ship.transposed());
        }
        let more_water = (self.open[axis] & !open).any();
        if more_water {
            (self.open[axis], self.open[axis ^ 1]) = (open, open.transposed());
        }
        Ok(more_ships | more_water)
    }

    /// Puts a ship in a placement that the hints allow.
    pub fn place(&mut self, placement: Placement) -> Result<(), DeadEnd> {
        let Placement {
            axis,
            line,
            start,
            length,
        } = placement;
        let class = self
            .classes
            .iter()
            .position(|c| c.length == length)
            .ok_or(DeadEnd)?;
        let (hull, ship) = (run(start, length), &self.ship[axis]);
        let near = ship.line(line.wrapping_sub(1)) | ship.line(line) & !hull | ship.line(line + 1);
        if hull & !self.open[axis].line(line) != 0 || near & widened(hull) != 0 {
            return Err(DeadEnd);
        }
        self.ship[axis].remove(line, hull);
        self.tally[axis][line] -= length as i16;
        for line in line.saturating_sub(1)..line + 2 {
            self.open[axis].remove(line, widened(hull));
        }
        for crossing in start.saturating_sub(1)..=start + length {
            self.open[axis ^ 1].remove(crossing, widened(1 << line));
        }
        for crossing in start..start + length {
            self.ship[axis ^ 1].remove(crossing, 1 << line);
            self.tally[axis ^ 1][crossing] -= 1;
            match axis {
                0 => self.placed.add(line, 1 << crossing),
                _ => self.placed.add(crossing, 1 << line),
            }
        }
        self.cells_left -= length as i16;
        self.classes[class].left -= 1;
        if self.classes[class].left == 0 {
            self.classes.remove(class);
        }
        Ok(())
    }

    /// Rules a placement out.
    pub fn ban(&mut self, placement: Placement) {
        if let Some(class) = self
            .classes
            .iter_mut()
            .find(|c| c.length == placement.length)
        {
            class.bows[placement.axis].remove(placement.line, 1 << placement.start);
        }
    }

    /// The placed ships.
    pub fn board(&self, size: Size) -> Board {
        let rows = (0..size.height()).map(|row| self.placed.line(row));
        Board::from_rows(size, rows.collect())
    }

    /// A placement for the ship cell that has the fewest, or for the longest ships if they have fewer.
    /// There is none in a solution.
    pub fn tightest_placement(&self) -> Option<Placement> {
        let longest = self.classes.first()?;
        let mut fewest = longest.placement_count() + 1 - longest.left;
        let mut best = None;
        for (row, column) in self.ship[0].cells() {
            let (mut count, mut first) = (0, None);
            for &Class {
                length, ref bows, ..
            } in &self.classes
            {
                for (axis, line, place) in [(0, row, column), (1, column, row)] {
                    let within_reach = run(0, length) << (64 - length) >> (63 - place);
                    let starts = bows[axis].line(line) & within_reach;
                    count += starts.count_ones() as usize;
                    if first.is_none() && starts != 0 {
                        let start = starts.trailing_zeros() as usize;
                        first = Some(Placement {
                            axis,
                            line,
                            start,
                            length,
                        });
                    }
                }
            }
            if count < fewest {
                (fewest, best) = (count, first);
            }
        }
        best.or_else(|| longest.placements().next())
    }
}

//! Pieces as a player lays them: where each may go, and which is out of place.

use std::array;

use kletka_core::Cell;

use super::piece::turned;
use super::{CELLS, Proper, SIDE, Solution};

/// How a piece lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    /// Quarter turns clockwise.
    pub turns: u8,
    /// The cell at the upper left of the piece's box, if it is on the board.
    pub corner: Option<Cell>,
}

/// A puzzle whose pieces are each in the tray or on the board, where none overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    puzzle: Proper,
    poses: [Pose; SIDE],
}

fn corner_of(cells: impl Iterator<Item = Cell>) -> Cell {
    cells.fold(Cell::new(SIDE, SIDE), |least, cell| {
        Cell::new(least.row.min(cell.row), least.column.min(cell.column))
    })
}

impl Layout {
    /// `None` if a piece lies over another, or over the edge.
    pub fn new(puzzle: Proper, poses: [Pose; SIDE]) -> Option<Self> {
        let layout = Self { puzzle, poses };
        let is_within = |Cell { row, column }| row < SIDE && column < SIDE;
        let is_bounded = |pose: &Pose| pose.turns < 4 && pose.corner.is_none_or(is_within);
        let all_fit = || (0..SIDE).all(|piece| layout.fits(piece, poses[piece]));
        (poses.iter().all(is_bounded) && all_fit()).then_some(layout)
    }

    /// How each piece lies.
    pub fn poses(&self) -> [Pose; SIDE] {
        self.poses
    }

    /// A piece's cells and numbers, in an order that no turn changes. In the tray they are counted
    /// from its own corner.
    pub fn tiles(&self, piece: usize, pose: Pose) -> [(Cell, u8); SIDE] {
        let turn = |cell| (0..pose.turns).fold(cell, |cell, _| turned(cell));
        let tiles = self.puzzle.0[piece]
            .0
            .map(|(at, number)| (turn(at), number));
        let from = corner_of(tiles.iter().map(|&(cell, _)| cell));
        let to = pose.corner.unwrap_or(Cell::new(0, 0));
        tiles.map(|(Cell { row, column }, number)| {
            let cell = Cell::new(row - from.row + to.row, column - from.column + to.column);
            (cell, number)
        })
    }

    /// The cells of the board that a piece would cover.
    fn cells(&self, piece: usize, pose: Pose) -> impl Iterator<Item = Cell> + use<> {
        let tiles = pose.corner.map(|_| self.tiles(piece, pose));
        tiles.into_iter().flatten().map(|(cell, _)| cell)
    }

    fn would_cover(&self, piece: usize, pose: Pose, other: usize) -> bool {
        let is_taken = |cell| self.cells(other, self.poses[other]).any(|it| it == cell);
        other != piece && self.cells(piece, pose).any(is_taken)
    }

    fn fits(&self, piece: usize, pose: Pose) -> bool {
        let is_within = |Cell { row, column }| row < SIDE && column < SIDE;
        self.cells(piece, pose).all(is_within)
            && !(0..SIDE).any(|other| self.would_cover(piece, pose, other))
    }

    /// Every pose on the board that a piece could be moved to, in any of its turns.
    pub fn free_poses(&self, piece: usize) -> impl Iterator<Item = Pose> {
        let poses = (0..4).flat_map(|turns| {
            (0..CELLS).map(move |index| Pose {
                turns,
                corner: Some(Cell::at(index, SIDE)),
            })
        });
        poses.filter(move |&pose| self.fits(piece, pose))
    }

    /// The number in each cell of the board, row by row.
    pub fn numbers(&self) -> [Option<u8>; CELLS] {
        let mut numbers = [None; CELLS];
        for piece in (0..SIDE).filter(|&piece| self.poses[piece].corner.is_some()) {
            for (cell, number) in self.tiles(piece, self.poses[piece]) {
                numbers[cell.index(SIDE)] = Some(number);
            }
        }
        numbers
    }

    /// A piece that is out of place in the nearest turn of a solution, and the layout with it put
    /// right. Pieces in its way go back to the tray.
    pub fn hint(&self, solution: Solution) -> Option<(usize, Self)> {
        let astray = |goal: &[Pose; SIDE]| {
            Vec::from_iter((0..SIDE).filter(|&piece| goal[piece] != self.poses[piece]))
        };
        let goals = solution.four_turns().map(|solution| poses_of(&solution));
        let goal = goals.min_by_key(|goal| astray(goal).len())?;
        let piece = *astray(&goal).first()?;
        let mut after = *self;
        for other in (0..SIDE).filter(|&other| self.would_cover(piece, goal[piece], other)) {
            after.poses[other].corner = None;
        }
        after.poses[piece] = goal[piece];
        Some((piece, after))
    }
}

fn poses_of(solution: &Solution) -> [Pose; SIDE] {
    array::from_fn(|piece| {
        let owned = (0..CELLS).filter(|&index| usize::from(solution.owners[index]) == piece);
        Pose {
            turns: solution.turns[piece],
            corner: Some(corner_of(owned.map(|index| Cell::at(index, SIDE)))),
        }
    })
}

#[cfg(test)]
mod tests {
    use kletka_core::read;

    use super::super::{LINES, SUM, format};
    use super::*;

    fn puzzle() -> Proper {
        let line = "22 2 16 / 4 9 . | 10 15 / 21 13 / . 6 | . 11 12 / 7 20 19 \
            | 17 24 1 / 14 5 . | . 3 / 18 23 / . 25 / . 8";
        read::one(format::reader(), line).unwrap().check().unwrap()
    }

    fn laid(poses: &[(u8, usize, usize)]) -> Option<Layout> {
        let mut all = [Pose::default(); SIDE];
        for (pose, &(turns, row, column)) in all.iter_mut().zip(poses) {
            let corner = Some(Cell::new(row, column));
            *pose = Pose { turns, corner };
        }
        Layout::new(puzzle(), all)
    }

    #[test]
    fn a_quarter_turn_takes_the_top_row_to_the_right_side() {
        let numbers = laid(&[(1, 0, 0)]).unwrap().numbers();
        let corner = [0, 1, 5, 6, 10, 11].map(|index| numbers[index].unwrap_or(0));
        assert_eq!(corner, [4, 22, 9, 2, 0, 16]);
    }

    #[test]
    fn pieces_may_not_lie_over_each_other_or_the_edge() {
        assert!(laid(&[(0, 0, 0), (0, 0, 3)]).is_some());
        assert!(laid(&[(0, 0, 0), (0, 0, 2)]).is_none());
        assert!(laid(&[(0, 0, 3)]).is_none());
        assert!(laid(&[(4, 0, 0)]).is_none());
        assert!(laid(&[(0, 0, 0), (0, usize::MAX, 0)]).is_none());
        // A box of 2 by 3 has 12 places in each turn.
        assert_eq!(laid(&[]).unwrap().free_poses(0).count(), 48);
    }

    #[test]
    fn five_hints_or_fewer_end_in_a_magic_square_from_any_start() {
        let (empty, solution) = (laid(&[]).unwrap(), puzzle().solutions()[0]);
        for start in empty.free_poses(4) {
            let mut poses = empty.poses();
            poses[4] = start;
            let mut layout = Layout::new(puzzle(), poses).unwrap();
            for _ in 0..SIDE {
                layout = layout.hint(solution).map_or(layout, |(_, after)| after);
                assert_eq!(Layout::new(puzzle(), layout.poses()), Some(layout));
            }
            let numbers = layout.numbers().map(Option::unwrap);
            for line in LINES {
                assert_eq!(line.iter().map(|&at| numbers[at]).sum::<u8>(), SUM);
            }
            assert_eq!(layout.hint(solution), None);
        }
    }
}

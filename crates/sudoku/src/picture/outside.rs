//! Clues outside the grid.

use kletka_draw::{Ink, Label, Path, Pen, Point};

use super::marks::Marks;
use super::place::moved;
use crate::variant::{Cell, Line, LittleKiller, Sandwich};

/// A row and a column, or a step in them.
type Spot = (isize, isize);

impl Marks<'_> {
    pub fn sandwich(&mut self, &Sandwich { line, sum }: &Sandwich) {
        let cells = line.cells(self.sudoku.side);
        let heading = match line {
            Line::Row(_) => (0, 1),
            Line::Column(_) => (1, 0),
        };
        let (at, _) = self.claim(&cells, heading);
        self.clues.label(Label::new(sum, at, 0.46));
    }

    pub fn little_killer(&mut self, LittleKiller { cells, sum }: &LittleKiller) {
        let heading = match cells[..] {
            [first, next, ..] => {
                let (from, to) = (spot(first), spot(next));
                (to.0 - from.0, to.1 - from.1)
            }
            // A corner's diagonal cuts across it.
            _ => {
                let Cell { row, column } = cells[0];
                (
                    if row == 0 { 1 } else { -1 },
                    if column == 0 { -1 } else { 1 },
                )
            }
        };
        let (at, heading) = self.claim(cells, heading);
        let [tail, tip] = [0.24, 0.44].map(|far| moved(at, heading, far));
        let arrow = Path::new().line([tail, tip]).arrowhead(tail, tip, 0.13);
        self.clues.stroke(arrow, Pen::new(Ink::Black, 0.03).round());
        self.clues.label(Label::new(sum, at, 0.4));
    }

    /// Finds a free place before a line of cells, or else after it, and gives the way from there.
    fn claim(&mut self, cells: &[Cell], (down, right): Spot) -> (Point, Spot) {
        let ends = [
            (spot(cells[0]), (down, right)),
            (spot(cells[cells.len() - 1]), (-down, -right)),
        ];
        let back = |((row, column), heading): (Spot, Spot), far: isize| {
            ((row - far * heading.0, column - far * heading.1), heading)
        };
        let mut places = (1..).flat_map(|far| ends.map(|end| back(end, far)));
        let free = places.find(|(place, _)| !self.taken.contains(place));
        let (place, heading) = free.unwrap_or(ends[0]);
        self.taken.push(place);

        let (at @ (x, y), far) = (moved((0.5, 0.5), place, 1.0), self.sudoku.side as f32);
        for (room, beyond) in self.room.iter_mut().zip([-y, x - far, y - far, -x]) {
            *room = room.max(beyond + 0.35);
        }
        (at, heading)
    }
}

fn spot(cell: Cell) -> Spot {
    (cell.row as isize, cell.column as isize)
}

//! Marks on the edges and corners between cells.

use kletka_draw::{Ink, Label, Path, Pen, Point};

use super::marks::Marks;
use super::place::{are_neighbours, centre, halfway, moved, towards};
use crate::text::print::sign;
use crate::variant::{Cell, Quadruple};

const EDGE: Pen = Pen::new(Ink::Black, 0.025);

impl Marks<'_> {
    /// Joins with a dotted line two cells that belong together but lie apart, and gives its middle.
    pub fn tie(&mut self, one: Cell, other: Cell) -> Point {
        let ends @ [from, to] = [one, other].map(|cell| moved(centre(cell), (1, 1), 0.33));
        let pen = Pen::new(Ink::Soft, 0.03).round().dashed(0.005, 0.075);
        self.threads.stroke(Path::new().line(ends), pen);
        (self.threads).fill(Path::new().circle(from, 0.05).circle(to, 0.05), Ink::Soft);
        halfway(from, to)
    }

    /// Where the mark of two cells goes.
    fn joint(&mut self, [one, other]: [Cell; 2]) -> Point {
        match are_neighbours(one, other) {
            true => halfway(centre(one), centre(other)),
            false => self.tie(one, other),
        }
    }

    pub fn dot(&mut self, cells: [Cell; 2], [inside, lettering]: [Ink; 2], number: Option<u8>) {
        let at = self.joint(cells);
        let dot = Path::new().circle(at, if number.is_some() { 0.16 } else { 0.115 });
        self.clues.fill(dot.clone(), inside);
        self.clues.stroke(dot, EDGE);
        if let Some(number) = number {
            (self.clues).label(Label::new(number, at, 0.22).bold().ink(lettering));
        }
    }

    pub fn numeral(&mut self, cells: [Cell; 2], numeral: char) {
        let at = self.joint(cells);
        self.clues.fill(Path::new().circle(at, 0.18), Ink::Paper);
        self.clues.label(Label::new(numeral, at, 0.34).bold());
    }

    pub fn greater_than(&mut self, cells: [Cell; 2]) {
        let at = self.joint(cells);
        let [from, to] = cells.map(centre);
        let ahead = (at.0 + to.0 - from.0, at.1 + to.1 - from.1);
        let chevron = Path::new().arrowhead(at, towards(at, ahead, 0.085), 0.21);
        self.clues.fill(Path::new().circle(at, 0.17), Ink::Paper);
        (self.clues).stroke(chevron, Pen::new(Ink::Black, 0.04).round());
    }

    pub fn quadruple(&mut self, Quadruple { cells, digits }: &Quadruple) {
        let first = cells.iter().copied().min().unwrap_or(Cell::new(0, 0));
        let block = [(0, 1), (1, 0), (1, 1)].map(|by| first.step(by, self.sudoku.side));
        let is_block = cells.len() == 4
            && (block.iter()).all(|cell| cell.is_some_and(|cell| cells.contains(&cell)));
        if !is_block {
            for &cell in cells {
                self.tie(first, cell);
            }
        }
        let at = moved(centre(first), (1, 1), if is_block { 0.5 } else { 0.33 });
        let circle = Path::new().circle(at, 0.28);
        self.clues.fill(circle.clone(), Ink::Paper);
        self.clues.stroke(circle, EDGE);

        let across = (digits.len().max(2) - 1).isqrt() + 1;
        let (rows, size) = (digits.chunks(across), 0.46 / across as f32);
        let middle = rows.len().saturating_sub(1) as f32 / 2.0;
        for (nth, row) in rows.enumerate() {
            let y = at.1 + (nth as f32 - middle) * 0.9 * size;
            let left = at.0 - (row.len() - 1) as f32 * 0.4 * size;
            for (column, &digit) in row.iter().enumerate() {
                let x = left + column as f32 * 0.8 * size;
                (self.clues).label(Label::new(char::from(sign(digit)), (x, y), size));
            }
        }
    }
}

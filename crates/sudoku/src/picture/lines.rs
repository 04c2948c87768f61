//! Lines through cells. No two kinds differ in colour alone.

use kletka_draw::{Ink, Label, Path, Pen, Point};

use super::marks::Marks;
use super::place::{are_neighbours, centre, circles, distance, moved, squares, towards};
use crate::variant::{Arrow, Cell, Direction, Whisper};

const THREAD: Pen = Pen::new(Ink::Rule, 0.035).round();
const RING: f32 = 0.4;

/// The gap of a whisper that has no number on it.
pub fn usual_gap(side: usize) -> u8 {
    side.div_ceil(2) as u8
}

fn points(cells: &[Cell]) -> Vec<Point> {
    cells.iter().copied().map(centre).collect()
}

/// Even a line of one cell has some length, so that its ends are drawn.
fn through(cells: &[Cell]) -> Path {
    match cells {
        &[only] => Path::new().line([-0.1, 0.1].map(|far| moved(centre(only), (0, 1), far))),
        _ => Path::new().line(points(cells)),
    }
}

impl Marks<'_> {
    pub fn diagonal(&mut self, direction: Direction) {
        let far = self.sudoku.side as f32;
        let ends = match direction {
            Direction::Down => [(0.0, 0.0), (far, far)],
            Direction::Up => [(0.0, far), (far, 0.0)],
        };
        (self.threads).stroke(Path::new().line(ends), Pen::new(Ink::Mark, 0.045).round());
    }

    pub fn thermometer(&mut self, cells: &[Cell]) {
        (self.bands).stroke(through(cells), Pen::new(Ink::Mark, 0.28).round());
        self.bands.fill(circles(&cells[..1], RING), Ink::Mark);
    }

    pub fn whisper(&mut self, Whisper { cells, gap }: &Whisper) {
        (self.threads).stroke(through(cells), Pen::new(Ink::Tint(2), 0.16).round());
        if *gap != usual_gap(self.sudoku.side) {
            let at = towards(centre(cells[0]), centre(cells[cells.len().min(2) - 1]), 0.5);
            self.clues.fill(Path::new().circle(at, 0.17), Ink::Tint(2));
            self.clues.label(Label::new(gap, at, 0.24).bold());
        }
    }

    pub fn renban(&mut self, cells: &[Cell]) {
        for (ink, width) in [(Ink::Tint(4), 0.3), (Ink::Paper, 0.16)] {
            (self.bands).stroke(through(cells), Pen::new(ink, width).round());
        }
    }

    pub fn palindrome(&mut self, cells: &[Cell]) {
        let pen = Pen::new(Ink::Mark, 0.13).round().dashed(0.11, 0.2233);
        self.threads.stroke(through(cells), pen);
    }

    pub fn region_sum(&mut self, cells: &[Cell]) {
        (self.bands).stroke(through(cells), Pen::new(Ink::Tint(1), 0.3).round());
        let ends = [cells[0], cells[cells.len() - 1]];
        self.bands.fill(squares(&ends, 0.62), Ink::Tint(1));
    }

    pub fn between(&mut self, cells: &[Cell]) {
        let (mut line, last) = (points(cells), cells.len() - 1);
        line[0] = towards(line[0], line[1], RING);
        line[last] = towards(line[last], line[last - 1], RING);
        let rings = circles(&[cells[0], cells[last]], RING);
        (self.threads).stroke(rings.line(line), Pen::new(Ink::Tint(3), 0.07).round());
    }

    pub fn arrow(&mut self, Arrow { circle, cells }: &Arrow) {
        self.pill(circle);
        let mut line = points(cells);
        let nearest = (points(circle).into_iter())
            .min_by(|&a, &b| distance(a, line[0]).total_cmp(&distance(b, line[0])));
        line.insert(0, towards(nearest.unwrap_or(line[0]), line[0], RING));
        let last = line.len() - 1;
        // The head lies beyond the digit in the last cell.
        let from = line[last - 1];
        line[last] = towards(line[last], from, -0.4);
        let head = Path::new().arrowhead(from, line[last], 0.2);
        self.threads.stroke(head.line(line), THREAD);
    }

    /// A pill that does not read straight to the right or down is drawn as numbered circles.
    fn pill(&mut self, cells: &[Cell]) {
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let is_straight = (first.row == last.row || first.column == last.column)
            && (cells.windows(2)).all(|it| it[0] < it[1] && are_neighbours(it[0], it[1]));
        if is_straight {
            let corner = moved(centre(first), (-1, -1), RING);
            let (right, bottom) = moved(centre(last), (1, 1), RING);
            let pill = Path::new().rounded(corner, right - corner.0, bottom - corner.1, [RING; 4]);
            return self.threads.stroke(pill, THREAD);
        }
        self.threads.stroke(circles(cells, RING), THREAD);
        for (number, &cell) in (1..).zip(cells) {
            let at = moved(centre(cell), (-1, 1), 0.37);
            self.clues.label(Label::new(number, at, 0.2).ink(Ink::Soft));
        }
        cells.windows(2).for_each(|pair| {
            self.tie(pair[0], pair[1]);
        });
    }
}

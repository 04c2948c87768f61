//! The layers that rules draw on, and the marks that several of them make.

use kletka_core::Cell;
use kletka_draw::{Ink, Label, Path, Pen, Point, Scene};

use super::outline::{outlines, pieces};
use super::place::{centre, halfway, moved};
use crate::variant::context::Context;
use crate::variant::geometry::{Spot, are_neighbours, spot};

/// A cage lies half of this inside its cells, so that each of its corners falls on a dash.
const DASH_PERIOD: f32 = 1.0 / 6.0;
const DASH: f32 = 0.1;
const TOTAL: f32 = 0.24;
/// The rim of a dot or a circle.
pub const EDGE: Pen = Pen::new(Ink::Black, 0.025);

/// The marks of a puzzle's rules, in layers from the bottom.
pub struct Marks<'a> {
    pub sudoku: Context<'a>,
    pub shading: Scene,
    /// Broad lines and shapes.
    pub bands: Scene,
    /// Fine lines.
    pub threads: Scene,
    /// What lies over the grid's own lines, or outside them.
    pub clues: Scene,
    /// How far they reach beyond the top, right, bottom and left.
    pub room: [f32; 4],
    /// The rows and columns of the clues outside the grid.
    taken: Vec<Spot>,
    /// How many extra regions are drawn so far.
    pub regions: usize,
    cages: Vec<Vec<Cell>>,
}

impl<'a> Marks<'a> {
    pub fn new(sudoku: Context<'a>) -> Self {
        let layer = || Scene::new(sudoku.side as f32, sudoku.side as f32);
        Self {
            sudoku,
            shading: layer(),
            bands: layer(),
            threads: layer(),
            clues: layer(),
            room: [0.0; 4],
            taken: Vec::new(),
            cages: Vec::new(),
            regions: 0,
        }
    }

    /// A dashed outline, with a number in its corner.
    pub fn cage(&mut self, cells: &[Cell], total: Option<u32>) {
        let overlaps = |other: &&Vec<Cell>| other.iter().any(|it| cells.contains(it));
        let depth = self.cages.iter().filter(overlaps).count().min(2);
        let inset = DASH_PERIOD / 2.0 + 0.06 * depth as f32;
        let total = total.map_or(String::new(), |sum| sum.to_string());
        let width = 0.57 * TOTAL * total.len() as f32;

        let pieces = pieces(cells);
        let first = pieces[0];
        let has_corner = (self.cages.iter()).all(|other| other.iter().min() != Some(&first));

        let mut path = Path::new();
        for (nth, mut corners) in outlines(cells, inset).into_iter().enumerate() {
            let (x, y) = corners[0];
            if nth == 0 && has_corner && !total.is_empty() {
                // The outline leaves a gap for the total.
                let dashes = ((width + DASH / 2.0) / DASH_PERIOD).ceil();
                corners[0].0 += dashes * DASH_PERIOD - DASH / 2.0;
                corners.push((x, y + 2.0 * DASH_PERIOD - DASH / 2.0));
            } else {
                corners.insert(0, (x, y + DASH / 2.0));
                corners.push(corners[0]);
            }
            path = path.line(corners);
        }
        let pen = Pen::new(Ink::Black, 0.02).dashed(DASH, DASH_PERIOD - DASH);
        self.threads.stroke(path, pen);

        for pair in pieces.windows(2) {
            self.tie(pair[0], pair[1]);
        }
        // A cage whose first corner is taken has its total in its last.
        let last = cells.iter().copied().max().unwrap_or(first);
        let ((left, top), (right, bottom)) = (centre(first), centre(last));
        self.clues.label(match has_corner {
            true => Label::new(total, (left - 0.43, top - 0.335), TOTAL).left(),
            false => Label::new(total, (right + 0.33, bottom + 0.25), 0.8 * TOTAL).right(),
        });
        self.cages.push(cells.to_vec());
    }

    /// Joins with a dotted line two cells that belong together but lie apart, and gives its middle.
    pub fn tie(&mut self, one: Cell, other: Cell) -> Point {
        let ends @ [from, to] = [one, other].map(|cell| moved(centre(cell), (1, 1), 0.33));
        let pen = Pen::new(Ink::Soft, 0.03).round().dashed(0.005, 0.075);
        self.threads.stroke(Path::new().line(ends), pen);
        (self.threads).fill(Path::new().circle(from, 0.05).circle(to, 0.05), Ink::Soft);
        halfway(from, to)
    }

    /// Where the mark of two cells goes.
    pub fn joint(&mut self, [one, other]: [Cell; 2]) -> Point {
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

    pub fn letter(&mut self, cells: [Cell; 2], letter: char) {
        let at = self.joint(cells);
        self.clues.fill(Path::new().circle(at, 0.18), Ink::Paper);
        self.clues.label(Label::new(letter, at, 0.34).bold());
    }

    /// Finds a free place before a line of cells, or else after it, and gives the way from there.
    pub fn claim(&mut self, cells: &[Cell], (down, right): Spot) -> (Point, Spot) {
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

//! Squares as pictures.

use kletka_core::Cell;
use kletka_core::batch::{Form, Printer};
use kletka_draw::{Ink, Label, Path, Pen, Point, Scene};

use crate::Line;
use crate::puzzle::Square;

/// A larger square's numbers would be too small to read.
const GREATEST_ORDER: usize = 100;
const LARGEST_TYPE: f32 = 0.5;
/// Cells widen rather than take smaller type than this.
const SMALLEST_TYPE: f32 = 0.3;
const SUM_TYPE: f32 = 0.36;
const DIGIT_WIDTH: f32 = 0.6;
/// From the border to a sum.
const REACH: f32 = 0.24;
const PADDING: f32 = 0.26;

/// Why a square of this order can't be written in this form, if it can't.
pub fn refusal(form: Form, order: usize) -> Option<String> {
    (form.is_picture() && order > GREATEST_ORDER)
        .then(|| say!("order {order} is too large to draw; the limit is order {GREATEST_ORDER}"))
}

/// Prints the error for a square that is too large to draw, and says whether it was.
pub fn refuses(printer: &mut Printer, square: &crate::Square) -> bool {
    let cause = refusal(printer.form(), square.order());
    cause.map(|cause| printer.error(cause)).is_some()
}

/// The grid alone, with the givens in bold and any answers between them.
pub fn puzzle(puzzle: &Square, solution: Option<&Square>) -> Scene {
    let shown = &solution.unwrap_or(puzzle).0;
    Figure::new(shown, Some(&puzzle.0)).grid()
}

/// A square, and how to show it.
pub(crate) struct Figure<'a> {
    pub square: &'a crate::Square,
    /// The numbers that were given, if the others are answers.
    pub clues: Option<&'a crate::Square>,
    /// Cells to pick out, and their wash.
    pub marked: (&'a [kletka_core::report::Cell], Ink),
}

impl<'a> Figure<'a> {
    pub fn new(square: &'a crate::Square, clues: Option<&'a crate::Square>) -> Self {
        Self {
            square,
            clues,
            marked: (&[], Ink::Paper),
        }
    }

    fn numbers(&self) -> impl Iterator<Item = (Cell, i64)> {
        let order = self.square.order();
        let cells = (0..order * order).map(move |index| Cell::at(index, order));
        cells.filter_map(|cell| Some((cell, self.square.get(cell)?)))
    }

    /// The width of a cell, and the size of its type. A puzzle has the type of its solution.
    fn measure(&self) -> (f32, f32) {
        let greatest = self.square.order().pow(2) as i64;
        let numbers = self.numbers().map(|(_, number)| number).chain([greatest]);
        let digits = numbers.map(|number| number.to_string().len()).max();
        let ems = digits.unwrap_or(1) as f32 * DIGIT_WIDTH;
        let size = ((1.0 - PADDING) / ems).clamp(SMALLEST_TYPE, LARGEST_TYPE);
        ((ems * size + PADDING).max(1.0), size)
    }

    fn grid(&self) -> Scene {
        let (order, (wide, size)) = (self.square.order(), self.measure());
        let (width, height) = (order as f32 * wide, order as f32);
        let mut scene = Scene::new(width, height);
        let (cells, wash) = self.marked;
        let marked = cells.iter().fold(Path::new(), |path, cell| {
            let corner = ((cell.column - 1) as f32 * wide, (cell.row - 1) as f32);
            path.rectangle(corner, wide, 1.0)
        });
        scene.fill(marked, wash);
        let lattice = (1..order)
            .map(|at| at as f32)
            .fold(Path::new(), |path, at| {
                (path.line([(0.0, at), (width, at)])).line([(at * wide, 0.0), (at * wide, height)])
            });
        scene.stroke(lattice, Pen::THIN);
        scene.stroke(Path::new().rectangle((0.0, 0.0), width, height), Pen::THICK);
        for (cell, number) in self.numbers() {
            let at = ((cell.column as f32 + 0.5) * wide, cell.row as f32 + 0.5);
            let label = Label::new(number, at, size);
            scene.label(match self.clues.map(|clues| clues.get(cell)) {
                Some(Some(_)) => label.bold(),
                Some(None) => label.ink(Ink::Answer),
                None => label,
            });
        }
        scene
    }

    /// The grid, and if it is full the sum of each line at its end. A sum that differs from the
    /// commonest is boxed.
    pub fn scene(&self) -> Scene {
        let order = self.square.order();
        let number = |cell| self.square.get(cell).map(i128::from);
        let sum = |line: Line| Some((line, line.cells(order).map(number).sum::<Option<i128>>()?));
        let Some(sums) = Line::all(order).map(sum).collect::<Option<Vec<_>>>() else {
            return self.grid();
        };
        let times = |&sum: &i128| sums.iter().filter(|other| other.1 == sum).count();
        let usual = sums.iter().rev().map(|&(_, sum)| sum).max_by_key(times);
        let digits = sums.iter().map(|(_, sum)| sum.to_string().len()).max();
        let ems = digits.unwrap_or(1) as f32 * DIGIT_WIDTH;
        let (grid, (wide, size)) = (self.grid(), self.measure());
        let size = SUM_TYPE.min(0.85 * size).min((wide - PADDING) / ems);
        let (room, tall) = (ems * size + 0.14, size + 0.12);
        let (right, bottom) = (grid.width, grid.height);
        let (beside, reach) = (right + REACH + room / 2.0, REACH + tall / 2.0);

        let mut sheet = Scene::new(right + REACH + room, bottom + REACH + tall);
        sheet.place(grid, (0.0, 0.0), 1.0);
        let mut ticks = Path::new();
        for (index, &(_, sum)) in sums.iter().enumerate() {
            let middle = (index % order) as f32 + 0.5;
            let (from, heading, at): (Point, Point, Point) = match index.checked_sub(2 * order) {
                None if index < order => ((right, middle), (1.0, 0.0), (beside, middle)),
                None => {
                    let x = middle * wide;
                    ((x, bottom), (0.0, 1.0), (x, bottom + reach))
                }
                Some(0) => ((right, bottom), (1.0, 1.0), (beside, bottom + reach)),
                Some(_) => ((right, 0.0), (1.0, -1.0), (beside, -reach)),
            };
            ticks = ticks
                .line([0.08, 0.2].map(|far| (from.0 + heading.0 * far, from.1 + heading.1 * far)));
            let label = Label::new(sum, at, size);
            if Some(sum) == usual {
                sheet.label(label.ink(Ink::Soft));
            } else {
                let corner = (at.0 - room / 2.0, at.1 - tall / 2.0);
                let frame = Path::new().rounded(corner, room, tall, [0.08; 4]);
                sheet.stroke(frame, Pen::new(Ink::No, 0.025));
                sheet.label(label.bold().ink(Ink::No));
            }
        }
        sheet.stroke(ticks, Pen::THIN);
        sheet.padded([REACH + tall, 0.0, 0.0, 0.0])
    }
}

//! Which mark each rule makes, and those that shade or enclose cells.

use kletka_draw::{Ink, Label, Path, Pen, Scene};

use super::outline::{outlines, pieces};
use super::place::{HEADINGS, centre, circles, moved, squares};
use crate::variant::{Cage, Cell, Rule, Sudoku, Windoku};

/// A cage lies half of this inside its cells, so that each of its corners falls on a dash.
const DASH_PERIOD: f32 = 1.0 / 6.0;
const DASH: f32 = 0.1;
const TOTAL: f32 = 0.24;

/// The marks of a puzzle's rules, in layers from the bottom.
pub struct Marks<'a> {
    pub sudoku: &'a Sudoku,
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
    pub taken: Vec<(isize, isize)>,
    cages: Vec<&'a Cage>,
    regions: usize,
}

impl<'a> Marks<'a> {
    pub fn of(sudoku: &'a Sudoku) -> Self {
        let layer = || Scene::new(sudoku.side as f32, sudoku.side as f32);
        let mut marks = Self {
            sudoku,
            shading: layer(),
            bands: layer(),
            threads: layer(),
            clues: layer(),
            room: [0.0; 4],
            taken: Vec::new(),
            cages: Vec::new(),
            regions: 0,
        };
        sudoku.rules.iter().for_each(|rule| marks.add(rule));
        marks
    }

    fn add(&mut self, rule: &'a Rule) {
        match rule {
            Rule::Diagonal(it) => self.diagonal(it.direction),
            Rule::Region(it) => self.region(&it.cells),
            Rule::Windoku(_) => {
                let cells = Windoku::windows(self.sudoku.side).concat();
                self.shading.fill(areas(&cells, 0.0), Ink::Shade);
            }
            Rule::Cage(it) => self.cage(it),
            Rule::LittleKiller(it) => self.little_killer(it),
            Rule::Arrow(it) => self.arrow(it),
            Rule::Sandwich(it) => self.sandwich(it),
            Rule::WhiteDot(it) => {
                let number = Some(it.difference).filter(|&number| number != 1);
                self.dot(it.cells, [Ink::Paper, Ink::Black], number);
            }
            Rule::BlackDot(it) => {
                let number = Some(it.ratio).filter(|&number| number != 2);
                self.dot(it.cells, [Ink::Black, Ink::Paper], number);
            }
            Rule::X(it) => self.numeral(it.cells, 'X'),
            Rule::V(it) => self.numeral(it.cells, 'V'),
            Rule::GreaterThan(it) => self.greater_than(it.cells),
            Rule::Odd(it) => self.bands.fill(circles(&it.cells, 0.38), Ink::Mark),
            Rule::Even(it) => self.bands.fill(squares(&it.cells, 0.74), Ink::Mark),
            Rule::Quadruple(it) => self.quadruple(it),
            Rule::Minimum(it) => self.extreme(rule, &it.cells, 0.36),
            Rule::Maximum(it) => self.extreme(rule, &it.cells, 0.44),
            Rule::Thermometer(it) => self.thermometer(&it.cells),
            Rule::Whisper(it) => self.whisper(it),
            Rule::Renban(it) => self.renban(&it.cells),
            Rule::Palindrome(it) => self.palindrome(&it.cells),
            Rule::Between(it) => self.between(&it.cells),
            Rule::RegionSum(it) => self.region_sum(&it.cells),
            // These are drawn as pencil marks.
            Rule::Candidates(_) => {}
            // These hold everywhere, and the key says so.
            Rule::DisjointGroups(_)
            | Rule::NegativeWhite(_)
            | Rule::NegativeBlack(_)
            | Rule::NegativeXv(_)
            | Rule::AntiKnight(_)
            | Rule::AntiKing(_)
            | Rule::NonConsecutive(_) => {}
        }
    }

    fn region(&mut self, cells: &[Cell]) {
        let wash = match self.regions % 4 {
            0 => Ink::Shade,
            turn => Ink::Tint(turn as u8),
        };
        let area = areas(cells, 0.07);
        self.shading.fill(area.clone(), wash);
        self.threads.stroke(area, Pen::new(Ink::Mark, 0.025));
        // Where there are several regions, a letter tells which pieces make one.
        let is_region = |rule: &&Rule| matches!(rule, Rule::Region(_));
        let pieces = pieces(cells);
        if pieces.len() > 1 && self.sudoku.rules.iter().filter(is_region).count() > 1 {
            let letter = char::from(b'a' + (self.regions % 26) as u8);
            for cell in pieces {
                let at = moved(centre(cell), (1, 1), 0.3);
                (self.clues).label(Label::new(letter, at, 0.22).ink(Ink::Soft));
            }
        }
        self.regions += 1;
    }

    fn cage(&mut self, cage: &'a Cage) {
        let overlaps = |other: &&&Cage| other.cells.iter().any(|it| cage.cells.contains(it));
        let depth = self.cages.iter().filter(overlaps).count().min(2);
        let inset = DASH_PERIOD / 2.0 + 0.06 * depth as f32;
        let total = cage.sum.map_or(String::new(), |sum| sum.to_string());
        let width = 0.57 * TOTAL * total.len() as f32;

        let pieces = pieces(&cage.cells);
        let first = pieces[0];
        let has_corner = (self.cages.iter()).all(|other| other.cells.iter().min() != Some(&first));

        let mut path = Path::new();
        for (nth, mut corners) in outlines(&cage.cells, inset).into_iter().enumerate() {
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
        let last = cage.cells.iter().copied().max().unwrap_or(first);
        let ((left, top), (right, bottom)) = (centre(first), centre(last));
        self.clues.label(match has_corner {
            true => Label::new(total, (left - 0.43, top - 0.335), TOTAL).left(),
            false => Label::new(total, (right + 0.33, bottom + 0.25), 0.8 * TOTAL).right(),
        });
        self.cages.push(cage);
    }

    /// Shaded cells, with chevrons that point to the lesser digit. Their tips are `reach` from the middle.
    fn extreme(&mut self, rule: &Rule, cells: &[Cell], reach: f32) {
        let is_alike = |cell: &Cell| {
            self.sudoku.rules.iter().any(|other| match (rule, other) {
                (Rule::Minimum(_), Rule::Minimum(it)) => it.cells.contains(cell),
                (Rule::Maximum(_), Rule::Maximum(it)) => it.cells.contains(cell),
                _ => false,
            })
        };
        let mut chevrons = Path::new();
        for &cell in cells {
            for heading @ (down, right) in HEADINGS {
                if (cell.step(heading, self.sudoku.side)).is_some_and(|next| !is_alike(&next)) {
                    let [tip, base] =
                        [reach, 0.8 - reach].map(|it| moved(centre(cell), heading, it));
                    let barb = |side| moved(base, (right, down), side);
                    chevrons = chevrons.line([barb(-0.11), tip, barb(0.11)]);
                }
            }
        }
        self.shading.fill(areas(cells, 0.0), Ink::Shade);
        (self.threads).stroke(chevrons, Pen::new(Ink::Soft, 0.03).round());
    }
}

fn areas(cells: &[Cell], inset: f32) -> Path {
    (outlines(cells, inset).into_iter()).fold(Path::new(), Path::polygon)
}

//! Random puzzles of every kind, as bare cells, and the way to read each kind back.

use kletka::batch::{Form, Input, Job};
use kletka::{Settings, battleship, bimaru, magic, pentamagic, sudoku};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

pub type Grid = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Sudoku(usize),
    Magic(usize),
    Pentamagic,
    Fleet,
    Position,
    Bimaru(usize),
}

pub const KINDS: [Kind; 15] = [
    Kind::Sudoku(4),
    Kind::Sudoku(6),
    Kind::Sudoku(8),
    Kind::Sudoku(9),
    Kind::Sudoku(12),
    Kind::Sudoku(16),
    Kind::Magic(3),
    Kind::Magic(4),
    Kind::Magic(5),
    Kind::Magic(9),
    Kind::Pentamagic,
    Kind::Fleet,
    Kind::Position,
    Kind::Bimaru(6),
    Kind::Bimaru(10),
];

/// A puzzle before it has a layout. A blank is `.`.
#[derive(Clone)]
pub struct Sample {
    /// Bimaru's lines of numbers, each after its key.
    pub headings: Grid,
    /// One grid, or Pentamagic's five.
    pub grids: Vec<Grid>,
}

fn grid<T: ToString>(side: usize, mut cell: impl FnMut(usize, usize) -> T) -> Grid {
    let row = |row| {
        (0..side)
            .map(|column| cell(row, column).to_string())
            .collect()
    };
    (0..side).map(row).collect()
}

fn shuffled(count: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut numbers = Vec::from_iter(1..=count);
    numbers.shuffle(rng);
    numbers
}

fn marks(side: usize, pool: &str, rng: &mut impl Rng) -> Grid {
    grid(side, |_, _| {
        char::from(*pool.as_bytes().choose(rng).unwrap())
    })
}

fn sudoku(side: usize, rng: &mut impl Rng) -> Grid {
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height));
    let (height, digits) = (height.unwrap(), shuffled(side, rng));
    grid(side, |row, column| {
        let digit = digits[(row % height * (side / height) + row / height + column) % side];
        // Each digit is given once at least, or 1 to F could as well be 0 to F.
        let is_given = row == column || digit == side && row == 0 || rng.random_bool(0.4);
        char::from(b".123456789ABCDEFG"[if is_given { digit } else { 0 }])
    })
}

fn pieces(rng: &mut impl Rng) -> Vec<Grid> {
    const SHAPES: [&str; 8] = [
        "###/##.",
        "##/##/.#",
        ".##/##./.#.",
        "#####",
        "#/#/#/#/#",
        "#../#../###",
        "#.#/###",
        ".#/##/.#/.#",
    ];
    let mut numbers = shuffled(25, rng).into_iter();
    let mut cell = |mark| match mark {
        '#' => numbers.next().unwrap().to_string(),
        _ => ".".into(),
    };
    let shapes = SHAPES.choose_multiple(rng, 5);
    let mut row = |row: &str| row.chars().map(&mut cell).collect();
    shapes
        .map(|shape| shape.split('/').map(&mut row).collect())
        .collect()
}

fn tallies(side: usize, rng: &mut impl Rng) -> Grid {
    let mut line = |key: &str| {
        let tallies = (0..side).map(|_| *["0", "1", "2", "3", "?"].choose(rng).unwrap());
        [key].into_iter().chain(tallies).map(String::from).collect()
    };
    let fleet = ["fleet", "3", "2", "1", "1"].map(String::from).into();
    vec![fleet, line("rows"), line("columns")]
}

impl Kind {
    pub fn sample(self, rng: &mut impl Rng) -> Sample {
        let grids = match self {
            Self::Sudoku(side) => vec![sudoku(side, rng)],
            Self::Magic(order) => {
                let numbers = shuffled(order * order, rng);
                vec![grid(order, |row, column| {
                    match row == column || rng.random_bool(0.7) {
                        true => numbers[row * order + column].to_string(),
                        false => ".".into(),
                    }
                })]
            }
            Self::Pentamagic => pieces(rng),
            Self::Fleet => vec![marks(10, "....X", rng)],
            Self::Position => vec![marks(10, "......~~X#", rng)],
            Self::Bimaru(side) => vec![marks(side, "................~o<>^v#X", rng)],
        };
        let headings = match self {
            Self::Bimaru(side) => tallies(side, rng),
            _ => Vec::new(),
        };
        Sample { headings, grids }
    }

    /// Whether each cell is one character, so that cells need nothing between them.
    pub fn has_marks(self) -> bool {
        !matches!(self, Self::Magic(_) | Self::Pentamagic)
    }

    /// The `line` form, as the manual gives it.
    pub fn line(self, sample: &Sample) -> String {
        let (between_cells, between_rows) = match self {
            Self::Sudoku(_) => ("", ""),
            Self::Magic(_) | Self::Pentamagic => (" ", " / "),
            _ => ("", "/"),
        };
        let grids = sample.grids.iter().map(|grid| {
            Vec::from_iter(grid.iter().map(|row| row.join(between_cells))).join(between_rows)
        });
        let headings = sample.headings.iter().map(|words| words.join(" ") + "/");
        String::from_iter(headings) + &Vec::from_iter(grids).join(" | ")
    }

    /// Each record of a file in the `line` form, or `error`.
    pub fn read(self, file: &[u8]) -> Vec<String> {
        match self {
            Self::Sudoku(_) => run(sudoku::Jobs::default().convert(), file),
            Self::Magic(_) => run(magic::Jobs::default().transform(Default::default()), file),
            Self::Pentamagic => run(pentamagic::Jobs::default().convert(), file),
            Self::Bimaru(_) => run(bimaru::Jobs::default().convert(), file),
            Self::Fleet => run(battleship::Jobs::default().convert(), file),
            Self::Position => run(battleship::Jobs::default().convert_positions(), file),
        }
    }
}

fn run(job: Job, file: &[u8]) -> Vec<String> {
    let (input, mut output) = (Input::bytes("file", file.to_vec()), Vec::new());
    let mut settings = Settings::default();
    settings.threads = 1.try_into().ok();
    job.run([input], &mut output, Form::Line.into(), &settings, &())
        .unwrap();
    String::from_utf8(output)
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

//! Makes puzzles: a random magic square, cut in one of all the possible ways.

use std::array;
use std::sync::LazyLock;

use kletka_core::Cell;
use kletka_core::seed::Stream;
use rand::Rng;
use rand::seq::SliceRandom;

use super::{CELLS, LINES, Pentomino, Proper, SIDE, SUM};

/// A square cut into shuffled, turned pieces. They have a solution, and may have others.
pub fn compose(random: &mut Stream) -> Proper {
    let numbers = random_square(random);
    let cutting = cuttings()[random.random_range(0..cuttings().len() as u32) as usize];
    let mut pieces = cutting.map(|mut shape| {
        let piece = Pentomino::new(array::from_fn(|_| {
            let index = shape.trailing_zeros() as usize;
            shape &= shape - 1;
            (Cell::at(index, SIDE), numbers[index])
        }));
        piece.turns()[usize::from(random.random_range(0..4_u8))]
    });
    pieces.shuffle(random);
    Proper(pieces)
}

/// Every way to cut the square into five pentominoes, each a mask with a bit for each cell.
pub fn cuttings() -> &'static [[u32; SIDE]] {
    static ALL: LazyLock<Vec<[u32; SIDE]>> = LazyLock::new(|| {
        let mut shapes: Vec<u32> = (0..CELLS).map(|index| 1 << index).collect();
        for _ in 1..SIDE {
            shapes = shapes.into_iter().flat_map(grown).collect();
            shapes.sort_unstable_by_key(|&shape| (shape.trailing_zeros(), shape));
            shapes.dedup();
        }
        let by_first_cell = shapes.chunk_by(|a, b| a.trailing_zeros() == b.trailing_zeros());
        let mut all = Vec::new();
        cut(&Vec::from_iter(by_first_cell), [0; SIDE], 0, &mut all);
        all
    });
    &ALL
}

/// The shape with each of its neighbours added.
fn grown(shape: u32) -> impl Iterator<Item = u32> {
    const FIRST_COLUMN: u32 = 0b00001_00001_00001_00001_00001;
    let across = (shape << 1 & !FIRST_COLUMN) | (shape & !FIRST_COLUMN) >> 1;
    let neighbours = (across | shape << SIDE | shape >> SIDE) & !shape;
    let added = (0..CELLS).filter(move |index| neighbours >> index & 1 == 1);
    added.map(move |index| shape | 1 << index)
}

fn cut(by_first_cell: &[&[u32]], mut pieces: [u32; SIDE], done: usize, all: &mut Vec<[u32; SIDE]>) {
    if done == SIDE {
        return all.push(pieces);
    }
    let covered: u32 = pieces[..done].iter().sum();
    for &shape in by_first_cell[covered.trailing_ones() as usize] {
        if shape & covered == 0 {
            pieces[done] = shape;
            cut(by_first_cell, pieces, done + 1, all);
        }
    }
}

/// The diagonals first, then the cells that soonest complete a line, whose last number is forced.
const FILLING_ORDER: [usize; CELLS] = [
    12, 0, 6, 18, 24, 4, 8, 16, 20, 1, 2, 3, 11, 21, 22, 23, 13, 7, 17, 5, 9, 15, 19, 10, 14,
];

/// A start that has led nowhere after this many steps is dropped for a fresh one.
const STEPS_PER_START: u32 = 20_000;

/// A magic square of 1 to 25, row by row. Any can come, though not all equally often.
pub fn random_square(random: &mut Stream) -> [u8; CELLS] {
    let mut filler = Filler {
        numbers: [0; CELLS],
        choices: [array::from_fn(|index| index as u8 + 1); CELLS],
        completes: array::from_fn(|step| {
            let filled = &FILLING_ORDER[..=step];
            LINES.into_iter().find(|line| {
                line.contains(&filled[step]) && line.iter().all(|index| filled.contains(index))
            })
        }),
        steps_left: 0,
    };
    loop {
        for (choices, line) in filler.choices.iter_mut().zip(filler.completes) {
            if line.is_none() {
                choices.shuffle(random);
            }
        }
        filler.steps_left = STEPS_PER_START;
        if filler.fill(0, 0) {
            return filler.numbers;
        }
    }
}

struct Filler {
    numbers: [u8; CELLS],
    /// For each step, the order in which numbers are tried.
    choices: [[u8; CELLS]; CELLS],
    /// For each step, a line that it completes. The last completes two, but then the total of 1 to
    /// 25 makes the second right.
    completes: [Option<[usize; SIDE]>; CELLS],
    steps_left: u32,
}

impl Filler {
    fn fill(&mut self, step: usize, used: u32) -> bool {
        let Some(&index) = FILLING_ORDER.get(step) else {
            return true;
        };
        if let Some(line) = self.completes[step] {
            self.numbers[index] = 0;
            let rest = SUM.saturating_sub(line.iter().map(|&index| self.numbers[index]).sum());
            return (1..=CELLS as u8).contains(&rest) && self.place(step, rest, used);
        }
        if self.steps_left == 0 {
            return false;
        }
        self.steps_left -= 1;
        (self.choices[step].into_iter()).any(|number| self.place(step, number, used))
    }

    fn place(&mut self, step: usize, number: u8, used: u32) -> bool {
        self.numbers[FILLING_ORDER[step]] = number;
        used >> number & 1 == 0 && self.fill(step + 1, used | 1 << number)
    }
}

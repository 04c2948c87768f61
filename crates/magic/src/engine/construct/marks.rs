//! One marking for a DEMS: half of each row and each column of the upper-left quadrant.

use kletka_core::seed::Stream;
use rand::Rng;
use rand::seq::SliceRandom;

/// Trades for each row, which is several times what it takes to forget where they began.
const TRADES: usize = 32;

#[derive(Debug)]
pub enum Marks {
    /// MATLAB's: the diagonals of each 4x4 block.
    Usual,
    /// A mask for each row of the quadrant. Any marking can come out.
    Rows(Vec<u64>),
    /// For a quadrant too wide for masks: one row of marks shifted round, with the rows and
    /// columns shuffled.
    Shifted {
        marks_twice: Vec<bool>,
        rows: Vec<usize>,
        columns: Vec<usize>,
    },
}

impl Marks {
    pub fn new(order: usize, random: Option<&mut Stream>) -> Self {
        let (side, Some(random)) = (order / 2, random) else {
            return Self::Usual;
        };
        let [marks, rows, columns] = [(); 3].map(|()| {
            let mut line: Vec<_> = (0..side).collect();
            line.shuffle(random);
            line
        });
        let shifted = Self::Shifted {
            marks_twice: (marks.repeat(2).iter()).map(|i| i % 2 == 0).collect(),
            rows,
            columns,
        };
        if side > u64::BITS as usize {
            return shifted;
        }
        let mask = |row| (0..side).map(|c| u64::from(shifted.has(row, c)) << c).sum();
        let mut rows: Vec<u64> = (0..side).map(mask).collect();
        for _ in 0..TRADES * side {
            let pair = [(); 2].map(|()| random.random_range(0..side));
            if let Ok([first, second]) = rows.get_disjoint_mut(pair) {
                trade(first, second, random);
            }
        }
        Self::Rows(rows)
    }

    #[inline]
    pub fn has(&self, row: usize, column: usize) -> bool {
        match self {
            Self::Usual => (row + 1) & 2 == (column + 1) & 2,
            Self::Rows(rows) => rows[row] >> column & 1 == 1,
            Self::Shifted {
                marks_twice,
                rows,
                columns,
            } => marks_twice[rows[row] + columns[column]],
        }
    }
}

/// Deals out afresh the marks that only one of two rows has, which keeps every count.
fn trade(first: &mut u64, second: &mut u64, random: &mut Stream) {
    let (shared, traded) = (*first & *second, *first ^ *second);
    let bits = (0..u64::BITS).map(|column| 1 << column);
    let mut marks: Vec<u64> = bits.filter(|mark| traded & mark != 0).collect();
    marks.shuffle(random);
    *first = shared | marks[..marks.len() / 2].iter().sum::<u64>();
    *second = *first ^ traded;
}

/// The cells are ranked row by row, and complemented where their image in the quadrant is marked.
#[inline]
pub fn dems_rank(
    n: usize,
    row: usize,
    column: usize,
    is_marked: impl Fn(usize, usize) -> bool,
) -> usize {
    let rank = row * n + column;
    match is_marked(row.min(n - 1 - row), column.min(n - 1 - column)) {
        true => n * n - 1 - rank,
        false => rank,
    }
}

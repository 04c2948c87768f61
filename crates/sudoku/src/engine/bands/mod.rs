//! One search node in ordinary registers, for work too small or too ordered to fill the lanes.
//!
//! A digit's candidates in a band are 27 bits, nine to a row. The three bits where a row meets a
//! box are a triad, and a table says which triads can take part in placing the digit.

mod survey;

use crate::Grid;

const ROW: u32 = 0o777;
const BAND: u32 = 0o777_777_777;
/// Multiplies a set of columns into their cells.
const EVERY_ROW: u32 = 0o001_001_001;

/// For a row's cells, the triads that hold any.
const TRIADS_OF_ROW: [u8; 512] = {
    let mut table = [0; 512];
    let mut row = 0;
    while row < 512 {
        table[row] = (row & 0o7 != 0) as u8
            | ((row & 0o70 != 0) as u8) << 1
            | ((row & 0o700 != 0) as u8) << 2;
        row += 1;
    }
    table
};

/// For a digit's triads, the cells that some way to place it uses, and those that every way uses.
static WAYS: [(u32, u32); 512] = {
    const BOX_ORDERS: [[usize; 3]; 6] = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let mut table = [(0, BAND); 512];
    let mut index = 0;
    while index < 512 * 6 {
        let (triads, [a, b, c]) = (index / 6, BOX_ORDERS[index % 6]);
        let way = 1 << a | 1 << (3 + b) | 1 << (6 + c);
        if triads & way == way {
            let cells = 0o7 << (3 * a) | 0o7 << (9 + 3 * b) | 0o7 << (18 + 3 * c);
            table[triads].0 |= cells;
            table[triads].1 &= cells;
        }
        index += 1;
    }
    table
};

/// For a digit's columns in a band, the cells of those that are alone in their box.
static LOCKED_COLUMNS: [u32; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 3 {
        let in_box = (index / 3) as u32 & 0o7 << (3 * (index % 3));
        if in_box.is_power_of_two() {
            table[index / 3] |= in_box * EVERY_ROW;
        }
        index += 1;
    }
    table
};

/// The other cells of a cell's row and box.
fn neighbours(cell: u32) -> u32 {
    const NEIGHBOURS: [u32; 32] = {
        let mut table = [0; 32];
        let mut cell = 0;
        while cell < 27 {
            let houses = ROW << (cell / 9 * 9) | (0o7 * EVERY_ROW) << (cell % 9 / 3 * 3);
            table[cell] = houses & !(1 << cell);
            cell += 1;
        }
        table
    };
    NEIGHBOURS[cell.trailing_zeros() as usize % 32]
}

/// A cell, as its band and its bit there.
#[derive(Clone, Copy)]
pub struct Place {
    band: usize,
    cell: u32,
}

/// A grid with everything deduced that singles and locked candidates give.
#[derive(Clone, Copy)]
pub struct Bands {
    /// By band, then by digit.
    candidates: [[u32; 9]; 3],
    /// The cells with no digit yet.
    open: [u32; 3],
}

impl Bands {
    /// The puzzle's node, unless deduction shows that it has no solution.
    pub fn new(puzzle: &Grid) -> Option<Self> {
        let mut candidates = [[0; 9]; 3];
        for (band, cells) in candidates.iter_mut().zip(puzzle.0.chunks_exact(27)) {
            let mut holding = [0; 16];
            for (cell, &digit) in cells.iter().enumerate() {
                holding[usize::from(digit) % 16] |= 1 << cell;
            }
            for (digit, places) in band.iter_mut().enumerate() {
                *places = holding[0] | holding[digit + 1];
            }
        }
        let mut node = Self {
            candidates,
            open: [BAND; 3],
        };
        node.place_naked_singles()?;
        node.deduce([[0; 9]; 3])?;
        Some(node)
    }

    /// The nodes for each digit that the cell can take, in rising order.
    pub fn guesses(&self, place: Place) -> impl Iterator<Item = Self> {
        self.guesses_from(place, 0)
    }

    /// The same, but beginning with the `first` of them, counted round and round.
    pub fn guesses_from(
        &self,
        Place { band, cell }: Place,
        first: u32,
    ) -> impl Iterator<Item = Self> {
        let mut digits = 0u32;
        for (digit, places) in self.candidates[band].iter().enumerate() {
            digits |= u32::from(places & cell != 0) << digit;
        }
        let skipped = match first {
            0 => 0,
            _ => bits(digits)
                .take((first % digits.count_ones()) as usize)
                .sum(),
        };
        bits(digits ^ skipped)
            .chain(bits(skipped))
            .filter_map(move |digit| {
                let mut child = *self;
                child.candidates[band][digit.trailing_zeros() as usize] &= !neighbours(cell);
                child.deduce(self.candidates)?;
                Some(child)
            })
    }

    /// The first open cell in reading order, or `None` in a solution.
    pub fn first_open(&self) -> Option<Place> {
        first_of(self.open)
    }

    /// An open cell with few candidates, or `None` in a solution.
    pub fn tightest_open(&self) -> Option<Place> {
        let (mut pairs, mut triples) = ([0; 3], [0; 3]);
        for band in 0..3 {
            let [_, two, three, four, _] = self.at_least(band);
            (pairs[band], triples[band]) = (two & !three, three & !four);
        }
        first_of(pairs)
            .or_else(|| first_of(triples))
            .or_else(|| self.first_open())
    }

    /// The digits placed so far.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (band, cells) in grid.0.chunks_exact_mut(27).enumerate() {
            for (digit, places) in (1..).zip(self.candidates[band]) {
                for cell in bits(places & !self.open[band]) {
                    cells[cell.trailing_zeros() as usize] = digit;
                }
            }
        }
        grid
    }

    /// The band's cells with at least one, two, and so on up to five candidates.
    #[inline(always)]
    fn at_least(&self, band: usize) -> [u32; 5] {
        self.candidates[band]
            .iter()
            .fold([0; 5], |[one, two, three, four, five], &places| {
                [
                    one | places,
                    two | one & places,
                    three | two & places,
                    four | three & places,
                    five | four & places,
                ]
            })
    }

    /// Deduces until nothing changes. `seen` holds candidates whose consequences are drawn.
    fn deduce(&mut self, mut seen: [[u32; 9]; 3]) -> Option<()> {
        loop {
            let mut changed = false;
            for digit in 0..9 {
                for (band, seen) in seen.iter_mut().enumerate() {
                    if seen[digit] != self.candidates[band][digit] {
                        seen[digit] = self.arrange(band, digit)?;
                        changed = true;
                    }
                }
            }
            if !changed && !self.place_naked_singles()? {
                return Some(());
            }
        }
    }

    /// Narrows a digit in a band, draws the consequences, and returns its candidates there.
    #[inline(always)]
    fn arrange(&mut self, band: usize, digit: usize) -> Option<u32> {
        let places = self.candidates[band][digit];
        let triads = |row: u32| {
            usize::from(TRIADS_OF_ROW[(places >> (9 * row) & ROW) as usize]) << (3 * row)
        };
        let (possible, certain) = WAYS[(triads(0) | triads(1) | triads(2)) % 512];
        let places = places & possible;
        if places == 0 {
            return None;
        }
        let locked = LOCKED_COLUMNS[((places | places >> 9 | places >> 18) & ROW) as usize];
        self.candidates[(band + 1) % 3][digit] &= !locked;
        self.candidates[(band + 2) % 3][digit] &= !locked;
        let placed = places & certain & locked;
        self.open[band] &= !placed;
        for others in &mut self.candidates[band] {
            *others &= !placed;
        }
        self.candidates[band][digit] = places;
        Some(places)
    }

    /// Clears the row and box of each open cell with one candidate. Says whether there was any.
    #[inline(always)]
    fn place_naked_singles(&mut self) -> Option<bool> {
        let mut found = false;
        for band in 0..3 {
            let [one, two, ..] = self.at_least(band);
            if one != BAND {
                return None;
            }
            let singles = self.open[band] & !two;
            if singles != 0 {
                found = true;
                for places in &mut self.candidates[band] {
                    for cell in bits(*places & singles) {
                        *places &= !neighbours(cell);
                    }
                }
            }
        }
        Some(found)
    }
}

fn first_of(cells: [u32; 3]) -> Option<Place> {
    (0..3).find_map(|band| bits(cells[band]).next().map(|cell| Place { band, cell }))
}

/// The set bits, from the lowest.
fn bits(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

//! Chooses where to guess by the same points as the lanes' `survey`, which explains them.

use super::{BAND, Bands, Place, ROW, bits};

/// With fewer open cells, the search is too short to repay a careful choice.
const FEWEST_OPEN_CELLS: u32 = 45;

/// The first cell of each triad along the rows.
const TRIAD_STARTS: u32 = 0o111_111_111;

/// The bits of each of the nine small numbers that one word holds, one for each column.
const FIELD: usize = 7;

/// For a row's cells, a word with 1 in the field of each.
static SPREAD: [u64; 512] = {
    let mut table = [0; 512];
    let mut row = 1;
    while row < 512 {
        table[row] = table[row / 2] << FIELD | row as u64 & 1;
        row += 1;
    }
    table
};

fn field(word: u64, column: usize) -> u32 {
    (word >> (FIELD * column)) as u32 % (1 << FIELD)
}

/// For each cell of a band, whether the next cell of its triad is in the set, and the one after.
/// That is along the row, and then down the column.
#[inline(always)]
fn mates(set: u32) -> [u32; 4] {
    let along = |set: u32| (set >> 1 & (3 * TRIAD_STARTS)) | (set & TRIAD_STARTS) << 2;
    let down = |set: u32| set >> 9 | (set & ROW) << 18;
    [along(set), along(along(set)), down(set), down(down(set))]
}

impl Bands {
    /// An open cell at which a guess settles much, or `None` in a solution.
    pub fn best_open(&self) -> Option<Place> {
        if self.open.iter().map(|open| open.count_ones()).sum::<u32>() < FEWEST_OPEN_CELLS {
            return self.tightest_open();
        }
        let sizes = [0, 1, 2].map(|band| self.at_least(band));
        let (mut rows, mut boxes, mut columns) = ([[0; 3]; 3], [0; 3], 0);
        for (band, [_, two, _, four, five]) in sizes.into_iter().enumerate() {
            let mut band_columns = 0;
            for (row, total) in rows[band].iter_mut().enumerate() {
                let spread = |set: u32| SPREAD[(set >> (9 * row) & ROW) as usize];
                let openness = spread(two) + spread(four) + spread(five);
                *total = field(openness.wrapping_mul(SPREAD[ROW as usize]), 8);
                band_columns += openness;
            }
            columns += band_columns;
            boxes[band] = band_columns + (band_columns >> FIELD) + (band_columns >> (2 * FIELD));
        }

        let (mut best, mut most_points) = (None, 0);
        for (band, [_, two, three, four, five]) in sizes.into_iter().enumerate() {
            let (mut own_along, mut own_down) = (0, 0);
            for places in self.candidates[band] {
                let [a, b, c, d] = mates(places);
                own_along |= places & !(a | b);
                own_down |= places & !(c | d);
            }
            let [a, b, c, d] = mates(five | (BAND & !two));
            for cell in bits(two & !four) {
                let at = cell.trailing_zeros() as usize;
                let has = |set: u32| set >> at & 1;
                let (row, column) = (at / 9 % 3, at % 9);
                let points = 16 * (has(!three) + has(own_along) + has(own_down))
                    + 8 * (has(a) + has(b) + has(c) + has(d))
                    + (rows[band][row] + field(columns, column))
                    + 2 * field(boxes[band], column / 3 * 3);
                if points > most_points {
                    (best, most_points) = (Some(Place { band, cell }), points);
                }
            }
        }
        best.or_else(|| self.first_open())
    }
}

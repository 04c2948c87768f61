//! Whether the digits on a board obey the rules. Nothing is solved.

use std::fmt;

use kletka_core::Cell;

use crate::Grid;

/// Nine cells that must hold different digits, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum House {
    Row(usize),
    Column(usize),
    Box(usize),
}

impl House {
    fn cell(self, place: usize) -> Cell {
        match self {
            Self::Row(row) => Cell::new(row, place),
            Self::Column(column) => Cell::new(place, column),
            Self::Box(index) => Cell::new(index / 3 * 3 + place / 3, index % 3 * 3 + place % 3),
        }
    }
}

/// A digit that stands twice in one row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    digit: u8,
    house: House,
    /// Where it stands.
    pub cells: [Cell; 2],
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let house = match self.house {
            House::Row(index) => say!("row {}", index + 1),
            House::Column(index) => say!("column {}", index + 1),
            House::Box(index) => say!("box {}", index + 1),
        };
        let (digit, [first, second]) = (self.digit, self.cells);
        say_to!(f, "{digit} twice in {house} ({first}, {second})")
    }
}

/// Each digit has a four-bit counter in a word, so adding up a house counts all its digits at once.
/// The table is as long as a byte can reach, which spares the bounds check.
const ONE_OF: [u64; 256] = {
    let mut table = [0; 256];
    let mut digit = 1;
    while digit <= 9 {
        table[digit] = 1 << (4 * digit);
        digit += 1;
    }
    table
};

/// The bits that are set in a counter only when it is above 1.
const REPEATED: u64 = 0xeeee_eeee_eeee_eeee;

/// Finds a clash, if there is one: the first in a row, or else in a column, or else in a box.
#[inline]
pub fn check(grid: &Grid) -> Result<(), Clash> {
    let mut counts = 0;
    let mut columns = [0; 9];
    for band in grid.cells().as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let mut thirds = [0; 3];
            for (column, &digit) in row.iter().enumerate() {
                let one = ONE_OF[usize::from(digit)];
                columns[column] += one;
                thirds[column / 3] += one;
            }
            counts |= thirds[0] + thirds[1] + thirds[2];
            boxes = [0, 1, 2].map(|third| boxes[third] + thirds[third]);
        }
        counts |= boxes[0] | boxes[1] | boxes[2];
    }
    match columns.iter().fold(counts, |all, column| all | column) & REPEATED {
        0 => Ok(()),
        _ => first_clash(grid).map_or(Ok(()), Err),
    }
}

#[cold]
fn first_clash(grid: &Grid) -> Option<Clash> {
    let kinds = [House::Row, House::Column, House::Box];
    let mut houses = kinds.into_iter().flat_map(|kind| (0..9).map(kind));
    houses.find_map(|house| {
        let mut seen = [None; 10];
        (0..9).map(|place| house.cell(place)).find_map(|cell| {
            let digit = grid.cells()[cell.row * 9 + cell.column];
            let earlier = seen[usize::from(digit)].replace(cell)?;
            let cells = [earlier, cell];
            (digit != 0).then_some(Clash {
                digit,
                house,
                cells,
            })
        })
    })
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;
    use crate::engine::plain;

    fn board(digits: &[(usize, u8)]) -> Grid {
        let mut cells = [0; 81];
        digits.iter().for_each(|&(cell, digit)| cells[cell] = digit);
        Grid::new(cells).unwrap()
    }

    #[test]
    fn a_clash_is_named_by_digit_house_and_cells() {
        let name = |digits| check(&board(digits)).unwrap_err().to_string();
        assert_eq!(name(&[(0, 1), (1, 1)]), "1 twice in row 1 (r1c1, r1c2)");
        assert_eq!(
            name(&[(0, 8), (20, 8), (27, 8)]),
            "8 twice in column 1 (r1c1, r4c1)"
        );
        assert_eq!(name(&[(33, 9), (53, 9)]), "9 twice in box 6 (r4c7, r6c9)");
    }

    #[test]
    fn counting_agrees_with_comparing_every_pair() {
        let mut random = kletka_core::seed::stream(1, 0);
        for round in 0..20_000 {
            let digits: Vec<_> = (0..round % 24)
                .map(|_| (random.random_range(0..81), random.random_range(1..=9)))
                .collect();
            let grid = board(&digits);
            let fits = |(cell, &digit)| digit == 0 || plain::stands_alone(&grid, cell);
            assert_eq!(
                check(&grid).is_ok(),
                grid.cells().iter().enumerate().all(fits),
                "{grid}"
            );
        }
    }
}

//! The sets of five numbers that can be a line, and how the search over them is cut into parts.
//!
//! Numbers count from 0 here, and a set of them is a 25-bit mask.

/// A set of numbers.
pub type Set = u32;

pub const ALL: Set = (1 << 25) - 1;
/// The magic sum of the numbers 0 to 24.
pub const SUM: u8 = 60;
/// The number that is its own complement.
const MIDDLE: u32 = 12;

/// The searches that share the row that holds the middle number.
#[derive(Debug)]
pub struct Stem {
    pub first_row: Set,
    /// The first row's numbers, in the order of the columns.
    pub heads: [u8; 5],
    /// The lines that can be the other rows.
    pub rows: Vec<Set>,
    /// The lines that can be each of four columns. The fifth is what they leave.
    pub columns: [Vec<Set>; 4],
    /// Whether each square found stands for its complement too.
    pub with_complements: bool,
}

impl Stem {
    /// The lines that can be the second row, which is the one with the least number left.
    pub fn second_rows(&self) -> impl Iterator<Item = Set> {
        let least = least(ALL ^ self.first_row);
        self.rows
            .iter()
            .copied()
            .filter(move |row| row & least != 0)
    }
}

/// The set of a set's least number.
#[inline(always)]
pub fn least(set: Set) -> Set {
    set & set.wrapping_neg()
}

fn complement(set: Set) -> Set {
    set.reverse_bits() >> (Set::BITS - 25)
}

/// Stems that between them reach every semi-magic square once, up to the order of its rows, the
/// order of its columns, and transposition.
///
/// The middle number lies on two lines. To undo transposition, the earlier is taken as the row.
/// Of two such pairs that are each other's complement, only one is searched.
pub fn stems() -> Vec<Stem> {
    let mut lines = Vec::new();
    add_lines(0, 0, SUM.into(), &mut lines);
    // A line and its complement are neighbours, and those that are their own come last.
    let rank = |line: Set| (line == complement(line), line.min(complement(line)), line);
    let mut middles = Vec::from_iter(lines.iter().copied().filter(|line| line >> MIDDLE & 1 == 1));
    middles.sort_by_key(|&line| rank(line));

    let mut stems = Vec::new();
    for (index, &row) in middles.iter().enumerate() {
        if complement(row) < row {
            continue;
        }
        let later = middles[index + 1..].iter().copied();
        let (own_complement, paired): (Vec<_>, Vec<_>) = later
            .filter(|column| column & row == 1 << MIDDLE)
            .partition(|&column| row == complement(row) || column == complement(row));
        for (columns, with_complements) in [(paired, true), (own_complement, false)] {
            if !columns.is_empty() {
                stems.push(stem(&lines, row, columns, with_complements));
            }
        }
    }
    stems
}

fn stem(lines: &[Set], row: Set, middle_columns: Vec<Set>, with_complements: bool) -> Stem {
    let meeting =
        |common: Set| Vec::from_iter(lines.iter().copied().filter(|line| line & row == common));
    let others = (0..25).filter(|&head| head != MIDDLE && row >> head & 1 == 1);
    let mut columns = Vec::from_iter(others.map(|head| (head as u8, meeting(1 << head))));
    // The columns with the fewest choices are joined first, and the one with most is never searched.
    columns.sort_by_key(|(_, choices)| choices.len());
    columns.insert(0, (MIDDLE as u8, middle_columns));
    Stem {
        first_row: row,
        heads: std::array::from_fn(|column| columns[column].0),
        rows: meeting(0),
        columns: std::array::from_fn(|column| std::mem::take(&mut columns[column].1)),
        with_complements,
    }
}

/// Adds every line that extends `set` by numbers of at least `from` that add up to `lacking`.
fn add_lines(set: Set, from: u32, lacking: u32, lines: &mut Vec<Set>) {
    if set.count_ones() < 4 {
        for number in from..25.min(lacking) {
            add_lines(set | 1 << number, number + 1, lacking - number, lines);
        }
    } else if (from..25).contains(&lacking) {
        lines.push(set | 1 << lacking);
    }
}

/// The column that a transversal takes in each row.
pub type Transversal = [u8; 5];

/// In dictionary order, so that neighbours 2n and 2n + 1 differ only in the last two rows.
pub static TRANSVERSALS: [Transversal; 120] = {
    let mut all = [[0; 5]; 120];
    let (mut code, mut found) = (0, 0);
    while code < 5usize.pow(5) {
        let (mut columns, mut seen, mut row) = ([0; 5], 0, 0);
        while row < 5 {
            columns[row] = (code / 5usize.pow(4 - row as u32) % 5) as u8;
            seen |= 1 << columns[row];
            row += 1;
        }
        if seen == 0b11111 {
            all[found] = columns;
            found += 1;
        }
        code += 1;
    }
    all
};

/// A square's numbers, row by row.
pub type Numbers = [u8; 25];

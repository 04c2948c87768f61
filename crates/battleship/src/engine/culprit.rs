//! Why no fleet agrees with a position.

use std::fmt;

use kletka_core::{Budget, Cell, Shard, seed};
use num_bigint::BigUint;

use super::count::{CountConfig, Failure, Space};
use crate::{Mark, Position, Rules, Shot, cell_name};

/// These many samples mostly find a fleet where there is one, far sooner than a count.
const SAMPLES: u64 = 20;

/// What makes a position impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// No fleet fits even the empty board.
    Rules,
    /// The first shot of a log after which no fleet is left, with its number from 1.
    Shot(usize, Shot),
    /// A cell of a grid, with its mark. With another mark there, some fleet would agree.
    Cell(Cell, Mark),
}

impl Culprit {
    /// Looks for it in a position that is known to be impossible, for as long as the means allow.
    pub fn find(
        position: &Position,
        rules: &Rules,
        means: CountConfig,
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut is_possible =
            |position: &Position| is_possible(position, rules, means, budget).ok();
        if !is_possible(&Position::empty(rules.size))? {
            return Some(Self::Rules);
        }
        if let shots @ [_, ..] = position.shots() {
            let (mut possible, mut impossible) = (0, shots.len());
            while impossible - possible > 1 {
                let middle = possible.midpoint(impossible);
                match is_possible(&position.rewound(middle))? {
                    true => possible = middle,
                    false => impossible = middle,
                }
            }
            return Some(Self::Shot(impossible, shots[possible]));
        }
        // A misplaced hit can often be cured by doubting a miss beside it, so hits are tried first.
        for (mark, other) in [
            (Mark::Hit, Mark::Unknown),
            (Mark::Sunk, Mark::Unknown),
            (Mark::Hit, Mark::Sunk),
            (Mark::Sunk, Mark::Hit),
            (Mark::Miss, Mark::Unknown),
        ] {
            for suspect in rules
                .size
                .cells()
                .filter(|&cell| position.mark(cell) == mark)
            {
                let amended = |cell| {
                    if cell == suspect {
                        other
                    } else {
                        position.mark(cell)
                    }
                };
                if is_possible(&Position::from_grid(rules.size, amended))? {
                    return Some(Self::Cell(suspect, mark));
                }
            }
        }
        None
    }

    /// The cell at fault.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Rules => None,
            Self::Shot(_, Shot { cell, .. }) | Self::Cell(cell, _) => Some(cell),
        }
    }
}

fn is_possible(
    position: &Position,
    rules: &Rules,
    means: CountConfig,
    budget: &mut Budget,
) -> Result<bool, Failure> {
    let classes = rules.fleet.lengths().chunk_by(usize::eq).count();
    budget.spend((8 * classes * rules.size.width() * rules.size.height()) as u64)?;
    has_fleet(&position.space(rules), means, budget)
}

pub(crate) fn has_fleet(
    space: &Space,
    means: CountConfig,
    budget: &mut Budget,
) -> Result<bool, Failure> {
    let is_sampled = space
        .estimate(SAMPLES, &mut seed::stream(0, 0), budget)?
        .is_some();
    Ok(is_sampled || space.count(Shard::WHOLE, means, budget)? != BigUint::ZERO)
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rules => f.write_str(phrase!("the fleet does not fit the board")),
            Self::Shot(number, shot) => {
                say_to!(f, "no fleet agrees with the log from shot {number}, {shot}")
            }
            Self::Cell(cell, mark) => {
                let (cell, mark) = (cell_name(cell), mark.symbol());
                say_to!(
                    f,
                    "no fleet agrees with this position; some would, but for the {mark} at {cell}"
                )
            }
        }
    }
}

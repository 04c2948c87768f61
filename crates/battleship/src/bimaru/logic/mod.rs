//! Solving as a person does: by named deductions, always the easiest that applies.
//!
//! Each deduction marks the grid and returns a small [`Reason`]. Sentences are made only on demand,
//! so rating and generating pay nothing for them.

mod cases;
mod fleet;
pub(super) mod grid;
mod lines;
mod patterns;
mod places;
mod shapes;
mod technique;
mod what_if;
mod words;

use kletka_core::{Budget, Cell, Stopped};

use super::{Hint, Puzzle};
use crate::Board;
use fleet::Census;
use grid::{Grid, Line, Run};
pub use kletka_core::Level;
use places::Places;
pub use technique::Technique;

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its kind.
    pub technique: Technique,
    /// Why it holds and what follows, in plain sentences.
    pub text: String,
    /// The cells to look at.
    pub cells: Vec<Cell>,
    /// The cells that it shows to be ship.
    pub ship: Vec<Cell>,
    /// The cells that it shows to be water.
    pub water: Vec<Cell>,
}

/// What a deduction saw.
#[derive(Clone, Copy)]
enum Reason {
    Shape(Cell, Hint),
    FullLine(Line),
    Diagonal(Run),
    CompleteLine(Line),
    Middle(Cell, Line),
    FinishedShip(Run),
    FinishedFleet,
    /// With the number of ways to finish it.
    Unfinished(Run, usize),
    NoRoom,
    /// With the number of ships that are missing, and of places.
    OnlyPlace(Run, usize),
    HiddenTally {
        axis: usize,
        share: usize,
    },
    Common {
        length: usize,
        wanted: usize,
        places: usize,
    },
    CrowdedLine(Line),
    LinePattern(Line),
    WhatIf(what_if::Guess),
    Cases {
        length: usize,
        wanted: usize,
        nested: bool,
    },
    Trial(Cell),
}

impl Reason {
    fn technique(self) -> Technique {
        match self {
            Self::Shape(..) => Technique::HintShape,
            Self::FullLine(_) => Technique::FullLine,
            Self::Diagonal(_) => Technique::Diagonal,
            Self::CompleteLine(_) => Technique::CompleteLine,
            Self::Middle(..) => Technique::Middle,
            Self::FinishedShip(_) => Technique::FinishedShip,
            Self::FinishedFleet => Technique::FinishedFleet,
            Self::Unfinished(..) => Technique::UnfinishedShip,
            Self::NoRoom => Technique::NoRoom,
            Self::OnlyPlace(..) => Technique::OnlyPlace,
            Self::HiddenTally { .. } => Technique::HiddenTally,
            Self::Common { .. } => Technique::CommonCells,
            Self::CrowdedLine(_) => Technique::CrowdedLine,
            Self::LinePattern(_) => Technique::LinePattern,
            Self::WhatIf(guess) if guess.level == Level::Easy => Technique::WhatIf,
            Self::WhatIf(_) => Technique::LongWhatIf,
            Self::Cases { nested: true, .. } => Technique::NestedCases,
            Self::Cases { .. } => Technique::ShipCases,
            Self::Trial(_) => Technique::Trial,
        }
    }
}

/// Why the marks on a grid can't all be right.
#[derive(Clone, Copy)]
enum Clash {
    Both(Cell),
    Overfull(Line),
    Short(Line),
    Unfillable(Line),
    /// Of this length.
    TooMany(usize),
    /// For the ships of this length.
    NoPlace(usize),
    /// Too many places for the ships of this length fail when they are tried.
    Tried(usize),
    Unfinishable(Run),
}

/// Makes the easiest deduction up to `level` that supposes nothing.
fn direct(grid: &mut Grid, level: Level) -> Result<Option<Reason>, Clash> {
    if let Some(cell) = grid.marked_twice() {
        return Err(Clash::Both(cell));
    }
    lines::check(grid)?;
    let plain = [
        shapes::hint,
        lines::full,
        shapes::diagonal,
        lines::complete,
        shapes::middle,
    ];
    if let Some(reason) = plain.iter().find_map(|deduce| deduce(grid)) {
        return Ok(Some(reason));
    }
    let census = Census::of(grid)?;
    let found = fleet::finished(grid, &census);
    if found.is_some() || level == Level::Easy {
        return Ok(found);
    }
    let places = Places::of(grid, &census)?;
    let found = places::unfinished(grid, &census, &places)?
        .or_else(|| places::no_room(grid, &places))
        .or_else(|| places::only_place(grid, &census, &places))
        .or_else(|| lines::hidden(grid));
    if found.is_some() || level == Level::Medium {
        return Ok(found);
    }
    match places::common(grid, &census, &places).or_else(|| lines::crowded(grid)) {
        None => patterns::line(grid, &census),
        found => Ok(found),
    }
}

/// What one deduction takes from a budget.
fn cost(grid: &Grid) -> u64 {
    let size = grid.puzzle.size();
    (size.width() + size.height()) as u64
}

/// Makes the easiest deduction, unless it is past `hardest` or the grid is full.
fn next(
    grid: &mut Grid,
    solution: &Board,
    hardest: Technique,
    budget: &mut Budget,
) -> Result<Option<Reason>, Stopped> {
    if grid.is_full() {
        return Ok(None);
    }
    budget.spend(cost(grid))?;
    let found = direct(grid, hardest.level());
    debug_assert!(
        found.is_ok(),
        "a clash in {}, which has a solution",
        grid.puzzle
    );
    let mut found = found.ok().flatten();
    if found.is_none() && hardest >= Technique::WhatIf {
        found = what_if::short(grid, solution, budget)?;
    }
    if found.is_none() && hardest >= Technique::LongWhatIf {
        found = what_if::long(grid, solution, budget)?;
    }
    if found.is_none() && hardest >= Technique::ShipCases {
        found = cases::ship(grid, false, budget)?;
    }
    if found.is_none() && hardest >= Technique::NestedCases {
        found = cases::ship(grid, true, budget)?;
    }
    if found.is_none() && hardest == Technique::Trial {
        found = what_if::trial(grid, solution);
    }
    Ok(found)
}

/// Deduces all that it can, and returns the hardest technique that this took. `hardest` must be
/// the last of its level, or a diabolical one.
pub(super) fn advance(
    grid: &mut Grid,
    solution: &Board,
    hardest: Technique,
    budget: &mut Budget,
) -> Result<Technique, Stopped> {
    let mut used = Technique::HintShape;
    while let Some(reason) = next(grid, solution, hardest, budget)? {
        used = used.max(reason.technique());
    }
    Ok(used)
}

/// The hardest technique that a puzzle needs. `solution` must be its only one.
pub fn rate(puzzle: &Puzzle, solution: &Board, budget: &mut Budget) -> Result<Technique, Stopped> {
    advance(&mut Grid::new(puzzle), solution, Technique::Trial, budget)
}

/// The first `most` steps from the hints to `solution`, which must be the only one.
pub fn explain(
    puzzle: &Puzzle,
    solution: &Board,
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Step>, Stopped> {
    let mut grid = Grid::new(puzzle);
    let mut steps = Vec::new();
    while steps.len() < most {
        let before = grid.clone();
        let Some(reason) = next(&mut grid, solution, Technique::Trial, budget)? else {
            break;
        };
        steps.push(words::step(reason, &before, &grid));
    }
    Ok(steps)
}

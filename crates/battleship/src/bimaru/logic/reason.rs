//! What a deduction saw, or why it failed.

use kletka_core::{Cell, Level};

use super::grid::{Line, Run};
use super::technique::Technique;
use crate::bimaru::Hint;

/// What a deduction saw.
#[derive(Clone, Copy)]
pub enum Reason {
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
    WhatIf(Guess),
    Cases {
        length: usize,
        wanted: usize,
        nested: bool,
    },
    Trial(Cell),
}

impl Reason {
    pub fn technique(self) -> Technique {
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
pub enum Clash {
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

/// A supposition, and how far it may be followed.
#[derive(Clone, Copy)]
pub struct Guess {
    pub cell: Cell,
    pub is_ship: bool,
    pub level: Level,
}

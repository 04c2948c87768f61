//! The names and ratings of the deductions.

use kletka_core::{Level, level_of};

kletka_core::named! {
    /// A kind of deduction. They are in order, from the easiest.
    #[derive(PartialOrd, Ord)]
    pub enum Technique {
        /// A hinted end or one-cell ship shows what is round it.
        HintShape = "hint-shape",
        /// A line has all its ship cells, so the rest is water.
        FullLine = "full-line",
        /// No ship touches another at a corner.
        Diagonal = "diagonal",
        /// A line needs every cell that it has left.
        CompleteLine = "complete-line",
        /// A hinted middle can lie only one way.
        Middle = "middle",
        /// A run is as long as the longest missing ship.
        FinishedShip = "finished-ship",
        /// Every ship is found, so the rest is water.
        FinishedFleet = "finished-fleet",
        /// All the ways to finish a ship agree on a cell.
        UnfinishedShip = "unfinished-ship",
        /// No missing ship can cover a cell.
        NoRoom = "no-room",
        /// The ships of one length have just enough places.
        OnlyPlace = "only-place",
        /// The fleet's cells, less the tallies shown, are in the lines whose tallies are hidden.
        HiddenTally = "hidden-tally",
        /// A cell is in or beside so many places for a ship that the others are too few.
        CommonCells = "common-cells",
        /// A ship on a cell would leave the next line short.
        CrowdedLine = "crowded-line",
        /// All the ways to fill a line with missing ships agree on a cell.
        LinePattern = "line-pattern",
        /// A guess fails within a few easy steps.
        WhatIf = "what-if",
        /// A guess fails after steps of any level.
        LongWhatIf = "long-what-if",
        /// A ship is tried in each of its places, and those that do not fail agree on a cell.
        ShipCases = "ship-cases",
        /// As ship cases, but in each case the longest ship left is tried in its places too.
        NestedCases = "nested-cases",
        /// A guess fails only once every case under it is tried.
        Trial = "trial",
    }
}

impl Technique {
    /// How hard it is, from 1.0 up.
    pub fn rating(self) -> f64 {
        f64::from(self.tenths()) / 10.0
    }

    /// The level that its rating falls into.
    pub fn level(self) -> Level {
        level_of(self.tenths())
    }

    fn tenths(self) -> u8 {
        match self {
            Self::HintShape => 10,
            Self::FullLine => 10,
            Self::Diagonal => 11,
            Self::CompleteLine => 12,
            Self::Middle => 13,
            Self::FinishedShip => 14,
            Self::FinishedFleet => 14,
            Self::UnfinishedShip => 17,
            Self::NoRoom => 19,
            Self::OnlyPlace => 20,
            Self::HiddenTally => 23,
            Self::CommonCells => 30,
            Self::CrowdedLine => 34,
            Self::LinePattern => 40,
            Self::WhatIf => 55,
            Self::LongWhatIf => 70,
            Self::ShipCases => 80,
            Self::NestedCases => 85,
            Self::Trial => 90,
        }
    }
}

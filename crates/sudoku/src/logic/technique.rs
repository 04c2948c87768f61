//! The names of the techniques, and the scale that they are rated on.

use std::fmt;

pub use kletka_core::Level;
use kletka_core::level_of;

/// A difficulty on Sudoku Explainer's scale, in tenths: `Rating(72)` prints as 7.2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub u8);

impl Rating {
    /// The number that reports carry, such as 7.2.
    pub fn number(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that this rating falls in.
    pub fn level(self) -> Level {
        level_of(self.0)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl Technique {
    /// Whether only a killer can call for it.
    #[doc(hidden)]
    pub fn needs_cages(self) -> bool {
        self as u8 >= Self::CageRemainder as u8
    }
}

kletka_core::named! {
    /// A way to make a step.
    pub enum Technique {
        /// The only blank of a house.
        LastCell = "last-cell",
        /// A digit with one place in a house.
        HiddenSingle = "hidden-single",
        /// Pointing that leaves a hidden single.
        DirectPointing = "direct-pointing",
        /// Claiming that leaves a hidden single.
        DirectClaiming = "direct-claiming",
        /// A hidden pair that leaves a hidden single.
        DirectHiddenPair = "direct-hidden-pair",
        /// A cell with one candidate.
        NakedSingle = "naked-single",
        /// A hidden triple that leaves a hidden single.
        DirectHiddenTriple = "direct-hidden-triple",
        /// A digit that a box confines to one line.
        Pointing = "pointing",
        /// A digit that a line confines to one box.
        Claiming = "claiming",
        /// Two cells of a house with two digits between them.
        NakedPair = "naked-pair",
        /// A digit that two lines confine to two crossing lines.
        XWing = "x-wing",
        /// Two digits with two places in a house.
        HiddenPair = "hidden-pair",
        /// Three cells of a house with three digits between them.
        NakedTriple = "naked-triple",
        /// A digit that three lines confine to three crossing lines.
        Swordfish = "swordfish",
        /// Three digits with three places in a house.
        HiddenTriple = "hidden-triple",
        /// Two strong links on one digit, in parallel lines.
        Skyscraper = "skyscraper",
        /// Two strong links on one digit, in a row and a column.
        TwoStringKite = "two-string-kite",
        /// Any other two strong links on one digit.
        TwoStrongLinks = "two-strong-links",
        /// Three cells of two candidates each.
        XyWing = "xy-wing",
        /// An XY-Wing whose pivot has all three digits.
        XyzWing = "xyz-wing",
        /// Four cells that must not be able to swap two digits.
        UniqueRectangle = "unique-rectangle",
        /// Six or more cells that must not be able to swap two digits.
        UniqueLoop = "unique-loop",
        /// Four cells of a house with four digits between them.
        NakedQuad = "naked-quad",
        /// A digit that four lines confine to four crossing lines.
        Jellyfish = "jellyfish",
        /// Four digits with four places in a house.
        HiddenQuad = "hidden-quad",
        /// Three strong links on one digit.
        ThreeStrongLinks = "three-strong-links",
        /// A wing of four cells and four digits.
        WxyzWing = "wxyz-wing",
        /// The grid must not be left with two candidates everywhere.
        Bug = "bug",
        /// Four strong links on one digit.
        FourStrongLinks = "four-strong-links",
        /// A wing of five cells and five digits.
        VwxyzWing = "vwxyz-wing",
        /// A candidate that fits no allowed filling of two cells.
        AlignedPairExclusion = "aligned-pair-exclusion",
        /// A wing of six cells and six digits.
        UvwxyzWing = "uvwxyz-wing",
        /// A closed chain on one digit.
        XCycle = "x-cycle",
        /// A closed chain of cells with two candidates.
        YCycle = "y-cycle",
        /// A chain on one digit that refutes its own start.
        XChain = "x-chain",
        /// A closed chain of any links.
        Cycle = "cycle",
        /// A chain of any links that refutes its own start.
        ForcingChain = "forcing-chain",
        /// A wing of seven cells and seven digits.
        TuvwxyzWing = "tuvwxyz-wing",
        /// A candidate that fits no allowed filling of three cells.
        AlignedTripleExclusion = "aligned-triple-exclusion",
        /// An assumption that fails when followed on its own digit.
        Nishio = "nishio",
        /// Every candidate of a cell leads to the same outcome.
        CellForcingChains = "cell-forcing-chains",
        /// Every place of a digit in a house leads to the same outcome.
        RegionForcingChains = "region-forcing-chains",
        /// Chains whose links build on several earlier ones.
        DynamicChains = "dynamic-chains",
        /// Dynamic chains that also use pointing, claiming, pairs and X-Wings.
        DynamicChainsPlus = "dynamic-chains-plus",
        /// Dynamic chains with links that take chains to prove.
        NestedChains = "nested-chains",
        /// The only blank of a cage.
        CageRemainder = "cage-remainder",
        /// Digits that are in no combination that makes a cage's total.
        CageCombination = "cage-combination",
        /// A cell of a cage with one candidate.
        CageSingle = "cage-single",
        /// The cells of some houses that the cages inside them leave over.
        Innies = "innies",
        /// The cells by which the cages that cover some houses stick out.
        Outies = "outies",
        /// A candidate that the other cells of its cage cannot go with.
        CageFilling = "cage-filling",
        /// A digit that a cage must hold.
        CageDigit = "cage-digit",
        /// A digit that a house confines to one cage.
        CageClaiming = "cage-claiming",
        /// A combination that leaves nothing for a cell or cage that sees it.
        CageConflict = "cage-conflict",
        /// Innies that differ from outies by a known amount.
        InniesAndOuties = "innies-and-outies",
    }
}

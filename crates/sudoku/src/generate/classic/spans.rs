//! The ratings that each level and technique can have.

use std::ops::RangeInclusive;

use crate::logic::{Level, Rating, Technique};

/// The ratings of a level.
pub fn level_span(level: Level) -> RangeInclusive<Rating> {
    let ratings = (0..=u8::MAX).map(Rating);
    let mut own = ratings.filter(|rating| rating.level() == level);
    own.next().unwrap_or_default()..=own.next_back().unwrap_or_default()
}

/// Bounds on the rating of a technique's steps. Chains get harder with their length; the bound
/// allows for the longest that 729 candidates can make.
pub fn technique_span(technique: Technique) -> RangeInclusive<Rating> {
    use Technique::*;
    let chains = |least| (least, least + 18);
    let (least, most) = match technique {
        LastCell => (10, 10),
        HiddenSingle => (12, 15),
        DirectPointing => (17, 17),
        DirectClaiming => (19, 19),
        DirectHiddenPair => (20, 20),
        NakedSingle => (23, 23),
        DirectHiddenTriple => (25, 25),
        Pointing => (26, 26),
        Claiming => (28, 28),
        NakedPair => (30, 30),
        XWing => (32, 32),
        HiddenPair => (34, 34),
        NakedTriple => (36, 36),
        Swordfish => (38, 38),
        HiddenTriple => (40, 40),
        Skyscraper | TwoStringKite | TwoStrongLinks => (40, 43),
        XyWing => (42, 42),
        XyzWing => (44, 44),
        UniqueRectangle => (45, 49),
        UniqueLoop => (46, 56),
        NakedQuad => (50, 50),
        Jellyfish => (52, 52),
        HiddenQuad => (54, 54),
        ThreeStrongLinks => (54, 57),
        WxyzWing => (55, 56),
        Bug => (56, 62),
        FourStrongLinks => (58, 61),
        VwxyzWing => (62, 64),
        AlignedPairExclusion => (62, 62),
        UvwxyzWing => (66, 66),
        XCycle | YCycle => chains(65),
        XChain => chains(66),
        Cycle => chains(70),
        ForcingChain => (66, chains(70).1),
        TuvwxyzWing | AlignedTripleExclusion => (75, 75),
        Nishio => chains(75),
        CellForcingChains | RegionForcingChains => chains(80),
        DynamicChains => chains(85),
        DynamicChainsPlus => chains(90),
        NestedChains => (95, 200),
        CageRemainder => (10, 10),
        CageCombination => (12, 14),
        CageSingle => (13, 13),
        Innies | Outies => (13, 41),
        CageFilling => (14, 27),
        CageDigit => (14, 21),
        CageClaiming => (29, 29),
        CageConflict => (35, 35),
        InniesAndOuties => (43, 51),
    };
    Rating(least)..=Rating(most)
}

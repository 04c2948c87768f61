//! The table of techniques, from which `technique` makes the enum and `ladder` the order of search.

/// Hands the table to a macro. A row is `Variant(name, title, ratings, needs) [finders];`.
///
/// - Ratings are in tenths. A step has the least of them, unless its finder says that it is harder.
///   Chains get harder with their length, and their bound allows for the longest that 729
///   candidates can make.
/// - Finders are tried in the order of the rows, but those that need cages come in by their rating.
///   `finder => 14` is a later try for a harder form, whose steps have that rating.
/// - A row with no finder shares one with a row above it. From Nishio to nested chains, that is
///   `chains::forcing`, which is tried last.
macro_rules! with_techniques {
    ($then:ident) => {
        $then! {
            /// The only blank of a house.
            LastCell("last-cell", "Last cell", 10..=10, Nothing) [singles::last_cell];
            /// A digit with one place in a house.
            HiddenSingle("hidden-single", "Hidden single", 12..=15, Nothing) [singles::hidden];
            /// Pointing that leaves a hidden single.
            DirectPointing("direct-pointing", "Direct pointing", 17..=17, Nothing)
                [locked::direct_pointing];
            /// Claiming that leaves a hidden single.
            DirectClaiming("direct-claiming", "Direct claiming", 19..=19, Nothing)
                [locked::direct_claiming];
            /// A hidden pair that leaves a hidden single.
            DirectHiddenPair("direct-hidden-pair", "Direct hidden pair", 20..=20, Nothing)
                [subsets::direct_hidden::<W, 2>];
            /// A cell with one candidate.
            NakedSingle("naked-single", "Naked single", 23..=23, Nothing) [singles::naked];
            /// A hidden triple that leaves a hidden single.
            DirectHiddenTriple("direct-hidden-triple", "Direct hidden triple", 25..=25, Nothing)
                [subsets::direct_hidden::<W, 3>];
            /// A digit that a box confines to one line.
            Pointing("pointing", "Pointing", 26..=26, Nothing) [locked::pointing];
            /// A digit that a line confines to one box.
            Claiming("claiming", "Claiming", 28..=28, Nothing) [locked::claiming];
            /// Two cells of a house with two digits between them.
            NakedPair("naked-pair", "Naked pair", 30..=30, Nothing) [subsets::naked::<W, 2>];
            /// A digit that two lines confine to two crossing lines.
            XWing("x-wing", "X-wing", 32..=32, Nothing) [fish::find::<W, 2>];
            /// Two digits with two places in a house.
            HiddenPair("hidden-pair", "Hidden pair", 34..=34, Nothing) [subsets::hidden::<W, 2>];
            /// Three cells of a house with three digits between them.
            NakedTriple("naked-triple", "Naked triple", 36..=36, Nothing) [subsets::naked::<W, 3>];
            /// A digit that three lines confine to three crossing lines.
            Swordfish("swordfish", "Swordfish", 38..=38, Nothing) [fish::find::<W, 3>];
            /// Three digits with three places in a house.
            HiddenTriple("hidden-triple", "Hidden triple", 40..=40, Nothing)
                [subsets::hidden::<W, 3>];
            /// Two strong links on one digit, in parallel lines.
            Skyscraper("skyscraper", "Skyscraper", 40..=43, Nothing) [strong_links::find::<W, 2>];
            /// Two strong links on one digit, in a row and a column.
            TwoStringKite("two-string-kite", "Two string kite", 40..=43, Nothing) [];
            /// Any other two strong links on one digit.
            TwoStrongLinks("two-strong-links", "Two strong links", 40..=43, Nothing) [];
            /// Three cells of two candidates each.
            XyWing("xy-wing", "XY-wing", 42..=42, Nothing) [wings::xy];
            /// An XY-Wing whose pivot has all three digits.
            XyzWing("xyz-wing", "XYZ-wing", 44..=44, Nothing) [wings::xyz];
            /// Four cells that must not be able to swap two digits.
            UniqueRectangle("unique-rectangle", "Unique rectangle", 45..=49, OneSolution)
                [unique_loops::find];
            /// Six or more cells that must not be able to swap two digits.
            UniqueLoop("unique-loop", "Unique loop", 46..=56, OneSolution) [];
            /// Four cells of a house with four digits between them.
            NakedQuad("naked-quad", "Naked quad", 50..=50, Nothing) [subsets::naked::<W, 4>];
            /// A digit that four lines confine to four crossing lines.
            Jellyfish("jellyfish", "Jellyfish", 52..=52, Nothing) [fish::find::<W, 4>];
            /// Four digits with four places in a house.
            HiddenQuad("hidden-quad", "Hidden quad", 54..=54, Nothing) [subsets::hidden::<W, 4>];
            /// Three strong links on one digit.
            ThreeStrongLinks("three-strong-links", "Three strong links", 54..=57, Nothing)
                [strong_links::find::<W, 3>];
            /// A wing of four cells and four digits.
            WxyzWing("wxyz-wing", "WXYZ-wing", 55..=56, Nothing) [wings::large::<W, 4>];
            /// The grid must not be left with two candidates everywhere.
            Bug("bug", "BUG", 56..=62, OneSolution) [bug::find];
            /// Four strong links on one digit.
            FourStrongLinks("four-strong-links", "Four strong links", 58..=61, Nothing)
                [strong_links::find::<W, 4>];
            /// A wing of five cells and five digits.
            VwxyzWing("vwxyz-wing", "VWXYZ-wing", 62..=64, Nothing) [wings::large::<W, 5>];
            /// A candidate that fits no allowed filling of two cells.
            AlignedPairExclusion("aligned-pair-exclusion", "Aligned pair exclusion", 62..=62, Nothing)
                [aligned::pair];
            /// A wing of six cells and six digits.
            UvwxyzWing("uvwxyz-wing", "UVWXYZ-wing", 66..=66, Nothing) [wings::large::<W, 6>];
            /// A closed chain on one digit.
            XCycle("x-cycle", "X-cycle", 65..=83, Nothing) [chains::plain];
            /// A closed chain of cells with two candidates.
            YCycle("y-cycle", "Y-cycle", 65..=83, Nothing) [];
            /// A chain on one digit that refutes its own start.
            XChain("x-chain", "X-chain", 66..=84, Nothing) [];
            /// A closed chain of any links.
            Cycle("cycle", "Cycle", 70..=88, Nothing) [];
            /// A chain of any links that refutes its own start.
            ForcingChain("forcing-chain", "Forcing chain", 66..=88, Nothing) [];
            /// A wing of seven cells and seven digits.
            TuvwxyzWing("tuvwxyz-wing", "TUVWXYZ-wing", 75..=75, Nothing) [wings::large::<W, 7>];
            /// A candidate that fits no allowed filling of three cells.
            AlignedTripleExclusion("aligned-triple-exclusion", "Aligned triple exclusion", 75..=75, Nothing)
                [aligned::triple];
            /// An assumption that fails when followed on its own digit.
            Nishio("nishio", "Nishio", 75..=93, Nothing) [];
            /// Every candidate of a cell leads to the same outcome.
            CellForcingChains("cell-forcing-chains", "Cell forcing chains", 80..=98, Nothing) [];
            /// Every place of a digit in a house leads to the same outcome.
            RegionForcingChains("region-forcing-chains", "Region forcing chains", 80..=98, Nothing) [];
            /// Chains whose links build on several earlier ones.
            DynamicChains("dynamic-chains", "Dynamic chains", 85..=103, Nothing) [];
            /// Dynamic chains that also use pointing, claiming, pairs and X-Wings.
            DynamicChainsPlus("dynamic-chains-plus", "Dynamic chains plus", 90..=108, Nothing) [];
            /// Dynamic chains with links that take chains to prove.
            NestedChains("nested-chains", "Nested chains", 95..=200, Nothing) [];
            /// The only blank of a cage.
            CageRemainder("cage-remainder", "Cage remainder", 10..=10, Cages) [cages::remainder];
            /// Digits that are in no combination that makes a cage's total.
            CageCombination("cage-combination", "Cage combination", 12..=14, Cages) [
                cages::combination::<W, true>, cages::combination::<W, false> => 14
            ];
            /// A cell of a cage with one candidate.
            CageSingle("cage-single", "Cage single", 13..=13, Cages) [cages::single];
            /// The cells of some houses that the cages inside them leave over.
            Innies("innies", "Innies", 13..=41, Cages) [
                leftovers::one_sided::<W, 1, false>, leftovers::one_sided::<W, 1, true> => 18,
                leftovers::one_sided::<W, 2, false> => 22, leftovers::one_sided::<W, 2, true> => 31,
                leftovers::one_sided::<W, MOST_LEFT_OVER, false> => 33,
                leftovers::one_sided::<W, MOST_LEFT_OVER, true> => 41
            ];
            /// The cells by which the cages that cover some houses stick out.
            Outies("outies", "Outies", 13..=41, Cages) [];
            /// A candidate that the other cells of its cage cannot go with.
            CageFilling("cage-filling", "Cage filling", 14..=27, Cages) [
                cages::filling::<W, 2>, cages::filling::<W, 3> => 20, cages::filling::<W, 16> => 27
            ];
            /// A digit that a cage must hold.
            CageDigit("cage-digit", "Cage digit", 14..=21, Cages) [
                cages::needed_digit::<W, true>, cages::needed_digit::<W, false> => 21
            ];
            /// A digit that a house confines to one cage.
            CageClaiming("cage-claiming", "Cage claiming", 29..=29, Cages) [cages::claiming];
            /// A combination that leaves nothing for a cell or cage that sees it.
            CageConflict("cage-conflict", "Cage conflict", 35..=35, Cages) [cages::conflict];
            /// Innies that differ from outies by a known amount.
            InniesAndOuties("innies-and-outies", "Innies and outies", 43..=51, Cages) [
                leftovers::difference::<W, 2>, leftovers::difference::<W, MOST_LEFT_OVER> => 51
            ];
        }
    };
}

pub(super) use with_techniques;

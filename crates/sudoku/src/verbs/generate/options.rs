//! What `generate` is asked for, and whether any puzzle could be so.

use std::ops::RangeInclusive;

use kletka_core::Level;

use super::variant_options::shape_allows;
use crate::generate::classic::{Difficulty, GENTLE_CLUES, Shape, level_span};
use crate::generate::dig::Symmetry;
use crate::generate::variant::{Variant, orbits};
use crate::logic::{Rating, Technique};
use crate::verbs::box_shape::BoxShape;

/// McGuire, Tugemann and Civario proved that fewer clues never give one solution.
const FEWEST_CLUES: usize = 17;

/// The clues of a puzzle that is to need nothing but last cells. With under 60, none is so.
const LAST_CELL_CLUES: RangeInclusive<usize> = 64..=72;

kletka_core::options! {
    /// What puzzles to make. The default is classic 9x9, with half-turn symmetry and no pair of clues
    /// to spare.
    #[derive(Default)]
    pub struct GenerateOptions {
        /// The side, from 4 to 25. By default 9, or the area of a box.
        pub size: Option<usize> => value("N"),
        /// The height and width of a box. By default as square as can be, and no taller than wide.
        pub boxes as "box": Option<BoxShape> => value("HxW"),
        /// Further rules.
        pub variant: Option<Variant> => value("V"),
        /// How hard. Easy classic puzzles also get 36 to 42 clues and three moves open at every
        /// step, unless `rating`, `requires`, `minimal` or fewer `clues` are asked for.
        pub level: Option<Level> => value("L"),
        /// The rating: a number such as 7.2, or a range with both ends included.
        pub rating: Option<RangeInclusive<f64>> => value("A..B"),
        /// A technique that the solve must use. With no `level` or `rating`, it is the hardest.
        pub requires: Option<Technique> => value("TECHNIQUE"),
        /// How many clues: a number, or a range. As many as there are cells gives full grids. By
        /// default, clues go for as long as any can.
        pub clues: Option<RangeInclusive<usize>> => value("A..B"),
        /// The pattern of the clues. By default a half turn, or none with `minimal`.
        pub symmetry: Option<Symmetry> => value("S"),
        /// Only puzzles from which no single clue can go, whatever the symmetry.
        pub minimal: bool,
    }
}

/// What is asked of a puzzle's solve.
#[derive(Clone, Debug)]
pub(crate) enum Demand {
    Nothing,
    Gentle,
    Rated(Difficulty),
}

impl GenerateOptions {
    pub(crate) fn pattern(&self) -> Symmetry {
        self.symmetry.unwrap_or(match self.minimal {
            true => Symmetry::None,
            false => Symmetry::HalfTurn,
        })
    }

    /// What is asked of a classic 9x9.
    pub(crate) fn order(&self) -> Result<(Shape, Demand), String> {
        let (symmetry, demand) = (self.pattern(), self.demand(true)?);
        let difficulty = match &demand {
            Demand::Rated(difficulty) => Some(difficulty),
            _ => None,
        };
        let ratings = difficulty.map(Difficulty::ratings);
        let only_last_cells =
            |ratings: &RangeInclusive<Rating>| ratings.end() < &Technique::HiddenSingle.least();
        let usual_clues = match demand {
            Demand::Gentle => Some(GENTLE_CLUES),
            _ if !self.minimal && ratings.iter().any(only_last_cells) => Some(LAST_CELL_CLUES),
            _ => None,
        };
        let clues = self.clues.clone().or(usual_clues);
        let clues = clues.map(|asked| possible_counts(&asked, symmetry, FEWEST_CLUES, 9));
        let shape = Shape {
            clues: clues.transpose()?,
            symmetry,
            minimal: self.minimal,
        };
        shape_allows(&shape, 9, difficulty)?;
        Ok((shape, demand))
    }

    /// Whether fitting puzzles may be far rarer than those of any level.
    pub(crate) fn is_narrow(&self) -> bool {
        self.rating.is_some() || self.requires.is_some()
    }

    pub(crate) fn demand(&self, is_classic: bool) -> Result<Demand, String> {
        if is_classic && self.requires == Some(Technique::DirectClaiming) {
            return Err(
                "in classic Sudoku, direct-pointing always comes before direct-claiming".into(),
            );
        }
        let has_cages = self.variant == Some(Variant::Killer);
        if let Some(technique) = self.requires.filter(|it| it.needs_cages() && !has_cages) {
            return Err(format!("only a killer can call for {technique}"));
        }
        let allows_few_clues = |clues: &RangeInclusive<usize>| clues.start() < GENTLE_CLUES.start();
        let is_sparse = self.minimal || self.clues.iter().any(allows_few_clues);
        if self.level == Some(Level::Easy) && !self.is_narrow() && !is_sparse {
            return Ok(Demand::Gentle);
        }
        Ok(match (self.ratings()?, self.requires) {
            (None, None) => Demand::Nothing,
            (None, Some(technique)) => Demand::Rated(Difficulty::topped_by(technique)),
            (Some(ratings), requires) => {
                let most = *ratings.end();
                let least = requires.map(|technique| (technique, technique.least()));
                if let Some((technique, least)) = least.filter(|&(_, least)| least > most) {
                    return Err(format!(
                        "{technique} rates at least {least}, and the options allow at most {most}"
                    ));
                }
                Demand::Rated(Difficulty::within(ratings, requires))
            }
        })
    }

    /// The ratings that both `level` and `rating` allow.
    fn ratings(&self) -> Result<Option<RangeInclusive<Rating>>, String> {
        let Some(asked) = &self.rating else {
            return Ok(self.level.map(level_span));
        };
        let wanted = match (asked.start(), asked.end()) {
            (from, to) if from == to => format!("a rating of {from}"),
            (from, to) => format!("a rating from {from} to {to}"),
        };
        let can_occur = |rating: &Rating| can_occur(rating, self.variant == Some(Variant::Killer));
        let ratings = (0..=u8::MAX).map(Rating);
        let mut ratings = Vec::from_iter(ratings.filter(|rating| asked.contains(&rating.number())));
        if !ratings.iter().any(can_occur) {
            return Err(format!("no puzzle has {wanted}"));
        }
        if let Some(level) = self.level {
            ratings.retain(|rating| rating.level() == level);
            if !ratings.iter().any(can_occur) {
                return Err(format!("no {level} puzzle has {wanted}"));
            }
        }
        Ok(Some(ratings[0]..=ratings[ratings.len() - 1]))
    }
}

fn can_occur(rating: &Rating, has_cages: bool) -> bool {
    let usable = Technique::ALL
        .iter()
        .filter(|it| has_cages || !it.needs_cages());
    let mut spans = usable.copied().map(Technique::ratings);
    // A hidden single is 1.2 in a box and 1.5 in a line, and nothing between.
    (has_cages || !matches!(rating.0, 13 | 14)) && spans.any(|span| span.contains(rating))
}

/// The numbers of clues, of those asked for, that the symmetry allows.
pub(crate) fn possible_counts(
    asked: &RangeInclusive<usize>,
    symmetry: Symmetry,
    fewest: usize,
    side: usize,
) -> Result<Vec<usize>, String> {
    let cells = side * side;
    let mut counts = Vec::from_iter((fewest..=cells).filter(|n| asked.contains(n)));
    if counts.is_empty() {
        return Err(match fewest {
            FEWEST_CLUES if side == 9 => {
                format!("a Sudoku with one solution has from {fewest} to {cells} clues")
            }
            _ => {
                format!("such a puzzle can't have fewer clues than {fewest}, or more than {cells}")
            }
        });
    }
    // Clues come in sets of one size, but for smaller ones that lie on an axis or at the centre.
    let sizes = Vec::from_iter(orbits(side, symmetry).iter().map(Vec::len));
    let step = sizes.iter().filter(|&&size| size > 1).min().unwrap_or(&1);
    let alone = sizes.contains(&1);
    counts.retain(|count| count % step <= usize::from(alone));
    if counts.is_empty() {
        return Err(format!(
            "with {} symmetry the number of clues is a multiple of {step}{}",
            symmetry.name(),
            if alone { ", or one more" } else { "" }
        ));
    }
    Ok(counts)
}

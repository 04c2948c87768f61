//! What `generate` is asked for when that is not classic 9x9, and whether it can be made.

use kletka_core::Level;

use super::options::{Demand, GenerateOptions, possible_counts};
use crate::generate::classic::{Difficulty, Shape, level_span};
use crate::generate::variant::{Plan, Variant};
use crate::logic::{self, Rating};
use crate::variant::{Boxes, validate_side};

/// Beyond this side, the proof that a clue is needed can take hours.
const LARGEST_MINIMAL: usize = 16;

/// Beyond this side, the search finds no full grid that fits the windows.
const LARGEST_WINDOKU: usize = 16;

/// A prime side has no boxes to start a jigsaw from, which only small grids can do without.
const LARGEST_PRIME_JIGSAW: usize = 7;

impl GenerateOptions {
    /// The plan, or `None` for classic 9x9.
    pub(crate) fn plan(&self) -> Result<Option<Plan>, String> {
        let boxes = self.box_shape()?;
        if boxes == (3, 3) && self.variant.is_none() {
            return Ok(None);
        }
        let side = boxes.0 * boxes.1;
        self.check_variant(boxes)?;
        if self.minimal && side > LARGEST_MINIMAL {
            return Err(format!(
                "a puzzle can be proved minimal only up to a side of {LARGEST_MINIMAL}"
            ));
        }
        let is_killer = self.variant == Some(Variant::Killer);
        let (difficulty, least_clues) = match self.demand(false)? {
            Demand::Nothing => (None, 0),
            Demand::Rated(difficulty) => (Some(difficulty), 0),
            Demand::Gentle => {
                // The share of clues that an easy 9x9 has.
                let is_free = self.clues.is_none() && !is_killer;
                let easy = Difficulty::within(level_span(Level::Easy), None);
                (Some(easy), if is_free { side * side * 4 / 9 } else { 0 })
            }
        };
        if let Some(difficulty) = &difficulty {
            self.check_difficulty(side, difficulty)?;
        }
        // Two digits that no clue names could change places.
        let fewest = if is_killer { 0 } else { side - 1 };
        let symmetry = self.pattern();
        let counts = |asked| possible_counts(asked, symmetry, fewest, side);
        let shape = Shape {
            clues: self.clues.as_ref().map(counts).transpose()?,
            symmetry,
            minimal: self.minimal,
        };
        shape_allows(&shape, side, difficulty.as_ref())?;
        Ok(Some(Plan {
            boxes,
            variant: self.variant,
            shape,
            least_clues,
            difficulty,
        }))
    }

    /// The height and width of a box; a prime side has only rows.
    fn box_shape(&self) -> Result<(usize, usize), String> {
        let asked = self.boxes.map(|shape| shape.0);
        let area = asked.map(|(high, wide)| high * wide);
        let side = self.size.or(area).unwrap_or(9);
        validate_side(side)?;
        match (asked, Boxes::usual(side)) {
            (Some(_), _) if self.variant == Some(Variant::Jigsaw) => {
                Err("a jigsaw has regions in place of boxes; give its size alone".into())
            }
            (Some((high, wide)), _) if area != Some(side) => Err(format!(
                "{high}x{wide} boxes do not fit a {side}x{side} grid"
            )),
            (Some((1, _) | (_, 1)), _) => Err("a box has at least 2 rows and 2 columns".into()),
            (Some(shape), _) => Ok(shape),
            (None, Boxes::Regular { height, width }) => Ok((height, width)),
            (None, _) => Ok((1, side)),
        }
    }

    fn check_variant(&self, (high, wide): (usize, usize)) -> Result<(), String> {
        let side = high * wide;
        match self.variant {
            Some(Variant::Jigsaw) if side <= LARGEST_PRIME_JIGSAW => Ok(()),
            _ if high == 1 => Err(format!(
                "a {side}x{side} grid can't be cut into boxes; of prime sides, only jigsaws of 5 \
                 and 7 can be generated"
            )),
            Some(Variant::Windoku) if high != wide || side > LARGEST_WINDOKU => Err(
                "windoku can be generated only with square boxes and a side of 4, 9 or 16".into(),
            ),
            _ => Ok(()),
        }
    }

    fn check_difficulty(&self, side: usize, difficulty: &Difficulty) -> Result<(), String> {
        if side > logic::MAX_SIDE {
            return Err(format!(
                "a {side}x{side} puzzle can't be rated, so it has no level; the largest side for \
                 that is {}",
                logic::MAX_SIDE
            ));
        }
        let hardest = self.variant.map_or(Level::Easy, |_| Level::Medium);
        if side == 4 && difficulty.ratings().start() > level_span(hardest).end() {
            return Err(format!(
                "such a 4x4 puzzle can't be made harder than {hardest}; try a larger size"
            ));
        }
        Ok(())
    }
}

/// Refuses counts of clues that can't go with the rest.
pub(crate) fn shape_allows(
    shape: &Shape,
    side: usize,
    difficulty: Option<&Difficulty>,
) -> Result<(), String> {
    let needs_a_step = difficulty.is_some_and(|asked| *asked.ratings().start() > Rating(0));
    let fewest = shape.clues.iter().flatten().min();
    if needs_a_step && fewest == Some(&(side * side)) {
        return Err("a full grid has nothing left to solve".into());
    }
    if shape.minimal && fewest.is_some_and(|&fewest| fewest > side * side - side) {
        return Err("so many clues fill a row, and a full row has a clue to spare".into());
    }
    Ok(())
}

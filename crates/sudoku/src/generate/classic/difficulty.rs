//! Tells whether a puzzle is as hard as was asked, with as little rating as will do.

use std::ops::RangeInclusive;

use kletka_core::{Budget, Stopped};

use crate::Grid;
use crate::logic::{self, Grade, Layout, Position, Rating, Technique};

const TOP: Rating = Rating(u8::MAX);

/// Above this, random puzzles are too rare to wait for, so they are bred from lesser ones.
const COMMON: Rating = Rating(90);

/// The least rating that is worth breeding from.
const PROMISING: Rating = Rating(83);

/// Up to here a whole solve costs less than a few single steps.
const CHEAP: Rating = Rating(23);

/// What is asked of a puzzle's solve.
#[derive(Clone, Debug)]
pub struct Difficulty {
    floor: Rating,
    ceiling: Rating,
    /// A technique that must make a step.
    requires: Option<Technique>,
    /// The technique that must make the hardest step.
    hardest: Option<Technique>,
}

/// How a puzzle compares with what was asked.
pub(super) enum Verdict {
    /// It will do. Its grade is known only if it took that to tell.
    Fits(Option<Grade>),
    /// Similar puzzles may do, and the higher the score the likelier.
    Near(u8),
    Far,
}

impl Difficulty {
    /// A rating in this range, and perhaps a technique among the steps.
    pub fn within(ratings: RangeInclusive<Rating>, requires: Option<Technique>) -> Self {
        let least = requires.map(|technique| technique.least());
        Self {
            floor: least.unwrap_or_default().max(*ratings.start()),
            ceiling: *ratings.end(),
            requires,
            hardest: None,
        }
    }

    /// This technique as the hardest.
    pub fn topped_by(technique: Technique) -> Self {
        Self {
            hardest: Some(technique),
            ..Self::within(technique.ratings(), Some(technique))
        }
    }

    /// The ratings that will do.
    pub fn ratings(&self) -> RangeInclusive<Rating> {
        self.floor..=self.ceiling
    }

    /// The grade of a puzzle with one solution.
    pub fn grade(puzzle: &Grid, budget: &mut Budget) -> Result<Option<Grade>, Stopped> {
        logic::rate(start(puzzle), TOP, budget)
    }

    pub(super) fn judge(&self, puzzle: &Grid, budget: &mut Budget) -> Result<Verdict, Stopped> {
        let is_rare = self.floor > COMMON;
        if !is_rare && !self.takes_technique(puzzle, budget)? {
            return Ok(Verdict::Far);
        }
        // It has the technique, and that is the rare part.
        let miss = match self.requires {
            Some(_) if !is_rare => Verdict::Near(0),
            _ => Verdict::Far,
        };
        if self.ceiling == TOP && !is_rare {
            let below = Rating(self.floor.0.saturating_sub(1));
            let is_too_easy = logic::rate(start(puzzle), below, budget)?.is_some();
            return Ok(if is_too_easy {
                miss
            } else {
                Verdict::Fits(None)
            });
        }
        let Some(grade) = logic::rate(start(puzzle), self.ceiling, budget)? else {
            return Ok(miss);
        };
        if is_rare && (PROMISING..self.floor).contains(&grade.rating) {
            return Ok(Verdict::Near(grade.rating.0));
        }
        // The ladder is not quite in order of rating, so a ceiling can change the path.
        if !self.allows(grade) || Self::grade(puzzle, budget)? != Some(grade) {
            return Ok(miss);
        }
        if is_rare && !self.takes_technique(puzzle, budget)? {
            return Ok(Verdict::Near(self.floor.0));
        }
        Ok(Verdict::Fits(Some(grade)))
    }

    /// The grade of the solve from `start`, in any layout, if that is as hard as was asked.
    pub(crate) fn admit<const W: usize>(
        &self,
        start: Position<W>,
        budget: &mut Budget,
    ) -> Result<Option<Grade>, Stopped> {
        let grade = logic::rate(start.clone(), self.ceiling, budget)?;
        let Some(grade) = grade.filter(|&grade| self.allows(grade)) else {
            return Ok(None);
        };
        // As in `judge`, a ceiling can change the path.
        if self.ceiling != TOP && logic::rate(start.clone(), TOP, budget)? != Some(grade) {
            return Ok(None);
        }
        Ok(match self.requires {
            Some(technique) => reaches(technique, start, TOP, budget)?.then_some(grade),
            None => Some(grade),
        })
    }

    fn allows(&self, grade: Grade) -> bool {
        grade.rating >= self.floor && self.hardest.is_none_or(|it| it == grade.technique)
    }

    /// Whether the solve comes to the required technique before it needs a harder one.
    fn takes_technique(&self, puzzle: &Grid, budget: &mut Budget) -> Result<bool, Stopped> {
        let Some(technique) = self.requires else {
            return Ok(true);
        };
        let (least, most) = technique.ratings().into_inner();
        if least > CHEAP && logic::rate(start(puzzle), CHEAP, budget)?.is_some() {
            return Ok(false);
        }
        // The path with no ceiling is dearer, but it is the one that people are shown.
        Ok(
            reaches(technique, start(puzzle), most.min(self.ceiling), budget)?
                && reaches(technique, start(puzzle), TOP, budget)?,
        )
    }
}

fn start(puzzle: &Grid) -> Position<'static, 2> {
    Position::new(Layout::classic(), puzzle.cells())
}

fn reaches<const W: usize>(
    technique: Technique,
    mut position: Position<W>,
    ceiling: Rating,
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    while !position.blanks().is_empty()
        && let Some(step) = logic::next_step(&position, ceiling, budget)?
    {
        if step.technique == technique {
            return Ok(true);
        }
        position.apply(&step);
    }
    Ok(false)
}

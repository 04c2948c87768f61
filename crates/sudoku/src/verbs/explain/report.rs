//! What `rate`, `explain` and `hint` answer.

use kletka_core::report::{Cell, OUT_OF_TIME};
use kletka_core::{Error, Level, Status};
use serde::{Deserialize, Serialize};

use super::mistake::Mistake;
use super::step::Step;
use crate::Board;
use crate::logic::{Explained, Grade, Rating, Technique};
use crate::verbs::check::CheckReport;

/// How hard a puzzle is, and the steps that solve it. For a hint, all is of the hint's steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RateReport {
    /// `Ok`, `None`, `Several` or `Stopped`. Wrong entries give `None`.
    pub status: Status,
    /// The rating of the hardest step, or 0 for a full grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// The level that the rating falls into.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The technique of the hardest step. A full grid has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// The steps, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    /// Which givens clash, or which entries are wrong, or why there is no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The givens that clash, or the entries that are wrong.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
    /// The wrong entries, one by one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Mistake>,
}

impl RateReport {
    pub(crate) fn bare(status: Status) -> Self {
        Self {
            status,
            rating: None,
            level: None,
            technique: None,
            steps: None,
            reason: (status == Status::Stopped).then(|| OUT_OF_TIME.into()),
            cells: Vec::new(),
            mistakes: Vec::new(),
        }
    }

    pub(crate) fn graded(Grade { rating, technique }: Grade) -> Self {
        Self {
            rating: Some(rating.number()),
            level: Some(rating.level()),
            technique: (rating > Rating(0)).then_some(technique),
            ..Self::bare(Status::Ok)
        }
    }

    pub(crate) fn of_steps(steps: Vec<Explained>, side: usize) -> Self {
        // Of equals, the last from the end is the first.
        let hardest = steps.iter().rev().max_by_key(|step| step.rating);
        let grade = Grade {
            rating: hardest.map_or(Rating(0), |step| step.rating),
            technique: hardest.map_or(Technique::LastCell, |step| step.technique),
        };
        Self {
            steps: Some(steps.into_iter().map(|it| Step::of(it, side)).collect()),
            ..Self::graded(grade)
        }
    }

    pub(crate) fn unsolvable(puzzle: &Board) -> Self {
        let CheckReport { reason, cells, .. } = CheckReport::of(puzzle);
        Self {
            reason,
            cells,
            ..Self::bare(Status::None)
        }
    }

    pub(crate) fn mistaken(mistakes: Vec<Mistake>) -> Self {
        let texts = Vec::from_iter(mistakes.iter().map(|mistake| mistake.text.as_str()));
        let cell = |mistake: &Mistake| Cell {
            row: mistake.row,
            column: mistake.column,
        };
        Self {
            reason: Some(texts.join("; ")),
            cells: mistakes.iter().map(cell).collect(),
            mistakes,
            ..Self::bare(Status::None)
        }
    }

    pub(crate) fn refused(reason: impl ToString) -> Self {
        Self {
            reason: Some(reason.to_string()),
            ..Self::bare(Status::Error)
        }
    }

    pub(crate) fn unless_refused(self) -> Result<Self, Error> {
        match self.status {
            Status::Error => Err(Error::new(self.reason.unwrap_or_default())),
            _ => Ok(self),
        }
    }

    /// Where the techniques give out, which no known puzzle makes them do.
    pub(crate) fn beyond_us() -> Self {
        Self {
            reason: Some(say!("no technique finds a further step")),
            ..Self::bare(Status::Stopped)
        }
    }
}

//! A generated puzzle, and how it is printed.

use kletka_core::batch::{Form, Report, Text};
use kletka_core::generate::Candidate;
use kletka_core::{Level, Status};
use serde::{Deserialize, Serialize};

use crate::logic::{Grade, Rating, Technique};
use crate::puzzle::Puzzle;
use crate::text::print;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GenerateReport {
    /// [`Status::Ok`].
    pub status: Status,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Puzzle,
    /// Its rating. This and the next two are there if the options ask for a difficulty, and in a
    /// job's JSON and CSV if the puzzle can be rated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// The level of that rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The technique of its hardest step; a full grid has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// The seed of the series.
    pub seed: u64,
    /// Which of that seed's candidates it is, from 0.
    pub index: u64,
}

impl GenerateReport {
    pub(crate) fn new(candidate: Candidate, puzzle: Puzzle, solution: Puzzle) -> Self {
        Self {
            status: Status::Ok,
            puzzle,
            solution,
            rating: None,
            level: None,
            technique: None,
            seed: candidate.seed,
            index: candidate.index,
        }
    }

    pub(crate) fn graded(self, grade: Option<Grade>) -> Self {
        Self {
            rating: grade.map(|grade| grade.rating.number()),
            level: grade.map(|grade| grade.rating.level()),
            technique: grade
                .filter(|grade| grade.rating > Rating(0))
                .map(|grade| grade.technique),
            ..self
        }
    }
}

impl Report for GenerateReport {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self, text: &mut Text) {
        if text.form != Form::Csv {
            return print::board(text, &self.puzzle.0, None);
        }
        kletka_core::read::table::write_text(&self.puzzle.to_string(), text.bytes);
        let solution = &self.solution;
        match self.rating.zip(self.level) {
            Some((rating, level)) => text.line(format_args!(",{solution},{rating:.1},{level}")),
            None => text.line(format_args!(",{solution},,")),
        }
    }
}

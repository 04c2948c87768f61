//! Bimaru in a book. Two puzzles are repeats if one's answer is the other's, turned or mirrored.

use kletka_battleship::api::Board;
use kletka_battleship::bimaru::api::GenerateReport;
use kletka_battleship::bimaru::api::Jobs;
use kletka_battleship::bimaru::api::Puzzle;
use kletka_battleship::bimaru::logic::{self, Technique};
use kletka_battleship::bimaru::{self, generate};
use kletka_core::generate::Key;
use kletka_core::work::Work;
use kletka_core::{Budget, Status};

use super::{Entry, Error, Kind, Proved, Stock, only};

/// What one rating may take: some seconds.
const STEPS: u64 = 20_000_000;

impl Stock for Jobs {
    const KIND: Kind = Kind::Bimaru;

    fn key(puzzle: &bimaru::Puzzle, work: Work) -> Result<Option<Key>, Error> {
        let report = Puzzle(puzzle.clone()).solve(&Default::default(), work.settings)?;
        match report.status {
            Status::None | Status::Several => Ok(None),
            status => Ok(Some(key(&only(status, report.solution, None)?))),
        }
    }

    fn prove(puzzle: &bimaru::Puzzle, work: Work) -> Result<Proved, Error> {
        let puzzle = Puzzle(puzzle.clone());
        let report = puzzle.solve(&Default::default(), work.settings)?;
        let solution = only(report.status, report.solution, report.reason)?;
        let hardest = logic::rate(&puzzle.0, solution.0.board(), &mut Budget::steps(STEPS));
        Ok(rated(puzzle, solution, hardest.ok()))
    }
}

impl From<GenerateReport> for Proved {
    fn from(made: GenerateReport) -> Self {
        rated(made.puzzle, made.solution, Some(made.technique))
    }
}

fn key(solution: &Board) -> Key {
    Key::of(generate::canonical(solution.0.board()))
}

fn rated(puzzle: Puzzle, solution: Board, hardest: Option<Technique>) -> Proved {
    Proved {
        key: key(&solution),
        level: hardest.map(Technique::level),
        difficulty: hardest.map_or(f64::INFINITY, Technique::rating),
        entry: Entry::Bimaru { puzzle, solution },
    }
}

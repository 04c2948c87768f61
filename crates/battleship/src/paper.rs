//! A game as a player copies it from paper: a mark for each cell, in any order.
//!
//! People show a sunk ship in two ways: only the shot that sank it is marked sunk, or all its cells
//! are. Both are taken, even on one board. Anything between the two is taken too where it can't be a
//! shorter wreck beside a ship afloat: if ships never touch, or the length is marked.

use kletka_core::{Budget, Cell};

use crate::engine::count::{CountConfig, Failure, Space};
use crate::engine::culprit::has_fleet;
use crate::{Answer, Position, Rules, Ship, Shot};

/// The marks of a game on paper.
#[derive(Clone, Debug)]
pub struct PaperBoard<'a> {
    rules: &'a Rules,
    marks: Position,
    is_log: bool,
}

/// One change after which some fleet would agree with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The mark in doubt.
    pub mark: Shot,
    /// What it would be instead, or `None` to erase it.
    pub instead: Option<Answer>,
}

impl<'a> PaperBoard<'a> {
    /// The marks must be on the board. Of several for one cell, the last holds.
    pub fn new(rules: &'a Rules, marks: &[Shot]) -> Self {
        let is_last = |&(at, mark): &(usize, &Shot)| {
            marks[at + 1..].iter().all(|later| later.cell != mark.cell)
        };
        let marks = marks.iter().enumerate().filter(is_last);
        Self {
            rules,
            marks: Position::from_log(rules.size, marks.map(|(_, &mark)| mark)),
            is_log: false,
        }
    }

    /// The same marks, known to be the answers in the order of firing. Where ships may touch, that
    /// tells more.
    pub fn as_log(&self) -> Self {
        Self {
            is_log: true,
            ..self.clone()
        }
    }

    /// What is marked on each cell.
    pub fn marks(&self) -> &Position {
        &self.marks
    }

    /// The fleets that could have been marked so.
    pub fn space(&self) -> Space {
        self.space_without(None)
    }

    /// The sunk ships that every such fleet has. There must be a fleet.
    pub fn sunk_ships(
        &self,
        means: CountConfig,
        budget: &mut Budget,
    ) -> Result<Vec<Ship>, Failure> {
        let is_struck = |ship: &Ship| ship.cells().all(|cell| self.marks.answer(cell).is_some());
        let mut wrecks = Vec::new();
        for ship in self.space().places().filter(is_struck) {
            if !has_fleet(&self.space_without(Some(ship)), means, budget)? {
                wrecks.push(ship);
            }
        }
        Ok(wrecks)
    }

    /// For a board that no fleet agrees with, if one change is enough. Later marks are doubted
    /// first, and misses last: a misplaced hit can often be cured by doubting a miss beside it.
    pub fn correction(
        &self,
        means: CountConfig,
        budget: &mut Budget,
    ) -> Result<Option<Correction>, Failure> {
        let mut suspects = Vec::from_iter(self.marks.shots().iter().rev().copied());
        suspects.sort_by_key(|mark| mark.answer == Answer::Miss);
        for mark in suspects {
            let milder = match mark.answer {
                Answer::Miss => None,
                Answer::Hit | Answer::Sunk(Some(_)) => Some(Answer::Sunk(None)),
                Answer::Sunk(None) => Some(Answer::Hit),
            };
            for instead in milder.map(Some).into_iter().chain([None]) {
                if has_fleet(&self.with(mark.cell, instead).space(), means, budget)? {
                    return Ok(Some(Correction { mark, instead }));
                }
            }
        }
        Ok(None)
    }

    fn with(&self, cell: Cell, answer: Option<Answer>) -> Self {
        let amended = |&mark: &Shot| match mark.cell == cell {
            true => answer.map(|answer| Shot { cell, answer }),
            false => Some(mark),
        };
        let marks = self.marks.shots().iter().filter_map(amended);
        Self {
            marks: Position::from_log(self.rules.size, marks),
            ..*self
        }
    }

    fn space_without(&self, barred: Option<Ship>) -> Space {
        let allowed = |ship| Some(ship) != barred && self.allows(ship);
        Space::new(self.rules, |cell| self.marks.known(cell), allowed)
    }

    /// Whether a ship here, on no miss, could have been marked as it is.
    fn allows(&self, ship: Ship) -> bool {
        if self.is_log {
            return self.marks.allows(ship);
        }
        let (mut struck, mut sunk, mut is_measured) = (0, 0, false);
        for answer in ship.cells().filter_map(|cell| self.marks.answer(cell)) {
            struck += 1;
            if let Answer::Sunk(length) = answer {
                if length.is_some_and(|length| length != ship.length()) {
                    return false;
                }
                sunk += 1;
                is_measured |= length.is_some();
            }
        }
        let is_plain = sunk == 1 || sunk == struck || is_measured || !self.rules.touching;
        match struck == ship.length() {
            true => sunk > 0 && is_plain,
            false => sunk == 0,
        }
    }
}

//! Judges a grid by the rules of each kind.

use std::fmt::Display;

use kletka_base::Cell;
use kletka_battleship::Board;
use kletka_battleship::bimaru::Hint;
use kletka_magic::complete::{self, Rules};
use kletka_magic::pentamagic::{CELLS, SIDE};

use super::alphabet::{Alphabet, WRONG};
use super::rows::Shape;
use super::{
    Cells, ScoreOptions, ScoreReport, answer_in, beyond_chance, keeps_givens, share_of_blanks,
};
use crate::{Error, Settings, Status, bimaru, magic, pentamagic, sudoku};

/// The cells that a random square shares with the nearest of four turns, on average.
const PENTAMAGIC_CHANCE: usize = 2;

/// The puzzle itself breaks a rule, so no answer could be right.
fn unscorable(cause: impl Display) -> Error {
    Error::new(format_args!("the puzzle can't be scored: {cause}"))
}

fn widened(cells: &[u8]) -> Cells {
    cells.iter().copied().map(i64::from).collect()
}

fn all_up_to(most: usize, cells: &[i64]) -> bool {
    cells.iter().all(|cell| (1..=most as i64).contains(cell))
}

impl sudoku::Puzzle {
    /// 1 if the [answer](ScoreOptions), in any layout, is a solution; otherwise 0, or partial credit.
    ///
    /// ```
    /// let puzzle: kletka::sudoku::Puzzle = "12.. 34.. .... ....".replace(' ', "").parse()?;
    /// let reply = "After 2 tries: [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]].";
    /// let report = puzzle.score(reply, &Default::default(), &Default::default())?;
    /// assert_eq!(report.score, Some(1.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score(
        &self,
        answer: &str,
        options: &ScoreOptions,
        settings: &Settings,
    ) -> Result<ScoreReport, Error> {
        if let Some(reason) = self.ignore_unread_rules().check().reason {
            return Err(unscorable(reason));
        }
        // With a part unread, an answer can be judged only if solving gives one.
        if self.unread().is_some() {
            let status = self
                .solve(&Default::default(), settings)
                .map_err(unscorable)?
                .status;
            if status == crate::Status::Stopped {
                return Ok(ScoreReport::against(status, None, |()| 0.0));
            }
        }
        let (side, givens) = (self.size(), widened(self.0.cells()));
        let answer = answer_in(answer, Shape::square(Alphabet::Digits(side), side), &givens);
        let Some(answer) = answer.filter(|answer| keeps_givens(&givens, answer)) else {
            return Ok(ScoreReport::of(0.0));
        };
        if all_up_to(side, &answer) {
            let mut filled = self.0.to_sudoku();
            filled.digits = answer.iter().map(|&digit| digit as u8).collect();
            if filled.check().is_ok() {
                return Ok(ScoreReport::of(1.0));
            }
        }
        if !options.partial {
            return Ok(ScoreReport::of(0.0));
        }
        let report = self.solve(&Default::default(), settings)?;
        Ok(ScoreReport::against(
            report.status,
            report.solution,
            |only| share_of_blanks(&givens, &widened(only.0.cells()), &answer),
        ))
    }
}

impl magic::Square {
    /// 1 if the [answer](ScoreOptions), in any layout, completes this to a magic square of 1 to n²;
    /// otherwise 0, or partial credit.
    pub fn score(
        &self,
        answer: &str,
        options: &ScoreOptions,
        settings: &Settings,
    ) -> Result<ScoreReport, Error> {
        let puzzle = complete::Puzzle::new(&self.0, Rules::default()).map_err(unscorable)?;
        if let Some(obstacle) = puzzle.obstacle() {
            return Err(unscorable(obstacle));
        }
        let (order, givens) = (self.order(), self.cells());
        let alphabet = match order {
            3 => Alphabet::Digits(9),
            _ => Alphabet::Numbers,
        };
        let answer = answer_in(answer, Shape::square(alphabet, order), &givens);
        let Some(answer) = answer.filter(|answer| keeps_givens(&givens, answer)) else {
            return Ok(ScoreReport::of(0.0));
        };
        let is_magic = |square: Self| square.check().status == Status::Valid;
        if all_up_to(order * order, &answer) && Self::new(&answer[..]).is_ok_and(is_magic) {
            return Ok(ScoreReport::of(1.0));
        }
        if !options.partial {
            return Ok(ScoreReport::of(0.0));
        }
        let report = self
            .solve(&Default::default(), settings)
            .map_err(unscorable)?;
        Ok(ScoreReport::against(
            report.status,
            report.solution,
            |only| share_of_blanks(&givens, &only.cells(), &answer),
        ))
    }

    fn cells(&self) -> Cells {
        let order = self.order();
        let number = |index| self.0.get(Cell::at(index, order)).unwrap_or(0);
        (0..order * order).map(number).collect()
    }
}

impl pentamagic::Puzzle {
    /// 1 if the [answer](ScoreOptions), in any layout, is any turn of a magic square that the pieces
    /// make; otherwise 0, or partial credit by the nearest turn.
    pub fn score(
        &self,
        answer: &str,
        options: &ScoreOptions,
        _settings: &Settings,
    ) -> Result<ScoreReport, Error> {
        let pieces = self.0.check().map_err(unscorable)?;
        let shape = Shape::square(Alphabet::Numbers, SIDE);
        let Some(answer) = answer_in(answer, shape, &[0; CELLS]) else {
            return Ok(ScoreReport::of(0.0));
        };
        let turned = |numbers: &[u8; CELLS]| {
            Some(std::array::from_fn(|at| {
                numbers[(SIDE - 1 - at % SIDE) * SIDE + at / SIDE]
            }))
        };
        let shared = |numbers: [u8; CELLS]| {
            (0..CELLS)
                .filter(|&at| i64::from(numbers[at]) == answer[at])
                .count()
        };
        let solutions = pieces.solutions();
        let turns = (solutions.iter())
            .flat_map(|solution| std::iter::successors(Some(solution.numbers), turned).take(4));
        Ok(ScoreReport::of(match turns.map(shared).max() {
            Some(CELLS) => 1.0,
            Some(right) if options.partial && solutions.len() == 1 => {
                beyond_chance(right, PENTAMAGIC_CHANCE, CELLS)
            }
            _ => 0.0,
        }))
    }
}

impl bimaru::Puzzle {
    /// 1 if the [answer](ScoreOptions), a grid of ships and water, is a solution; otherwise 0.
    /// Partial credit is the share of hidden ship cells found, less the share of hidden water that
    /// is taken for ships.
    pub fn score(
        &self,
        answer: &str,
        options: &ScoreOptions,
        settings: &Settings,
    ) -> Result<ScoreReport, Error> {
        self.0.check().map_err(|flaw| unscorable(flaw.reason))?;
        let (size, width, height) = (self.0.size(), self.width(), self.height());
        let shape = Shape {
            alphabet: Alphabet::Ships,
            width,
            height,
        };
        let is_given = |cell| self.0.hint(cell).is_some_and(|hint| hint != Hint::Water);
        let givens = Vec::from_iter(size.cells().map(is_given).map(i64::from));
        let cells = answer_in(answer, shape, &givens);
        let Some(cells) = cells.filter(|cells| !cells.contains(&WRONG)) else {
            return Ok(ScoreReport::of(0.0));
        };
        let answer = Board::from_fn(size, |cell| cells[cell.row * width + cell.column] == 1);
        if self.0.is_solved_by(&answer) {
            return Ok(ScoreReport::of(1.0));
        }
        let is_changed = |(cell, hint)| answer.is_ship(cell) == (hint == Hint::Water);
        if !options.partial || self.0.hints().any(is_changed) {
            return Ok(ScoreReport::of(0.0));
        }
        let report = self.solve(&Default::default(), settings)?;
        Ok(ScoreReport::against(
            report.status,
            report.solution,
            |only| {
                // Both are indexed by whether the cell truly is a ship.
                let (mut hidden, mut marked) = ([0.0; 2], [0.0; 2]);
                for cell in size.cells().filter(|&cell| self.0.hint(cell).is_none()) {
                    let truth = usize::from(only.is_ship(cell.row + 1, cell.column + 1));
                    hidden[truth] += 1.0;
                    marked[truth] += f64::from(u8::from(answer.is_ship(cell)));
                }
                match hidden.contains(&0.0) {
                    true => 0.0,
                    false => f64::max(marked[1] / hidden[1] - marked[0] / hidden[0], 0.0),
                }
            },
        ))
    }
}

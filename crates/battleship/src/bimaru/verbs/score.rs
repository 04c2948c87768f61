//! `score`: a reward for a reply in free text.

use kletka_core::score::{
    Alphabet, ScoreOptions, ScoreReport, Shape, WRONG, answer_in, unscorable,
};
use kletka_core::{Error, Settings};

use crate::Board;
use crate::bimaru::Hint;
use crate::bimaru::puzzle::Puzzle;

impl Puzzle {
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

//! `score`: a reward for a reply in free text.

use kletka_core::score::{
    Alphabet, Cells, ScoreOptions, ScoreReport, Shape, all_up_to, answer_in, keeps_givens,
    share_of_blanks, unscorable,
};
use kletka_core::{Cell, Error, Settings, Status};

use crate::engine::complete::{self, Rules};
use crate::puzzle::Square;

impl Square {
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

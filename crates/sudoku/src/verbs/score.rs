//! `score`: a reward for a reply in free text.

use kletka_core::score::{
    Alphabet, Cells, ScoreOptions, ScoreReport, Shape, all_up_to, answer_in, keeps_givens,
    share_of_blanks, unscorable,
};
use kletka_core::{Error, Settings};

use crate::puzzle::Puzzle;

fn widened(cells: &[u8]) -> Cells {
    cells.iter().copied().map(i64::from).collect()
}

impl Puzzle {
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
            if status == kletka_core::Status::Stopped {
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

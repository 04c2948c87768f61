//! `score`: a reward for a reply in free text.

use kletka_core::score::{
    Alphabet, ScoreOptions, ScoreReport, Shape, answer_in, beyond_chance, unscorable,
};
use kletka_core::{Error, Settings};

use crate::pentamagic::puzzle::Puzzle;
use crate::pentamagic::{CELLS, SIDE};

/// The cells that a random square shares with the nearest of four turns, on average.
const PENTAMAGIC_CHANCE: usize = 2;

impl Puzzle {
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

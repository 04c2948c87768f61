//! The reward for a reply, for any kind by name.

use std::str::FromStr;

use kletka::unstable::without_place;
use kletka::{ReadError, ScoreOptions, Settings, bimaru, magic, pentamagic, sudoku};

use crate::Refusal;

fn parsed<T: FromStr<Err = ReadError>>(text: &str) -> Result<T, Refusal> {
    let reworded = |error: ReadError| without_place(&error.to_string(), text).into();
    text.parse().map_err(reworded)
}

/// From 0 to 1, for a reply; `None` if the `timeout` cut partial credit short.
/// Only the kind or the puzzle can be refused.
pub fn score(
    kind: &str,
    puzzle: &str,
    answer: &str,
    partial: bool,
    timeout: Option<f64>,
) -> Result<Option<f64>, Refusal> {
    let (mut options, mut settings) = (ScoreOptions::default(), Settings::default());
    (options.partial, settings.timeout) = (partial, timeout);
    let report = match kind {
        "sudoku" => parsed::<sudoku::Puzzle>(puzzle)?.score(answer, &options, &settings)?,
        "magic" => parsed::<magic::Square>(puzzle)?.score(answer, &options, &settings)?,
        "pentamagic" => parsed::<pentamagic::Puzzle>(puzzle)?.score(answer, &options, &settings)?,
        "bimaru" => parsed::<bimaru::Puzzle>(puzzle)?.score(answer, &options, &settings)?,
        _ => return Err(say!("`{kind}` is no kind of puzzle that can be scored").into()),
    };
    Ok(report.score)
}

//! The reward for a reply, for any kind by name.

use kletka::{ScoreOptions, Settings, bimaru, magic, pentamagic, sudoku};

use crate::Refusal;

/// From 0 to 1, for the last grid in `answer`; `None` if the `timeout` cut partial credit short.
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
        "sudoku" => puzzle
            .parse::<sudoku::Puzzle>()?
            .score(answer, &options, &settings)?,
        "magic" => puzzle
            .parse::<magic::Square>()?
            .score(answer, &options, &settings)?,
        "pentamagic" => puzzle
            .parse::<pentamagic::Puzzle>()?
            .score(answer, &options, &settings)?,
        "bimaru" => puzzle
            .parse::<bimaru::Puzzle>()?
            .score(answer, &options, &settings)?,
        _ => return Err(format!("`{kind}` is no kind of puzzle that can be scored").into()),
    };
    Ok(report.score)
}

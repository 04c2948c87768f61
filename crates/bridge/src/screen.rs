//! The questions that a board on a screen has.

use kletka::unstable::{Dems, MagicView, Sea, SudokuView};
use serde_json::to_string;

use crate::{Options, Refusal};

/// Answers in JSON.
pub fn ask(question: &str, options: &str) -> Result<String, Refusal> {
    let mut given = Options::parse(options)?;
    let answer = match question {
        "sudoku" => to_string(&SudokuView::new(
            &given.need("puzzle")?,
            &given.need::<Vec<u8>>("entries")?,
        )),
        "magic" if crate::WHOLE => to_string(&MagicView::new(&given.need("square")?)),
        "dems" if crate::WHOLE => to_string(&Dems::new(
            given.need("order")?,
            given.take("marks")?,
            given.take("seed")?,
        )?),
        "sea" if crate::WHOLE => {
            let (ships, shots): (Vec<_>, Vec<_>) = (given.need("ships")?, given.need("shots")?);
            let (strength, seed) = (given.take("strength")?, given.take("seed")?.unwrap_or(0));
            to_string(&Sea::new(&given.rules()?, &ships, &shots, strength, seed)?)
        }
        _ => return Err(format!("there is no question `{question}`").into()),
    };
    given.end()?;
    Ok(answer?)
}

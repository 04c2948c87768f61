//! The questions that a board on a screen has.

use kletka::sudoku::Puzzle;
use kletka::unstable::{
    Dems, MagicView, PentamagicView, Sea, SudokuView, easy_sudoku, pack, sudoku_of_line, unpack,
};
use serde_json::{json, to_string};

use crate::{Options, Refusal};

/// Answers in JSON.
pub fn ask(question: &str, options: &str) -> Result<String, Refusal> {
    let mut given = Options::parse(options)?;
    let answer = match question {
        "magic" => to_string(&MagicView::new(&given.need("square")?)),
        "dems" => to_string(&Dems::new(
            given.need("order")?,
            given.take("marks")?,
            given.take("seed")?,
        )?),
        "pentamagic" => to_string(&PentamagicView::new(
            given.need("puzzle")?,
            given.need("poses")?,
        )?),
        "pack" => to_string(&pack(&given.need::<String>("text")?)),
        "sea" => {
            let (ships, shots): (Vec<_>, Vec<_>) = (given.need("ships")?, given.need("shots")?);
            let (strength, seed) = (given.take("strength")?, given.take("seed")?.unwrap_or(0));
            to_string(&Sea::new(&given.rules()?, &ships, &shots, strength, seed)?)
        }
        _ => return first(question, options, |text| Ok(text.parse()?)),
    };
    given.end()?;
    Ok(answer?)
}

/// As [`ask`], for the questions of the page's first view. Its module holds only what this reaches,
/// and must stay small, so a Sudoku must be exactly in its `line` form.
pub fn ask_first(question: &str, options: &str) -> Result<String, Refusal> {
    let read = |text: &str| Ok(sudoku_of_line(text).ok_or("this is not a Sudoku's line")?);
    first(question, options, read)
}

fn first(
    question: &str,
    options: &str,
    read: impl Fn(&str) -> Result<Puzzle, Refusal>,
) -> Result<String, Refusal> {
    let mut given = Options::parse(options)?;
    let answer = match question {
        "sudoku" => to_string(&SudokuView::new(
            &read(&given.need::<String>("puzzle")?)?,
            &given.need::<Vec<u8>>("entries")?,
        )),
        "unpack" => to_string(&unpack(&given.need::<String>("packed")?)?),
        "easy sudoku" => to_string(&easy_sudoku(given.take("seed")?)?),
        "sudoku verdict" => {
            let puzzle = read(&given.need::<String>("text")?)?;
            match puzzle.solve(&Default::default(), &given.some(&["timeout"])?) {
                Ok(report) => to_string(&(puzzle, report)),
                // The page says in its own words what was not read.
                Err(_) => to_string(&(puzzle, json!({"status": "error"}))),
            }
        }
        _ => return Err(format!("there is no question `{question}`").into()),
    };
    given.end()?;
    Ok(answer?)
}

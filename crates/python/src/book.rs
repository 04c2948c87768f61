//! Books.

use std::path::PathBuf;

use kletka::Settings;
use kletka::book::{Book, Options};
use kletka::unstable::Given;
use pyo3::prelude::*;

use crate::background::Background;
use crate::error::refused;

/// The PDF, its pages, its puzzles, its seed, and the text that lists its puzzles.
type Made = (Vec<u8>, usize, usize, Option<u64>, String);

/// As on the command line, `options` override those of the TOML file, but their lists add to it.
#[pyfunction]
pub fn book(
    py: Python<'_>,
    options: &str,
    settings: &str,
    toml: Option<PathBuf>,
) -> PyResult<Made> {
    let settings = Given::from_json(settings).and_then(Given::only);
    let settings: Settings = settings.map_err(refused)?;
    let stored = toml.map(Options::from_toml_file).transpose();
    let stored = stored.map_err(refused)?.unwrap_or_default();
    let options = Given::from_json(options).and_then(|mut given| {
        let options = given.over(stored)?;
        given.end().map(|()| options)
    });
    let options: Options = options.map_err(refused)?;
    let (made, _) =
        Background::start(move |link| kletka::book::make(&options, &settings, link))?.end(py)?;
    let Book {
        pdf,
        pages,
        puzzles,
        seed,
        saved_puzzles,
        ..
    } = made.map_err(refused)?;
    Ok((pdf, pages, puzzles, seed, saved_puzzles))
}

//! The reward for a reply.

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::background::Background;
use crate::error::refused;

/// `None` if time ran out.
#[pyfunction]
#[pyo3(signature = (kind, puzzle, answer, partial, timeout=None))]
pub fn score(
    py: Python<'_>,
    kind: String,
    puzzle: String,
    answer: &Bound<'_, PyString>,
    partial: bool,
    timeout: Option<f64>,
) -> PyResult<Option<f64>> {
    // A reply may hold half of a surrogate pair.
    let answer = answer.to_string_lossy().into_owned();
    let work = move || kletka_bridge::score(&kind, &puzzle, &answer, partial, timeout);
    // Only partial credit needs a search, which may be long.
    match partial {
        true => Background::start(move |_| work())?.end(py)?.0,
        false => py.detach(work),
    }
    .map_err(refused)
}

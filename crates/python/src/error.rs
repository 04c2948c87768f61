//! The exception that the package raises.

use kletka_bridge::Refusal;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::create_exception!(
    kletka,
    Error,
    PyValueError,
    "A request that makes no sense, or that can't be carried out."
);

pub fn refused(refusal: impl Into<Refusal>) -> PyErr {
    Error::new_err(refusal.into().0)
}

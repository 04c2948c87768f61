//! The engine as WebAssembly. The package in `js/` gives it names and types.

#[cfg(feature = "verbs")]
mod host;
#[cfg(feature = "verbs")]
pub mod verbs;

use kletka_bridge::Refusal;
use wasm_bindgen::prelude::*;

fn refused(refusal: impl Into<Refusal>) -> JsError {
    JsError::new(&refusal.into().0)
}

/// Answers, in JSON, a question that a board on a screen has.
#[cfg(feature = "verbs")]
#[wasm_bindgen]
pub fn ask(question: &str, options: &str) -> Result<String, JsError> {
    kletka_bridge::ask(question, options).map_err(refused)
}

/// The same for the page's first view, which is all that the smallest module can answer.
#[wasm_bindgen]
pub fn ask_first(question: &str, options: &str) -> Result<String, JsError> {
    kletka_bridge::ask_first(question, options).map_err(refused)
}

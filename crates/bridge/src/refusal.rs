//! The one error that crosses into another language.

use std::fmt::Display;

use crate::place::without_name;

/// Why a request makes no sense, or could not be carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl<E: Display> From<E> for Refusal {
    fn from(cause: E) -> Self {
        Self(without_name(&cause.to_string()))
    }
}

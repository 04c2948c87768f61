//! The shape of the boxes, for puzzles that are written as digits alone.

use std::fmt;
use std::str::FromStr;

use kletka_core::options::{Shape, Value};
use kletka_core::{ReadError, serde_as_text};

use crate::format::own::box_shape;
use crate::variant::validate_side;

/// The rows and the columns of a box, written `HxW` as in `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxShape(pub(crate) (usize, usize));

impl FromStr for BoxShape {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let cause = phrase!("a box is HxW, as in 2x3, with from 4 to 25 cells");
        let fits = |&(height, width): &(usize, usize)| validate_side(height * width).is_ok();
        let shape = box_shape(text).filter(fits);
        shape.map(Self).ok_or_else(|| ReadError::new(1, cause))
    }
}

impl fmt::Display for BoxShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, width) = self.0;
        write!(f, "{height}x{width}")
    }
}

serde_as_text!(BoxShape);
kletka_core::option_values!(BoxShape: Shape::Pair("x") => Value::parse;);

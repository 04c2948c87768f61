//! The size of a page.

use std::fmt;
use std::str::FromStr;

use kletka_core::options::{Shape, Value};
use kletka_core::serde_as_text;

use super::Error;

const INCH: f64 = 72.0;
const UNITS: [(&str, f64); 3] = [("mm", INCH / 25.4), ("cm", INCH / 2.54), ("in", INCH)];
const NAMED: [(&str, &str); 3] = [
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("letter", "8.5x11"),
];

/// The size of a page: `a4` (the default), `a5`, `letter`, or a width and a height such as `6x9`,
/// `5.5x8.5in` or `170x240mm`. Bare numbers are inches, and each side is from 3 to 48 of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Paper {
    name: String,
    pub(super) points: (f32, f32),
}

impl Default for Paper {
    fn default() -> Self {
        "a4".parse().expect("it is one of the named sizes")
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_lowercase();
        let named = NAMED.iter().find(|named| named.0 == name);
        let (width, height) = points(named.map_or(&name, |named| named.1)).ok_or_else(|| {
            Error::wrong(say!(
                "the paper `{text}` is not a4, a5, letter, or a size such as 6x9 or 170x240mm"
            ))
        })?;
        let fits = |side| (3.0 * INCH..=48.0 * INCH).contains(&side);
        if !fits(width) || !fits(height) {
            return Err(Error::wrong(say!(
                "each side of the paper `{text}` must be from 3 to 48 inches (77 to 1219 mm); bare numbers are inches"
            )));
        }
        let points = (width as f32, height as f32);
        Ok(Self { name, points })
    }
}

fn points(size: &str) -> Option<(f64, f64)> {
    let measure = |side: &str, usual: f64| {
        let with_unit = |&(name, unit)| Some((side.trim().strip_suffix(name)?, unit));
        let (number, unit) = UNITS.iter().find_map(with_unit).unwrap_or((side, usual));
        Some((number.trim().parse::<f64>().ok()? * unit, unit))
    };
    let (width, height) = size.split_once(['x', '×', 'х'])?;
    let (height, unit) = measure(height, INCH)?;
    Some((measure(width, unit)?.0, height))
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

serde_as_text!(Paper);
kletka_core::option_values!(Paper: Shape::Text => Value::parse;);

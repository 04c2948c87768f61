//! The encoding of an input that is not UTF-8.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::options::{Shape, Value};
use crate::read::text::quote;

/// An encoding of text, by any of its labels on the web: `windows-1251`, `latin1`, `utf-16le`.
///
/// ```
/// let mut settings = kletka::Settings::default();
/// settings.encoding = Some("cp1251".parse()?);
/// assert_eq!(settings.encoding.unwrap().to_string(), "windows-1251");
/// # Ok::<(), kletka::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| {
            Error::new(say!(
                "{} is not an encoding such as windows-1251, windows-1252, koi8-r or utf-16le",
                quote(label)
            ))
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

crate::serde_as_text!(Encoding);
crate::option_values!(Encoding: Shape::Text => Value::parse;);

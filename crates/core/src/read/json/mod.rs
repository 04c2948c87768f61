//! JSON: the values of a stream one by one, and the records in each.

mod records;
mod stream;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
pub use serde_json::Value;

pub(super) use self::stream::Stream;
use super::text::quote;
use super::{NESTING_LIMIT, ReadError};

/// The cause to refuse a record with when it passes [`NESTING_LIMIT`].
pub(super) fn too_deep() -> String {
    say!("JSON may nest at most {NESTING_LIMIT} deep")
}

/// Parses one JSON value that begins on `line`.
pub fn parse(line: u64, json: &str) -> Result<Value, ReadError> {
    vet(line, json)?;
    serde_json::from_str(json).map_err(|error| broken(line, &error))
}

/// Refuses JSON that nests too deep, or has a key twice, of which a parser would silently keep one.
fn vet(line: u64, json: &str) -> Result<(), ReadError> {
    let vetted = Vetted { depth: 0 }.deserialize(&mut serde_json::Deserializer::from_str(json));
    vetted.map_err(|error| broken(line, &error))
}

fn broken(line: u64, error: &serde_json::Error) -> ReadError {
    let message = error.to_string();
    let line = line + error.line().saturating_sub(1) as u64;
    match message.split(" at line ").next().unwrap_or_default() {
        cause if cause == too_deep() => ReadError::new(line, cause),
        cause => ReadError::new(line, say!("broken JSON: {cause}")),
    }
}

/// Whether a text begins with a JSON object, as opposed to a list in braces.
pub fn opens_object(text: &str) -> bool {
    let key = (text.strip_prefix('{')).and_then(|rest| rest.trim_start().strip_prefix('"'));
    let after_key = key.and_then(|key| key.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

#[derive(Clone, Copy)]
struct Vetted {
    depth: usize,
}

impl Vetted {
    fn inner<E: de::Error>(self) -> Result<Self, E> {
        match self.depth + 1 {
            depth @ ..=NESTING_LIMIT => Ok(Self { depth }),
            _ => Err(E::custom(too_deep())),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Vetted {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! accept {
    ($($visit:ident: $value:ty),*) => {
        $(fn $visit<E>(self, _: $value) -> Result<(), E> {
            Ok(())
        })*
    };
}

impl<'de> Visitor<'de> for Vetted {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    accept!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let inner = self.inner()?;
        while items.next_element_seed(inner)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let (inner, mut keys) = (self.inner()?, BTreeSet::new());
        while let Some(key) = fields.next_key::<Cow<str>>()? {
            if let Some(key) = keys.replace(key) {
                let cause = say!("the key {} stands twice", quote(&key));
                return Err(de::Error::custom(cause));
            }
            fields.next_value_seed(inner)?;
        }
        Ok(())
    }
}

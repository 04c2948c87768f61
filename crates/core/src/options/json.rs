//! Reads a JSON value as one of the library's types, and says in plain words why it can't. Serde's
//! own messages speak of `u64`, structs and variants.

use std::fmt::{self, Display};

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor};
use serde_json::Value;

/// Longer text is not quoted.
const LONGEST_QUOTE: usize = 40;

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    T::deserialize(Given { key: None, value }).map_err(|fault| fault.to_string())
}

/// A message about `text`, without `line 1:` if that is all of it.
pub fn without_place<'a>(message: &'a str, text: &str) -> &'a str {
    let cause = message.strip_prefix("line 1: ");
    (cause.filter(|_| !text.trim_end().contains('\n'))).unwrap_or(message)
}

#[derive(Debug)]
struct Fault {
    cause: String,
    /// The key at fault, if the cause does not name it.
    key: Option<String>,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.key {
            Some(key) => write!(f, "{key}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        let cause = cause.to_string();
        Self { cause, key: None }
    }

    fn invalid_type(given: Unexpected, wanted: &dyn Expected) -> Self {
        let wanted = wanted.to_string();
        let (words, is_whole) = in_words(&wanted);
        let size = match given {
            Unexpected::Unsigned(number) => number as f64,
            // JSON's reader rounds an integer that passes 64 bits.
            Unexpected::Float(number) if number.abs() >= i64::MAX as f64 => number,
            _ => 0.0,
        };
        Self::custom(match size {
            _ if !is_whole || size == 0.0 => say!("expected {words}, not {}", shown(given)),
            ..0.0 => say!("the number is too far below 0"),
            _ => say!("the number is too large"),
        })
    }

    fn invalid_value(given: Unexpected, wanted: &dyn Expected) -> Self {
        Self::invalid_type(given, wanted)
    }

    fn invalid_length(length: usize, wanted: &dyn Expected) -> Self {
        let wanted = wanted.to_string();
        let (words, _) = in_words(&wanted);
        Self::custom(say!("expected {words}, not a list of {length}"))
    }

    fn unknown_variant(given: &str, names: &'static [&'static str]) -> Self {
        not_among(names, Unexpected::Str(given))
    }

    fn unknown_field(key: &str, _: &'static [&'static str]) -> Self {
        Self::custom(say!("there is no option `{key}` here"))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::custom(say!("`{key}` must be given"))
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::custom(say!("`{key}` is given twice"))
    }
}

/// What serde says that a type expects, and whether that is a whole number.
fn in_words(wanted: &str) -> (&str, bool) {
    let words = match wanted {
        "u8" | "u16" | "u32" | "u64" | "u128" | "usize" => phrase!("a whole number, 0 or more"),
        "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => phrase!("a whole number"),
        _ if wanted.starts_with("a nonzero") => phrase!("a whole number above 0"),
        "f32" | "f64" => phrase!("a number"),
        "a boolean" => phrase!("true or false"),
        "path string" => phrase!("a file's name"),
        "a sequence" => phrase!("a list"),
        "a tuple of size 2" | "2 elements in sequence" => phrase!("a pair"),
        "struct RangeInclusive" => phrase!("a number, or a pair of the least and the most"),
        "a map" => phrase!("named options"),
        _ if wanted.starts_with("struct ") => phrase!("named options"),
        _ => wanted,
    };
    let is_whole =
        wanted.starts_with("a nonzero") || wanted.starts_with(['u', 'i']) && wanted.len() <= 5;
    (words, is_whole)
}

fn shown(given: Unexpected) -> String {
    match given {
        Unexpected::Bool(flag) => flag.to_string(),
        Unexpected::Unsigned(number) => number.to_string(),
        Unexpected::Signed(number) => number.to_string(),
        Unexpected::Float(number) => format!("{number:?}"),
        Unexpected::Str(text) if text.len() <= LONGEST_QUOTE => Value::from(text).to_string(),
        Unexpected::Str(_) => say!("a long string"),
        Unexpected::Seq => say!("a list"),
        Unexpected::Map => say!("a mapping"),
        _ => say!("nothing"),
    }
}

fn not_among(names: &[&str], given: Unexpected) -> Fault {
    let (names, given) = (names.join("`, `"), shown(given));
    de::Error::custom(say!("expected one of `{names}`, not {given}"))
}

#[derive(Clone, Copy)]
struct Given<'a> {
    key: Option<&'a str>,
    value: &'a Value,
}

impl Given<'_> {
    /// Gives a fault this value's key, unless one inside it is at fault.
    fn blame(self, mut fault: Fault) -> Fault {
        if let Some(text) = self.value.as_str() {
            fault.cause = without_place(&fault.cause, text).into();
        }
        fault.key = fault.key.or(self.key.map(String::from));
        fault
    }

    fn unexpected(&self) -> Unexpected<'_> {
        match self.value {
            Value::Null => Unexpected::Unit,
            Value::Bool(flag) => Unexpected::Bool(*flag),
            Value::Number(number) => (number.as_u64().map(Unexpected::Unsigned))
                .or(number.as_i64().map(Unexpected::Signed))
                .unwrap_or(Unexpected::Float(number.as_f64().unwrap_or(f64::NAN))),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        }
    }
}

impl<'de> IntoDeserializer<'de, Fault> for Given<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for Given<'de> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match (self.value, self.unexpected()) {
            (Value::Array(items), _) => {
                let items = items.iter().map(|value| Given { value, ..self });
                SeqDeserializer::new(items).deserialize_any(visitor)
            }
            (Value::Object(fields), _) => {
                let field = |(key, value): (&'de String, _)| {
                    let key = key.as_str();
                    (
                        key,
                        Given {
                            key: Some(key),
                            value,
                        },
                    )
                };
                MapDeserializer::new(fields.iter().map(field)).deserialize_any(visitor)
            }
            (_, Unexpected::Bool(flag)) => visitor.visit_bool(flag),
            (_, Unexpected::Unsigned(number)) => visitor.visit_u64(number),
            (_, Unexpected::Signed(number)) => visitor.visit_i64(number),
            (_, Unexpected::Float(number)) => visitor.visit_f64(number),
            (_, Unexpected::Str(text)) => visitor.visit_str(text),
            _ => visitor.visit_unit(),
        }
        .map_err(|fault| self.blame(fault))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
        .map_err(|fault| self.blame(fault))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    /// The library's enums are all of names.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match self.value {
            Value::String(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            _ => Err(not_among(names, self.unexpected())),
        }
        .map_err(|fault| self.blame(fault))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

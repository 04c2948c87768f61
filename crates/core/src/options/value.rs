//! The types that an option can have, and how each is written.

use std::ffi::OsString;
use std::fmt::Display;
use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use bytesize::ByteSize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::{json, spelling};

/// One option's value, as it was given.
#[derive(Clone, Debug)]
pub enum Value {
    /// After a flag. Only this may name a file in place of its text.
    Argument(OsString),
    /// After the `=` in a book's section.
    Word(String),
    /// From Python or JavaScript.
    Json(Json),
}

/// What an option takes, as far as front ends must know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// True, or by default false.
    Flag,
    /// True or false, with a default that depends on something else.
    Switch,
    /// A whole number.
    Whole,
    /// Any number.
    Real,
    /// One of these.
    Name(Vec<&'static str>),
    /// A number of this shape, or the least and the most.
    Range(Box<Shape>),
    /// A side, or a width and a height.
    Size,
    /// Two whole numbers, which are typed with this between them.
    Pair(&'static str),
    /// A list of whole numbers, which is typed as one text.
    Numbers,
    /// Any text.
    Text,
    /// A puzzle's text. After a flag, it may be the name of a file with that text.
    TextOrFile,
    /// The name of a file.
    File,
    /// Any number of these. A flag may be repeated.
    List(Box<Shape>),
}

impl Shape {
    /// What stands between the items of a list, when it is typed as one text.
    pub fn separator(&self) -> &'static str {
        match self {
            Self::Range(_) => "..",
            Self::Size => "x",
            Self::Pair(separator) => separator,
            _ => ",",
        }
    }
}

/// A type that an option can have.
#[doc(hidden)]
pub trait OptionValue: Sized {
    /// What it takes.
    fn shape() -> Shape;

    /// Reads it, or says what was expected.
    fn read(value: &Value) -> Result<Self, String>;

    /// Takes a value that comes after this one.
    fn store(&mut self, later: Self) {
        *self = later;
    }
}

impl Value {
    /// The text, however it came.
    pub fn text(&self) -> Result<String, String> {
        match self {
            Self::Argument(text) => Ok(text
                .to_str()
                .ok_or(phrase!("expected text in UTF-8"))?
                .into()),
            Self::Word(text) => Ok(text.trim().into()),
            Self::Json(value) => json::read(value),
        }
    }

    /// Reads JSON as a `T`, and what was typed by `parse`.
    pub fn json_or<T: DeserializeOwned>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, String> {
        match self {
            Self::Json(value) => json::read(value),
            typed => parse(&typed.text()?),
        }
    }

    /// The same, but a string in JSON counts as typed.
    fn text_or_json<T: DeserializeOwned>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, String> {
        match self {
            Self::Json(Json::String(text)) => parse(text),
            _ => self.json_or(parse),
        }
    }

    /// One number in JSON, as a pair of it.
    fn doubled(&self) -> Self {
        match self {
            Self::Json(number @ Json::Number(_)) => Self::Json(json!([number, number])),
            _ => self.clone(),
        }
    }

    /// Reads a type that is written as its text, or in JSON as a pair if that is its shape.
    pub fn parse<T: OptionValue + FromStr<Err: Display>>(&self) -> Result<T, String> {
        let text = match (self, T::shape()) {
            (Self::Json(pair @ Json::Array(_)), Shape::Pair(separator)) => {
                let (first, second): (u64, u64) = json::read(pair)?;
                format!("{first}{separator}{second}")
            }
            _ => self.text()?,
        };
        let cause = |error: T::Err| json::without_place(&error.to_string(), &text).into();
        text.parse().map_err(cause)
    }

    /// Reads one of an enum's names.
    pub fn name<T: OptionValue + DeserializeOwned>(&self) -> Result<T, String> {
        self.json_or(|text| {
            json::read(&text.into()).map_err(|cause| match T::shape() {
                Shape::Name(names) => say!("expected one of {}", names.join(", ")),
                _ => cause,
            })
        })
    }
}

/// Gives types their shapes, and the way in which each is read.
#[macro_export]
macro_rules! option_values {
    ($($type:ty: $shape:expr => $read:expr;)*) => {$(
        impl $crate::options::OptionValue for $type {
            fn shape() -> $crate::options::Shape {
                $shape
            }

            fn read(value: &$crate::options::Value) -> Result<Self, String> {
                let read: fn(&$crate::options::Value) -> Result<Self, String> = $read;
                read(value)
            }
        }
    )*};
}

fn simple<T: FromStr + DeserializeOwned>(value: &Value, wanted: &str) -> Result<T, String> {
    // Any number with fewer digits fits.
    let is_huge = |text: &str| text.len() > 18 && text.bytes().all(|it| it.is_ascii_digit());
    value.json_or(|text| {
        text.trim().parse().map_err(|_| match is_huge(text.trim()) {
            true => say!("the number is too large"),
            false => say!("expected {wanted}"),
        })
    })
}

option_values! {
    bool: Shape::Flag => |it| simple(it, phrase!("true or false"));
    u64: Shape::Whole => |it| simple(it, phrase!("a whole number, 0 or more"));
    usize: Shape::Whole => |it| simple(it, phrase!("a whole number, 0 or more"));
    NonZeroU64: Shape::Whole => |it| simple(it, phrase!("a whole number above 0"));
    NonZeroUsize: Shape::Whole => |it| simple(it, phrase!("a whole number above 0"));
    i64: Shape::Whole => |it| simple(it, phrase!("a whole number"));
    i128: Shape::Whole => |it| simple(it, phrase!("a whole number"));
    f64: Shape::Real => |it| simple(it, phrase!("a number"));
    String: Shape::Text => Value::text;
    PathBuf: Shape::File => |it| match it {
        Value::Argument(name) => Ok(name.into()),
        _ => it.json_or(|name| Ok(name.into())),
    };
    RangeInclusive<usize>: Shape::Range(Shape::Whole.into()) => |it| {
        it.doubled().text_or_json(spelling::span)
    };
    RangeInclusive<f64>: Shape::Range(Shape::Real.into()) => |it| {
        it.doubled().text_or_json(spelling::ratings)
    };
    (usize, usize): Shape::Size => |it| it.doubled().text_or_json(spelling::size);
    Lengths: Shape::Numbers => |it| it.text_or_json(spelling::fleet).map(Lengths);
    Numbers: Shape::Numbers => |it| it.text_or_json(spelling::numbers).map(Numbers);
    Bytes: Shape::Whole => |it| it.json_or(|text| Ok(text.parse::<ByteSize>()?.0)).map(Bytes);
    Seconds: Shape::Real => |it| it.json_or(spelling::seconds).map(Seconds);
}

impl<T: OptionValue> OptionValue for Option<T> {
    fn shape() -> Shape {
        match T::shape() {
            Shape::Flag => Shape::Switch,
            shape => shape,
        }
    }

    fn read(value: &Value) -> Result<Self, String> {
        T::read(value).map(Some)
    }
}

impl<T: OptionValue> OptionValue for Vec<T> {
    fn shape() -> Shape {
        Shape::List(T::shape().into())
    }

    fn read(value: &Value) -> Result<Self, String> {
        let Value::Json(list) = value else {
            return Ok(vec![T::read(value)?]);
        };
        let items = json::read::<Vec<Json>>(list)?.into_iter();
        items.map(|item| T::read(&Value::Json(item))).collect()
    }

    fn store(&mut self, later: Self) {
        self.extend(later);
    }
}

macro_rules! spellings {
    ($($(#[$about:meta])* $name:ident($type:ty);)*) => {$(
        $(#[$about])*
        pub struct $name($type);

        impl From<$name> for Option<$type> {
            fn from(value: $name) -> Self {
                Some(value.0)
            }
        }
    )*};
}

spellings! {
    /// The lengths of ships, typed as `4,3,3,2`.
    Lengths(Vec<usize>);
    /// Numbers, typed as `1,3,10..20` or `primes:3..500`.
    Numbers(Vec<i64>);
    /// An amount of memory, typed as `500MB` or `8GiB`.
    Bytes(u64);
    /// A time, which is above 0 if it is typed.
    Seconds(f64);
}

#[test]
fn a_typed_number_that_does_not_fit_is_called_too_large() {
    let read = |text: &str| u64::read(&Value::Word(text.into()));
    assert_eq!(read("18446744073709551615"), Ok(u64::MAX));
    assert_eq!(
        read("18446744073709551616").unwrap_err(),
        "the number is too large"
    );
    assert_eq!(
        read("-1").unwrap_err(),
        "expected a whole number, 0 or more"
    );
}

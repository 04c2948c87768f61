//! Deals a flat object of options out to the library's types.

use kletka::battleship::Rules;
use kletka::unstable::{overridden, spelling};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Refusal, value};

/// The options not yet taken. A `null` is one that was not given.
pub struct Options(Map<String, Value>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a side, or a width and a height")]
enum Size {
    Square(usize),
    Oblong(usize, usize),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Named {
    Russian,
    Hasbro,
}

impl Options {
    /// From a JSON object that a package wrote, and so is well formed.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let mut options: Map<String, Value> = serde_json::from_str(text)
            .map_err(|_| "an option holds an endless or enormous number, or broken text")?;
        options.retain(|_, value| !value.is_null());
        // One number is a range of its own.
        for key in ["clues", "rating"] {
            if let Some(value) = options.get_mut(key).filter(|value| value.is_number()) {
                *value = json!([value, value]);
            }
        }
        Ok(Self(options))
    }

    /// Puts these over `stored` ones: they override those, but their lists add to them.
    pub fn over(self, stored: &impl Serialize) -> Result<Self, Refusal> {
        let mut all: Map<String, Value> = serde_json::from_value(serde_json::to_value(stored)?)?;
        for (key, given) in self.0 {
            match (all.entry(key).or_insert(Value::Null), given) {
                (Value::Array(stored), Value::Array(given)) => stored.extend(given),
                (stored, given) => *stored = given,
            }
        }
        Ok(Self(all))
    }

    pub(crate) fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Refusal> {
        let value = self.0.remove(key).as_ref().map(value::read).transpose();
        value.map_err(|cause| format!("{key}: {cause}").into())
    }

    pub(crate) fn need<T: DeserializeOwned>(&mut self, key: &str) -> Result<T, Refusal> {
        self.take(key)?
            .ok_or_else(|| format!("`{key}` must be given").into())
    }

    /// Takes those of these keys that are there, as the fields of a type.
    pub(crate) fn some<T: DeserializeOwned>(&mut self, keys: &[&str]) -> Result<T, Refusal> {
        Self(
            keys.iter()
                .filter_map(|&key| self.0.remove_entry(key))
                .collect(),
        )
        .rest()
    }

    /// Takes all that are left, as the fields of a type.
    pub fn rest<T: DeserializeOwned>(self) -> Result<T, Refusal> {
        Ok(value::read(&Value::Object(self.0))?)
    }

    /// Fails if any are left.
    pub(crate) fn end(self) -> Result<(), Refusal> {
        match self.0.keys().next() {
            Some(key) => Err(format!("there is no option `{key}` here").into()),
            None => Ok(()),
        }
    }

    /// Turns `numbers` into an array, if it is written as on the command line.
    pub(crate) fn spell_out_numbers(&mut self) -> Result<(), Refusal> {
        if let Some(value) = self.0.get_mut("numbers")
            && let Some(text) = value.as_str()
        {
            *value = json!(spelling::numbers(text).map_err(|cause| format!("numbers: {cause}"))?);
        }
        Ok(())
    }

    /// The width and height of a board.
    pub(crate) fn size(&mut self) -> Result<Option<(usize, usize)>, Refusal> {
        Ok(self.take("size")?.map(|size| match size {
            Size::Square(side) => (side, side),
            Size::Oblong(width, height) => (width, height),
        }))
    }

    /// A named game of Battleship, with what overrides it.
    pub(crate) fn rules(&mut self) -> Result<Rules, Refusal> {
        let game = match self.take("rules")? {
            None | Some(Named::Russian) => Rules::russian(),
            Some(Named::Hasbro) => Rules::hasbro(),
        };
        let (size, fleet) = (self.size()?, self.take::<Vec<_>>("fleet")?);
        let touching = self.take("touching")?;
        Ok(overridden(&game, size, fleet.as_deref(), touching)?)
    }
}

//! Deals a flat object of options out to the library's types.

use kletka::battleship::Rules;
use kletka::unstable::{overridden, spelling};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::Refusal;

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
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let mut options: Map<String, Value> = serde_json::from_str(text)?;
        options.retain(|_, value| !value.is_null());
        // One number is a range of its own.
        for key in ["clues", "rating"] {
            if let Some(value) = options.get_mut(key).filter(|value| value.is_number()) {
                *value = json!([value, value]);
            }
        }
        Ok(Self(options))
    }

    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Refusal> {
        let value = self.0.remove(key).map(serde_json::from_value).transpose();
        value.map_err(|cause| format!("{key}: {cause}").into())
    }

    pub fn need<T: DeserializeOwned>(&mut self, key: &str) -> Result<T, Refusal> {
        self.take(key)?
            .ok_or_else(|| format!("`{key}` must be given").into())
    }

    /// Takes those of these keys that are there, as the fields of a type.
    pub fn some<T: DeserializeOwned>(&mut self, keys: &[&str]) -> Result<T, Refusal> {
        Self(
            keys.iter()
                .filter_map(|&key| self.0.remove_entry(key))
                .collect(),
        )
        .rest()
    }

    /// Takes all that are left, as the fields of a type.
    pub fn rest<T: DeserializeOwned>(self) -> Result<T, Refusal> {
        let all = Value::Object(self.0);
        T::deserialize(&all).map_err(|cause| {
            // Serde does not say which field is at fault, so each is tried alone.
            let mut fields = all.as_object().into_iter().flatten();
            match fields.find(|(key, value)| T::deserialize(&json!({ *key: value })).is_err()) {
                Some((key, _)) => format!("{key}: {cause}").into(),
                None => cause.into(),
            }
        })
    }

    /// Fails if any are left.
    pub fn end(self) -> Result<(), Refusal> {
        match self.0.keys().next() {
            Some(key) => Err(format!("this verb has no option `{key}`").into()),
            None => Ok(()),
        }
    }

    /// Turns `numbers` into an array, if it is written as on the command line.
    pub fn spell_out_numbers(&mut self) -> Result<(), Refusal> {
        if let Some(value) = self.0.get_mut("numbers")
            && let Some(text) = value.as_str()
        {
            *value = json!(spelling::numbers(text).map_err(|cause| format!("numbers: {cause}"))?);
        }
        Ok(())
    }

    /// The width and height of a board.
    pub fn size(&mut self) -> Result<Option<(usize, usize)>, Refusal> {
        Ok(self.take("size")?.map(|size| match size {
            Size::Square(side) => (side, side),
            Size::Oblong(width, height) => (width, height),
        }))
    }

    /// A named game of Battleship, with what overrides it.
    pub fn rules(&mut self) -> Result<Rules, Refusal> {
        let game = match self.take("rules")? {
            None | Some(Named::Russian) => Rules::russian(),
            Some(Named::Hasbro) => Rules::hasbro(),
        };
        let (size, fleet) = (self.size()?, self.take::<Vec<_>>("fleet")?);
        let touching = self.take("touching")?;
        Ok(overridden(&game, size, fleet.as_deref(), touching)?)
    }
}

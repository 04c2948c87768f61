//! Single values in a file: how they are read, and how a message names them.

use std::str::FromStr;

use kletka_core::read::text::quote;
use serde_json::Value;

/// Whether a key with this value is empty or switched off.
pub fn is_idle(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}

/// Whether a name is in a list that has spaces between its names.
pub fn is_among(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|known| known == name)
}

/// A value as text: a string without its quotes, and nothing for `null`.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// The start of a user's text, safe to show.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 120;
    let shown: String = text.chars().take(LONGEST).collect();
    let more = if shown.len() < text.len() { "..." } else { "" };
    format!("`{}{more}`", shown.replace(char::is_control, " "))
}

/// How a message names a key that was not read.
pub fn key_in_words(key: &str, value: &Value) -> String {
    say!("the key {}", quoted(&format!("{key}: {}", text(value))))
}

pub fn unknown_rule(name: &str) -> String {
    say!("the rule {} is not one that Kletka knows", quote(name))
}

pub fn number<T: FromStr>(text: &str) -> Result<T, String> {
    let parsed = text.trim().parse();
    parsed.map_err(|_| say!("{} is not a number that fits here", quote(text)))
}

//! The further columns of a table, and the further keys of a JSON record.

use serde_json::Value;

use super::{is_among, is_idle, stock, text};
use crate::Board;

/// A name that ends in one of these holds the rules in words.
const RULES: &str = "rule ruleset instruction constraint variant";

/// A name that ends in one of these tells of the record, and never holds a rule. Our own results'
/// fields are among them. They are spelled as [`stock::words`] leaves them.
const RECORD: &str = "id uuid index name title author setter creator source url link file line \
    date time year license licence copyright difficulty level rating grade score statu reason \
    seed technique step mistake carried other complete count symmetry split valid solved \
    solvable unique minimal hash solution answer mask";

/// What a table has for nothing, or for no.
const NOTHING: &str = "0 - no none null nan na n/a false [] {}";

impl Board {
    /// Adds a field of the puzzle's record that the reader has no use for. One that can't be a rule
    /// is dropped, so that a classic puzzle stays [`Board::Classic`].
    pub fn with_field(self, name: &str, value: &Value) -> Self {
        if is_idle(value) {
            return self;
        }
        let name_words = stock::words(name);
        let subject = name_words.last().map_or("", String::as_str);
        let is_rules = is_among(RULES, subject) || name_words == ["rule", "text"];
        if !is_rules && is_among(RECORD, subject) && !stock::names_a_rule(&name_words) {
            return self;
        }
        let said = text(value);
        let is_nothing = is_among(NOTHING, &said.trim().to_lowercase());
        if is_nothing || !is_rules && !may_be_rule(&name_words, value) {
            return self;
        }
        let mut sudoku = self.to_sudoku();
        match value {
            Value::String(_) if sudoku.unread_words(&said).is_none() => return self,
            Value::String(_) if is_rules => sudoku.extras.add_words(&said),
            _ => _ = sudoku.extras.unknown.insert(name.into(), value.clone()),
        }
        sudoku.into()
    }

    /// Attaches the solution that the puzzle's record holds. Call it after [`Self::with_field`]: a
    /// classic puzzle that is still bare has no room for one, and stays as it is.
    pub fn with_solution(mut self, solution: &str) -> Self {
        if let Self::Variant(sudoku) = &mut self {
            sudoku.set_solution(solution);
        }
        self
    }
}

/// A number or a short label is no rule, unless it or its name speaks of one.
fn may_be_rule(name: &[String], value: &Value) -> bool {
    const LONGEST_LABEL: usize = 4;
    stock::names_a_rule(name)
        || match value {
            Value::Number(_) => false,
            Value::String(text) => {
                text.split_whitespace().count() > LONGEST_LABEL
                    || text.starts_with(['[', '{'])
                    || text.eq_ignore_ascii_case("true")
                    || stock::names_a_rule(&stock::words(text))
            }
            Value::Object(fields) => fields.iter().any(|(key, value)| {
                let name = stock::words(key);
                let is_of_record = name.last().is_some_and(|it| is_among(RECORD, it));
                !is_idle(value) && !is_of_record && may_be_rule(&name, value)
            }),
            Value::Array(items) => (items.iter()).any(|it| !it.is_string() || may_be_rule(&[], it)),
            _ => true,
        }
}

//! The further columns of a table, and the further keys of a JSON record.

use super::stock;
use crate::Board;

impl Board {
    /// Adds a field of the puzzle's record, if it says more than the rules that were read. Where its
    /// name does not promise `rules`, it is a note, which counts only if it names one.
    pub(crate) fn with_field(self, name: &str, text: &str, promises_rules: bool) -> Self {
        if !promises_rules && !stock::names_a_rule(&stock::words(text)) {
            return self;
        }
        let (mut sudoku, name_words) = (self.to_sudoku(), stock::words(name));
        let is_prose = text.starts_with(char::is_alphabetic);
        match name_words.iter().any(|word| word.starts_with("rule")) && is_prose {
            _ if is_prose && sudoku.unread_words(text).is_none() => return self,
            true => sudoku.extras.add_words(text),
            false => _ = sudoku.extras.unknown.insert(name.into(), text.into()),
        }
        sudoku.into()
    }

    /// Attaches the solution that the puzzle's record holds. A classic puzzle that is still bare has
    /// no room for one, and stays as it is.
    pub fn with_solution(mut self, solution: &str) -> Self {
        if let Self::Variant(sudoku) = &mut self {
            sudoku.set_solution(solution);
        }
        self
    }
}

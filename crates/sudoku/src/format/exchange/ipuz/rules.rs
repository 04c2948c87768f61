//! Which of our rules ipuz can say.

use crate::rules::definition::Definition;
use crate::rules::with_rule;
use crate::variant::{Cell, Diagonal, Rule, Sudoku};

pub const DIAGONALS: [Diagonal; 2] = [Diagonal::DOWN, Diagonal::UP];

/// The zones that say the same as a rule. Most rules have none.
pub fn zones_of(rule: &Rule, sudoku: &Sudoku) -> Vec<Vec<Cell>> {
    with_rule!(rule, it => it.ipuz_zones(sudoku.context()))
}

/// Whether ipuz can say this rule of a puzzle.
pub fn holds(rule: &Rule, sudoku: &Sudoku) -> bool {
    matches!(rule, Rule::Cage(_)) || !zones_of(rule, sudoku).is_empty()
}

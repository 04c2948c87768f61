//! A Sudoku of any side, with any boxes and any rules.

mod boxes;
pub(crate) mod breach;
pub(crate) mod context;
pub(crate) mod extras;
pub(crate) mod geometry;
mod line;

pub use kletka_core::Cell;

pub use self::boxes::Boxes;
pub use self::breach::Breach;
use self::context::Context;
use self::extras::Extras;
pub use self::line::Line;
use crate::engine::search::{MAX_SIDE, Model, bit};
use crate::rules::law::Law;
pub use crate::rules::*;

/// The least side.
pub const MIN_SIDE: usize = 4;

/// A puzzle. All but [`Sudoku::validate`] take it that the puzzle has passed that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku {
    /// How many rows, columns and digits there are.
    pub side: usize,
    /// The houses besides the rows and columns.
    pub boxes: Boxes,
    /// The cells row by row, with 0 for a blank.
    pub digits: Vec<u8>,
    /// What else a solution must obey.
    pub rules: Vec<Rule>,
    /// What else its file held. Nothing here looks at it.
    pub extras: Extras,
}

impl Sudoku {
    /// These digits with the usual boxes and no further rule.
    pub fn plain(side: usize, digits: Vec<u8>) -> Self {
        Self {
            side,
            boxes: Boxes::usual(side),
            digits,
            rules: Vec::new(),
            extras: Extras::default(),
        }
    }

    /// Whether it has the usual boxes and no further rule.
    pub fn is_plain(&self) -> bool {
        self.rules.is_empty() && self.boxes == Boxes::usual(self.side)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let side = self.side;
        (0..side * side).map(move |index| Cell::at(index, side))
    }

    /// The digit in a cell, unless it is blank.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.context().digit(cell)
    }

    /// The same as its rules see it.
    #[doc(hidden)]
    pub fn context(&self) -> Context<'_> {
        Context {
            side: self.side,
            boxes: &self.boxes,
            digits: &self.digits,
            rules: &self.rules,
        }
    }

    /// Says what is malformed, if anything. A well-formed puzzle may still have no solution.
    pub fn validate(&self) -> Result<(), String> {
        let side = self.side;
        validate_side(side)?;
        if self.digits.len() != side * side {
            let (wanted, found) = (side * side, self.digits.len());
            return Err(say!("a {side}x{side} grid has {wanted} cells, not {found}"));
        }
        for (cell, &digit) in self.cells().zip(&self.digits) {
            if usize::from(digit) > side {
                return Err(say!("{cell} holds {digit}, but the digits go up to {side}"));
            }
        }
        self.boxes.validate(side)?;
        self.rules.iter().zip(1..).try_for_each(|(rule, number)| {
            let verdict = with_rule!(rule, it => it.validate(self.context()));
            verdict.map_err(|cause| say!("rule {number} ({}): {cause}", rule.name()))
        })
    }

    /// The rules and the digits, as constraints.
    pub fn model(&self) -> Model {
        let mut model = Model::latin_square(self.side);
        model.groups.extend(self.boxes.groups(self.side));
        for (domain, &digit) in model.domains.iter_mut().zip(&self.digits) {
            if digit != 0 {
                *domain = bit(digit);
            }
        }
        // A rule said twice says no more, and those of the whole grid are large.
        let mut seen = std::collections::HashSet::new();
        for rule in self.rules.iter().filter(|&rule| seen.insert(rule)) {
            with_rule!(rule, it => it.constrain(self.context(), &mut model));
        }
        model
    }

    /// The first rule that the digits present break. Blanks break none.
    pub fn check(&self) -> Result<(), Breach> {
        for line in (0..self.side)
            .map(Line::Row)
            .chain((0..self.side).map(Line::Column))
        {
            breach::all_differ(self.context(), &line.cells(self.side), line.in_words())?;
        }
        let name = |number: usize| match self.boxes {
            Boxes::Jigsaw(_) => say!("region {number}"),
            _ => say!("box {number}"),
        };
        for (group, number) in self.boxes.groups(self.side).iter().zip(1..) {
            let cells = Cell::all_at(group, self.side);
            breach::all_differ(self.context(), &cells, name(number))?;
        }
        self.rules
            .iter()
            .try_for_each(|rule| with_rule!(rule, it => it.check(self.context())))
    }
}

/// Refuses a side that is too small or too large.
pub fn validate_side(side: usize) -> Result<(), String> {
    match side {
        MIN_SIDE..=MAX_SIDE => Ok(()),
        _ => Err(say!(
            "the side of a Sudoku is from {MIN_SIDE} to {MAX_SIDE}, not {side}"
        )),
    }
}

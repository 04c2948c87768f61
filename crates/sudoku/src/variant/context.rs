//! A puzzle as its rules see it.

use std::any::Any;

use kletka_core::Cell;

use super::Boxes;

/// A puzzle as its rules see it. They find each other by type, and so need not know their list.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub side: usize,
    pub boxes: &'a Boxes,
    /// The cells row by row, with 0 for a blank.
    pub digits: &'a [u8],
    pub(super) rules: &'a dyn RuleList,
}

pub trait RuleList {
    fn rule(&self, index: usize) -> Option<&dyn Any>;
}

impl<'a> Context<'a> {
    /// The digit in a cell, unless it is blank.
    pub fn digit(self, cell: Cell) -> Option<u8> {
        Some(self.digits[cell.index(self.side)]).filter(|&digit| digit != 0)
    }

    /// The rules of one kind.
    pub fn all<R: Any>(self) -> impl Iterator<Item = &'a R> {
        let rules = (0..).map_while(move |index| self.rules.rule(index));
        rules.filter_map(<dyn Any>::downcast_ref)
    }

    pub fn has<R: Any>(self) -> bool {
        self.all::<R>().next().is_some()
    }
}

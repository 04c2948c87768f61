//! What a rule is read from in a string of Interactive-Sudoku-Solver.

use std::str::FromStr;

use kletka_core::Cell;
use kletka_core::read::text::quote;

use crate::format::values::number;
use crate::variant::Line;
use crate::variant::geometry::are_neighbours;

/// The name of a constraint, and the rules that its arguments make.
pub struct Constraint<R>(
    pub &'static str,
    pub fn(Arguments) -> Result<Vec<R>, String>,
);

/// What follows a constraint's name, counted from 0.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    pub all: &'a [&'a str],
    pub side: usize,
}

impl<'a> Arguments<'a> {
    pub fn text(self, at: usize) -> Result<&'a str, String> {
        Ok(self.all.get(at).ok_or(phrase!("an argument is missing"))?)
    }

    pub fn cell(self, at: usize) -> Result<Cell, String> {
        cell(self.text(at)?, self.side)
    }

    pub fn line(self, at: usize) -> Result<Line, String> {
        Ok(line(self.text(at)?).ok_or(phrase!("it names no row or column"))?)
    }

    pub fn cells(self, first: usize) -> Result<Vec<Cell>, String> {
        (first..self.all.len()).map(|at| self.cell(at)).collect()
    }

    pub fn numbers<T: FromStr>(self, first: usize) -> Result<Vec<T>, String> {
        self.all.iter().skip(first).map(|it| number(it)).collect()
    }

    /// One rule of the cells from `first` on.
    pub fn one<R>(self, first: usize, rule: impl FnOnce(Vec<Cell>) -> R) -> Result<Vec<R>, String> {
        Ok(vec![rule(self.cells(first)?)])
    }

    /// A rule of each two cells that share an edge.
    pub fn pairs<R>(self, rule: impl Fn([Cell; 2]) -> R) -> Result<Vec<R>, String> {
        Ok(pairs(&self.cells(0)?)?.into_iter().map(rule).collect())
    }
}

/// A row or column has one sign: `a` follows `9`.
fn line(name: &str) -> Option<Line> {
    let &[kind, sign] = name.as_bytes() else {
        return None;
    };
    let number = (char::from(sign).to_digit(36)? as usize).checked_sub(1)?;
    match kind {
        b'R' | b'r' => Some(Line::Row(number)),
        b'C' | b'c' => Some(Line::Column(number)),
        _ => None,
    }
}

pub fn cell(name: &str, side: usize) -> Result<Cell, String> {
    match name.split_at_checked(2).map(|(a, b)| (line(a), line(b))) {
        Some((Some(Line::Row(row)), Some(Line::Column(column)))) if row.max(column) < side => {
            Ok(Cell::new(row, column))
        }
        _ => Err(say!(
            "{} is not a cell of the {side}x{side} grid",
            quote(name)
        )),
    }
}

/// Each cell with each later one that shares an edge with it.
fn pairs(cells: &[Cell]) -> Result<Vec<[Cell; 2]>, String> {
    let mut pairs = Vec::new();
    for (at, &a) in cells.iter().enumerate() {
        if cells[..at].contains(&a) {
            return Err(say!("{a} is listed twice"));
        }
        let touching = cells[at + 1..].iter().filter(|&&b| are_neighbours(a, b));
        pairs.extend(touching.map(|&b| [a, b]));
    }
    match pairs.is_empty() {
        true => Err(say!("no two of its cells share an edge")),
        false => Ok(pairs),
    }
}

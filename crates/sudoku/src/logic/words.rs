//! The phrases that explanations are made of.

use kletka_core::message::{and_list, or_list};

use super::{Candidate, Cells, Digits, Layout};
use crate::grid::sign;

/// A digit as the `line` form writes it: `1` to `9`, then `A` to `G`.
pub fn digit(digit: usize) -> char {
    sign(digit as u8 + 1)
}

/// `2, 5 and 7`.
pub fn digits(digits: Digits) -> String {
    and_list(digits.map(digit))
}

/// `2, 5 or 7`.
pub fn any_digit(digits: Digits) -> String {
    or_list(digits.map(digit))
}

/// `r1c1, r1c2 and r3c3`.
pub fn cells<const W: usize>(layout: &Layout<W>, cells: Cells<W>) -> String {
    and_list(cells.map(|cell| layout.at(cell)))
}

/// `r1c1, r1c2 or r3c3`.
pub fn any_cell<const W: usize>(layout: &Layout<W>, cells: Cells<W>) -> String {
    or_list(cells.map(|cell| layout.at(cell)))
}

/// What a step concludes: `r1c2 is 7`, or `r5c1 and r5c2 cannot be 3 or 7`.
pub fn outcome<const W: usize>(
    layout: &Layout<W>,
    place: Option<Candidate>,
    remove: &[Candidate],
) -> String {
    let mut groups: Vec<(Cells<W>, Digits)> = Vec::new();
    for of_cell in remove.chunk_by(|a, b| a.cell == b.cell) {
        let lost: Digits = of_cell.iter().map(|candidate| candidate.digit).collect();
        let cell = Cells::one(of_cell[0].cell);
        match groups.iter_mut().find(|group| group.1 == lost) {
            Some(group) => group.0 |= cell,
            None => groups.push((cell, lost)),
        }
    }
    let mut parts: Vec<String> = Vec::new();
    for (group, lost) in groups {
        let group = cells(layout, group);
        parts.push(say!("{group} cannot be {}", any_digit(lost)));
    }
    let placed = place.map(|new| (layout.at(new.cell), digit(new.digit)));
    parts.extend(placed.map(|(cell, digit)| say!("{cell} is {digit}")));
    parts.join("; ")
}

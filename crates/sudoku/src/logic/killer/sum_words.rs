//! Sums as sentences speak of them.

use kletka_core::message::and_list;

use super::sum::{Origin, Sum, total_of};
use crate::logic::{Cells, HouseKind, Layout, words};

impl<const W: usize> Sum<W> {
    /// `the 15 cage at r1c1`, or the houses of a leftover: `row 1 and row 2`.
    pub fn name(&self, layout: &Layout<W>) -> String {
        let corner = layout.at(self.cells.first().unwrap_or_default());
        let houses = self.houses.iter().map(|&home| &layout.houses()[home]);
        match (self.origin, self.total, &self.houses[..]) {
            (Origin::Cage, Some(total), _) => say!("the {total} cage at {corner}"),
            (Origin::Cage, None, _) => say!("the cage at {corner}"),
            (.., &[first, _, .., last]) if layout.houses()[first].kind != HouseKind::Box => {
                let [first, last] = [first, last].map(|home| &layout.houses()[home]);
                say!("{first} to {last}")
            }
            _ => and_list(houses),
        }
    }

    /// What some of its cells must come to: `r1c1 and r1c2 must add up to 7`.
    pub fn demand(&self, layout: &Layout<W>, cells: Cells<W>, total: i32) -> String {
        let (plus, minus) = (cells - self.minus, cells & self.minus);
        let added = |cells: Cells<W>| {
            Vec::from_iter(cells.map(|cell| layout.at(cell).to_string())).join(" + ")
        };
        match (plus.size(), minus.size()) {
            (1, 0) => say!("{} must come to {total}", added(plus)),
            (0, 1) => say!("{} must come to {}", added(minus), -total),
            (_, 0) | (0, _) => {
                let cells = words::cells(layout, cells);
                say!("{cells} must add up to {}", total.abs())
            }
            _ => {
                let (plus, minus) = (added(plus), added(minus));
                match total {
                    0 => say!("{plus} must equal {minus}"),
                    1.. => say!("{plus} must be {total} more than {minus}"),
                    _ => say!("{plus} must be {} less than {minus}", -total),
                }
            }
        }
    }

    /// What the digits of its houses add up to.
    pub fn whole(&self, layout: &Layout<W>) -> i32 {
        total_of(self.houses.len(), layout.side())
    }
}

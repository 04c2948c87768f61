//! What follows when one of a few cells must take a spare digit, to escape a second solution.
//!
//! Unique loops and the bivalue grave differ in the pattern that they avoid, but share its uses.

use super::{Candidate, Cells, Digits, House, Position, words};

/// Some cells, one of which must hold one of the `spare` digits.
#[derive(Clone, Copy)]
pub struct Escape<const W: usize> {
    pub cells: Cells<W>,
    pub spare: Digits,
}

/// Other cells of a house that, with the escape as one more cell, have as many digits as cells.
#[derive(Clone, Copy)]
pub struct Subset<const W: usize> {
    /// Where the house stands in the layout.
    pub home: usize,
    pub cells: Cells<W>,
    pub digits: Digits,
}

impl<const W: usize> Escape<W> {
    /// The houses that hold all of the cells, each with its place in the layout.
    pub fn houses<'a>(
        self,
        position: &Position<'a, W>,
    ) -> impl Iterator<Item = (usize, &'a House<W>)> + use<'a, W> {
        let layout = position.layout();
        let homes = self
            .cells
            .first()
            .map_or(&[][..], |cell| layout.homes(cell));
        let houses = homes.iter().map(|&home| (home, &layout.houses()[home]));
        houses.filter(move |(_, house)| self.cells.within(house.cells))
    }

    /// Where a lone spare digit cannot go, since one of the cells takes it.
    pub fn seen_spares(self, position: &Position<W>) -> Vec<Candidate> {
        let Some(digit) = self.spare.single() else {
            return Vec::new();
        };
        let seen = position.layout().seeing_all(self.cells) & position.places(digit);
        position.candidates(seen, self.spare).collect()
    }

    /// The smallest naked subset that removes something. `largest` limits its size in a house, and
    /// the `implied` digits are those that it may have without any of its other cells having them.
    pub fn naked_subset(
        self,
        position: &Position<W>,
        implied: Digits,
        largest: impl Fn(&House<W>) -> usize,
    ) -> Option<(Subset<W>, Vec<Candidate>)> {
        let mut best: Option<(Subset<W>, Vec<Candidate>)> = None;
        for (home, house) in self.houses(position) {
            let largest = largest(house);
            let marks = |spot: usize| position.marks(house.members[spot]);
            let others = (house.cells & position.blanks()) - self.cells;
            let fitting = (0..house.members.len()).filter(|&spot| {
                others.has(house.members[spot]) && (marks(spot) | self.spare).size() <= largest
            });
            for spots in parts(fitting.collect()) {
                let digits = spots.fold(implied, |digits, spot| digits | marks(spot));
                let size = spots.size() + 1;
                if !self.spare.within(digits) || digits.size() != size || size > largest {
                    continue;
                }
                let cells: Cells<W> = spots.map(|spot| house.members[spot]).collect();
                let remove: Vec<_> = position.candidates(others - cells, digits).collect();
                let smaller = |(old, _): &(Subset<W>, _)| size < old.digits.size();
                if !remove.is_empty() && best.as_ref().is_none_or(smaller) {
                    best = Some((
                        Subset {
                            home,
                            cells,
                            digits,
                        },
                        remove,
                    ));
                }
            }
        }
        best
    }

    /// `r1c1 or r1c2 must be 3 or 5`.
    pub fn demand(self, position: &Position<W>) -> String {
        let cells = words::any_cell(position.layout(), self.cells);
        say!("{cells} must be {}", words::any_digit(self.spare))
    }

    /// The demand, and the digits that it uses up together with a naked subset.
    pub fn demand_with(self, position: &Position<W>, subset: Subset<W>) -> String {
        say!(
            "{}. Together with {}, that uses up {} in {}",
            self.demand(position),
            words::cells(position.layout(), subset.cells),
            words::digits(subset.digits),
            position.layout().houses()[subset.home],
        )
    }
}

/// Every part of a set, from the empty one up.
pub fn parts(whole: Digits) -> impl Iterator<Item = Digits> {
    std::iter::successors(Some(Digits::NONE), move |&part| {
        (part != whole).then(|| Digits(part.0.wrapping_sub(whole.0) & whole.0))
    })
}

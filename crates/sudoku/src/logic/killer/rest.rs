//! The blanks of a sum, and the candidates that can make up what they still lack.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::sum::Sum;
use crate::logic::{Candidate, Cells, Digits, MAX_SIDE, Position};

/// A set of digits for each blank of a [`Rest`].
pub type Marks = [Digits; MAX_SIDE];

/// A digit for each blank of a [`Rest`].
type Filling = [u8; MAX_SIDE];

/// One more than the total of all digits.
const TOTALS: usize = MAX_SIDE * (MAX_SIDE + 1) / 2 + 1;

/// The sets of `size` digits within `digits` that add up to `total`.
#[inline]
pub fn combinations(
    size: usize,
    total: i32,
    digits: Digits,
) -> impl Iterator<Item = Digits> + Clone {
    fn table(side: usize) -> Vec<Vec<Digits>> {
        let mut table = vec![Vec::new(); (side + 1) * TOTALS];
        for set in (0..=Digits::all(side).0).map(Digits) {
            table[set.size() * TOTALS + set.sum::<usize>() + set.size()].push(set);
        }
        table
    }
    static SMALL: LazyLock<Vec<Vec<Digits>>> = LazyLock::new(|| table(9));
    static LARGE: LazyLock<Vec<Vec<Digits>>> = LazyLock::new(|| table(MAX_SIDE));
    let table = match digits.within(Digits::all(9)) {
        true => &*SMALL,
        false => &*LARGE,
    };
    let total = usize::try_from(total).ok().filter(|&total| total < TOTALS);
    let sets = total.and_then(|total| table.get(size * TOTALS + total));
    let sets = sets.map_or(&[][..], Vec::as_slice).iter().copied();
    sets.filter(move |set| set.within(digits))
}

/// What is left to do of a sum.
#[derive(Clone, Debug)]
pub struct Rest {
    /// Where the sum stands in the layout.
    pub number: usize,
    /// What the blanks must come to.
    pub left: Option<i32>,
    cells: [u16; MAX_SIDE],
    size: usize,
    /// The blanks that are taken away.
    minus: Digits,
    /// For each blank, the others that it sees.
    sees: Marks,
    is_like_cage: bool,
}

impl Rest {
    pub fn of<const W: usize>(position: &Position<W>, number: usize) -> Self {
        let layout = position.layout();
        let sum = &layout.sums()[number];
        let blanks = sum.cells & position.blanks();
        let mut rest = Self {
            number,
            left: sum.left(position),
            cells: [0; MAX_SIDE],
            size: blanks.size(),
            minus: Digits::NONE,
            sees: Marks::default(),
            is_like_cage: true,
        };
        for (spot, cell) in blanks.enumerate() {
            rest.cells[spot] = cell as u16;
            rest.minus.0 |= u16::from(sum.minus.has(cell)) << spot;
            let seen = blanks.enumerate().filter(|it| layout.peers(cell).has(it.1));
            rest.sees[spot] = seen.map(|(other, _)| other).collect();
            rest.is_like_cage &= rest.sees[spot].size() + 1 == rest.size && rest.minus.is_empty();
        }
        rest
    }

    /// Whether all its blanks are added, and all differ.
    pub fn is_like_cage(&self) -> bool {
        self.is_like_cage
    }

    /// The blanks, in order.
    #[inline]
    pub fn cells(&self) -> &[u16] {
        &self.cells[..self.size]
    }

    /// The candidates that are part of no filling, when each cell has these `marks`.
    pub fn misfits<F: Fn(usize) -> Digits>(
        &self,
        marks: F,
    ) -> impl Iterator<Item = Candidate> + use<'_, F> {
        let marks = self.gather(marks);
        let mut unproved = marks;
        match self.left {
            Some(left) if self.is_like_cage => {
                let digits = marks.iter().fold(Digits::NONE, |all, &own| all | own);
                for set in combinations(self.size, left, digits) {
                    self.prove_within(set, &marks, &mut unproved);
                }
            }
            Some(left) => self.prove_by_trial(left, &marks, &mut unproved),
            None => self.prove_within(Digits::all(MAX_SIDE), &marks, &mut unproved),
        }
        let cells = self.cells().iter().map(|&cell| usize::from(cell));
        (cells.zip(unproved))
            .flat_map(|(cell, digits)| digits.map(move |digit| Candidate { cell, digit }))
    }

    /// The first `most` ways to fill the blanks, each as its digits in the order of the cells.
    pub fn fillings(&self, marks: impl Fn(usize) -> Digits, most: usize) -> Vec<Vec<u8>> {
        let mut fillings = Vec::new();
        let (left, marks) = (self.left.unwrap_or_default(), self.gather(marks));
        let _ = self.fill(0, left, &marks, &mut [0; MAX_SIDE], &mut |filling| {
            fillings.push(filling[..self.size].to_vec());
            match fillings.len() < most {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        fillings
    }

    fn gather(&self, marks: impl Fn(usize) -> Digits) -> Marks {
        let mut all = Marks::default();
        for (own, &cell) in all.iter_mut().zip(self.cells()) {
            *own = marks(usize::from(cell));
        }
        all
    }

    /// Strikes from `unproved` whatever is part of a filling with different digits of `set`.
    fn prove_within(&self, set: Digits, marks: &Marks, unproved: &mut Marks) {
        let marks = marks.map(|own| own & set);
        let is_news = unproved.iter().any(|own| own.meets(set));
        if is_news && let Some(filling) = matching(&marks[..self.size]) {
            self.strike(&filling, unproved);
            self.prove_each(&marks, unproved, |marks| matching(&marks[..self.size]));
        }
    }

    fn prove_by_trial(&self, left: i32, marks: &Marks, unproved: &mut Marks) {
        self.prove_each(marks, unproved, |marks| {
            let mut filling = [0; MAX_SIDE];
            let found = self.fill(
                0,
                left,
                marks,
                &mut filling,
                &mut |_| ControlFlow::Break(()),
            );
            found.is_break().then_some(filling)
        });
    }

    /// Looks for a filling with each unproved candidate in turn.
    fn prove_each(
        &self,
        marks: &Marks,
        unproved: &mut Marks,
        find: impl Fn(&Marks) -> Option<Filling>,
    ) {
        for spot in 0..self.size {
            let mut narrowed = *marks;
            for digit in unproved[spot] & marks[spot] {
                narrowed[spot] = Digits::one(digit);
                if let Some(filling) = find(&narrowed) {
                    self.strike(&filling, unproved);
                }
            }
        }
    }

    fn strike(&self, filling: &Filling, unproved: &mut Marks) {
        for (own, &digit) in unproved.iter_mut().zip(&filling[..self.size]) {
            *own -= Digits::one(digit.into());
        }
    }

    /// Visits the ways in which the blanks from `spot` on come to `left`.
    fn fill(
        &self,
        spot: usize,
        left: i32,
        marks: &Marks,
        filling: &mut Filling,
        visit: &mut impl FnMut(&Filling) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if spot == self.size {
            return visit(filling);
        }
        let sign = |spot| if self.minus.has(spot) { -1 } else { 1 };
        let (mut least, mut most) = (0, 0);
        for (later, own) in marks[..self.size].iter().enumerate().skip(spot + 1) {
            let ends = [own.0.trailing_zeros() + 1, 16 - own.0.leading_zeros()];
            let [a, b] = ends.map(|end| sign(later) * end as i32);
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        let earlier = self.sees[spot] & Digits::all(spot);
        let taken: Digits = earlier.map(|other| filling[other].into()).collect();
        for digit in marks[spot] - taken {
            let left = left - sign(spot) * (digit as i32 + 1);
            if (least..=most).contains(&left) {
                filling[spot] = digit as u8;
                self.fill(spot + 1, left, marks, filling, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// A different digit for each of `marks`, found by augmenting paths.
fn matching(marks: &[Digits]) -> Option<Filling> {
    struct Matching<'a> {
        marks: &'a [Digits],
        filling: Filling,
        holders: Filling,
        taken: Digits,
        tried: Digits,
    }
    impl Matching<'_> {
        fn seat(&mut self, spot: usize) -> bool {
            let own = self.marks[spot];
            let found = (own - self.taken).first().or_else(|| {
                let mut untried = own - self.tried;
                self.tried |= own;
                untried.find(|&digit| self.seat(self.holders[digit].into()))
            });
            if let Some(digit) = found {
                self.taken |= Digits::one(digit);
                (self.filling[spot], self.holders[digit]) = (digit as u8, spot as u8);
            }
            found.is_some()
        }
    }
    let mut matching = Matching {
        marks,
        filling: [0; MAX_SIDE],
        holders: [0; MAX_SIDE],
        taken: Digits::NONE,
        tried: Digits::NONE,
    };
    let is_whole = (0..marks.len()).all(|spot| {
        matching.tried = Digits::NONE;
        matching.seat(spot)
    });
    is_whole.then_some(matching.filling)
}

impl<const W: usize> Sum<W> {
    /// What its blanks must come to.
    #[inline]
    pub fn left(&self, position: &Position<W>) -> Option<i32> {
        let written = |cells: Cells<W>| -> i32 {
            let filled = cells - position.blanks();
            filled.map(|cell| i32::from(position.cells()[cell])).sum()
        };
        Some(self.total? - written(self.cells - self.minus) + written(self.minus))
    }
}

impl<const W: usize> Position<'_, W> {
    /// The candidates of a sum that are part of no way to fill it.
    pub(in crate::logic) fn misfits(&self, number: usize) -> Vec<Candidate> {
        let (sums, mut fitting) = (self.layout().sums(), self.fitting.borrow_mut());
        fitting.resize(sums.len(), 0);
        // Candidates only ever go, so as many as before are the same as before.
        let cells = sums[number].cells;
        let count = cells.map(|cell| self.marks(cell).size() as u16).sum();
        if fitting[number] == count {
            return Vec::new();
        }
        let misfits = Vec::from_iter(Rest::of(self, number).misfits(|cell| self.marks(cell)));
        if misfits.is_empty() {
            fitting[number] = count;
        }
        misfits
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;
    use crate::logic::{Cage, Cells, Layout};

    #[test]
    fn misfits_are_what_no_filling_uses() {
        let (mut some, mut signed) = (0, 0);
        for index in 0..60 {
            let random = &mut kletka_core::seed::stream(1, index);
            // Cages of three cells that run on from one row into the next.
            let cages = (0..11).map(|nth| Cage {
                cells: Cells::<2>::from_iter(3 * nth + 1..3 * nth + 4),
                total: Some(random.random_range(7..15)),
            });
            let layout = Layout::boxed(2, 3, []).with_cages(&Vec::from_iter(cages));
            let position = Position::new(&layout, &[0; 36]);
            let marks = [(); 36].map(|()| Digits(random.random_range(1..64)));
            for rest in crate::logic::killer::rests(&position) {
                let sum = &layout.sums()[rest.number];
                let mut unused = Vec::from_iter(
                    sum.cells
                        .flat_map(|cell| marks[cell].map(move |digit| Candidate { cell, digit })),
                );
                for code in 0..6usize.pow(rest.size as u32) {
                    let filling = sum.cells.zip(0..).map(|(cell, spot)| Candidate {
                        cell,
                        digit: code / 6usize.pow(spot) % 6,
                    });
                    let is_allowed = |it: Candidate| {
                        let mut twins = filling.clone().filter(|other| other.digit == it.digit);
                        marks[it.cell].has(it.digit)
                            && !twins.any(|twin| layout.peers(it.cell).has(twin.cell))
                    };
                    let value = |it: Candidate| {
                        (it.digit as i32 + 1) * if sum.minus.has(it.cell) { -1 } else { 1 }
                    };
                    if Some(filling.clone().map(value).sum()) == sum.total
                        && filling.clone().all(is_allowed)
                    {
                        unused.retain(|&it| filling.clone().all(|used| used != it));
                    }
                }
                assert_eq!(Vec::from_iter(rest.misfits(|cell| marks[cell])), unused);
                some += usize::from(!unused.is_empty());
                signed += usize::from(!sum.minus.is_empty());
            }
        }
        assert!(some > 100 && signed > 100, "{some} {signed}");
    }
}

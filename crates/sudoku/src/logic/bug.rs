//! The bivalue universal grave.
//!
//! If every blank has two candidates, and every house two places for each digit that it lacks, then
//! the candidates that one solution leaves unused are a second solution. So a position that is such
//! a grave but for a few spare candidates must use one of those. That second solution could
//! break a cage, so no blank may lie in one.

use kletka_core::message::and_list;

use super::escape::Escape;
use super::{Candidate, Cells, Digits, Position, Rating, Step, Technique, Telling, words};

/// Types 1, 2, 4 and 3, in that order.
pub fn find<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    let grave = Grave::of(position)?;
    let escape = grave.escape;
    if let Some(cell) = escape.cells.single() {
        return Some(grave.lone(position, cell));
    }
    let remove = escape.seen_spares(position);
    if !remove.is_empty() {
        return Some(grave.step(1, remove, Cells::NONE, move |now| escape.demand(now)));
    }
    if let Some(step) = grave.confined(position) {
        return Some(step);
    }
    if escape.spare.single().is_some() {
        return None;
    }
    let (subset, remove) = escape.naked_subset(position, Digits::NONE, |_| 6)?;
    let more = 1 + subset.cells.size() as u8;
    Some(grave.step(more, remove, subset.cells, move |now| {
        escape.demand_with(now, subset)
    }))
}

/// The candidates without which the position would be a grave.
struct Grave<const W: usize> {
    spares: Vec<Candidate>,
    escape: Escape<W>,
}

impl<const W: usize> Grave<W> {
    fn of(position: &Position<W>) -> Option<Self> {
        let layout = position.layout();
        if position.blanks().meets(layout.caged()) {
            return None;
        }
        let cells = position.blanks() - position.with_marks(2);
        let shared = cells.fold(layout.digits(), |shared, cell| {
            shared & position.marks(cell)
        });
        let mut escape = Escape {
            cells,
            spare: Digits::NONE,
        };
        // Every type needs the spare candidates to be of one digit, or in one house.
        if cells.is_empty() || shared.is_empty() && escape.houses(position).next().is_none() {
            return None;
        }

        let mut spares = Vec::new();
        for house in layout.houses() {
            for digit in layout.digits() {
                let places = position.places(digit) & house.cells;
                if !is_paired(places) {
                    escape.spare |= Digits::one(digit);
                    let culprit = (places & cells).single();
                    spares.extend(culprit.map(|cell| Candidate { cell, digit }));
                }
            }
        }
        if escape.spare.single().is_some() {
            spares = position.candidates(cells, escape.spare).collect();
        }
        spares.sort_unstable();
        spares.dedup();

        let mut rest = position.clone();
        spares.iter().for_each(|&spare| rest.remove(spare));
        let is_grave = rest.with_marks(2) == rest.blanks()
            && layout.houses().iter().all(|house| {
                layout
                    .digits()
                    .all(|digit| is_paired(rest.places(digit) & house.cells))
            });
        is_grave.then_some(Self { spares, escape })
    }

    /// Type 1: one cell has all the spare candidates, and keeps only those.
    fn lone(self, position: &Position<W>, cell: usize) -> Step<W> {
        let lost = position.marks(cell) - self.escape.spare;
        let remove = position.candidates(self.escape.cells, lost);
        Step::removing(Technique::Bug, remove, move |now| Telling {
            reason: say!(
                "{}. That rules {} out of {}",
                threat(now, &self.spares),
                words::digits(lost),
                now.layout().at(cell),
            ),
            conclusion: Some(self.escape.demand(now)),
            pattern: self.spares.clone(),
            ..Telling::default()
        })
    }

    /// Type 4: of two cells, one takes a spare digit and the other a digit confined to them.
    fn confined(&self, position: &Position<W>) -> Option<Step<W>> {
        let escape = self.escape;
        let (home, _) = escape
            .houses(position)
            .next()
            .filter(|_| escape.cells.size() == 2)?;
        let plain = position.layout().digits() - escape.spare;
        let shared = escape
            .cells
            .fold(plain, |shared, cell| shared & position.marks(cell));
        let digit = shared.single()?;
        let others = position.candidates(escape.cells, position.layout().digits() - shared);
        let remove = others.filter(|other| !self.spares.contains(other));
        Some(self.step(1, remove.collect(), Cells::NONE, move |now| {
            say!("one of those is true. The other cell must then be {}, which has no other place in {}",
                words::digit(digit),
                now.layout().houses()[home],
            )
        }))
    }

    /// A step that is `more` tenths harder than type 1.
    fn step(
        &self,
        more: u8,
        remove: Vec<Candidate>,
        helpers: Cells<W>,
        way_out: impl Fn(&Position<W>) -> String + 'static,
    ) -> Step<W> {
        let spares = self.spares.clone();
        Step::removing(Technique::Bug, remove, move |position| {
            let layout = position.layout();
            let helping = position.candidates(helpers, layout.digits());
            Telling {
                reason: say!(
                    "{}. To avoid that, {}",
                    threat(position, &spares),
                    way_out(position)
                ),
                pattern: spares.iter().copied().chain(helping).collect(),
                ..Telling::default()
            }
        })
        .rated(Rating(Technique::Bug.least().0 + more))
    }
}

/// What would be wrong with the position without its spare candidates.
fn threat<const W: usize>(position: &Position<W>, spares: &[Candidate]) -> String {
    let layout = position.layout();
    let named = spares
        .iter()
        .map(|spare| (words::digit(spare.digit), layout.at(spare.cell)))
        .map(|(digit, cell)| say!("{digit} in {cell}"));
    say!(
        "Without {}, every blank would have two candidates and every missing digit two places in \
         each house, which never leaves just one solution",
        and_list(named),
    )
}

/// Whether there are two places or none.
fn is_paired<const W: usize>(mut places: Cells<W>) -> bool {
    places.next().is_none() || places.single().is_some()
}

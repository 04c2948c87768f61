//! Unique rectangles and loops.
//!
//! Take blank cells that all have the same two candidates, and of which every house holds two or
//! none. If the solution filled them with those digits alone, swapping the digits would give a
//! second one. The swap uses only candidates that are still there, so this also holds when the
//! pencil marks are part of the puzzle. It could break a cage, so caged cells take no part.

use super::escape::{Escape, Subset, parts};
use super::{Candidate, Cells, Digits, Position, Rating, Step, Technique, Telling, words};

/// The easiest use of any rectangle or loop.
pub fn find<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    let free = position.blanks() - position.layout().caged();
    let bivalue = position.with_marks(2) & free;
    let mut best = None;
    let mut tried = Cells::NONE;
    for start in bivalue {
        let pair = position.marks(start);
        let both = pair.fold(free, |both, digit| both & position.places(digit));
        // A loop through an earlier cell with this pair was found from there.
        let usable = both - tried;
        tried |= Cells::one(start);
        let search = Search {
            position,
            pair,
            usable,
        };
        search.grow(Draft::EMPTY.with(position, pair, start, 0), &mut best);
    }
    best.map(|finding: Finding<W>| finding.step())
}

/// A loop being built. Its cells are of two colours, and a house takes one of each.
#[derive(Clone, Copy)]
struct Draft<const W: usize> {
    coloured: [Cells<W>; 2],
    /// The cells that can no longer take each colour.
    barred: [Cells<W>; 2],
    /// The cells that may still lack a partner in some house.
    open: Cells<W>,
    /// The cells with candidates beyond the pair, and those candidates.
    escape: Escape<W>,
    escapes: usize,
}

impl<const W: usize> Draft<W> {
    const EMPTY: Self = Self {
        coloured: [Cells::NONE; 2],
        barred: [Cells::NONE; 2],
        open: Cells::NONE,
        escape: Escape {
            cells: Cells::NONE,
            spare: Digits::NONE,
        },
        escapes: 0,
    };

    #[inline]
    fn with(mut self, position: &Position<W>, pair: Digits, cell: usize, colour: usize) -> Self {
        let added = Cells::one(cell);
        self.coloured[colour] |= added;
        self.barred[colour] |= position.layout().peers(cell) | added;
        self.barred[1 - colour] |= added;
        self.open |= added;
        let spare = position.marks(cell) - pair;
        if !spare.is_empty() {
            self.escape.cells |= added;
            self.escape.spare |= spare;
            self.escapes += 1;
        }
        self
    }
}

/// The search for loops on one pair of digits.
struct Search<'a, const W: usize> {
    position: &'a Position<'a, W>,
    pair: Digits,
    usable: Cells<W>,
}

impl<const W: usize> Search<'_, W> {
    /// Gives a partner to a cell that is alone in a house, in every way, until none is alone.
    fn grow(&self, mut draft: Draft<W>, best: &mut Option<Finding<W>>) {
        let layout = self.position.layout();
        while let Some(cell) = draft.open.first() {
            let wanted = usize::from(draft.coloured[0].has(cell));
            let free = self.usable - draft.barred[wanted];
            let mut partners = None;
            for &home in layout.homes(cell) {
                let house = layout.houses()[home].cells;
                if !house.meets(draft.coloured[wanted]) {
                    if !house.meets(free) {
                        return;
                    }
                    partners = partners.or(Some(house & free));
                }
            }
            let Some(partners) = partners else {
                draft.open -= Cells::one(cell);
                continue;
            };
            for partner in partners {
                let longer = draft.with(self.position, self.pair, partner, wanted);
                if longer.escapes <= 2 || longer.escape.spare.single().is_some() {
                    self.grow(longer, best);
                }
            }
            return;
        }
        let closed = Loop {
            cells: draft.coloured[0] | draft.coloured[1],
            pair: self.pair,
            escape: draft.escape,
        };
        for (usage, remove) in closed.uses(self.position) {
            let finding = Finding {
                closed,
                usage,
                remove,
            };
            if best.as_ref().is_none_or(|old| finding.rank() < old.rank()) {
                *best = Some(finding);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Loop<const W: usize> {
    cells: Cells<W>,
    pair: Digits,
    escape: Escape<W>,
}

/// What a loop is good for.
#[derive(Clone, Copy)]
enum Use<const W: usize> {
    /// Type 1: only one cell has other candidates.
    OneCell,
    /// Type 2: there is only one other candidate.
    OneDigit,
    /// Type 3: the other candidates complete a naked subset.
    Naked(Subset<W>),
    /// Type 3: the pair is part of a hidden subset.
    Hidden(Subset<W>),
    /// Type 4: a house confines one of the pair to the two cells with other candidates.
    Confined { home: usize, digit: usize },
}

type Removal<const W: usize> = (Use<W>, Vec<Candidate>);

impl<const W: usize> Loop<W> {
    /// The easiest use of each type that removes something.
    fn uses(self, position: &Position<W>) -> impl Iterator<Item = Removal<W>> {
        let Escape { cells, spare } = self.escape;
        let mut uses = [const { None }; 3];
        if cells.single().is_some() {
            uses[0] = Some((
                Use::OneCell,
                position.candidates(cells, self.pair).collect(),
            ));
        } else {
            if spare.single().is_some() {
                uses[0] = Some((Use::OneDigit, self.escape.seen_spares(position)));
            } else {
                uses[0] = self.naked(position);
                uses[1] = self.hidden(position);
            }
            uses[2] = self.confined(position);
        }
        let uses = uses.into_iter().flatten();
        uses.filter(|(_, remove)| !remove.is_empty())
    }

    fn naked(self, position: &Position<W>) -> Option<Removal<W>> {
        let Escape { cells, spare } = self.escape;
        let shared = cells.fold(spare, |shared, cell| shared & position.marks(cell));
        // A larger one is a smaller hidden subset.
        let (subset, remove) = self.escape.naked_subset(position, shared, |house| {
            (house.cells & position.blanks()).size() / 2
        })?;
        Some((Use::Naked(subset), remove))
    }

    /// At most one of the two cells holds a digit of the pair, so for the pair and any digits that
    /// those cells lack, they count as one place.
    fn hidden(self, position: &Position<W>) -> Option<Removal<W>> {
        let mut found = Vec::new();
        for (home, house) in self.escape.houses(position) {
            let blanks = house.cells & position.blanks();
            let others = blanks - self.escape.cells;
            let missing = position.marks_of(others);
            let room = blanks.size();
            for more in parts(missing - self.pair - self.escape.spare) {
                let (digits, size) = (more | self.pair, more.size() + 2);
                if 2 * size >= room {
                    continue;
                }
                let places = digits.fold(Cells::NONE, |all, digit| all | position.places(digit));
                let cells = places & others;
                if cells.size() + 1 == size {
                    let remove: Vec<_> = position.candidates(cells, missing - digits).collect();
                    found.push((
                        size,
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
        let useful = found.into_iter().filter(|(.., remove)| !remove.is_empty());
        let (_, subset, remove) = useful.min_by_key(|(size, ..)| *size)?;
        Some((Use::Hidden(subset), remove))
    }

    fn confined(self, position: &Position<W>) -> Option<Removal<W>> {
        let cells = self.escape.cells;
        let (home, digit) = { self.pair }.find_map(|digit| {
            let mut houses = self.escape.houses(position);
            let confining = houses.find(|(_, house)| position.places(digit) & house.cells == cells);
            confining.map(|(home, _)| (home, digit))
        })?;
        let remove = position.candidates(cells, self.pair - Digits::one(digit));
        Some((Use::Confined { home, digit }, remove.collect()))
    }

    fn tell(self, position: &Position<W>, usage: Use<W>) -> Telling {
        let layout = position.layout();
        let escapes = self.escape.cells;
        let mut pattern: Vec<_> = position.candidates(self.cells, layout.digits()).collect();
        if let Use::Naked(subset) | Use::Hidden(subset) = usage {
            pattern.extend(position.candidates(subset.cells, subset.digits));
        }
        let way_out = match usage {
            Use::OneCell => say!(
                "Only {} has another candidate",
                words::cells(layout, escapes)
            ),
            Use::OneDigit => say!("To avoid that, {}", self.escape.demand(position)),
            Use::Naked(subset) => {
                say!(
                    "To avoid that, {}",
                    self.escape.demand_with(position, subset)
                )
            }
            Use::Hidden(subset) => say!(
                "To avoid that, at most one of {} is {}. In {}, the digits {} fit elsewhere only \
                 in {}, and must fill {count|that cell|those cells}",
                words::cells(layout, escapes),
                words::any_digit(self.pair),
                layout.houses()[subset.home],
                words::digits(subset.digits),
                words::cells(layout, subset.cells),
                count = subset.cells.size(),
            ),
            Use::Confined { home, digit } => say!(
                "In {}, {} must go in {}, and {} in the other would complete the pattern",
                layout.houses()[home],
                words::digit(digit),
                words::any_cell(layout, escapes),
                words::any_digit(self.pair - Digits::one(digit)),
            ),
        };
        Telling {
            reason: say!(
                "If {} held only {}, those digits could be swapped for a second solution. {way_out}",
                words::cells(layout, self.cells),
                words::digits(self.pair),
            ),
            pattern,
            ..Telling::default()
        }
    }
}

struct Finding<const W: usize> {
    closed: Loop<W>,
    usage: Use<W>,
    remove: Vec<Candidate>,
}

impl<const W: usize> Finding<W> {
    /// The rating, then the type: the least is preferred.
    fn rank(&self) -> (Rating, u8) {
        let by_length = match self.closed.cells.size() {
            ..8 => 0,
            8..10 => 1,
            10.. => 4,
        };
        let (more, order) = match self.usage {
            Use::OneCell => (0, 1),
            Use::OneDigit => (0, 2),
            Use::Naked(subset) => (subset.cells.size(), 3),
            Use::Hidden(subset) => (subset.cells.size() - 1, 3),
            Use::Confined { .. } => (0, 4),
        };
        let least = self.technique().least();
        (Rating(least.0 + by_length + more as u8), order)
    }

    fn technique(&self) -> Technique {
        match self.closed.cells.size() {
            4 => Technique::UniqueRectangle,
            _ => Technique::UniqueLoop,
        }
    }

    fn step(self) -> Step<W> {
        let ((rating, _), technique) = (self.rank(), self.technique());
        let tell = move |position: &Position<W>| self.closed.tell(position, self.usage);
        Step::removing(technique, self.remove, tell).rated(rating)
    }
}

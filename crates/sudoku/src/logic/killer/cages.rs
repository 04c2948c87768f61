//! What one cage says about its own cells and about those that see them.

use kletka_core::message::or_list;

use super::finding::Finding;
use super::rest::combinations;
use super::{Rest, Sum, leftovers};
use crate::logic::{Candidate, Cells, Digits, Position, Step, Technique, words};

/// More combinations than this are not listed in a sentence.
const MOST_LISTED: usize = 8;

/// A cage with a total and some blanks.
#[derive(Clone, Copy)]
struct Open<const W: usize> {
    number: usize,
    blanks: Cells<W>,
    left: i32,
}

fn open_cages<const W: usize>(position: &Position<W>) -> impl Iterator<Item = Open<W>> {
    let cages = position.layout().sums().iter();
    let cages = cages.take_while(|sum| sum.is_cage()).enumerate();
    cages.filter_map(|(number, sum)| {
        let blanks = Some(sum.cells & position.blanks()).filter(|blanks| !blanks.is_empty())?;
        Some(Open {
            number,
            blanks,
            left: sum.left(position)?,
        })
    })
}

impl<const W: usize> Open<W> {
    /// The combinations that the candidates allow at a glance: each cell has one of their digits.
    fn sets(self, position: &Position<W>) -> impl Iterator<Item = Digits> + Clone {
        combinations(
            self.blanks.size(),
            self.left,
            position.marks_of(self.blanks),
        )
        .filter(move |&set| { self.blanks }.all(|cell| position.marks(cell).meets(set)))
    }

    /// `In the 15 cage at r1c1, r1c1 and r1c2 must add up to 7`.
    fn demand(self, position: &Position<W>, cage: &Sum<W>) -> String {
        let layout = position.layout();
        if self.blanks == cage.cells {
            let (count, name) = (self.blanks.size(), cage.name(layout));
            return say!("The {count} cells of {name} must add up to {}", self.left);
        }
        let demand = cage.demand(layout, self.blanks, self.left);
        say!("In {}, {demand}", cage.name(layout))
    }

    /// The demand, and the combinations that meet it.
    fn choices(self, position: &Position<W>, cage: &Sum<W>) -> String {
        let (demand, sets) = (self.demand(position, cage), self.sets(position));
        say!("{demand}, which takes {}", listed(sets))
    }

    /// The candidates of its blanks that none of `sets` has.
    fn outside(
        self,
        position: &Position<W>,
        sets: impl Iterator<Item = Digits>,
    ) -> impl Iterator<Item = Candidate> {
        let unused = position.marks_of(self.blanks) - union(sets);
        let cells = if unused.is_empty() {
            Cells::NONE
        } else {
            self.blanks
        };
        position.candidates(cells, unused)
    }
}

fn union(sets: impl Iterator<Item = Digits>) -> Digits {
    sets.fold(Digits::NONE, |all, set| all | set)
}

/// `1+6, 2+5 or 3+4`.
fn listed(sets: impl Iterator<Item = Digits> + Clone) -> String {
    let added = |set: Digits| Vec::from_iter(set.map(|it| words::digit(it).to_string())).join("+");
    let mut names = Vec::from_iter(sets.clone().map(added));
    names.sort();
    match names.len() {
        ..=MOST_LISTED => or_list(names),
        count => {
            let digits = words::digits(union(sets));
            say!("one of {count} combinations of {digits}")
        }
    }
}

/// The only blank of a cage.
pub fn remainder<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    open_cages(position).find_map(|open| {
        let cell = open.blanks.single()?;
        let digit = position
            .marks(cell)
            .find(|&it| it as i32 + 1 == open.left)?;
        let place = Candidate { cell, digit };
        let finding = Finding::placing(Technique::CageRemainder, open.number, place);
        Some(finding.because(move |position, cage| {
            let name = cage.name(position.layout());
            say!(
                "In {name}, one cell is blank and {} is missing from the total",
                open.left
            )
        }))
    })
}

/// A cell of a cage with one candidate.
pub fn single<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    let singles = Some(position.with_marks(1)).filter(|singles| !singles.is_empty())?;
    open_cages(position).find_map(|open| {
        let cell = (open.blanks & singles).first()?;
        let digit = position.marks(cell).first()?;
        let place = Candidate { cell, digit };
        let finding = Finding::placing(Technique::CageSingle, open.number, place);
        Some(finding.because(move |position, cage| {
            let (cell, cage) = (position.layout().at(cell), cage.name(position.layout()));
            say!("In {cage}, every other digit is ruled out of {cell}")
        }))
    })
}

/// Digits that are in none of a cage's combinations.  It is easier if there is `ONLY_ONE`.
pub fn combination<const W: usize, const ONLY_ONE: bool>(
    position: &Position<W>,
) -> Option<Step<W>> {
    open_cages(position).find_map(|open| {
        if ONLY_ONE && open.sets(position).nth(1).is_some() {
            return None;
        }
        let lost = open.outside(position, open.sets(position));
        let finding = Finding::removing(Technique::CageCombination, open.number, lost)?;
        Some(finding.because(move |position, cage| open.choices(position, cage)))
    })
}

/// Candidates that the other blanks of a cage, `MOST` in all, cannot go with.
pub fn filling<const W: usize, const MOST: usize>(position: &Position<W>) -> Option<Step<W>> {
    let mut small = open_cages(position).filter(|open| open.blanks.size() <= MOST);
    small.find_map(|open| {
        let lost = position.misfits(open.number).into_iter();
        let finding = Finding::removing(Technique::CageFilling, open.number, lost)?;
        Some(finding.because(move |position, cage| {
            let ways = leftovers::ways(position, &Rest::of(position, open.number));
            format!("{}, {ways}", open.demand(position, cage))
        }))
    })
}

/// A digit that every combination of a cage has.  It is easier if there is `ONLY_ONE`.
pub fn needed_digit<const W: usize, const ONLY_ONE: bool>(
    position: &Position<W>,
) -> Option<Step<W>> {
    let layout = position.layout();
    open_cages(position).find_map(|open| {
        if ONLY_ONE && open.sets(position).nth(1).is_some() {
            return None;
        }
        let mut needed = open.sets(position).reduce(|all, set| all & set)?;
        let places = move |position: &Position<W>, digit| position.places(digit) & open.blanks;
        let victims = |digit| position.places(digit) & layout.seeing_all(places(position, digit));
        let lone = { needed }.find_map(|digit| {
            let cell = places(position, digit).single()?;
            Some(Candidate { cell, digit })
        });
        let (digits, finding) = if let Some(place) = lone {
            let finding = Finding::placing(Technique::CageDigit, open.number, place);
            (Digits::one(place.digit), finding)
        } else {
            // Digits with the same places make one step, as a player sees them at once.
            let first = places(position, { needed }.find(|&it| !victims(it).is_empty())?);
            needed = needed.filter(|&it| places(position, it) == first).collect();
            let lost = position.candidates(layout.seeing_all(first), needed);
            let finding = Finding::removing(Technique::CageDigit, open.number, lost)?;
            (needed, finding)
        };
        Some(finding.because(move |position, cage| {
            let cells = places(position, digits.first().unwrap_or_default());
            say!(
                "{}. The cage must hold {}, and can only in {}",
                open.choices(position, cage),
                words::digits(digits),
                words::any_cell(position.layout(), cells),
            )
        }))
    })
}

/// A digit that a house confines to one cage.
pub fn claiming<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    open_cages(position).find_map(|open| {
        let houses = position.layout().houses().iter().enumerate();
        let mut near = houses.filter(|(_, house)| (house.cells & open.blanks).size() > 1);
        near.find_map(|(home, house)| {
            let mut confined = position.marks_of(house.cells & open.blanks)
                - position.marks_of(house.cells - open.blanks);
            confined.find_map(|digit| {
                let outside = position.candidates(open.blanks - house.cells, Digits::one(digit));
                let sets = open.sets(position).filter(|set| set.has(digit));
                let lost = outside.chain(open.outside(position, sets));
                let finding = Finding::removing(Technique::CageClaiming, open.number, lost)?;
                Some(finding.because(move |position, cage| {
                    let layout = position.layout();
                    say!(
                        "In {}, {} fits only in {}, whose blanks then take {}",
                        layout.houses()[home],
                        words::digit(digit),
                        cage.name(layout),
                        listed(open.sets(position).filter(|set| set.has(digit))),
                    )
                }))
            })
        })
    })
}

/// A cell or a cage that sees all the blanks of a cage.
#[derive(Clone, Copy)]
enum Neighbour<const W: usize> {
    Cell(usize),
    Cage(Open<W>),
}

impl<const W: usize> Neighbour<W> {
    fn is_starved_by(self, set: Digits, position: &Position<W>) -> bool {
        match self {
            Self::Cell(cell) => position.marks(cell).within(set),
            Self::Cage(open) => open.sets(position).all(|own| own.meets(set)),
        }
    }

    fn needs(self, position: &Position<W>) -> String {
        let layout = position.layout();
        match self {
            Self::Cell(cell) => {
                let digits = words::any_digit(position.marks(cell));
                say!("{}, which is {digits}", layout.at(cell))
            }
            Self::Cage(open) => {
                let name = layout.sums()[open.number].name(layout);
                say!("{name}, whose blanks take {}", listed(open.sets(position)))
            }
        }
    }
}

/// Combinations that would leave nothing for a cell or a cage that sees them.
pub fn conflict<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    let cages = Vec::from_iter(open_cages(position));
    cages.iter().find_map(|&open| {
        let sets = Vec::from_iter(open.sets(position));
        let seeing = position.layout().seeing_all(open.blanks) & position.blanks();
        let others = cages.iter().filter(|other| other.blanks.within(seeing));
        let mut neighbours =
            (seeing.map(Neighbour::Cell)).chain(others.copied().map(Neighbour::Cage));
        neighbours.find_map(|neighbour| {
            let kept = sets.iter().copied();
            let kept = kept.filter(|&set| !neighbour.is_starved_by(set, position));
            let lost = open.outside(position, kept);
            let finding = Finding::removing(Technique::CageConflict, open.number, lost)?;
            Some(finding.because(move |position, cage| {
                let sets = open.sets(position);
                say!(
                    "{}. Only {} leaves enough for {}",
                    open.choices(position, cage),
                    listed(sets.filter(|&set| !neighbour.is_starved_by(set, position))),
                    neighbour.needs(position),
                )
            }))
        })
    })
}

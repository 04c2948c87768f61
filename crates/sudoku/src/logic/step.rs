//! One deduction: what it does, and, when asked, why.

use super::{Candidate, Cells, Layout, Position, Rating, Technique, words};

/// A deduction. Its words are made only when someone asks, since rating needs none.
pub struct Step<const W: usize> {
    /// How it was found.
    pub technique: Technique,
    /// How hard it is.
    pub rating: Rating,
    /// The digit that it writes.
    pub place: Option<Candidate>,
    /// The candidates that it rubs out, beyond those that the placement does.
    pub remove: Vec<Candidate>,
    tell: Teller<W>,
}

type Teller<const W: usize> = Box<dyn Fn(&Position<W>) -> Telling>;

/// The part of the grid in which a step is found, by its place in the layout.
#[derive(Clone, Copy, Debug)]
pub enum Scope {
    /// A house.
    House(usize),
    /// A cage, or the houses whose cages leave something over.
    Sum(usize),
}

impl Scope {
    /// Its name as sentences have it, and its cells.
    pub fn describe<const W: usize>(self, layout: &Layout<W>) -> (String, Cells<W>) {
        let houses = layout.houses();
        match self {
            Self::House(home) => (houses[home].to_string(), houses[home].cells),
            Self::Sum(number) => {
                let sum = &layout.sums()[number];
                let homes = sum.houses.iter().map(|&home| houses[home].cells);
                let cells = homes.reduce(|all, cells| all | cells);
                (sum.name(layout), cells.unwrap_or(sum.cells))
            }
        }
    }
}

/// The reason for a step.
#[derive(Clone, Debug, Default)]
pub struct Telling {
    /// The sentence up to its ", so …", as in `In box 4, 7 fits only in row 5`.
    pub reason: String,
    /// What follows the "so", where a list of the removals would miss the point.
    pub conclusion: Option<String>,
    /// Where to look, unless the pattern is spread over the grid.
    pub scope: Option<Scope>,
    /// The candidates that make the pattern.
    pub pattern: Vec<Candidate>,
    /// The chains that the reason refers to.
    pub chains: Vec<Chain>,
}

/// An assumption and what follows from it. The first link is the assumption, the last the outcome.
#[derive(Clone, Debug, Default)]
pub struct Chain {
    /// Each link follows from earlier ones.
    pub links: Vec<Link>,
}

/// One statement in a chain: a cell holds a digit, or does not.
#[derive(Clone, Debug)]
pub struct Link {
    /// The cell and the digit.
    pub candidate: Candidate,
    /// Whether the cell holds the digit.
    pub holds: bool,
    /// The earlier links of the same chain that this one follows from, counted from 0.
    pub from: Vec<usize>,
    /// The statement and its reason, as a sentence.
    pub text: String,
    /// The inner chains that prove it, where it takes chains to see.
    pub chains: Vec<Chain>,
}

/// A step with its words.
#[derive(Clone, Debug)]
pub struct Explained {
    /// How it was found.
    pub technique: Technique,
    /// How hard it is.
    pub rating: Rating,
    /// The digit that it writes.
    pub place: Option<Candidate>,
    /// The candidates that it rubs out, in order.
    pub remove: Vec<Candidate>,
    /// The whole sentence.
    pub text: String,
    /// Where to look, unless the pattern is spread over the grid.
    pub scope: Option<Scope>,
    /// The candidates that make the pattern, in order.
    pub pattern: Vec<Candidate>,
    /// Its chains, link by link.
    pub chains: Vec<Chain>,
}

impl<const W: usize> Step<W> {
    /// A step that writes a digit. `tell` is given the position in which the step was found.
    pub(super) fn placing(
        technique: Technique,
        candidate: Candidate,
        tell: impl Fn(&Position<W>) -> Telling + 'static,
    ) -> Self {
        Self {
            place: Some(candidate),
            ..Self::removing(technique, [], tell)
        }
    }

    /// A step that rubs out candidates.
    pub(super) fn removing(
        technique: Technique,
        candidates: impl IntoIterator<Item = Candidate>,
        tell: impl Fn(&Position<W>) -> Telling + 'static,
    ) -> Self {
        Self {
            technique,
            rating: technique.least(),
            place: None,
            remove: candidates.into_iter().collect(),
            tell: Box::new(tell),
        }
    }

    /// The same with a rating above its technique's least.
    pub(super) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    /// Puts the step into words. `position` is the one in which it was found.
    pub fn explain(&self, position: &Position<W>) -> Explained {
        let telling = (self.tell)(position);
        let remove = in_order(self.remove.clone());
        let outcome = telling
            .conclusion
            .unwrap_or_else(|| words::outcome(position.layout(), self.place, &remove));
        Explained {
            technique: self.technique,
            rating: self.rating,
            place: self.place,
            remove,
            text: say!("{reason}, so {outcome}.", reason = telling.reason),
            scope: telling.scope,
            pattern: in_order(telling.pattern),
            chains: telling.chains,
        }
    }
}

fn in_order(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort_unstable();
    candidates.dedup();
    candidates
}

impl<const W: usize> Position<'_, W> {
    /// Makes a step's removals and its placement.
    pub fn apply(&mut self, step: &Step<W>) {
        for &candidate in &step.remove {
            self.remove(candidate);
        }
        if let Some(candidate) = step.place {
            self.place(candidate);
        }
    }
}

//! From a conflict to a short clause that keeps it from happening again.

use super::formula::Lit;
use super::order::Order;
use super::trail::{Conflict, Reason, Trail};

/// How far back reasons are followed to show that a literal is not needed.
const MAX_DEPTH: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    /// In the clause, or false whenever all of the clause is.
    Covered,
    Needed,
}

pub struct Lesson {
    /// The literal that the clause forces, then the latest of the others, then the rest.
    pub lits: Vec<Lit>,
    /// How many guesses the clause spans.
    pub glue: u32,
    /// The number of guesses after which it forces its first literal.
    pub level: usize,
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// For each level, whether the clause has a literal of it.
    spanned: Vec<bool>,
}

impl Lesson {
    pub fn new(variables: usize) -> Self {
        Self {
            lits: Vec::new(),
            glue: 0,
            level: 0,
            marks: vec![Mark::Unseen; variables],
            marked: Vec::new(),
            spanned: Vec::new(),
        }
    }

    /// Follows reasons back until one literal since the last guess accounts for the conflict.
    pub fn draw(&mut self, Conflict(first, rest): Conflict, trail: &Trail, order: &mut Order) {
        let facts = &trail.facts;
        let level_of = |lit: Lit| facts.origins[lit.variable()].0 as usize;
        self.lits.clear();
        self.lits.push(Lit::FALSE);
        self.spanned.clear();
        self.spanned.resize(facts.guesses.len(), false);
        let mut open =
            self.note(&[first], trail, order) + self.note(trail.causes(&rest), trail, order);
        for &lit in facts.lits.iter().rev() {
            if self.marks[lit.variable()] == Mark::Unseen {
                continue;
            }
            if open == 1 {
                self.lits[0] = !lit;
                break;
            }
            open += self.note(trail.causes(&facts.origins[lit.variable()].1), trail, order);
            open -= 1;
        }
        let mut lits = std::mem::take(&mut self.lits);
        let forced = lits[0];
        lits.retain(|&lit| lit == forced || !self.follows(lit, trail, MAX_DEPTH));
        for variable in self.marked.drain(..) {
            self.marks[variable] = Mark::Unseen;
        }
        // One placed digit rules out many candidates, so naming it instead makes a clause shorter.
        for lit in &mut lits[1..] {
            if let Reason::Pair(cause) = facts.origins[lit.variable()].1 {
                *lit = cause;
            }
        }
        lits[1..].sort_unstable_by_key(|&lit| std::cmp::Reverse((level_of(lit), lit)));
        lits.dedup();
        self.glue = lits.chunk_by(|&a, &b| level_of(a) == level_of(b)).count() as u32;
        self.level = lits.get(1).map_or(0, |&lit| level_of(lit));
        self.lits = lits;
    }

    /// Takes in false literals, and counts the new ones that came since the last guess.
    #[inline]
    fn note(&mut self, lits: &[Lit], trail: &Trail, order: &mut Order) -> usize {
        let mut recent = 0;
        for &lit in lits {
            let level = trail.facts.origins[lit.variable()].0 as usize;
            if level == 0 || self.marks[lit.variable()] != Mark::Unseen {
                continue;
            }
            self.mark(lit, Mark::Covered);
            order.reward(lit.variable());
            match self.spanned.get_mut(level) {
                Some(is_spanned) => {
                    *is_spanned = true;
                    self.lits.push(lit);
                }
                None => recent += 1,
            }
        }
        recent
    }

    /// Whether the rest of the clause accounts for this literal being false.
    fn follows(&mut self, lit: Lit, trail: &Trail, depth: u32) -> bool {
        let reason = &trail.facts.origins[lit.variable()].1;
        let causes = trail.causes(reason);
        !causes.is_empty()
            && causes.iter().all(|&cause| {
                let level = trail.facts.origins[cause.variable()].0 as usize;
                match self.marks[cause.variable()] {
                    Mark::Unseen if level == 0 => true,
                    Mark::Unseen if depth > 0 && self.spanned[level] => {
                        let follows = self.follows(cause, trail, depth - 1);
                        self.mark(cause, if follows { Mark::Covered } else { Mark::Needed });
                        follows
                    }
                    mark => mark == Mark::Covered,
                }
            })
    }

    #[inline]
    fn mark(&mut self, lit: Lit, mark: Mark) {
        self.marks[lit.variable()] = mark;
        self.marked.push(lit.variable());
    }
}

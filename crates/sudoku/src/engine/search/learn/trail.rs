//! What has been guessed, what the clauses make of it, and why.

use super::formula::{Formula, Lit};

/// Before a stored clause's literals come its length and its glue: the number of guesses that it
/// spanned when it was learnt, or 0 if it must never be forgotten.
const HEADER: usize = 2;

/// Clauses with no more glue than this are kept for good.
const LASTING_GLUE: u32 = 2;

/// Why a literal holds.
#[derive(Clone, Copy)]
pub enum Reason {
    Guess,
    /// This other literal of a pair is false.
    Pair(Lit),
    /// All but the first literal of the clause that is stored here are false.
    Clause(u32),
}

/// A clause of which every literal is false: one of them, and the rest.
pub struct Conflict(pub Lit, pub Reason);

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// While this literal holds, the clause need not be looked at.
    excuse: Lit,
}

/// The literals that hold, in the order in which they came to.
pub struct Facts {
    pub lits: Vec<Lit>,
    /// For each literal: 1 if it holds, -1 if it does not, or else 0.
    values: Vec<i8>,
    /// For each variable, how many guesses came before it, and its reason.
    pub origins: Vec<(u32, Reason)>,
    /// Where each guess stands in `lits`.
    pub guesses: Vec<usize>,
}

impl Facts {
    #[inline]
    pub fn value(&self, lit: Lit) -> i8 {
        self.values[lit.index()]
    }

    #[inline]
    pub fn assign(&mut self, lit: Lit, reason: Reason) {
        self.values[lit.index()] = 1;
        self.values[(!lit).index()] = -1;
        self.origins[lit.variable()] = (self.guesses.len() as u32, reason);
        self.lits.push(lit);
    }
}

pub struct Trail {
    pub facts: Facts,
    /// What each literal implies by pairs, one list after another.
    effects: Vec<Lit>,
    first_effect: Vec<u32>,
    store: Vec<Lit>,
    /// For each literal, the clauses to look at when it turns false.
    watches: Vec<Vec<Watch>>,
    /// How many facts the pairs have seen, and how many the longer clauses.
    seen: [usize; 2],
}

impl Trail {
    pub fn new(formula: &Formula) -> Self {
        let lits = 2 * formula.variables;
        // A fact, written twice, follows from what is always true.
        let pairs = formula
            .pairs
            .iter()
            .map(|&[a, b]| [if a == b { Lit::FALSE } else { a }, b]);
        let mut first_effect = vec![0; lits + 1];
        pairs
            .clone()
            .flatten()
            .for_each(|lit| first_effect[(!lit).index()] += 1);
        (0..lits).for_each(|lit| first_effect[lit + 1] += first_effect[lit]);
        let mut effects = vec![Lit::TRUE; 2 * formula.pairs.len()];
        for [a, b] in pairs {
            for (cause, effect) in [(!a, b), (!b, a)] {
                first_effect[cause.index()] -= 1;
                effects[first_effect[cause.index()] as usize] = effect;
            }
        }
        let mut trail = Self {
            facts: Facts {
                lits: Vec::with_capacity(formula.variables),
                values: vec![0; lits],
                origins: vec![(0, Reason::Guess); formula.variables],
                guesses: Vec::new(),
            },
            effects,
            first_effect,
            store: Vec::new(),
            watches: vec![Vec::new(); lits],
            seen: [0; 2],
        };
        trail.facts.assign(Lit::TRUE, Reason::Guess);
        for clause in formula.clauses.split_inclusive(|&lit| lit == Lit::FALSE) {
            trail.add(&clause[..clause.len() - 1], 0);
        }
        trail
    }

    /// Stores a clause of two literals or more, of which the first two are the last to be false.
    pub fn add(&mut self, lits: &[Lit], glue: u32) -> Reason {
        let clause = self.store.len() as u32;
        self.store.extend([Lit(lits.len() as u32), Lit(glue)]);
        self.store.extend_from_slice(lits);
        for (watched, excuse) in [(lits[0], lits[1]), (lits[1], lits[0])] {
            self.watches[watched.index()].push(Watch { clause, excuse });
        }
        Reason::Clause(clause)
    }

    /// The false literals that make up a reason.
    #[inline]
    pub fn causes<'a>(&'a self, reason: &'a Reason) -> &'a [Lit] {
        match *reason {
            Reason::Guess => &[],
            Reason::Pair(ref other) => std::slice::from_ref(other),
            Reason::Clause(at) => {
                &self.store[at as usize + HEADER..][1..self.store[at as usize].index()]
            }
        }
    }

    pub fn guess(&mut self, lit: Lit) {
        self.facts.guesses.push(self.facts.lits.len());
        self.facts.assign(lit, Reason::Guess);
    }

    /// Takes back all but so many guesses, and tells `freed` of each literal that held.
    #[inline]
    pub fn undo(&mut self, level: usize, mut freed: impl FnMut(Lit)) {
        let Some(&start) = self.facts.guesses.get(level) else {
            return;
        };
        for lit in self.facts.lits.drain(start..) {
            self.facts.values[lit.index()] = 0;
            self.facts.values[(!lit).index()] = 0;
            freed(lit);
        }
        self.facts.guesses.truncate(level);
        self.seen = [start; 2];
    }

    /// Draws every consequence. Pairs go first, as they are cheaper and make shorter reasons.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&cause) = self.facts.lits.get(self.seen[0]) {
                self.seen[0] += 1;
                let (first, end) = (
                    self.first_effect[cause.index()],
                    self.first_effect[cause.index() + 1],
                );
                for effects in self.effects[first as usize..end as usize].chunks(64) {
                    for at in positions(effects, |&effect| self.facts.value(effect) <= 0) {
                        match self.facts.value(effects[at]) {
                            1.. => {}
                            0 => self.facts.assign(effects[at], Reason::Pair(!cause)),
                            _ => return Err(Conflict(effects[at], Reason::Pair(!cause))),
                        }
                    }
                }
            }
            let Some(&cause) = self.facts.lits.get(self.seen[1]) else {
                return Ok(());
            };
            self.seen[1] += 1;
            if !self.watches[(!cause).index()].is_empty() {
                self.rewatch(!cause)?;
            }
        }
    }

    /// Looks at the clauses that watch a literal which has turned false.
    #[inline]
    fn rewatch(&mut self, lost: Lit) -> Result<(), Conflict> {
        let mut watches = std::mem::take(&mut self.watches[lost.index()]);
        // From the end, so that removing a watch moves none that is still to be looked at.
        let outcome = (0..watches.len().div_ceil(64)).rev().try_for_each(|block| {
            let some = &watches[64 * block..watches.len().min(64 * block + 64)];
            positions(some, |watch| self.facts.value(watch.excuse) <= 0)
                .try_for_each(|at| self.visit(lost, &mut watches, 64 * block + at))
        });
        self.watches[lost.index()] = watches;
        outcome
    }

    /// Finds one such clause an excuse or another literal to watch, or else enforces it.
    #[inline]
    fn visit(&mut self, lost: Lit, watches: &mut Vec<Watch>, at: usize) -> Result<(), Conflict> {
        let watch = &mut watches[at];
        let length = self.store[watch.clause as usize].index();
        let lits = &mut self.store[watch.clause as usize + HEADER..][..length];
        let other = Lit(lits[0].0 ^ lits[1].0 ^ lost.0);
        watch.excuse = other;
        if self.facts.value(other) > 0 {
            return Ok(());
        }
        (lits[0], lits[1]) = (other, lost);
        match (2..length).find(|&free| self.facts.value(lits[free]) >= 0) {
            Some(free) if self.facts.value(lits[free]) > 0 => watch.excuse = lits[free],
            Some(free) => {
                lits.swap(1, free);
                self.watches[lits[1].index()].push(watches.swap_remove(at));
            }
            None if self.facts.value(other) == 0 => {
                self.facts.assign(other, Reason::Clause(watch.clause))
            }
            None => return Err(Conflict(other, Reason::Clause(watch.clause))),
        }
        Ok(())
    }

    /// Forgets the worse half of the learnt clauses, and all that is settled. No guess may stand,
    /// and nothing may be left to propagate.
    pub fn forget(&mut self) {
        let store = std::mem::take(&mut self.store);
        let mut clauses = Vec::new();
        let mut rest = &store[..];
        while let [length, glue, more @ ..] = rest {
            let lits;
            (lits, rest) = more.split_at(length.index());
            if lits.iter().all(|&lit| self.facts.value(lit) <= 0) {
                clauses.push((glue.0, lits));
            }
        }
        // Of equals, the newer are kept.
        clauses.reverse();
        clauses.sort_by_key(|&(glue, _)| glue);
        let lasting = clauses.partition_point(|&(glue, _)| glue <= LASTING_GLUE);
        clauses.truncate(lasting + (clauses.len() - lasting) / 2);
        self.watches.iter_mut().for_each(Vec::clear);
        let mut open = Vec::new();
        for (glue, lits) in clauses {
            open.clear();
            open.extend(lits.iter().filter(|&&lit| self.facts.value(lit) == 0));
            self.add(&open, glue);
        }
    }
}

/// Where up to 64 items pass a test, from the last. Testing all first saves a hard branch on each.
#[inline]
fn positions<T>(items: &[T], passes: impl Fn(&T) -> bool) -> Positions {
    Positions(
        items
            .iter()
            .rev()
            .fold(0, |bits, item| bits << 1 | u64::from(passes(item))),
    )
}

struct Positions(u64);

impl Iterator for Positions {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let at = self.0.checked_ilog2()?;
        self.0 ^= 1 << at;
        Some(at as usize)
    }
}

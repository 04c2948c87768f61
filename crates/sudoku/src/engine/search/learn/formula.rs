//! Clauses over true-or-false variables, and ways to write common constraints as clauses.

use std::collections::BTreeMap;
use std::ops::Not;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lit(pub u32);

impl Lit {
    /// The first variable is always true, so that what is already known needs no special case.
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    #[inline]
    pub fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    #[inline]
    pub fn variable(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

pub struct Formula {
    pub variables: usize,
    /// The clauses of two literals, which are most of them. A fact is written twice.
    pub pairs: Vec<[Lit; 2]>,
    /// The longer clauses, each ended by [`Lit::FALSE`].
    pub clauses: Vec<Lit>,
    unions: BTreeMap<Vec<Lit>, Lit>,
}

impl Formula {
    pub fn new() -> Self {
        Self {
            variables: 1,
            pairs: Vec::new(),
            clauses: Vec::new(),
            unions: BTreeMap::new(),
        }
    }

    pub fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit::of(self.variables - 1)
    }

    /// Says that one of these holds, or more. None but a constant may be listed twice.
    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        let start = self.clauses.len();
        for lit in lits {
            match lit {
                Lit::TRUE => return self.clauses.truncate(start),
                Lit::FALSE => {}
                _ => self.clauses.push(lit),
            }
        }
        let pair = match self.clauses[start..] {
            [] => [Lit::FALSE; 2],
            [fact] => [fact; 2],
            [a, b] => [a, b],
            _ => return self.clauses.push(Lit::FALSE),
        };
        self.pairs.push(pair);
        self.clauses.truncate(start);
    }

    #[inline]
    pub fn implies(&mut self, cause: Lit, effect: Lit) {
        if cause != Lit::FALSE && effect != Lit::TRUE && cause != effect {
            self.pairs.push([!cause, effect]);
        }
    }

    pub fn at_most_one(&mut self, lits: &[Lit]) {
        for (at, &first) in lits.iter().enumerate() {
            for &second in &lits[..at] {
                self.implies(first, !second);
            }
        }
    }

    pub fn exactly_one(&mut self, lits: &[Lit]) {
        self.at_most_one(lits);
        self.clause(lits.iter().copied());
    }

    /// A literal that says whether one of these holds. No two of them may hold together.
    pub fn one_of(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        let mut lits: Vec<Lit> = lits.into_iter().filter(|&lit| lit != Lit::FALSE).collect();
        lits.sort_unstable();
        match lits[..] {
            [] => return Lit::FALSE,
            [only] | [only @ Lit::TRUE, ..] => return only,
            _ => {}
        }
        if let Some(&known) = self.unions.get(&lits) {
            return known;
        }
        let union = self.fresh();
        lits.iter().for_each(|&lit| self.implies(lit, union));
        self.at_most_one(&lits);
        self.clause(lits.iter().copied().chain([!union]));
        self.unions.insert(lits, union);
        union
    }

    /// Says that the columns which hold are just those of one row, a set of bits. Rows must differ.
    pub fn table(&mut self, columns: &[Lit], rows: impl IntoIterator<Item = u128>) {
        let rows: Vec<(u128, Lit)> = rows.into_iter().map(|row| (row, self.fresh())).collect();
        self.clause(rows.iter().map(|&(_, chosen)| chosen));
        for (at, &column) in columns.iter().enumerate() {
            for (value, lit) in [(1, column), (0, !column)] {
                let agreeing = rows.iter().filter(|(row, _)| row >> at & 1 == value);
                let agreeing = agreeing.map(|&(_, chosen)| chosen);
                agreeing.clone().for_each(|row| self.implies(row, lit));
                self.clause(agreeing.chain([!lit]));
            }
        }
    }
}

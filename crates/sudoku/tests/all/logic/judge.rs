//! Checks steps against the solution.

use std::collections::HashSet;

use kletka_core::Budget;
use kletka_sudoku::logic::{
    Candidate, Position, Rating, Step, Technique, every_pattern, next_step,
};

/// Checks steps, and remembers their techniques so that a test can show that it met them.
#[derive(Default)]
pub struct Judge {
    met: HashSet<Technique>,
}

impl Judge {
    /// The step must be true, change something, and speak only of candidates that are there.
    pub fn step<const W: usize>(
        &mut self,
        position: &Position<W>,
        solution: &[usize],
        step: &Step<W>,
    ) {
        let told = step.explain(position);
        let context = || {
            format!(
                "{}: {} in {:?}",
                told.technique,
                told.text,
                position.cells()
            )
        };
        let is_true = |it: &Candidate| solution[it.cell] == it.digit;
        let is_there = |it: &Candidate| position.marks(it.cell).has(it.digit);
        assert!(told.place.iter().all(is_true), "{}", context());
        assert!(!told.remove.iter().any(is_true), "{}", context());
        assert!(
            told.place.is_some() || !told.remove.is_empty(),
            "{}",
            context()
        );
        let mut named = told.place.iter().chain(&told.remove).chain(&told.pattern);
        assert!(named.all(is_there), "{}", context());
        assert!(
            !told.pattern.is_empty() || !told.chains.is_empty(),
            "{}",
            context()
        );
        self.met.insert(step.technique);
    }

    /// Checks a step of every pattern in the position, and returns their techniques.
    pub fn patterns<const W: usize>(
        &mut self,
        position: &Position<W>,
        solution: &[usize],
    ) -> Vec<Technique> {
        let steps = every_pattern(position).inspect(|step| self.step(position, solution, step));
        steps.map(|step| step.technique).collect()
    }

    /// Checks a solve as far as `ceiling` allows, and every pattern wherever singles run out.
    /// Says whether the grid was filled.
    pub fn solve<const W: usize>(
        &mut self,
        mut position: Position<W>,
        solution: &[usize],
        ceiling: Rating,
    ) -> bool {
        while !position.blanks().is_empty() {
            let step = next_step(&position, ceiling, &mut Budget::unlimited()).unwrap();
            if step.as_ref().is_none_or(|step| step.place.is_none()) {
                self.patterns(&position, solution);
            }
            let Some(step) = step else { return false };
            self.step(&position, solution, &step);
            position.apply(&step);
        }
        true
    }

    /// Fails unless steps of all these techniques were checked.
    #[track_caller]
    pub fn assert_met(&self, techniques: &[Technique]) {
        let missed = Vec::from_iter(techniques.iter().filter(|it| !self.met.contains(it)));
        assert!(missed.is_empty(), "never met {missed:?}");
    }
}

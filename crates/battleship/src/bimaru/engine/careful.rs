//! The heuristic for hard puzzles, which steers by [prices](super::relaxation).

use super::node::{DeadEnd, Node, Placement};
use super::plane::Word;
use super::relaxation::Relaxation;
use super::tree::{Heuristic, Quick};

/// Passes over the rules. Below the root, prices start from those of a node that is much the same.
const ROOT_PASSES: usize = 20;
const PASSES: usize = 6;
/// Added to a placement's score for each cell, since a long ship settles more than a short one.
const LENGTH_BONUS: f64 = 0.6;
/// The most that a restart adds to a score.
const SHAKE: f64 = 0.5;
/// A step is as much work as this many members of rules in one pass.
const MEMBERS_IN_A_STEP: usize = 100;

/// Tries the likeliest placement first, and cuts off nodes that even fractions of ships can't solve.
#[derive(Default)]
pub struct Careful {
    relaxation: Relaxation,
    /// The prices at each depth, from which the next node there starts.
    prices: Vec<Vec<f64>>,
    /// How many of `prices` belong to the present path.
    known: usize,
    work: usize,
    /// Which run this is. All but the first shake the scores.
    run: u64,
}

impl Careful {
    /// Makes ready for a new tree from the same root, which will take other turns.
    pub fn restart(&mut self) {
        (self.known, self.run) = (0, self.run + 1);
    }

    /// A number from 0 to 1 that depends only on the placement and the run.
    fn noise(&self, placement: Placement) -> f64 {
        let place =
            ((placement.length * 2 + placement.axis) * 64 + placement.line) * 64 + placement.start;
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mix(mix(self.run * (place as u64 + 1))) >> 40) as f64 / f64::from(1 << 24)
    }
}

impl<W: Word, const N: usize> Heuristic<W, N> for Careful {
    fn choose(
        &mut self,
        node: &mut Node<W, N>,
        depth: usize,
    ) -> Result<Option<Placement>, DeadEnd> {
        if self.prices.len() <= depth {
            self.prices.resize(depth + 1, Vec::new());
        }
        for depth in self.known..=depth {
            match &mut self.prices[..=depth] {
                [.., parent, prices] => prices.clone_from(parent),
                root => root[0] = Relaxation::flat_prices::<N>(),
            }
        }
        let passes = if self.known == 0 { ROOT_PASSES } else { PASSES };
        self.known = depth + 1;
        self.work += N * N * 3;
        node.deduce()?;
        if node.classes.is_empty() {
            return Ok(None);
        }
        let (relaxation, prices) = (&mut self.relaxation, &mut self.prices[depth]);
        relaxation.open(node, prices);
        self.work += relaxation.size() * (passes + 5);
        relaxation.fit_shares(prices, passes);
        relaxation.prune(node, prices)?;
        let appeal = |(&placement, score): (&Placement, &f64)| {
            (
                placement,
                score + LENGTH_BONUS * placement.length as f64 + SHAKE * self.noise(placement),
            )
        };
        let placements = self
            .relaxation
            .placements
            .iter()
            .zip(&self.relaxation.scores)
            .map(appeal);
        Ok(placements
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|best| best.0))
    }

    fn steps(&mut self) -> u64 {
        (std::mem::take(&mut self.work) / MEMBERS_IN_A_STEP) as u64
    }
}

/// For listing: quick while solutions keep coming, and careful once they have dried up.
#[derive(Default)]
pub struct Adaptive {
    careful: Careful,
    /// Nodes since the last solution.
    drought: usize,
    steps: u64,
}

/// A drought longer than this calls for care.
const PATIENCE: usize = 300;

impl<W: Word, const N: usize> Heuristic<W, N> for Adaptive {
    fn choose(
        &mut self,
        node: &mut Node<W, N>,
        depth: usize,
    ) -> Result<Option<Placement>, DeadEnd> {
        let heuristic: &mut dyn Heuristic<W, N> = match self.drought > PATIENCE {
            true => &mut self.careful,
            false => &mut Quick,
        };
        let choice = heuristic.choose(node, depth);
        self.steps = heuristic.steps();
        self.careful.known = self.careful.known.min(depth + 1);
        self.drought = if matches!(choice, Ok(None)) {
            0
        } else {
            self.drought + 1
        };
        choice
    }

    fn steps(&mut self) -> u64 {
        self.steps
    }
}

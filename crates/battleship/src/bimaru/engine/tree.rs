//! Depth-first search: a placement either holds a ship, or does not.

use std::ops::ControlFlow;

use kletka_core::{Budget, Stopped};

use super::node::{DeadEnd, Node, Placement};
use super::plane::Word;

/// How a search picks its placements.
pub trait Heuristic<W, const N: usize> {
    /// Deduces what it can, and gives the placement to try next, or none in a solution.
    fn choose(&mut self, node: &mut Node<W, N>, depth: usize)
    -> Result<Option<Placement>, DeadEnd>;

    /// The steps of work done since this was last asked.
    fn steps(&mut self) -> u64;
}

/// Takes the tightest spot, at a microsecond or two a node.
pub struct Quick;

impl<W: Word, const N: usize> Heuristic<W, N> for Quick {
    fn choose(&mut self, node: &mut Node<W, N>, _: usize) -> Result<Option<Placement>, DeadEnd> {
        node.deduce()?;
        Ok(node.tightest_placement())
    }

    fn steps(&mut self) -> u64 {
        (N * N / 32) as u64
    }
}

/// A search that can be left and taken up again.
pub struct Tree<W, const N: usize> {
    /// The nodes still to visit, the next one last.
    pending: Vec<Node<W, N>>,
}

impl<W: Word, const N: usize> Tree<W, N> {
    pub fn new(root: Node<W, N>) -> Self {
        Self {
            pending: vec![root],
        }
    }

    /// Gives solutions to `visit` for about `steps`. Breaks off when `visit` does, or at the end.
    pub fn explore(
        &mut self,
        heuristic: &mut impl Heuristic<W, N>,
        mut steps: u64,
        budget: &mut Budget,
        visit: &mut impl FnMut(&Node<W, N>) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stopped> {
        while let Some(depth) = self.pending.len().checked_sub(1) {
            if steps == 0 {
                return Ok(ControlFlow::Continue(()));
            }
            let node = &mut self.pending[depth];
            match heuristic.choose(node, depth) {
                Ok(Some(placement)) => {
                    let mut child = node.clone();
                    node.ban(placement);
                    if child.place(placement).is_ok() {
                        self.pending.push(child);
                    }
                }
                Ok(None) if visit(node).is_break() => break,
                Ok(None) | Err(DeadEnd) => self.pending.truncate(depth),
            }
            let spent = heuristic.steps();
            budget.spend(spent)?;
            steps = steps.saturating_sub(spent);
        }
        Ok(ControlFlow::Break(()))
    }
}

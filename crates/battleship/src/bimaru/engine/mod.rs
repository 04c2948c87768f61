//! The exact search: solving, counting and listing. `docs/internals/bimaru.md` tells how it works.

mod careful;
mod deduce;
mod node;
mod plane;
mod relaxation;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use kletka_core::{Budget, Outcome, Stopped};

use super::Puzzle;
use crate::Board;
use careful::{Adaptive, Careful};
use node::{DeadEnd, Node, Placement};
use plane::Word;
use tree::{Heuristic, Quick, Tree};

/// The steps in a careful tree's turn, for each bit of a plane.
const TURN_PER_CELL: u64 = 1000;
/// The quick tree's turn is this many times shorter: it succeeds soon, or hardly ever.
const QUICK_SHARE: u64 = 50;

/// Calls a function with the narrowest words that hold the puzzle's lines.
macro_rules! sized {
    ($function:ident($puzzle:expr $(, $argument:expr)*)) => {
        match $puzzle.size().width().max($puzzle.size().height()) {
            ..=16 => $function::<u16, 16>($puzzle $(, $argument)*),
            17..=32 => $function::<u32, 32>($puzzle $(, $argument)*),
            _ => $function::<u64, 64>($puzzle $(, $argument)*),
        }
    };
}

/// The solution, proved to be the only one, or two that differ.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Outcome<Board> {
    let Ok(found) = sized!(find(puzzle, 2, budget)) else {
        return Outcome::Stopped;
    };
    let mut found = found.into_iter();
    match (found.next(), found.next()) {
        (Some(one), Some(other)) => Outcome::Several(one, other),
        (Some(only), None) => Outcome::Unique(only),
        (None, _) => Outcome::None,
    }
}

/// The first solution that [`solve`] finds.
pub fn solve_any(puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Board>, Stopped> {
    Ok(sized!(find(puzzle, 1, budget))?.pop())
}

/// Some of the solutions of one puzzle: those that agree with a few choices.
#[derive(Clone, Debug)]
pub struct Part(Vec<(Placement, bool)>);

impl Part {
    /// All the solutions.
    pub const WHOLE: Self = Self(Vec::new());

    fn root<W: Word, const N: usize>(&self, puzzle: &Puzzle) -> Result<Node<W, N>, DeadEnd> {
        let mut node = Node::root(puzzle)?;
        for &(placement, taken) in &self.0 {
            // Deduction may place ships, and a choice is about those that are left after it.
            node.deduce()?;
            match taken {
                true => node.place(placement)?,
                false => node.ban(placement),
            }
        }
        Ok(node)
    }
}

/// Splits the solutions into `wanted` disjoint parts, or fewer if the search is that small.
pub fn parts(puzzle: &Puzzle, wanted: usize, budget: &mut Budget) -> Result<Vec<Part>, Stopped> {
    sized!(split(puzzle, wanted, budget))
}

/// How many solutions a part has, but no more than `limit`, which is at least 1.
pub fn count(
    puzzle: &Puzzle,
    part: &Part,
    limit: u64,
    budget: &mut Budget,
) -> Result<u64, Stopped> {
    let mut count = 0;
    let mut visit = |_: &dyn Fn() -> Board| {
        count += 1;
        go_on_if(count < limit)
    };
    sized!(enumerate(puzzle, part, budget, &mut visit))?;
    Ok(count)
}

/// Gives each solution of a part to `visit`, always in the same order, until it breaks off.
pub fn list(
    puzzle: &Puzzle,
    part: &Part,
    budget: &mut Budget,
    visit: &mut dyn FnMut(Board) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    sized!(enumerate(puzzle, part, budget, &mut |board| visit(board())))
}

fn go_on_if(condition: bool) -> ControlFlow<()> {
    match condition {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    }
}

/// Up to `wanted` different solutions. Trees take turns, and any one that ends has seen them all.
fn find<W: Word, const N: usize>(
    puzzle: &Puzzle,
    wanted: usize,
    budget: &mut Budget,
) -> Result<Vec<Board>, Stopped> {
    let mut found = Vec::new();
    let Ok(root) = Node::<W, N>::root(puzzle) else {
        return Ok(found);
    };
    let mut keep = |node: &Node<W, N>| {
        let board = node.board(puzzle.size());
        if !found.contains(&board) {
            found.push(board);
        }
        go_on_if(found.len() < wanted)
    };
    let turn = (N * N) as u64 * TURN_PER_CELL;
    let mut quick = Tree::new(root.clone());
    let (mut steady, mut steady_heuristic) = (Tree::new(root.clone()), Careful::default());
    let mut scout = Careful::default();
    for round in 1_u64.. {
        scout.restart();
        if quick
            .explore(&mut Quick, turn / QUICK_SHARE, budget, &mut keep)?
            .is_break()
            || steady
                .explore(&mut steady_heuristic, turn, budget, &mut keep)?
                .is_break()
            || Tree::new(root.clone())
                .explore(
                    &mut scout,
                    turn << (round.trailing_zeros() / 2),
                    budget,
                    &mut keep,
                )?
                .is_break()
        {
            break;
        }
    }
    Ok(found)
}

/// Takes a solution, which it need not build.
type Visit<'a> = dyn FnMut(&dyn Fn() -> Board) -> ControlFlow<()> + 'a;

fn enumerate<W: Word, const N: usize>(
    puzzle: &Puzzle,
    part: &Part,
    budget: &mut Budget,
    visit: &mut Visit,
) -> Result<(), Stopped> {
    let Ok(root) = part.root::<W, N>(puzzle) else {
        return Ok(());
    };
    let mut visit = |node: &Node<W, N>| visit(&|| node.board(puzzle.size()));
    Tree::new(root)
        .explore(&mut Adaptive::default(), u64::MAX, budget, &mut visit)
        .map(drop)
}

fn split<W: Word, const N: usize>(
    puzzle: &Puzzle,
    wanted: usize,
    budget: &mut Budget,
) -> Result<Vec<Part>, Stopped> {
    let root = Node::<W, N>::root(puzzle).map(|root| (Part::WHOLE, root));
    let (mut parts, mut open) = (Vec::new(), VecDeque::from_iter(root));
    while parts.len() + open.len() < wanted
        && let Some((part, mut node)) = open.pop_front()
    {
        budget.spend(Heuristic::<W, N>::steps(&mut Quick))?;
        match Quick.choose(&mut node, 0) {
            Ok(Some(placement)) => {
                let with = |taken| Part([&part.0[..], &[(placement, taken)]].concat());
                let mut child = node.clone();
                open.extend(child.place(placement).map(|()| (with(true), child)));
                node.ban(placement);
                open.push_back((with(false), node));
            }
            Ok(None) => parts.push(part),
            Err(DeadEnd) => {}
        }
    }
    parts.extend(open.into_iter().map(|(part, _)| part));
    Ok(parts)
}

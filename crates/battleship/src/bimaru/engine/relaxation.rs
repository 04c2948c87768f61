//! The puzzle as linear rules on fractions of ships, which show likely placements and hopeless ones.
//!
//! Give each placement a share `x` of a ship. The shares in a line add up to its tally, those of a
//! length to its ships, those on a ship cell to 1, and those in a 2x2 block to at most 1. Scaling
//! the shares to fit one rule after another tends to the solution of greatest entropy, in which
//! `ln x` is the placement's *score*: the sum of the prices of its rules.
//!
//! Whatever the prices, if those of blocks are not above 0, the scores of a true solution add up
//! to at least the sum of price times total over the rules. If even the best placements fall short of
//! that, there is no solution. So poor convergence can cost time, but never an answer.

use std::ops::Range;

use super::node::{DeadEnd, Node, Placement};
use super::plane::{Word, places, run};

/// Prices stay within this, so that rounding in the bound is far below [`MARGIN`].
const MAX_PRICE: f64 = 200.0;
const MARGIN: f64 = 1e-3;
/// Shares stay far from overflow, and from the slow numbers near zero.
const SCORES: Range<f64> = -100.0..20.0;
/// The most by which one visit scales a rule's shares.
const MAX_FACTOR: f64 = 20.0;

struct Rule {
    /// Its place among the prices.
    id: usize,
    total: f64,
    kind: Kind,
    members: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Exactly,
    AtMost,
    /// Exactly, and members may count for more than 1.
    Line,
}

#[derive(Clone, Copy, Default)]
struct Member {
    placement: u32,
    weight: u32,
}

/// The rules of one node. Its buffers serve node after node.
#[derive(Default)]
pub struct Relaxation {
    pub placements: Vec<Placement>,
    pub scores: Vec<f64>,
    shares: Vec<f64>,
    rules: Vec<Rule>,
    members: Vec<Member>,
    ends: Vec<u32>,
    factors: Vec<f64>,
}

/// Numbers the rules: lengths, then lines, then cells, then blocks.
struct Ids<const N: usize>;

impl<const N: usize> Ids<N> {
    const LINES: usize = N + 1;
    const CELLS: usize = Self::LINES + 2 * N;
    const BLOCKS: usize = Self::CELLS + N * N;
    const COUNT: usize = Self::BLOCKS + N * N;

    /// Each rule that a placement takes part in, and for how much.
    #[inline(always)]
    fn each<W: Word>(node: &Node<W, N>, placement: Placement, mut take: impl FnMut(usize, usize)) {
        let Placement {
            axis,
            line,
            start,
            length,
        } = placement;
        let (line_step, step) = if axis == 0 { (N, 1) } else { (1, N) };
        take(length, 1);
        take(Self::LINES + axis * N + line, length);
        for crossing in start..start + length {
            take(Self::LINES + (axis ^ 1) * N + crossing, 1);
        }
        for place in places(node.ship[axis].line(line) & run(start, length)) {
            take(Self::CELLS + line * line_step + place * step, 1);
        }
        // A block is named by its top left cell.
        for line in line.saturating_sub(1)..=line {
            for place in start.saturating_sub(1)..start + length {
                take(Self::BLOCKS + line * line_step + place * step, 1);
            }
        }
    }

    fn rule<W: Word>(node: &Node<W, N>, id: usize) -> Option<(Kind, f64)> {
        if id >= Self::BLOCKS {
            // A block with two closed cells on one side says no more than its neighbour does.
            let (row, column) = ((id - Self::BLOCKS) / N, (id - Self::BLOCKS) % N);
            let [top, bottom] = [row, row + 1].map(|row| node.open[0].line(row) >> column & 3);
            (bottom != 0 && (top | bottom) & 2 != 0).then_some((Kind::AtMost, 1.0))
        } else if id >= Self::CELLS {
            Some((Kind::Exactly, 1.0))
        } else if let Some(line) = id.checked_sub(Self::LINES) {
            let (axis, line) = (line / N, line % N);
            let shown = node.hidden[axis] >> line & 1 == 0;
            shown.then(|| (Kind::Line, node.tally[axis][line].into()))
        } else {
            let class = node.classes.iter().find(|class| class.length == id)?;
            Some((Kind::Exactly, class.left as f64))
        }
    }
}

impl Relaxation {
    /// Prices that know nothing.
    pub fn flat_prices<const N: usize>() -> Vec<f64> {
        vec![0.0; Ids::<N>::COUNT]
    }

    /// The work of one pass over the rules.
    pub fn size(&self) -> usize {
        self.members.len() + 4 * self.rules.len()
    }

    /// Sets up the rules of a node.
    pub fn open<W: Word, const N: usize>(&mut self, node: &Node<W, N>, prices: &[f64]) {
        self.placements.clear();
        for class in &node.classes {
            class
                .placements()
                .for_each(|placement| self.placements.push(placement));
        }
        self.ends.clear();
        self.ends.resize(Ids::<N>::COUNT, 0);
        for &placement in &self.placements {
            Ids::each(node, placement, |id, _| self.ends[id] += 1);
        }
        self.rules.clear();
        let mut start = 0;
        for (id, end) in self
            .ends
            .iter_mut()
            .enumerate()
            .filter(|(_, end)| **end > 0)
        {
            let members = start..start + *end as usize;
            (*end, start) = (start as u32, members.end);
            if let Some((kind, total)) = Ids::rule(node, id) {
                self.rules.push(Rule {
                    id,
                    total,
                    kind,
                    members,
                });
            }
        }
        self.members.resize(start, Member::default());
        for (placement, &place) in (0..).zip(&self.placements) {
            Ids::each(node, place, |id, weight| {
                let weight = weight as u32;
                self.members[self.ends[id] as usize] = Member { placement, weight };
                self.ends[id] += 1;
            });
        }
        self.score(prices);
    }

    fn score(&mut self, prices: &[f64]) {
        self.scores.clear();
        self.scores.resize(self.placements.len(), 0.0);
        for rule in self.rules.iter().filter(|rule| prices[rule.id] != 0.0) {
            for member in &self.members[rule.members.clone()] {
                self.scores[member.placement as usize] +=
                    prices[rule.id] * f64::from(member.weight);
            }
        }
    }

    /// Fits the shares to each rule in turn, `passes` times, and moves the prices to match.
    pub fn fit_shares(&mut self, prices: &mut [f64], passes: usize) {
        let share = |score: &f64| libm::exp(score.clamp(SCORES.start, SCORES.end));
        self.shares.clear();
        self.shares.extend(self.scores.iter().map(share));
        self.factors.clear();
        self.factors
            .extend(self.rules.iter().map(|rule| match prices[rule.id] {
                0.0 => 1.0,
                price => libm::exp(price),
            }));
        for _ in 0..passes {
            for (rule, so_far) in self.rules.iter().zip(&mut self.factors) {
                let members = &self.members[rule.members.clone()];
                *so_far *= match rule.kind {
                    Kind::Line => fit_line(members, rule.total, &mut self.shares),
                    Kind::Exactly => fit(members, rule.total, MAX_FACTOR, &mut self.shares),
                    Kind::AtMost => fit(members, rule.total, 1.0 / *so_far, &mut self.shares),
                };
            }
        }
        for (rule, &factor) in self.rules.iter().zip(&self.factors) {
            let most = if rule.kind == Kind::AtMost {
                0.0
            } else {
                MAX_PRICE
            };
            let price = if factor == 1.0 {
                0.0
            } else {
                libm::log(factor)
            };
            prices[rule.id] = if price.is_nan() {
                0.0
            } else {
                price.clamp(-MAX_PRICE, most)
            };
        }
        self.score(prices);
    }

    /// Bans the placements that score too little for any solution.
    pub fn prune<W: Word, const N: usize>(
        &mut self,
        node: &mut Node<W, N>,
        prices: &[f64],
    ) -> Result<(), DeadEnd> {
        let owed: f64 = self
            .rules
            .iter()
            .map(|rule| rule.total * prices[rule.id])
            .sum();
        let mut spare = MARGIN - owed;
        let mut last_taken = [0.0; crate::MAX_SIDE + 1];
        self.shares.clone_from(&self.scores);
        let mut rest = &mut self.shares[..];
        for class in &node.classes {
            let scores = rest
                .split_off_mut(..class.placement_count())
                .ok_or(DeadEnd)?;
            let (best, last, _) =
                scores.select_nth_unstable_by(class.left - 1, |a, b| b.total_cmp(a));
            spare += best.iter().sum::<f64>() + *last;
            last_taken[class.length] = *last;
        }
        if spare < 0.0 {
            return Err(DeadEnd);
        }
        for (&placement, score) in self.placements.iter().zip(&self.scores) {
            if score + spare < last_taken[placement.length] {
                node.ban(placement);
            }
        }
        Ok(())
    }
}

/// Scales the members' shares towards `total`, by no more than `most`, and returns the factor.
fn fit(members: &[Member], total: f64, most: f64, shares: &mut [f64]) -> f64 {
    let sum: f64 = members.iter().map(|m| shares[m.placement as usize]).sum();
    if most == 1.0 && sum <= total {
        return 1.0;
    }
    let factor = (total / sum).clamp(1e-6, MAX_FACTOR).min(most);
    for member in members {
        shares[member.placement as usize] *= factor;
    }
    factor
}

/// As [`fit`], by one step of Newton's method, since a share is scaled once for each of its cells.
fn fit_line(members: &[Member], total: f64, shares: &mut [f64]) -> f64 {
    let (mut sum, mut slope) = (0.0, 0.0);
    for member in members {
        let cells = shares[member.placement as usize] * f64::from(member.weight);
        sum += cells;
        slope += cells * f64::from(member.weight);
    }
    // Placements come from the longest down, so the first weighty member is the weightiest.
    let longest = members
        .iter()
        .map(|m| m.weight)
        .find(|&w| w > 1)
        .unwrap_or(1) as usize;
    let step = libm::log(total / sum) * sum / slope;
    let factor = libm::exp(step.clamp(-3.0, 3.0 / longest as f64));
    let mut powers = [1.0; crate::MAX_SIDE + 1];
    for weight in 1..=longest {
        powers[weight] = powers[weight - 1] * factor;
    }
    for member in members {
        shares[member.placement as usize] *= powers[member.weight as usize];
    }
    factor
}

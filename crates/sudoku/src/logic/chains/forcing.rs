//! The shortest argument from one or more assumptions: forcing chains of every power.

use kletka_core::Stopped;

use super::net::{Id, Live, Unit};
use super::proof::{Proof, Shape};
use super::retrace::TOO_LONG;
use super::trace::{At, Node, Power, Scratch, Trace};

/// A proof, and the candidate that it shows to be true or false.
pub struct Verdict {
    pub id: Id,
    pub holds: bool,
    pub proof: Proof,
}

/// An argument not yet written out. The least is the one that the scale takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Argument {
    complexity: u32,
    kind: Kind,
    /// The first assumption.
    source: Id,
    /// Which of the source's units; or for a contradiction, 1 if the source is assumed false.
    seat: usize,
    removes: bool,
    /// The outcome, in the source's trace.
    end: At,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    EitherWay,
    Cell,
    House,
    Contradiction,
}

/// A search of one position. Traces are kept, so that a greater power can take them further.
pub struct Search<'s, 'a, 'b> {
    scratch: &'s mut Scratch<'a, 'b>,
    start: &'s Live,
    power: Power,
    /// For each candidate, its trace if true, and the power that it was followed with.
    traces: Vec<Option<Box<(Trace, Power)>>>,
    best: Option<Argument>,
    longest: u32,
}

impl<'s, 'a, 'b> Search<'s, 'a, 'b> {
    pub fn new(scratch: &'s mut Scratch<'a, 'b>, start: &'s Live) -> Self {
        Self {
            traces: (0..scratch.net.ids()).map(|_| None).collect(),
            scratch,
            start,
            power: Power::Plain,
            best: None,
            longest: TOO_LONG,
        }
    }

    /// Begins to look for arguments of this power.
    pub fn aim(&mut self, power: Power) {
        (self.power, self.longest, self.best) = (power, TOO_LONG - 1, None);
        for (trace, _) in self.traces.iter_mut().flatten().map(|kept| &mut **kept) {
            trace.complexities.clear();
        }
    }

    /// The units from which plain chains lead anywhere.
    pub fn telling_units(&mut self) -> Vec<Unit> {
        self.scratch
            .closure
            .refuted(self.scratch.net, self.start)
            .units
    }

    /// Tries whether a candidate is absurd. Its trace is kept.
    pub fn try_true(&mut self, source: Id) -> Result<(), Stopped> {
        self.follow(source)?;
        let mut kept = self.traces[usize::from(source)].take();
        if let Some((trace, _)) = kept.as_deref_mut() {
            self.offer_contradiction(trace, source, true)?;
        }
        self.traces[usize::from(source)] = kept;
        Ok(())
    }

    /// Tries whether an assumption is absurd, leaving its trace in `trace`.
    pub fn try_alone(&mut self, trace: &mut Trace, source: Id, holds: bool) -> Result<(), Stopped> {
        trace.follow(self.scratch, self.start, (source, holds), self.power)?;
        self.offer_contradiction(trace, source, holds)
    }

    /// Tries the outcomes that a candidate has both if it is true and, as in `if_false`, if not.
    pub fn try_either_way(&mut self, if_false: &mut Trace, source: Id) -> Result<(), Stopped> {
        for at in 0..if_false.sound_nodes().len() {
            let node = if_false.nodes[at];
            let Some((end, depth)) = self.reaches(source, node) else {
                continue;
            };
            if depth + u32::from(node.depth) <= self.longest {
                let complexity = self.complexity(source, end)?
                    + if_false.complexity(self.scratch, self.start, at as At, self.longest)?;
                self.offer(complexity, Kind::EitherWay, (source, 0), node.holds, end);
            }
        }
        Ok(())
    }

    /// Tries the outcomes that all members of a unit share.
    pub fn try_unit(&mut self, unit: Unit) -> Result<(), Stopped> {
        let net = self.scratch.net;
        let members = net.alive(self.start, unit);
        let mut fewest = None;
        for id in members.clone() {
            self.follow(id)?;
            let nodes = self.trace(id).sound_nodes().len();
            fewest = Some(fewest.map_or((nodes, id), |known: (usize, Id)| known.min((nodes, id))));
        }
        let (Some((nodes, sparsest)), Some(source)) = (fewest, members.clone().next()) else {
            return Ok(());
        };
        let kind = if net.is_cell(unit) {
            Kind::Cell
        } else {
            Kind::House
        };
        let seat = net
            .seats(source)
            .iter()
            .take_while(|seat| seat.unit != unit)
            .count();
        for at in 0..nodes {
            let node = self.trace(sparsest).nodes[at];
            let depths = members.clone().map(|id| Some(self.reaches(id, node)?.1));
            if depths
                .sum::<Option<u32>>()
                .is_none_or(|least| least > self.longest)
            {
                continue;
            }
            let mut complexity = 0;
            for id in members.clone() {
                if complexity <= self.longest {
                    complexity += self.complexity(id, self.end(id, node))?;
                }
            }
            self.offer(
                complexity,
                kind,
                (source, seat),
                node.holds,
                self.end(source, node),
            );
        }
        Ok(())
    }

    /// Writes out the best argument.
    pub fn verdict(&mut self) -> Result<Option<Verdict>, Stopped> {
        let Some(best) = self.best else {
            return Ok(None);
        };
        let (net, start, power, source) = (self.scratch.net, self.start, self.power, best.source);
        let mut apart = Trace::default();
        let (shape, id, chains) = if best.kind == Kind::Contradiction {
            apart.follow(self.scratch, start, (source, best.removes), power)?;
            let ends = apart
                .contradiction()
                .expect("a trace is the same each time");
            (
                Shape::Contradiction,
                source,
                vec![apart.chain(self.scratch, start, &ends)?],
            )
        } else {
            let outcome = self.trace(source).nodes[usize::from(best.end)];
            let unit = net.seats(source)[best.seat].unit;
            let (shape, assumptions) = match best.kind {
                Kind::EitherWay => (Shape::EitherWay, vec![(source, true), (source, false)]),
                _ => (
                    Shape::EveryMember(unit),
                    net.alive(start, unit).map(|id| (id, true)).collect(),
                ),
            };
            let mut chains = Vec::new();
            for assumption in assumptions {
                apart.follow(self.scratch, start, assumption, power)?;
                let end = apart
                    .find(outcome.id)
                    .expect("a trace is the same each time");
                chains.push(apart.chain(self.scratch, start, &[end])?);
            }
            (shape, outcome.id, chains)
        };
        let proof = Proof {
            shape,
            chains,
            complexity: best.complexity,
        };
        let holds = !best.removes;
        Ok(Some(Verdict { id, holds, proof }))
    }

    fn follow(&mut self, id: Id) -> Result<(), Stopped> {
        let power = self.power;
        let slot = &mut self.traces[usize::from(id)];
        let (trace, had) = &mut **slot.get_or_insert_with(|| Box::new((Trace::default(), power)));
        // Up to `InnerChains`, a greater power does all that a lesser one did, in the same order.
        let can_go_on = Power::Dynamic <= *had && *had < power && power <= Power::InnerChains;
        if can_go_on {
            trace.go_on(self.scratch, self.start, power)?;
        } else if trace.nodes.is_empty() || *had != power {
            trace.follow(self.scratch, self.start, (id, true), power)?;
        }
        *had = power;
        Ok(())
    }

    #[inline]
    fn trace(&self, id: Id) -> &Trace {
        let kept = self.traces[usize::from(id)].as_ref();
        &kept
            .expect("a candidate is followed before it is compared")
            .0
    }

    /// Where the trace of `source` has the same statement as `node`, and how deep.
    #[inline]
    fn reaches(&self, source: Id, node: Node) -> Option<(At, u32)> {
        let trace = self.trace(source);
        let at = trace.find(node.id)?;
        let own = trace.nodes[usize::from(at)];
        (own.holds == node.holds).then_some((at, u32::from(own.depth)))
    }

    fn end(&self, source: Id, node: Node) -> At {
        self.trace(source).find(node.id).unwrap_or_default()
    }

    fn complexity(&mut self, source: Id, end: At) -> Result<u32, Stopped> {
        match self.traces[usize::from(source)].as_deref_mut() {
            Some((trace, _)) => trace.complexity(self.scratch, self.start, end, self.longest),
            None => Ok(TOO_LONG),
        }
    }

    fn offer_contradiction(
        &mut self,
        trace: &mut Trace,
        source: Id,
        holds: bool,
    ) -> Result<(), Stopped> {
        let Some(ends) = trace.contradiction() else {
            return Ok(());
        };
        let complexity = trace.joint_complexity(self.scratch, self.start, &ends, self.longest)?;
        self.offer(
            complexity,
            Kind::Contradiction,
            (source, usize::from(!holds)),
            !holds,
            0,
        );
        Ok(())
    }

    fn offer(
        &mut self,
        complexity: u32,
        kind: Kind,
        (source, seat): (Id, usize),
        holds: bool,
        end: At,
    ) {
        let argument = Argument {
            complexity,
            kind,
            source,
            seat,
            removes: !holds,
            end,
        };
        if complexity <= self.longest && self.best.is_none_or(|best| argument < best) {
            (self.best, self.longest) = (Some(argument), complexity);
        }
    }
}

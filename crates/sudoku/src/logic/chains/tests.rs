//! Chains of every power, checked link by link by a reader that knows only the rules.

use kletka_core::{Budget, VectorLevel, seed};

use super::closure::Closure;
use super::proof::{Proof, Shape};
use super::tell::tell;
use super::trace::{Cause, Power, Scratch, Trace};
use super::{first_of, plain};
use crate::generate::dig::{Digging, Symmetry, dig, random_solution};
use crate::logic::{Candidate, Chain, Layout, Position, Rating, next_step};
use crate::{Grid, Solver};

/// Positions with one solution, which come with them, where nothing below `ceiling` helps.
fn stuck_positions(ceiling: Rating) -> impl Iterator<Item = (Position<'static, 2>, Grid)> {
    (0..).filter_map(move |index| {
        let (puzzle, solution) = minimal_puzzle(index);
        let mut position = Position::new(Layout::classic(), puzzle.cells());
        while let Some(step) = next_step(&position, ceiling, &mut Budget::unlimited()).unwrap() {
            position.apply(&step);
        }
        (!position.blanks().is_empty()).then_some((position, solution))
    })
}

fn minimal_puzzle(index: u64) -> (Grid, Grid) {
    let mut random = seed::stream(5, index);
    let solution = random_solution(&mut random);
    let mut digging = [Digging::new(solution, Symmetry::None, 0, &mut random)];
    dig(&mut Solver::new(VectorLevel::best()), &mut digging);
    (digging[0].puzzle(), solution)
}

/// The sets of candidates of which exactly one is true.
fn units(position: &Position<2>) -> Vec<Vec<Candidate>> {
    let layout = position.layout();
    let of_cell = |cell| {
        position
            .marks(cell)
            .map(|digit| Candidate { cell, digit })
            .collect()
    };
    let mut units: Vec<Vec<Candidate>> = position.blanks().map(of_cell).collect();
    for house in layout.houses() {
        for digit in layout.digits() {
            if house
                .members
                .iter()
                .all(|&cell| usize::from(position.cells()[cell]) != digit + 1)
            {
                let cells = position.places(digit) & house.cells;
                units.push(cells.map(|cell| Candidate { cell, digit }).collect());
            }
        }
    }
    units
}

fn singles_refute(mut position: Position<2>, mut candidate: Candidate) -> bool {
    loop {
        position.place(candidate);
        match units(&position)
            .iter()
            .min_by_key(|unit| unit.len())
            .map(|unit| &unit[..])
        {
            Some([]) => return true,
            Some([only]) => candidate = *only,
            _ => return false,
        }
    }
}

/// Checks that each link follows from those that it names. Says whether the chain ends in absurdity.
fn check(position: &Position<2>, chain: &Chain) -> bool {
    let all = units(position);
    for (at, link) in chain.links.iter().enumerate().skip(1) {
        assert!(link.from.iter().all(|&from| from < at));
        let mut known = position.clone();
        let (ons, offs): (Vec<_>, Vec<_>) = link
            .from
            .iter()
            .map(|&from| &chain.links[from])
            .partition(|link| link.holds);
        offs.iter().for_each(|off| known.remove(off.candidate));
        let follows = match (&ons[..], &link.chains[..], link.holds) {
            ([], [], true) => units(&known).contains(&vec![link.candidate]),
            ([], [], false) => singles_refute(known, link.candidate),
            ([on], [], false) => {
                on.candidate != link.candidate
                    && all
                        .iter()
                        .any(|unit| unit.contains(&on.candidate) && unit.contains(&link.candidate))
            }
            ([], [inner], false) => {
                let start = &inner.links[0];
                start.holds && start.candidate == link.candidate && check(&known, inner)
            }
            _ => false,
        };
        assert!(follows, "{}", link.text);
    }
    let says = |candidate, holds| {
        chain
            .links
            .iter()
            .any(|link| (link.candidate, link.holds) == (candidate, holds))
    };
    chain
        .links
        .iter()
        .any(|link| says(link.candidate, !link.holds))
        || all
            .iter()
            .any(|unit| unit.iter().all(|&member| says(member, false)))
}

#[test]
fn every_link_of_every_power_follows_from_the_links_that_it_names() {
    use Power::*;
    let powers = [
        OneDigit,
        Plain,
        Dynamic,
        Patterns,
        InnerChain,
        InnerChains,
        Nested(0),
        Nested(1),
    ];
    let mut found = [0; 9];
    for (position, solution) in stuck_positions(Rating(62)).take(24) {
        let steps =
            powers.map(|power| first_of(&position, [power], &mut Budget::unlimited()).unwrap());
        for (kind, step) in steps.into_iter().chain([plain(&position)]).enumerate() {
            let Some(step) = step.map(|step| step.explain(&position)) else {
                continue;
            };
            let is_true = |c: &Candidate| usize::from(solution.cells()[c.cell]) == c.digit + 1;
            assert!(step.place.iter().all(is_true) && !step.remove.iter().any(is_true));
            for chain in &step.chains {
                let is_absurd = check(&position, chain);
                let is_cycle = step.text.starts_with("A closed chain");
                assert!(
                    is_absurd || is_cycle || step.chains.len() > 1,
                    "{}",
                    step.text
                );
            }
            found[kind] += 1;
        }
    }
    assert!(found.iter().all(|&count| count > 0), "{found:?}");
}

#[test]
fn the_closure_refutes_what_following_each_candidate_does() {
    for (position, _) in stuck_positions(Rating(23)).take(60) {
        let net = position.layout().net();
        let live = position.live();
        let mut budget = Budget::unlimited();
        let (mut scratch, mut trace) = (Scratch::new(net, &mut budget), Trace::default());
        let (mut by_one, mut by_many) = (Vec::new(), Vec::new());
        for id in net.undecided(&live) {
            trace
                .follow(&mut scratch, &live, (id, true), Power::Plain)
                .unwrap();
            let is_off = |&member: &Candidate| {
                trace
                    .nodes
                    .iter()
                    .any(|node| node.id == net.id(member) && !node.holds)
            };
            let empties = units(&position).iter().any(|unit| unit.iter().all(is_off));
            by_one.extend(trace.clash.map(|_| id));
            by_many.extend((empties || trace.clash.is_some()).then_some(id));
        }
        let refuted = Closure::default().refuted(net, &live);
        assert_eq!((refuted.by_one, refuted.by_many), (by_one, by_many));
    }
}

/// The shortest argument seldom needs an inner chain, so this looks at the longer ones.
#[test]
fn inner_chains_and_patterns_rest_on_the_links_that_they_name() {
    use Power::*;
    for power in [
        Patterns,
        InnerChain,
        InnerChains,
        Nested(0),
        Nested(1),
        Nested(2),
    ] {
        let mut checked = 0;
        for (position, _) in stuck_positions(Rating(83)).take(3) {
            let net = position.layout().net();
            let live = position.live();
            let mut budget = Budget::unlimited();
            let (mut scratch, mut trace) = (Scratch::new(net, &mut budget), Trace::default());
            for id in net.undecided(&live).into_iter().step_by(12) {
                trace
                    .follow(&mut scratch, &live, (id, true), power)
                    .unwrap();
                let Some(end) = trace.nodes.iter().rposition(|node| match node.cause {
                    Cause::Pattern(_) => power == Patterns,
                    cause => matches!(cause, Cause::Round(_)),
                }) else {
                    continue;
                };
                let proof = Proof {
                    shape: Shape::EitherWay,
                    chains: vec![trace.chain(&mut scratch, &live, &[end as u16]).unwrap()],
                    complexity: 0,
                };
                check(&position, &tell(position.layout(), &proof).chains[0]);
                checked += 1;
            }
        }
        assert!(checked > 5, "{power:?}");
    }
}

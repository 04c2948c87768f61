//! A model made ready for deduction: its peers, and a task for each constraint.

use super::cage::Cage;
use super::implied::{self, Effort};
use super::model::{MAX_SIDE, Mask, Model, Special, Sum, all_digits};
use super::relation::{Relation, reversed};
use super::sets::{self, Combinations, Shadow};
use super::sight::Sight;
use super::special;
use super::state::{At, Deduced, State, TASK_BITS, Tasks};
use super::sum::{Part, Reach, Total};

enum Task {
    /// A cell, and the cells that it is related to, each with the relation's number.
    Arcs(At, Vec<(At, u32)>),
    House(Vec<At>),
    SmallCage(Cage<8>),
    LargeCage(Cage<16>),
    Sum(Total),
    Same([Vec<At>; 2]),
    Run(Vec<At>, Vec<Shadow>),
    Between([At; 2], Vec<At>),
    Holds(Vec<At>, Vec<u8>),
    Sandwich(Vec<At>, i32),
}

pub struct Network {
    side: usize,
    peers: Vec<At>,
    first_peer: Vec<u32>,
    /// Cheap ones first, as they are run in this order.
    tasks: Vec<Task>,
    /// The cells that each task watches.
    scopes: Vec<Vec<At>>,
    tasks_per_bit: usize,
    /// The first bit of a task that is costly to run.
    first_dear: usize,
    relations: Vec<Relation>,
    sets: &'static Combinations,
    reaches: Vec<Reach>,
    /// The rules contradict themselves.
    pub is_absurd: bool,
}

fn short(cells: &[usize]) -> Vec<At> {
    cells.iter().map(|&cell| cell as At).collect()
}

/// The quick task for a part that holds one of `sets`, if they are few. It uses the part up.
fn cage_task(part: &mut Part, sets: &[Mask]) -> Option<Task> {
    if sets.is_empty() || !Cage::<16>::can_hold(sets) {
        return None;
    }
    let (cells, shadows) = (
        std::mem::take(&mut part.cells),
        std::mem::take(&mut part.shadows),
    );
    Some(match Cage::<8>::can_hold(sets) {
        true => Task::SmallCage(Cage::new(cells, sets, shadows)),
        false => Task::LargeCage(Cage::new(cells, sets, shadows)),
    })
}

impl Network {
    pub fn new(model: &Model, effort: Effort) -> Self {
        let sight = Sight::new(model);
        let has_totals = !model.sums.is_empty() || !model.specials.is_empty();
        let mut network = Self {
            side: model.side,
            peers: Vec::with_capacity(model.domains.len() * model.side * 3),
            first_peer: vec![0],
            tasks: Vec::new(),
            scopes: Vec::new(),
            tasks_per_bit: 1,
            first_dear: 0,
            relations: Vec::new(),
            sets: Combinations::of(if has_totals { model.side } else { 0 }),
            reaches: Vec::new(),
            is_absurd: model.groups.iter().any(|group| group.len() > model.side),
        };
        for cell in 0..model.domains.len() {
            sight
                .peers(cell)
                .for_each(|peer| network.peers.push(peer as At));
            network.first_peer.push(network.peers.len() as u32);
        }
        network.add_arcs(model, &sight);
        for house in model.houses() {
            network.add(Task::House(short(house)), house);
        }
        let houses = Houses {
            all: model.houses().collect(),
            sight: &sight,
        };
        let implied = implied::sums(model, &sight, effort);
        let mut sums: Vec<_> = model
            .sums
            .iter()
            .chain(&implied)
            .map(|sum| (sum, houses.total(sum)))
            .collect();
        sums.sort_by_key(|(sum, total)| (total.parts.len(), sum.terms.len()));
        for (sum, total) in sums {
            let places = network.reaches.len().max(total.parts.len());
            network.reaches.resize(places, Reach::default());
            network.is_absurd |= total.parts.is_empty() && total.total != 0;
            network.is_absurd |= total.parts.iter().any(|part| part.cells.len() > model.side);
            let cells: Vec<usize> = sum.terms.iter().map(|&(cell, _)| cell).collect();
            network.add(network.sum_task(total), &cells);
        }
        for [first, second] in implied::equal_sets(model, effort) {
            network.add(
                Task::Same([short(&first), short(&second)]),
                &[first, second].concat(),
            );
        }
        for special in &model.specials {
            network.add_special(special, &houses);
        }
        network.tasks_per_bit = network.tasks.len().div_ceil(TASK_BITS).max(1);
        let is_dear = |task: &Task| matches!(task, Task::Sum(_) | Task::Sandwich(..));
        network.first_dear = network
            .tasks
            .iter()
            .take_while(|task| !is_dear(task))
            .count()
            / network.tasks_per_bit;
        network
    }

    fn add(&mut self, task: Task, scope: &[usize]) {
        self.tasks.push(task);
        self.scopes.push(short(scope));
    }

    fn sum_task(&self, mut total: Total) -> Task {
        if total.is_cage() && self.sets.has(total.parts[0].cells.len()) {
            let sets = self.sets.with(total.parts[0].cells.len(), total.total);
            if let Some(task) = cage_task(&mut total.parts[0], sets) {
                return task;
            }
        }
        Task::Sum(total)
    }

    fn add_arcs(&mut self, model: &Model, sight: &Sight) {
        let mut arcs: Vec<Vec<(usize, [Mask; MAX_SIDE])>> = vec![Vec::new(); model.domains.len()];
        for pair in &model.pairs {
            let [a, b] = pair.cells;
            let mut allowed = pair.allowed;
            if sight.sees(a, b) {
                allowed
                    .iter_mut()
                    .enumerate()
                    .for_each(|(digit, allowed)| *allowed &= !(1 << digit));
            }
            for (from, to, allowed) in [(a, b, allowed), (b, a, reversed(&allowed))] {
                // Two relations between the same cells say more together than apart.
                match arcs[from].iter_mut().find(|arc| arc.0 == to) {
                    Some((_, known)) => known
                        .iter_mut()
                        .zip(allowed)
                        .for_each(|(known, more)| *known &= more),
                    None => arcs[from].push((to, allowed)),
                }
            }
        }
        for (cell, arcs) in arcs.iter().enumerate().filter(|(_, arcs)| !arcs.is_empty()) {
            let arcs = arcs
                .iter()
                .map(|(to, allowed)| (*to as At, self.relation(allowed)))
                .collect();
            self.add(Task::Arcs(cell as At, arcs), &[cell]);
        }
    }

    fn relation(&mut self, allowed: &[Mask; MAX_SIDE]) -> u32 {
        let known = self
            .relations
            .iter()
            .position(|relation| relation.is(allowed));
        known.unwrap_or_else(|| {
            self.relations.push(Relation::new(self.side, *allowed));
            self.relations.len() - 1
        }) as u32
    }

    fn add_special(&mut self, special: &Special, houses: &Houses) {
        match special {
            Special::Run(cells) => self.add(Task::Run(short(cells), houses.shadows(cells)), cells),
            Special::Between { ends, inner } => {
                let task = Task::Between(ends.map(|cell| cell as At), short(inner));
                self.add(task, &[&ends[..], inner].concat());
            }
            Special::Holds { cells, digits } => {
                self.add(Task::Holds(short(cells), digits.clone()), cells)
            }
            Special::Sandwich { line, total } => {
                let total = i32::try_from(*total).unwrap_or(i32::MAX);
                self.add(Task::Sandwich(short(line), total), line);
            }
        }
    }

    /// A state whose changes wake this network's tasks.
    pub fn state(&self) -> State {
        let mut watchers: Vec<Tasks> = vec![[0; 4]; self.first_peer.len() - 1];
        for (task, scope) in self.scopes.iter().enumerate() {
            let bit = task / self.tasks_per_bit;
            scope
                .iter()
                .for_each(|&cell| watchers[usize::from(cell)][bit / 64] |= 1 << (bit % 64));
        }
        State::new(&watchers)
    }

    /// What a node of the search costs, in a budget's steps.
    pub fn steps_per_node(&self) -> u64 {
        (self.first_peer.len() / 16 + self.tasks.len() / 8) as u64
    }

    /// For each cell, how tightly constraints other than houses hold it.
    pub fn grips(&self) -> Vec<f32> {
        let mut grips = vec![1.0; self.first_peer.len() - 1];
        for (task, scope) in self.tasks.iter().zip(&self.scopes) {
            let grip = match task {
                Task::House(_) => 0.2,
                Task::Arcs(_, arcs) => arcs.len() as f32,
                Task::SmallCage(cage) => {
                    8.0 / (scope.len() as f32 * (cage.choices() as f32).sqrt())
                }
                _ => 4.0 / scope.len() as f32,
            };
            scope
                .iter()
                .for_each(|&cell| grips[usize::from(cell)] += grip);
        }
        grips
    }

    /// Draws every consequence of the changes to `state`.
    pub fn deduce(&mut self, state: &mut State) -> Deduced {
        loop {
            while let Some(cell) = state.next_settled() {
                self.clear_peers(cell, state)?;
            }
            let Some(bit) = state.next_due(self.first_dear) else {
                return Ok(());
            };
            if self.tasks_per_bit == 1 {
                self.run(bit, state)?;
                if matches!(self.tasks[bit], Task::SmallCage(_) | Task::LargeCage(_)) {
                    state.excuse(bit);
                }
                continue;
            }
            for task in (bit * self.tasks_per_bit..self.tasks.len()).take(self.tasks_per_bit) {
                self.run(task, state)?;
                while let Some(cell) = state.next_settled() {
                    self.clear_peers(cell, state)?;
                }
            }
        }
    }

    #[inline]
    fn clear_peers(&self, cell: At, state: &mut State) -> Deduced {
        let digit = state.get(cell);
        let (first, end) = (
            self.first_peer[usize::from(cell)],
            self.first_peer[usize::from(cell) + 1],
        );
        for peers in self.peers[first as usize..end as usize].chunks(64) {
            // Finding the peers that have the digit first saves a hard branch on each.
            let mut hits = peers.iter().rev().fold(0u64, |hits, &peer| {
                hits << 1 | u64::from(state.get(peer) & digit != 0)
            });
            while hits != 0 {
                let peer = peers[hits.trailing_zeros() as usize];
                state.set(peer, state.get(peer) & !digit)?;
                hits &= hits - 1;
            }
        }
        Ok(())
    }

    /// Runs one task. Every settled digit must have left its peers.
    #[inline(always)]
    fn run(&mut self, task: usize, state: &mut State) -> Deduced {
        match &self.tasks[task] {
            Task::Arcs(cell, arcs) => {
                let digits = state.get(*cell);
                let support = |relation: u32| self.relations[relation as usize].support(digits);
                arcs.iter()
                    .try_for_each(|&(other, relation)| state.narrow(other, support(relation)))
            }
            Task::House(cells) => sets::house(cells, all_digits(self.side), state),
            Task::SmallCage(cage) => cage.deduce(state),
            Task::LargeCage(cage) => cage.deduce(state),
            Task::Sum(total) => total.deduce(self.sets, &mut self.reaches, state),
            Task::Same(sides) => sets::same(sides, state),
            Task::Run(cells, shadows) => special::run(cells, shadows, self.side, state),
            Task::Between(ends, inner) => special::between(*ends, inner, state),
            Task::Holds(cells, digits) => special::holds(cells, digits, state),
            Task::Sandwich(line, total) => special::sandwich(line, *total, self.sets, state),
        }
    }
}

struct Houses<'a> {
    all: Vec<&'a [usize]>,
    sight: &'a Sight,
}

impl Houses<'_> {
    fn shadows(&self, cells: &[usize]) -> Vec<Shadow> {
        let mut shadows = Vec::new();
        for (at, &cell) in cells.iter().enumerate() {
            for home in self.sight.homes(cell) {
                let is_inside = |&cell: &usize| self.sight.homes(cell).contains(home);
                if !cells[..at].iter().any(is_inside) && cells[at + 1..].iter().any(is_inside) {
                    let beyond = cells.iter().filter(|cell| !is_inside(cell));
                    let mut others = short(self.all[*home]);
                    others.retain(|&cell| !cells.contains(&cell.into()));
                    let beyond = beyond.map(|&cell| cell as At).collect();
                    shadows.push(Shadow { beyond, others });
                }
            }
        }
        shadows
    }

    fn total(&self, sum: &Sum) -> Total {
        let parts = self
            .sight
            .parts(&sum.terms)
            .into_iter()
            .map(|(weight, cells)| Part {
                shadows: self.shadows(&cells),
                cells: short(&cells),
                weight,
            });
        Total {
            parts: parts.collect(),
            total: sum.total,
        }
    }
}

#[cfg(test)]
mod tests;

//! Killer cages, grown over a full grid.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::square::{extent, neighbours};
use crate::engine::search::{Mask, bit};

/// The most cells in a cage.
const LARGEST: usize = 5;

/// How often cages are grown again to be rid of single cells, or of a rival solution.
const RETRIES: usize = 30;

/// The sizes that cages aim for, each as likely as the next. Larger cages make harder puzzles.
pub type Sizes = &'static [usize];

/// A grid cut into cages, none of which holds a digit twice.
#[derive(Clone)]
pub struct Cages<'a> {
    side: usize,
    solution: &'a [u8],
    sizes: Sizes,
    /// Whether the cages look the same upside down.
    is_symmetric: bool,
    is_free: Vec<bool>,
    cells: Vec<Vec<usize>>,
}

impl<'a> Cages<'a> {
    /// Covers `solution` with cages.
    pub fn new(
        solution: &'a [u8],
        sizes: Sizes,
        is_symmetric: bool,
        random: &mut impl Rng,
    ) -> Self {
        let mut cages = Self {
            side: solution.len().isqrt(),
            solution,
            sizes,
            is_symmetric,
            is_free: vec![true; solution.len()],
            cells: Vec::new(),
        };
        cages.cover(random);
        for _ in 0..RETRIES {
            let Some(single) = cages.cells.iter().find(|cage| cage.len() == 1) else {
                break;
            };
            cages = cages.regrown(single[0], random);
        }
        cages
    }

    /// The cells of each cage, and their sum, in reading order.
    pub fn with_sums(&self) -> Vec<(Vec<usize>, u32)> {
        let mut cages = self.cells.clone();
        cages.iter_mut().for_each(|cage| cage.sort_unstable());
        cages.sort_unstable();
        let sums = Vec::from_iter(cages.iter().map(|cage| sum(cage, self.solution)));
        cages.into_iter().zip(sums).collect()
    }

    /// Redraws a few cages so that `rival` no longer fits, if that can be done.
    pub fn rule_out(&mut self, rival: &[u8], random: &mut impl Rng) {
        let differs = |&cell: &usize| rival[cell] != self.solution[cell];
        let doubtful = Vec::from_iter((0..rival.len()).filter(differs));
        let singles = |cages: &Self| cages.cells.iter().filter(|cage| cage.len() == 1).count();
        for _ in 0..RETRIES {
            let Some(&cell) = doubtful.choose(random) else {
                return;
            };
            let other = self.regrown(cell, random);
            let objects = |cage: &Vec<usize>| sum(cage, rival) != sum(cage, self.solution);
            if other.cells.iter().any(objects) && singles(&other) <= singles(self) {
                *self = other;
                return;
            }
        }
    }

    /// A copy in which the cages at and beside `cell` are new.
    fn regrown(&self, cell: usize, random: &mut impl Rng) -> Self {
        let mut copy = self.clone();
        let near = neighbours(self.side, cell).chain([cell]);
        let near = Vec::from_iter(near.flat_map(|cell| [cell, self.image(cell)]));
        let is_near = |cage: &mut Vec<usize>| cage.iter().any(|cell| near.contains(cell));
        for cell in copy.cells.extract_if(.., is_near).flatten() {
            copy.is_free[cell] = true;
        }
        copy.cover(random);
        copy
    }

    /// Puts every free cell in a cage, the most hemmed in first, so that few are stranded.
    fn cover(&mut self, random: &mut impl Rng) {
        let centre = self.solution.len() / 2;
        if self.is_symmetric && self.side % 2 == 1 && self.is_free[centre] {
            let beside = self.free_beside(centre).collect::<Vec<_>>();
            let arms = beside.choose(random).map(|&cell| [cell, self.image(cell)]);
            let cage = Vec::from_iter(arms.into_iter().flatten().chain([centre]));
            cage.iter().for_each(|&cell| self.is_free[cell] = false);
            self.cells.push(cage);
        }
        let mut free = Vec::from_iter((0..self.solution.len()).filter(|&cell| self.is_free[cell]));
        free.shuffle(random);
        while let Some(&first) = free.iter().min_by_key(|&&at| self.free_beside(at).count()) {
            let cage = self.grow(first, random);
            if cage.len() > 1 || !self.adopt(first) {
                if self.is_symmetric {
                    self.cells
                        .push(cage.iter().map(|&cell| self.image(cell)).collect());
                }
                self.cells.push(cage);
            }
            free.retain(|&cell| self.is_free[cell]);
        }
    }

    fn grow(&mut self, first: usize, random: &mut impl Rng) -> Vec<usize> {
        let size = self.sizes[random.random_range(0..self.sizes.len())];
        let (mut cage, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next {
            cage.push(cell);
            let image = self.image(cell);
            (self.is_free[cell], self.is_free[image]) = (false, false);
            if cage.len() >= size {
                break;
            }
            // A cell that touches the cage twice is listed twice, which favours plump shapes.
            let beside = cage.iter().flat_map(|&cell| self.free_beside(cell));
            let choices = Vec::from_iter(beside.filter(|&cell| self.may_join(&cage, cell)));
            let stranded = choices
                .iter()
                .find(|&&cell| self.free_beside(cell).count() == 0);
            next = stranded.or_else(|| choices.choose(random)).copied();
        }
        cage
    }

    /// Adds a lone cell to the smallest cage beside it that can take it.
    fn adopt(&mut self, cell: usize) -> bool {
        let touches = |cage: &[usize]| neighbours(self.side, cell).any(|at| cage.contains(&at));
        let is_own_image =
            |cage: &[usize]| self.is_symmetric && cage.contains(&self.image(cage[0]));
        let hosts = self.cells.iter();
        let hosts = hosts.filter(|it| touches(it) && !is_own_image(it) && self.may_join(it, cell));
        let Some(host) = hosts.min_by_key(|cage| cage.len()).map(|cage| cage[0]) else {
            return false;
        };
        let (host_image, image) = (self.image(host), self.image(cell));
        for cage in &mut self.cells {
            if cage.contains(&host) {
                cage.push(cell);
            } else if cage.contains(&host_image) {
                cage.push(image);
            }
        }
        true
    }

    fn may_join(&self, cage: &[usize], cell: usize) -> bool {
        let grown = [cage, &[cell]].concat();
        let all_differ = |place: &dyn Fn(usize) -> usize| {
            let digits = grown.iter().map(|&cell| bit(self.solution[place(cell)]));
            digits.fold(0, |all: Mask, one| all | one).count_ones() as usize == grown.len()
        };
        let (high, wide) = extent(self.side, &grown);
        // A cage of every digit would say nothing by its sum.
        grown.len() <= LARGEST.min(self.side - 1)
            && high.max(wide) < LARGEST
            && all_differ(&|cell| cell)
            && all_differ(&|cell| self.image(cell))
    }

    fn free_beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        neighbours(self.side, cell).filter(|&cell| self.is_free[cell])
    }

    fn image(&self, cell: usize) -> usize {
        match self.is_symmetric {
            true => self.solution.len() - 1 - cell,
            false => cell,
        }
    }
}

fn sum(cage: &[usize], grid: &[u8]) -> u32 {
    cage.iter().map(|&cell| u32::from(grid[cell])).sum()
}

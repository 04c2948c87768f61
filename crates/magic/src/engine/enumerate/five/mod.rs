//! All magic squares of order 5, found a whole line at a time.
//!
//! 1. `lines`: 1,394 sets of five numbers have the magic sum.
//! 2. `join`: five disjoint ones are the rows, and five that cross each row once are the columns.
//!    That is a semi-magic square, up to the order of its rows and columns.
//! 3. `diagonals`: each pair of transversals that can be its diagonals is a hit.
//! 4. `family`: a hit stands for 32 magic squares.
//!
//! The vector code is inlined into one function for each level. A closure that is not would lose
//! the level's instructions, which is why its loops are plain.
#![allow(clippy::needless_range_loop)]

mod diagonals;
mod family;
mod join;
mod lines;

use fearless_simd::{Simd, dispatch};
use kletka_core::VectorLevel;

use crate::Class;
use diagonals::{BATCH, Batch, Quartet};
pub use family::Family;
use join::Joiner;
pub use lines::Numbers;
use lines::{Set, Stem};

/// The search, cut into some thousands of independent parts that are the same on every machine.
#[derive(Debug)]
pub struct Search {
    stems: Vec<Stem>,
    quartets: Vec<Quartet>,
    /// A stem, and a second row.
    parts: Vec<(usize, Set)>,
}

impl Default for Search {
    fn default() -> Self {
        let stems = lines::stems();
        let parts_of = |(index, stem)| Stem::second_rows(stem).map(move |row| (index, row));
        Self {
            parts: stems.iter().enumerate().flat_map(parts_of).collect(),
            quartets: diagonals::quartets(),
            stems,
        }
    }
}

impl Search {
    /// How many parts there are.
    pub fn parts(&self) -> usize {
        self.parts.len()
    }

    /// The working memory for one thread. Every level gives the same squares in the same order.
    pub fn worker(&self, level: VectorLevel) -> Worker<'_> {
        Worker {
            search: self,
            level,
            joiner: Joiner::default(),
            batch: Batch::new(),
        }
    }
}

/// Searches parts on one thread.
pub struct Worker<'a> {
    search: &'a Search,
    level: VectorLevel,
    joiner: Joiner,
    batch: Box<Batch>,
}

/// What to do with each batch.
enum Task<'a> {
    CountSemiMagic(&'a mut u64),
    CountHits(&'a mut u64),
    CountHitsByCentre(&'a mut [u64; 25]),
    CountClassByCentre(Class, &'a mut [u64; 25]),
    ListSemiMagic(&'a mut Vec<Family>),
    List(Class, &'a mut Vec<Family>),
}

impl Worker<'_> {
    /// How many squares of the class a part has, up to rotation and reflection.
    pub fn count(&mut self, part: usize, class: Class) -> u64 {
        let mut found = 0;
        let (task, each) = match class {
            Class::Normal => (Task::CountHits(&mut found), Family::MAGIC),
            Class::SemiMagic => (Task::CountSemiMagic(&mut found), Family::SEMI_MAGIC),
            _ => return self.count_by_centre(part, class).iter().sum(),
        };
        let with_complements = self.run(part, task);
        found * each * if with_complements { 2 } else { 1 }
    }

    /// The same count for each number at the centre, from 1.
    pub fn count_by_centre(&mut self, part: usize, class: Class) -> [u64; 25] {
        let mut found = [0; 25];
        let (task, each) = match class {
            Class::Normal => (Task::CountHitsByCentre(&mut found), Family::MAGIC),
            // Reordering rows and columns brings every cell to the centre equally often.
            Class::SemiMagic => return [self.count(part, class) / 25; 25],
            _ => (Task::CountClassByCentre(class, &mut found), 1),
        };
        let complements = u64::from(self.run(part, task));
        std::array::from_fn(|centre| each * (found[centre] + complements * found[24 - centre]))
    }

    /// A part's families that have a member of the class.
    pub fn families(&mut self, part: usize, class: Class) -> Vec<Family> {
        let mut found = Vec::new();
        let task = match class {
            Class::SemiMagic => Task::ListSemiMagic(&mut found),
            _ => Task::List(class, &mut found),
        };
        if self.run(part, task) {
            for index in 0..found.len() {
                found.push(found[index].complement());
            }
        }
        found
    }

    /// Returns whether what was found stands for its complements too.
    fn run(&mut self, part: usize, mut task: Task) -> bool {
        let (stem, second) = self.search.parts[part];
        let stem = &self.search.stems[stem];
        dispatch!(self.level.simd(), simd => self.explore(simd, stem, second, &mut task));
        stem.with_complements
    }

    #[inline(always)]
    fn explore<S: Simd>(&mut self, simd: S, stem: &Stem, second: Set, task: &mut Task) {
        let thirds = self.joiner.start(simd, stem, second);
        for (index, &third) in thirds.iter().enumerate() {
            self.joiner.extend(simd, [stem.first_row, second, third]);
            let squares = &mut self.joiner.squares;
            let (left, right) = (squares.left.as_slice(), squares.right.as_slice());
            // Until the end, what does not fill a batch waits for more.
            let ready = match index + 1 < thirds.len() {
                true => left.len() / BATCH * BATCH,
                false => left.len(),
            };
            for (left, right) in left[..ready]
                .chunks(BATCH)
                .zip(right[..ready].chunks(BATCH))
            {
                task.take(
                    simd,
                    &mut self.batch,
                    stem.heads,
                    [left, right],
                    &self.search.quartets,
                );
            }
            if ready > 0 {
                squares.left.drop_front(ready);
                squares.right.drop_front(ready);
            }
        }
    }
}

impl Task<'_> {
    #[inline(always)]
    fn take<S: Simd>(
        &mut self,
        simd: S,
        batch: &mut Batch,
        heads: [u8; 5],
        packed: [&[u32]; 2],
        quartets: &[Quartet],
    ) {
        // Merely counting semi-magic squares needs no look at them.
        if !matches!(self, Self::CountSemiMagic(_)) {
            batch.load(simd, heads, packed);
        }
        match self {
            Self::CountSemiMagic(count) => **count += packed[0].len() as u64,
            Self::CountHits(count) => **count += batch.count(simd, quartets),
            Self::CountHitsByCentre(counts) => batch.hits(quartets, &mut |hit| {
                counts[usize::from(hit.centre() - 1)] += 1;
            }),
            Self::CountClassByCentre(class, counts) => batch.hits(quartets, &mut |hit| {
                counts[usize::from(hit.centre() - 1)] += hit.family().count(*class);
            }),
            Self::ListSemiMagic(found) => {
                found.extend((0..batch.len()).map(|lane| Family(batch.square(lane))));
            }
            Self::List(class, found) => batch.hits(quartets, &mut |hit| {
                found.extend(Some(hit.family()).filter(|family| family.count(*class) > 0));
            }),
        }
    }
}

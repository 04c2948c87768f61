//! Gathers the rows of grids of a known height, so that a grid with a row too few or too many
//! does not borrow from its neighbour.

use std::mem;

use super::{Batch, ReadError, Whole};

/// Rows that belong together, each with its line number. Never empty.
pub type Block<T> = Vec<(u64, T)>;

/// The most rows of grids of this height that are held until their end shows where to cut them.
pub fn longest_run(height: usize) -> usize {
    ((1 << 27) / height.max(1)).min(1 << 21).max(2 * height)
}

/// The error for a longer run, which begins on `line`.
pub fn run_too_long(line: u64, height: usize) -> ReadError {
    let most = longest_run(height);
    let cause = say!(
        "grids with nothing to part them may run to at most {most} rows; \
         put a wider gap or a title after each"
    );
    ReadError::new(line, cause)
}

/// Rows waiting to become grids.
///
/// Rows with nothing between them form a *run*. A run of whole grids is cut into them. Short runs
/// are joined if they make exactly one grid, as when empty lines part the bands. Anything else
/// comes out as one block of the wrong height, for the caller to refuse.
///
/// Where the gap between grids is the same as the gap inside them, a lost run shows only at the
/// end, as rows left over. So grids made of short runs are held until something surer ends them.
#[derive(Debug)]
pub struct Rows<T> {
    height: usize,
    /// Blocks made of short runs, each with its number of runs.
    held: Vec<(Block<T>, usize)>,
    /// Later short runs, together less than a grid.
    short: Block<T>,
    short_runs: usize,
    run: Block<T>,
    /// Empty lines since the last row, and between the first two short runs.
    gap: usize,
    inner_gap: Option<usize>,
    /// The rows have passed the limit, and the rest of them are dropped.
    is_refused: bool,
}

impl<T> Rows<T> {
    /// For grids of `height` rows.
    pub fn new(height: usize) -> Self {
        Self {
            height,
            held: Vec::new(),
            short: Vec::new(),
            short_runs: 0,
            run: Vec::new(),
            gap: 0,
            inner_gap: None,
            is_refused: false,
        }
    }

    /// Whether no row is waiting.
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && self.short.is_empty() && self.run.is_empty() && !self.is_refused
    }

    /// How many rows have come since the last gap.
    pub fn run(&self) -> usize {
        self.run.len()
    }

    /// Adds a row, damaged or not. If the rows run on past the limit, that is one error.
    pub fn push<P, W: Whole<P>>(&mut self, line: u64, row: T, batch: &mut Batch<P, W>) {
        let gap = mem::take(&mut self.gap);
        if gap > 0 && !self.short.is_empty() {
            self.inner_gap.get_or_insert(gap);
        }
        if self.run.len() + self.held.len() * self.height >= longest_run(self.height) {
            let held = mem::take(&mut self.held).into_iter().flat_map(|it| it.0);
            let mut rows = held
                .chain(mem::take(&mut self.short))
                .chain(mem::take(&mut self.run));
            (self.is_refused, self.short_runs) = (true, 0);
            return batch.put(Err(run_too_long(
                rows.next().map_or(line, |row| row.0),
                self.height,
            )));
        }
        self.run.extend((!self.is_refused).then_some((line, row)));
    }

    /// Notes an empty line, and returns the blocks that are now settled.
    #[must_use]
    pub fn gap(&mut self) -> Vec<Block<T>> {
        self.gap += 1;
        match self.inner_gap {
            Some(inner_gap) if self.gap > inner_gap => self.end(),
            None if self.is_refused => self.end(),
            _ => self.end_run(),
        }
    }

    /// Notes something that no grid spans, such as a title, and returns all that was waiting.
    #[must_use]
    pub fn end(&mut self) -> Vec<Block<T>> {
        let mut settled = self.end_run();
        settled.extend(self.release());
        (self.inner_gap, self.is_refused) = (None, false);
        settled
    }

    fn end_run(&mut self) -> Vec<Block<T>> {
        if self.run.is_empty() {
            return Vec::new();
        }
        if self.run.len() < self.height {
            self.join_run();
            return Vec::new();
        }
        let mut settled = self.release();
        if self.run.len().is_multiple_of(self.height) {
            let mut rows = self.run.drain(..).peekable();
            while rows.peek().is_some() {
                settled.push(rows.by_ref().take(self.height).collect());
            }
        } else {
            settled.push(mem::take(&mut self.run));
        }
        settled
    }

    fn join_run(&mut self) {
        let (before, after) = (self.short.len(), self.short.len() + self.run.len());
        // A run that overfills the grid starts the next one, unless it is nearer the mark with it.
        if after.abs_diff(self.height) >= self.height - before {
            self.hold();
        }
        self.short.append(&mut self.run);
        self.short_runs += 1;
        if self.short.len() >= self.height {
            self.hold();
        }
    }

    fn hold(&mut self) {
        if !self.short.is_empty() {
            let runs = mem::take(&mut self.short_runs);
            self.held.push((mem::take(&mut self.short), runs));
        }
    }

    /// Whole blocks beside a damaged one are trusted only if all have the same number of runs.
    /// Otherwise a run was lost or added, any of them may straddle two grids, and they become one.
    /// Where each row is a run, a row that was added beside another is such damage too.
    fn release(&mut self) -> Vec<Block<T>> {
        self.hold();
        let held = mem::take(&mut self.held);
        let whole = held.iter().filter(|(rows, _)| rows.len() == self.height);
        let is_mixed = (1..held.len()).contains(&whole.count());
        let is_double_spaced = held.iter().any(|(_, runs)| *runs == self.height)
            && held.iter().all(|(_, runs)| runs + 1 >= self.height);
        let may_straddle = (is_mixed || is_double_spaced && self.height > 3)
            && held.iter().any(|(_, runs)| *runs != held[0].1);
        let blocks = held.into_iter().map(|(rows, _)| rows);
        match may_straddle {
            true => vec![blocks.flatten().collect()],
            false => blocks.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The heights of the blocks, where `r` is a row and a space an empty line.
    fn heights(lines: &str) -> Vec<usize> {
        let mut rows = Rows::new(4);
        let mut blocks = Vec::new();
        for line in lines.chars() {
            match line {
                'r' => rows.push(0, (), &mut Batch::<()>::default()),
                _ => blocks.extend(rows.gap()),
            }
        }
        blocks.extend(rows.end());
        blocks.iter().map(Vec::len).collect()
    }

    #[test]
    fn grids_are_found_however_they_are_spaced() {
        for lines in [
            "rrrrrrrr",
            " rrrr  rrrr ",
            "rr rr rr rr",
            "r r r r  r r r r",
        ] {
            assert_eq!(heights(lines), [4, 4], "{lines}");
        }
    }

    #[test]
    fn a_grid_of_the_wrong_height_leaves_its_neighbours_whole() {
        assert_eq!(heights("rrrr rrr rrrr"), [4, 3, 4]);
        assert_eq!(heights("rrrr rrrrr rrrr"), [4, 5, 4]);
        assert_eq!(heights("r r r  r r r r"), [3, 4]);
        assert_eq!(heights("rr rrr rr rr"), [5, 4]);
        assert_eq!(heights("r r r r r  r r r r"), [5, 4]);
        assert_eq!(heights("rrrrrrr"), [7]);
    }

    #[test]
    fn evenly_spaced_grids_never_borrow_rows() {
        assert_eq!(heights("r r r r r r r"), [7]);
        assert_eq!(heights("r r r r r r r r r"), [9]);
        assert_eq!(heights("r rr r r r r r r"), [9]);
        assert_eq!(heights("r r r r r rr r"), [8]);
        assert_eq!(heights("rr rr rr rr rr"), [10]);
        assert_eq!(heights("rr rr rr  rr rr"), [6, 4]);
        assert_eq!(heights("rr rr rr rrrr"), [6, 4]);
    }

    #[test]
    fn a_run_past_the_limit_is_one_error_and_the_next_is_read() {
        let mut rows = Rows::new(10_000);
        let mut batch = Batch::<()>::default();
        (1..50_000).for_each(|line| rows.push(line, (), &mut batch));
        assert!(rows.gap().is_empty());
        rows.push(0, (), &mut batch);
        assert_eq!(rows.end().len(), 1);
        assert_eq!(
            Vec::from_iter(batch.into_records()),
            [Err(run_too_long(1, 10_000))]
        );
    }
}

//! Gathers the rows of grids of a known height, so that a grid with a row too few or too many
//! does not borrow from its neighbour.

use std::mem;

/// Rows that belong together, each with its line number. Never empty.
pub type Block<T> = Vec<(u64, T)>;

/// A run of rows this many grids long is taken to be whole grids so far, to keep memory bounded.
/// Large grids get fewer, but never only one: a row too many must still spoil its grid.
pub fn longest_run(height: usize) -> usize {
    (1024 * 64 * 64 / height.saturating_mul(height).max(1)).clamp(2, 1024)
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
        }
    }

    /// Whether no row is waiting.
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && self.short.is_empty() && self.run.is_empty()
    }

    /// The rows since the last gap.
    pub fn run(&mut self) -> &mut Block<T> {
        &mut self.run
    }

    /// Adds a row, damaged or not, and returns the blocks that are now settled.
    #[must_use]
    pub fn push(&mut self, line: u64, row: T) -> Vec<Block<T>> {
        let gap = mem::take(&mut self.gap);
        if gap > 0 && !self.short.is_empty() {
            self.inner_gap.get_or_insert(gap);
        }
        let is_long = self.run.len() == longest_run(self.height) * self.height;
        let settled = if is_long { self.end() } else { Vec::new() };
        self.gap = 0;
        self.run.push((line, row));
        settled
    }

    /// Notes an empty line, and returns the blocks that are now settled.
    #[must_use]
    pub fn gap(&mut self) -> Vec<Block<T>> {
        self.gap += 1;
        match self.inner_gap {
            Some(inner_gap) if self.gap > inner_gap => self.end(),
            _ => self.end_run(),
        }
    }

    /// Notes something that no grid spans, such as a title, and returns all that was waiting.
    #[must_use]
    pub fn end(&mut self) -> Vec<Block<T>> {
        let mut settled = self.end_run();
        settled.extend(self.release());
        self.inner_gap = None;
        settled
    }

    fn end_run(&mut self) -> Vec<Block<T>> {
        if self.run.is_empty() {
            return Vec::new();
        }
        if self.run.len() < self.height {
            self.join_run();
            let is_long = self.held.len() >= longest_run(self.height) && self.short.is_empty();
            return if is_long { self.release() } else { Vec::new() };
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
            blocks.extend(if line == 'r' {
                rows.push(0, ())
            } else {
                rows.gap()
            });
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
    fn evenly_spaced_grids_are_not_held_without_end() {
        let mut rows = Rows::new(2);
        let mut settled = 0;
        for _ in 0..2 * longest_run(2) {
            settled += rows.push(0, ()).len() + rows.gap().len();
        }
        assert_eq!(settled, 1024);
    }

    #[test]
    fn only_a_few_large_grids_are_held() {
        let mut rows = Rows::new(1000);
        let first = (0..).position(|line| !rows.push(line, ()).is_empty());
        assert_eq!(first, Some(4000));
    }
}

//! When to stop deducing for a job that costs the same for one lane as for all.

/// The passes that lanes have lost while waiting for a job.
///
/// Doing the job once the wait has cost as much as the job itself wastes the least, whether lanes
/// come to it all at once, as with easy puzzles, or one by one.
#[derive(Clone, Copy, Default)]
pub struct StepScheduler {
    lost: usize,
}

impl StepScheduler {
    /// Counts another pass for the `waiting` lanes, and says whether to do the job now instead.
    /// It holds up the `working` lanes for `cost` hundredths of a pass.
    #[inline(always)]
    pub fn is_due(&mut self, waiting: usize, working: usize, cost: usize) -> bool {
        self.lost += waiting;
        let due = waiting > 0 && 100 * self.lost >= cost * working;
        if due {
            self.lost = 0;
        }
        due
    }
}

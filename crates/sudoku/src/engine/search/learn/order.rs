//! Which variable to guess next: the one most involved in recent conflicts.

/// How much more a conflict counts than the one before.
const GROWTH: f32 = 1.02;

const ABSENT: u32 = u32::MAX;

/// A heap of variables, the most active on top.
pub struct Order {
    activity: Vec<f32>,
    heap: Vec<u32>,
    places: Vec<u32>,
    reward: f32,
}

impl Order {
    pub fn new(variables: usize) -> Self {
        Self {
            activity: vec![0.0; variables],
            heap: (0..variables as u32).collect(),
            places: (0..variables as u32).collect(),
            reward: 1.0,
        }
    }

    #[inline]
    pub fn reward(&mut self, variable: usize) {
        self.activity[variable] += self.reward;
        if self.places[variable] != ABSENT {
            self.raise(variable as u32, self.places[variable] as usize);
        }
    }

    /// Makes all rewards so far count for a little less than those to come.
    pub fn age(&mut self) {
        self.reward *= GROWTH;
        if self.reward > 1e20 {
            self.activity
                .iter_mut()
                .for_each(|old| *old = (*old * 1e-20).max(1e-15));
            self.reward *= 1e-20;
        }
    }

    #[inline]
    pub fn restore(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(0);
            self.raise(variable as u32, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()? as usize;
        let last = self.heap.pop()?;
        let mut at = 0;
        while 2 * at + 1 < self.heap.len() {
            let (left, right) = (2 * at + 1, (2 * at + 2).min(self.heap.len() - 1));
            let child = left + usize::from(self.activity_at(right) > self.activity_at(left));
            self.put(self.heap[child], at);
            at = child;
        }
        if !self.heap.is_empty() {
            self.raise(last, at);
        }
        self.places[top] = ABSENT;
        Some(top)
    }

    #[inline]
    fn raise(&mut self, variable: u32, mut at: usize) {
        let activity = self.activity[variable as usize];
        while at > 0 && self.activity_at((at - 1) / 2) < activity {
            self.put(self.heap[(at - 1) / 2], at);
            at = (at - 1) / 2;
        }
        self.put(variable, at);
    }

    #[inline]
    fn activity_at(&self, at: usize) -> f32 {
        self.activity[self.heap[at] as usize]
    }

    #[inline]
    fn put(&mut self, variable: u32, at: usize) {
        self.heap[at] = variable;
        self.places[variable as usize] = at as u32;
    }
}

//! Deduction by triads, in every lane at once.
//!
//! A triad is the three cells where a line meets a box. A band, or a stack, is nine of them:
//!
//! ```text
//!              box 0     box 1     box 2
//!     line 0   [. . .]   [. . .]   [. . .]      triads 0 1 2
//!     line 1   [. . .]   [. . .]   [. . .]             3 4 5
//!     line 2   [. . .]   [. . .]   [. . .]             6 7 8
//! ```
//!
//! Each triad holds exactly three digits, and each digit lies in one triad of every line and of
//! every box. Those two facts give singles, locked candidates, and the triples inside a triad.

use fearless_simd::Simd;

use super::boards::Boards;
use super::number::{any_and_several, at_least};
use super::plane::Plane;

/// The first cells of the nine triads of the first band, or of the first stack.
const BAND: [u8; 9] = [0, 3, 6, 9, 12, 15, 18, 21, 24];
const STACK: [u8; 9] = [0, 27, 54, 1, 28, 55, 2, 29, 56];

/// The cells of a triad.
#[inline(always)]
fn triad_cells<const STACKS: bool>(chute: usize, triad: usize) -> [usize; 3] {
    let (first, stride) = match STACKS {
        false => (27 * chute + usize::from(BAND[triad]), 1),
        true => (3 * chute + usize::from(STACK[triad]), 9),
    };
    // This changes nothing, but spares every access its bounds check.
    let first = first.min(80 - 2 * stride);
    [first, first + stride, first + 2 * stride]
}

/// What a pass learned.
#[derive(Clone, Copy)]
pub struct Progress<S: Simd> {
    /// The lanes that surely have no solution.
    pub dead: Plane<S>,
    /// The lanes that settled a cell.
    pub moving: Plane<S>,
    /// The lanes that still have an open cell.
    pub open: Plane<S>,
}

/// What is known of one chute, by triad and digit.
pub struct Triads<S: Simd> {
    /// The digits that a triad may hold.
    may: [[Plane<S>; 9]; 9],
    /// The digits that it surely holds.
    must: [[Plane<S>; 9]; 9],
}

impl<S: Simd> Triads<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let nothing = [[Plane::none(simd); 9]; 9];
        Self {
            may: nothing,
            must: nothing,
        }
    }

    /// Deduces once in each band, or in each stack.
    ///
    /// A settled cell keeps its digit even in a dead lane, which the trail relies on.
    #[inline(always)]
    pub fn pass<const STACKS: bool>(&mut self, simd: S, boards: &mut Boards<S>) -> Progress<S> {
        let none = Plane::none(simd);
        let mut progress = Progress {
            dead: none,
            moving: none,
            open: none,
        };
        for chute in 0..3 {
            for triad in 0..9 {
                let at = triad_cells::<STACKS>(chute, triad);
                progress.dead |= self.gather(simd, triad, boards, at);
            }
            for digit in 0..9 {
                progress.dead |= self.arrange(simd, digit);
            }
            for triad in 0..9 {
                let at = triad_cells::<STACKS>(chute, triad);
                self.narrow(simd, triad, boards, at, &mut progress);
            }
        }
        progress
    }

    /// Sums up a triad's cells. Returns the lanes where it cannot be filled.
    #[inline(always)]
    fn gather(&mut self, simd: S, triad: usize, boards: &Boards<S>, at: [usize; 3]) -> Plane<S> {
        let (a, b, c) = (
            &boards.cells[at[0]],
            &boards.cells[at[1]],
            &boards.cells[at[2]],
        );
        let mut may = [Plane::none(simd); 9];
        for digit in 0..9 {
            may[digit] = Plane::any([a[digit], b[digit], c[digit]]);
            self.may[triad][digit] = may[digit];
        }
        let possible = at_least(&may);
        // A triad holds exactly three digits, so three possible digits are three certain ones.
        let sure_a = !(boards.open[at[0]] & possible.four);
        let sure_b = !(boards.open[at[1]] & possible.four);
        let sure_c = !(boards.open[at[2]] & possible.four);
        for digit in 0..9 {
            self.must[triad][digit] =
                (a[digit] & sure_a) | (b[digit] & sure_b) | (c[digit] & sure_c);
        }
        !possible.three
    }

    /// Keeps the triads that take part in a way to put the digit once in each line and box.
    /// Returns the lanes where there is no such way.
    #[inline(always)]
    fn arrange(&mut self, simd: S, digit: usize) -> Plane<S> {
        let mut free = [[Plane::none(simd); 3]; 3];
        for line in 0..3 {
            for k in 0..3 {
                let elsewhere = self.must[3 * line + (k + 1) % 3][digit]
                    | self.must[3 * line + (k + 2) % 3][digit];
                free[line][k] = self.may[3 * line + k][digit] & !elsewhere;
            }
        }
        // The six ways are the diagonals of the 3x3 triads, wrapping round.
        let (mut falling, mut rising) = (free[0], free[0]);
        for k in 0..3 {
            falling[k] = free[0][k] & free[1][(k + 1) % 3] & free[2][(k + 2) % 3];
            rising[k] = free[0][k] & free[1][(k + 2) % 3] & free[2][(k + 1) % 3];
        }
        let mut may = free;
        for line in 0..3 {
            for k in 0..3 {
                may[line][k] = falling[(k + 2 * line) % 3] | rising[(k + line) % 3];
            }
            for k in 0..3 {
                let elsewhere = may[line][(k + 1) % 3] | may[line][(k + 2) % 3];
                self.may[3 * line + k][digit] = may[line][k];
                self.must[3 * line + k][digit] = !elsewhere;
            }
        }
        !Plane::any(may[0])
    }

    /// Applies what is known of a triad to its cells.
    #[inline(always)]
    fn narrow(
        &self,
        simd: S,
        triad: usize,
        boards: &mut Boards<S>,
        at: [usize; 3],
        progress: &mut Progress<S>,
    ) {
        let cells = &mut boards.cells;
        let (may, must) = (&self.may[triad], &self.must[triad]);
        let certain = at_least(must);
        progress.dead |= certain.four;
        let (mut allowed, mut lone) = (*must, *must);
        for digit in 0..9 {
            allowed[digit] |= may[digit] & !certain.three;
            lone[digit] &= !Plane::most([
                cells[at[0]][digit],
                cells[at[1]][digit],
                cells[at[2]][digit],
            ]);
        }
        for cell in at {
            let candidates = &mut cells[cell];
            // A certain digit with only one cell left claims that cell.
            let mut claimed = Plane::none(simd);
            for digit in 0..9 {
                claimed |= lone[digit] & candidates[digit];
            }
            for digit in 0..9 {
                candidates[digit] &= allowed[digit].if_either(lone[digit], !claimed);
            }
            let (any, open) = any_and_several(candidates);
            progress.dead |= !any;
            progress.moving |= boards.open[cell] & !open;
            progress.open |= open;
            boards.open[cell] = open;
        }
    }
}

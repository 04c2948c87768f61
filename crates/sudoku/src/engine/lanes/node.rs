//! A grid on its way into or out of the lanes.
//!
//! ```text
//!     byte 0..40    cell n in the low half, cell 40 + n in the high half; 0 is a blank
//!     byte 40       cell 80
//! ```

use crate::Grid;

/// The bytes of a node.
pub const BYTES: usize = 48;
/// How many bytes hold two cells. The next holds the last cell.
pub const PAIRS: usize = 40;

/// See the module's diagram.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Node(pub [u8; BYTES]);

impl Node {
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        let mut bytes = [0; BYTES];
        for pair in 0..PAIRS {
            bytes[pair] = grid.0[pair] | grid.0[PAIRS + pair] << 4;
        }
        bytes[PAIRS] = grid.0[2 * PAIRS];
        Self(bytes)
    }

    #[inline(always)]
    pub fn write_to(&self, grid: &mut Grid) {
        for pair in 0..PAIRS {
            grid.0[pair] = self.0[pair] & 0xF;
        }
        for pair in 0..PAIRS {
            grid.0[PAIRS + pair] = self.0[pair] >> 4;
        }
        grid.0[2 * PAIRS] = self.0[PAIRS];
    }
}

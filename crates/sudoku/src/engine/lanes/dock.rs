//! Moves grids in and out of the lanes.
//!
//! In the lanes, a node is one bit of each of many planes; outside, it is bytes that lie
//! together. So all lanes are transposed at once, in two steps, each of which undoes itself:
//!
//! 1. Eight planes trade bits, until vector `j` holds one byte of the nodes `j`, `j + 8`, ...
//! 2. Sixteen such vectors trade bytes, until each block of 16 bytes is a third of one node.

use fearless_simd::Simd;

use super::boards::{Boards, Candidates, Digits};
use super::node::{self, Node};
use super::plane::Plane;

const BLOCK: usize = 16;
const PIECES: usize = node::BYTES / BLOCK;

/// One node for each lane.
pub struct Dock<S: Simd> {
    /// By the lane's place in its byte, then by the third of the node.
    vectors: [[[Plane<S>; BLOCK]; PIECES]; 8],
}

impl<S: Simd> Dock<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            vectors: [[[Plane::none(simd); BLOCK]; PIECES]; 8],
        }
    }

    #[inline(always)]
    fn piece(&mut self, lane: usize, piece: usize) -> &mut [u8] {
        let block = lane % Plane::<S>::LANES / (8 * BLOCK);
        &mut self.vectors[lane % 8][piece][lane / 8 % BLOCK].bytes_mut()[BLOCK * block..][..BLOCK]
    }

    #[inline(always)]
    pub fn read(&mut self, lane: usize) -> Node {
        let mut node = Node([0; node::BYTES]);
        for piece in 0..PIECES {
            node.0[BLOCK * piece..][..BLOCK].copy_from_slice(self.piece(lane, piece));
        }
        node
    }

    #[inline(always)]
    pub fn write(&mut self, lane: usize, node: &Node) {
        for piece in 0..PIECES {
            self.piece(lane, piece)
                .copy_from_slice(&node.0[BLOCK * piece..][..BLOCK]);
        }
    }

    /// Copies a digit for each cell of every lane here.
    #[inline(always)]
    pub fn unload(&mut self, simd: S, digits: &Digits<S>) {
        let none = Plane::none(simd);
        for pair in 0..node::PAIRS {
            let [a, b, c, d] = digits[pair];
            let [e, f, g, h] = digits[node::PAIRS + pair];
            self.put_byte(pair, [a, b, c, d, e, f, g, h]);
        }
        let [a, b, c, d] = digits[2 * node::PAIRS];
        self.put_byte(node::PAIRS, [a, b, c, d, none, none, none, none]);
        self.trade_bytes();
    }

    /// Starts each of the `fresh` lanes on its node.
    #[inline(always)]
    pub fn load(&mut self, boards: &mut Boards<S>, fresh: Plane<S>) {
        self.trade_bytes();
        for pair in 0..node::PAIRS {
            let [a, b, c, d, e, f, g, h] = self.take_byte(pair);
            start_cell(boards, pair, [a, b, c, d], fresh);
            start_cell(boards, node::PAIRS + pair, [e, f, g, h], fresh);
        }
        let [a, b, c, d, ..] = self.take_byte(node::PAIRS);
        start_cell(boards, 2 * node::PAIRS, [a, b, c, d], fresh);
    }

    /// As [`Self::load`], but a blank gets no candidates.
    #[inline(always)]
    pub fn load_givens(&mut self, cells: &mut Candidates<S>) {
        self.trade_bytes();
        for pair in 0..node::PAIRS {
            let [a, b, c, d, e, f, g, h] = self.take_byte(pair);
            cells[pair].copy_from_slice(&decode([a, b, c, d])[1..]);
            cells[node::PAIRS + pair].copy_from_slice(&decode([e, f, g, h])[1..]);
        }
        let [a, b, c, d, ..] = self.take_byte(node::PAIRS);
        cells[2 * node::PAIRS].copy_from_slice(&decode([a, b, c, d])[1..]);
    }

    #[inline(always)]
    fn put_byte(&mut self, byte: usize, mut bits: [Plane<S>; 8]) {
        trade_bits(&mut bits);
        for j in 0..8 {
            self.vectors[j][byte / BLOCK][byte % BLOCK] = bits[j];
        }
    }

    #[inline(always)]
    fn take_byte(&self, byte: usize) -> [Plane<S>; 8] {
        let mut bits = [self.vectors[0][byte / BLOCK][byte % BLOCK]; 8];
        for j in 1..8 {
            bits[j] = self.vectors[j][byte / BLOCK][byte % BLOCK];
        }
        trade_bits(&mut bits);
        bits
    }

    /// Four perfect shuffles transpose 16x16 bytes.
    #[inline(always)]
    fn trade_bytes(&mut self) {
        for vectors in self.vectors.as_flattened_mut() {
            *vectors = shuffle(&shuffle(&shuffle(&shuffle(vectors))));
        }
    }
}

#[inline(always)]
fn shuffle<S: Simd>(vectors: &[Plane<S>; BLOCK]) -> [Plane<S>; BLOCK] {
    let mut shuffled = *vectors;
    for i in 0..BLOCK / 2 {
        (shuffled[2 * i], shuffled[2 * i + 1]) = vectors[i].zip_blocks(vectors[i + BLOCK / 2]);
    }
    shuffled
}

/// Transposes each 8x8 square of bits that takes one byte from every plane.
#[inline(always)]
fn trade_bits<S: Simd>(planes: &mut [Plane<S>; 8]) {
    for low in [0, 1, 2, 3] {
        (planes[low], planes[low + 4]) = Plane::trade_bits(planes[low], planes[low + 4], 4, 0x0F);
    }
    for low in [0, 1, 4, 5] {
        (planes[low], planes[low + 2]) = Plane::trade_bits(planes[low], planes[low + 2], 2, 0x33);
    }
    for low in [0, 2, 4, 6] {
        (planes[low], planes[low + 1]) = Plane::trade_bits(planes[low], planes[low + 1], 1, 0x55);
    }
}

/// Whether a cell is blank, and then whether it holds each digit.
#[inline(always)]
fn decode<S: Simd>([one, two, four, eight]: [Plane<S>; 4]) -> [Plane<S>; 10] {
    let remainder = [!(one | two), one & !two, two & !one, one & two];
    let fours = [!(four | eight), four, eight];
    let mut holds = [one; 10];
    for digit in 0..=9 {
        holds[digit] = remainder[digit % 4] & fours[digit / 4];
    }
    holds
}

#[inline(always)]
fn start_cell<S: Simd>(
    boards: &mut Boards<S>,
    cell: usize,
    binary: [Plane<S>; 4],
    fresh: Plane<S>,
) {
    let [a, b, c, d] = binary;
    let [blank, holds @ ..] = decode([a & fresh, b & fresh, c & fresh, d & fresh]);
    let candidates = &mut boards.cells[cell];
    for digit in 0..9 {
        candidates[digit] = ((candidates[digit] | fresh) & blank) | holds[digit];
    }
    boards.open[cell] = (boards.open[cell] | fresh) & blank;
}

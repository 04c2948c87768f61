//! Random numbers that are the same on every platform.

use rand::{RngCore, SeedableRng};

/// The one generator that Kletka uses.
pub type Stream = rand_chacha::ChaCha8Rng;

/// The random numbers for item `index` of a run. No two pairs of seed and index are related, so
/// items can be made in any order, on any thread or machine.
pub fn stream(seed: u64, index: u64) -> Stream {
    let mut stream = Stream::seed_from_u64(seed);
    stream.set_stream(index);
    stream
}

/// A seed of its own for item `index` of a run, unrelated to that item's [`stream`].
pub fn derive(seed: u64, index: u64) -> u64 {
    stream(!seed, index).next_u64()
}

//! The clock and chance, which in a browser come from JavaScript.

pub use system::{Instant, fresh_seed};

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
mod system {
    use std::hash::{BuildHasher, RandomState};
    pub use std::time::Instant;

    /// A seed that no earlier run is likely to have had.
    pub fn fresh_seed() -> u64 {
        // Short enough to come unharmed through programs that read JSON's numbers as floats.
        RandomState::new().hash_one(()) >> (u64::BITS - f64::MANTISSA_DIGITS)
    }
}

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod system {
    pub use web_time::Instant;

    /// A seed that no earlier run is likely to have had.
    pub fn fresh_seed() -> u64 {
        (js_sys::Math::random() * (1u64 << f64::MANTISSA_DIGITS) as f64) as u64
    }
}

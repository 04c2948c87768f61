//! Which vector instructions the kernels use.

use fearless_simd::Level;

/// A set of vector instructions that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub struct VectorLevel(Level);

impl VectorLevel {
    /// The names of the levels, from the narrowest to the widest.
    pub const NAMES: [&str; 3] = ["baseline", "avx2", "avx512"];

    /// The widest level that this processor has.
    pub fn best() -> Self {
        Self(Level::new())
    }

    /// The widest level that is no wider than the one named, or `None` for an unknown name.
    pub fn at_most(name: &str) -> Option<Self> {
        let rank = Self::NAMES.iter().position(|&known| known == name)?;
        Self::available().into_iter().take(rank + 1).next_back()
    }

    /// Every level that this processor has, from the narrowest to the widest.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            Some(Level::baseline()),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        levels.into_iter().flatten().map(Self).collect()
    }

    /// One of [`Self::NAMES`]. SSE, NEON and WebAssembly's vectors are all `baseline`.
    pub fn name(self) -> &'static str {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if self.0.as_avx512().is_some() {
            return "avx512";
        } else if self.0.as_avx2().is_some() {
            return "avx2";
        }
        "baseline"
    }

    /// The level as `fearless_simd::dispatch!` takes it.
    pub fn simd(self) -> Level {
        self.0
    }
}

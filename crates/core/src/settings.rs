//! How much of the machine a piece of work may have.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::batch::Encoding;
use crate::{Shard, VectorLevel};

/// What every verb may be told: by default all cores, no time limit, and the whole job.
///
/// ```
/// let mut settings = kletka::Settings::default();
/// settings.timeout = Some(0.5);
/// settings.shard = "2/8".parse()?;
/// # Ok::<(), kletka::ShardError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// How many threads to use. Results do not depend on it.
    pub threads: Option<NonZeroUsize>,
    /// The seconds allowed for each puzzle, after which its result is
    /// [`Stopped`](crate::Status::Stopped).
    pub timeout: Option<f64>,
    /// Which part to do: of each search when counting or listing, of the candidates when
    /// generating, and otherwise of the records.
    pub shard: Shard,
    /// The encoding of files and bytes that are not UTF-8 and have no byte order mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<Encoding>,
}

/// More threads than this would only use up memory.
const MOST_THREADS: usize = 1024;

impl Settings {
    /// How many threads will be used.
    pub fn thread_count(&self) -> usize {
        // Asking the system reads several files, which takes longer than solving a puzzle.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get));
        match self.threads {
            _ if !cfg!(feature = "threads") => 1,
            Some(threads) => threads.get().min(MOST_THREADS),
            None => *CORES,
        }
    }

    #[doc(hidden)]
    pub fn time_allowed(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.timeout?.max(0.0)).ok()
    }
}

/// The vector instructions in use: `avx512`, `avx2` or `baseline`.
///
/// It is the widest level that the processor has, unless the environment variable `KLETKA_SIMD`
/// names a narrower one. Results do not depend on it.
pub fn vector_level() -> &'static str {
    vectors().name()
}

/// The level that [`vector_level`] names.
pub fn vectors() -> VectorLevel {
    static LEVEL: LazyLock<VectorLevel> = LazyLock::new(|| {
        let cap = std::env::var("KLETKA_SIMD").unwrap_or_default();
        VectorLevel::at_most(&cap).unwrap_or_else(VectorLevel::best)
    });
    *LEVEL
}

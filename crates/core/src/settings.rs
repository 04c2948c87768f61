//! How much of the machine a piece of work may have.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::time::Duration;

use crate::batch::Encoding;
use crate::options::Seconds;
use crate::{Shard, VectorLevel};

crate::options! {
    /// What every verb may be told: by default all cores, no time limit, and the whole job.
    ///
    /// ```
    /// let mut settings = kletka::Settings::default();
    /// settings.timeout = Some(0.5);
    /// settings.shard = "2/8".parse()?;
    /// # Ok::<(), kletka::ShardError>(())
    /// ```
    #[derive(Default)]
    pub struct Settings {
        /// How many threads to use. By default all cores. Results do not depend on it.
        pub threads: Option<NonZeroUsize> => short('j').value("N").group("Work"),
        /// The seconds allowed for each puzzle, after which its result is `stopped`.
        pub timeout: Option<f64> as Seconds => value("SECONDS").group("Work"),
        /// Do only part I of N: of each search for count and list, of the candidates for generate,
        /// of the games for simulate, and otherwise of the records.
        pub shard: Shard => value("I/N").group("Work"),
        /// The encoding of files and bytes that are not UTF-8, such as windows-1251 or utf-16le.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub encoding: Option<Encoding> => value("LABEL"),
    }
}

/// More threads than this would only use up memory.
const MOST_THREADS: usize = 1024;

impl Settings {
    /// Sets [`timeout`](#structfield.timeout), from a `Duration`.
    pub fn time_limit(self, limit: Duration) -> Self {
        self.timeout(limit.as_secs_f64())
    }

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

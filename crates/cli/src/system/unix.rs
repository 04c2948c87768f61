//! Signals, limits, owners and the identity of files on Unix.

use std::fs::{self, File, Metadata};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigSet, SigmaskHow, Signal};

/// The signals that were blocked before.
pub struct Held(Option<SigSet>);

/// Makes Ctrl-C and its like wait until the result is dropped, provided that no other thread runs.
pub fn hold_signals() -> Held {
    use Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let signals = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM]);
    Held(signals.thread_swap_mask(SigmaskHow::SIG_BLOCK).ok())
}

impl Drop for Held {
    fn drop(&mut self) {
        let _ = self.0.map(|before| before.thread_set_mask());
    }
}

/// Makes a write past `ulimit -f` an error like a full disk, and not a core dump.
pub fn report_size_limit() {
    let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
}

/// Raises the limit on open files towards `wanted`, and returns what it then is.
// The type of a limit differs between systems.
#[allow(clippy::unnecessary_cast)]
pub fn allow_open_files(wanted: u64) -> u64 {
    /// Some versions of macOS refuse more, whatever their hard limit says.
    const MODEST: u64 = 10_240;
    let Ok((now, most)) = getrlimit(Resource::RLIMIT_NOFILE) else {
        return 0;
    };
    let is_granted = |&limit: &u64| {
        limit > now as u64 && setrlimit(Resource::RLIMIT_NOFILE, limit as _, most).is_ok()
    };
    let limits = [wanted, MODEST].map(|limit| limit.min(most as u64));
    limits.into_iter().find(is_granted).unwrap_or(now as u64)
}

/// Anyone may keep a group that they are in, but only root another's ownership.
pub fn copy_owner(old: &Metadata, file: &File) {
    let _ = fchown(file, None, Some(old.gid()));
    let _ = fchown(file, Some(old.uid()), None);
}

/// What all the names of one plain file have in common.
#[derive(PartialEq, Eq, Hash)]
pub struct FileId(u64, u64);

impl FileId {
    pub fn of(path: &Path) -> Option<Self> {
        Self::new(fs::metadata(path).ok()?)
    }

    /// The plain file that a standard stream is redirected to.
    pub fn behind(stream: impl AsFd) -> Option<Self> {
        let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Self::new(file.metadata().ok()?)
    }

    fn new(file: Metadata) -> Option<Self> {
        file.is_file().then(|| Self(file.dev(), file.ino()))
    }
}

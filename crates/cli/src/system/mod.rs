//! What only some systems offer. The others do without.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod unix;

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(not(target_os = "linux"))]
pub use not_linux::*;
#[cfg(not(unix))]
pub use not_unix::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(not(target_os = "linux"))]
mod not_linux {
    use std::fs::File;
    use std::io;
    use std::path::Path;

    pub fn widen_pipe<T>(_pipe: T) {}

    pub fn make_room<T>(_file: T, _bytes: usize) {}

    pub fn create_nameless(_folder: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn link(_file: &File, _name: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn confirm(_file: &File) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(not(unix))]
mod not_unix {
    use std::fs::{File, Metadata};
    use std::path::{Path, PathBuf};

    pub struct Held;

    pub fn hold_signals() -> Held {
        Held
    }

    pub fn report_size_limit() {}

    pub fn allow_open_files(wanted: u64) -> u64 {
        wanted
    }

    pub fn copy_owner(_old: &Metadata, _file: &File) {}

    #[derive(PartialEq, Eq, Hash)]
    pub struct FileId(PathBuf);

    impl FileId {
        pub fn of(path: &Path) -> Option<Self> {
            let path = path.canonicalize().ok()?;
            path.is_file().then_some(Self(path))
        }

        pub fn behind<T>(_stream: T) -> Option<Self> {
            None
        }
    }
}

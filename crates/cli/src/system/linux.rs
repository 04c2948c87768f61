//! What Linux offers for faster and cleaner output.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::path::Path;

use rustix::fs::{AtFlags, CWD, FallocateFlags, Mode, OFlags};

/// A pipe holds only 64 KiB by default, which makes for small batches and much switching.
pub fn widen_pipe(pipe: impl AsFd) {
    // It fails harmlessly on anything that is not a pipe.
    let _ = rustix::pipe::fcntl_setpipe_size(pipe, 1 << 20);
}

/// Announces a large write. Otherwise ext4 books its room block by block, which is slower.
pub fn make_room(file: impl AsFd, bytes: usize) {
    const EXT4: rustix::fs::FsWord = 0xef53;
    const LARGE: usize = 128 << 10;
    if bytes >= LARGE
        && let Ok(position) = rustix::fs::tell(&file)
        && rustix::fs::fstatfs(&file).is_ok_and(|system| system.f_type == EXT4)
    {
        // If there is no room, the write itself will say so.
        let _ = rustix::fs::fallocate(file, FallocateFlags::KEEP_SIZE, position, bytes as u64);
    }
}

/// A file in `folder` that vanishes unless it is given a name with [`link`].
pub fn create_nameless(folder: &Path) -> io::Result<File> {
    let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
    Ok(rustix::fs::open(folder, flags, Mode::from(0o666))?.into())
}

pub fn link(file: &File, name: &Path) -> io::Result<()> {
    let handle = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(rustix::fs::linkat(
        CWD,
        handle,
        CWD,
        name,
        AtFlags::SYMLINK_FOLLOW,
    )?)
}

/// A network disk may say only now that it is full.
pub fn confirm(file: &File) -> io::Result<()> {
    file.sync_data()
}

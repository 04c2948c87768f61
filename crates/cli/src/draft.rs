//! A file that appears under its name only once it is whole.

use std::fs::{self, File, Metadata};
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::system;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// It has no name while it is written, so nothing is left behind however the process ends.
pub struct Draft {
    pub file: File,
    target: PathBuf,
    old: Option<Metadata>,
}

/// A whole draft under a hidden name beside its target. Dropping it removes it.
pub struct Ready {
    name: TempPath,
    target: PathBuf,
}

impl Draft {
    /// Fails now, before any work, if the file at `path` could not be made or may not be replaced.
    pub fn of(path: &Path) -> io::Result<Self> {
        let old = match File::options().write(true).open(path) {
            Ok(old) => Some(old.metadata()?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let target = behind_links(std::path::absolute(path)?);
        if target.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let folder = folder(&target);
        fs::metadata(folder)?;
        let file = nameless(folder)?;
        Ok(Self { file, target, old })
    }

    /// Puts these bytes before all that has been written.
    pub fn prepend(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut earlier = std::mem::replace(&mut self.file, nameless(folder(&self.target))?);
        self.file.write_all(bytes)?;
        earlier.rewind()?;
        io::copy(&mut earlier, &mut self.file).map(drop)
    }

    /// Does all that takes room on the disk. Hold [`system::hold_signals`] from here on.
    pub fn finish(mut self) -> io::Result<Ready> {
        self.inherit(&self.file);
        let name = match beside(&self.target, |name| system::link(&self.file, name)) {
            Ok(((), name)) => name,
            Err(_) => self.copy()?,
        };
        let target = self.target;
        Ok(Ready { name, target })
    }

    /// For systems and disks on which a file without a name can never get one.
    fn copy(&mut self) -> io::Result<TempPath> {
        let (mut copy, name) = beside(&self.target, |name| File::create_new(name))?;
        self.inherit(&copy);
        self.file.rewind()?;
        io::copy(&mut self.file, &mut copy)?;
        system::confirm(&copy)?;
        Ok(name)
    }

    /// Some disks have no owners or permissions, which is no reason to lose the work.
    fn inherit(&self, file: &File) {
        if let Some(old) = &self.old {
            system::copy_owner(old, file);
            let _ = file.set_permissions(old.permissions());
        }
    }
}

impl Ready {
    /// Puts it in the place of its target.
    pub fn keep(self) -> io::Result<()> {
        Ok(self.name.persist(self.target)?)
    }

    /// Whether the target has content that this does not begin with.
    pub fn would_lose_content(&self) -> bool {
        let bytes = |path: &Path| File::open(path).map(|file| BufReader::new(file).bytes());
        let is_contained = || {
            let mut new = bytes(&self.name)?;
            for old in bytes(&self.target)? {
                if Some(old?) != new.next().transpose()? {
                    return Ok(false);
                }
            }
            io::Result::Ok(true)
        };
        has_content(&self.target) && !is_contained().unwrap_or(false)
    }

    /// Gives the target's content a second name, the first that is free of `NAME.old`, `NAME.old2`
    /// and so on.
    pub fn back_up(&self) -> io::Result<PathBuf> {
        let mut backup = self.target.with_added_extension("old");
        for number in 2.. {
            if backup.symlink_metadata().is_err() {
                break;
            }
            backup.set_extension(format!("old{number}"));
        }
        // Some disks have no hard links.
        fs::hard_link(&self.target, &backup).or_else(|_| {
            File::create_new(&backup)?;
            fs::copy(&self.target, &backup).map(drop)
        })?;
        Ok(backup)
    }
}

pub fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

/// Where a draft of `path` would go, spelled in one way. Its folder must exist.
pub fn place_of(path: &Path) -> Option<PathBuf> {
    let target = behind_links(std::path::absolute(path).ok()?);
    let folder = folder(&target).canonicalize().ok()?;
    Some(folder.join(target.file_name()?))
}

fn nameless(folder: &Path) -> io::Result<File> {
    system::create_nameless(folder).or_else(|_| tempfile::tempfile_in(folder))
}

/// A symbolic link is written through, not over, even if it leads to nothing yet.
fn behind_links(mut path: PathBuf) -> PathBuf {
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else {
            break;
        };
        path = folder(&path).join(next);
    }
    path
}

fn folder(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

/// Has `make` create something under a fresh hidden name in the same folder as `target`.
fn beside<T>(target: &Path, make: impl FnMut(&Path) -> io::Result<T>) -> io::Result<(T, TempPath)> {
    let made = tempfile::Builder::new()
        .prefix(".kletka-")
        .make_in(folder(target), make)?;
    Ok(made.into_parts())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_that_can_get_no_name_is_copied() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("kept.txt");
        fs::write(&target, "old").unwrap();
        let permissions = fs::metadata(&target).unwrap().permissions();

        let mut draft = Draft::of(&target).unwrap();
        draft.file = tempfile::NamedTempFile::new().unwrap().into_file();
        draft.file.write_all(b"new").unwrap();
        let ready = draft.finish().unwrap();
        assert_eq!(fs::read(&target).unwrap(), b"old");
        ready.keep().unwrap();

        assert_eq!(fs::read(&target).unwrap(), b"new");
        assert_eq!(fs::metadata(&target).unwrap().permissions(), permissions);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

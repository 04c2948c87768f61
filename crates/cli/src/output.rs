//! Where the results go: standard output, a pipe or a device, or a file that is replaced whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::draft::{Draft, Ready};
use crate::json_list::JsonList;
use crate::system;

pub enum Output {
    Standard(io::Stdout),
    /// A pipe or a device: there is nothing to replace.
    Direct(File),
    Draft(Box<Draft>),
    Json(Box<JsonList>),
}

impl Output {
    /// Standard output, or a draft of the file at `path`.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        Ok(match path {
            None => {
                system::widen_pipe(io::stdout());
                Self::Standard(io::stdout())
            }
            Some(path) if is_stream(path) => Self::Direct(File::options().append(true).open(path)?),
            Some(path) => Self::Draft(Draft::of(path)?.into()),
        })
    }

    /// A draft of a file that is to be one JSON document.
    pub fn json(path: &Path) -> io::Result<Self> {
        Ok(Self::Json(JsonList::new(Draft::of(path)?).into()))
    }

    /// Makes a draft ready to take its place. One that is dropped instead leaves no trace.
    pub fn finish(self) -> io::Result<Option<Ready>> {
        match self {
            Self::Draft(draft) => draft.finish().map(Some),
            Self::Json(list) => list.close()?.finish().map(Some),
            _ => Ok(None),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let file = match self {
            Self::Standard(stdout) => {
                system::make_room(&*stdout, bytes.len());
                return stdout.write(bytes);
            }
            Self::Json(list) => return list.write(bytes),
            Self::Direct(file) => file,
            Self::Draft(draft) => &mut draft.file,
        };
        system::make_room(&*file, bytes.len());
        file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Standard(stdout) => stdout.flush(),
            _ => Ok(()),
        }
    }
}

/// Whether a path leads to a pipe or a device rather than a file to replace.
pub fn is_stream(path: &Path) -> bool {
    // These may lead to a plain file, but one that the shell has open.
    const ALIASES: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    ALIASES.iter().any(|alias| path.starts_with(alias))
        || fs::metadata(path).is_ok_and(|old| !old.is_file())
}

//! Where puzzles come from.

use std::ffi::OsStr;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::{Encoding, Error, Family, unpack};
use crate::ReadError;
use crate::read::link::Link;
use crate::read::{RECORD_LIMIT, text};

/// A source of puzzles, with the name that messages and reports give it.
pub struct Input {
    pub(super) name: String,
    pub(super) source: Source,
    /// Known for an input that is all there already, so that reading it never waits on a writer.
    pub(super) size: Option<u64>,
    /// Typed as an argument, where a kind's shorthands apply.
    pub(super) typed: bool,
    /// The output is to take its place.
    #[doc(hidden)]
    pub is_replaced: bool,
    pub(super) encoding: Option<Encoding>,
}

pub(super) enum Source {
    /// Opened only when its turn comes, since there may be thousands.
    Path(PathBuf),
    Open(Box<dyn Read + Send>),
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

impl Input {
    /// The file at `path`, which must exist.
    pub fn file(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let name = path.display().to_string();
        match fs::metadata(path) {
            Err(error) => Err(Error::Input(name, error)),
            Ok(found) if found.is_dir() => {
                Err(Error::Input(name, io::ErrorKind::IsADirectory.into()))
            }
            Ok(found) => Ok(Self {
                name,
                source: Source::Path(path.into()),
                size: found.is_file().then_some(found.len()),
                typed: false,
                is_replaced: false,
                encoding: None,
            }),
        }
    }

    /// The process's standard input.
    pub fn stdin() -> Self {
        Self {
            size: size_of_stdin(),
            ..Self::reader("<stdin>", io::stdin())
        }
    }

    /// Bytes that are already in memory.
    pub fn bytes(name: impl Into<String>, bytes: impl AsRef<[u8]> + Send + 'static) -> Self {
        Self {
            size: Some(bytes.as_ref().len() as u64),
            ..Self::reader(name, Cursor::new(bytes))
        }
    }

    /// A puzzle as it might be typed for an argument, where shorthands such as `empty` apply.
    #[doc(hidden)]
    pub fn typed(text: impl Into<String>) -> Self {
        Self {
            typed: true,
            ..Self::bytes("<argument>", text.into())
        }
    }

    /// A stream. Whatever has come is answered without waiting for more.
    pub fn reader(name: impl Into<String>, reader: impl Read + Send + 'static) -> Self {
        Self {
            name: name.into(),
            source: Source::Open(Box::new(reader)),
            size: None,
            typed: false,
            is_replaced: false,
            encoding: None,
        }
    }

    /// Names its encoding, unless it was text from the start.
    #[doc(hidden)]
    pub fn encoded(self, encoding: Option<Encoding>) -> Self {
        let encoding = encoding.filter(|_| !self.typed);
        Self { encoding, ..self }
    }

    /// What `parse` makes of the text of an input that is one record.
    #[doc(hidden)]
    pub fn read_whole<T>(
        self,
        parse: impl FnOnce(&str) -> Result<T, ReadError>,
    ) -> Result<T, Error> {
        let mut bytes = Vec::new();
        let read = (self.source.open())
            .and_then(|source| unpack::open(source, Family::Sudoku, self.encoding)?.into_text())
            .and_then(|text| text.take(RECORD_LIMIT as u64 + 1).read_to_end(&mut bytes));
        let record = match read {
            Ok(..=RECORD_LIMIT) => parse(&String::from_utf8_lossy(&bytes)),
            Ok(_) => Err(ReadError::new(1, text::too_long(RECORD_LIMIT))),
            Err(error) => return Err(Error::Input(self.name, error)),
        };
        record.map_err(|error| {
            let cause = io::Error::new(io::ErrorKind::InvalidData, error.cause());
            Error::Input(format!("{}:{}", self.name, error.line()), cause)
        })
    }

    /// `-` for standard input, a file that exists, or failing those a puzzle or a link typed out.
    #[doc(hidden)]
    pub fn from_argument(
        argument: &OsStr,
        looks_typed: impl Fn(&str) -> bool,
    ) -> Result<Self, Error> {
        let looks_typed = |text| Link::parse(text).is_some() || looks_typed(text);
        match argument.to_str() {
            Some("-") => Ok(Self::stdin()),
            Some(text) if !Path::new(text).exists() && looks_typed(text) => Ok(Self::typed(text)),
            _ => Self::file(argument),
        }
    }
}

impl Source {
    pub(super) fn open(self) -> io::Result<Box<dyn Read + Send>> {
        match self {
            Self::Path(path) => Ok(Box::new(File::open(path)?)),
            Self::Open(reader) => Ok(reader),
        }
    }
}

#[cfg(unix)]
fn size_of_stdin() -> Option<u64> {
    use std::os::fd::AsFd;

    let file = File::from(io::stdin().as_fd().try_clone_to_owned().ok()?);
    let found = file.metadata().ok()?;
    found.is_file().then_some(found.len())
}

#[cfg(not(unix))]
fn size_of_stdin() -> Option<u64> {
    None
}

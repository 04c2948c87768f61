//! The files that a run reads, known by what they are and not by their names.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::system::FileId;

#[derive(Default)]
pub struct Sources(HashSet<FileId>);

impl Sources {
    pub fn add(&mut self, file: Option<FileId>) {
        self.0.extend(file);
    }

    /// Fails if writing to `path` would replace one of them.
    pub fn spare(&self, path: &Path) -> io::Result<()> {
        match FileId::of(path).is_some_and(|file| self.0.contains(&file)) {
            true => Err(io::Error::other(say!(
                "{} is already in use as an input, and would be lost; write to another file",
                path.display()
            ))),
            false => Ok(()),
        }
    }
}

/// The plain file, if any, that an argument names. `-` is standard input.
pub fn named_by(argument: &Path) -> Option<FileId> {
    match argument == "-" {
        true => FileId::behind(io::stdin()),
        false => FileId::of(argument),
    }
}

/// Fails for gzip and workbooks, which we read but can't write back.
pub fn vet_is_text(path: &Path) -> io::Result<()> {
    let mut start = Vec::new();
    File::open(path)?.take(4).read_to_end(&mut start)?;
    let what = match start[..] {
        [0x1f, 0x8b, ..] => "gzip",
        [b'P', b'K', 3, 4] => phrase!("a workbook"),
        _ => return Ok(()),
    };
    Err(io::Error::other(say!(
        "it is also an input, and is {what}, which text must not replace; write to another file"
    )))
}

//! Pictures as files: `name.png` for one, and `name-001.png`, `name-002.png` and so on for several.

use std::io;
use std::path::{Path, PathBuf};

use kletka::batch::{Form, Picture};

use crate::output::Output;
use crate::system;

/// A list may be endless. A PDF has the same limit on its pages.
pub const MOST_FILES: u64 = 20_000;
/// How many other files the process may need to have open.
const SPARE_HANDLES: u64 = 64;

pub struct Numbered<'a> {
    path: &'a Path,
    form: Form,
    /// Its name is not known until a second picture comes, or none does.
    first: Option<Picture>,
    count: u64,
    /// They wait for the last picture, so that a run that is cut short spoils no earlier set.
    drafts: Vec<Output>,
    /// A draft must be held open, and the system allows only so many.
    most_drafts: u64,
}

impl<'a> Numbered<'a> {
    pub fn new(path: &'a Path, form: Form) -> Self {
        let handles = system::allow_open_files(MOST_FILES + SPARE_HANDLES);
        Self {
            path,
            form,
            first: None,
            count: 0,
            drafts: Vec::new(),
            most_drafts: handles.saturating_sub(SPARE_HANDLES),
        }
    }

    pub fn add(&mut self, picture: Picture) -> io::Result<()> {
        if self.count == MOST_FILES {
            let cause = format!("one run may write at most {MOST_FILES} numbered files");
            return Err(io::Error::other(cause));
        }
        self.count += 1;
        if self.count == 1 {
            self.first = Some(picture);
            return Ok(());
        }
        if let Some(first) = self.first.take() {
            self.write(&first, &self.name(1))?;
        }
        self.write(&picture, &self.name(self.count))
    }

    /// Puts all the pictures in their places.
    pub fn keep(&mut self) -> io::Result<()> {
        if let Some(only) = self.first.take() {
            self.write(&only, self.path)?;
        }
        self.keep_drafts()
    }

    fn keep_drafts(&mut self) -> io::Result<()> {
        let _held = system::hold_signals();
        self.drafts.drain(..).try_for_each(Output::keep)
    }

    /// Which files were written, if not the one that was named.
    pub fn news(&self) -> Option<String> {
        let (first, last) = (self.name(1), self.name(self.count));
        (self.count > 1).then(|| format!("wrote {} to {}", first.display(), last.display()))
    }

    fn name(&self, number: u64) -> PathBuf {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:03}"));
        if let Some(extension) = self.path.extension() {
            name.push(".");
            name.push(extension);
        }
        self.path.with_file_name(name)
    }

    fn write(&mut self, picture: &Picture, path: &Path) -> io::Result<()> {
        if self.drafts.len() as u64 >= self.most_drafts {
            self.keep_drafts()?;
        }
        let mut output = Output::open(Some(path))?;
        picture.write(self.form, &mut output)?;
        self.drafts.push(output);
        Ok(())
    }
}

//! Pictures as files: `name.png` for one, and `name-001.png`, `name-002.png` and so on for several.

use std::io;
use std::path::{Path, PathBuf};

use kletka::batch::{Form, Picture};
use kletka::unstable::printable;

use crate::draft::Ready;
use crate::output::Output;
use crate::sources::Sources;
use crate::system;

/// A list may be endless. A PDF has the same limit on its pages.
pub const MOST_FILES: u64 = 20_000;
/// How many other files the process may need to have open.
const SPARE_HANDLES: u64 = 64;

pub struct Numbered<'a> {
    path: &'a Path,
    form: Form,
    sources: &'a Sources,
    /// Its name is not known until a second picture comes, or none does.
    first: Option<Picture>,
    count: u64,
    /// They wait for the last picture, so that a run that is cut short spoils no earlier set.
    drafts: Vec<Output>,
    /// A draft must be held open, and the system allows only so many.
    most_drafts: u64,
    /// Those beyond that number wait under hidden names, if they would replace anything.
    closed: Vec<Ready>,
}

impl<'a> Numbered<'a> {
    pub fn new(path: &'a Path, form: Form, sources: &'a Sources) -> Self {
        let handles = system::allow_open_files(MOST_FILES + SPARE_HANDLES);
        Self {
            path,
            form,
            sources,
            first: None,
            count: 0,
            drafts: Vec::new(),
            most_drafts: handles.saturating_sub(SPARE_HANDLES),
            closed: Vec::new(),
        }
    }

    pub fn add(&mut self, picture: Picture) -> io::Result<()> {
        if self.count == MOST_FILES {
            let cause = say!("one run may write at most {MOST_FILES} numbered files");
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

    /// Makes all the pictures ready to take their places.
    pub fn finish(&mut self) -> io::Result<Vec<Ready>> {
        if let Some(only) = self.first.take() {
            self.write(&only, self.path)?;
        }
        for draft in self.drafts.drain(..) {
            self.closed.extend(draft.finish()?);
        }
        Ok(std::mem::take(&mut self.closed))
    }

    fn close_drafts(&mut self) -> io::Result<()> {
        let _held = system::hold_signals();
        for draft in self.drafts.drain(..) {
            match draft.finish()? {
                Some(ready) if !ready.would_lose_content() => ready.keep()?,
                ready => self.closed.extend(ready),
            }
        }
        Ok(())
    }

    /// Which files were written, if not the one that was named.
    pub fn news(&self) -> Option<String> {
        let (first, last) = (self.name(1), self.name(self.count));
        let news = say!("wrote {} to {}", first.display(), last.display());
        (self.count > 1).then(|| printable(&news).to_string())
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
        self.sources.spare(path)?;
        if self.drafts.len() as u64 >= self.most_drafts {
            self.close_drafts()?;
        }
        let mut output = Output::open(Some(path))?;
        picture.write(self.form, &mut output)?;
        self.drafts.push(output);
        Ok(())
    }
}

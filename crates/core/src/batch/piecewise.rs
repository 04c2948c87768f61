//! Runs as a job one result that comes from no input, and is too large to hold.

use super::outlet::{Outlet, Target};
use super::page::{Layout, Page};
use super::run::Run;
use super::{Error, Form, Input, Job, Style, Summary, Text, Watcher};
use crate::{Settings, Status};

/// A page this full goes out.
const FULL_PAGE: usize = 256 << 10;

/// A result that is written a piece at a time, in every form. JSON is one of them.
pub trait Piecewise: Send + Sync + 'static {
    /// The forms that it prints besides plain, drawn, line and JSON.
    const MORE_FORMS: &[Form];

    /// Why it can't be written in this form, if it can't.
    fn refusal(&self, form: Form) -> Option<String>;

    /// How many pieces it is written in.
    fn pieces(&self) -> usize;

    /// Writes one of them.
    fn write(&self, piece: usize, text: &mut Text);

    /// What to say on the side, if this form has no place for it.
    fn note(&self, form: Form) -> Option<String>;
}

struct Writing<P>(P);

impl Job {
    #[doc(hidden)]
    pub fn piecewise(result: impl Piecewise) -> Self {
        Self(Box::new(Writing(result)))
    }
}

impl<P: Piecewise> Run for Writing<P> {
    fn run(
        &self,
        _inputs: Vec<Input>,
        output: Target,
        style: Style,
        settings: &Settings,
        watcher: &dyn Watcher,
    ) -> Result<Summary, Error> {
        let layout = Layout::new(style, P::MORE_FORMS, false, "")?;
        if let Some(cause) = self.0.refusal(style.form) {
            return Err(Error::Output(std::io::Error::other(cause)));
        }
        if !settings.shard.holds(0) {
            return Ok(Summary::default());
        }
        let mut outlet = Outlet::new(output, watcher, layout);
        let (mut page, pieces) = (Page::default(), self.0.pieces());
        for piece in 0..pieces {
            layout.write(&mut page, &|| "", |text| self.0.write(piece, text));
            if page.bytes.len() >= FULL_PAGE {
                outlet.send(&mut page).map_err(Error::Output)?;
                watcher.progress(Some(piece as f64 / pieces as f64));
            }
        }
        page.summary.count(Status::Ok);
        let note = self.0.note(style.form);
        page.messages
            .extend(note.map(|note| (page.bytes.len(), note)));
        outlet.send(&mut page).map_err(Error::Output)?;
        Ok(outlet.summary)
    }
}

//! Runs as a job one result that comes from no input, and takes long to work out.

use super::outlet::{Outlet, Target};
use super::page::Layout;
use super::run::Run;
use super::text::Failure;
use super::{Error, Input, Job, Report, Style, Summary, Watcher};
use crate::Settings;

/// Works out a report: `None` if time ran out, or else why there can be none.
pub trait Single: Send + Sync + 'static {
    /// The result.
    type Report: Report;

    /// Does the work.
    fn work_out(
        &self,
        settings: &Settings,
        watcher: &dyn Watcher,
    ) -> Result<Option<Self::Report>, String>;
}

struct Working<S>(S);

impl Job {
    #[doc(hidden)]
    pub fn single(result: impl Single) -> Self {
        Self(Box::new(Working(result)))
    }
}

impl<S: Single> Run for Working<S> {
    fn run(
        &self,
        _inputs: Vec<Input>,
        output: Target,
        style: Style,
        settings: &Settings,
        watcher: &dyn Watcher,
    ) -> Result<Summary, Error> {
        let layout = Layout::new(style, &[], false, "")?;
        let mut page = match self.0.work_out(settings, watcher) {
            Ok(Some(report)) => layout.printed(&report),
            Ok(None) => layout.printed(&Failure::stopped()),
            Err(reason) => {
                let mut page = layout.printed(&Failure::error(&reason));
                page.messages.push((page.bytes.len(), reason));
                page
            }
        };
        let mut outlet = Outlet::new(output, watcher, layout);
        outlet.send(&mut page).map_err(Error::Output)?;
        Ok(outlet.summary)
    }
}

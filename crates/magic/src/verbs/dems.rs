//! `count` and `list` with a method: every square that the method can build.

use std::ops::ControlFlow;

use kletka_core::work::Work;
use kletka_core::{CountReport, Error, Stopped};

use crate::engine::construct::Method;
use crate::engine::dems::Markings;

pub(crate) struct Dems(Markings);

impl Dems {
    /// `is_narrowed` says whether any option asks for only some of the squares, or for groups.
    pub fn new(clues: &crate::Square, method: Method, is_narrowed: bool) -> Result<Self, Error> {
        if method != Method::Dems {
            return Err(Error::new(phrase!(
                "only the dems method can be counted or listed"
            )));
        }
        if !clues.is_empty() {
            return Err(Error::new(phrase!(
                "the dems method takes an order, not a partly filled square"
            )));
        }
        if is_narrowed {
            return Err(Error::new(phrase!(
                "the dems method goes through every marking, and takes no option but a limit"
            )));
        }
        Markings::new(clues.order()).map(Self).map_err(Error::new)
    }

    pub fn count(&self, limit: Option<u64>, work: Work) -> CountReport {
        let shard = work.settings.shard;
        CountReport::big(
            work.timer().run(|budget| self.0.count(shard, budget)),
            limit,
        )
    }

    pub fn list(
        &self,
        work: Work,
        visit: impl FnMut(crate::Square) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let shard = work.settings.shard;
        work.timer().run(|budget| self.0.list(shard, budget, visit))
    }
}

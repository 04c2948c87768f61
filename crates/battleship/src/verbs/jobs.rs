//! The verbs as jobs, for files of boards or positions.

use std::marker::PhantomData;

use kletka_core::batch::{Family, Job, Kind};
use serde::{Deserialize, Serialize};

use super::check::Check;
use super::convert;
use super::count::{CountOptions, Counting};
use super::odds::{OddsOptions, Weighing};
use crate::format::{self, GameReader, Layout, Listable};
use crate::puzzle::rules::Rules;
use crate::{Deployment, Position};

/// Makes a [`Job`] of each verb, and says how its inputs are to be read.
///
/// ```
/// use kletka::batch::{Form, Input};
///
/// let input = Input::bytes("boards", "..........\n".repeat(10));
/// let mut output = Vec::new();
/// let job = kletka::battleship::Jobs::default().check();
/// job.run([input], &mut output, Form::Plain.into(), &Default::default(), &())?;
/// assert_eq!(output, b"REJECTED\n");
/// # Ok::<(), kletka::batch::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Jobs {
    /// The layout. By default it is told from the content.
    pub from: Option<Layout>,
    /// The rules. A board of another size than theirs can't be read.
    pub rules: Rules,
}

impl Jobs {
    /// [`Board::check`](crate::puzzle::board::Board::check) for each board. The watcher hears each reason.
    pub fn check(self) -> Job {
        let check = Check(self.rules.in_full());
        Job::new(self.reading::<Deployment>(), check)
    }

    /// [`Position::count`](crate::puzzle::position::Position::count) for each position.
    pub fn count(self, options: CountOptions) -> Job {
        Job::new(
            self.reading::<Position>(),
            Counting(self.rules.in_full(), options),
        )
    }

    /// [`Position::odds`](crate::puzzle::position::Position::odds) for each position. The watcher hears why one is
    /// impossible.
    pub fn odds(self, options: OddsOptions) -> Job {
        Job::new(
            self.reading::<Position>(),
            Weighing(self.rules.in_full(), options),
        )
    }

    /// Each fleet as it is, in the form asked for. It need not be legal.
    pub fn convert(self) -> Job {
        Job::new(self.reading::<Deployment>(), convert::Fleets)
    }

    /// Each position as it is, in the form asked for. It need not be possible.
    pub fn convert_positions(self) -> Job {
        Job::new(self.reading::<Position>(), convert::Positions)
    }

    fn reading<L>(&self) -> Reading<L> {
        Reading(self.clone(), PhantomData)
    }
}

/// The inputs as boards, or as positions.
struct Reading<L>(Jobs, PhantomData<fn() -> L>);

impl<L: Listable<Entry: Send> + Send + 'static> Kind for Reading<L> {
    type Reader = GameReader<L>;

    fn family(&self) -> Family {
        let size = self.0.rules.in_full().size;
        Family::Battleship {
            width: size.width(),
            height: size.height(),
        }
    }

    fn reader(&self, typed: bool) -> GameReader<L> {
        format::game_reader(&self.0.rules.in_full(), self.0.from, typed)
    }

    fn looks_typed(&self, argument: &str) -> bool {
        format::looks_typed::<L>(argument)
    }
}

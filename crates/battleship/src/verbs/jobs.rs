//! The verbs as jobs, for files of boards or positions.

use std::marker::PhantomData;

use super::rule_options::RuleOptions;
use kletka_core::batch::{Family, Job, Kind};
use kletka_core::options::Options;
use kletka_core::spec::{Reads, Setup, VerbSpec};
use serde::{Deserialize, Serialize};

use crate::format::{self, GameReader, Layout, Listable};
use crate::puzzle::rules::Rules;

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
    pub(super) fn reading<L>(&self) -> Reading<L> {
        Reading(self.clone(), PhantomData)
    }
}

/// The inputs as boards, or as positions.
pub(super) struct Reading<L>(Jobs, PhantomData<fn() -> L>);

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

kletka_core::options! {
    #[derive(Default)]
    struct LayoutOption {
        /// Whether a line is a whole board, a row of a grid, or part of a list that spans empty
        /// lines. By default it is told from the content.
        from: Option<Layout> => value("FORMAT"),
    }
}

/// A verb that reads boards or positions, by the rules that its options choose.
pub(super) fn reading<O: Options + 'static>(
    name: &'static str,
    job: fn(Jobs, O) -> Job,
) -> VerbSpec {
    let job = move |(options, (LayoutOption { from }, rules)): (O, (_, RuleOptions)), _: Setup| {
        let rules = rules.rules()?;
        Ok(job(Jobs { from, rules }, options))
    };
    VerbSpec::with_setup(name, Reads::Puzzles, job)
}

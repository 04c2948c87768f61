//! `build`: one magic square of any order.

use std::io;

use kletka_core::batch::{Form, Job, Single, SinglePrinter, Text};
use kletka_core::generate::fresh_seed;
use kletka_core::spec::{Reads, Setup, VerbSpec};
use kletka_core::{Error, Settings, Status};
use serde::{Deserialize, Serialize};

use super::jobs::Jobs;
use crate::engine::construct::{Method, Numbers, Plan};
use crate::puzzle::Square;
use crate::{picture, print};

kletka_core::options! {
    /// How to build. The default gives MATLAB's and Octave's `magic(n)`.
    ///
    /// Of `start`, `step` and `sum`, whatever is left out is chosen to fit the rest.
    #[derive(Default, Eq)]
    pub struct BuildOptions {
        /// How to build it. By default as MATLAB's magic(N) does.
        pub method: Option<Method>,
        /// Vary the square, in the same way each time.
        pub seed: Option<u64> => value("S"),
        /// Vary the square by a fresh seed, which JSON reports.
        pub random: bool => conflict("seed"),
        /// The number in place of 1.
        pub start: Option<i64> => value("A"),
        /// The difference from each number to the next.
        pub step: Option<i64> => value("D"),
        /// The sum of each line. On its own, it can be any that distinct integers can have.
        pub sum: Option<i128> => value("S"),
    }
}

/// A square that was built.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BuildReport {
    /// [`Status::Ok`].
    pub status: Status,
    /// The sum of each line.
    pub sum: i128,
    /// The seed that builds it again, if it was varied.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The square.
    pub solution: Square,
}

struct Building {
    plan: Plan,
    seed: Option<u64>,
    is_renumbered: bool,
}

impl Building {
    fn new(order: usize, options: &BuildOptions) -> Result<Self, Error> {
        let BuildOptions {
            start, step, sum, ..
        } = *options;
        let seed = options.seed.or_else(|| options.random.then(fresh_seed));
        let plan = Plan::new(order, options.method, seed, Numbers { start, step, sum });
        Ok(Self {
            plan: plan.map_err(Error::new)?,
            seed,
            is_renumbered: start.or(step).is_some() || sum.is_some(),
        })
    }

    fn write_row(&self, row: usize, bytes: &mut Vec<u8>) {
        let mut numbers = Vec::with_capacity(self.plan.order());
        self.plan.push_row(row, &mut numbers);
        let mut digits = itoa::Buffer::new();
        for number in numbers {
            bytes.extend_from_slice(digits.format(number).as_bytes());
            bytes.push(b' ');
        }
        bytes.pop();
    }

    /// A [`BuildReport`] up to the first number of its square.
    fn open_json(&self, text: &mut Text) {
        text.put(format_args!(
            r#"{{"status":"ok","sum":{},"#,
            self.plan.sum()
        ));
        if let Some(seed) = self.seed {
            text.put(format_args!(r#""seed":{seed},"#));
        }
        text.put(r#""solution":""#);
    }

    /// One row of the result, or all of it if it is drawn.
    fn write_piece(&self, row: usize, text: &mut Text) {
        let is_drawn = text.form == Form::Drawn && self.plan.order() <= print::GREATEST_DRAWN;
        if is_drawn || text.form.is_picture() {
            if row == 0 {
                print::square(text, &self.plan.square());
            }
            return;
        }
        if (row, text.form) == (0, Form::Json) {
            self.open_json(text);
        }
        self.write_row(row, text.bytes);
        text.put(match (text.form, row + 1 == self.plan.order()) {
            (Form::Json | Form::Line, false) => " / ",
            (Form::Json, true) => "\"}\n",
            _ => "\n",
        });
    }
}

impl Single for Building {
    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;

    fn print(&self, printer: &mut SinglePrinter, settings: &Settings) -> io::Result<()> {
        let (form, order) = (printer.form(), self.plan.order());
        if let Some(cause) = picture::refusal(form, order) {
            return Err(io::Error::other(cause));
        }
        if settings.shard.holds(0) {
            printer.print_pieces(order, |row, text| self.write_piece(row, text))?;
            if form == Form::Drawn || self.is_renumbered && form != Form::Json {
                printer.note(say!("magic sum {}", self.plan.sum()));
            }
        }
        Ok(())
    }
}

impl Square {
    /// Builds a magic square of any order from 1 to 10,000 but 2.
    ///
    /// ```
    /// use kletka::magic::{BuildOptions, Square};
    ///
    /// let mut options = BuildOptions::default();
    /// options.start = Some(-4);
    /// let report = Square::build(3, &options)?;
    /// assert_eq!(report.solution.to_string(), "3 -4 1 / -2 0 2 / -1 4 -3");
    /// assert_eq!(report.sum, 0);
    /// # Ok::<(), kletka::Error>(())
    /// ```
    pub fn build(order: usize, options: &BuildOptions) -> Result<BuildReport, Error> {
        let Building { plan, seed, .. } = Building::new(order, options)?;
        Ok(BuildReport {
            status: Status::Ok,
            sum: plan.sum(),
            seed,
            solution: Self(plan.square()),
        })
    }
}

impl Jobs {
    /// [`Square::build`] as a job that reads nothing, and writes a row at a time.
    pub fn build(self, order: usize, options: BuildOptions) -> Result<Job, Error> {
        Building::new(order, &options).map(Job::single)
    }
}

kletka_core::options! {
    #[derive(Default)]
    struct Order {
        /// The order, from 1 to 10000.
        order: usize => value("N").positional(),
    }
}

const NOTES: &str = "\
Methods, and the orders that they take:
  siamese       odd
  strachey      6, 10, 14, ...
  lux           6, 10, 14, ...
  bordered      all but 2
  pandiagonal   odd from 5, and multiples of 4
  dems          multiples of 4";

pub(crate) fn spec() -> VerbSpec {
    let job = |(Order { order }, options), _: Setup| Jobs::default().build(order, options);
    VerbSpec::with_setup("build", Reads::Nothing, job)
        .help(
            "Build a magic square of any order but 2",
            "8 --method pandiagonal --seed 1",
        )
        .prints(Building::MORE_FORMS)
        .notes(NOTES)
}

//! The arguments that every verb takes.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kletka::batch::Job;
use kletka::{Series, Settings, unstable};

use crate::running::Running;
use crate::{Failure, system};

#[derive(Args)]
pub struct Common {
    /// A file, `-` for standard input (the default), or the puzzle itself
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    decoding: Decoding,

    #[command(flatten)]
    running: Running,
}

/// The argument of whatever reads files.
#[derive(Args, Clone, Copy)]
pub struct Decoding {
    /// The encoding of files that are not UTF-8, such as windows-1251 or utf-16le
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<kletka::batch::Encoding>,
}

/// The arguments of every `generate`.
#[derive(Args)]
pub struct Generating {
    /// How many to generate
    #[arg(short, value_name = "N", default_value_t = 1)]
    n: u64,

    /// Make the same puzzles each time [default: a fresh seed, which --json reports]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    running: Running,
}

/// Parses one of a library type's `values` by name.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values = values.iter().copied();
    PossibleValuesParser::new(values.clone().map(name)).try_map(move |given| {
        let found = values.clone().find(|&value| name(value) == given);
        found.ok_or("unknown name")
    })
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds.ok_or("expected a number of seconds above 0")
}

impl Common {
    /// Takes note of a file that an option reads, and fails if the output would replace it.
    pub fn also_read(&mut self, argument: &Path) -> Result<(), Failure> {
        self.running.also_read(argument)
    }

    /// Runs the job, and returns the exit code.
    pub fn run(mut self, job: Job) -> Result<u8, Failure> {
        if self.inputs.is_empty() {
            if io::stdin().is_terminal() {
                return Err(Failure::NoInput);
            }
            self.inputs.push("-".into());
        }
        system::widen_pipe(io::stdin());
        self.running.encoding = self.decoding.encoding;
        let mut inputs = Vec::new();
        for argument in &self.inputs {
            let mut input = unstable::argument(&job, argument)?;
            self.running.read(argument.as_ref(), &mut input)?;
            inputs.push(input);
        }
        self.running.run(job, inputs)
    }
}

impl Generating {
    pub fn settings(&self) -> Settings {
        self.running.settings()
    }

    /// Takes note of a file that an option reads, and fails if the output would replace it.
    pub fn also_read(&mut self, argument: &Path) -> Result<(), Failure> {
        self.running.also_read(argument)
    }

    /// Runs the job that `job` makes for the series asked for, and returns the exit code.
    pub fn run(mut self, job: impl FnOnce(Series) -> Result<Job, Failure>) -> Result<u8, Failure> {
        self.running.generate(self.n)?;
        let mut series = Series::default();
        (series.n, series.seed) = (self.n, self.seed);
        self.running.run(job(series)?, Vec::new())
    }
}

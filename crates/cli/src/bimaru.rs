//! `kletka bimaru ...`

use clap::{Args, Subcommand};
use kletka::Level;
use kletka::batch::Job;
use kletka::bimaru::{
    CountOptions, GenerateOptions, Jobs, Layout, ListOptions, PuzzleMaker, SolveOptions,
};
use kletka::unstable::spelling;

use crate::Failure;

use crate::common::{Common, Generating, one_of};

#[derive(Subcommand)]
pub enum Verb {
    /// Say whether the fleet, the tallies and the hints obey the rules
    #[command(after_help = "Example:\n  kletka bimaru check examples/bimaru/puzzle.txt")]
    Check(Reading),

    /// Print each puzzle's fleet, proved to be the only one
    #[command(after_help = "Example:\n  kletka bimaru solve examples/bimaru/puzzle.txt")]
    Solve {
        /// Print one solution, always the same one, even if there are others
        #[arg(long)]
        any: bool,
        #[command(flatten)]
        reading: Reading,
    },

    /// Print how many solutions each puzzle has
    #[command(after_help = "Example:\n  kletka bimaru count examples/bimaru/puzzle.txt")]
    Count {
        /// Stop at N and print `N+`; 0 lifts the limit [default: 1000000, or none with --shard]
        #[arg(long, value_name = "N")]
        limit: Option<u64>,
        #[command(flatten)]
        reading: Reading,
    },

    /// Print every solution
    #[command(after_help = "Example:\n  kletka bimaru list examples/bimaru/puzzle.txt --limit 3")]
    List {
        /// Stop after N solutions of each puzzle [default: no limit]
        #[arg(long, value_name = "N")]
        limit: Option<u64>,
        #[command(flatten)]
        reading: Reading,
    },
    /// Make puzzles with one solution, which the named deductions reach
    #[command(after_help = "Example:\n  kletka bimaru generate --size 8 --level hard -n 4")]
    Generate {
        /// The columns and rows, up to 64 each; one number for a square
        #[arg(long, value_name = "WxH", value_parser = spelling::size, default_value = "10x10")]
        size: (usize, usize),
        /// The length of each ship, as in 4,3,3,2 [default: a fleet that suits the size]
        #[arg(long, value_name = "LENGTHS", value_parser = spelling::fleet)]
        fleet: Option<spelling::Lengths>,
        /// The level of the hardest deduction needed [default: any below diabolical]
        #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
        level: Option<Level>,
        #[command(flatten)]
        generating: Generating,
    },

    /// Print the rating, the level and the hardest technique needed
    #[command(after_help = "Example:\n  kletka bimaru rate examples/bimaru/puzzle.txt")]
    Rate(Reading),

    /// Solve by deductions, and give each in plain sentences
    #[command(after_help = "Example:\n  kletka bimaru explain examples/bimaru/puzzle.txt")]
    Explain(Reading),

    /// Give the next deduction; mark what you have found with X and ~
    #[command(after_help = "Example:\n  kletka bimaru hint examples/bimaru/puzzle.txt")]
    Hint(Reading),

    /// Print each puzzle in another form
    #[command(
        after_help = "Example:\n  kletka bimaru convert examples/bimaru/puzzle.txt --to puzzlink"
    )]
    Convert(Reading),
}

/// The arguments of every verb that reads puzzles.
#[derive(Args)]
pub struct Reading {
    /// Read only this layout [default: detected for each puzzle]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Layout::ALL, Layout::name))]
    from: Option<Layout>,

    #[command(flatten)]
    common: Common,
}

impl Reading {
    fn run(self, job: impl FnOnce(Jobs) -> Job) -> Result<u8, Failure> {
        let mut jobs = Jobs::default();
        jobs.from = self.from;
        self.common.run(job(jobs))
    }
}

impl Verb {
    pub fn run(self) -> Result<u8, Failure> {
        match self {
            Self::Check(reading) => reading.run(Jobs::check),
            Self::Solve { any, reading } => {
                let mut options = SolveOptions::default();
                options.any = any;
                reading.run(|jobs| jobs.solve(options))
            }
            Self::Count { limit, reading } => {
                let mut options = CountOptions::default();
                options.limit = limit;
                reading.run(|jobs| jobs.count(options))
            }
            Self::List { limit, reading } => {
                let mut options = ListOptions::default();
                options.limit = limit;
                reading.run(|jobs| jobs.list(options))
            }
            Self::Generate {
                size,
                fleet,
                level,
                generating,
            } => generating.run(|series| {
                let mut options = GenerateOptions::default();
                (options.width, options.height) = size;
                (options.fleet, options.level) = (fleet, level);
                Ok(PuzzleMaker::new(&options)?.job(series))
            }),
            Self::Rate(reading) => reading.run(Jobs::rate),
            Self::Explain(reading) => reading.run(Jobs::explain),
            Self::Hint(reading) => reading.run(|jobs| jobs.hint(Default::default())),
            Self::Convert(reading) => reading.run(Jobs::convert),
        }
    }
}

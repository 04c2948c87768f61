//! `kletka battleship ...`

mod count;
mod generate;
mod odds;
mod play;
mod rules;
mod simulate;

use bytesize::ByteSize;
use clap::{Args, Subcommand};
use kletka::batch::Job;
use kletka::battleship::{Jobs, Layout};

use crate::Failure;
use crate::common::{Common, one_of};
use rules::RuleFlags;

#[derive(Subcommand)]
pub enum Verb {
    /// Say whether a board holds the fleet, and score its empty rows and columns
    #[command(after_help = "Example:\n  kletka battleship check examples/battleship/fleet.txt")]
    Check(Boards),

    /// Count the fleets that agree with a position or a log of shots; `empty` is the untouched board
    #[command(after_help = "Example:\n  kletka battleship count empty --rules hasbro")]
    Count(count::Count),

    /// Give each cell's exact chance of holding a ship, and the best shot
    #[command(after_help = "Example:\n  kletka battleship odds examples/battleship/log.txt")]
    Odds(odds::Odds),

    /// Draw fleets, each exactly as likely as any other
    #[command(after_help = "Example:\n  kletka battleship generate -n 3 --seed 1")]
    Generate(generate::Generate),

    /// Play against the computer
    #[command(after_help = "Example:\n  kletka battleship play --rules hasbro --place random")]
    Play(play::Play),

    /// Measure the shots that the computer needs against uniformly random fleets
    #[command(after_help = "Example:\n  kletka battleship simulate --games 20 --strength easy")]
    Simulate(simulate::Simulate),

    /// Print a fleet or a position in another form, or as a picture
    #[command(
        after_help = "Example:\n  kletka battleship convert examples/battleship/fleet.txt --to line"
    )]
    Convert {
        /// Read positions and logs of shots, not fleets
        #[arg(long)]
        position: bool,
        #[command(flatten)]
        boards: Boards,
    },
}

/// The inputs of a verb, and the rules that they are read by.
#[derive(Args)]
pub struct Boards {
    /// Whether a line is a whole board, a row of a grid, or part of a list that spans empty lines [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Layout::ALL, Layout::name))]
    from: Option<Layout>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
struct Memory {
    /// The most that the tables may take, as in 500MB or 8GiB [default: 2GiB]
    #[arg(long, value_name = "SIZE", help_heading = "Work")]
    memory: Option<ByteSize>,
}

impl Memory {
    fn bytes(&self) -> Option<u64> {
        self.memory.map(|size| size.as_u64())
    }
}

impl Boards {
    fn run(self, job: impl FnOnce(Jobs) -> Job) -> Result<u8, Failure> {
        let mut jobs = Jobs::default();
        jobs.from = self.from;
        jobs.rules = self.rules.rules()?;
        self.common.run(job(jobs))
    }
}

impl Verb {
    pub fn run(self) -> Result<u8, Failure> {
        match self {
            Self::Check(boards) => boards.run(Jobs::check),
            Self::Count(count) => count.run(),
            Self::Odds(odds) => odds.run(),
            Self::Generate(generate) => generate.run(),
            Self::Play(play) => play.run(),
            Self::Simulate(simulate) => simulate.run(),
            Self::Convert { position, boards } => boards.run(match position {
                true => Jobs::convert_positions,
                false => Jobs::convert,
            }),
        }
    }
}

//! `kletka pentamagic ...`

use clap::Subcommand;
use kletka::pentamagic::{Jobs, PuzzleMaker, SolveOptions};

use crate::Failure;
use crate::common::{Common, Generating};

#[derive(Subcommand)]
pub enum Verb {
    /// Cut magic squares into five shuffled, turned pentominoes that go back in only one way
    #[command(after_help = "Example:\n  kletka pentamagic generate -n 10 --seed 1")]
    Generate(Generating),

    /// Put the pieces together into a magic square, and prove that there is no other
    #[command(after_help = "Example:\n  kletka pentamagic solve examples/pentamagic/pieces.txt")]
    Solve {
        /// Print the least solution even if there are others
        #[arg(long)]
        any: bool,
        #[command(flatten)]
        common: Common,
    },

    /// Say whether the pieces are five pentominoes that hold 1 to 25
    #[command(after_help = "Example:\n  kletka pentamagic check examples/pentamagic/pieces.txt")]
    Check(Common),

    /// Print each puzzle in another form
    #[command(
        after_help = "Example:\n  kletka pentamagic convert examples/pentamagic/pieces.txt --to line"
    )]
    Convert(Common),
}

impl Verb {
    pub fn run(self) -> Result<u8, Failure> {
        let jobs = Jobs::default();
        match self {
            Self::Generate(generating) => {
                generating.run(|series| Ok(PuzzleMaker::new(&Default::default())?.job(series)))
            }
            Self::Solve { any, common } => {
                let mut options = SolveOptions::default();
                options.any = any;
                common.run(jobs.solve(options))
            }
            Self::Check(common) => common.run(jobs.check()),
            Self::Convert(common) => common.run(jobs.convert()),
        }
    }
}

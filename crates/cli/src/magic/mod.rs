//! `kletka magic ...`

mod build;
mod complete;
mod search;

use clap::{Args, Subcommand};
use kletka::magic::{Jobs, Layout};

use crate::Failure;
use crate::common::{Common, one_of};

#[derive(Subcommand)]
pub enum Verb {
    /// Say whether a square of integers is magic, and of what classes
    #[command(after_help = "Example:\n  kletka magic check '8 1 6 / 3 5 7 / 4 9 2'")]
    Check(Squares),

    /// Print a magic square of any order but 2
    #[command(after_help = build::BUILD_HELP)]
    Build(build::Build),

    /// Turn, reflect, renumber or rearrange a square so that it stays magic
    #[command(after_help = build::TRANSFORM_HELP)]
    Transform(build::Transform),

    /// Fill the blanks of a square, and prove that there is no other way
    #[command(after_help = "Example:\n  kletka magic solve '2 7 . / . . . / . . .'")]
    Solve(complete::Solve),

    /// Make partly filled squares that have exactly one solution
    #[command(after_help = "Example:\n  kletka magic generate 5 -n 3 --clues 12 --seed 1")]
    Generate(complete::Generate),

    /// Print how many magic squares there are of an order up to 5, or that fit a partly filled one
    #[command(after_help = "Example:\n  kletka magic count 4 --unique --class pandiagonal")]
    Count(search::Count),

    /// Print every magic square of an order up to 5, or that fits a partly filled one
    #[command(after_help = "Example:\n  kletka magic list 4 --class pandiagonal --to line")]
    List(search::List),

    /// Print a square in another form, or as a picture
    #[command(after_help = "Example:\n  kletka magic convert examples/magic/durer.txt --to line")]
    Convert(Squares),
}

#[derive(Args)]
pub struct Squares {
    /// A square to a line, a row to a line, or CSPLib's list of clues [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Layout::ALL, Layout::name))]
    from: Option<Layout>,
    #[command(flatten)]
    common: Common,
}

impl Squares {
    fn run(self, job: impl FnOnce(Jobs) -> kletka::batch::Job) -> Result<u8, Failure> {
        let mut jobs = Jobs::default();
        jobs.from = self.from;
        self.common.run(job(jobs))
    }
}

impl Verb {
    pub fn run(self) -> Result<u8, Failure> {
        match self {
            Self::Check(squares) => squares.run(Jobs::check),
            Self::Build(build) => build.run(),
            Self::Transform(transform) => transform.run(),
            Self::Solve(solve) => solve.run(),
            Self::Generate(generate) => generate.run(),
            Self::Count(count) => count.run(),
            Self::List(list) => list.run(),
            Self::Convert(squares) => squares.run(Jobs::convert),
        }
    }
}

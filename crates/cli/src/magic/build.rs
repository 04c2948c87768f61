//! `kletka magic build` and `transform`.

use clap::Args;
use kletka::magic::{BuildOptions, Jobs, Method, Operation, TransformOptions};

use super::Squares;
use crate::Failure;
use crate::common::one_of;
use crate::running::Running;

pub const BUILD_HELP: &str = "\
Methods, and the orders that they take:
  siamese       odd
  strachey      6, 10, 14, ...
  lux           6, 10, 14, ...
  bordered      all but 2
  pandiagonal   odd from 5, and multiples of 4
  dems          multiples of 4

Example:
  kletka magic build 8 --method pandiagonal --seed 1";

pub const TRANSFORM_HELP: &str = "\
Operations:
  rotate              a quarter turn clockwise
  mirror, flip        left to right; top to bottom
  transpose           rows become columns
  complement          v becomes the least plus the greatest minus v
  add=K, multiply=K   every number
  swap-outer          exchange the first and last columns, then those rows
  swap-pairs          exchange the first two rows and the last two, then those columns
  standard            the least of the rotations and reflections (Frénicle's form)

Example:
  kletka magic transform '8 1 6 / 3 5 7 / 4 9 2' --apply rotate,add=10";

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Build {
    /// The order, from 1 to 10000
    #[arg(value_name = "N")]
    order: usize,
    /// How to build it [default: as MATLAB's magic(N) does]
    #[arg(long, value_parser = one_of(Method::ALL, Method::name))]
    method: Option<Method>,
    /// Vary the square, in the same way each time
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Vary the square by a fresh seed, which --json reports
    #[arg(long, conflicts_with = "seed")]
    random: bool,
    /// The number in place of 1
    #[arg(long, value_name = "A")]
    start: Option<i64>,
    /// The difference from each number to the next
    #[arg(long, value_name = "D")]
    step: Option<i64>,
    /// The sum of each line
    #[arg(long, value_name = "S")]
    sum: Option<i128>,
    #[command(flatten)]
    running: Running,
}

#[derive(Args)]
pub struct Transform {
    /// The operations, first to last, with commas between them
    #[arg(long, value_name = "OP", value_delimiter = ',', required = true)]
    apply: Vec<Operation>,
    #[command(flatten)]
    squares: Squares,
}

impl Build {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = BuildOptions::default();
        (options.method, options.seed, options.random) = (self.method, self.seed, self.random);
        (options.start, options.step, options.sum) = (self.start, self.step, self.sum);
        let job = Jobs::default().build(self.order, options)?;
        self.running.run(job, Vec::new())
    }
}

impl Transform {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = TransformOptions::default();
        options.apply = self.apply;
        self.squares.run(|jobs| jobs.transform(options))
    }
}

//! `kletka magic solve` and `generate`, and the options that say which numbers a square holds.

use std::ops::RangeInclusive;

use clap::Args;
use kletka::magic::{GenerateOptions, PuzzleMaker, SolveOptions};
use kletka::unstable::spelling::{Numbers, numbers, span};

use super::Squares;
use crate::Failure;
use crate::common::Generating;

/// What the square is made of, if not 1 to n².
#[derive(Args)]
pub struct Material {
    /// Choose from these numbers: a list such as `-4..4`, `1,3,10..20` or `primes:3..500` [default: 1 to n²]
    #[arg(long, value_name = "LIST", value_parser = numbers, allow_hyphen_values = true)]
    pub numbers: Option<Numbers>,
    /// The magic sum; without --numbers, any distinct positive numbers will do
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub sum: Option<i128>,
}

#[derive(Args)]
pub struct Solve {
    /// Print one solution, always the same one, even if there are others
    #[arg(long)]
    any: bool,
    #[command(flatten)]
    material: Material,
    #[command(flatten)]
    squares: Squares,
}

#[derive(Args)]
pub struct Generate {
    /// The order, from 3 to 6
    #[arg(value_name = "N")]
    order: usize,
    /// How many clues: a number or A..B [default: 2..4, 6..8, 11..13 or 18..21, by order]
    #[arg(long, value_name = "A..B", value_parser = span::<usize>)]
    clues: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    generating: Generating,
}

impl Solve {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = SolveOptions::default();
        options.any = self.any;
        options.sum = self.material.sum;
        options.numbers = self.material.numbers;
        self.squares.run(|jobs| jobs.solve(options))
    }
}

impl Generate {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = GenerateOptions::default();
        (options.order, options.clues) = (self.order, self.clues);
        let maker = PuzzleMaker::new(&options)?;
        self.generating.run(|series| Ok(maker.job(series)))
    }
}

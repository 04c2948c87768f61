//! `kletka battleship generate`

use clap::Args;
use kletka::battleship::{GenerateOptions, PuzzleMaker};

use super::{Memory, RuleFlags};
use crate::Failure;
use crate::common::Generating;

#[derive(Args)]
pub struct Generate {
    /// Draw among the fleets with exactly this score; the best under Russian rules is 9
    #[arg(long, value_name = "N")]
    points: Option<usize>,
    #[command(flatten)]
    generating: Generating,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    memory: Memory,
}

impl Generate {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = GenerateOptions::default();
        options.points = self.points;
        options.memory = self.memory.bytes();
        let maker = PuzzleMaker::new(&self.rules.rules()?, &options, &self.generating.settings())?;
        self.generating.run(|series| Ok(maker.job(series)))
    }
}

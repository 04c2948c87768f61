//! `kletka battleship simulate`

use clap::{Args, value_parser};
use kletka::battleship::{Jobs, SimulateOptions, Strength};

use super::rules::RuleFlags;
use crate::Failure;
use crate::common::one_of;
use crate::running::Running;

#[derive(Args)]
#[command(mut_arg("shard", |shard| shard.help("Play only part I of N of the games")))]
#[command(mut_arg("timeout", |timeout| timeout.help("Give up after this long, and print `stopped`")))]
pub struct Simulate {
    /// How many fleets to sink
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    #[arg(default_value_t = SimulateOptions::default().games)]
    games: u64,
    /// Who fires
    #[arg(long, default_value = "hard", value_parser = one_of(Strength::ALL, Strength::name))]
    strength: Strength,
    /// Play the same games each time [default: a fresh seed, which --json reports]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    running: Running,
}

impl Simulate {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = SimulateOptions::default();
        (options.games, options.strength, options.seed) = (self.games, self.strength, self.seed);
        let mut jobs = Jobs::default();
        jobs.rules = self.rules.rules()?;
        self.running.run(jobs.simulate(options), Vec::new())
    }
}

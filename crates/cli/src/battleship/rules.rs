//! The arguments that choose the rules of the game.

use clap::{Args, ValueEnum};
use kletka::battleship::Rules;
use kletka::unstable::overridden;
use kletka::unstable::spelling::{Lengths, fleet, size};

use crate::Failure;

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    /// 10x10, ships 4,3,3,2,2,2,1,1,1,1, not touching even at corners
    Russian,
    /// 10x10, ships 5,4,3,3,2, which may touch
    Hasbro,
}

#[derive(Args)]
pub struct RuleFlags {
    /// The game, which the other rules override
    #[arg(long, value_name = "GAME", default_value = "russian")]
    #[arg(ignore_case = true, help_heading = "Rules")]
    rules: Game,

    /// The columns and rows of the board, up to 64 each
    #[arg(long, value_name = "WxH", value_parser = size, help_heading = "Rules")]
    size: Option<(usize, usize)>,

    /// The length of each ship, as in 4,3,3,2
    #[arg(long, value_name = "LENGTHS", value_parser = fleet, help_heading = "Rules")]
    fleet: Option<Lengths>,

    /// Let ships touch
    #[arg(long, overrides_with = "no_touching", help_heading = "Rules")]
    touching: bool,

    /// Keep ships apart, even at corners
    #[arg(long, help_heading = "Rules")]
    no_touching: bool,
}

impl RuleFlags {
    pub fn rules(&self) -> Result<Rules, Failure> {
        let game = match self.rules {
            Game::Russian => Rules::russian(),
            Game::Hasbro => Rules::hasbro(),
        };
        let touching = (self.touching || self.no_touching).then_some(self.touching);
        Ok(overridden(
            &game,
            self.size,
            self.fleet.as_deref(),
            touching,
        )?)
    }
}

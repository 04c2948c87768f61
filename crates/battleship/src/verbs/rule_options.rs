//! The options that choose the rules of the game, outside Rust.

use kletka_core::options::{Lengths, Shape, Value};
use kletka_core::{Error, option_values, options};
use serde::{Deserialize, Serialize};

use crate::puzzle::rules::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Game {
    #[default]
    Russian,
    Hasbro,
}

option_values!(Game: Shape::Name(vec!["russian", "hasbro"]) => Value::name;);

options! {
    /// A named game, and whatever overrides its rules.
    #[derive(Default)]
    pub struct RuleOptions {
        /// The game, which the other rules override. Both are 10x10. The default is russian: ships of
        /// 4,3,3,2,2,2,1,1,1,1 that do not touch, even at corners. Hasbro's 5,4,3,3,2 may touch.
        game as "rules": Game => value("GAME").group("Rules"),
        /// The columns and rows of the board, up to 64 each; one number for a square.
        size: Option<(usize, usize)> => value("WxH").group("Rules"),
        /// The length of each ship, as in 4,3,3,2.
        fleet: Option<Vec<usize>> as Lengths => value("LENGTHS").group("Rules"),
        /// Whether ships may touch.
        touching: Option<bool> => group("Rules"),
    }
}

impl RuleOptions {
    /// The rules that they add up to.
    pub fn rules(&self) -> Result<Rules, Error> {
        let game = match self.game {
            Game::Russian => Rules::russian(),
            Game::Hasbro => Rules::hasbro(),
        };
        let (width, height) = self.size.unwrap_or((game.width(), game.height()));
        let fleet = self.fleet.as_deref().unwrap_or(game.fleet());
        Rules::new(
            width,
            height,
            fleet,
            self.touching.unwrap_or(game.touching()),
        )
    }
}

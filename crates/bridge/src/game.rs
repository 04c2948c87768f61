//! A game of Battleship against the computer, by named moves.

use kletka::battleship::{self, Side};
use kletka::unstable::{Given, RuleOptions};
use serde_json::json;

use crate::Refusal;

/// A game in progress.
pub struct Game(battleship::Game);

impl Game {
    /// Takes the options of the rules, and `strength`, `seed` and `extra_shot`.
    pub fn new(options: &str) -> Result<Self, Refusal> {
        let (rules, options): (RuleOptions, _) = Given::from_json(options)?.only()?;
        Ok(Self(battleship::Game::new(&rules.rules()?, &options)?))
    }

    /// Makes a move or asks a question, and answers in JSON.
    pub fn call(&mut self, name: &str, argument: &str) -> Result<String, Refusal> {
        let game = &mut self.0;
        let answer = match name {
            "place" => json!(game.place(argument)?),
            "place_fleet" => json!(game.place_fleet(argument)?),
            "place_at_random" => json!(game.place_at_random()?),
            "fire" => json!(game.fire(argument)?),
            "reply" => json!(game.reply()?),
            "hint" => json!(game.hint()?),
            "draw" => json!(game.draw(false)),
            "state" => json!({
                "seed": game.seed(),
                "turn": game.turn(),
                "winner": game.winner(),
                "unplaced": game.unplaced(),
                "shots": { "person": game.shots(Side::Person), "computer": game.shots(Side::Computer) },
                "afloat": { "person": game.afloat(Side::Person), "computer": game.afloat(Side::Computer) },
            }),
            _ => return Err(say!("a game has no move `{name}`").into()),
        };
        Ok(answer.to_string())
    }
}

//! The shots that each strength of Battleship player needs, and what looking ahead saves.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::Args;
use kletka_battleship::Rules;
use kletka_battleship::engine::count::{CountConfig, Dealer};
use kletka_battleship::engine::player::{Party, Player, Score, Strength, Target};
use kletka_core::{Budget, seed};

use crate::table::{self, figure};

#[derive(Args)]
pub struct Options {
    /// The games under each set of rules
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,

    /// The rules, with commas between
    #[arg(long, value_delimiter = ',', default_value = "russian,hasbro")]
    #[arg(value_parser = ["russian", "hasbro"])]
    rules: Vec<String>,

    /// The fleets are those of `simulate` with this seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let title = format!("Shots to sink a fleet, {} games", options.games);
    let columns = [
        "Easy",
        "Medium",
        "Likeliest cell",
        "Hard",
        "Saved by looking ahead",
        "ms a game",
    ];
    table::head(&title, "Rules", columns);
    for name in &options.rules {
        let rules = match name.as_str() {
            "hasbro" => Rules::hasbro(),
            _ => Rules::russian(),
        };
        let games = deal(&rules, options)?;
        let easy = each_alone(&rules, Strength::Easy, &games, options.seed)?;
        let medium = each_alone(&rules, Strength::Medium, &games, options.seed)?;
        let start = Instant::now();
        let player = Player::new(
            &rules,
            Strength::Hard,
            !options.seed,
            CountConfig::default(),
        );
        let [likeliest, hard] = both_endgames(Party { player, games })?;
        let pace = start.elapsed().as_secs_f64() * 1e3 / options.games as f64;
        let saved = Vec::from_iter(likeliest.iter().zip(&hard).map(|(near, far)| near - far));
        let means = [easy, medium, likeliest, hard, saved].map(|shots| mean(&shots));
        table::row(name, means.into_iter().chain([figure(pace)]));
    }
    Ok(())
}

fn deal(rules: &Rules, options: &Options) -> Result<Vec<(u64, Target)>> {
    let dealer = Dealer::new(
        rules,
        None,
        CountConfig::default(),
        &mut Budget::unlimited(),
    )?;
    let deal = |game| {
        let ships = dealer.deal(&mut seed::stream(options.seed, game));
        Ok((game, Target::new(ships.context("no fleet was dealt")?)))
    };
    (0..options.games).map(deal).collect()
}

fn each_alone(
    rules: &Rules,
    strength: Strength,
    games: &[(u64, Target)],
    seed: u64,
) -> Result<Vec<f64>> {
    let mut scores = Vec::new();
    for game in games {
        let player = Player::new(
            rules,
            strength,
            seed::derive(seed, game.0),
            CountConfig::default(),
        );
        let games = vec![game.clone()];
        Party { player, games }.finish(&mut scores, &mut Budget::unlimited())?;
    }
    Ok(by_game(scores))
}

/// Without looking ahead, and with. The two play alike until the endgame, so that part is shared.
fn both_endgames(party: Party) -> Result<[Vec<f64>; 2]> {
    let (mut near, mut far) = (Vec::new(), Vec::new());
    let (mut parties, budget) = (vec![party], &mut Budget::unlimited());
    while let Some(mut party) = parties.pop() {
        if party.player.is_in_endgame(budget)? {
            party.clone().finish(&mut far, budget)?;
            party.player = party.player.without_looking_ahead();
            party.finish(&mut near, budget)?;
        } else {
            let mut ended = Vec::new();
            parties.extend(party.fire(&mut ended, budget)?);
            near.extend(&ended);
            far.extend(ended);
        }
    }
    Ok([near, far].map(by_game))
}

fn by_game(mut scores: Vec<Score>) -> Vec<f64> {
    scores.sort();
    scores.iter().map(|score| score.shots as f64).collect()
}

/// With its standard error.
fn mean(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    format!(
        "{mean:.2} ± {:.2}",
        (squares / (count - 1.0) / count).sqrt()
    )
}

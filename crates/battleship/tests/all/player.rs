//! The player, against every fleet of small boards, with plain enumeration as the judge.

use kletka_battleship::engine::count::CountConfig;
use kletka_battleship::engine::player::{Party, Player, Score, Strength, Target};
use kletka_battleship::{Answer, Fleet, Rules, Ship, Shot, Size};
use kletka_core::{Budget, Cell};

fn rules(width: usize, height: usize, fleet: &[usize], touching: bool) -> Rules {
    let size = Size::new(width, height).unwrap();
    let mut rules = Rules::new(size, Fleet::new(fleet.iter().copied()));
    rules.touching = touching;
    rules
}

fn small_rules() -> [Rules; 4] {
    [
        rules(4, 3, &[3, 2], true),
        rules(3, 3, &[2, 2, 1], true),
        rules(5, 3, &[2, 1, 1], false),
        rules(4, 5, &[3, 2], false),
    ]
}

fn every_fleet(rules: &Rules) -> Vec<Vec<Ship>> {
    let ends = rules
        .size
        .cells()
        .flat_map(|bow| rules.size.cells().map(move |stern| Ship { bow, stern }));
    let is_straight = |Ship { bow, stern }: &Ship| {
        bow <= stern && (bow.row == stern.row || bow.column == stern.column)
    };
    let places = Vec::from_iter(ends.filter(is_straight));
    let distance = |a: Cell, b: Cell| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column));
    let are_apart = |a: Ship, b: Ship| {
        a.cells().all(|a| {
            b.cells()
                .all(|b| distance(a, b) > usize::from(!rules.touching))
        })
    };
    let mut fleets = vec![Vec::<Ship>::new()];
    for &length in rules.fleet.lengths() {
        let mut longer = Vec::new();
        for fleet in &fleets {
            for &ship in places.iter().filter(|ship| ship.length() == length) {
                let fits = |&other: &Ship| {
                    are_apart(other, ship) && (other.length() != length || other.bow < ship.bow)
                };
                if fleet.iter().all(fits) {
                    longer.push([&fleet[..], &[ship]].concat());
                }
            }
        }
        fleets = longer;
    }
    fleets
}

fn party(rules: &Rules, strength: Strength, means: CountConfig) -> Party {
    Party {
        player: Player::new(rules, strength, 7, means),
        games: (0..)
            .zip(every_fleet(rules).into_iter().map(Target::new))
            .collect(),
    }
}

fn scores(party: Party) -> Vec<Score> {
    let mut scores = Vec::new();
    party.finish(&mut scores, &mut Budget::unlimited()).unwrap();
    scores.sort();
    scores
}

fn shots(party: Party) -> usize {
    scores(party).iter().map(|score| score.shots).sum()
}

/// A party of all fleets holds, at every turn, just those that agree with the answers. `check` gets
/// the chance that the player claims, the true one, and the best there is.
fn at_every_shot(party: Party, check: impl Fn(f64, f64, f64)) {
    let (mut parties, budget) = (vec![party], &mut Budget::unlimited());
    while let Some(mut party) = parties.pop() {
        let Some(aim) = party.player.aim(budget).unwrap() else {
            assert!(party.games.iter().all(|(_, target)| target.is_sunk()));
            continue;
        };
        let position = party.player.position();
        let is_new = |&cell: &Cell| position.shots().iter().all(|shot| shot.cell != cell);
        let chance = |cell| {
            let hit = party
                .games
                .iter()
                .filter(|(_, target)| target.clone().answer(cell) != Answer::Miss);
            hit.count() as f64 / party.games.len() as f64
        };
        assert!(is_new(&aim.cell), "{position}");
        let best = position
            .size()
            .cells()
            .filter(is_new)
            .map(chance)
            .fold(0.0, f64::max);
        check(aim.chance, chance(aim.cell), best);
        parties.extend(party.fire(&mut Vec::new(), budget).unwrap());
    }
}

#[test]
fn no_strength_fires_where_the_chance_is_zero() {
    for rules in small_rules() {
        for &strength in Strength::ALL {
            let party = party(&rules, strength, CountConfig::default());
            at_every_shot(party, |_, chance, _| assert!(chance > 0.0));
        }
    }
}

#[test]
fn without_room_for_tables_the_hard_player_estimates() {
    let means = CountConfig {
        memory: 0,
        ..CountConfig::default()
    };
    let mut party = party(&rules(4, 2, &[3, 2], true), Strength::Hard, means);
    let aim = party.player.aim(&mut Budget::unlimited()).unwrap();
    assert!(!aim.unwrap().is_exact);
    at_every_shot(party, |_, chance, best| {
        assert!(chance > 0.0 && chance > best - 0.1)
    });
}

#[test]
fn the_hard_player_knows_the_exact_chances() {
    for rules in small_rules() {
        let mut party = party(&rules, Strength::Hard, CountConfig::default());
        at_every_shot(party.clone(), |claimed, chance, _| {
            assert_eq!(claimed, chance)
        });
        party.player = party.player.without_looking_ahead();
        at_every_shot(party, |_, chance, best| assert_eq!(chance, best));
    }
}

#[test]
fn looking_ahead_never_costs_shots_and_saves_some() {
    let gains = small_rules().map(|rules| {
        let far = party(&rules, Strength::Hard, CountConfig::default());
        let mut near = far.clone();
        near.player = near.player.without_looking_ahead();
        shots(near).checked_sub(shots(far)).expect("it is no worse")
    });
    assert!(gains.iter().sum::<usize>() > 0);
}

#[test]
fn each_strength_beats_the_one_below() {
    let rules = rules(5, 5, &[3, 2], true);
    let shots = Strength::ALL
        .iter()
        .map(|&strength| shots(party(&rules, strength, CountConfig::default())));
    assert!(shots.is_sorted_by(|weaker, stronger| weaker > stronger));
}

#[test]
fn games_played_together_end_as_they_would_alone() {
    let mut together = party(
        &rules(6, 6, &[3, 2, 2], true),
        Strength::Hard,
        CountConfig::default(),
    );
    together.games = together.games.into_iter().step_by(4001).collect();
    let alone = together.games.iter().flat_map(|game| {
        let (player, games) = (together.player.clone(), vec![game.clone()]);
        scores(Party { player, games })
    });
    assert_eq!(Vec::from_iter(alone), scores(together));
}

#[test]
fn a_player_that_is_told_the_impossible_has_no_shot() {
    for &strength in Strength::ALL {
        let mut player = Player::new(
            &rules(3, 1, &[2], false),
            strength,
            0,
            CountConfig::default(),
        );
        player.aim(&mut Budget::unlimited()).unwrap();
        let (cell, answer) = (Cell::new(0, 1), Answer::Miss);
        player.tell(Shot { cell, answer });
        assert_eq!(player.aim(&mut Budget::unlimited()), Ok(None));
    }
}

//! Positions, logs and the search for a split, against games played out on every fleet.

use std::collections::HashSet;

use kletka_battleship::engine::count::{CountConfig, Odds};
use kletka_battleship::{
    Answer, Board, Culprit, Deployment, Fleet, Mark, PaperBoard, Position, Rules, Ship, Shot, Size,
    format, judge,
};
use kletka_core::{Budget, Cell, Shard, read, seed};
use num_bigint::BigUint;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

fn small_rules(random: &mut impl Rng) -> Rules {
    let size = Size::new(random.random_range(1..=5), random.random_range(2..=4)).unwrap();
    let lengths = (0..random.random_range(1..=3)).map(|_| random.random_range(1..=3));
    let mut rules = Rules::new(size, Fleet::new(lengths));
    rules.touching = random.random();
    rules
}

fn places(size: Size, length: usize) -> Vec<Ship> {
    let pairs = size
        .cells()
        .flat_map(|bow| size.cells().map(move |stern| Ship { bow, stern }));
    let is_straight = |Ship { bow, stern }: &Ship| {
        bow <= stern && (bow.row == stern.row || bow.column == stern.column)
    };
    pairs
        .filter(is_straight)
        .filter(|ship| ship.length() == length)
        .collect()
}

fn all_fleets(rules: &Rules) -> Vec<Vec<Ship>> {
    let distance = |a: Cell, b: Cell| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column));
    let clash = |a: Ship, b: Ship| {
        a.cells().any(|a| {
            b.cells()
                .any(|b| distance(a, b) <= usize::from(!rules.touching))
        })
    };
    let mut fleets = vec![Vec::<Ship>::new()];
    for &length in rules.fleet.lengths() {
        let (places, mut longer) = (places(rules.size, length), Vec::new());
        for (fleet, &ship) in fleets
            .iter()
            .flat_map(|fleet| places.iter().map(move |ship| (fleet, ship)))
        {
            let is_in_order = |old: Ship| old.length() != length || old.bow < ship.bow;
            if fleet
                .iter()
                .all(|&old| is_in_order(old) && !clash(old, ship))
            {
                longer.push([fleet, &[ship][..]].concat());
            }
        }
        fleets = longer;
    }
    fleets
}

/// What the owner of `fleet` says to the last of these shots.
fn reply(fleet: &[Ship], fired: &[Cell], says_length: bool) -> Answer {
    match fleet
        .iter()
        .find(|ship| ship.cells().any(|cell| Some(&cell) == fired.last()))
    {
        None => Answer::Miss,
        Some(ship) if ship.cells().all(|cell| fired.contains(&cell)) => {
            Answer::Sunk(says_length.then_some(ship.length()))
        }
        Some(_) => Answer::Hit,
    }
}

/// How many shots of the log the owner of `fleet` answers as it says.
fn agreed(fleet: &[Ship], log: &[Shot]) -> usize {
    let fired = Vec::from_iter(log.iter().map(|shot| shot.cell));
    let agrees = |&(turn, shot): &(usize, &Shot)| {
        shot.answer == reply(fleet, &fired[..=turn], shot.answer != Answer::Sunk(None))
    };
    log.iter().enumerate().take_while(agrees).count()
}

fn grid(size: Size, fleet: &[Ship], fired: &[Cell]) -> Position {
    Position::from_grid(size, |cell| {
        match fleet
            .iter()
            .find(|ship| ship.cells().any(|own| own == cell))
        {
            _ if !fired.contains(&cell) => Mark::Unknown,
            None => Mark::Miss,
            Some(ship) if ship.cells().all(|cell| fired.contains(&cell)) => Mark::Sunk,
            Some(_) => Mark::Hit,
        }
    })
}

fn odds_among(fleets: &[&Vec<Ship>], size: Size) -> Odds {
    let covering = |cell| {
        fleets
            .iter()
            .flat_map(|fleet| *fleet)
            .filter(|ship| ship.cells().any(|own| own == cell))
            .count()
    };
    Odds {
        fleets: fleets.len().into(),
        cells: Vec::from_iter(size.cells().map(|cell| BigUint::from(covering(cell)))),
    }
}

fn assert_odds(position: &Position, rules: &Rules, fleets: &[&Vec<Ship>]) {
    let (space, budget) = (position.space(rules), &mut Budget::unlimited());
    let odds = space.odds(CountConfig::default(), budget).unwrap();
    assert_eq!(odds, odds_among(fleets, rules.size), "{position} {rules:?}");
    assert_eq!(
        space.count(Shard::WHOLE, CountConfig::default(), budget),
        Ok(odds.fleets)
    );
    let printed = read::one(
        format::game_reader(rules, None, false),
        position.to_string(),
    );
    assert_eq!(printed.as_ref(), Ok(position));
}

fn culprit(position: &Position, rules: &Rules) -> Option<Culprit> {
    Culprit::find(
        position,
        rules,
        CountConfig::default(),
        &mut Budget::unlimited(),
    )
}

/// Runs `test` with small rules, their fleets, one of those, and some cells to fire at.
fn for_games(
    seed: u64,
    cases: u64,
    mut test: impl FnMut(&Rules, &[Vec<Ship>], &[Ship], &[Cell], &mut seed::Stream),
) {
    for case in 0..cases {
        let mut random = seed::stream(seed, case);
        let rules = small_rules(&mut random);
        let (fleets, mut cells) = (all_fleets(&rules), Vec::from_iter(rules.size.cells()));
        cells.shuffle(&mut random);
        cells.truncate(random.random_range(1..=cells.len()));
        match fleets.choose(&mut random) {
            Some(secret) => test(&rules, &fleets, secret, &cells, &mut random),
            None => assert_eq!(
                culprit(&Position::empty(rules.size), &rules),
                Some(Culprit::Rules)
            ),
        }
    }
}

#[test]
fn a_log_leaves_the_fleets_that_would_have_answered_so() {
    let mut impossible = 0;
    for_games(1, 600, |rules, fleets, secret, fired, random| {
        let mut log = Vec::from_iter((0..fired.len()).map(|turn| Shot {
            cell: fired[turn],
            answer: reply(secret, &fired[..=turn], random.random()),
        }));
        if random.random_ratio(1, 3) {
            let lies = [
                Answer::Miss,
                Answer::Hit,
                Answer::Sunk(None),
                Answer::Sunk(Some(2)),
            ];
            log[random.random_range(0..fired.len())].answer = *lies.choose(random).unwrap();
        }
        let position = Position::from_log(rules.size, log.clone());
        assert_odds(
            &position,
            rules,
            &Vec::from_iter(
                fleets
                    .iter()
                    .filter(|fleet| agreed(fleet, &log) == log.len()),
            ),
        );
        let longest = fleets
            .iter()
            .map(|fleet| agreed(fleet, &log))
            .max()
            .unwrap();
        if let Some(&shot) = log.get(longest) {
            assert_eq!(
                culprit(&position, rules),
                Some(Culprit::Shot(longest + 1, shot))
            );
            impossible += 1;
        }
    });
    assert!(impossible > 40);
}

#[test]
fn a_grid_leaves_the_fleets_that_would_have_been_marked_so() {
    let mut blamed = 0;
    for_games(2, 600, |rules, fleets, secret, fired, random| {
        let truth = grid(rules.size, secret, fired);
        let lie = random
            .random_ratio(1, 3)
            .then(|| *[Mark::Miss, Mark::Hit, Mark::Sunk].choose(random).unwrap());
        let position = Position::from_grid(rules.size, |cell| {
            lie.filter(|_| cell == fired[0]).unwrap_or(truth.mark(cell))
        });
        let agreeing = Vec::from_iter(
            fleets
                .iter()
                .filter(|fleet| grid(rules.size, fleet, fired) == position),
        );
        assert_odds(&position, rules, &agreeing);
        if let (true, Some(Culprit::Cell(suspect, _))) =
            (agreeing.is_empty(), culprit(&position, rules))
        {
            let others = Vec::from_iter(fired.iter().copied().filter(|&cell| cell != suspect));
            let agrees_elsewhere = |marked: Position| {
                others
                    .iter()
                    .all(|&cell| marked.mark(cell) == position.mark(cell))
            };
            let mut amended = fleets
                .iter()
                .flat_map(|fleet| [fired, &others].map(|fired| grid(rules.size, fleet, fired)));
            assert!(amended.any(agrees_elsewhere), "{position}");
            blamed += 1;
        }
    });
    assert!(blamed > 40);
}

/// Every way to mark the cells of a sunk ship on paper.
fn spellings(length: usize, touching: bool) -> Vec<Vec<Answer>> {
    let (hit, sunk, measured) = (Answer::Hit, Answer::Sunk(None), Answer::Sunk(Some(length)));
    let mut all = vec![Vec::new()];
    for _ in 0..length {
        let longer = |so_far: &Vec<_>| [hit, sunk, measured].map(|it| [so_far, &[it][..]].concat());
        all = all.iter().flat_map(longer).collect();
    }
    let last_shot = |at| Vec::from_iter((0..length).map(|it| if it == at { sunk } else { hit }));
    let mut ways = Vec::from_iter((0..length).map(last_shot).chain([vec![sunk; length]]));
    all.retain(|marks| marks.contains(&measured) || !touching && marks.contains(&sunk));
    ways.extend(all);
    ways
}

/// Whether someone firing at these cells of `fleet` might have marked them so.
fn might_be_marked(fleet: &[Ship], marks: &[Shot], touching: bool) -> bool {
    let at = |cell| marks.iter().find(|it| it.cell == cell).map(|it| it.answer);
    let is_ship = |cell| fleet.iter().flat_map(|it| it.cells()).any(|it| it == cell);
    let agrees = |ship: &Ship| match ship.cells().map(at).collect() {
        Some(wreck) => spellings(ship.length(), touching).contains(&wreck),
        None => ship.cells().filter_map(at).all(|it| it == Answer::Hit),
    };
    let is_true = |mark: &Shot| is_ship(mark.cell) != (mark.answer == Answer::Miss);
    marks.iter().all(is_true) && fleet.iter().all(agrees)
}

#[test]
fn a_board_copied_in_any_order_leaves_the_fleets_that_might_have_been_marked_so() {
    let (means, mut corrected, mut unsure) = (CountConfig::default(), 0, 0);
    for_games(4, 3000, |rules, fleets, secret, fired, random| {
        let budget = &mut Budget::unlimited();
        let mut marks = Vec::from_iter(fired.iter().map(|&cell| Shot {
            cell,
            answer: Answer::Miss,
        }));
        let is_sunk = |ship: &Ship| ship.cells().all(|cell| fired.contains(&cell));
        for ship in secret {
            let answers = match is_sunk(ship) {
                true => spellings(ship.length(), rules.touching),
                false => vec![vec![Answer::Hit; ship.length()]],
            };
            for (cell, &answer) in ship.cells().zip(answers.choose(random).unwrap()) {
                let fired_at = marks.iter_mut().filter(|mark| mark.cell == cell);
                fired_at.for_each(|mark| mark.answer = answer);
            }
        }
        let is_true = random.random_ratio(2, 3);
        if !is_true {
            let lies = [
                Answer::Miss,
                Answer::Hit,
                Answer::Sunk(None),
                Answer::Sunk(Some(2)),
            ];
            marks[0].answer = *lies.choose(random).unwrap();
        }
        marks.shuffle(random);
        let agreeing = |marks: &[Shot]| {
            Vec::from_iter((fleets.iter()).filter(|it| might_be_marked(it, marks, rules.touching)))
        };
        let (board, left) = (PaperBoard::new(rules, &marks), agreeing(&marks));
        let case = format!("{} {rules:?}", board.marks());
        let odds = board.space().odds(means, budget);
        assert_eq!(odds, Ok(odds_among(&left, rules.size)), "{case}");
        assert!(!is_true || left.iter().any(|it| *it == secret), "{case}");
        if let Some(first) = left.first() {
            let sunk = Vec::from_iter(first.iter().copied().filter(is_sunk));
            let is_certain = |ship: &Ship| left.iter().all(|fleet| fleet.contains(ship));
            let certain = HashSet::<_>::from_iter(sunk.iter().copied().filter(is_certain));
            let wrecks = board.sunk_ships(means, budget).unwrap();
            assert_eq!(HashSet::from_iter(wrecks), certain, "{case}");
            unsure += usize::from(certain.len() < sunk.len());
        } else if let Some(correction) = board.correction(means, budget).unwrap() {
            let cell = correction.mark.cell;
            marks.retain(|&mark| mark != correction.mark);
            marks.extend(correction.instead.map(|answer| Shot { cell, answer }));
            assert!(!agreeing(&marks).is_empty(), "{case}");
            corrected += 1;
        }
    });
    assert!(corrected > 200 && unsure > 10, "{corrected} {unsure}");
}

#[test]
fn a_second_shot_at_a_cell_must_repeat_the_answer() {
    let rules = Rules::new(Size::new(3, 1).unwrap(), Fleet::new([2]));
    let count = |log| {
        let position: Position = read::one(format::game_reader(&rules, None, false), log).unwrap();
        position.space(&rules).count(
            Shard::WHOLE,
            CountConfig::default(),
            &mut Budget::unlimited(),
        )
    };
    assert_eq!(count("B1 hit/B1 hit"), Ok(2u8.into()));
    assert_eq!(count("A1 hit/A1 miss"), Ok(0u8.into()));
}

#[test]
fn a_board_or_list_is_accepted_just_when_it_is_a_fleet() {
    let mut verdicts = [0, 0];
    for_games(3, 600, |rules, fleets, _, _, random| {
        let boards: HashSet<_> = fleets
            .iter()
            .map(|fleet| Board::from_ships(rules.size, fleet))
            .collect();
        let places = Vec::from_iter(
            rules
                .fleet
                .lengths()
                .iter()
                .map(|&length| places(rules.size, length)),
        );
        for _ in 0..10 {
            let mut cells = Vec::from_iter(rules.size.cells());
            cells.shuffle(random);
            cells.truncate(rules.fleet.lengths().iter().sum());
            let board = Board::from_fn(rules.size, |cell| cells.contains(&cell));
            assert_eq!(
                judge(&board, rules).is_ok(),
                boards.contains(&board),
                "{board} {rules:?}"
            );
            verdicts[usize::from(boards.contains(&board))] += 1;

            let mut ships =
                Vec::from_iter(places.iter().map(|places| *places.choose(random).unwrap()));
            ships.sort_by_key(|ship| (usize::MAX - ship.length(), ship.bow));
            let verdict = Deployment::listed(rules.size, ships.clone())
                .judge(rules, &mut Budget::unlimited());
            assert_eq!(verdict.unwrap().is_ok(), fleets.contains(&ships));
        }
        assert!(
            boards
                .iter()
                .take(50)
                .all(|board| judge(board, rules).is_ok())
        );
    });
    assert!(verdicts.iter().all(|&count| count > 500));
}

#[test]
fn large_solid_blocks_are_decided_in_few_steps() {
    for (width, height, ships, is_fleet) in [
        (64, 64, &[(4, 1024)][..], true),
        (64, 64, &[(1, 4096)], true),
        (62, 62, &[(4, 961)], false),
        (20, 20, &[(5, 20), (4, 30), (3, 40), (2, 30)], true),
        (15, 15, &[(5, 20), (4, 20), (3, 15)], true),
        (64, 3, &[(5, 38), (2, 1)], false),
        (10, 10, &[(6, 16), (4, 1)], false),
    ] {
        let size = Size::new(width, height).unwrap();
        let mut rules = Rules::new(
            size,
            Fleet::new(ships.iter().flat_map(|&(length, n)| vec![length; n])),
        );
        rules.touching = true;
        let verdict = Deployment::from(Board::from_fn(size, |_| true))
            .judge(&rules, &mut Budget::steps(20_000_000));
        assert_eq!(
            verdict.map(|verdict| verdict.is_ok()),
            Ok(is_fleet),
            "{size} {ships:?}"
        );
    }
}

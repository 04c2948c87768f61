//! Completing squares, against plain backtracking and against what must be so.

use std::collections::HashSet;

use kletka_core::{Budget, Cell, Outcome, Shard, read, seed};
use kletka_magic::engine::complete::{Hand, Puzzle, Recipe, Rules, Unfit, least_image};
use kletka_magic::{Line, Square, check, format};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

type Cells = Vec<Option<i64>>;

fn parse(text: &str) -> Square {
    read::one(format::reader(None), text).unwrap()
}

fn square(cells: &[Option<i64>]) -> Square {
    let word = |cell: &Option<i64>| cell.map_or(".".into(), |number| number.to_string());
    let row = |row: &[Option<i64>]| Vec::from_iter(row.iter().map(word)).join(" ");
    parse(&Vec::from_iter(cells.chunks(cells.len().isqrt()).map(row)).join("\n"))
}

fn cells(square: &Square) -> Cells {
    let order = square.order();
    Vec::from_iter((0..order * order).map(|index| square.get(Cell::at(index, order))))
}

/// The blanks after these first cells.
fn starting(order: usize, first: &[i64]) -> Cells {
    Vec::from_iter((0..order * order).map(|index| first.get(index).copied()))
}

fn rules(numbers: Option<&[i64]>, sum: Option<i64>) -> Rules<'_> {
    Rules { numbers, sum }
}

/// Tries every number in every blank, and looks only at full lines.
fn oracle(clues: &Cells, pool: &[i64], sum: Option<i64>) -> HashSet<Cells> {
    fn fill(
        cells: &mut Cells,
        pool: &[i64],
        sum: Option<i64>,
        lines: &[Vec<usize>],
        found: &mut HashSet<Cells>,
    ) {
        let full = lines
            .iter()
            .filter_map(|line| line.iter().map(|&cell| cells[cell]).sum::<Option<i64>>());
        let mut sums = full.chain(sum);
        if sums
            .next()
            .is_some_and(|first| sums.any(|other| other != first))
        {
            return;
        }
        let blanks =
            |line: &&Vec<usize>| line.iter().filter(|&&cell| cells[cell].is_none()).count();
        let Some(line) = lines
            .iter()
            .filter(|line| blanks(line) > 0)
            .min_by_key(blanks)
        else {
            found.insert(cells.clone());
            return;
        };
        let blank = *line.iter().find(|&&cell| cells[cell].is_none()).unwrap();
        for &number in pool {
            if !cells.contains(&Some(number)) {
                cells[blank] = Some(number);
                fill(cells, pool, sum, lines, found);
                cells[blank] = None;
            }
        }
    }
    let order = clues.len().isqrt();
    let indices =
        |line: Line| Vec::from_iter(line.cells(order).map(|at| at.row * order + at.column));
    let lines = Vec::from_iter(Line::all(order).map(indices));
    let given = Vec::from_iter(clues.iter().flatten());
    let mut found = HashSet::new();
    if given.iter().all(|clue| pool.contains(clue))
        && HashSet::<_>::from_iter(&given).len() == given.len()
    {
        fill(&mut clues.clone(), pool, sum, &lines, &mut found);
    }
    found
}

fn list(puzzle: &Puzzle, shard: Shard) -> Vec<Cells> {
    let mut solutions = puzzle.solutions(shard);
    let next = || solutions.next(&mut Budget::unlimited()).unwrap();
    std::iter::from_fn(next)
        .map(|found| cells(&found))
        .collect()
}

fn count(puzzle: &Puzzle, shard: Shard, within: Shard) -> usize {
    let mut count = 0;
    let go_on = || {
        count += 1;
        true
    };
    puzzle
        .count(Hand { shard, within }, &mut Budget::unlimited(), go_on)
        .unwrap();
    count
}

fn thirds() -> impl Iterator<Item = Shard> {
    (1..=3).map(|part| Shard::new(part, 3).unwrap())
}

/// Returns how many solutions there are.
fn assert_agrees(clues: &Cells, rules: Rules, pool: &[i64]) -> usize {
    let expected = oracle(clues, pool, rules.sum);
    let puzzle = Puzzle::new(&square(clues), rules).unwrap();
    let context = format!("{} {rules:?}", square(clues));
    let shards = Vec::from_iter(thirds().flat_map(|shard| list(&puzzle, shard)));
    for listed in [list(&puzzle, Shard::WHOLE), shards] {
        assert_eq!(listed.len(), expected.len(), "{context}");
        assert_eq!(HashSet::from_iter(listed), expected, "{context}");
    }
    for shard in thirds() {
        let counted: usize = thirds().map(|within| count(&puzzle, shard, within)).sum();
        assert_eq!(counted, list(&puzzle, shard).len(), "{context}");
    }
    expected.len()
}

/// A solution, checked; it must come in a fraction of a second's steps.
fn first(clues: &Cells, rules: Rules) -> Option<Vec<i64>> {
    let puzzle = Puzzle::new(&square(clues), rules).unwrap();
    let found = puzzle
        .solutions(Shard::WHOLE)
        .next(&mut Budget::steps(30_000_000));
    let found = found.unwrap_or_else(|_| panic!("stopped on {}", square(clues)))?;
    let sum = check(&found).unwrap().sum();
    assert!(rules.sum.is_none_or(|asked| sum == asked.into()));
    let numbers = found.numbers().unwrap().to_vec();
    assert!(
        clues
            .iter()
            .zip(&numbers)
            .all(|(clue, &number)| clue.is_none_or(|clue| clue == number))
    );
    assert!(numbers.iter().all(|number| match rules.numbers {
        Some(allowed) => allowed.contains(number),
        None => (1..=rules.sum.unwrap_or(clues.len() as i64)).contains(number),
    }));
    Some(numbers)
}

#[test]
fn every_kind_of_rule_agrees_with_plain_backtracking() {
    let mut verdicts = [0; 3];
    for round in 0..360 {
        let random = &mut seed::stream(3, round);
        let (order, blanks) = *[(3, 8), (4, 11), (5, 14), (6, 17)].choose(random).unwrap();
        let size = order * order;
        let corner = Vec::from_iter((order > 3).then(|| random.random_range(1..=size as i64)));
        let normal = first(&starting(order, &corner), Rules::default()).unwrap();
        let (scale, shift) = match round % 4 {
            0 => (1, 0),
            1 => (1, random.random_range(0..2)),
            _ => (
                *[1, -2, 3, 9_999_999].choose(random).unwrap(),
                random.random_range(-20..20),
            ),
        };
        let mut pool = Vec::from_iter(normal.iter().map(|number| number * scale + shift));
        let sum: i64 = pool[..order].iter().sum();
        let mut clues = Vec::from_iter(pool.iter().copied().map(Some));
        let mut places = Vec::from_iter(0..size);
        places.shuffle(random);
        let blanks = if round % 4 == 1 {
            blanks * 3 / 4
        } else {
            blanks
        };
        for &place in &places[..random.random_range(blanks / 2..=blanks)] {
            clues[place] = None;
        }
        if random.random_ratio(1, 3) {
            clues[places[size - 1]] = Some(pool[places[0]]);
        }
        if round % 4 == 1 {
            pool = Vec::from_iter(1..=sum);
        } else if round % 4 == 3 {
            pool.extend((0..4).map(|_| random.random_range(-5..size as i64 + 5) * scale + shift));
            pool.push(random.random_range(-30..30));
            pool.sort_unstable();
            pool.dedup();
        }
        let rules = match round % 4 {
            0 => Rules::default(),
            1 => rules(None, Some(sum)),
            _ => rules(Some(&pool), random.random_bool(0.3).then_some(sum)),
        };
        verdicts[assert_agrees(&clues, rules, &pool).min(2)] += 1;
    }
    assert!(verdicts.iter().all(|&times| times >= 10), "{verdicts:?}");
}

#[test]
fn the_smallest_orders_have_their_known_counts() {
    for (order, known) in [(1, 1), (2, 0), (3, 8), (4, 7040)] {
        let puzzle = Puzzle::new(&Square::empty(order).unwrap(), Rules::default()).unwrap();
        assert_eq!(count(&puzzle, Shard::WHOLE, Shard::WHOLE), known);
        let listed = list(&puzzle, Shard::WHOLE);
        assert_eq!(
            (listed.len(), HashSet::<_>::from_iter(&listed).len()),
            (known, known)
        );
    }
}

#[test]
fn a_guided_search_misses_nothing_and_repeats_nothing() {
    // Too sparse for the oracle, but a square and its mirror image have as many completions.
    let clues = cells(&parse(
        "1 . . . 20 / . 18 . . . / . . 9 . . / . . . 22 . / . . . . .",
    ));
    let mirrored = Vec::from_iter(clues.chunks(5).flat_map(|row| row.iter().rev().copied()));
    let [puzzle, mirrored] =
        [clues, mirrored].map(|clues| Puzzle::new(&square(&clues), Rules::default()).unwrap());
    let listed = list(&puzzle, Shard::WHOLE);
    assert!(listed.len() > 100);
    assert_eq!(HashSet::<_>::from_iter(&listed).len(), listed.len());
    assert_eq!(count(&mirrored, Shard::WHOLE, Shard::WHOLE), listed.len());
}

fn primes(below: i64) -> Vec<i64> {
    Vec::from_iter((2..below).filter(|n| (2..*n).all(|divisor| n % divisor != 0)))
}

#[test]
fn sparse_squares_are_solved_at_any_order() {
    for order in [7, 10, 30, 100] {
        let mut clues = starting(order, &[]);
        for i in 0..10 {
            clues[(i * 7919 + 3) % (order * order)] = Some((i * (order * order / 10) + 1) as i64);
        }
        assert!(first(&clues, Rules::default()).is_some());
    }
    for order in [3, 5, 12] {
        assert!(first(&starting(order, &[]), rules(Some(&primes(2000)), None)).is_some());
    }
    let wide = Vec::from_iter((0..400).chain([-999_999_999, 999_999_998]));
    assert!(first(&starting(4, &[]), rules(Some(&wide), None)).is_some());
    for (order, sum) in [(4, 1_000_000_000_000), (10, 506), (30, 999_999_999)] {
        assert!(first(&starting(order, &[5]), rules(None, Some(sum))).is_some());
    }
    let empty = Puzzle::new(&Square::empty(20).unwrap(), Rules::default()).unwrap();
    assert!(
        matches!(empty.solve(&mut Budget::unlimited()), Outcome::Several(one, other) if one != other)
    );
}

#[test]
fn a_birthday_square_is_found_or_shown_not_to_exist() {
    let has_square =
        |top: [i64; 4]| first(&starting(4, &top), rules(None, Some(top.iter().sum()))).is_some();
    assert!(has_square([22, 12, 18, 87]) && has_square([25, 12, 1987, 3]));
    assert!(!has_square([12, 12, 19, 87]));
    // The bottom corners add up to the middle of the top row.
    assert!(!has_square([5, 1, 2, 999_999_999]));
}

#[test]
fn what_is_plainly_impossible_takes_no_search() {
    let is_refuted = |clues: Cells, rules| {
        let puzzle = Puzzle::new(&square(&clues), rules).unwrap();
        puzzle.solve(&mut Budget::steps(100_000)) == Outcome::None
    };
    let normal = Rules::default();
    assert!(is_refuted(starting(20, &[7, 7]), normal));
    assert!(is_refuted(starting(20, &[401]), normal));
    assert!(is_refuted(starting(20, &Vec::from_iter(1..=12)), normal));
    assert!(is_refuted(starting(20, &[]), rules(None, Some(4009))));
    // The last cell of the row would have to be 50 again.
    assert!(is_refuted(
        starting(10, &[50, 1, 100, 2, 99, 3, 98, 5, 97]),
        normal
    ));
    // Two rows that each need 1 and 2.
    let mut rivals = starting(10, &[100, 99, 98, 97, 10, 11, 12, 75]);
    rivals[10..18].copy_from_slice(&[96, 95, 94, 93, 20, 21, 22, 61].map(Some));
    assert!(is_refuted(rivals, normal));
    // One even number among odd ones.
    let odd = Vec::from_iter((1..=80).map(|i| 2 * i - 1).chain([8]));
    assert!(is_refuted(starting(9, &[]), rules(Some(&odd), None)));
    let primes = primes(2000);
    assert!(is_refuted(
        starting(8, &[]),
        rules(Some(&primes), Some(5001))
    ));
}

#[test]
fn questions_past_a_limit_are_refused() {
    let refusal = |order, rules| Puzzle::new(&Square::empty(order).unwrap(), rules).unwrap_err();
    assert_eq!(refusal(201, Rules::default()), Unfit::Order(201));
    assert_eq!(
        refusal(3, rules(None, Some(i64::MIN))),
        Unfit::Magnitude(i64::MIN.into())
    );
    assert_eq!(
        refusal(2, rules(Some(&[1, 2, 3]), None)),
        Unfit::TooFew(2, 3)
    );
    assert_eq!(
        refusal(2, rules(Some(&[1, 2, 3, 2]), None)),
        Unfit::Repeated(2)
    );
}

#[test]
fn generated_puzzles_have_their_clues_and_one_solution() {
    for (order, clues) in [(3, 2..=2), (4, 5..=6), (5, 12..=12), (6, 21..=23)] {
        let recipe = Recipe::new(order, Some(clues.clone())).unwrap();
        let attempt = |index| recipe.attempt(&mut seed::stream(5, index), &mut Budget::unlimited());
        let made = Vec::from_iter((0..30).filter_map(attempt).take(3));
        assert_eq!(made.len(), 3);
        for (puzzle, solution) in made {
            assert!(clues.contains(&cells(&puzzle).iter().flatten().count()));
            let pool = Vec::from_iter(1..=(order * order) as i64);
            let sum = pool.iter().sum::<i64>() / order as i64;
            assert_eq!(
                oracle(&cells(&puzzle), &pool, Some(sum)),
                HashSet::from([cells(&solution)])
            );
        }
    }
}

#[test]
fn turned_puzzles_have_one_least_image() {
    let image = |text| least_image(&parse(text));
    assert_eq!(
        image("2 7 . / . . . / . . ."),
        image(". . . / . . 7 / . . 2")
    );
    assert_ne!(
        image("2 7 . / . . . / . . ."),
        image("2 . 7 / . . . / . . .")
    );
}

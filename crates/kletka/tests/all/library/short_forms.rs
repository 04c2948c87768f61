//! Each short form gives what the long one does.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use kletka::sudoku::{self, Direction, GenerateOptions, Puzzle, PuzzleMaker, Rule};
use kletka::{Error, ErrorKind, Outcome, Series, Settings, Status, bimaru, magic, pentamagic};

fn threads(count: usize) -> Settings {
    Settings::default().threads(NonZeroUsize::new(count).unwrap())
}

#[test]
fn an_iterator_gives_the_series_of_its_seed() {
    let maker = PuzzleMaker::new(&GenerateOptions::default().clues(30..=32)).unwrap();
    let mut series = Vec::new();
    let keep = |made| {
        series.push(made);
        ControlFlow::Continue(())
    };
    (maker.generate(Series::default().n(200).seed(7), &threads(1), keep)).unwrap();
    let endless = sudoku::generate().seed(7).clues(30..=32).iter().unwrap();
    assert_eq!(endless.take(200).collect::<Result<Vec<_>, _>>(), Ok(series));
}

#[test]
fn every_kinds_puzzles_have_the_solution_that_they_came_with() -> Result<(), Error> {
    let made = magic::generate().order(3).iter()?.next().unwrap()?;
    assert_eq!(made.puzzle.solution()?, made.solution);
    let made = bimaru::generate()
        .width(6)
        .height(5)
        .iter()?
        .next()
        .unwrap()?;
    assert_eq!(made.puzzle.outcome()?, Outcome::Unique(made.solution));
    let made = pentamagic::generate().iter()?.next().unwrap()?;
    assert_eq!(made.puzzle.solution()?, made.solution);
    Ok(())
}

#[test]
fn a_generator_that_runs_dry_ends_with_an_error() {
    // There is one square of order 3, up to turns, and nine places for its blank.
    let mut found = magic::generate().order(3).clues(8..=8).iter().unwrap();
    let error = found.find_map(Result::err).unwrap();
    assert_eq!(error.kind(), ErrorKind::Stopped);
    assert!(
        error.cause().starts_with("gave up after 9 puzzles:"),
        "{error}"
    );
    assert!(found.next().is_none());
}

#[test]
fn a_list_that_runs_out_of_time_ends_with_an_error() {
    let empty = Puzzle::from_digits([0; 81]).unwrap();
    let found = empty.solutions(&Default::default(), &Settings::default().timeout(0.0));
    let error = found.unwrap().find_map(Result::err).unwrap();
    assert_eq!(error.kind(), ErrorKind::Stopped);
}

#[test]
fn errors_say_their_kind_and_place() {
    let clash = Puzzle::from_digits([[1, 1, 0, 0], [0; 4], [0; 4], [0; 4]].concat()).unwrap();
    assert_eq!(clash.solution().unwrap_err().kind(), ErrorKind::NoSolution);
    assert_eq!(clash.outcome(), Ok(Outcome::None));

    let job = sudoku::Jobs::default().check();
    let error = Error::from(job.input("absent.txt").write_to(Vec::new()).unwrap_err());
    assert_eq!(
        (error.kind(), error.file()),
        (ErrorKind::Io, Some("absent.txt"))
    );
    assert_eq!(error.to_string(), "absent.txt: no such file");
}

#[test]
fn solving_many_gives_the_same_on_any_number_of_threads() {
    let made = Vec::from_iter(sudoku::generate().seed(1).iter().unwrap().take(7).flatten());
    let grid = |puzzle: &Puzzle| <[u8; 81]>::try_from(puzzle.digits()).unwrap();
    for count in [1, 3] {
        let nth = |index: usize| &made[index % 7];
        let mut grids = Vec::from_iter((0..4000).map(|index| grid(&nth(index).puzzle)));
        grids.push([0; 81]);
        let statuses = sudoku::solve_many(&mut grids, &threads(count));
        assert_eq!(
            statuses,
            [vec![Status::Unique; 4000], vec![Status::Several]].concat()
        );
        assert!((0..4000).all(|index| grids[index] == grid(&nth(index).solution)));
    }
    assert_eq!(sudoku::solve_many(&mut [], &threads(2)), []);
}

#[test]
fn every_rule_can_be_built_and_reads_back() {
    let (pair, line) = ([(1, 1), (1, 2)], [(1, 2), (1, 3), (1, 4)]);
    let rules = [
        Rule::diagonal(Direction::Up),
        Rule::region(line),
        Rule::windoku(),
        Rule::disjoint_groups(),
        Rule::cage(pair, 5),
        Rule::little_killer([(1, 2), (2, 1)], 5),
        Rule::arrow([(1, 1)], line),
        Rule::sandwich("c2", 10),
        Rule::white_dot(pair),
        Rule::black_dot(pair),
        Rule::x(pair),
        Rule::v(pair),
        Rule::greater_than(pair),
        Rule::negative_white(),
        Rule::negative_black(),
        Rule::negative_xv(),
        Rule::odd(line),
        Rule::even(line),
        Rule::candidates(line, &[1, 2, 3]),
        Rule::quadruple([(1, 1), (1, 2), (2, 1), (2, 2)], &[1, 2]),
        Rule::minimum([(5, 5)]),
        Rule::maximum([(5, 5)]),
        Rule::anti_knight(),
        Rule::anti_king(),
        Rule::non_consecutive(),
        Rule::thermometer(line),
        Rule::whisper(line, 5),
        Rule::renban(line),
        Rule::palindrome(line),
        Rule::between(line),
        Rule::region_sum(line),
    ];
    for rule in rules {
        assert_eq!(rule.to_string().parse(), Ok(rule.clone()));
        let empty = Puzzle::from_digits([0; 81]).unwrap();
        let puzzle = empty.clone().with(rule).unwrap();
        assert_ne!(puzzle, empty);
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn what_does_not_fit_the_grid_is_refused() {
    let small = || Puzzle::from_digits([0; 16]).unwrap();
    for refused in [
        Puzzle::from_digits([0; 80]),
        Puzzle::from_digits([5; 16]),
        Puzzle::from_digits([]),
        small().with(Rule::cage([(0, 1), (1, 1)], 3)),
        small().with(Rule::white_dot([(1, 1)])),
        small().with(Rule::odd([(usize::MAX, 5)])),
        small().with(Rule::sandwich("top", 3)),
        small().with_boxes(0, 4),
        small().with_regions([0; 16]),
    ] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::Refused);
    }
}

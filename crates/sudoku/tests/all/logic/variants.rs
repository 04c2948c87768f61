//! Seeded puzzles of every variant that can be rated are solved to the end, by true steps.

use kletka_core::{Budget, Outcome, seed};
use kletka_sudoku::engine::search::Search;
use kletka_sudoku::logic::{Level, Rating, Setup, Technique, Unratable, can_rate, rate_sudoku};
use kletka_sudoku::variant::*;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::judge::Judge;
use super::search::random_solution;

const TOP: Rating = Rating(u8::MAX);

fn solve(sudoku: &Sudoku) -> Outcome<Vec<u8>> {
    let model = sudoku.model();
    Search::new(&model).solve(&model.domains, &mut Budget::unlimited())
}

fn empty(side: usize, rules: impl IntoIterator<Item = Rule>) -> Sudoku {
    let mut sudoku = Sudoku::plain(side, vec![0; side * side]);
    sudoku.rules.extend(rules);
    sudoku
}

fn some_solution(sudoku: &Sudoku, random: &mut impl Rng) -> Vec<usize> {
    random_solution(Setup::<4>::of(sudoku).unwrap().layout(), random)
}

/// Adds givens from `solution` until no other is left.
fn pin(sudoku: &mut Sudoku, solution: &[usize], random: &mut impl Rng) {
    while let Outcome::Several(a, b) = solve(sudoku) {
        let differing = Vec::from_iter((0..a.len()).filter(|&cell| a[cell] != b[cell]));
        let &cell = differing.choose(random).unwrap();
        sudoku.digits[cell] = solution[cell] as u8 + 1;
    }
}

/// Cages of up to `largest` cells that fit `solution` and cover the grid.
fn cages(solution: &[usize], largest: usize, random: &mut impl Rng) -> Vec<Cage> {
    let side = solution.len().isqrt();
    let mut free = Vec::from_iter(0..side * side);
    free.shuffle(random);
    let mut cages = Vec::new();
    while let Some(first) = free.pop() {
        let mut cage = vec![first];
        for _ in 1..random.random_range(2..=largest) {
            let touch = |a: usize, b: usize| {
                (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1
            };
            let fits = |&new: &usize| {
                cage.iter().any(|&old| touch(old, new))
                    && cage.iter().all(|&old| solution[old] != solution[new])
            };
            cage.extend(free.iter().position(fits).map(|at| free.remove(at)));
        }
        cages.push(Cage {
            sum: Some(cage.iter().map(|&cell| solution[cell] as u32 + 1).sum()),
            cells: Cell::all_at(&cage, side),
        });
    }
    cages
}

/// Judges a whole solve, and gives its rating.
pub fn judge_to_the_end(judge: &mut Judge, sudoku: &Sudoku, solution: &[usize]) -> Rating {
    let setup = Setup::<4>::of(sudoku).unwrap();
    assert!(
        judge.solve(setup.position(&sudoku.digits), solution, TOP),
        "{sudoku:?}"
    );
    let grade = rate_sudoku(sudoku, TOP, &mut Budget::unlimited());
    grade.unwrap().unwrap().rating
}

/// Judges puzzles on `base`, to which `mark` adds what depends on the solution.
fn judge_all(
    base: &Sudoku,
    puzzles: u64,
    mark: impl Fn(&mut Sudoku, &[usize], u64),
) -> (Judge, Vec<Rating>) {
    let mut judge = Judge::default();
    let ratings = Vec::from_iter((0..puzzles).map(|index| {
        let random = &mut seed::stream(7, index);
        let (mut sudoku, solution) = (base.clone(), some_solution(base, random));
        mark(&mut sudoku, &solution, index);
        pin(&mut sudoku, &solution, random);
        judge_to_the_end(&mut judge, &sudoku, &solution)
    }));
    (judge, ratings)
}

fn killer(largest: usize) -> impl Fn(&mut Sudoku, &[usize], u64) {
    move |sudoku, solution, index| {
        let cages = cages(solution, largest, &mut seed::stream(8, index));
        sudoku.rules.extend(cages.into_iter().map(Rule::from));
    }
}

fn diagonals() -> [Rule; 2] {
    [Direction::Down, Direction::Up].map(|direction| Diagonal { direction }.into())
}

#[test]
fn houses_of_every_kind() {
    let tall = Boxes::Regular {
        height: 3,
        width: 2,
    };
    let pieces = "000011002111222213244333444353455555"
        .bytes()
        .map(|piece| piece - b'0');
    let jigsaw = Boxes::Jigsaw(pieces.collect());
    let centres = Cell::all_at(&[10, 13, 16, 37, 40, 43, 64, 67, 70], 9);
    for base in [
        empty(4, []),
        empty(7, []),
        empty(8, diagonals()),
        Sudoku {
            boxes: tall,
            ..empty(6, [])
        },
        Sudoku {
            boxes: jigsaw,
            ..empty(6, [])
        },
        empty(9, [Windoku {}.into()]),
        empty(9, [DisjointGroups {}.into()]),
        empty(
            9,
            [Region {
                cells: centres[..5].to_vec(),
            }
            .into()],
        ),
        empty(9, [Region { cells: centres }.into()]),
    ] {
        base.validate().unwrap();
        judge_all(&base, 8, |_, _, _| {});
    }
}

#[test]
fn sixteen_by_sixteen() {
    let half_given = |sudoku: &mut Sudoku, solution: &[usize], index| {
        let random = &mut seed::stream(9, index);
        for (digit, &true_digit) in sudoku.digits.iter_mut().zip(solution) {
            *digit = u8::from(random.random_bool(0.42)) * (true_digit as u8 + 1);
        }
    };
    let (_, ratings) = judge_all(&empty(16, []), 4, half_given);
    assert!(
        ratings.iter().any(|&rating| rating > Rating(25)),
        "{ratings:?}"
    );
    judge_all(&empty(16, []), 1, killer(2));
}

#[test]
fn candidate_sets() {
    judge_all(&empty(9, []), 10, |sudoku, solution, _| {
        let with = |parity| {
            let cells = (0..81)
                .step_by(2)
                .filter(|&cell| solution[cell] % 2 == parity);
            Vec::from_iter(cells.map(|cell| Cell::at(cell, 9)))
        };
        let digits = vec![1, 5, solution[1] as u8 + 1];
        sudoku.rules.extend([
            Rule::from(Odd { cells: with(0) }),
            Rule::from(Even { cells: with(1) }),
            Rule::from(Candidates {
                cells: vec![Cell::at(1, 9)],
                digits,
            }),
        ]);
    });
}

#[test]
fn killers_of_every_level() {
    let (_, mut ratings) = judge_all(&empty(9, []), 6, killer(2));
    let (judge, more) = judge_all(&empty(9, []), 40, killer(5));
    ratings.extend(more);
    let killers = Technique::ALL.iter().copied().filter(|it| it.needs_cages());
    judge.assert_met(&Vec::from_iter(killers));
    for level in Level::ALL {
        assert!(
            ratings.iter().any(|it| it.level() == *level),
            "{level}: {ratings:?}"
        );
    }
}

#[test]
fn killers_with_large_cages_take_chains() {
    let (judge, _) = judge_all(&empty(9, []), 4, killer(6));
    judge.assert_met(&[Technique::DynamicChains]);
    judge_all(&empty(6, diagonals()), 20, killer(6));
}

/// Uniqueness techniques still apply outside the cages, and would be wrong inside them.
#[test]
fn killers_with_gaps_overlaps_and_missing_totals() {
    let (judge, _) = judge_all(&empty(6, []), 300, |sudoku, solution, index| {
        let random = &mut seed::stream(10, index);
        for _ in 0..2 {
            for mut cage in cages(solution, 4, random).into_iter().take(3) {
                cage.sum = cage.sum.filter(|_| random.random_bool(0.7));
                sudoku.rules.push(cage.into());
            }
        }
    });
    judge.assert_met(&[Technique::UniqueRectangle]);
}

#[test]
fn other_rules_and_larger_sides_are_named() {
    let knights = empty(9, [AntiKnight {}.into()]);
    assert_eq!(can_rate(&knights), Err(Unratable::Rule("anti-knight")));
    assert_eq!(can_rate(&empty(20, [])), Err(Unratable::Side(20)));
    assert_eq!(
        rate_sudoku(&knights, TOP, &mut Budget::unlimited()),
        Ok(None)
    );
}

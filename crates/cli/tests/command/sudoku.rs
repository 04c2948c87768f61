//! The Sudoku verbs, and the faults that other solvers are known for.

use serde_json::json;

use super::*;

/// Whether `solution` is a full, valid grid that keeps the givens of `puzzle`.
fn solves(solution: &str, puzzle: &str) -> bool {
    let cells = solution.as_bytes();
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    cells.len() == 81
        && puzzle
            .bytes()
            .zip(cells)
            .all(|(given, &digit)| digit.is_ascii_digit() && (given == b'.' || given == digit))
        && (0..81).all(|a| (0..a).all(|b| !sees(a, b) || cells[a] != cells[b]))
}

#[test]
fn clashing_givens_have_no_solution_and_are_named() {
    let ran = run("sudoku solve", board("11"));
    assert_eq!((&*ran.out, ran.code), ("no solution\n", 1));
    assert_eq!(ran.err, "<stdin>:1: 1 twice in row 1 (r1c1, r1c2)\n");
    let cells = json!([{"row": 1, "column": 1}, {"row": 1, "column": 2}]);
    for verb in ["check", "solve"] {
        assert_eq!(
            run(&format!("sudoku {verb} --json"), board("11")).json()[0]["cells"],
            cells
        );
    }
}

#[test]
fn a_truncated_puzzle_says_how_many_cells_it_has() {
    let ran = run("sudoku solve 1234", "");
    assert_eq!(
        (&*ran.err, ran.code),
        (
            "<argument>:1: 4 cells, but a 9x9 Sudoku has 81\n  1234\n      ^\n",
            2
        )
    );
}

#[test]
fn a_ten_is_an_error_that_names_its_cell() {
    let mut rows = [[0; 9]; 9];
    rows[4][6] = 10;
    let ran = run("sudoku solve", json!(rows).to_string());
    assert!(ran.code == 2 && ran.err.contains("r5c7 is `10`"), "{ran:?}");
}

#[test]
fn a_sparse_grid_has_several_solutions_and_two_are_shown() {
    let puzzle = board("1...2...3.4.......5");
    assert_eq!(run("sudoku solve", &puzzle).out, "several solutions\n");
    let result = &run("sudoku solve --json", &puzzle).json()[0];
    assert_eq!(result["status"], "several");
    assert_ne!(result["solution"], result["other"]);
    assert!(
        ["solution", "other"]
            .iter()
            .all(|field| solves(result[field].as_str().unwrap(), &puzzle))
    );
}

#[test]
fn a_valid_board_need_not_be_solvable() {
    let puzzle = board("12345678.........9");
    assert_eq!(run("sudoku check", &puzzle).out, "valid\n");
    assert_eq!(run("sudoku solve --any", &puzzle).out, "no solution\n");
}

#[test]
fn a_list_is_every_solution_in_order_and_any_is_the_first() {
    let ran = run("sudoku list", AMBIGUOUS);
    let solutions = ran.lines();
    assert_eq!(solutions.len(), 13);
    assert!(
        solutions.is_sorted_by(|a, b| a < b)
            && solutions.iter().all(|grid| solves(grid, AMBIGUOUS))
    );
    assert_eq!(
        run("sudoku list --limit 4", AMBIGUOUS).lines(),
        solutions[..4]
    );
    let any = run("sudoku solve --any", AMBIGUOUS);
    assert_eq!((any.lines(), any.code), (vec![solutions[0]], 0));
}

#[test]
fn a_count_that_reaches_its_limit_says_so() {
    let count = |limit| run(&format!("sudoku count --limit {limit}"), AMBIGUOUS).out;
    assert_eq!([1, 13, 14, 0].map(count), ["1+\n", "13+\n", "13\n", "13\n"]);
    assert_eq!(run("sudoku count", board("")).out, "1000000+\n");
    let result = &run("sudoku count --limit 5 --json", AMBIGUOUS).json()[0];
    assert_eq!(
        (&result["count"], &result["complete"]),
        (&json!("5"), &json!(false))
    );
}

#[test]
fn a_long_search_is_the_same_on_any_threads_and_its_shards_add_up() {
    let puzzle = board(&SOLUTION[..45]);
    let whole = run("sudoku list -j 1", &puzzle);
    let solutions = whole.lines();
    assert!(solutions.len() > 1000);
    assert!(run("sudoku list -j 5", &puzzle) == whole);
    assert_eq!(
        run("sudoku count -j 5", &puzzle).out,
        format!("{}\n", solutions.len())
    );

    let mut gathered = Vec::new();
    for part in 1..=3 {
        let listed = run(&format!("sudoku list --shard {part}/3 -j {part}"), &puzzle);
        let counted = run(&format!("sudoku count --shard {part}/3 -j 2"), &puzzle);
        assert_eq!(counted.out, format!("{}\n", listed.lines().len()));
        assert!(listed.lines().len() < solutions.len() / 2);
        gathered.extend(listed.out.lines().map(String::from));
    }
    gathered.sort();
    assert!(gathered == solutions);
}

#[test]
fn a_limit_cuts_an_endless_list_at_the_same_place_on_any_threads() {
    let [one, many] = [1, 4].map(|threads| {
        run(
            &format!("sudoku list --limit 50000 -j {threads}"),
            board(""),
        )
    });
    assert!(one.lines().len() == 50_000 && one == many);
}

#[test]
fn a_search_that_runs_out_of_time_is_stopped_and_the_rest_go_on() {
    let input = format!("{}\n{PUZZLE}\n", board(""));
    assert_eq!(
        run("sudoku count --limit 0 --timeout 0.05", &input).lines(),
        ["stopped", "1"]
    );
    let listed = run("sudoku list --timeout 0.02", &input);
    assert!(listed.out.ends_with(&format!("\nstopped\n{SOLUTION}\n")) && listed.code == 3);
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    let ran = run("sudoku solve", "https://www.f-puzzles.com/?load=N4Ig");
    assert!(
        ran.code == 2 && ran.err.contains("damaged or cut short"),
        "{ran:?}"
    );
}

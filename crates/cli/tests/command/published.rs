//! Published puzzles and real files, from `../shared/data` beside the checkout.

use std::fs;
use std::path::Path;

use super::*;

pub fn run_on(arguments: &str, file: &Path) -> Ran {
    feed(command(arguments).arg(file), "")
}

#[test]
fn known_counts_and_solutions_come_out_exactly() {
    let Some(file) = test_data::path("sudoku/known-counts.txt") else {
        return;
    };
    let text = fs::read_to_string(&file).unwrap();
    let known: Vec<Vec<_>> = text.lines().map(|line| line.split(':').collect()).collect();
    let counts: Vec<_> = known.iter().map(|fields| fields[1]).collect();
    let solutions = known.iter().map(|fields| match fields[1] {
        "0" => "no solution",
        "1" => fields[2],
        _ => "several solutions",
    });
    assert_eq!(run_on("sudoku count", &file).lines(), counts);
    assert_eq!(
        run_on("sudoku solve", &file).lines(),
        solutions.collect::<Vec<_>>()
    );
}

#[test]
fn the_ambiguous_set_has_its_published_total() {
    let Some(file) = test_data::path("sudoku/bench/several.txt") else {
        return;
    };
    let ran = run_on("sudoku count", &file);
    let counts = ran.out.lines().map(|count| count.parse::<u64>().unwrap());
    assert_eq!(counts.sum::<u64>(), 1_982_741);
}

#[test]
fn real_files_are_read_rightly() {
    let Some(folder) = test_data::path("sudoku/layouts") else {
        return;
    };
    let mut files_read = 0;
    for entry in fs::read_dir(&folder).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let Ok(expected) = fs::read_to_string(folder.join(format!("{name}.expected"))) else {
            continue;
        };
        if name == "fpuzzles_variant_link.txt" {
            // Its expected line leaves out the rules.
            let ran = run_on("sudoku count", &folder.join(&name));
            assert_eq!((&*ran.out, ran.code), ("1\n", 0));
            let puzzle = &run_on("sudoku convert", &folder.join(&name)).json()[0];
            assert_eq!(puzzle["digits"], expected.trim_end());
            continue;
        }
        let ran = run_on("sudoku convert --to line", &folder.join(&name));
        assert_eq!((ran.out, ran.code), (expected, 0), "{name}");
        files_read += 1;
    }
    assert!(files_read >= 20);
}

#[test]
fn every_puzzle_of_the_rated_bank_is_read_with_its_id() {
    let Some(file) = test_data::path("sudoku/rated/bank.txt") else {
        return;
    };
    let results = run_on("sudoku convert --json", &file).json();
    let text = fs::read_to_string(&file).unwrap();
    assert_eq!(results.len(), text.lines().count());
    for (result, line) in results.iter().zip(text.lines()) {
        let fields: Vec<_> = line.split_whitespace().collect();
        assert_eq!(result["id"], fields[0]);
        assert_eq!(result["puzzle"], fields[1].replace('0', "."));
    }
}

#[test]
fn reported_inputs_give_the_results_on_record() {
    let Some(cases) = test_data::path("reported/cases.json") else {
        return;
    };
    let list: Vec<serde_json::Value> = serde_json::from_slice(&fs::read(&cases).unwrap()).unwrap();
    for case in list {
        let texts = |key: &str| {
            case[key]
                .as_array()
                .into_iter()
                .flatten()
                .flat_map(|it| it.as_str())
        };
        let file = cases.with_file_name(case["file"].as_str().unwrap());
        let ran = run_on(&Vec::from_iter(texts("args")).join(" "), &file);
        let is_right = case["exit"] == ran.code
            && texts("stdout_has").all(|text| ran.out.contains(text))
            && !texts("stdout_lacks").any(|text| ran.out.contains(text));
        assert!(is_right, "{case:#}\n{ran:?}");
    }
}

//! The manual describes each technique, and has a true example of it.

use std::fs;

use kletka_core::read;
use kletka_sudoku::format::Reader;
use kletka_sudoku::logic::{Technique, every_pattern};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[test]
fn every_technique_has_an_example() {
    let list = fs::read_to_string(format!("{ROOT}/docs/sudoku-techniques.md")).unwrap();
    let page = fs::read_to_string(format!("{ROOT}/examples/sudoku/techniques/README.md")).unwrap();
    for &technique in Technique::ALL {
        assert!(list.contains(&format!("`{technique}`")), "{technique}");
        // These are numbered steps of one explanation, which the test of the manual runs.
        if technique.needs_cages() {
            assert!(page.contains(&format!(". {technique}: ")), "{technique}");
            continue;
        }
        let file = format!("examples/sudoku/techniques/{technique}.txt");
        // The test of the manual runs the examples that are commands.
        if page.contains(&format!("$ kletka sudoku hint {file}\n{technique}: ")) {
            continue;
        }
        let grid = fs::read(format!("{ROOT}/{file}")).unwrap();
        let position = read::one(Reader::default(), grid).unwrap().position();
        let step = every_pattern(&position).find(|step| step.technique == technique);
        let text = step.expect(&file).explain(&position).text;
        assert!(page.contains(&format!("{technique}: {text}\n")), "{text}");
    }
}

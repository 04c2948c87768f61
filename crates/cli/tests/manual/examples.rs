//! Every block of code in the manual is run or read by a test, which its label picks.

use std::fs;
use std::path::Path;

use crate::page::{self, Block, Page};
use crate::{KLETKA, ROOT, bash};

enum Check<'a> {
    /// Commands with their output, which trycmd compares.
    Transcript,
    /// Commands that must succeed.
    Script,
    /// Valid puzzles of this kind.
    Puzzles(&'a str),
    /// The start of this file, which another example uses.
    Quotation(&'a str),
    /// Another test runs all such blocks.
    Elsewhere,
    /// Installing and building, diagrams, and benchmarks, which need other programs and data.
    Exempt,
}

const KINDS: [&str; 5] = ["sudoku", "magic", "pentamagic", "battleship", "bimaru"];

fn check_for<'a>(page: &Page, block: &'a Block) -> Option<Check<'a>> {
    let words = Vec::from_iter(block.label.split(' '));
    Some(match (page.path.as_str(), &words[..]) {
        (_, ["sh", "setup"] | ["text", "diagram"]) => Check::Exempt,
        // The tests of the Python package and of the npm package.
        (_, ["pycon" | "python" | "js"]) => Check::Elsewhere,
        ("docs/cluster.md" | "docs/training.md", ["sh"]) => Check::Elsewhere,
        // A doctest of `kletka`.
        ("README.md" | "docs/rust.md", ["rust" | "rust,no_run"]) => Check::Elsewhere,
        // `crates/sudoku/tests/all/manual.rs`.
        ("examples/sudoku/techniques/README.md", ["text"]) => Check::Elsewhere,
        (_, ["console"]) => Check::Transcript,
        (_, ["sh"]) => Check::Script,
        (_, ["text", kind]) if KINDS.contains(kind) => Check::Puzzles(kind),
        (_, [_, file]) if file.starts_with("examples/") => Check::Quotation(file),
        _ => return None,
    })
}

fn for_each_block(mut visit: impl FnMut(&Page, &Block, Option<Check>)) {
    for page in page::all() {
        for block in &page.blocks {
            visit(&page, block, check_for(&page, block));
        }
    }
}

#[test]
fn every_block_is_of_a_sort_that_is_tested() {
    let mut untested = Vec::new();
    for_each_block(|page, block, check| {
        // trycmd passes over a block that has no command.
        let is_idle =
            matches!(check, Some(Check::Transcript)) && !block.text.starts_with("$ kletka");
        if check.is_none() || is_idle {
            untested.push(format!("{}: ```{}\n{}", page.path, block.label, block.text));
        }
    });
    assert!(
        untested.is_empty(),
        "no test runs these; docs/architecture.md lists the labels\n{}",
        untested.join("\n")
    );
}

#[test]
fn transcripts_are_what_the_command_prints() {
    // No other test here depends on the working directory.
    std::env::set_current_dir(ROOT).unwrap();
    trycmd::TestCases::new()
        .register_bin("kletka", Path::new(KLETKA))
        .case("README.md")
        .case("docs/**/*.md")
        .case("examples/**/*.md");
}

#[test]
fn scripts_succeed() {
    for_each_block(|_, block, check| {
        if let Some(Check::Script) = check {
            bash(&block.text);
        }
    });
}

#[test]
fn puzzles_are_valid_and_quotations_are_true() {
    for_each_block(|page, block, check| match check {
        Some(Check::Puzzles(kind)) => {
            bash(&format!("kletka {kind} check <<'END'\n{}END", block.text));
        }
        Some(Check::Quotation(file)) => {
            let whole = fs::read_to_string(format!("{ROOT}/{file}")).unwrap();
            assert!(whole.starts_with(&block.text), "{}: {file}", page.path);
        }
        _ => {}
    });
}

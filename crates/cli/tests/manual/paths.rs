//! The files and folders that the pages name exist.

use std::path::Path;

use crate::{ROOT, page};

const FOLDERS: [&str; 10] = [
    ".ci/",
    "crates/",
    "docs/",
    "examples/",
    "fuzz/",
    "js/",
    "python/",
    "scripts/",
    "web/",
    "xtask/",
];

/// What a build makes, and so is not in a checkout.
const BUILT: [&str; 1] = ["web/dist"];

#[test]
fn every_path_in_backticks_exists() {
    let (mut named, mut missing) = (0, Vec::new());
    for page in page::all() {
        let words = page.spans.iter().flat_map(|span| span.split(' '));
        for path in words.filter(|word| FOLDERS.iter().any(|it| word.starts_with(it))) {
            named += 1;
            if !BUILT.contains(&path) && !Path::new(ROOT).join(path).exists() {
                missing.push(format!("{}: {path}", page.path));
            }
        }
    }
    assert!(named > 0 && missing.is_empty(), "{missing:#?}");
}

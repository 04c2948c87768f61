//! Published puzzles for the tests of every crate, from `../shared/data` beside the checkout.
//!
//! A test includes this file with `#[path]`, so that no published crate depends on it.
#![allow(dead_code, reason = "each test uses only some of these")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io, thread};

/// The path of a file or folder of data, or `None` if it is absent and the test must skip.
///
/// With `CI` set and `../shared` there, absent data fails the test.
pub fn path(name: &str) -> Option<PathBuf> {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let path = shared.join("data").join(name);
    if path.exists() {
        return Some(path);
    }
    let cause = format!("../shared/data/{name} is absent");
    let is_required = env::var_os("CI").is_some() && shared.exists();
    assert!(!is_required, "{cause}");
    report_skip(&cause);
    None
}

/// The text of the file at [`path`]. Some published files have comments that are not UTF-8.
pub fn text(name: &str) -> Option<String> {
    let bytes = fs::read(path(name)?).expect(name);
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// Says that the running test is skipped.
pub fn report_skip(cause: &str) {
    let thread = thread::current();
    let notice = format!("skipped {}: {cause}\n", thread.name().unwrap_or("a test"));
    // The harness hides what a passing test prints with `eprintln!`, but not what it writes here.
    io::stderr().write_all(notice.as_bytes()).unwrap();
}

//! Options: a book's TOML, `--add` and saved puzzles, single values, and the bridge's JSON.

#![no_main]

use std::fmt::Debug;
use std::str::FromStr;
use std::sync::LazyLock;

use kletka::batch::Input;
use kletka::{Count, Shard, book, magic, sudoku};
use kletka_bridge::Request;
use kletka_fuzz::{Choices, json};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

/// Verbs that do no work until they are run.
const VERBS: [(&str, &str); 12] = [
    ("sudoku", "generate"),
    ("sudoku", "hint"),
    ("sudoku", "count"),
    ("magic", "generate"),
    ("magic", "build"),
    ("magic", "count"),
    ("magic", "solve"),
    ("magic", "transform"),
    ("battleship", "odds"),
    ("battleship", "simulate"),
    ("bimaru", "generate"),
    ("bimaru", "list"),
];

static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().unwrap());

fn assert_comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).expect(&json), value);
}

fn value<T: FromStr + Serialize + DeserializeOwned + PartialEq + Debug>(text: &str) {
    text.parse::<T>().into_iter().for_each(assert_comes_back);
}

fn values(text: &str) {
    value::<book::Section>(text);
    value::<book::Paper>(text);
    value::<Shard>(text);
    value::<sudoku::BoxShape>(text);
    value::<sudoku::Entries>(text);
    value::<magic::Operation>(text);
    (serde_json::from_str::<Count>(text).into_iter()).for_each(assert_comes_back);
}

fn toml(bytes: &[u8]) {
    std::fs::write(FILE.path(), bytes).unwrap();
    (book::Options::from_toml_file(FILE.path()).into_iter()).for_each(assert_comes_back);
}

fn saved_puzzles(bytes: &[u8]) {
    let input = Input::bytes("saved", [b"kletka puzzles ", bytes].concat());
    let _ = Request::new("sudoku", "generate", "{}", vec![input], &());
}

fuzz_target!(|input: &[u8]| {
    let (bytes, mut choices) = Choices::split(input);
    let text = String::from_utf8_lossy(bytes);
    values(&text);
    match choices.pick(&["any", "saved"]) {
        "saved" => saved_puzzles(bytes),
        _ if text.starts_with('{') => {
            for (kind, verb) in VERBS {
                let _ = Request::new(kind, verb, &text, Vec::new(), &());
            }
        }
        _ => toml(bytes),
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    json::mutate(data, size, most, seed)
});

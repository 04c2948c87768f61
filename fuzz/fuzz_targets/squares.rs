//! Magic squares and Pentamagic.

#![no_main]

use kletka_fuzz::Choices;
use kletka_fuzz::read::{assert_comes_back, back, steadily};
use kletka_magic::{format, pentamagic};
use libfuzzer_sys::fuzz_target;

/// A few bytes can ask for an empty square of any order, and writing that is slow.
const LARGEST_WRITTEN: usize = 32;

fuzz_target!(|input: &[u8]| {
    let (bytes, mut choices) = Choices::split(input);
    let layout = choices.maybe(format::Layout::ALL);
    let reader = choices.pick(&[format::reader, format::argument_reader]);
    for square in steadily(|| reader(layout), bytes).puzzles() {
        if square.order() <= LARGEST_WRITTEN {
            assert_comes_back(|| format::reader(None), &square);
        }
    }

    let reader = pentamagic::format::reader;
    for puzzle in steadily(reader, bytes).puzzles() {
        assert_eq!(back(reader(), puzzle.to_string()), puzzle);
    }

    let argument = String::from_utf8_lossy(bytes);
    format::Reader::looks_typed(&argument);
    pentamagic::format::Reader::looks_typed(&argument);
});

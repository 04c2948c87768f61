//! The page's share links.

#![no_main]

use kletka_core::read::link::{pack, unpack};
use kletka_core::read::{self, Reader};
use libfuzzer_sys::fuzz_target;

fn read_links(reader: impl Reader, view: &str, text: &str) {
    let links = [(1, text), (2, text), (2, &pack(text))]
        .map(|(version, puzzle)| format!("example.org/#{view}?v={version}&p={puzzle}\n"));
    read::all(reader, links.concat().as_bytes());
}

fuzz_target!(|text: &str| {
    assert_eq!(unpack(&pack(text)).as_deref(), Ok(text));
    read_links(kletka_sudoku::format::Reader::default(), "sudoku", text);
    read_links(kletka_magic::format::reader(None), "magic/play", text);
});

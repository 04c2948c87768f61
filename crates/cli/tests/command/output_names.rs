//! Files' names: what an extension promises, and names that would steer a terminal.

use std::fs;

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::{AMBIGUOUS, PUZZLE, SOLUTION, board, command, feed};

#[test]
fn an_extension_that_promises_another_format_is_refused() {
    let folder = Folder::new();
    let formats = "eps PS webp tiff svgz html tex md yaml xml xlsx xls ods docx odt rtf jpg gif \
                   json.gz zip xz zst npy npz parquet pkl sqlite";
    for extension in formats.split(' ') {
        folder.spares(
            &format!("kletka sudoku solve -o day.{extension}"),
            2,
            "can't write a .",
        );
    }
    for name in "b b.txt b.sdm b.dat b.out b.log b.res b.easy b.123 tmp.Xq81bZ .eps".split(' ') {
        folder.succeeds(&format!("kletka sudoku solve -o {name}"));
        assert_eq!(folder.read(name).trim(), SOLUTION);
    }
}

#[test]
fn a_json_file_is_one_document() {
    let folder = Folder::new();
    let document = |line: &str| {
        folder.shell(&format!("rm -f b.json; kletka {line} -o b.json"));
        serde_json::from_str::<Value>(&folder.read("b.json")).expect(line)
    };
    for line in [
        "sudoku solve a.txt a.txt --json",
        "sudoku solve a.txt 1234 a.txt --json",
        "sudoku convert a.txt a.txt --to fpuzzles",
        "sudoku convert a.txt a.txt --to ipuz",
        "sudoku convert a.txt a.txt --to leetcode",
        "sudoku generate -n 3 --seed 1 --size 4 --variant killer --to line",
        "sudoku shuffle a.txt -n 3000 --seed 1 --json",
        "magic list 3 --json",
        "battleship generate -n 2 --seed 1 --json",
    ] {
        let piped = folder.shell(&format!("kletka {line}")).json();
        assert!(piped.len() > 1, "{line}");
        assert_eq!(document(line), Value::Array(piped), "{line}");
    }
    assert_eq!(
        document("sudoku solve a.txt a.txt")[1]["solution"],
        SOLUTION
    );
    assert_eq!(document("magic build 300")["status"], "ok");
    assert_eq!(document(&format!("sudoku list {}", board("11"))), json!([]));
    assert_eq!(
        document("sudoku convert a.txt 1234 --to fpuzzles")[1],
        "error"
    );
    assert_eq!(
        document(&format!("sudoku solve a.txt {AMBIGUOUS} --to line")),
        json!([SOLUTION, "several solutions"])
    );
    folder.spares(
        "kletka sudoku solve --to grid -o b.json",
        2,
        "can't hold the form grid",
    );
}

#[test]
fn one_result_and_json_lines_are_as_in_a_pipe() {
    let folder = Folder::new();
    for (inputs, name) in [
        ("a.txt", "b.json"),
        ("a.txt a.txt", "b.jsonl"),
        ("a.txt a.txt", "b.ndjson"),
    ] {
        let piped = folder.succeeds(&format!("kletka sudoku solve {inputs} --json"));
        folder.succeeds(&format!("kletka sudoku solve {inputs} -o {name}"));
        assert_eq!(folder.read(name), piped);
    }
}

#[test]
fn no_message_has_a_control_character_of_a_name() {
    const NAME: &str = "a\x1b[2J\r\n\u{9b}\u{202e}z";
    const SHOWN: &str = r"a\u{1b}[2J\r\n\u{9b}\u{202e}z";
    let folder = Folder::new();
    folder.write(&format!("{NAME}.bad"), "1234");
    folder.write(&format!("{NAME}.clash"), board("11"));
    folder.write(&format!("{NAME}.empty"), "");
    folder.write(&format!("{NAME}.magic"), "8 1 6\n3 5 7\n4 9 2\n");
    folder.write(&format!("{NAME}.old"), PUZZLE);
    fs::create_dir(folder.path(&format!("{NAME}.dir"))).unwrap();
    for line in [
        "sudoku generate --exclude @",
        "sudoku solve @.bad",
        "sudoku solve @.clash",
        "sudoku solve @.empty",
        "sudoku solve @.magic",
        "sudoku solve @.dir",
        "sudoku solve -o @/b",
        "sudoku check @.old -o @.old",
        "sudoku generate -n 0 -o @.old",
        "sudoku generate --exclude @.bad",
        "sudoku shuffle -n 2 -o @.svg",
        "sudoku hint --entries @.bad",
        "battleship play --place @.bad",
        "book -o b.pdf --add sudoku,file=@.bad",
        "book -o b.pdf --add sudoku --font @.bad",
        "book -o b.pdf --settings @.bad",
        "book -o @.txt --add sudoku",
        "@",
        "sudoku generate @",
        "sudoku solve --@",
        "sudoku solve --to @",
        "sudoku solve --shard=@",
        "book -o b.pdf --add @",
    ] {
        let mut command = command("");
        command.args(line.split(' ').map(|word| word.replace('@', NAME)));
        // Otherwise some libraries would strip what a terminal is sent.
        command.env("CLICOLOR_FORCE", "1").current_dir(&folder.0);
        let said = feed(&mut command, PUZZLE).err;
        assert!(said.contains(SHOWN), "{line}: {said:?}");
        assert!(
            !said.contains(['\x1b', '\r', '\u{9b}', '\u{202e}']),
            "{line}: {said:?}"
        );
    }
}

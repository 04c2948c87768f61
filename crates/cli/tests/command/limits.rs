//! Each limit from both sides: what is at it works, and one more is refused by name.

use std::fs::File;

use crate::{PUZZLE, run};

const MEBIBYTE: usize = 1 << 20;

/// `case` gives the arguments and the input for a size.
fn assert_limit(most: usize, named: &str, case: impl Fn(usize) -> (String, String)) {
    for size in [most, most + 1] {
        let (arguments, input) = case(size);
        let ran = run(&arguments, input);
        let is_right = match size == most {
            true => ran.code <= 1,
            false => ran.code == 2 && ran.err.contains(named),
        };
        assert!(is_right, "{arguments} at {size}: {:.300}", ran.err);
    }
}

fn one_of_each_kind() -> [(&'static str, String); 5] {
    let made = |kind| run(&format!("{kind} generate --seed 1 --to line"), "").out;
    [
        ("sudoku", PUZZLE.into()),
        ("magic", "8 1 6 / 3 5 7 / 4 9 2".into()),
        ("pentamagic", made("pentamagic").trim().into()),
        ("battleship", ["X........."; 10].join("/")),
        ("bimaru", "fleet 1/rows 1 0/columns 1 0".into()),
    ]
}

#[test]
fn a_record_may_take_a_mebibyte_on_one_line_or_many() {
    for (kind, puzzle) in one_of_each_kind() {
        let padded = |start: &str, end: &str, size: usize| {
            let padding = " ".repeat(size - start.len() - end.len());
            (
                format!("{kind} convert"),
                format!("{start}{padding}{end}\r\n"),
            )
        };
        // A magic square's line may be as long as its order needs.
        if kind != "magic" {
            assert_limit(MEBIBYTE, "1 MiB", |size| padded(&puzzle, "", size));
        }
        let start = format!("{{\n\"puzzle\":\"{puzzle}\",\n\"note\":\"");
        assert_limit(MEBIBYTE, "1 MiB", |size| padded(&start, "\"\n}", size));
    }
}

#[test]
fn json_may_nest_64_deep() {
    let nested = |depth, inside: &str| "[".repeat(depth) + inside + &"]".repeat(depth);
    for (kind, puzzle) in one_of_each_kind() {
        assert_limit(64, "64 deep", |depth| {
            let object = format!(
                r#"{{"puzzle":"{puzzle}","note":{}}}"#,
                nested(depth - 1, "")
            );
            (format!("{kind} convert"), object)
        });
    }
    assert_limit(64, "64 deep", |depth| {
        (
            "magic check".into(),
            nested(depth - 1, "[8,1,6],[3,5,7],[4,9,2]"),
        )
    });
}

#[test]
fn a_sudoku_may_have_a_side_of_25_in_any_format() {
    let rows = |side, cell: &str| {
        let row = format!("[{}]", vec![cell; side].join(","));
        format!("[{}]", vec![row; side].join(","))
    };
    let ipuz = r#""version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku#1"]"#;
    let formats: [&dyn Fn(usize) -> String; 4] = [
        &|side| rows(side, "0"),
        &|side| format!(r#"{{"kletka":1,"size":{side}}}"#),
        &|side| format!(r#"{{"size":{side},"grid":{}}}"#, rows(side, "{}")),
        &|side| format!(r#"{{{ipuz},"puzzle":{}}}"#, rows(side, "0")),
    ];
    for format in formats {
        assert_limit(25, "25", |side| ("sudoku check".into(), format(side)));
    }
}

#[test]
fn a_sea_may_have_a_side_of_64_in_any_format() {
    assert_limit(64, "64", |side| {
        let grid = (".".repeat(side) + "\n").repeat(side);
        ("battleship check --size 64".into(), grid)
    });
    for (long, short) in [("rows", "columns"), ("columns", "rows")] {
        assert_limit(64, "1 to 64", |side| {
            let puzzle = format!("fleet 1/{short} 1/{long} 1{}", " 0".repeat(side - 1));
            ("bimaru solve".into(), puzzle)
        });
    }
    assert_limit(64, "64", |side| {
        (
            "bimaru solve".into(),
            format!("{side}x1f1:1,{}1,", "0,".repeat(side - 1)),
        )
    });
}

#[test]
fn lists_of_ships_pieces_and_clues_have_their_limits() {
    assert_limit(1024, "1024", |ships| {
        let (fleet, tallies) = (" 1".repeat(ships), " 32 0".repeat(32));
        (
            "bimaru check".into(),
            format!("fleet{fleet}/rows{tallies}/columns{tallies}"),
        )
    });
    assert_limit(25, "limit is 25", |pieces| {
        ("pentamagic check".into(), vec!["1"; pieces].join(" | "))
    });
    assert_limit(200, "at most 200", |order| {
        ("magic check".into(), format!("{order} 1\n1 1 1\n"))
    });
}

#[test]
fn arguments_and_options_have_their_limits() {
    for (most, arguments) in [
        (25, "sudoku generate --seed 1 --clues 600 --size @"),
        (100, "magic build @ --to svg"),
        (5, "magic list @ --limit 1"),
        (32, "magic list @ --method dems --limit 1"),
        (1_000_000, "magic solve 3 --sum 15 --numbers 1..@"),
        (64, "battleship generate --fleet 2 --size @"),
        (64, "battleship generate --size 64 --fleet @"),
        (
            16,
            "battleship count empty --by points --fleet 1 --size @x2",
        ),
        (64, "bimaru generate --seed 1 --fleet 2,1 --size @x3"),
    ] {
        assert_limit(most, &most.to_string(), |size| {
            (arguments.replace('@', &size.to_string()), String::new())
        });
    }
}

#[test]
fn too_many_pictures_are_refused_before_any_is_made() {
    // The clock ends a run that is let through.
    let slow = "battleship generate --points 9 --timeout 0.001";
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.pdf", "a.svg", "a.png"] {
        let file = folder.path().join(name);
        let ran = run(&format!("{slow} -n 20001 -o {}", file.display()), "");
        assert!(
            ran.code == 2 && ran.err.contains("at most 20000"),
            "{ran:?}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    for allowed in [
        "-n 20001 --to svg".into(),
        format!("-n 20000 -o {}/a.pdf", folder.path().display()),
    ] {
        assert_eq!(run(&format!("{slow} {allowed}"), "").code, 3);
    }
}

#[test]
fn the_files_that_a_book_reads_have_their_limits() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large");
    for (option, mebibytes) in [("settings", 16), ("font", 128), ("exclude", 1024)] {
        let size = mebibytes * MEBIBYTE as u64 + 1;
        File::create(&path).unwrap().set_len(size).unwrap();
        let ran = run(
            &format!("book -o - --add magic --{option} {}", path.display()),
            "",
        );
        let named = format!("limit of {mebibytes} MiB");
        assert!(ran.code == 2 && ran.err.contains(&named), "{ran:?}");
    }
}

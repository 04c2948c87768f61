//! `-o`: whatever goes wrong, nothing is half written and no earlier file is harmed.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::folder::Folder;
use crate::{PUZZLE, SOLUTION, board, command, run};

const BOOK: &str = "book --worksheet --seed 1 --add sudoku,size=4";

#[test]
fn a_signal_in_mid_write_leaves_no_trace() {
    for name in ["a.txt", "a.svg", "a.png", "a.pdf", "new.txt"] {
        // Ctrl-C is left out, since a test that runs in the background inherits a deafness to it.
        for signal in [Signal::SIGTERM, Signal::SIGKILL] {
            let folder = Folder::new();
            let mut command = command(&format!("sudoku solve -j 1 -o {name}"));
            let mut child = command.current_dir(&folder.0).spawn().unwrap();
            let mut input = child.stdin.take().unwrap();
            let mut messages = BufReader::new(child.stderr.take().unwrap()).lines();
            // Each message about a clash shows that the results before it have been written.
            for _ in 0..3 {
                writeln!(input, "{:.<81}", "11").unwrap();
                messages.find(|line| line.as_ref().unwrap().starts_with("<stdin>"));
            }
            kill(Pid::from_raw(child.id() as i32), signal).unwrap();
            assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
            folder.assert_untouched(name);
        }
    }
}

#[test]
fn a_disk_without_room_is_an_error_that_leaves_no_trace() {
    let large = run("magic build 20 --to line", "").out;
    for line in [
        "sudoku shuffle -n 100 -o a.txt",
        "sudoku solve -o a.svg",
        "sudoku solve -o a.png",
        "sudoku solve -o a.pdf",
        // There is room for the first pictures, but not for the last.
        &format!("magic check 3 3 '{}' -o a.svg", large.trim()),
        &format!("{BOOK} -o a.pdf --save-puzzles a.txt"),
    ] {
        let folder = Folder::new();
        let blocks = if line.starts_with("magic") { 16 } else { 2 };
        let ran = folder.shell(&format!("ulimit -f {blocks}; kletka {line}"));
        assert!(
            ran.code == 2 && ran.err.contains("can't write a."),
            "{line}: {ran:?}"
        );
        folder.assert_untouched(line);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_book_and_its_puzzles_are_kept_together_or_not_at_all() {
    for outputs in [
        "-o a.pdf --save-puzzles /dev/full",
        "-o /dev/full --save-puzzles a.txt",
    ] {
        let folder = Folder::new();
        let ran = folder.shell(&format!("kletka {BOOK} {outputs}"));
        assert!(
            ran.code == 2 && ran.err.contains("can't write /dev/full"),
            "{ran:?}"
        );
        folder.assert_untouched(outputs);
    }
}

#[test]
fn a_run_that_reads_nothing_replaces_nothing() {
    for name in ["a.txt", "a.svg", "a.pdf"] {
        let folder = Folder::new();
        assert_eq!(
            folder
                .shell(&format!("kletka sudoku solve 1234 1234 -o {name}"))
                .code,
            2
        );
        folder.assert_untouched(name);
    }
}

#[test]
fn a_run_with_no_result_leaves_the_older_file() {
    let (folder, clash, empty) = (Folder::new(), board("11"), board(""));
    for (line, code) in [
        ("sudoku generate --clues 17 --timeout 0.01 -o a.txt", 3),
        ("sudoku generate --clues 17 --timeout 0.01 -o a.svg", 3),
        ("sudoku generate --clues 17 --timeout 0.01 -o a.pdf", 3),
        (
            "bimaru generate --size 2 --fleet 1 --level hard -o a.txt",
            3,
        ),
        (
            &format!("sudoku count {empty} --limit 0 --timeout 0.01 -o a.txt"),
            3,
        ),
        ("pentamagic generate -n 0 -o a.txt", 2),
        (&format!("sudoku list {clash} -o a.txt"), 2),
        (&format!("sudoku list {clash} -o a.svg"), 2),
        (&format!("sudoku list {clash} -o a.pdf"), 2),
        ("magic list 2 -o a.txt", 2),
        ("magic build 3 --shard 2/2 -o a.txt", 2),
        ("sudoku solve --shard 2/2 -o a.txt", 2),
    ] {
        folder.spares(&format!("kletka {line}"), code, "left as it was");
    }
    let hopeless = "kletka sudoku generate --clues 17 --timeout 0.01 -o new.txt";
    folder.spares(hopeless, 3, "gave up");
}

#[test]
fn an_empty_list_is_written_where_nothing_is_lost() {
    let folder = Folder::new();
    for (name, empty) in [("new.txt", ""), ("new.json", "[]\n")].repeat(2) {
        folder.succeeds(&format!("kletka magic list 2 -o {name}"));
        assert_eq!(folder.read(name), empty);
    }
}

#[test]
fn a_generator_that_gives_up_keeps_its_puzzles_and_the_older_file() {
    let folder = Folder::new();
    // There are far fewer such puzzles.
    let generate = "kletka bimaru generate --size 3 --fleet 1 -n 99 --seed 1";
    let found = folder.shell(generate).out;
    assert!(!found.is_empty());
    folder.write("a.txt.old", "older still");
    // The second run writes the same again, and so needs no copy.
    for is_said in [true, false] {
        let ran = folder.shell(&format!("{generate} -o a.txt"));
        assert_eq!((ran.code, ran.err.contains("a.txt.old2")), (3, is_said));
        let files = ["a.txt", "a.txt.old", "a.txt.old2"].map(|name| folder.read(name));
        assert_eq!(files, [&found, "older still", PUZZLE]);
        assert!(!folder.path("a.txt.old3").exists());
    }
    folder.shell(&format!("{generate} -o a.svg"));
    assert_eq!(folder.read("a-002.svg.old"), PUZZLE);
}

#[test]
fn a_run_that_fails_after_more_pictures_than_may_be_open_spoils_no_earlier_one() {
    let folder = Folder::new();
    folder.write("a-050.svg", PUZZLE);
    let ran = folder.shell("ulimit -n 80; kletka sudoku shuffle a-050.svg -n 100 -o a.svg");
    assert_eq!((ran.code, &*folder.read("a-001.svg")), (2, PUZZLE));
}

#[test]
fn more_pictures_than_may_be_open_at_once_are_all_written() {
    let folder = Folder::new();
    let ran = folder.shell("ulimit -n 80; kletka sudoku shuffle -n 100 -o b.svg");
    assert_eq!(ran.err, "wrote b-001.svg to b-100.svg\n");
    assert_eq!(folder.files().len(), Folder::new().files().len() + 100);
}

#[test]
fn an_input_may_be_replaced_but_not_appended_to() {
    let folder = Folder::new();
    for input in ["a.txt", "< a.txt", "- < a.txt"] {
        let ran = folder.shell(&format!(
            "ulimit -f 9; kletka sudoku solve {input} >> a.txt"
        ));
        assert!(
            ran.code == 2 && ran.err.contains("also an input"),
            "{ran:?}"
        );
        folder.assert_untouched(input);
    }
    folder.shell("kletka sudoku solve a.txt -o a.txt");
    assert_eq!(folder.read("a.txt").trim(), SOLUTION);
}

#[test]
fn links_and_permissions_are_kept() {
    let folder = Folder::new();
    fs::set_permissions(folder.path("a.txt"), Permissions::from_mode(0o640)).unwrap();
    for target in ["a.txt", "new.txt"] {
        let link = format!("to-{target}");
        symlink(target, folder.path(&link)).unwrap();
        folder.shell(&format!("umask 022; kletka sudoku solve -o {link}"));
        assert!(folder.path(&link).is_symlink());
        assert_eq!(folder.read(target).trim(), SOLUTION);
    }
    let mode = |name| {
        fs::metadata(folder.path(name))
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    assert_eq!(["a.txt", "new.txt"].map(mode), [0o640, 0o644]);
}

#[test]
fn a_name_that_cannot_be_written_is_refused_before_the_work() {
    let folder = Folder::new();
    fs::set_permissions(folder.path("a.txt"), Permissions::from_mode(0o444)).unwrap();
    symlink("loop", folder.path("loop")).unwrap();
    for name in [
        "a.txt",
        "a.pdf/b",
        "no/b",
        "no/",
        ".",
        "loop",
        &"b".repeat(300),
    ] {
        // The clash would be reported if the puzzle were read.
        let ran = folder.shell(&format!("kletka sudoku solve {} -o {name}", board("11")));
        assert!(
            ran.code == 2 && ran.err.starts_with("kletka: can't write"),
            "{name}: {ran:?}"
        );
    }
    fs::remove_file(folder.path("loop")).unwrap();
    folder.assert_untouched("a refusal");
}

#[test]
fn a_device_or_a_pipe_is_written_in_place() {
    let folder = Folder::new();
    let fifo = "mkfifo fifo; cat fifo & kletka sudoku solve -o fifo; wait";
    for line in ["kletka sudoku solve -o /dev/stdout", fifo] {
        assert_eq!(folder.shell(line).lines(), [SOLUTION]);
    }
    assert!(
        fs::metadata(folder.path("fifo"))
            .unwrap()
            .file_type()
            .is_fifo()
    );
    assert_eq!(folder.shell("kletka sudoku solve -o /dev/null").code, 0);

    folder.shell("kletka sudoku solve -o /dev/fd/1 >> a.txt");
    assert_eq!(folder.read("a.txt"), format!("{PUZZLE}{SOLUTION}\n"));
}

//! `-o`: whatever goes wrong, nothing is half written and no earlier file is harmed.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::{PUZZLE, Ran, SOLUTION, board, command, feed, run};

const BOOK: &str = "book --worksheet --seed 1 --add sudoku,size=4";

/// What earlier runs have left.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in "a.txt a.pdf a.svg a.png a-001.svg a-002.svg a-001.png".split(' ') {
            fs::write(folder.path(name), PUZZLE).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        let read =
            |entry: fs::DirEntry| (entry.file_name().into(), fs::read(entry.path()).unwrap());
        entries.map(read).collect()
    }

    fn assert_untouched(&self, by: &str) {
        let files = self.files();
        assert!(files == Self::new().files(), "{by}: {:?}", files.keys());
    }

    /// Runs a line of `sh` here, with the puzzle as its input.
    fn shell(&self, line: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell.args(["-c", &line.replace("kletka", "\"$0\"")]);
        shell.arg(env!("CARGO_BIN_EXE_kletka")).current_dir(&self.0);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped());
        feed(shell.stderr(Stdio::piped()), PUZZLE)
    }
}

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

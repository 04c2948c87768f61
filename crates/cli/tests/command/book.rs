//! `kletka book`: which puzzles go in, and what stops it.

use std::collections::HashSet;
use std::fs;

use tempfile::TempDir;

use super::{AMBIGUOUS, PUZZLE, ROOT, Ran, SOLUTION, command, feed, run};

pub const EVERY_KIND: &str = "--add sudoku,n=3 --add sudoku,size=6,n=2 --add bimaru,size=6,fleet=3,2,1,1,n=2 \
    --add magic,order=4,clues=7..8,n=2 --add pentamagic,n=2";

/// A folder in which `book.pdf` is made.
pub struct Desk(pub TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn book(&self, arguments: &str) -> Ran {
        feed(
            command(&format!("book -o book.pdf {arguments}")).current_dir(&self.0),
            "",
        )
    }

    /// The lines of the book's saved puzzles.
    pub fn puzzles(&self, arguments: &str) -> Vec<String> {
        let ran = self.book(&format!("{arguments} --save-puzzles saved.txt"));
        assert_eq!(ran.code, 0, "{ran:?}");
        let saved = String::from_utf8(self.read("saved.txt")).unwrap();
        let saved = saved.strip_prefix("kletka puzzles 1\n").unwrap();
        saved.lines().map(String::from).collect()
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, code: i32, words: &str) {
        self.write("book.pdf", "older");
        let ran = self.book(arguments);
        assert!(ran.code == code && ran.err.contains(words), "{ran:?}");
        assert_eq!(self.read("book.pdf"), b"older");
    }
}

fn of_kind(kind: &str, lines: &[String]) -> String {
    let own = lines.iter().filter_map(|line| line.strip_prefix(kind));
    own.map(|line| format!("{}\n", line.trim())).collect()
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_number_of_threads() {
    let desk = Desk::new();
    let fresh = desk.book(&format!("{EVERY_KIND} -j 1"));
    let (seed, first) = (
        fresh.err.split_whitespace().last().unwrap(),
        desk.read("book.pdf"),
    );
    assert_eq!(
        desk.book(&format!("{EVERY_KIND} -j 3 --seed {seed}")).err,
        ""
    );
    assert!(desk.read("book.pdf") == first);
    desk.book(&format!("{EVERY_KIND} --seed 1"));
    assert!(desk.read("book.pdf") != first);
}

#[test]
fn puzzles_and_sections_rise_in_difficulty() {
    let arguments =
        "--seed 1 --add sudoku,level=hard,n=5 --add pentamagic --add sudoku,level=easy,n=3";
    let desk = Desk::new();
    let lines = desk.puzzles(arguments);
    assert!(lines.len() == 9 && lines[8].starts_with("pentamagic "));
    let rated = run("sudoku rate", of_kind("sudoku", &lines));
    assert_eq!(rated.code, 0);
    assert!(
        rated.lines().is_sorted_by_key(|line| &line[..3]),
        "{rated:?}"
    );

    desk.write("mixed.txt", run("sudoku generate -n 70 --seed 1", "").out);
    let lines = desk.puzzles("--add sudoku,file=mixed.txt,n=69");
    let rated = run("sudoku rate", of_kind("sudoku", &lines));
    assert_eq!(rated.lines().len(), 69);
    assert!(
        rated
            .lines()
            .is_sorted_by_key(|line| Ord::min(&line[..3], "7.0")),
        "{rated:?}"
    );
}

#[test]
fn the_next_volume_repeats_nothing() {
    let (desk, arguments) = (Desk::new(), format!("--seed 1 {EVERY_KIND}"));
    let first = desk.puzzles(&arguments);
    desk.write("first.txt", desk.read("saved.txt"));
    let second = desk.puzzles(&format!("{arguments} --exclude first.txt"));
    assert_eq!(
        HashSet::<&String>::from_iter(first.iter().chain(&second)).len(),
        22
    );

    let mut ordinary = arguments.clone();
    for kind in ["sudoku", "bimaru", "magic", "pentamagic"] {
        desk.write(kind, of_kind(kind, &first));
        ordinary += &format!(" --exclude {kind}");
        let again = format!("--add {kind},file={kind} --exclude first.txt");
        desk.refuses(&again, 1, &format!("{kind}:1: repeats first.txt:"));
    }
    assert_eq!(desk.puzzles(&ordinary), second);
}

#[test]
fn sections_do_not_repeat_each_other() {
    let desk = Desk::new();
    let lines = desk.puzzles(&"--add sudoku,seed=1,n=2 --add magic,seed=1,n=2 ".repeat(2));
    assert_eq!(HashSet::<&String>::from_iter(&lines).len(), 8);

    // A file's puzzles are avoided even by a section that comes before it.
    desk.write("own.txt", run("sudoku generate --seed 1", "").out);
    let lines = desk.puzzles("--add sudoku,seed=1 --add sudoku,file=own.txt");
    assert_ne!(lines[0], lines[1]);
}

#[test]
fn sudoku_generate_excludes_saved_puzzles() {
    let desk = Desk::new();
    desk.puzzles("--add magic,seed=1 --add sudoku,seed=1");
    let next = run(
        "sudoku generate --seed 1 --exclude -",
        desk.read("saved.txt"),
    );
    assert_eq!(
        next.lines(),
        run("sudoku generate --seed 1 -n 2", "").lines()[1..]
    );
}

#[test]
fn a_bad_puzzle_stops_the_book_with_its_line() {
    let desk = Desk::new();
    let shuffled = run("sudoku shuffle --seed 1", PUZZLE).out;
    for (second, code, cause) in [
        (AMBIGUOUS, 1, "several solutions"),
        (&format!("33{}", &PUZZLE[2..]), 1, "no solution"),
        (SOLUTION, 1, "no blank"),
        (&shuffled, 1, "repeats own.txt:2"),
        (&PUZZLE[1..], 2, "80 cells"),
    ] {
        desk.write("own.txt", format!("# mine\n{PUZZLE}\n{second}\n"));
        desk.refuses(
            "--add sudoku,file=own.txt",
            code,
            &format!("own.txt:3: {cause}"),
        );
        assert_eq!(desk.puzzles("--add sudoku,file=own.txt,n=1").len(), 1);
    }
    desk.refuses("--add magic --exclude own.txt", 2, "own.txt:3: 80 cells");
    desk.write("own.txt", "8 1 . / . . . / . . .\n. 1 8 / . . . / . . .\n");
    desk.refuses(
        "--add magic,file=own.txt",
        1,
        "own.txt:2: repeats own.txt:1",
    );
    desk.refuses("--add magic,file=own.txt,n=3", 2, "holds only 2");
    desk.refuses(
        "--add magic,order=3,clues=2,n=500",
        3,
        "section 1 (magic): gave up",
    );
}

#[test]
fn wrong_options_are_named() {
    let desk = Desk::new();
    desk.write("words.txt", "Dear reader,\n");
    desk.write(
        "fleet.txt",
        fs::read(format!("{ROOT}/examples/battleship/fleet.txt")).unwrap(),
    );
    desk.write("later.txt", "kletka puzzles 2\n");
    for (arguments, words) in [
        ("--add chess", "`chess` is no kind"),
        ("--add sudoku,levle=easy", "no option `levle`"),
        (
            "--add sudoku,level=eazy",
            "level=eazy: expected one of easy",
        ),
        ("--add sudoku,clues=32..28", "backwards"),
        ("--add sudoku,n=1,n=2", "twice"),
        ("--add sudoku,n=0", "at least one"),
        ("--add sudoku,file=a,level=easy", "`level` is for generated"),
        ("--add sudoku,file=absent", "absent: no such file"),
        ("--add sudoku,n=20000 --add magic", "limit is 20000"),
        ("--add magic --paper 148x210", "inches"),
        ("--add magic --per-page 3", "1, 2, 4 or 6"),
        ("--add magic --title 数独", "U+6570"),
        ("--add magic,title=数独", "U+6570"),
        ("--add magic --font words.txt", "words.txt: "),
        ("--add magic --exclude fleet.txt", "fleet.txt holds no kind"),
        ("--add magic --exclude words.txt", "words.txt"),
        (
            "--add magic --exclude later.txt",
            "later.txt:1: these saved puzzles are of version 2, and this Kletka reads only version 1",
        ),
        (
            "--add magic --exclude later.txt --save-puzzles later.txt",
            "already in use",
        ),
    ] {
        desk.refuses(arguments, 2, words);
    }
}

#[test]
fn a_settings_file_gives_what_flags_give() {
    let desk = Desk::new();
    fs::create_dir(desk.0.path().join("inner")).unwrap();
    desk.write("inner/own.txt", PUZZLE);
    let settings = "\u{feff}version = 1\ntitle = 'Old'\npaper = '148x210mm'\nper-page = 2\nseed = 3\n\
        [[section]]\nkind = 'sudoku'\nfile = 'own.txt'\n\
        [[section]]\nkind = 'bimaru'\nsize = 6\nfleet = [3, 2, 1]\nn = 2\n";
    desk.write("inner/book.toml", settings.replace('\n', "\r\n"));
    desk.puzzles("--settings inner/book.toml --title New --add magic");
    let from_file = desk.read("book.pdf");
    desk.puzzles(
        "--title New --paper a5 --per-page 2 --seed 3 --add sudoku,file=inner/own.txt \
        --add bimaru,size=6x6,fleet=3,2,1,n=2 --add magic",
    );
    assert!(desk.read("book.pdf") == from_file);

    fs::copy(
        format!("{ROOT}/examples/book.toml"),
        desk.0.path().join("book.toml"),
    )
    .unwrap();
    fs::create_dir(desk.0.path().join("sudoku")).unwrap();
    desk.write(
        "sudoku/puzzles.txt",
        fs::read(format!("{ROOT}/examples/sudoku/puzzles.txt")).unwrap(),
    );
    assert_eq!(desk.puzzles("--settings book.toml").len(), 18);
}

#[test]
fn a_mistake_in_a_settings_file_is_named_with_its_line() {
    let desk = Desk::new();
    for (text, words) in [
        ("title = 'T'", "1: begin with `version = 1`"),
        (
            "cover = true\nversion = 2",
            "2: these settings are of version 2",
        ),
        ("version = 1\n\ntitel = 'T'", "3: unknown field `titel`"),
        ("version = 1\npaper = 'a9'", "2: the paper `a9`"),
        (
            "version = 1\n[[section]]\nkind = 'magic'\nordr = 4",
            "4: a section has no key `ordr`",
        ),
        (
            "version = 1\n[[section]]\nkind = 'magic'\n[[section]]\nkind = 'magic'\nn = 'x'",
            "4: n=x",
        ),
    ] {
        desk.write("book.toml", text);
        desk.refuses("--settings book.toml", 2, &format!("book.toml:{words}"));
    }
}

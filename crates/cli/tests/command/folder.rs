//! A folder in which to run the command from a shell, and see what becomes of the files.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{PUZZLE, Ran, feed};

/// What earlier runs have left.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in "a.txt a.pdf a.svg a.png a-001.svg a-002.svg a-001.png".split(' ') {
            fs::write(folder.path(name), PUZZLE).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// Runs a line that must end with this code, say these words, and change no file.
    pub fn spares(&self, line: &str, code: i32, words: &str) {
        let (before, ran) = (self.files(), self.shell(line));
        assert!(
            ran.code == code && ran.err.contains(words),
            "{line}: {ran:?}"
        );
        assert!(self.files() == before, "{line}");
    }

    /// Runs a line that must succeed, and returns what it printed.
    pub fn succeeds(&self, line: &str) -> String {
        let ran = self.shell(line);
        assert_eq!(ran.code, 0, "{line}: {ran:?}");
        ran.out
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        let read =
            |entry: fs::DirEntry| (entry.file_name().into(), fs::read(entry.path()).unwrap());
        entries.map(read).collect()
    }

    pub fn assert_untouched(&self, by: &str) {
        let files = self.files();
        assert!(files == Self::new().files(), "{by}: {:?}", files.keys());
    }

    /// Runs a line of `sh` here, with the puzzle as its input.
    pub fn shell(&self, line: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell.args(["-c", &line.replace("kletka", "\"$0\"")]);
        shell.arg(env!("CARGO_BIN_EXE_kletka")).current_dir(&self.0);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped());
        feed(shell.stderr(Stdio::piped()), PUZZLE)
    }
}

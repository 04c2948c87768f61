//! A file of puzzles, and the judging of answers to it without the engine that is being timed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use kletka_sudoku::Grid;
use kletka_sudoku::engine::plain;

pub struct Set {
    pub name: String,
    /// The puzzles and nothing else, one to a line, with `.` for a blank.
    pub text: String,
    puzzles: Vec<Grid>,
    /// By index, whether a puzzle that some program gave no solution for is unique after all.
    is_unique: RefCell<HashMap<usize, bool>>,
}

impl Set {
    /// The `.txt` files of a folder: those `named`, or else all.
    pub fn all_in(folder: &Path, named: &[String]) -> Result<Vec<Self>> {
        let mut paths: Vec<_> = named
            .iter()
            .map(|name| folder.join(format!("{name}.txt")))
            .collect();
        if named.is_empty() {
            for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
                paths.push(entry?.path());
            }
            paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
            paths.sort();
        }
        ensure!(!paths.is_empty(), "{} has no .txt files", folder.display());
        let read = |path: &Path| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            Self::new(&name, &fs::read_to_string(path)?)
        };
        let sets = paths
            .iter()
            .map(|path| read(path).with_context(|| path.display().to_string()));
        sets.collect()
    }

    fn new(name: &str, text: &str) -> Result<Self> {
        let lines = text.lines().zip(1..);
        let puzzles = lines
            .filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'))
            .map(|(line, number)| {
                let puzzle = line.get(..Grid::CELLS).and_then(grid);
                puzzle.with_context(|| format!("line {number} is not a one-line puzzle"))
            })
            .collect::<Result<Vec<_>>>()?;
        ensure!(!puzzles.is_empty(), "no puzzle found");
        Ok(Self {
            name: name.into(),
            text: puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect(),
            puzzles,
            is_unique: RefCell::default(),
        })
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    /// Each line must end with a solution of its puzzle, unless that has none or several.
    pub fn verify_solutions(&self, answers: &str) -> Result<()> {
        let count = answers.lines().count();
        ensure!(
            count == self.len(),
            "{count} answers to {} puzzles",
            self.len()
        );
        for (index, (puzzle, answer)) in self.puzzles.iter().zip(answers.lines()).enumerate() {
            let last_field = answer.trim_end().rsplit([',', ' ', ':', '\t']).next();
            let solution = last_field
                .and_then(grid)
                .filter(|grid| !grid.cells().contains(&0));
            let is_right = match solution {
                Some(solution) => solves(&solution, puzzle),
                None => !*self
                    .is_unique
                    .borrow_mut()
                    .entry(index)
                    .or_insert_with(|| plain::solutions(puzzle, 2).len() == 1),
            };
            if !is_right {
                bail!("puzzle {} of {} got `{answer}`", index + 1, self.name);
            }
        }
        Ok(())
    }
}

fn grid(line: &str) -> Option<Grid> {
    let cells: [u8; Grid::CELLS] = line.as_bytes().try_into().ok()?;
    Grid::new(cells.map(|cell| {
        if cell == b'.' {
            0
        } else {
            cell.wrapping_sub(b'0')
        }
    }))
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let mut pairs = puzzle.cells().iter().zip(solution.cells());
    pairs.all(|(&given, &digit)| given == 0 || given == digit)
        && plain::solutions(solution, 1) == [*solution]
}

#[test]
fn wrong_answers_are_caught() {
    let [first, second] = plain::solutions(&Grid::EMPTY, 2)[..] else {
        panic!("the empty grid has many solutions");
    };
    let nearly_full = first.to_string().replacen('1', ".", 1);
    let set = Set::new("two", &format!("{nearly_full}\n{}\n", Grid::EMPTY)).unwrap();
    let accepts = |answers: String| set.verify_solutions(&answers).is_ok();
    assert!(accepts(format!("{first}\nseveral solutions\n")));
    assert!(accepts(format!("{nearly_full},{first}\n{second}\n")));
    assert!(!accepts(format!("{first}\n")));
    assert!(!accepts(format!("{second}\n{second}\n")));
    assert!(!accepts(format!(
        "{}\n{second}\n",
        nearly_full.replace('.', "2")
    )));
    assert!(!accepts("several solutions\n".repeat(2)));
}

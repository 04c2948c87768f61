//! Which kind of puzzle is being read, for the parts of reading that must know.

/// A kind of puzzle, with what is known beforehand of its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Family {
    Sudoku,
    Magic,
    Pentamagic,
    Battleship { width: usize, height: usize },
    Bimaru,
}

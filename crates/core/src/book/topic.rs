//! What a book says of a chapter's puzzles, and the room that they need.

/// What sort of puzzles a chapter has, in the current language. Chapters with the same name and rules
/// share one page of rules.
#[derive(Default)]
pub struct Topic {
    /// The heading of the rules.
    pub name: String,
    /// The columns and rows, if a chapter's title is to give them after the name.
    pub size_in_title: Option<(usize, usize)>,
    /// A paragraph to each.
    pub rules: Vec<String>,
    /// What follows the rules.
    pub example: Example,
    /// The side of a cell that is comfortable to write in, and the least that can be read as an
    /// answer, in points.
    pub cells: (f32, f32),
    /// Whether each puzzle has its [note](super::Entry::note) under it.
    pub has_notes: bool,
    /// Whether small pictures are to have the scale of the largest, rather than fill their room.
    pub is_one_scale: bool,
}

/// A worked example.
#[derive(Default)]
pub struct Example {
    /// A puzzle with one solution, as text. A large one should not be what a seed gives, or a book
    /// could print an answer beside its rules.
    pub puzzle: &'static str,
    /// A walk through its first step.
    pub words: &'static str,
    /// The row and column, from 0, of the cell that the words settle.
    pub ringed: Option<(usize, usize)>,
}

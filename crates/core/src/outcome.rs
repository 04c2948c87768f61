//! The four ways in which solving a puzzle can end.

/// What a search learned about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<S> {
    /// There is no solution.
    None,
    /// This is the only solution.
    Unique(S),
    /// Two solutions that differ, to show where the puzzle is ambiguous.
    Several(S, S),
    /// The budget ran out, so nothing is known.
    Stopped,
}

impl<S> Outcome<S> {
    /// The same, with each solution in another form.
    pub fn map<T>(self, form: impl Fn(S) -> T) -> Outcome<T> {
        match self {
            Self::None => Outcome::None,
            Self::Unique(solution) => Outcome::Unique(form(solution)),
            Self::Several(one, other) => Outcome::Several(form(one), form(other)),
            Self::Stopped => Outcome::Stopped,
        }
    }
}

//! How the scanner hears from the syntaxes that take bytes rather than lines.

/// What came of offering some bytes to a syntax.
pub(super) enum Step {
    Took(usize),
    /// They end in the middle of something.
    Wait,
    /// Lines follow.
    Done,
    /// The rest of the input has been refused.
    GiveUp,
}

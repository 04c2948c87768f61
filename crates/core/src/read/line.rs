//! One line of input, and the limits on what a record may hold.

/// The most bytes that one record may take.
pub const RECORD_LIMIT: usize = 1 << 20;

/// How deep brackets and tags may nest.
pub const NESTING_LIMIT: usize = 64;

/// One line of input, without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its place in the input, from 1.
    pub number: u64,
    /// What it says, after [`clean`](super::text::clean). Tabs at either end are kept, as they may stand for empty
    /// cells.
    pub text: &'a str,
    /// The same as it was typed, for IDs.
    pub typed: &'a str,
}

impl<'a> Line<'a> {
    /// A line that needed no cleaning.
    pub fn new(number: u64, text: &'a str) -> Self {
        let typed = text;
        Self {
            number,
            text,
            typed,
        }
    }
}

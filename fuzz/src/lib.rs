//! What the fuzz targets share.

pub mod json;
pub mod read;
pub mod sudoku;
pub mod workbook;

/// Options for the code under test, drawn from an input's last byte.
pub struct Choices(usize);

impl Choices {
    /// An input's text and its choices. A file that ends in a line feed gets the first of each, so
    /// any sample can be a seed as it is.
    pub fn split(input: &[u8]) -> (&[u8], Self) {
        match input {
            [] | [.., b'\n'] => (input, Self(0)),
            [text @ .., last] => (text, Self(usize::from(*last))),
        }
    }

    /// One of `values`.
    pub fn pick<T: Clone>(&mut self, values: &[T]) -> T {
        let value = values[self.0 % values.len()].clone();
        self.0 /= values.len();
        value
    }

    /// One of `values`, or none.
    pub fn maybe<T: Copy>(&mut self, values: &[T]) -> Option<T> {
        let values = [None].into_iter().chain(values.iter().copied().map(Some));
        self.pick(&Vec::from_iter(values))
    }
}

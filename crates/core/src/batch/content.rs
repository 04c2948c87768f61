//! What is inside an input: text, or sheets of rows.

use std::collections::VecDeque;
use std::io::{self, Read};

pub(super) type Bytes = Box<dyn Read + Send>;

/// A row's number, and its text or why it can't be read.
pub(super) type Row = (u64, Result<String, String>);

pub(super) struct Sheet {
    /// There is none for a fault of the whole input.
    pub name: Option<String>,
    pub rows: VecDeque<Row>,
}

pub(super) enum Content {
    Text(Bytes),
    /// The sheet in hand, and the rest.
    Sheets(Sheet, Box<dyn Iterator<Item = Sheet> + Send>),
}

impl Content {
    /// That of an input which is one bad record.
    pub fn refused(cause: String) -> Self {
        let rows = [(1, Err(cause))].into();
        Self::Sheets(Sheet { name: None, rows }, Box::new([].into_iter()))
    }
}

#[translated]
#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error("the gzip data is cut short here")]
    CutShort,
    #[error("the gzip data is damaged, here or earlier")]
    Corrupt,
}

/// Whether an error is a fault in the content, which is one bad record, rather than in the reading.
pub(super) fn is_damage(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|inner| inner.is::<Damage>())
}

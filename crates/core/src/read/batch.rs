//! A run of records, stored so that the puzzles lie side by side and nothing is allocated for each.

use std::mem;
use std::ops::Range;

use super::{ReadError, text};

/// A puzzle and what came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<P> {
    /// The puzzle.
    pub puzzle: P,
    /// The line on which it begins.
    pub line: u64,
    /// The name that the input gave it.
    pub id: Option<String>,
    /// The text of the solution that the input gave with it.
    pub solution: Option<String>,
}

impl<P> Record<P> {
    /// A puzzle that came alone.
    pub fn new(line: u64, puzzle: P) -> Self {
        Self {
            puzzle,
            line,
            id: None,
            solution: None,
        }
    }

    /// The same with this name. An empty name is none.
    pub fn named(self, id: &str) -> Self {
        let id = (!id.is_empty()).then(|| id.into());
        Self { id, ..self }
    }
}

/// Any puzzle of a kind whose plain ones are `P`.
pub trait Whole<P>: From<P> {
    /// The plain puzzle, if it is one.
    fn plain(self) -> Result<P, Self>;
}

impl<P> Whole<P> for P {
    fn plain(self) -> Result<P, Self> {
        Ok(self)
    }
}

/// A text for some of a batch's puzzles, in their order.
#[derive(Debug, Default)]
struct Texts {
    places: Vec<(usize, Range<usize>)>,
    bytes: Vec<u8>,
}

impl Texts {
    #[inline(always)]
    fn push(&mut self, index: usize, text: &[u8]) {
        if !text.is_empty() {
            let start = self.bytes.len();
            self.places.push((index, start..start + text.len()));
            self.bytes.extend_from_slice(text);
        }
    }

    fn get(&self, index: usize) -> Option<&str> {
        let found = self.places.binary_search_by_key(&index, |it| it.0).ok()?;
        str::from_utf8(&self.bytes[self.places[found].1.clone()]).ok()
    }

    fn clear(&mut self) {
        self.places.clear();
        self.bytes.clear();
    }
}

/// What came with each plain puzzle of a [`Batch`].
#[derive(Debug, Default)]
pub struct Origins {
    lines: Vec<u64>,
    ids: Texts,
    solutions: Texts,
}

impl Origins {
    /// The line on which puzzle `index` begins.
    pub fn line(&self, index: usize) -> u64 {
        self.lines[index]
    }

    /// The name that the input gave to puzzle `index`.
    pub fn id(&self, index: usize) -> Option<&str> {
        self.ids.get(index)
    }

    /// The solution that the input gave with puzzle `index`.
    pub fn solution(&self, index: usize) -> Option<&str> {
        self.solutions.get(index)
    }

    /// Every such index and solution, in order.
    pub fn solutions(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let Texts { places, bytes } = &self.solutions;
        (places.iter()).map(|(index, place)| (*index, &bytes[place.clone()]))
    }
}

/// A record that does not lie among the plain puzzles: a rarer puzzle, or one that could not be read.
pub type Aside<W> = Result<Record<W>, ReadError>;

/// Records in input order: plain puzzles `P`, and between them the asides. `W` holds any puzzle.
#[derive(Debug)]
pub struct Batch<P, W = P> {
    puzzles: Vec<P>,
    origins: Origins,
    asides: Vec<(usize, Aside<W>)>,
    /// The input had more data than these records hold, such as a column of ratings.
    pub leaves_out_data: bool,
}

impl<P, W> Default for Batch<P, W> {
    fn default() -> Self {
        Self {
            puzzles: Vec::new(),
            origins: Origins::default(),
            asides: Vec::new(),
            leaves_out_data: false,
        }
    }
}

impl<P, W: Whole<P>> Batch<P, W> {
    /// Adds a puzzle that begins on `line`.
    #[inline]
    pub fn push(&mut self, line: u64, puzzle: P) {
        self.puzzles.push(puzzle);
        self.origins.lines.push(line);
    }

    /// The same with its name and its solution, each of them text or empty.
    #[inline(always)]
    pub fn push_with(&mut self, line: u64, puzzle: P, id: &[u8], solution: &[u8]) {
        self.origins.ids.push(self.puzzles.len(), id);
        self.origins.solutions.push(self.puzzles.len(), solution);
        self.push(line, puzzle);
    }

    /// Adds any record, whichever way its reading went.
    pub fn put(&mut self, record: Aside<W>) {
        let record = record.and_then(|record| match &record.id {
            Some(id) if id.contains(text::NOT_UTF8) => {
                let cause = say!("the ID {} can't be read", text::quote(id));
                Err(ReadError::new(record.line, cause))
            }
            _ => Ok(record),
        });
        let aside = match record {
            Ok(record) => match record.puzzle.plain() {
                Ok(puzzle) => {
                    let [id, solution] =
                        [record.id, record.solution].map(Option::unwrap_or_default);
                    return self.push_with(record.line, puzzle, id.as_bytes(), solution.as_bytes());
                }
                Err(puzzle) => Ok(Record { puzzle, ..record }),
            },
            error => error,
        };
        self.asides.push((self.puzzles.len(), aside));
    }

    /// Adds a record that could not be read.
    pub fn refuse(&mut self, line: u64, cause: impl ToString) {
        self.put(Err(ReadError::new(line, cause)));
    }

    /// Adds a plain puzzle that begins on `line`, whichever way its reading went.
    pub fn add(&mut self, line: u64, puzzle: Result<P, ReadError>) {
        match puzzle {
            Ok(puzzle) => self.push(line, puzzle),
            Err(error) => self.put(Err(error)),
        }
    }

    /// The plain puzzles.
    pub fn puzzles(&self) -> &[P] {
        &self.puzzles
    }

    /// What came with them.
    pub fn origins(&self) -> &Origins {
        &self.origins
    }

    /// The asides, each with the number of plain puzzles that come before it.
    pub fn asides(&self) -> &[(usize, Aside<W>)] {
        &self.asides
    }

    /// The errors among the asides from number `start` on.
    pub(super) fn errors_from(&mut self, start: usize) -> impl Iterator<Item = &mut ReadError> {
        let asides = self.asides[start..].iter_mut();
        asides.filter_map(|(_, aside)| aside.as_mut().err())
    }

    /// How many records there are, errors included.
    pub fn len(&self) -> usize {
        self.puzzles.len() + self.asides.len()
    }

    /// Whether there are no records.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Empties the batch, keeping its memory.
    pub fn clear(&mut self) {
        self.puzzles.clear();
        self.origins.lines.clear();
        self.origins.ids.clear();
        self.origins.solutions.clear();
        self.asides.clear();
        self.leaves_out_data = false;
    }

    /// Keeps the records for which `keep`, asked once for each in order, says so.
    pub fn retain(&mut self, mut keep: impl FnMut() -> bool) {
        let all = mem::take(self);
        self.leaves_out_data = all.leaves_out_data;
        let kept = all.into_records().filter(|_| keep());
        kept.for_each(|record| self.put(record));
    }

    /// How many puzzles lie aside.
    pub fn rare_puzzles(&self) -> usize {
        self.asides.iter().filter(|aside| aside.1.is_ok()).count()
    }

    /// The same records, in batches of up to `most` asides.
    pub fn cut(self, most: usize) -> Vec<Self> {
        let leaves_out_data = self.leaves_out_data;
        let mut piece = Self {
            leaves_out_data,
            ..Self::default()
        };
        let mut pieces = Vec::new();
        for record in self.into_records() {
            piece.put(record);
            if piece.asides.len() >= most {
                pieces.push(mem::take(&mut piece));
            }
        }
        pieces.push(piece);
        pieces
    }

    /// The records, one by one.
    pub fn into_records(self) -> impl Iterator<Item = Aside<W>> {
        let mut asides = self.asides.into_iter().peekable();
        let (mut puzzles, mut index) = (self.puzzles.into_iter(), 0);
        std::iter::from_fn(move || {
            if let Some((_, aside)) = asides.next_if(|aside| aside.0 == index) {
                return Some(aside);
            }
            let record = Record {
                puzzle: puzzles.next()?.into(),
                line: self.origins.line(index),
                id: self.origins.id(index).map(String::from),
                solution: self.origins.solution(index).map(String::from),
            };
            index += 1;
            Some(Ok(record))
        })
    }
}

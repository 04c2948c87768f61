//! Reads puzzles: our own form, puzz.link addresses, Boats game IDs and published collections.
//!
//! Each format has letters of its own, and is known by its frame, never by its letters.

mod boats;
mod draft;
mod part;
mod published;
pub mod puzzlink;

use kletka_core::read::{self, Aside, Batch, Field, Line, ReadError, Record, Source, text};

use super::Puzzle;
use draft::Draft;
use part::Part;
pub use part::glyph;
use published::Published;

kletka_core::named! {
    /// A way in which puzzles are written.
    pub enum Layout {
        /// `fleet`, `rows`, `columns` and a grid: on several lines, on one, or drawn. Also the layouts
        /// of published collections.
        Text = "text",
        /// A puzz.link address.
        Puzzlink = "puzzlink",
        /// A game ID of Boats.
        Boats = "boats",
        /// JSON with named fields, such as the command's own.
        Json = "json",
    }
}

/// Reads puzzles in every form.
#[derive(Default)]
pub struct Reader {
    only: Option<Layout>,
    draft: Option<Draft>,
    published: Option<Published>,
}

/// The addresses and game IDs in a line, whatever else it holds.
fn links(line: &str) -> impl Iterator<Item = (Layout, &str)> {
    let words = line.split(|c: char| c.is_whitespace() || "\"'<>()[];|".contains(c));
    words.filter_map(|word| {
        let address = puzzlink::find(word).map(|rest| (Layout::Puzzlink, rest));
        address.or_else(|| Some((Layout::Boats, boats::find(word)?)))
    })
}

/// A link that has been through a browser or a mail program may have `%2C` for a comma.
fn unescaped(link: &str) -> String {
    let escapes = [("%2C", ","), ("%3A", ":"), ("%2F", "/")];
    escapes.iter().fold(link.into(), |link, (escape, plain)| {
        link.replace(escape, plain)
            .replace(&escape.to_lowercase(), plain)
    })
}

impl Reader {
    /// A reader at the start of an input, which refuses any layout but `only`, if that is given.
    pub fn new(only: Option<Layout>) -> Self {
        Self {
            only,
            ..Self::default()
        }
    }

    /// Whether an argument that names no file is meant as a puzzle, even a damaged one.
    pub fn looks_typed(argument: &str) -> bool {
        let argument = text::clean(argument.as_bytes());
        let has_heading = Part::heading(&argument).is_some() && argument.contains(' ');
        has_heading
            || argument.starts_with(['{', '['])
            || argument.contains("://")
            || links(&argument).next().is_some()
    }

    fn allows(&self, layout: Layout, line: u64) -> Result<(), ReadError> {
        match self.only {
            Some(only) if only != layout => Err(ReadError::new(
                line,
                say!(
                    "this is written as {}, not as {}",
                    layout.name(),
                    only.name()
                ),
            )),
            _ => Ok(()),
        }
    }

    fn end_draft(&mut self, batch: &mut Batch<Puzzle>) {
        if let Some(draft) = self.draft.take() {
            let line = draft.line();
            batch.add(
                line,
                self.allows(Layout::Text, line)
                    .and_then(|()| draft.finish()),
            );
        }
    }

    fn end_published(&mut self, batch: &mut Batch<Puzzle>) {
        if let Some(published) = self.published.take()
            && let (line, Some(puzzle)) = (published.line, published.finish())
        {
            self.end_draft(batch);
            let puzzle = puzzle.map_err(|cause| ReadError::new(line, cause));
            batch.add(line, self.allows(Layout::Text, line).and(puzzle));
        }
    }

    /// Returns whether the line belongs to a published layout.
    fn published_line(&mut self, line: Line, batch: &mut Batch<Puzzle>) -> bool {
        if self.published.as_mut().is_some_and(|it| it.take(line.text)) {
            return true;
        }
        self.end_published(batch);
        let is_mid_grid = |draft: &Draft| !draft.after_gap && draft.awaited_width().is_some();
        if !self.draft.as_ref().is_some_and(is_mid_grid)
            || line.text.starts_with(char::is_alphabetic)
        {
            self.published = Published::open(line);
        }
        self.draft
            .iter_mut()
            .filter(|_| self.published.is_some())
            .for_each(Draft::gap);
        self.published.is_some()
    }

    fn link(&self, line: u64, layout: Layout, link: &str) -> Result<Puzzle, ReadError> {
        self.allows(layout, line)?;
        let puzzle = match layout {
            Layout::Boats => boats::read(&unescaped(link)),
            _ => puzzlink::read(&unescaped(link)),
        };
        puzzle.map_err(|cause| ReadError::new(line, cause))
    }

    /// A whole puzzle in the `line` form.
    fn joined(&mut self, line: Line, batch: &mut Batch<Puzzle>) {
        self.end_draft(batch);
        let mut draft = Draft::new(line.number);
        for text in line.text.split('/').filter(|text| !text::is_empty(text)) {
            let part = Part::heading(text).map(|(key, rest)| Part::Heading(key, rest));
            draft.add(line.number, part.unwrap_or(Part::Row(text)));
        }
        self.draft = Some(draft);
        self.end_draft(batch);
    }

    fn part(&mut self, line: Line, batch: &mut Batch<Puzzle>) {
        if let Some(rows) = part::array_rows(line.text) {
            return rows.for_each(|row| self.add(line.number, Part::Row(row), batch));
        }
        let before = self.draft.as_ref().map(Draft::context);
        let Some(part) = Part::of(line.text, before.unwrap_or_default()) else {
            if let Some(cause) = text::not_a_title(line.text).filter(|_| !is_aside(line.text)) {
                self.end_draft(batch);
                batch.refuse(line.number, cause);
            }
            match &mut self.draft {
                Some(draft) if is_aside(line.text) => draft.aside(line.number, line.text),
                Some(draft) => draft.gap(),
                None => {}
            }
            return;
        };
        if matches!(part, Part::Row(_)) && line.text.contains('/') {
            return self.joined(line, batch);
        }
        self.add(line.number, part, batch);
    }

    fn add(&mut self, line: u64, part: Part, batch: &mut Batch<Puzzle>) {
        if self
            .draft
            .as_mut()
            .is_some_and(|draft| draft.ends_before(part))
        {
            self.end_draft(batch);
        }
        let draft = self.draft.get_or_insert_with(|| Draft::new(line));
        draft.add(line, part);
    }
}

fn is_aside(line: &str) -> bool {
    text::is_comment(line) || text::is_border(line)
}

impl read::Reader for Reader {
    type Puzzle = Puzzle;
    type Whole = Self::Puzzle;

    const LINKS: &[&str] = &["bimaru"];

    fn line(&mut self, line: Line, batch: &mut Batch<Puzzle>) {
        let text = line.text.trim_matches(['\t', ' ']);
        let (with_tabs, line) = (line.text, Line { text, ..line });
        let is_in_sheet = |draft: &mut Draft| draft.takes_sheet_row(line.number, with_tabs);
        if self.published_line(line, batch) || self.draft.as_mut().is_some_and(is_in_sheet) {
            return;
        }
        if let Some(cause) = text::own_answer(text) {
            self.end_draft(batch);
            batch.refuse(line.number, cause);
        } else if !text::is_comment(text) && links(text).next().is_some() {
            self.end_draft(batch);
            for (layout, link) in links(text) {
                batch.add(line.number, self.link(line.number, layout, link));
            }
        } else if text.contains('/')
            && text.split('/').any(|part| Part::heading(part).is_some())
            && !text::is_comment(text)
        {
            self.joined(line, batch);
        } else {
            self.part(line, batch);
        }
    }

    fn flush(&mut self, batch: &mut Batch<Puzzle>) {
        self.end_published(batch);
        self.end_draft(batch);
    }

    fn field(&self, text: &str) -> Vec<Aside<Puzzle>> {
        read::all(Self::default(), text.as_bytes())
    }

    fn amend(
        &self,
        record: Record<Puzzle>,
        source: Source,
        fields: &[Field],
    ) -> Result<Record<Puzzle>, String> {
        let is_part =
            |it: &&Field| it.name.starts_with("hint") && it.text.starts_with('[') && it.is_set();
        if let Some(field) = fields.iter().find(is_part) {
            return Err(say!(
                "{} is not read; put the hints in the puzzle's grid",
                text::quote(&field.name)
            ));
        }
        match self.allows(Layout::Json, record.line) {
            Err(error) if source == Source::Json => Err(error.cause().into()),
            _ => Ok(record),
        }
    }
}

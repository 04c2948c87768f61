//! The syntax of a template: that of `format!`, with choices and notes.

/// A part of a template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Words to write as they are.
    Text(&'a str),
    /// A place for a value, or for words that depend on one.
    Hole(Hole<'a>),
}

/// `{name}`, `{name:format}`, `{name|choice|choice}`, or in a translation `{name.case}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole<'a> {
    /// All that comes before any choices.
    pub head: &'a str,
    /// The choices, each after a `|`.
    pub choices: &'a str,
}

impl<'a> Hole<'a> {
    /// The value's name, which may be empty, and then the forms that it is to take.
    pub fn path(self) -> impl Iterator<Item = &'a str> {
        self.head.split(':').take(1).flat_map(|it| it.split('.'))
    }

    /// The choice with this index, or else the last.
    pub fn choice(self, index: usize) -> &'a str {
        let choices = self
            .choices
            .split('|')
            .skip(1)
            .take(index.saturating_add(1));
        choices.last().unwrap_or_default()
    }
}

/// Drops the `{#note}` for translators with which a template may begin.
pub(super) fn without_note(template: &str) -> &str {
    let note = template
        .strip_prefix("{#")
        .and_then(|it| it.split_once('}'));
    note.map_or(template, |(_, rest)| rest)
}

/// The pieces of a template. A brace with no partner is text.
pub fn pieces(template: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = without_note(template);
    std::iter::from_fn(move || {
        let (piece, length) = first_piece(rest)?;
        rest = &rest[length..];
        Some(piece)
    })
}

/// The piece with which `text` begins, and its length.
fn first_piece(text: &str) -> Option<(Piece<'_>, usize)> {
    let find = |from: usize, marks: [u8; 2]| {
        let at = text.as_bytes()[from..]
            .iter()
            .position(|&it| it == marks[0] || it == marks[1]);
        at.map_or(text.len(), |at| from + at)
    };
    let end = match text.as_bytes() {
        [] => return None,
        [b'{', b'{', ..] | [b'}', b'}', ..] => return Some((Piece::Text(&text[..1]), 2)),
        [b'{', ..] => {
            let head_end = find(1, *b"|}");
            let end = find(head_end, *b"}}");
            if end < text.len() {
                let (head, choices) = (&text[1..head_end], &text[head_end..end]);
                return Some((Piece::Hole(Hole { head, choices }), end + 1));
            }
            end
        }
        _ => find(1, *b"{}"),
    };
    Some((Piece::Text(&text[..end]), end))
}

/// The name of each hole in turn. A `{}` is named by its number, from 0.
pub fn names(template: &str) -> Vec<String> {
    let mut unnamed = 0..;
    let name = |piece| match piece {
        Piece::Text(_) => None,
        Piece::Hole(hole) => match hole.path().next()? {
            "" => unnamed.next().map(|number: u8| number.to_string()),
            name => Some(name.into()),
        },
    };
    pieces(template).filter_map(name).collect()
}

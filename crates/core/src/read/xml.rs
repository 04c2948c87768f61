//! XML, a tag at a time, so that a damaged tag spoils no other.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::step::Step;
use super::text::{self, quote};
use super::{BatchOf, Field, NESTING_LIMIT, RECORD_LIMIT, Reader};

/// A document that is being read.
#[derive(Default)]
pub(super) struct Document {
    /// For each open element, whether records belong in it.
    open: Vec<bool>,
    is_closed: bool,
}

/// Whether a line begins a document.
pub(super) fn opens<R: Reader>(line: &str) -> bool {
    let tag = line.strip_prefix('<').unwrap_or_default().as_bytes();
    let roots = ["?xml", "!doctype", "html", "svg"].into_iter();
    let is_root = |root: &str| {
        (tag.get(..root.len())).is_some_and(|it| it.eq_ignore_ascii_case(root.as_bytes()))
    };
    roots.chain(R::XML.map(|[root, _]| root)).any(is_root)
}

impl Document {
    /// Takes a tag, or the text before one, from `bytes`, which begin on `line`.
    pub fn step<R: Reader>(
        &mut self,
        (bytes, is_last): (&[u8], bool),
        line: u64,
        reader: &R,
        batch: &mut BatchOf<R>,
    ) -> Step {
        let space = bytes.len() - bytes.trim_ascii_start().len();
        // No tag holds a `<`, not even in quotes; but a comment may.
        let end = match bytes {
            [b'<', b'!', b'-', ..] => memchr::memmem::find(bytes, b"-->").map(|at| at + 3),
            [b'<', b'!', b'[', ..] => memchr::memmem::find(bytes, b"]]>").map(|at| at + 3),
            _ => memchr::memchr_iter(b'<', bytes).find(|&at| at > 0),
        };
        if self.is_closed {
            return Step::Done;
        } else if space > 0 {
            return Step::Took(space);
        } else if end.unwrap_or(bytes.len()) > RECORD_LIMIT {
            batch.refuse(line, text::too_long(RECORD_LIMIT));
            return Step::GiveUp;
        }
        let piece = &bytes[..end.unwrap_or(bytes.len())];
        let markup = String::from_utf8_lossy(piece);
        let mut parser = quick_xml::Reader::from_str(&markup);
        parser.config_mut().allow_unmatched_ends = true;
        let event = parser.read_event();
        let is_tag = bytes.starts_with(b"<") && event.is_ok();
        if end.is_none() && !is_tag {
            if is_last {
                batch.refuse(line, phrase!("this XML ends before its last closing tag"));
            }
            return if is_last { Step::GiveUp } else { Step::Wait };
        }
        let [root, record] = R::XML.unwrap_or_default();
        match &event {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let has_content = matches!(event, Ok(Event::Start(_)));
                if let Err(cause) = self.element(tag, has_content, line, reader, batch) {
                    batch.refuse(line, cause);
                    return Step::GiveUp;
                }
            }
            Ok(Event::End(tag)) if tag.name().0 == root => self.is_closed = true,
            Ok(Event::End(tag)) if tag.name().0 != record && self.open.len() > 1 => {
                _ = self.open.pop()
            }
            // Our own `error` and the like, which keep a record's place.
            Ok(Event::Comment(comment)) => {
                let cause = text::own_answer(comment.clone().into_inner().trim());
                cause.inspect(|cause| batch.refuse(line, cause));
            }
            _ if is_tag => {}
            _ if self.open.last() != Some(&true) => batch.leaves_out_data |= markup != "Kletka",
            _ => batch.refuse(
                line,
                say!("broken XML: {} is not a whole tag", quote(&markup)),
            ),
        }
        // Bytes that are not UTF-8 have changed the length, but not the count of `>`.
        let read = &markup.as_bytes()[..parser.buffer_position() as usize];
        let count = memchr::memchr_iter(b'>', read).count();
        let tag_end = memchr::memchr_iter(b'>', piece).take(count).last();
        Step::Took(tag_end.filter(|_| is_tag).map_or(piece.len(), |at| at + 1))
    }

    /// Fails if the rest of the input can't be read.
    fn element<R: Reader>(
        &mut self,
        tag: &BytesStart,
        has_content: bool,
        line: u64,
        reader: &R,
        batch: &mut BatchOf<R>,
    ) -> Result<(), String> {
        let ([root, record], name) = (R::XML.unwrap_or_default(), tag.name().0);
        match self.open.len() {
            0 if name != root => {
                return Err(String::from(match &*name.to_lowercase() {
                    "html" => {
                        phrase!("this looks like a web page; copy the puzzle out of it as text")
                    }
                    "svg" => phrase!("this looks like a picture (SVG), not a puzzle in text"),
                    _ => phrase!(
                        "this looks like XML, but not OpenSudoku's, the only kind that is read"
                    ),
                }));
            }
            0 => self.is_closed = !has_content,
            NESTING_LIMIT => return Err(say!("XML may nest at most {NESTING_LIMIT} deep")),
            _ => {}
        }
        let attributes = tag.attributes().map(|attribute| {
            let attribute = attribute.ok()?;
            let text = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
            let name = attribute.key.0.into();
            Some(Field { name, text })
        });
        let is_folder = name == root || name == "folder";
        match attributes.collect::<Option<Vec<_>>>() {
            Some(attributes) if name == record => {
                batch.leaves_out_data |= attributes
                    .iter()
                    .any(|it| it.name != "note" && (it.name != "data" || it.text.contains('|')));
                batch.put(reader.element(line, &attributes));
            }
            None if name == record => {
                batch.refuse(
                    line,
                    say!("broken XML: the attributes of this {record} can't be read"),
                );
            }
            _ if !is_folder && tag.attributes_raw().contains("data=") || name.contains('=') => {
                batch.refuse(line, say!("{} is not `{record}`", quote(name)));
            }
            _ => self.open.extend(has_content.then_some(is_folder)),
        }
        Ok(())
    }
}

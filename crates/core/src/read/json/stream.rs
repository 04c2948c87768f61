//! Cuts a stream into JSON values. The outermost list gives its items one by one, so it may be of any
//! size, and damage spoils only its own item.

use serde::de::IgnoredAny;

use super::records::{Finder, no_record, opens_records};
use super::{broken, opens_object, too_deep, vet};
use crate::read::step::Step;
use crate::read::{BatchOf, NESTING_LIMIT, RECORD_LIMIT, ReadError, Reader, text};

/// How much of a text is enough to tell what it is.
const GLANCE: usize = 1024;

/// The most bytes of an object that is a collection. What follows a list in it may speak of that list.
const COLLECTION_LIMIT: usize = 256 << 20;

/// JSON that is being read.
#[derive(Default)]
pub(in crate::read) struct Stream {
    is_in_list: bool,
    has_begun: bool,
    /// How far the line in hand is indented.
    indent: usize,
    /// While the rest of a broken value is passed over: how far it was indented, and how it began.
    broken: Option<(usize, Vec<u8>)>,
}

impl Stream {
    /// Whether JSON with records begins at this line, and how far into it. `None` asks for more bytes.
    pub fn opening(bytes: &[u8], is_last: bool, reader: &impl Reader) -> Option<Option<usize>> {
        let mut head = bytes.iter().take(64).take_while(|it| !b"\n\r".contains(it));
        let Some(start) = head.position(|byte| b"[{".contains(byte)) else {
            return Some(None);
        };
        // As in `ipuz({` or `puzzles = [{`.
        let before = text::clean(&bytes[..start]);
        let is_code = before.ends_with(['=', '(']) && !text::is_comment(&before);
        if !is_code && !before.trim().is_empty() {
            return Some(None);
        }
        let rest = &bytes[start..];
        let brackets = (rest.iter().take(GLANCE)).take_while(|it| b"[{ \t\r\n".contains(it));
        let (length, depth) = brackets.fold((0, 0), |(n, depth), &it| {
            (n + 1, depth + usize::from(it > b' '))
        });
        let item = &rest[length..rest.len().min(length + GLANCE)];
        let end = memchr::memchr2(b'\n', b'\r', item).or((item.len() == GLANCE).then_some(GLANCE));
        if depth > NESTING_LIMIT || item.first().is_some_and(|&it| it.is_ascii() && it != b'"') {
            return Some((depth > NESTING_LIMIT).then_some(start));
        }
        let end = end.or(is_last.then_some(item.len()))?;
        let text = text::clean(&rest[..length + end]);
        let is_cut_string = end < GLANCE && text.starts_with('[') && text.matches('"').count() < 2;
        Some((!is_cut_string && opens_records(&text, reader)).then_some(start))
    }

    /// A stream whose first line is indented so far.
    pub fn new(indent: usize) -> Self {
        Self {
            indent,
            ..Self::default()
        }
    }

    /// Takes some punctuation, a key or a value from `bytes`, which begin on `line`.
    pub fn step<R: Reader>(
        &mut self,
        (bytes, is_last): (&[u8], bool),
        line: u64,
        reader: &R,
        batch: &mut BatchOf<R>,
    ) -> Step {
        if self.broken.is_some() {
            return self.skip_broken(bytes, is_last);
        }
        let is_over = self.has_begun && !self.is_in_list;
        let is_filler = |byte: &&u8| b" \t,:;)".contains(byte);
        match bytes {
            [] if !is_last && !is_over => Step::Wait,
            [first, ..] if is_filler(&first) => {
                Step::Took(bytes.iter().take_while(is_filler).count())
            }
            _ if is_over => Step::Done,
            [b'\n' | b'\r', ..] => {
                let length = bytes
                    .iter()
                    .take_while(|it| it.is_ascii_whitespace())
                    .count();
                self.indent = indent_at(&bytes[..length]);
                if length == bytes.len() && length < GLANCE && !is_last {
                    return Step::Wait;
                }
                Step::Took(length)
            }
            [b'#', ..] | [b'/', b'/', ..] if self.is_in_list => {
                let end = memchr::memchr2(b'\n', b'\r', bytes);
                (end.or((is_last || bytes.len() > RECORD_LIMIT).then_some(bytes.len())))
                    .map_or(Step::Wait, Step::Took)
            }
            [b']', ..] | [b'[', ..]
                if (bytes[0] == b']') == self.has_begun && !is_whole_item(bytes) =>
            {
                (self.is_in_list, self.has_begun) = (!self.has_begun, true);
                Step::Took(1)
            }
            _ => self.value((bytes, is_last), line, reader, batch),
        }
    }

    fn value<R: Reader>(
        &mut self,
        (bytes, is_last): (&[u8], bool),
        line: u64,
        reader: &R,
        batch: &mut BatchOf<R>,
    ) -> Step {
        let first_line = memchr::memchr2(b'\n', b'\r', &bytes[..bytes.len().min(GLANCE)]);
        // A collection has many parts, and a magic square's own line may be long.
        let commas = memchr::memchr_iter(b',', &bytes[..bytes.len().min(RECORD_LIMIT)]);
        let has_parts = bytes.len() > RECORD_LIMIT && commas.take(100).count() == 100;
        let record_limit = if has_parts || first_line.is_none() {
            R::LINE_LIMIT
        } else {
            RECORD_LIMIT
        };
        let limit = record_limit.max(if has_parts { COLLECTION_LIMIT } else { 0 });
        let window = &bytes[..bytes.len().min(limit + 1)];
        let is_scalar = !matches!(bytes.first(), Some(b'{' | b'[' | b'"' | 0x80..));
        let ends = || window.iter().position(|it| b",]}\n\r".contains(it));
        if is_scalar && ends().is_none() && !is_last && window.len() < GLANCE {
            return Step::Wait;
        } else if is_scalar && ends().is_none_or(|end| end > 24) {
            batch.refuse(line, phrase!("this JSON ends before its closing bracket"));
            return Step::Done;
        }
        let too_deep_at = too_deep_at(window);
        let error = match parse(&window[..too_deep_at.unwrap_or(window.len())]) {
            Err(error) if error.is_eof() && too_deep_at.is_some() => {
                ReadError::new(line, too_deep())
            }
            Ok((json, length)) if length <= limit => {
                self.has_begun = true;
                add((&json, line), record_limit, reader, batch);
                return Step::Took(length);
            }
            Ok(_) => ReadError::new(line, text::too_long(limit)),
            Err(error) if !error.is_eof() || is_last && window.len() <= limit => {
                // A line that was cut short shows only at the next one.
                let is_compact = first_line.is_some_and(|end| end > 1);
                let mut error = broken(line, &error);
                error.line = if is_compact && error.line <= line + 1 {
                    line
                } else {
                    error.line
                };
                error
            }
            _ if window.len() <= limit => return Step::Wait,
            _ => ReadError::new(line, text::too_long(limit)),
        };
        batch.put(Err(error));
        self.broken_at(bytes)
    }

    fn broken_at(&mut self, bytes: &[u8]) -> Step {
        let key = bytes.iter().take(64).position(|&byte| byte == b':');
        let start = &bytes[..key.filter(|_| bytes.starts_with(b"{\"")).unwrap_or(0)];
        (self.broken, self.has_begun) = (Some((self.indent, start.into())), true);
        Step::Took(1)
    }

    /// Passes on to the next item: one that begins as the broken one did, or is indented no further.
    fn skip_broken(&mut self, bytes: &[u8], is_last: bool) -> Step {
        let (indent, start) = self.broken.clone().unwrap_or_default();
        let is_item = |bytes: &[u8]| !start.is_empty() && bytes.starts_with(&start);
        let mut at = 0;
        while at < bytes.len() {
            let rest = &bytes[at..];
            if !matches!(rest[0], b'\n' | b'\r') {
                if is_item(rest) && self.is_in_list {
                    self.broken = None;
                    return Step::Took(at);
                } else if start.starts_with(rest) && !is_last {
                    break;
                }
                at += 1 + memchr::memchr3(b'\n', b'\r', b'{', &rest[1..]).unwrap_or(rest.len() - 1);
                continue;
            }
            let head = &rest[1..rest.len().min(GLANCE)];
            let end = head.iter().position(|it| b"\n\r".contains(it));
            let Some(end) = end.or((is_last || rest.len() >= GLANCE).then_some(head.len())) else {
                break;
            };
            let (next, depth) = (head[..end].trim_ascii(), indent_of(&head[..end]));
            let is_outer = depth < indent && next.starts_with(b"]") && self.is_in_list;
            if is_outer || is_item(next) || !goes_on(next, depth > indent) {
                if !matches!(next[0], b'{' | b'"' | b']') {
                    self.is_in_list = false;
                }
                (self.broken, self.indent) = (None, depth);
                return Step::Took(at + 1);
            }
            at += 1;
        }
        match at {
            0 if is_last => Step::Done,
            0 => Step::Wait,
            _ => Step::Took(at),
        }
    }
}

/// Adds the records of a whole value. Past `limit` bytes it must be a collection.
fn add<R: Reader>((json, line): (&str, u64), limit: usize, reader: &R, batch: &mut BatchOf<R>) {
    let mut finder = Finder {
        reader,
        around: Vec::new(),
        leaves_out_data: false,
    };
    let found = vet(line, json).map_or_else(|it| vec![Err(it)], |()| finder.item((json, line)));
    batch.leaves_out_data |= finder.leaves_out_data;
    match found.len() {
        0 | 1 if json.len() > limit => batch.refuse(line, text::too_long(limit)),
        0 => batch.put(no_record((json, line))),
        _ => found.into_iter().for_each(|record| batch.put(record)),
    }
}

/// Whether a list is better taken whole: it is a puzzle and its solution on one line, or too deep.
fn is_whole_item(bytes: &[u8]) -> bool {
    let line = bytes[..bytes.len().min(GLANCE)]
        .split(|it| b"\n\r".contains(it))
        .next();
    serde_json::from_slice::<[&str; 2]>(line.unwrap_or_default())
        .is_ok_and(|it| it[1].len() == it[0].len())
        || opens_too_deep(bytes)
}

/// Where the value that begins `bytes` passes the limit on nesting, which the parser does not know.
fn too_deep_at(bytes: &[u8]) -> Option<usize> {
    let (mut depth, mut at) = (0_usize, 0);
    while depth <= NESTING_LIMIT {
        match bytes.get(at).filter(|_| depth > 0 || at == 0)? {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.checked_sub(1)?,
            b'"' => loop {
                at += 1 + memchr::memchr3(b'"', b'\\', b'\n', bytes.get(at + 1..)?)?;
                match bytes[at] {
                    b'"' => break,
                    b'\\' => at += 1,
                    _ => return None,
                }
            },
            _ => {}
        }
        at += 1;
    }
    Some(at)
}

fn opens_too_deep(bytes: &[u8]) -> bool {
    let mut marks = bytes
        .iter()
        .take(GLANCE)
        .filter(|it| !it.is_ascii_whitespace());
    (0..=NESTING_LIMIT).all(|_| matches!(marks.next(), Some(b'[' | b'{')))
}

fn indent_of(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}

/// The indent of the line that some white space ends in.
fn indent_at(space: &[u8]) -> usize {
    space
        .iter()
        .rev()
        .take_while(|it| !b"\n\r".contains(it))
        .count()
}

/// Whether a line is more of a broken value.
fn goes_on(line: &[u8], is_indented: bool) -> bool {
    if line.iter().all(|byte| b"[]},);".contains(byte)) {
        return true;
    }
    let is_json = line.len() < 24 || line.iter().any(|byte| b"\"[{,".contains(byte));
    let is_key = opens_object(&format!("{{{}", String::from_utf8_lossy(line)));
    is_indented && is_json || is_key || line.len() < 24 && line.ends_with(b",")
}

/// The value that begins `bytes`, and how many of them it takes.
fn parse(bytes: &[u8]) -> Result<(String, usize), serde_json::Error> {
    let parse = |bytes: &[u8]| {
        let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
        values.next().transpose()?;
        let length = values.byte_offset();
        Ok((
            String::from_utf8_lossy(&bytes[..length]).trim().into(),
            length,
        ))
    };
    parse(bytes).or_else(|error: serde_json::Error| match error.is_eof() {
        true => Err(error),
        false => parse(&tidied(bytes)),
    })
}

/// JSON as people type and paste it, made strict in as many bytes: with no comma before a closing
/// bracket, and with plain spaces, quotes and punctuation. It ends with the value, or where that breaks.
fn tidied(bytes: &[u8]) -> Vec<u8> {
    let (mut tidy, mut depth, mut comma, mut last) = (Vec::new(), 0, None, '[');
    let (mut quote, mut is_escaped) = (None, false);
    while let Some(chunk) = bytes[tidy.len()..bytes.len().min(tidy.len() + 4)]
        .utf8_chunks()
        .next()
    {
        // Python writes a missing number so.
        if quote.is_none() && bytes[tidy.len()..].starts_with(b"NaN") {
            (comma, last) = (None, '"');
            tidy.extend(b"\"\" ");
            continue;
        }
        let c = chunk.valid().chars().next();
        let typed = &bytes[tidy.len()..][..c.map_or(1, char::len_utf8)];
        let plain = c.map_or(Some('?'), text::ascii_twin).unwrap_or(' ');
        let ends_string = plain == '"' && !is_escaped && quote.is_some_and(|it| it == typed.len());
        if quote.is_some() && !ends_string || !plain.is_ascii() {
            is_escaped = plain == '\\' && !is_escaped;
            tidy.extend(typed);
            if plain == '\n' {
                break;
            }
            continue;
        }
        // The padding stays outside the string.
        let padding = &b"   "[..typed.len() - 1];
        let [before, after] = if ends_string {
            [&[][..], padding]
        } else {
            [padding, &[]]
        };
        tidy.extend(before.iter().chain(&[plain as u8]).chain(after));
        match plain {
            '"' => quote = (!ends_string).then_some(typed.len()),
            '[' | '{' if !"[:,".contains(last) => break,
            '[' | '{' => depth += 1,
            ']' | '}' => {
                depth -= 1;
                comma.inspect(|&at: &usize| tidy[at] = b' ');
            }
            _ if plain.is_whitespace() => continue,
            _ => {}
        }
        comma = (plain == ',' && !"[{,".contains(last)).then_some(tidy.len() - 1);
        last = plain;
        if depth <= 0 && quote.is_none() || depth > NESTING_LIMIT as isize {
            break;
        }
    }
    tidy
}

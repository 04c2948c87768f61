//! Cuts a stream into JSON values. A list gives its items one by one, and so does an object that is
//! too large to be a record; so a collection may be of any size, and damage spoils only its own item.

use serde::de::IgnoredAny;

use super::records::{Finder, field, no_record, opens_records};
use super::{broken, opens_object, too_deep, vet};
use crate::read::fields::{self, Field, SOLUTION_NAMES};
use crate::read::scanner::Step;
use crate::read::{BatchOf, NESTING_LIMIT, RECORD_LIMIT, ReadError, Reader, text};

/// How much of a text is enough to tell what it is.
const GLANCE: usize = 1024;

/// JSON that is being read.
#[derive(Default)]
pub(in crate::read) struct Stream {
    /// For each list or object that is open, its last byte and its key.
    open: Vec<(u8, String)>,
    /// The key of the value that comes next.
    key: Option<String>,
    around: Vec<Field<'static>>,
    /// What is open is too large for a record, and has not yet shown itself to be a collection.
    is_doubtful: bool,
    has_begun: bool,
    /// How far the line in hand is indented.
    indent: usize,
    /// While the rest of a broken value is passed over: how far it was indented, and how it began.
    wreck: Option<(usize, Vec<u8>)>,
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
        if self.wreck.is_some() {
            return self.pass_wreck(bytes, is_last);
        }
        let is_over = self.has_begun && self.open.is_empty();
        let closing = self.open.last().map(|it| it.0);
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
            [b'#', ..] | [b'/', b'/', ..] if closing.is_some() => {
                let end = memchr::memchr2(b'\n', b'\r', bytes);
                (end.or((is_last || bytes.len() > RECORD_LIMIT).then_some(bytes.len())))
                    .map_or(Step::Wait, Step::Took)
            }
            [last, ..] if Some(*last) == closing => {
                self.open.pop();
                if self.is_doubtful && self.open.is_empty() {
                    batch.refuse(line, text::too_long(RECORD_LIMIT));
                }
                Step::Took(1)
            }
            [b'[', ..] if !self.has_begun && !opens_too_deep(bytes) => self.enter(b']'),
            _ => self.value((bytes, is_last), line, reader, batch),
        }
    }

    fn enter(&mut self, closing: u8) -> Step {
        self.has_begun = true;
        self.open
            .push((closing, self.key.take().unwrap_or_default()));
        Step::Took(1)
    }

    fn value<R: Reader>(
        &mut self,
        (bytes, is_last): (&[u8], bool),
        line: u64,
        reader: &R,
        batch: &mut BatchOf<R>,
    ) -> Step {
        let first_line = memchr::memchr2(b'\n', b'\r', &bytes[..bytes.len().min(GLANCE)]);
        let is_one_long_line = R::LINE_LIMIT > RECORD_LIMIT && first_line.is_none();
        let limit = if is_one_long_line {
            R::LINE_LIMIT
        } else {
            RECORD_LIMIT
        };
        let window = &bytes[..bytes.len().min(limit + 1)];
        let is_scalar = !matches!(bytes.first(), Some(b'{' | b'[' | b'"' | 0x80..));
        let ends = || window.iter().position(|it| b",]}\n\r".contains(it));
        if is_scalar && ends().is_none() && !is_last && window.len() < GLANCE {
            return Step::Wait;
        } else if is_scalar && self.key.is_none() && ends().is_none_or(|end| end > 24) {
            batch.refuse(line, "this JSON ends before its closing bracket");
            return Step::Done;
        }
        let too_deep_at = too_deep_at(window);
        let error = match parse(&window[..too_deep_at.unwrap_or(window.len())]) {
            Err(error) if error.is_eof() && too_deep_at.is_some() => {
                ReadError::new(line, too_deep())
            }
            Ok((json, length)) if length <= limit => {
                self.has_begun = true;
                return self.take((&json, line), length, reader, batch);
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
            _ if matches!(bytes[0], b'[' | b'{') && self.open.len() < 4 => {
                self.is_doubtful = true;
                return self.enter(bytes[0] + 2);
            }
            _ => ReadError::new(line, text::too_long(limit)),
        };
        batch.put(Err(error));
        self.wreck_at(bytes)
    }

    /// Takes a whole value, which was so many bytes long.
    fn take<R: Reader>(
        &mut self,
        (json, line): (&str, u64),
        length: usize,
        reader: &R,
        batch: &mut BatchOf<R>,
    ) -> Step {
        let is_in_object = self.open.last().is_some_and(|it| it.0 == b'}');
        let key = self.key.take();
        if is_in_object && key.is_none() {
            self.key = Some(field(String::new(), json).text.into());
            return Step::Took(length);
        }
        if let Some(key) = key.as_ref().filter(|key| R::heeds(key)) {
            let Field { name, text } = field(key.clone(), json);
            let (name, text) = (name.to_string().into(), text.to_string().into());
            self.around.push(Field { name, text });
        }
        let mut keys = self.open.iter().map(|it| &it.1).chain(&key);
        if keys.any(|key| fields::is_among(&SOLUTION_NAMES, key)) {
            return Step::Took(length);
        }
        let mut finder = Finder {
            reader,
            around: self.around.clone(),
            leaves_out_data: is_in_object,
        };
        let mut found = match vet(line, json) {
            Ok(()) if is_in_object && json.len() <= 16 => Vec::new(),
            Ok(()) => finder.item((json, line)),
            Err(error) => vec![Err(error)],
        };
        batch.leaves_out_data |= finder.leaves_out_data;
        let has_puzzle = found.iter().any(Result::is_ok);
        if is_in_object {
            found.retain(|_| has_puzzle || key.as_deref().is_some_and(has_digit));
        } else if self.is_doubtful && !has_puzzle {
            batch.refuse(line, text::too_long(RECORD_LIMIT));
            (self.indent, self.is_doubtful) = (0, false);
            self.open.clear();
            return self.wreck_at(b"");
        } else if found.is_empty() {
            found.push(no_record((json, line)));
        }
        self.is_doubtful &= !has_puzzle;
        found.into_iter().for_each(|record| batch.put(record));
        Step::Took(length)
    }

    fn wreck_at(&mut self, bytes: &[u8]) -> Step {
        let key = bytes.iter().take(64).position(|&byte| byte == b':');
        let start = &bytes[..key.filter(|_| bytes.starts_with(b"{\"")).unwrap_or(0)];
        (self.wreck, self.key, self.has_begun) = (Some((self.indent, start.into())), None, true);
        Step::Took(1)
    }

    /// Passes on to the next item: one that begins as the broken one did, or is indented no further.
    fn pass_wreck(&mut self, bytes: &[u8], is_last: bool) -> Step {
        let (indent, start) = self.wreck.clone().unwrap_or_default();
        let is_item = |bytes: &[u8]| !start.is_empty() && bytes.starts_with(&start);
        let mut at = 0;
        while at < bytes.len() {
            let rest = &bytes[at..];
            if !matches!(rest[0], b'\n' | b'\r') {
                if is_item(rest) && !self.open.is_empty() {
                    self.wreck = None;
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
            let is_outer = depth < indent && next.starts_with(b"]") && !self.open.is_empty();
            if is_outer || is_item(next) || !goes_on(next, depth > indent) {
                if !matches!(next[0], b'{' | b'"' | b']') {
                    self.open.clear();
                }
                (self.wreck, self.indent) = (None, depth);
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

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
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
        let c = chunk.valid().chars().next();
        let typed = &bytes[tidy.len()..][..c.map_or(1, char::len_utf8)];
        let plain = c.map_or(Some('?'), text::likeness).unwrap_or(' ');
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

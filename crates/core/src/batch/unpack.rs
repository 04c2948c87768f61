//! Gets at the text inside an input, as UTF-8: as it is, out of gzip, or out of a workbook's sheets.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use infer::MatcherType;

use super::content::{Bytes, Content, Damage, is_damage};
use super::{Encoding, Family};

/// The start of an input is looked at once it has a whole line, or so many bytes.
const HEAD: usize = 512;

pub(super) struct Unpacked {
    pub content: Content,
    bytes_read: Arc<AtomicU64>,
}

pub(super) fn open(
    source: Bytes,
    family: Family,
    encoding: Option<Encoding>,
) -> io::Result<Unpacked> {
    let bytes_read = Arc::<AtomicU64>::default();
    let content = content(
        Box::new(Counted(source, bytes_read.clone())),
        family,
        encoding,
    )?;
    Ok(Unpacked {
        content,
        bytes_read,
    })
}

#[cfg_attr(not(feature = "spreadsheets"), expect(unused_variables))]
fn content(source: Bytes, family: Family, encoding: Option<Encoding>) -> io::Result<Content> {
    let (mut head, mut bytes) = peek(source)?;
    if infer::archive::is_gz(&head) {
        (head, bytes) = peek(Box::new(Gunzip(MultiGzDecoder::new(bytes))))?;
    }
    #[cfg(feature = "spreadsheets")]
    if infer::archive::is_zip(&head) {
        return super::workbook::open(bytes, family);
    }
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(encoding.map(|it| it.0))
        .bom_override(true)
        .strip_bom(true)
        .utf8_passthru(true)
        .build(bytes);
    let (text_head, text) = peek(Box::new(decoder))?;
    let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let controls = text_head.iter().filter(is_control).count();
    // A title may begin with the two or three letters that mark some kind of file.
    let kind =
        infer::get(&head).filter(|it| controls > 0 || matches!(it.extension(), "pdf" | "rtf"));
    let likeness = match kind.map(|kind| (kind.matcher_type(), kind.extension())) {
        Some((MatcherType::Image, name)) => say!("a picture ({name}), not text"),
        Some((_, "pdf")) => say!("a PDF, not text"),
        Some((_, "rtf" | "doc" | "xls")) => {
            say!("a Word or old Excel file; save it as text, CSV or xlsx")
        }
        Some((MatcherType::Archive, name)) => say!("a {name} file; unpack it first"),
        _ if 16 * controls <= text_head.len().max(48) => return Ok(Content::Text(text)),
        _ => say!(
            "binary data, not text; for UTF-16 with no byte order mark, say `--encoding utf-16le`"
        ),
    };
    Ok(Content::refused(say!("this looks like {likeness}")))
}

impl Unpacked {
    /// How much of the input has been read, as it lies on the disk.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Ordering::Relaxed)
    }

    /// Turns to the next sheet, if there is one.
    pub fn next_sheet(&mut self) -> bool {
        match &mut self.content {
            Content::Text(_) => false,
            Content::Sheets(sheet, rest) => rest.next().map(|next| *sheet = next).is_some(),
        }
    }

    /// The text, or that of the first sheet with anything on it.
    pub fn into_text(self) -> io::Result<Bytes> {
        match self.content {
            Content::Text(text) => Ok(text),
            Content::Sheets(first, rest) => {
                let sheet = [first]
                    .into_iter()
                    .chain(rest)
                    .find(|it| !it.rows.is_empty());
                let rows = sheet.into_iter().flat_map(|sheet| sheet.rows);
                let lines: Result<Vec<_>, _> = rows.map(|(_, text)| text).collect();
                let text = lines.map_err(io::Error::other)?.join("\n");
                Ok(Box::new(Cursor::new(text)))
            }
        }
    }
}

/// The start of some bytes, and all of them. A line is enough, as it may be a whole record whose
/// writer is waiting for the answer.
fn peek(mut bytes: Bytes) -> io::Result<(Vec<u8>, Bytes)> {
    let (mut head, mut length) = (vec![0; HEAD], 0);
    while length < HEAD && !head[..length].ends_with(b"\n") && !head[..length].ends_with(b"\n\0") {
        match bytes.read(&mut head[length..]) {
            Ok(0) => {
                bytes = Box::new(io::empty());
                break;
            }
            Ok(more) => length += more,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if is_damage(&error) => {
                bytes = Box::new(Failed(Some(error)));
                break;
            }
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    Ok((head.clone(), Box::new(Cursor::new(head).chain(bytes))))
}

struct Gunzip(MultiGzDecoder<Bytes>);

impl Read for Gunzip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => io::Error::other(Damage::CutShort),
            ErrorKind::InvalidInput | ErrorKind::InvalidData => io::Error::other(Damage::Corrupt),
            _ => error,
        })
    }
}

/// An error that was met while peeking, and comes again in its turn.
struct Failed(Option<io::Error>);

impl Read for Failed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

struct Counted(Bytes, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}

//! Makes one JSON document of results that come one to a line: a lone result stays as it is, and any
//! other number of them are a list. A line that is no object or array becomes a string.

use std::io::{self, Write};

use crate::draft::Draft;

pub struct JsonList {
    draft: Draft,
    /// How many lines have begun.
    lines: u64,
    /// The line in hand, until it ends.
    open: Option<Line>,
    /// What goes out next.
    buffer: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Json,
    Text,
}

impl JsonList {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            lines: 0,
            open: None,
            buffer: Vec::new(),
        }
    }

    /// Ends the document.
    pub fn close(mut self) -> io::Result<Draft> {
        let ending = match self.lines {
            0 => "[]\n",
            1 => "\n",
            _ => "\n]\n",
        };
        self.draft.file.write_all(ending.as_bytes())?;
        Ok(self.draft)
    }

    fn begin_line(&mut self, first: u8) -> io::Result<Line> {
        self.lines += 1;
        if self.lines == 2 {
            // The first result may be a gigabyte, so it was not held back in memory.
            self.draft.prepend(b"[\n")?;
        }
        if self.lines > 1 {
            self.buffer.extend_from_slice(b",\n");
        }
        if matches!(first, b'{' | b'[') {
            return Ok(Line::Json);
        }
        self.buffer.push(b'"');
        Ok(Line::Text)
    }

    fn add_text(&mut self, text: &[u8]) -> io::Result<()> {
        text.iter().try_for_each(|&byte| match byte {
            b'"' | b'\\' | ..b' ' => write!(self.buffer, "\\u{byte:04x}"),
            _ => self.buffer.write_all(&[byte]),
        })
    }
}

impl Write for JsonList {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let line = self.open.map_or_else(|| self.begin_line(piece[0]), Ok)?;
            let whole = piece.strip_suffix(b"\n");
            match line {
                Line::Json => self.buffer.extend_from_slice(whole.unwrap_or(piece)),
                Line::Text => self.add_text(whole.unwrap_or(piece))?,
            }
            if whole.is_some() && line == Line::Text {
                self.buffer.push(b'"');
            }
            self.open = whole.is_none().then_some(line);
        }
        self.draft.file.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_document_is_the_same_however_the_lines_are_cut() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.json");
        for (lines, expected) in [
            ("", json!([])),
            ("{\"a\":1}\n", json!({"a": 1})),
            ("é \"\\\t\n", json!("é \"\\\t")),
            ("{}\nerror\n[1]\n", json!([{}, "error", [1]])),
        ] {
            for size in [1, 3, 100] {
                let mut list = JsonList::new(Draft::of(&path).unwrap());
                for piece in lines.as_bytes().chunks(size) {
                    list.write_all(piece).unwrap();
                }
                list.close().unwrap().finish().unwrap().keep().unwrap();
                let text = std::fs::read_to_string(&path).unwrap();
                assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), expected);
            }
        }
    }
}

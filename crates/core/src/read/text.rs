//! Clean-up of one line, and the tests that tell a record from what surrounds it.

use std::borrow::Cow;
use std::ops::Range;

use crate::message::Phrase;

/// What stands in place of bytes that are not UTF-8.
pub const NOT_UTF8: char = char::REPLACEMENT_CHARACTER;
/// What to say of them.
pub const NAME_THE_ENCODING: Phrase =
    Phrase("this is not UTF-8, so name its encoding, such as `--encoding windows-1252`");

/// Ctrl-Z ends some DOS files, and a form feed parts pages.
const PADDING: [char; 3] = [' ', '\x1a', '\x0c'];

/// A line as its writer saw it: full-width forms, odd spaces, dashes, quotes and box-drawing
/// characters become their ASCII likenesses, and invisible marks and outer spaces go.
pub fn clean(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() => text.trim_matches(PADDING).into(),
        _ => {
            let text = String::from_utf8_lossy(bytes).replace('…', "...");
            let plain: String = text.chars().filter_map(ascii_twin).collect();
            plain.trim_matches(PADDING).to_owned().into()
        }
    }
}

/// A part of a line's clean text as it was `typed`.
pub fn as_typed(typed: &str, part: Range<usize>) -> &str {
    let typed = typed.trim_start_matches(|c| ascii_twin(c).is_none_or(|c| PADDING.contains(&c)));
    let place = |wanted: usize| {
        let mut cleaned = 0;
        let is_past = |&(_, c): &(usize, char)| {
            cleaned += ascii_twin(c).map_or(0, char::len_utf8);
            cleaned > wanted
        };
        (typed.char_indices().find(is_past)).map_or(typed.len(), |(at, _)| at)
    };
    &typed[place(part.start)..place(part.end)]
}

/// Where a part of a text begins in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// How many times some bytes have LF, CRLF or a lone CR.
pub(super) fn line_ends(bytes: &[u8]) -> u64 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    ends.filter(|&at| !bytes[at..].starts_with(b"\r\n")).count() as u64
}

/// A small whole number as numerical programs write it: `5`, `5.`, `5.0` or `5.000e+00`.
pub fn small_number(field: &str) -> Option<i8> {
    let digits = field.strip_prefix('-').unwrap_or(field);
    let length = digits.bytes().take_while(u8::is_ascii_digit).count();
    let is_written_so = !field.contains(['e', 'E']) || field.contains("+0");
    let number: f64 =
        ((1..=2).contains(&length) && is_written_so).then(|| field.parse().ok())??;
    Some(number as i8).filter(|&whole| f64::from(whole) == number)
}

pub(super) fn ascii_twin(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => return None,
        '\u{202a}'..='\u{202e}' => return None,
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '·' | '•' | '⋅' | '・' => '.',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─' | '━' | '═' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => narrow(c),
    })
}

/// The ASCII character of which this is the full-width form, or else itself.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}

/// Whether a line holds nothing, or only the separators of a spreadsheet's empty row.
pub fn is_empty(text: &str) -> bool {
    text.bytes().all(|byte| b" \t,;".contains(&byte))
}

/// Whether a line is a comment. Ask first whether it could be a row, as `#........~` can.
pub fn is_comment(text: &str) -> bool {
    let text = text.trim_start_matches(['\t', '"']);
    const ERROR_VALUES: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];
    text.starts_with('#') && !ERROR_VALUES.iter().any(|value| text.starts_with(value))
        || text.starts_with("//")
}

/// The fields of a spreadsheet's row, or of a table's row between bars, out of their quotes.
pub fn table_fields(text: &str) -> Option<Vec<&str>> {
    let fields = match text
        .strip_prefix('|')
        .and_then(|text| text.strip_suffix('|'))
    {
        Some(inside) => inside.split('|'),
        None => text.split([';', ',', '\t'].into_iter().find(|&c| text.contains(c))?),
    };
    Some(fields.map(|field| field.trim_matches([' ', '"'])).collect())
}

/// Fields of one mark each, spaced and with `.` for the empty ones, if that is how they show blanks.
pub fn fill_empty(fields: &[&str]) -> Option<String> {
    let is_mark = |field: &&str| field.chars().count() <= 1 && ![".", "0"].contains(field);
    (fields.contains(&"") && fields.iter().all(is_mark)).then(|| {
        let marks = fields
            .iter()
            .map(|&field| if field.is_empty() { "." } else { field });
        Vec::from_iter(marks).join(" ")
    })
}

/// Whether a line is a table's row with one spoiled cell, such as `#REF!,0,3,0`, however long that is.
pub fn has_one_bad_field(text: &str, is_cell: impl Fn(char) -> bool) -> bool {
    let fields = table_fields(text).unwrap_or_default();
    let filled = fields.iter().filter(|field| !field.is_empty());
    let (good, bad): (Vec<&str>, Vec<&str>) = filled.partition(|field| field.chars().all(&is_cell));
    let least = |bad: &str| if bad.len() == 1 { 1 } else { 3 };
    fields.len() >= 3 && matches!(bad[..], [bad] if good.len() >= least(bad))
}

/// Whether a line is a rule drawn across a grid. Ask first whether it could be a row.
pub fn is_border(text: &str) -> bool {
    let strokes = || text.bytes().filter(|byte| b"-=_".contains(byte)).count();
    // A spreadsheet may have saved it, among empty fields.
    let may_have_fields = text.contains("---") || text.contains("===");
    let fits = |byte| b"-=_+|*.:' \t".contains(&byte) || may_have_fields && b",;\"".contains(&byte);
    text.bytes().all(fits) && strokes() >= 3
}

/// What programs print for a cell with nothing in it.
pub const MISSING: [&str; 4] = ["null", "None", "NaN", "nan"];

/// Whether a line is a row in which such words outweigh the other cells, as in `NaN 5 NaN`.
pub fn has_missing_cells(text: &str, is_cell: impl Fn(char) -> bool) -> bool {
    let words = text.split(|c| " \t,;|/\"'[]{}".contains(c));
    let mut words = words.filter(|word| !word.is_empty());
    let (mut missing, mut others) = (0, 0);
    let is_short = words.all(|word| {
        let is_missing = MISSING.contains(&word);
        missing += usize::from(is_missing);
        others += usize::from(!is_missing && !word.chars().all(&is_cell));
        others <= 1
    });
    is_short && missing > others
}

/// Whether a line that is not a row is a damaged one rather than a title: most of it, leaving
/// aside spaces and separators, is cells.
pub fn is_mostly_cells(text: &str, is_cell: impl Fn(char) -> bool) -> bool {
    let (mut cells, mut others) = (0, 0);
    for (at, c) in text.char_indices() {
        match c {
            ' ' | '\t' | ',' | ';' | '|' | '/' | '"' | '\'' | '[' | ']' | '{' | '}' => {}
            _ if is_cell(c) => cells += 1,
            _ => others += 1,
        }
        // The rest of the line could not outweigh them.
        if cells > others + (text.len() - at) {
            return true;
        }
    }
    // Rows in signs that we don't know have few cells, but they have no word either.
    cells > others || cells >= 2 && cells + others >= 9 && !has_word(text, is_cell)
}

fn has_word(text: &str, is_cell: impl Fn(char) -> bool) -> bool {
    text.split(|c: char| c.is_whitespace() || ",;|".contains(c))
        .any(|word| {
            let mut runs = word.split(|c: char| !c.is_alphabetic() || is_cell(c));
            let is_garbled =
                word.matches(NOT_UTF8).count() > 1 && word.matches(&is_cell).count() < 2;
            is_garbled || runs.any(|run| run.chars().nth(1).is_some())
        })
}

/// A row or a border of a closed frame, without the words that stand to the right of it.
pub fn without_margin_note(text: &str) -> &str {
    let frame = text
        .rfind(['|', '+'])
        .filter(|&end| end > 0 && text.starts_with(['|', '+']));
    let (frame, note) = text.split_at(frame.map_or(text.len(), |end| end + 1));
    if note.starts_with([' ', '\t']) && has_word(note, |c| "xX".contains(c)) {
        frame
    } else {
        text
    }
}

/// If a line is one of our own answers that holds no puzzle, the cause to refuse it with. It must
/// stay a record, or the results after it would shift up a place.
pub fn own_answer(text: &str) -> Option<String> {
    const WHOLE: [Phrase; 6] = [
        Phrase("impossible"),
        Phrase("error"),
        Phrase("stopped"),
        Phrase("no solution"),
        Phrase("several solutions"),
        Phrase("valid"),
    ];
    const OPENINGS: [Phrase; 3] = [
        Phrase("invalid: {reason}"),
        Phrase("magic: order {order}, sum {sum}"),
        Phrase("not magic: {reason}"),
    ];
    let text = text.trim_matches([',', '\t']);
    let is_capped_count = text
        .strip_suffix('+')
        .is_some_and(|count| count.parse::<u64>().is_ok());
    // It may have been written in English, or in the current language.
    let spellings = |phrase: Phrase| [phrase.0, phrase.text()];
    let opens = |template: &str| {
        template
            .split_once('{')
            .is_some_and(|(it, _)| !it.is_empty() && text.starts_with(it))
    };
    (is_capped_count
        || text == "REJECTED"
        || text.starts_with("ACCEPTED, ")
        || WHOLE.into_iter().flat_map(spellings).any(|it| it == text)
        || OPENINGS.into_iter().flat_map(spellings).any(opens))
    .then(|| no_puzzle_but(text))
}

/// If a line that its reader can't read is no title either, the cause to refuse it with. Skipped, it
/// would hide the loss of a record.
pub fn not_a_title(text: &str) -> Option<String> {
    let words = Vec::from_iter(
        text.split_whitespace()
            .map(|it| it.trim_matches(['"', '<', '>', ','])),
    );
    let is_host = |host: &str| {
        [".com", ".org", ".net", ".app", ".link", ".ly", ".io"]
            .iter()
            .any(|it| host.ends_with(it))
    };
    let is_link = |word: &str| {
        word.contains("://")
            || word.starts_with("www.")
            || word.split_once('/').is_some_and(|it| is_host(it.0))
    };
    // Among words, a plain address only says where the puzzles are from.
    let is_record = |word: &str| words.len() == 1 || word.contains(['?', '#', '=']);
    let is_code = |word: &str| word.len() >= 70 && word.contains(|c: char| c.is_ascii_digit());
    if text.contains('\0') {
        Some(say!("this line has NUL bytes; the file may be damaged"))
    } else if words.iter().any(|word| is_link(word) && is_record(word)) {
        Some(say!(
            "this link holds no puzzle that Kletka can read, and nothing is ever fetched"
        ))
    } else {
        let code = words
            .iter()
            .find(|word| word.is_ascii() && is_code(word) && !is_link(word));
        code.map(|code| say!("{} is neither a puzzle nor a title", quote(code)))
    }
}

/// The cause to refuse such an answer with.
pub fn no_puzzle_but(answer: &str) -> String {
    say!(
        "an earlier answer, {}, stands in place of a puzzle",
        quote(answer)
    )
}

/// The cause to refuse a record with when it passes `limit` bytes.
pub fn too_long(limit: usize) -> String {
    say!("a record may take at most {} MiB", limit >> 20)
}

/// A piece of input made fit for a message: quoted, short, and with no control characters.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = String::new();
    for c in text.chars().take(LONGEST) {
        match c.is_control() {
            true => shown.extend(c.escape_default()),
            false => shown.push(c),
        }
    }
    let more = text.chars().nth(LONGEST).map_or("", |_| "...");
    format!("`{shown}{more}`")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_pasted_from_a_document_becomes_ascii() {
        assert_eq!(clean("\u{3000}│５…−\u{200b}·│ ".as_bytes()), "|5...-.|");
    }

    #[test]
    fn a_title_is_told_from_a_damaged_row() {
        let is_cell = |c: char| c.is_ascii_digit() || c == '.';
        assert!(!is_mostly_cells("Grid 01", is_cell));
        assert!(is_mostly_cells("4 . . | ? . . | 8 . 5", is_cell));
    }

    #[test]
    fn a_count_at_its_limit_is_an_answer_and_not_a_title() {
        assert!(own_answer("5+").is_some());
        assert!(own_answer("+---+").is_none());
    }

    #[test]
    fn quoted_input_cannot_steer_a_terminal() {
        assert_eq!(quote("\x1b[2J"), "`\\u{1b}[2J`");
    }
}

//! Links that hold a whole puzzle, and the bare payload of one. Nothing is ever fetched.

use std::borrow::Cow;

use kletka_core::message::Phrase;
use kletka_core::read::link::Link;
use kletka_core::read::{json, text};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{fpuzzles, iss, packed, solo};
use crate::Board;
use crate::format::{Layout, cells, keys, line};
use crate::variant::Sudoku;

/// A link that opens the puzzle in f-puzzles.
pub fn to_fpuzzles(sudoku: &Sudoku) -> Result<String, String> {
    let payload = packed::pack(&fpuzzles::write(sudoku)?);
    Ok(format!("https://www.f-puzzles.com/?load={payload}"))
}

/// A link that opens the puzzle in SudokuPad.
pub fn to_sudokupad(sudoku: &Sudoku) -> Result<String, String> {
    let payload = packed::pack(&fpuzzles::write(sudoku)?);
    let payload = utf8_percent_encode(&payload, NON_ALPHANUMERIC);
    Ok(format!("https://sudokupad.app/fpuzzles{payload}"))
}

/// Reads a text in any layout.
pub(super) type ReadInner = fn(&str) -> Result<Board, String>;

/// What a link, or a word like one, holds.
enum Content<'a> {
    Packed(&'a str),
    Iss(&'a str),
    Solo(&'a str),
    Cells(&'a str),
    /// Why it holds no puzzle for us.
    Nothing(Phrase),
}

const ONLY_A_NAME: Content = Content::Nothing(Phrase(
    "this link only names a puzzle that is kept on a server; give the long link, which holds it",
));
const ONLY_A_PICTURE: Content = Content::Nothing(Phrase(
    "this SudokuPad link holds a drawing of the puzzle, not its rules; give a link with `fpuzzles` in it",
));

const MAY_HAVE_RULES: Content = Content::Nothing(Phrase(
    "this link holds 81 cells, but its address shows that there is more to the puzzle",
));

/// The puzzle in a word that begins the `rest` of its line. A link without one may be the source of
/// a puzzle beside it, so it counts only if it `is_alone`.
pub(super) fn read(
    word: &str,
    rest: &str,
    is_alone: bool,
    read_inner: ReadInner,
) -> Option<(Layout, Result<Board, String>)> {
    if let Some(link) = Link::parse(word) {
        return Some((Layout::Line, link.read(&["sudoku"], read_inner)));
    }
    let (layout, puzzle) = match content(word)? {
        Content::Packed(payload) => (Layout::Fpuzzles, read_packed(&decode(payload))),
        Content::Iss(string) => (Layout::Iss, iss::read(&decode(string))),
        // Its commas don't end it.
        Content::Solo(id) => {
            let id = rest[text::offset(rest, id)..]
                .split([' ', '\t', '"', '>', ')'])
                .next()?;
            (
                Layout::Solo,
                solo::read(decode(id).trim_end_matches([',', ';'])),
            )
        }
        Content::Cells(cells) => return Some((Layout::Line, line::read_alone(cells))),
        Content::Nothing(cause) => (Layout::Fpuzzles, is_alone.then(|| Err(cause.to_string()))?),
    };
    Some((layout, puzzle.map(Board::from)))
}

fn content(word: &str) -> Option<Content<'_>> {
    if let Some(payload) = payload(word) {
        return Some(Content::Packed(payload));
    }
    let address = word.split_once("://").map_or(word, |(_, address)| address);
    let (host, rest) = address.split_once('/')?;
    let is_site = |site: &str| {
        let start = host.strip_suffix(site);
        start.is_some_and(|start| start.is_empty() || start.ends_with('.'))
    };
    let (whole, (rest, fragment)) = (rest, rest.split_once('#').unwrap_or((rest, "")));
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let parameter = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
    if is_site("f-puzzles.com") && !query.is_empty() {
        Some(parameter("load=").map_or(ONLY_A_NAME, Content::Packed))
    } else if path.ends_with("solo.html") && !fragment.is_empty() {
        Some(Content::Solo(fragment))
    } else if path.starts_with("Interactive-Sudoku-Solver") {
        parameter("q=").map(Content::Iss)
    } else if is_site("sudokupad.app")
        || is_site("sudokupad.svencodes.com")
        || is_site("crackingthecryptic.com") && path.starts_with("sudoku")
    {
        let id = parameter("puzzleid=").unwrap_or(path.trim_start_matches("sudoku/"));
        let is_drawing = ["scl", "ctc", "scf"].iter().any(|it| id.starts_with(it));
        Some(match without_prefix(id) {
            Some(payload) => Content::Packed(payload),
            None if is_drawing && id.len() > 40 => ONLY_A_PICTURE,
            None => ONLY_A_NAME,
        })
    } else {
        cells(whole).filter(|_| host.contains('.') && host.contains(char::is_alphabetic))
    }
}

/// The 81 cells in any other address, perhaps beside their solution.
fn cells(address: &str) -> Option<Content<'_>> {
    let parts = || {
        let parts = address.split(['/', '?', '&', '=', '#', ':']);
        // A full stop may end the sentence.
        parts.map(|it| {
            it.strip_suffix('.')
                .filter(|it| it.len() == 81)
                .unwrap_or(it)
        })
    };
    let is_cells = |part: &&str| part.len() == 81 && part.chars().all(cells::is_cell);
    let is_full = |part: &str| part.bytes().all(|it| matches!(it, b'1'..=b'9'));
    let puzzle = parts().filter(is_cells).min_by_key(|part| is_full(part))?;
    let is_solution = |part: &str| {
        is_cells(&part) && is_full(part) && part[..1] != part[1..2] && part[..1] != part[9..10]
    };
    let says_more = |part: &str| {
        let part = part.to_lowercase();
        part.len() > 40
            || keys::names_a_rule(&part)
            || part.contains("sudokux")
            || part.contains("xsudoku")
            || part.contains("coloursudoku")
    };
    let is_plain = parts().all(|part| part == puzzle || is_solution(part) || !says_more(part));
    Some(if is_plain {
        Content::Cells(puzzle)
    } else {
        MAY_HAVE_RULES
    })
}

fn without_prefix(id: &str) -> Option<&str> {
    id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz"))
}

/// Any packed JSON object begins with `N4`. So may a large grid, but that has no small letters.
fn payload(word: &str) -> Option<&str> {
    let word = without_prefix(word).unwrap_or(word);
    let has_small_letter = || word.contains(|c: char| c.is_ascii_lowercase() && c != 'x');
    (word.starts_with("N4") && word.len() > 24 && has_small_letter()).then_some(word)
}

fn decode(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

fn read_packed(payload: &str) -> Result<Sudoku, String> {
    let object = json::parse(1, &packed::unpack(payload)?);
    fpuzzles::read(&object.map_err(|error| error.cause().to_owned())?)
}

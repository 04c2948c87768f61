//! The line at fault, as a message shows it, with the place marked.
//!
//! Readers say nothing of columns. The place is found from the cause: the text that it quotes,
//! the end of the cells that it counts, or else the start of the line.

use std::mem;

use unicode_width::UnicodeWidthChar;

/// The most characters of a line that are shown.
const WIDEST: usize = 100;
/// Between one and two generations are kept: more than a reader holds back, short of huge grids.
const GENERATION_BYTES: usize = 2 << 20;
const GENERATION_LINES: usize = 32 << 10;

#[derive(Default)]
struct Generation {
    text: String,
    /// Each line's number, and where it starts in `text`.
    starts: Vec<(u64, usize)>,
}

impl Generation {
    fn line(&self, number: u64) -> Option<&str> {
        let index = self.starts.iter().rposition(|start| start.0 == number)?;
        let end = (self.starts.get(index + 1)).map_or(self.text.len(), |next| next.1);
        Some(&self.text[self.starts[index].1..end])
    }
}

/// The latest lines, since a reader may refuse one long after it came.
#[derive(Default)]
pub struct Recent {
    newer: Generation,
    older: Generation,
}

impl Recent {
    pub fn keep(&mut self, number: u64, text: &str) {
        if text.len() > GENERATION_BYTES {
            return;
        }
        if self.newer.text.len() > GENERATION_BYTES || self.newer.starts.len() > GENERATION_LINES {
            mem::swap(&mut self.newer, &mut self.older);
            self.newer.text.clear();
            self.newer.starts.clear();
        }
        self.newer.starts.push((number, self.newer.text.len()));
        self.newer.text.push_str(text);
    }

    pub fn line(&self, number: u64) -> Option<&str> {
        (self.newer.line(number)).or_else(|| self.older.line(number))
    }
}

/// Two lines: `line`, and carets under the place that `cause` speaks of.
pub fn of(line: &str, cause: &str) -> Option<String> {
    (!line.is_empty()).then(|| draw(line, place(line, cause)))
}

fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = line.split(|c| " \t,;|/\"'[]{}:=".contains(c));
    words.map(move |word| (super::text::offset(line, word), word))
}

/// The offset and length in bytes of what to mark.
fn place(line: &str, cause: &str) -> (usize, usize) {
    let mut quotes = cause.split('`').skip(1).step_by(2);
    (quotes.find_map(|quoted| quoted_place(line, quoted)))
        .or_else(|| Some((end_of_counted(line, cause)?, 0)))
        .unwrap_or((line.len() - line.trim_start().len(), 0))
}

/// A word of its own is likelier than part of one, and part of the puzzle than part of its ID.
fn quoted_place(line: &str, quoted: &str) -> Option<(usize, usize)> {
    if quoted.starts_with('\\')
        && let Some((at, control)) = (line.char_indices())
            .find(|(_, c)| c.is_control() && quoted.starts_with(&c.escape_default().to_string()))
    {
        return Some((at, control.len_utf8()));
    }
    let quoted = quoted.strip_suffix("...").unwrap_or(quoted);
    let holders = words(line).filter_map(|(at, word)| Some((at + word.find(quoted)?, word)));
    let best = holders.min_by_key(|&(_, word)| (word != quoted, usize::MAX - word.len()));
    let at = best.map(|(at, _)| at).or_else(|| line.find(quoted))?;
    (!quoted.is_empty()).then_some((at, quoted.len()))
}

/// For a cause that finds too few or too many of something in the line, the place after the last.
fn end_of_counted(line: &str, cause: &str) -> Option<usize> {
    if cause.contains(phrase!("{#as other messages say it}never closed")) || cause.contains("EOF") {
        return Some(line.len());
    }
    let stems = phrase!("{#how these nouns begin after any number}cell number field piece tallie");
    let rows = phrase!("{#how this noun begins after any number}row");
    let words_of_cause = Vec::from_iter(cause.split([' ', ',']));
    let (count, noun) = words_of_cause.windows(2).find_map(|pair| {
        let noun = stems
            .split(' ')
            .chain([rows])
            .find(|stem| pair[1].starts_with(stem) && pair[1].chars().all(char::is_alphabetic))?;
        Some((pair[0].parse::<usize>().ok()?, noun))
    })?;
    let run = words(line).find(|(_, word)| count > 16 && word.chars().count() == count);
    (noun != rows).then(|| run.map_or(line.len(), |(at, word)| at + word.len()))
}

fn harmless(c: char) -> char {
    match c {
        '\t' => ' ',
        '\u{2066}'..='\u{2069}' | '\u{61c}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    }
}

fn draw(line: &str, (at, length): (usize, usize)) -> String {
    let (before, after) = line.split_at(at);
    let room_before = WIDEST - after.chars().take(WIDEST / 2).count();
    let start = before.char_indices().rev().take(room_before).last();
    let start = start.map_or(0, |(start, _)| start);
    let room_after = WIDEST - before[start..].chars().count();
    let end = after.char_indices().nth(room_after);
    let end = end.map_or(after.len(), |(end, _)| end);

    let width = |text: &str| -> usize { text.chars().filter_map(|c| harmless(c).width()).sum() };
    let dots = |is_cut| if is_cut { "… " } else { "" };
    let shown = String::from_iter(line[start..at + end].chars().map(harmless));
    let (opening, closing) = (dots(start > 0), dots(end < after.len()).trim_end());
    let indent = " ".repeat(width(opening) + width(&before[start..]));
    let carets = "^".repeat(width(&after[..length.min(end)]).max(1));
    format!(
        "  {opening}{}{closing}\n  {indent}{carets}",
        shown.trim_end()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(line: &str, cause: &str) -> String {
        draw(line, place(line, cause))
    }

    #[test]
    fn the_place_follows_from_the_cause() {
        for (line, cause, carets) in [
            ("1 2x 3", "r1c2 is `2x`, which is not an integer", "  ^^"),
            ("a1,12a45", "r1c3 is `a`", "     ^"),
            ("数独 12?", "r1c3 is `?`", "       ^"),
            ("1234", "4 cells, but a 9x9 Sudoku has 81", "    ^"),
            ("12345678901234567,a", "17 cells", "                 ^"),
            ("1234", "9 rows of 4 cells; try `--size`", "^"),
        ] {
            assert_eq!(shown(line, cause), format!("  {line}\n  {carets}"));
        }
    }

    #[test]
    fn a_long_line_is_cut_around_the_place() {
        let (long, half) = ("Ж".repeat(500), "Ж".repeat(49));
        assert_eq!(
            shown(&format!("{long}?{long}"), "`?`"),
            format!("  … Ж{half}?{half}…\n{}^", " ".repeat(54))
        );
    }

    #[test]
    fn a_line_cannot_steer_a_terminal() {
        assert_eq!(shown("1\t\x1b[2J", "`\\u{1b}`"), "  1 \u{fffd}[2J\n    ^");
    }

    #[test]
    fn only_the_latest_lines_are_kept() {
        let (mut recent, last) = (Recent::default(), 3 * GENERATION_LINES as u64);
        (1..=last).for_each(|number| recent.keep(number, "1"));
        assert!(recent.line(1).is_none());
        assert!(recent.line(last - GENERATION_LINES as u64).is_some());
    }
}

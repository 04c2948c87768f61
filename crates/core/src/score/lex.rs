//! Cuts free text into what may be cells, and what parts them. Markup and borders are dropped.

use std::mem;

use super::alphabet::{Alphabet, WRONG_WORD};

/// How far ahead the end of a tag or an argument is sought, which keeps the time linear.
const LONGEST_MARKUP: usize = 80;
const DASHES: &str = "-−‐‑‒–—﹣⁻˗➖";
/// The LaTeX that makes something else of the number after it.
const FUNCTIONS: [&str; 15] = [
    "binom", "cancel", "cfrac", "dfrac", "exp", "frac", "ln", "log", "mp", "neg", "not", "phantom",
    "pm", "sqrt", "tfrac",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// One or more cells, or a label.
    Word(&'a str),
    Prose,
    /// The word "row".
    RowName,
    Colon,
    Open,
    Close,
    RowEnd,
    /// It ends a row, and the row's sum may follow.
    Equals,
    /// `/`, `+` and the like: the end of a row, or else the middle of a cell such as `1/2`.
    Operator,
    /// The word "or", which is an operator and prose too.
    Or,
    LineEnd,
    /// An empty line, or the edge of a fence or a table.
    Gap,
}

struct Lexer<'a, F> {
    rest: &'a str,
    alphabet: Alphabet,
    width: usize,
    /// Only markup has come since the last word, so a dash here is a hyphen.
    is_after_word: bool,
    /// A sign or a function has come, with at most markup since, so the next cell is wrong.
    is_signed: bool,
    take: F,
}

/// `width` is that of the grid sought.
pub fn lex<'a>(text: &'a str, alphabet: Alphabet, width: usize, take: impl FnMut(Token<'a>)) {
    let mut lexer = Lexer {
        rest: text,
        alphabet,
        width,
        is_after_word: false,
        is_signed: false,
        take,
    };
    let (mut before, mut last_visible) = ('\n', '\n');
    while let Some(mark) = lexer.rest.chars().next() {
        let start = lexer.rest;
        lexer.step(mark, before, last_visible);
        let taken = &start[..start.len() - lexer.rest.len()];
        before = taken.chars().next_back().unwrap_or(mark);
        if before == '\n' || !before.is_whitespace() {
            last_visible = before;
        }
    }
    lexer.emit(Token::LineEnd);
}

impl<'a, F: FnMut(Token<'a>)> Lexer<'a, F> {
    fn emit(&mut self, mut token: Token<'a>) {
        // Brackets may be markup, as in `-\mathbf{2}`.
        if !matches!(token, Token::Open | Token::Close) {
            if mem::take(&mut self.is_signed) && matches!(token, Token::Word(_)) {
                token = Token::Word(WRONG_WORD);
            }
            self.is_after_word = matches!(token, Token::Word(_) | Token::Prose);
        }
        (self.take)(token);
    }

    /// What a mark between words does to the cell that follows.
    fn note_sign(&mut self, mark: char, before: char, last_visible: char) {
        let next = self.rest.chars().next().unwrap_or('\n');
        if DASHES.contains(mark) {
            // With a space after it, it is a bullet or parts two cells, unless something else does.
            let is_sign = match self.alphabet {
                Alphabet::Ships => next.is_ascii_digit(),
                _ => !next.is_whitespace() || mark == '−' || "[({,&|/;".contains(last_visible),
            };
            self.is_signed = is_sign && !self.is_after_word;
        } else if "±∓√".contains(mark) || is_odd_numeral(mark) && !before.is_alphabetic() {
            self.is_signed = true;
        } else if ",&|>".contains(mark) {
            (self.is_signed, self.is_after_word) = (false, false);
        } else if mark.is_whitespace() || mark == '[' {
            self.is_after_word = false;
        }
    }

    fn step(&mut self, mark: char, before: char, last_visible: char) {
        let after = &self.rest[mark.len_utf8()..];
        let is_ships = self.alphabet == Alphabet::Ships;
        let is_dash = mark == '-' && before != '-' && !before.is_alphanumeric();
        if let Some((name, length)) = tag(self.rest, self.alphabet) {
            self.rest = &self.rest[length..];
            return match name {
                "td" | "th" => (self.is_signed, self.is_after_word) = (false, false),
                "sup" if before.is_ascii_digit() => self.emit(Token::Operator),
                "b" | "i" | "u" | "em" | "strong" | "span" => {}
                "tr" | "br" => self.emit(Token::RowEnd),
                _ => self.emit(Token::Prose),
            };
        }
        if self.alphabet.is_in_word(mark) {
            return self.word(mark.len_utf8(), last_visible);
        }
        self.rest = after;
        self.note_sign(mark, before, last_visible);
        let token = match mark {
            '\\' => return self.command(),
            '\n' if last_visible == '\n' => {
                // The line above has not ended yet if a comma was last on it.
                self.emit(Token::LineEnd);
                Token::Gap
            }
            // A list goes on after a comma.
            '\n' if last_visible == ',' => return,
            '\n' => Token::LineEnd,
            '`' if after.starts_with("``") => Token::Gap,
            ';' => Token::RowEnd,
            '=' | '→' => Token::Equals,
            '/' | '⁄' | '∕' | '+' => Token::Operator,
            '^' | '×' | '÷' if last_visible.is_ascii_digit() => Token::Operator,
            ':' => Token::Colon,
            '[' | '(' | '{' => Token::Open,
            ']' | ')' | '}' => Token::Close,
            '-' if self.is_signed => return,
            '-' if is_ships && is_dash && !after.starts_with(['-', ':']) => Token::Word("-"),
            '|' if is_ships && last_visible == '|' && before == ' ' => Token::Word("-"),
            _ if mark.is_alphabetic() => Token::Prose,
            _ => return,
        };
        self.emit(token);
    }

    fn word(&mut self, first: usize, last_visible: char) {
        let alphabet = self.alphabet;
        let mut marks = self.rest[first..].char_indices();
        let ends = |&(at, mark): &(usize, char)| {
            !alphabet.is_in_word(mark) || tag(&self.rest[first + at..], alphabet).is_some()
        };
        let end = marks
            .find(ends)
            .map_or(self.rest.len(), |(at, _)| first + at);
        let mut word;
        (word, self.rest) = self.rest.split_at(end);
        if word.len() > 1 && word.starts_with('_') && word.ends_with('_') {
            let inner = word.trim_matches('_');
            if alphabet.cell(inner).is_some() {
                word = inner;
            }
        }
        match word {
            "or" => return self.emit(Token::Or),
            "None" | "null" if "[,".contains(last_visible) => return self.emit(Token::Word(".")),
            _ => {}
        }
        let has_suffix = self.rest.starts_with(|it| it == '%' || is_odd_numeral(it));
        self.is_signed |= has_suffix && word.ends_with(|it: char| it.is_ascii_digit());
        let name = word.trim_end_matches(|mark: char| mark.is_ascii_digit());
        let number = &word[name.len()..];
        let name = name.trim_end_matches('_');
        if name.eq_ignore_ascii_case("row") || name.eq_ignore_ascii_case("r") && !number.is_empty()
        {
            self.emit(Token::RowName);
            if !number.is_empty() {
                self.emit(Token::Word(number));
            }
            return;
        }
        let is_cell = |mark: char| alphabet.symbol(mark).is_some();
        // "so" and "face" are spelt in cells too.
        let is_english = word.len() != self.width
            && word.bytes().all(|mark| mark.is_ascii_alphabetic())
            && word.bytes().any(|mark| mark.is_ascii_lowercase());
        let is_label = word.len() == 1 || word.trim_end_matches('.').parse::<u8>().is_ok();
        self.emit(match is_label || !is_english && word.chars().all(is_cell) {
            true => Token::Word(word),
            false => Token::Prose,
        });
    }

    /// What follows a backslash: LaTeX, or an escaped line end.
    fn command(&mut self) {
        if let Some(rest) = self.rest.strip_prefix('\\') {
            self.rest = rest;
            if let Some(end) = within_reach(rest, b']').filter(|_| rest.starts_with('['))
                && ["pt", "ex", "em", "mm"]
                    .iter()
                    .any(|unit| rest[..end].ends_with(unit))
            {
                self.rest = &rest[end + 1..];
            }
            return self.emit(Token::RowEnd);
        }
        let length = self
            .rest
            .bytes()
            .take_while(u8::is_ascii_alphabetic)
            .count();
        let name = &self.rest[..length];
        if name.starts_with('n') && !["noalign", "newline"].contains(&name) {
            self.rest = &self.rest[1..];
            return self.emit(Token::LineEnd);
        }
        self.rest = &self.rest[length..];
        match name {
            "begin" | "end" => {
                if matches!(self.argument(), "array" | "tabular") && name == "begin" {
                    self.argument();
                }
                self.emit(Token::Gap);
            }
            "color" | "textcolor" | "cellcolor" | "cline" | "noalign" | "hspace" => {
                self.argument();
            }
            "cr" | "newline" => self.emit(Token::RowEnd),
            "times" | "div" | "over" => self.emit(Token::Operator),
            _ if FUNCTIONS.contains(&name) => self.is_signed = true,
            "cdot" => self.emit(Token::Word(".")),
            "sim" => self.emit(Token::Word("~")),
            "blacksquare" => self.emit(Token::Word("#")),
            // The thin space `\;` ends no row.
            "" => self.rest = self.rest.strip_prefix([';', ':']).unwrap_or(self.rest),
            _ => {}
        }
    }

    fn argument(&mut self) -> &'a str {
        let rest = self.rest;
        let Some(end) = within_reach(rest, b'}').filter(|_| rest.starts_with('{')) else {
            return "";
        };
        self.rest = &rest[end + 1..];
        &rest[1..end]
    }
}

/// Such as `½` and `²`. The circled numerals come later in Unicode, and only number a list.
fn is_odd_numeral(mark: char) -> bool {
    mark.is_numeric() && !mark.is_ascii() && mark < '①'
}

fn within_reach(text: &str, end: u8) -> Option<usize> {
    (text.bytes().take(LONGEST_MARKUP)).position(|mark| mark == end)
}

/// The name and the length of the tag that the text starts with. `<X>` is a ship, and no tag.
fn tag(text: &str, alphabet: Alphabet) -> Option<(&str, usize)> {
    let end = within_reach(text.strip_prefix('<')?, b'>')? + 1;
    let name = text[1..end].trim_matches('/').split(' ').next()?;
    let is_name = name
        .bytes()
        .all(|mark| mark.is_ascii_alphabetic() || mark == b'_');
    let is_cells =
        alphabet == Alphabet::Ships && name.chars().all(|it| alphabet.symbol(it).is_some());
    (is_name && !name.is_empty() && !is_cells).then_some((name, end + 1))
}

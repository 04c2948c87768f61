//! Users' text, such as a file's name, made fit to show on a terminal.

use std::fmt::{self, Display, Write};

/// Whether a terminal would obey this character, or turn the text around it, rather than show it.
pub fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with escapes such as `\n` and `\u{1b}` for what would steer a terminal.
pub fn printable(text: &str) -> impl Display {
    fmt::from_fn(move |out| {
        text.chars().try_for_each(|c| match steers_terminal(c) {
            true => write!(out, "{}", c.escape_default()),
            false => out.write_char(c),
        })
    })
}

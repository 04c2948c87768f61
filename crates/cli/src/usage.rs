//! Parses the arguments. The parser's errors quote them, and a file's name may hold anything.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::builder::Styles;
use clap::error::ContextValue;
use clap::{ArgMatches, Command};
use kletka::unstable::{printable, steers_terminal};

use crate::screen::printable_lines;

/// Ends the process after help or an error.
pub fn parse(grammar: &mut Command, words: &[OsString]) -> ArgMatches {
    let is_odd = |word: &OsString| word.to_string_lossy().contains(steers_terminal);
    if !words.iter().any(is_odd) {
        let parsed = grammar.try_get_matches_from_mut(words);
        return parsed.unwrap_or_else(|error| error.exit());
    }
    // With no colours of the parser's own, every control character is the user's.
    *grammar = std::mem::take(grammar).styles(Styles::plain());
    let error = match grammar.try_get_matches_from_mut(words) {
        Ok(matches) => return matches,
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => error,
    };
    let mut message = error.render().ansi().to_string();
    for (_, quoted) in error.context() {
        if let ContextValue::String(text) = quoted {
            let escaped = format!("'{}'", printable(text));
            message = message.replace(&format!("'{text}'"), &escaped);
        }
    }
    let _ = io::stderr().write_all(printable_lines(&message).as_bytes());
    std::process::exit(error.exit_code())
}

//! `kletka sudoku hint`.

use std::path::Path;

use clap::Args;
use kletka::batch::Input;
use kletka::sudoku::{Entries, HintOptions, Jobs};
use kletka::unstable;

use super::Puzzles;
use crate::Failure;

#[derive(Args)]
pub struct Hint {
    /// Your digits and pencil marks: a grid in any layout or a list such as r1c2=5,r3c4=7, typed
    /// or in a file
    #[arg(long, value_name = "ENTRIES", allow_hyphen_values = true)]
    entries: Option<String>,
    #[command(flatten)]
    puzzles: Puzzles,
}

impl Hint {
    pub fn run(mut self) -> Result<u8, Failure> {
        if let Some(entries) = &self.entries {
            self.puzzles.common.also_read(entries.as_ref())?;
        }
        let mut options = HintOptions::default();
        options.entries = self.entries.as_deref().map(entries).transpose()?;
        self.puzzles.run(|jobs| jobs.hint(options))
    }
}

fn entries(argument: &str) -> Result<Entries, Failure> {
    let is_list = argument.is_empty() || argument.contains('=') || names_a_cell(argument);
    let input = match is_list && !Path::new(argument).exists() {
        true => Ok(Input::bytes("<argument>", argument.to_owned())),
        false => unstable::argument(&Jobs::default().convert(), argument),
    };
    let entries = input.and_then(unstable::read_entries);
    entries.map_err(|error| Failure::Said(format!("--entries: {error}")))
}

/// Whether it begins as `r1c1` does, and has no extension as a file would.
fn names_a_cell(argument: &str) -> bool {
    let signs = argument.replace(|sign: char| sign.is_ascii_digit(), "");
    signs.trim().to_ascii_lowercase().starts_with("rc")
        && argument.contains(|sign: char| sign.is_ascii_digit())
        && !argument.contains(['.', '/'])
}

//! The `kletka` command. It parses, calls the library and prints; it has no puzzle logic.
//!
//! It is a library only so that the Python package can hold the command too, and as one it makes no
//! promise of stability.

mod battleship;
mod bimaru;
mod book;
mod common;
mod completions;
mod draft;
mod forms;
mod json_list;
mod keep;
mod magic;
mod man;
mod numbered;
mod output;
mod pentamagic;
mod running;
mod screen;
mod sources;
mod sudoku;
mod system;
mod usage;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use kletka::unstable::printable;
use kletka::{Settings, batch};

/// A fast engine for grid puzzles.
#[derive(Parser)]
#[command(name = "kletka", version, after_help = TABLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

/// The man page makes a section of each.
const TABLES: &str = "\
Exit codes:
  0  every answer is yes
  1  some answer is no
  2  wrong usage, unreadable input, or a limit exceeded
  3  some search was stopped, or a generator gave up

Environment:
  KLETKA_SIMD     the widest vector instructions to use: avx512, avx2 or baseline
  NO_COLOR        no colour, even on a terminal
  CLICOLOR_FORCE  colour in drawn grids, even in a pipe";

#[derive(Subcommand)]
enum Command {
    /// Sudoku: check, solve, count, list, generate, rate, explain, hint, minimize, canon, shuffle, convert
    #[command(subcommand)]
    Sudoku(sudoku::Verb),
    /// Magic squares: check, build, transform, solve, generate, count, list, convert
    #[command(subcommand)]
    Magic(magic::Verb),
    /// Pentamagic, a magic square cut into pentominoes: generate, solve, check, convert
    #[command(subcommand)]
    Pentamagic(pentamagic::Verb),
    /// Battleship: check, count, odds, generate, play, simulate, convert
    #[command(subcommand)]
    Battleship(battleship::Verb),
    /// Bimaru, or Solitaire Battleships: check, solve, count, list, generate, rate, explain, hint, convert
    #[command(subcommand)]
    Bimaru(bimaru::Verb),
    /// Make a print-ready book of puzzles and answers, as a PDF
    #[command(after_help = book::EXAMPLES)]
    Book(book::Book),
    /// Run a job on many machines; it comes with the Python package
    #[command(disable_help_flag = true)]
    Cluster {
        #[arg(hide = true, allow_hyphen_values = true)]
        _job: Vec<OsString>,
    },
    /// Print the version, and the vector instructions and threads in use
    #[command(after_help = "Example:\n  KLETKA_SIMD=avx2 kletka info")]
    Info,
    /// Print a script that completes kletka's commands in a shell
    #[command(after_help = "Example:\n  source <(kletka completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  kletka man > kletka.1")]
    Man,
}

/// Why a command ended without its answers.
enum Failure {
    /// There is nothing to read, and a person at the keyboard.
    NoInput,
    ClosedPipe,
    Said(String),
}

impl Failure {
    /// The output, to this file or else to standard output, could not be written.
    fn unwritten(file: Option<&Path>, error: io::Error) -> Self {
        match file {
            Some(path) if error.kind() != io::ErrorKind::BrokenPipe => {
                Self::Said(format!("can't write {}: {error}", path.display()))
            }
            _ => batch::Error::Output(error).into(),
        }
    }
}

impl From<batch::Error> for Failure {
    fn from(error: batch::Error) -> Self {
        match error {
            batch::Error::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                Self::ClosedPipe
            }
            _ => Self::Said(error.to_string()),
        }
    }
}

impl From<kletka::Error> for Failure {
    fn from(error: kletka::Error) -> Self {
        Self::Said(error.to_string())
    }
}

const WRONG_USAGE: u8 = 2;

/// Runs the command, whose name is the first argument, and returns its exit code.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    system::report_size_limit();
    let mut grammar = grammar();
    let words = Vec::from_iter(arguments.into_iter().map(shield_puzzle));
    let matches = usage::parse(&mut grammar, &words);
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let complaint = match run(arguments.command) {
        Ok(code) => return code,
        Err(Failure::ClosedPipe) => return 0,
        Err(Failure::NoInput) => help_for(&mut grammar, &matches),
        Err(Failure::Said(message)) => format!("kletka: {}\n", printable(&message)),
    };
    let _ = anstream::stderr().write_all(complaint.as_bytes());
    WRONG_USAGE
}

fn grammar() -> clap::Command {
    forms::narrow(Arguments::command())
}

/// A typed puzzle may begin with a dash, as a blank or a minus sign. A space in front, which
/// readers ignore, keeps it from being taken for an option.
fn shield_puzzle(argument: OsString) -> OsString {
    let is_option_letter = |c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x');
    match argument.to_str() {
        Some(text)
            if text.starts_with('-')
                && text.len() > 2
                && !text.contains(is_option_letter)
                && text.parse::<i128>().is_err() =>
        {
            format!(" {text}").into()
        }
        _ => argument,
    }
}

fn run(command: Command) -> Result<u8, Failure> {
    check_vector_cap()?;
    match command {
        Command::Sudoku(verb) => verb.run(),
        Command::Magic(verb) => verb.run(),
        Command::Pentamagic(verb) => verb.run(),
        Command::Bimaru(verb) => verb.run(),
        Command::Battleship(verb) => verb.run(),
        Command::Book(book) => book.run(),
        Command::Cluster { .. } => Err(Failure::Said(
            "`cluster` comes with the Python package: install kletka[cluster] with pip, and use \
             its `kletka` command or `python -m kletka.cluster`"
                .into(),
        )),
        Command::Man => {
            let mut page = Vec::new();
            man::write(grammar(), &mut page).map_err(batch::Error::Output)?;
            print(&page)
        }
        Command::Info => print(info().as_bytes()),
        Command::Completions { shell } => print(&completions::script(shell, grammar())),
    }
}

fn info() -> String {
    format!(
        "kletka {}\nvectors: {}\nthreads: {}\n",
        env!("CARGO_PKG_VERSION"),
        kletka::vector_level(),
        Settings::default().thread_count(),
    )
}

fn print(bytes: &[u8]) -> Result<u8, Failure> {
    io::stdout()
        .write_all(bytes)
        .and_then(|()| io::stdout().flush())
        .map_err(batch::Error::Output)?;
    Ok(0)
}

/// The library ignores a cap that it doesn't know, which would hide a typing mistake.
fn check_vector_cap() -> Result<(), Failure> {
    let cap = std::env::var_os("KLETKA_SIMD").unwrap_or_default();
    match cap.to_str() {
        Some("" | "avx512" | "avx2" | "baseline") => Ok(()),
        _ => Err(Failure::Said(format!(
            "KLETKA_SIMD is {cap:?}, but must be avx512, avx2 or baseline"
        ))),
    }
}

/// The help of the innermost command that was given.
fn help_for(grammar: &mut clap::Command, matches: &clap::ArgMatches) -> String {
    if let Some((name, matches)) = matches.subcommand()
        && let Some(inner) = grammar.find_subcommand_mut(name)
    {
        return help_for(inner, matches);
    }
    grammar.render_help().ansi().to_string()
}

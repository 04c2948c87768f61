//! The `kletka` command. It parses, calls the library and prints; it has no puzzle logic.
//!
//! It is a library only so that the Python package can hold the command too, and as one it makes no
//! promise of stability.

#[macro_use]
extern crate kletka_core;

mod book;
mod completions;
mod draft;
mod failure;
mod flags;
mod forms;
mod json_list;
mod keep;
mod man;
mod numbered;
mod output;
mod play;
mod running;
mod screen;
mod sources;
mod system;
mod usage;
mod verb;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{ArgMatches, Command, FromArgMatches, Subcommand};
use kletka::unstable::{self, KINDS, KindSpec, printable};
use kletka::{Settings, batch};
use kletka_core::message::Phrase;

use crate::failure::{Failure, WRONG_USAGE};

/// The man page makes a section of each.
const TABLES: Phrase = Phrase(
    "\
Exit codes:
  0  every answer is yes
  1  some answer is no
  2  wrong usage, unreadable input, or a limit exceeded
  3  some search was stopped, or a generator gave up

Environment:
  KLETKA_SIMD     the widest vector instructions to use: avx512, avx2 or baseline
  NO_COLOR        no colour, even on a terminal
  CLICOLOR_FORCE  colour in drawn grids, even in a pipe",
);

#[derive(Subcommand)]
enum Tool {
    #[command(about = phrase!("Run a job on many machines; it comes with the Python package"))]
    #[command(disable_help_flag = true)]
    Cluster {
        #[arg(hide = true, allow_hyphen_values = true)]
        _job: Vec<OsString>,
    },
    #[command(about = phrase!("Print the version, and the vector instructions and threads in use"))]
    #[command(after_help = "Example:\n  KLETKA_SIMD=avx2 kletka info")]
    Info,
    #[command(about = phrase!("Print a script that completes kletka's commands in a shell"))]
    #[command(after_help = "Example:\n  source <(kletka completions bash)")]
    Completions {
        #[arg(help = phrase!("The shell"))]
        shell: clap_complete::Shell,
    },
    #[command(about = phrase!("Print the man page"))]
    #[command(after_help = "Example:\n  kletka man > kletka.1")]
    Man,
}

/// Runs the command, whose name is the first argument, and returns its exit code.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    system::report_size_limit();
    let words = Vec::from_iter(arguments.into_iter().map(shield_puzzle));
    let mut grammar = grammar_of_verb(&words).unwrap_or_else(grammar);
    let matches = usage::parse(&mut grammar, &words);
    let complaint = match run(&matches) {
        Ok(code) => return code,
        Err(Failure::ClosedPipe) => return 0,
        Err(Failure::NoInput) => help_for(&mut grammar, &matches),
        Err(Failure::Said(message)) => format!("kletka: {}\n", printable(&message)),
    };
    let _ = anstream::stderr().write_all(complaint.as_bytes());
    WRONG_USAGE
}

fn grammar() -> Command {
    let kinds = Command::new("kletka").subcommands(KINDS.iter().map(kind_grammar));
    Tool::augment_subcommands(kinds.subcommand(book::grammar()))
        .about(phrase!("A fast engine for grid puzzles"))
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(TABLES.text())
        .subcommand_required(true)
        .arg_required_else_help(true)
}

/// If the words name a verb, the grammar of that alone, which is quicker to set up.
fn grammar_of_verb(words: &[OsString]) -> Option<Command> {
    let (kind, verb) = (words.get(1)?.to_str()?, words.get(2)?.to_str()?);
    let verb = verb::grammar(kind, &unstable::verb(kind, verb).ok()?);
    Some(Command::new("kletka").subcommand(Command::new(kind.to_owned()).subcommand(verb)))
}

fn kind_grammar(kind: &KindSpec) -> Command {
    let mut verbs = Vec::from_iter((kind.verbs)().iter().map(|it| verb::grammar(kind.name, it)));
    verbs.extend((kind.name == play::KIND).then(play::grammar));
    let names = Vec::from_iter(verbs.iter().map(Command::get_name)).join(", ");
    Command::new(kind.name)
        .about(format!("{}: {names}", kind.about))
        .subcommands(verbs)
        .subcommand_required(true)
        .arg_required_else_help(true)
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

fn run(matches: &ArgMatches) -> Result<u8, Failure> {
    check_vector_cap()?;
    let (name, inner) = matches.subcommand().expect("one is required");
    match (name, inner.subcommand()) {
        ("book", _) => book::run(inner),
        (play::KIND, Some(("play", matches))) => play::run(matches),
        (kind, Some((verb, matches))) => verb::run(&unstable::verb(kind, verb)?, matches),
        _ => run_tool(Tool::from_arg_matches(matches).unwrap_or_else(|error| error.exit())),
    }
}

fn run_tool(tool: Tool) -> Result<u8, Failure> {
    match tool {
        Tool::Cluster { .. } => Err(Failure::Said(
            phrase!("`cluster` comes with the Python package: install kletka[cluster] with pip, and use \
             its `kletka` command or `python -m kletka.cluster`")
                .into(),
        )),
        Tool::Man => {
            let mut page = Vec::new();
            man::write(grammar(), &mut page).map_err(batch::Error::Output)?;
            print(&page)
        }
        Tool::Info => print(info().as_bytes()),
        Tool::Completions { shell } => print(&completions::script(shell, grammar())),
    }
}

fn info() -> String {
    say!(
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
        _ => Err(Failure::Said(say!(
            "KLETKA_SIMD is {cap:?}, but must be avx512, avx2 or baseline"
        ))),
    }
}

/// The help of the innermost command that was given.
fn help_for(grammar: &mut Command, matches: &ArgMatches) -> String {
    if let Some((name, matches)) = matches.subcommand()
        && let Some(inner) = grammar.find_subcommand_mut(name)
    {
        return help_for(inner, matches);
    }
    grammar.render_help().ansi().to_string()
}

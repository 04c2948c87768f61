//! `kletka book`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use kletka::batch::Watcher;
use kletka::book::{self, Options};

use crate::failure::Failure;
use crate::flags::Flags;
use crate::output::{Output, is_stream};
use crate::screen::Screen;
use crate::sources::Sources;
use crate::system::{self, FileId};
use crate::{draft, forms};

const EXAMPLES: &str = "\
Examples:
  kletka book -o book.pdf --title \"Winter Puzzles\" --paper 6x9 --seed 7 \\
      --add sudoku,level=easy,n=6 --add sudoku,variant=killer,n=2 --add bimaru,n=4
  kletka book -o sheet.pdf --worksheet --add sudoku,file=examples/sudoku/puzzles.txt
  kletka book -o book.pdf --settings examples/book.toml";

#[derive(Args)]
struct Files {
    #[arg(help = phrase!("The PDF to write, whole or not at all; `-` for standard output"))]
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(help = phrase!("Read the settings from this TOML file; flags override it, but --add and --exclude add to it"))]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    #[arg(help = phrase!("Also write the book's puzzles to this file, for the next volume's --exclude"))]
    #[arg(long, value_name = "FILE")]
    save_puzzles: Option<PathBuf>,
}

fn settings() -> Flags {
    Flags::settings_without(&["shard"])
}

pub fn grammar() -> Command {
    Files::augment_args(Command::new("book"))
        .args(Flags::of::<Options>().arguments())
        .mut_arg("sections", |add| add.required_unless_present("settings"))
        .args(settings().arguments())
        .mut_arg("timeout", |it| {
            it.help(phrase!("Give up on the book if one puzzle takes this long"))
        })
        .about(phrase!(
            "Make a print-ready book of puzzles and answers, as a PDF"
        ))
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<u8, Failure> {
    let files = Files::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    let stored = files
        .settings
        .as_ref()
        .map(Options::from_toml_file)
        .transpose();
    let stored = stored.map_err(|error| Failure::Said(error.to_string()))?;
    let options = (Flags::of::<Options>().given(matches)).over(stored.unwrap_or_default())?;
    let settings = settings().options(matches)?;

    let sources = sources(&options, files.settings.as_deref());
    for path in [&files.output].into_iter().chain(&files.save_puzzles) {
        if path != "-" && !is_stream(path) {
            (sources.spare(path)).map_err(|error| Failure::Said(error.to_string()))?;
        }
    }
    vet_names(&files.output, files.save_puzzles.as_deref()).map_err(Failure::Said)?;
    // Opened first, so that a mistyped folder is found before the long work.
    let mut pdf = Target::open(&files.output)?;
    let mut saved = files
        .save_puzzles
        .as_deref()
        .map(Target::open)
        .transpose()?;
    let screen = Screen::new();
    let book = match book::make(&options, &settings, &screen) {
        Ok(book) => book,
        Err(error) => {
            screen.message(&format!("kletka: {error}"));
            return Ok(error.exit_code());
        }
    };
    drop(screen);
    pdf.write(&book.pdf)?;
    if let Some(saved) = &mut saved {
        saved.write(book.saved_puzzles.as_bytes())?;
    }
    Target::keep_all([pdf].into_iter().chain(saved)).map(|()| 0)
}

/// Every file that the book is made from.
fn sources(options: &Options, settings: Option<&Path>) -> Sources {
    let sections = options.sections.iter();
    let paths = (sections.flat_map(|it| it.file.iter().chain(&it.exclude)))
        .chain(&options.exclude)
        .chain(&options.font)
        .chain(&options.bold_font);
    let mut sources = Sources::default();
    for path in paths.map(PathBuf::as_path).chain(settings) {
        sources.add(FileId::of(path));
    }
    sources
}

fn vet_names(pdf: &Path, saved: Option<&Path>) -> Result<(), String> {
    if pdf == "-" && io::stdout().is_terminal() {
        return Err(say!("a terminal can't show a PDF; use `-o NAME.pdf`"));
    }
    if pdf
        .extension()
        .is_some_and(|end| !end.eq_ignore_ascii_case("pdf"))
        && !is_stream(pdf)
    {
        return Err(say!("a book is a PDF, so it can't be {}", pdf.display()));
    }
    let Some(saved) = saved else { return Ok(()) };
    let file = |path: &Path| match path == "-" {
        true => FileId::behind(io::stdout()),
        false => FileId::of(path),
    };
    let is_shared = draft::place_of(saved).is_some_and(|it| Some(it) == draft::place_of(pdf))
        || file(saved).is_some_and(|it| Some(it) == file(pdf));
    let name = saved.display();
    if is_shared {
        return Err(say!(
            "{name} is already in use for this book; save the puzzles under another name"
        ));
    }
    match forms::of_path(saved).is_some() || forms::promises_a_format(saved) {
        true => Err(say!(
            "saved puzzles are plain text, so they can't be {name}; use a name such as NAME.txt"
        )),
        false => Ok(()),
    }
}

struct Target<'a>(Output, &'a Path);

impl<'a> Target<'a> {
    fn open(path: &'a Path) -> Result<Self, Failure> {
        let output = Output::open(Some(path).filter(|&path| path != "-"));
        Ok(Self(output.map_err(|error| failed(path, error))?, path))
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let written = self.0.write_all(bytes).and_then(|()| self.0.flush());
        written.map_err(|error| failed(self.1, error))
    }

    /// A book and its list of puzzles must agree, so neither is replaced until both are ready.
    fn keep_all(targets: impl Iterator<Item = Self>) -> Result<(), Failure> {
        let _held = system::hold_signals();
        let mut all = Vec::new();
        for Self(output, path) in targets {
            let ready = output.finish().map_err(|error| failed(path, error))?;
            all.extend(ready.map(|ready| (ready, path)));
        }
        (all.into_iter())
            .try_for_each(|(ready, path)| ready.keep().map_err(|error| failed(path, error)))
    }
}

fn failed(path: &Path, error: io::Error) -> Failure {
    Failure::unwritten(Some(path), error)
}

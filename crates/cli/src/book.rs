//! `kletka book`

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;
use kletka::Settings;
use kletka::batch::Watcher;
use kletka::book::{self, Language, Options, Paper, Section};

use crate::common::{Decoding, one_of, seconds};
use crate::output::{Output, is_stream};
use crate::screen::Screen;
use crate::sources::Sources;
use crate::system::{self, FileId};
use crate::{Failure, draft, forms};

pub const EXAMPLES: &str = "\
Examples:
  kletka book -o book.pdf --title \"Winter Puzzles\" --paper 6x9 --seed 7 \\
      --add sudoku,level=easy,n=6 --add sudoku,variant=killer,n=2 --add bimaru,n=4
  kletka book -o sheet.pdf --worksheet --add sudoku,file=examples/sudoku/puzzles.txt
  kletka book -o book.pdf --settings examples/book.toml";

#[derive(Args)]
pub struct Book {
    /// The PDF to write, whole or not at all; `-` for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A section: sudoku, bimaru, magic or pentamagic, then n=N, title=T, and either the options of
    /// that kind's `generate` or file=PATH; may be repeated
    #[arg(
        long,
        value_name = "KIND,OPTION=VALUE,...",
        required_unless_present = "settings"
    )]
    add: Vec<Section>,
    /// Read the settings from this TOML file; flags override it, but --add and --exclude add to it
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// Make the same bytes each time [default: a fresh seed, reported on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Repeat no puzzle of this file, saved or of any one kind; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Also write the book's puzzles to this file, for the next volume's --exclude
    #[arg(long, value_name = "FILE")]
    save_puzzles: Option<PathBuf>,
    /// Print a Sudoku by the rules that were read, even if its file has more in words or drawings
    #[arg(long)]
    ignore_unread_rules: bool,

    #[command(flatten)]
    decoding: Decoding,

    #[command(flatten)]
    look: Look,

    /// How many threads to use [default: all cores]
    #[arg(short = 'j', long, value_name = "N", help_heading = "Work")]
    threads: Option<NonZeroUsize>,
    /// Give up on the book if one puzzle takes this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Work")]
    timeout: Option<f64>,
}

#[derive(Args)]
#[command(next_help_heading = "Look")]
struct Look {
    /// The title [default: Puzzles]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A line under the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// The author
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// a4, a5, letter, or WxH as in 6x9 (inches) or 170x240mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// 1, 2, 4 or 6 puzzles a page [default: as many as suit their size]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Larger type and grids
    #[arg(long)]
    large_print: bool,
    /// Loose sheets, with no front matter
    #[arg(long)]
    worksheet: bool,
    /// Use colour [default: black ink alone]
    #[arg(long, alias = "color")]
    colour: bool,
    /// The language of the fixed words [default: en]
    #[arg(long, value_name = "L", value_parser = one_of(Language::ALL, Language::name))]
    language: Option<Language>,
    /// A TrueType or OpenType font [default: Noto Sans, built in]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// The font for bold type [default: that of --font]
    #[arg(long, value_name = "FILE")]
    bold_font: Option<PathBuf>,
}

impl Look {
    fn put_over(self, options: &mut Options) {
        options.title = self.title.or(options.title.take());
        options.subtitle = self.subtitle.or(options.subtitle.take());
        options.author = self.author.or(options.author.take());
        options.paper = self.paper.unwrap_or_else(|| options.paper.clone());
        options.per_page = self.per_page.or(options.per_page);
        options.large_print |= self.large_print;
        options.worksheet |= self.worksheet;
        options.colour |= self.colour;
        options.language = self.language.unwrap_or(options.language);
        options.font = self.font.or(options.font.take());
        options.bold_font = self.bold_font.or(options.bold_font.take());
    }
}

impl Book {
    pub fn run(self) -> Result<u8, Failure> {
        let stored = self
            .settings
            .as_ref()
            .map(Options::from_toml_file)
            .transpose();
        let mut options = stored
            .map_err(|error| Failure::Said(error.to_string()))?
            .unwrap_or_default();
        self.look.put_over(&mut options);
        options.seed = self.seed.or(options.seed);
        options.sections.extend(self.add);
        options.exclude.extend(self.exclude);
        options.ignore_unread_rules |= self.ignore_unread_rules;
        let mut settings = Settings::default();
        (settings.threads, settings.timeout) = (self.threads, self.timeout);
        settings.encoding = self.decoding.encoding;

        let sources = sources(&options, self.settings.as_deref());
        for path in [&self.output].into_iter().chain(&self.save_puzzles) {
            if path != "-" && !is_stream(path) {
                (sources.spare(path)).map_err(|error| Failure::Said(error.to_string()))?;
            }
        }
        vet_names(&self.output, self.save_puzzles.as_deref()).map_err(Failure::Said)?;
        // Opened first, so that a mistyped folder is found before the long work.
        let mut pdf = Target::open(&self.output)?;
        let mut saved = self.save_puzzles.as_deref().map(Target::open).transpose()?;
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
        return Err("a terminal can't show a PDF; use `-o NAME.pdf`".into());
    }
    if pdf
        .extension()
        .is_some_and(|end| !end.eq_ignore_ascii_case("pdf"))
        && !is_stream(pdf)
    {
        return Err(format!("a book is a PDF, so it can't be {}", pdf.display()));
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
        return Err(format!(
            "{name} is already in use for this book; save the puzzles under another name"
        ));
    }
    match forms::of_path(saved).is_some() || forms::promises_a_format(saved) {
        true => Err(format!(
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

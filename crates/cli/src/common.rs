//! The arguments that every verb takes, and running a job with them.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kletka::batch::{self, Form, Input, Job, Style, Summary, Watcher};
use kletka::{Series, Settings, Shard, unstable};

use crate::Failure;
use crate::numbered::{MOST_FILES, Numbered};
use crate::output::{Output, is_stream};
use crate::screen::Screen;
use crate::system;

/// Extensions that promise something other than the text we would write under that name.
const NOT_TEXT: &[&str] = &[
    "jpg", "jpeg", "gif", "gz", "zip", "xlsx", "xls", "ods", "docx", "xml", "parquet", "npy", "npz",
];

#[derive(Args)]
pub struct Common {
    /// A file, `-` for standard input (the default), or the puzzle itself
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    running: Running,
}

/// The arguments of every `generate`.
#[derive(Args)]
pub struct Generating {
    /// How many to generate
    #[arg(short, value_name = "N", default_value_t = 1)]
    n: u64,

    /// Make the same puzzles each time [default: a fresh seed, which --json reports]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    running: Running,
}

/// Where the results go and how the work is done, whether or not there is anything to read.
#[derive(Args)]
pub struct Running {
    /// Write to this file, whole or not at all; its extension picks the form
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// The form of the results [default: drawn on a terminal, otherwise plain]
    #[arg(long, value_name = "FORM", help_heading = "Output")]
    #[arg(value_parser = one_of(Form::ALL, Form::name))]
    to: Option<Form>,

    /// Print one JSON object per result per line
    #[arg(long, conflicts_with = "to", help_heading = "Output")]
    json: bool,

    /// How many threads to use [default: all cores]
    #[arg(short = 'j', long, value_name = "N", help_heading = "Work")]
    threads: Option<NonZeroUsize>,

    /// Give up on a puzzle after this long, and print `stopped`
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Work")]
    timeout: Option<f64>,

    /// Do only part I of N: of each search for count and list, of the candidates for generate,
    /// otherwise of the records
    #[arg(long, value_name = "I/N", help_heading = "Work")]
    shard: Option<Shard>,
}

/// Parses one of a library type's `values` by name.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values = values.iter().copied();
    PossibleValuesParser::new(values.clone().map(name)).try_map(move |given| {
        let found = values.clone().find(|&value| name(value) == given);
        found.ok_or("unknown name")
    })
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds.ok_or("expected a number of seconds above 0")
}

impl Common {
    /// Runs the job, and returns the exit code.
    pub fn run(self, job: Job) -> Result<u8, Failure> {
        let inputs = self.inputs(&job)?;
        self.refuse_own_output()?;
        self.running.run(job, inputs)
    }

    /// After `kletka sudoku solve a.txt >> a.txt`, results would be read back until the disk is full.
    fn refuse_own_output(&self) -> Result<(), Failure> {
        let mut paths = self.inputs.iter().map(Path::new);
        let is_read_back = match self.inputs.is_empty() {
            true => system::is_standard_output(None),
            false => {
                paths.any(|path| system::is_standard_output(Some(path).filter(|&it| it != "-")))
            }
        };
        match is_read_back && self.running.file().is_none() {
            true => Err(Failure::Said(
                "the output is also an input; to replace a file, use -o".into(),
            )),
            false => Ok(()),
        }
    }

    fn inputs(&self, job: &Job) -> Result<Vec<Input>, Failure> {
        system::widen_pipe(io::stdin());
        match &self.inputs[..] {
            [] if io::stdin().is_terminal() => Err(Failure::NoInput),
            [] => Ok(vec![Input::stdin()]),
            arguments => arguments
                .iter()
                .map(|argument| Ok(unstable::argument(job, argument)?))
                .collect(),
        }
    }
}

impl Generating {
    pub fn settings(&self) -> Settings {
        self.running.settings()
    }

    /// Runs the job that `job` makes for the series asked for, and returns the exit code.
    pub fn run(self, job: impl FnOnce(Series) -> Result<Job, Failure>) -> Result<u8, Failure> {
        self.running.allows(self.n)?;
        let mut series = Series::default();
        (series.n, series.seed) = (self.n, self.seed);
        self.running.run(job(series)?, Vec::new())
    }
}

impl Running {
    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.threads = self.threads;
        settings.timeout = self.timeout;
        settings.shard = self.shard.unwrap_or_default();
        settings
    }

    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    /// Refuses too many pictures before any is made.
    fn allows(&self, results: u64) -> Result<(), Failure> {
        let is_limited = match self.style(self.file(), false)?.form {
            Form::Svg | Form::Png => self.file().is_some_and(|path| !is_stream(path)),
            form => form == Form::Pdf,
        };
        match is_limited && results > MOST_FILES {
            true => Err(Failure::Said(format!(
                "one run may make at most {MOST_FILES} pages or numbered files"
            ))),
            false => Ok(()),
        }
    }

    /// Runs the job on these inputs, and returns the exit code.
    pub fn run(self, job: Job, inputs: Vec<Input>) -> Result<u8, Failure> {
        let file = self.file();
        let on_terminal = file.is_none() && io::stdout().is_terminal();
        let style = self.style(file, on_terminal)?;
        let settings = self.settings();

        let failed = |error: io::Error| match file {
            Some(path) if error.kind() != io::ErrorKind::BrokenPipe => {
                Failure::Said(format!("can't write {}: {error}", path.display()))
            }
            _ => batch::Error::Output(error).into(),
        };
        let finished = |result| match result {
            Err(batch::Error::Output(error)) => Err(failed(error)),
            result => Ok(result?),
        };
        // A run that could read nothing at all should not replace the file from a good one.
        let is_worth_keeping = |summary: Summary| {
            summary.errors == 0 || summary.yes + summary.no + summary.stopped > 0
        };
        let screen = Screen::new();
        if let (Some(path), Form::Svg | Form::Png) =
            (file.filter(|path| !is_stream(path)), style.form)
        {
            let mut files = Numbered::new(path, style.form);
            let summary = finished(job.draw(inputs, &settings, &screen, |it| files.add(it)))?;
            if is_worth_keeping(summary) {
                files.keep().map_err(failed)?;
                files.news().inspect(|news| screen.message(news));
            }
            return Ok(summary.exit_code());
        }
        let mut output = Output::open(file).map_err(failed)?;
        let mut shared = screen.share(&mut output, on_terminal);
        let summary = finished(job.run(inputs, &mut shared, style, &settings, &screen))?;
        drop(shared);
        // Other programs would fail on such a file, or see only its first puzzle.
        let results = summary.yes + summary.no + summary.stopped + summary.errors;
        if self.to.is_none() && matches!(style.form, Form::Sdk | Form::Ipuz) && results > 1 {
            return Err(Failure::Said(format!(
                "an .{0} file holds one puzzle, not {results}; write an .opensudoku or .sdm file, or add `--to {0}` to have them one after another",
                style.form
            )));
        }
        if is_worth_keeping(summary) {
            output.keep().map_err(failed)?;
        }
        Ok(summary.exit_code())
    }

    fn style(&self, file: Option<&Path>, on_terminal: bool) -> Result<Style, Failure> {
        let asked = self.json.then_some(Form::Json).or(self.to);
        let extension = file.and_then(Path::extension).unwrap_or_default();
        if asked.is_none()
            && NOT_TEXT
                .iter()
                .any(|name| extension.eq_ignore_ascii_case(name))
        {
            return Err(Failure::Said(format!(
                "can't write a .{} file; choose another extension, or a form with --to",
                extension.display()
            )));
        }
        let usual = if on_terminal {
            Form::Drawn
        } else {
            Form::Plain
        };
        let mut style = Style::from(
            asked
                .or(file.and_then(crate::forms::of_path))
                .unwrap_or(usual),
        );
        if on_terminal && matches!(style.form, Form::Png | Form::Pdf) {
            let advice = format!("a terminal can't show a {0}; add `-o NAME.{0}`", style.form);
            return Err(Failure::Said(advice));
        }
        let choice = anstream::AutoStream::choice(&io::stdout());
        style.colour = file.is_none() && choice != anstream::ColorChoice::Never;
        Ok(style)
    }
}

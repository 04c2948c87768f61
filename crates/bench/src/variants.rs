//! The suite for variant Sudoku, each timed alone from its text to the proof of its status.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use kletka::sudoku::Puzzle;
use kletka::{Settings, Status};
use kletka_core::read::json;

use crate::program::Program;
use crate::race::Bench;
use crate::table::{self, figure};

const STOPPED: &str = "stopped";
const WORST: usize = 5;

#[derive(Args)]
pub struct Options {
    /// One JSON object a line, with `name`, `puzzle` and `status`
    #[arg(long, value_name = "FILE")]
    puzzles: PathBuf,

    /// A solver that reads a puzzle a line, and prints its seconds and the status of each
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Program,

    /// The most that one puzzle may take; given to the peer as `--timeout SECONDS`
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    timeout: f64,

    /// Take only every Nth puzzle
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,

    /// Take only the puzzles with this in their names
    #[arg(long, value_name = "TEXT", default_value = "")]
    named: String,

    /// Also print each puzzle's times
    #[arg(long)]
    each: bool,
}

struct Case {
    name: String,
    puzzle: String,
    status: String,
}

/// What a program made of one puzzle.
struct Answer {
    seconds: f64,
    status: String,
}

pub fn run(bench: &Bench, options: &Options) -> Result<()> {
    let cases = read(options)?;
    let cap = Duration::try_from_secs_f64(options.timeout)?;
    let ours = cases.iter().map(|case| time(bench, case, cap));
    let ours = ours.collect::<Result<Vec<_>>>()?;
    let theirs = ask(bench, options, &cases)?;
    let programs = [("Kletka", &ours), (&options.peer.name, &theirs)];

    let columns = ["Decided", "Seconds", "Geometric mean, ms", "Times Kletka's"];
    table::head("Variant Sudoku, one thread", "Program", columns);
    for (name, answers) in programs {
        for (case, answer) in cases.iter().zip(answers) {
            let is_right = answer.status == case.status || answer.status == STOPPED;
            ensure!(is_right, "{name} says `{}` of {}", answer.status, case.name);
        }
        let decided = answers.iter().filter(|it| it.status != STOPPED).count();
        let decided = format!("{decided} of {}", cases.len());
        let total = answers.iter().map(|it| it.seconds).sum();
        let mean = geometric_mean(answers);
        let figures = [total, mean * 1e3, mean / geometric_mean(&ours)].map(figure);
        table::row(name, [decided].into_iter().chain(figures));
    }

    let ratio = |index: usize| theirs[index].seconds / ours[index].seconds;
    let list = |title: &str, indices: &[usize]| {
        let peer = format!("{}, ms", options.peer.name);
        table::head(title, "Puzzle", ["Kletka, ms", &peer, "Times Kletka's"]);
        for &index in indices {
            let [our, their] = [&ours, &theirs].map(|answers| answers[index].seconds * 1e3);
            table::row(&cases[index].name, [our, their, ratio(index)].map(figure));
        }
    };
    let mut indices = Vec::from_iter(0..cases.len());
    if options.each {
        list("Each puzzle", &indices);
    }
    indices.sort_by(|&a, &b| ratio(a).total_cmp(&ratio(b)));
    indices.truncate(WORST);
    list("Where Kletka does worst", &indices);
    Ok(())
}

fn geometric_mean(answers: &[Answer]) -> f64 {
    let logarithms: f64 = answers.iter().map(|answer| answer.seconds.ln()).sum();
    (logarithms / answers.len() as f64).exp()
}

/// The best of the rounds, which end early once they have taken `--run-time`.
fn time(bench: &Bench, case: &Case, cap: Duration) -> Result<Answer> {
    let (begun, mut best, mut status) = (Instant::now(), cap, STOPPED);
    for _ in 0..bench.rounds {
        let start = Instant::now();
        status = solve(&case.puzzle, cap).with_context(|| case.name.clone())?;
        best = best.min(start.elapsed());
        if begun.elapsed() >= bench.run_time {
            break;
        }
    }
    Ok(Answer {
        seconds: best.as_secs_f64(),
        status: status.into(),
    })
}

fn solve(text: &str, cap: Duration) -> Result<&'static str> {
    let puzzle: Puzzle = text.parse()?;
    let mut settings = Settings::default();
    settings.threads = Some(NonZeroUsize::MIN);
    settings.timeout = Some(cap.as_secs_f64());
    Ok(match puzzle.solve(&Default::default(), &settings)?.status {
        Status::Unique => "unique",
        Status::None => "none",
        Status::Several => "several",
        Status::Stopped => STOPPED,
        other => bail!("solving ended with {other:?}"),
    })
}

fn ask(bench: &Bench, options: &Options, cases: &[Case]) -> Result<Vec<Answer>> {
    let [input, output] = ["in.txt", "out.txt"].map(|name| bench.scratch.path().join(name));
    let lines = cases.iter().map(|case| format!("{}\n", case.puzzle));
    fs::write(&input, lines.collect::<String>())?;
    let peer = (options.peer.clone()).with_option("--timeout", &options.timeout.to_string());
    peer.time(&input, Some(&output))?;
    let parse = |line: &str| {
        let (seconds, status) = line.split_once(' ')?;
        Some(Answer {
            seconds: options.timeout.min(seconds.parse().ok()?),
            status: status.into(),
        })
    };
    let answers: Option<Vec<_>> = fs::read_to_string(&output)?.lines().map(parse).collect();
    answers
        .filter(|answers| answers.len() == cases.len())
        .with_context(|| format!("{} must print seconds and a status for each", peer.name))
}

fn read(options: &Options) -> Result<Vec<Case>> {
    let path = options.puzzles.display();
    let text =
        fs::read_to_string(&options.puzzles).with_context(|| format!("can't read {path}"))?;
    let mut cases = Vec::new();
    for (number, line) in (1..).zip(text.lines()).step_by(options.every.get()) {
        let object = json::parse(number, line)?;
        let fields = ["name", "puzzle", "status"].map(|key| object[key].as_str().map(String::from));
        let [Some(name), Some(puzzle), Some(status)] = fields else {
            bail!("{path}:{number}: expected `name`, `puzzle` and `status`");
        };
        if name.contains(&options.named) {
            cases.push(Case {
                name,
                puzzle,
                status,
            });
        }
    }
    ensure!(!cases.is_empty(), "no puzzle of {path} is chosen");
    Ok(cases)
}

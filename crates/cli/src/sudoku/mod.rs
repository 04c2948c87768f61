//! `kletka sudoku ...`

mod equivalents;
mod generate;
mod hint;

use clap::{Args, Subcommand};
use kletka::sudoku::{BoxShape, CountOptions, Jobs, Layout, ListOptions, SolveOptions};

use crate::Failure;
use crate::common::{Common, one_of};

#[derive(Subcommand)]
pub enum Verb {
    /// Say whether the digits present break a rule, without solving
    #[command(after_help = "Example:\n  kletka sudoku check examples/sudoku/clash.json")]
    Check(Puzzles),

    /// Print each puzzle's solution, proved to be the only one
    #[command(after_help = "Example:\n  kletka sudoku solve examples/sudoku/puzzles.txt")]
    Solve {
        /// Print one solution, always the same one, even if there are others
        #[arg(long)]
        any: bool,
        #[command(flatten)]
        puzzles: Puzzles,
    },

    /// Print how many solutions each puzzle has
    #[command(
        after_help = "Example:\n  kletka sudoku count examples/sudoku/ambiguous.txt --limit 0"
    )]
    Count {
        /// Stop at N and print `N+`; 0 lifts the limit [default: 1000000, or none with --shard]
        #[arg(long, value_name = "N")]
        limit: Option<u64>,
        #[command(flatten)]
        puzzles: Puzzles,
    },

    /// Print every solution; those of a classic 9x9 in dictionary order
    #[command(
        after_help = "Example:\n  kletka sudoku list examples/sudoku/ambiguous.txt --limit 3"
    )]
    List {
        /// Stop after N solutions of each puzzle [default: no limit]
        #[arg(long, value_name = "N")]
        limit: Option<u64>,
        #[command(flatten)]
        puzzles: Puzzles,
    },

    /// Make new puzzles, each proved to have one solution
    #[command(after_help = "Example:\n  kletka sudoku generate -n 5 --clues 28..32")]
    Generate(generate::Generate),

    /// Print the rating, the level and the hardest technique needed
    #[command(after_help = "Example:\n  kletka sudoku rate examples/sudoku/puzzles.txt")]
    Rate(Puzzles),

    /// Solve as a person would, and give each step in a sentence
    #[command(after_help = "Example:\n  kletka sudoku explain examples/sudoku/grid.txt")]
    Explain(Puzzles),

    /// Give the next step from your position, or name your wrong entries
    #[command(
        after_help = "Example:\n  kletka sudoku hint examples/sudoku/grid.txt --entries r1c1=4,r1c2=9"
    )]
    Hint(hint::Hint),

    /// Drop clues for as long as one solution remains
    #[command(after_help = "Example:\n  kletka sudoku minimize examples/sudoku/puzzles.txt")]
    Minimize(generate::Minimize),

    /// Print the least of each puzzle's equivalents, which is the same for all of them
    #[command(after_help = "Example:\n  kletka sudoku canon examples/sudoku/puzzles.txt --unique")]
    Canon(equivalents::Canon),

    /// Print random equivalents of each puzzle
    #[command(after_help = "Example:\n  kletka sudoku shuffle examples/sudoku/grid.txt -n 5")]
    Shuffle(equivalents::Shuffle),

    /// Print the same puzzles in another form
    #[command(
        after_help = "Example:\n  kletka sudoku convert examples/sudoku/puzzles.txt --to leetcode"
    )]
    Convert(Puzzles),
}

#[derive(Args)]
pub struct Puzzles {
    /// Accept only this layout [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Layout::ALL, Layout::name))]
    from: Option<Layout>,
    /// The rows and columns of a box, for puzzles that are only digits [default: as square as
    /// possible, and no taller than wide]
    #[arg(long = "box", value_name = "HxW", value_parser = box_shape)]
    boxes: Option<BoxShape>,
    /// Go by the rules that were read, even if a puzzle has more in words, drawings or unknown keys
    #[arg(long)]
    ignore_unread_rules: bool,
    #[command(flatten)]
    common: Common,
}

fn box_shape(text: &str) -> Result<BoxShape, String> {
    text.parse()
        .map_err(|error: kletka::ReadError| error.cause().into())
}

impl Puzzles {
    fn run(self, job: impl FnOnce(Jobs) -> kletka::batch::Job) -> Result<u8, Failure> {
        let mut jobs = Jobs::default();
        jobs.from = self.from;
        jobs.boxes = self.boxes;
        jobs.ignore_unread_rules = self.ignore_unread_rules;
        self.common.run(job(jobs))
    }
}

impl Verb {
    pub fn run(self) -> Result<u8, Failure> {
        match self {
            Self::Check(puzzles) => puzzles.run(Jobs::check),
            Self::Solve { any, puzzles } => {
                let mut options = SolveOptions::default();
                options.any = any;
                puzzles.run(|jobs| jobs.solve(options))
            }
            Self::Count { limit, puzzles } => {
                let mut options = CountOptions::default();
                options.limit = limit;
                puzzles.run(|jobs| jobs.count(options))
            }
            Self::List { limit, puzzles } => {
                let mut options = ListOptions::default();
                options.limit = limit;
                puzzles.run(|jobs| jobs.list(options))
            }
            Self::Generate(generate) => generate.run(),
            Self::Rate(puzzles) => puzzles.run(Jobs::rate),
            Self::Explain(puzzles) => puzzles.run(Jobs::explain),
            Self::Hint(hint) => hint.run(),
            Self::Minimize(minimize) => minimize.run(),
            Self::Canon(canon) => canon.run(),
            Self::Shuffle(shuffle) => shuffle.run(),
            Self::Convert(puzzles) => puzzles.run(Jobs::convert),
        }
    }
}

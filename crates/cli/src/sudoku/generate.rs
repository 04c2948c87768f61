//! `kletka sudoku generate` and `minimize`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use kletka::Level;
use kletka::batch::Input;
use kletka::sudoku::{
    BoxShape, GenerateOptions, MinimizeOptions, PuzzleMaker, Symmetry, Technique, Variant,
};
use kletka::unstable::spelling::{ratings, span};

use super::{Puzzles, box_shape};
use crate::Failure;
use crate::common::{Decoding, Generating, one_of};

use crate::screen::Screen;

#[derive(Args)]
pub struct Generate {
    /// The side, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The height and width of a box [default: as square as can be, and no taller than wide]
    #[arg(long = "box", value_name = "HxW", value_parser = box_shape)]
    boxes: Option<BoxShape>,
    /// Further rules
    #[arg(long, value_name = "V", value_parser = one_of(Variant::ALL, Variant::name))]
    variant: Option<Variant>,
    /// How hard; easy classic ones also get 36 to 42 clues and a choice of moves at every step
    #[arg(long, value_name = "L", value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// The rating: a number such as 7.2, or A..B with both ends included
    #[arg(long, value_name = "A..B", value_parser = ratings)]
    rating: Option<RangeInclusive<f64>>,
    /// A technique that the solve must use; without --level or --rating, its hardest
    #[arg(long, value_name = "TECHNIQUE", value_parser = one_of(Technique::ALL, Technique::name))]
    requires: Option<Technique>,
    /// How many clues: a number or A..B; 81 gives full grids [default: drop all that can go]
    #[arg(long, value_name = "A..B", value_parser = span::<usize>)]
    clues: Option<RangeInclusive<usize>>,
    /// The pattern of the clues [default: half-turn, or none with --minimal]
    #[arg(long, value_name = "S", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,
    /// Only puzzles from which no single clue can go
    #[arg(long)]
    minimal: bool,
    /// Make nothing equivalent to a puzzle in this file, or `-` for standard input; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    generating: Generating,
}

#[derive(Args)]
pub struct Minimize {
    /// Drop clues only together with their images, which keeps this symmetry [default: none]
    #[arg(long, value_name = "S", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,
    /// Drop the same clues each time [default: a fresh seed, which --json reports]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    puzzles: Puzzles,
}

impl Generate {
    pub fn run(mut self) -> Result<u8, Failure> {
        for path in &self.exclude {
            self.generating.also_read(path)?;
        }
        let mut options = GenerateOptions::default();
        (options.size, options.boxes) = (self.size, self.boxes);
        options.variant = self.variant;
        options.level = self.level;
        options.rating = self.rating;
        options.requires = self.requires;
        options.clues = self.clues;
        options.symmetry = self.symmetry;
        options.minimal = self.minimal;
        let mut maker = PuzzleMaker::new(&options)?;

        let open = |path: &PathBuf| match path.as_os_str() == "-" {
            true => Ok(Input::stdin()),
            false => Input::file(path),
        };
        let excluded: Result<Vec<_>, _> = self.exclude.iter().map(open).collect();
        let mut settings = self.generating.settings();
        settings.encoding = self.decoding.encoding;
        maker.exclude(excluded?, &settings, &Screen::new())?;
        self.generating.run(|series| Ok(maker.job(series)))
    }
}

impl Minimize {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = MinimizeOptions::default();
        (options.symmetry, options.seed) = (self.symmetry, self.seed);
        self.puzzles.run(|jobs| jobs.minimize(options))
    }
}

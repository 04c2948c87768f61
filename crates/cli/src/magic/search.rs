//! `kletka magic count` and `list`.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kletka::magic::{By, Class, CountOptions, ListOptions, Method};

use super::Squares;
use super::complete::Material;
use crate::Failure;
use crate::common::one_of;

/// Which squares are meant.
#[derive(Args)]
struct Which {
    /// Take a square and its rotations and reflections once, in its standard form
    #[arg(long)]
    unique: bool,
    /// Take only the squares of this class
    #[arg(long, value_parser = one_of(Class::ALL, Class::name))]
    class: Option<Class>,
    #[command(flatten)]
    material: Material,
    /// Take the squares that this method builds, at multiples of 4 up to 32
    #[arg(long, value_parser = one_of(&[Method::Dems], Method::name))]
    method: Option<Method>,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    which: Which,
    /// Print `VALUE COUNT` for each number at the centre
    #[arg(long, value_name = "WHAT", value_parser = by(), conflicts_with = "limit")]
    by: Option<By>,
    /// Stop at N and print `N+`; 0 lifts the limit [default: 1000000 for a partly filled square, unless --shard is given]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    #[command(flatten)]
    squares: Squares,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    which: Which,
    /// Stop after N squares [default: no limit]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    #[command(flatten)]
    squares: Squares,
}

fn by() -> impl TypedValueParser<Value = By> {
    PossibleValuesParser::new([PossibleValue::new("centre").alias("center")]).map(|_| By::Centre)
}

impl Count {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = CountOptions::default();
        options.unique = self.which.unique;
        options.class = self.which.class;
        options.method = self.which.method;
        options.by = self.by;
        options.limit = self.limit;
        options.sum = self.which.material.sum;
        options.numbers = self.which.material.numbers;
        self.squares.run(|jobs| jobs.count(options))
    }
}

impl List {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = ListOptions::default();
        options.unique = self.which.unique;
        options.class = self.which.class;
        options.method = self.which.method;
        options.limit = self.limit;
        options.sum = self.which.material.sum;
        options.numbers = self.which.material.numbers;
        self.squares.run(|jobs| jobs.list(options))
    }
}

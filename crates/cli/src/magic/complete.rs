//! `kletka magic solve` and `generate`, and the options that say which numbers a square holds.

use std::ops::RangeInclusive;

use clap::Args;
use kletka::magic::{GenerateOptions, PuzzleMaker, SolveOptions};

use super::Squares;
use crate::Failure;
use crate::common::Generating;

const MOST_NUMBERS: usize = 1_000_000;
const GREATEST_PRIME: i64 = 10_000_000;

/// What the square is made of, if not 1 to n².
#[derive(Args)]
pub struct Material {
    /// Choose from these numbers: a list such as `-4..4`, `1,3,10..20` or `primes:3..500` [default: 1 to n²]
    #[arg(long, value_name = "LIST", value_parser = set, allow_hyphen_values = true)]
    numbers: Option<Set>,
    /// The magic sum; without --numbers, any distinct positive numbers will do
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub sum: Option<i64>,
}

#[derive(Clone)]
struct Set(Vec<i64>);

impl Material {
    pub fn numbers(self) -> Option<Vec<i64>> {
        self.numbers.map(|set| set.0)
    }
}

#[derive(Args)]
pub struct Solve {
    /// Print one solution, always the same one, even if there are others
    #[arg(long)]
    any: bool,
    #[command(flatten)]
    material: Material,
    #[command(flatten)]
    squares: Squares,
}

#[derive(Args)]
pub struct Generate {
    /// The order, from 3 to 6
    #[arg(value_name = "N")]
    order: usize,
    /// How many clues: a number or A..B [default: 2..4, 6..8, 11..13 or 18..21, by order]
    #[arg(long, value_name = "A..B", value_parser = span::<usize>)]
    clues: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    generating: Generating,
}

impl Solve {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = SolveOptions::default();
        options.any = self.any;
        options.sum = self.material.sum;
        options.numbers = self.material.numbers();
        self.squares.run(|jobs| jobs.solve(options))
    }
}

impl Generate {
    pub fn run(self) -> Result<u8, Failure> {
        let mut options = GenerateOptions::default();
        options.clues = self.clues;
        let maker = PuzzleMaker::new(self.order, &options)
            .map_err(|error| Failure::Said(error.to_string()))?;
        self.generating.run(|series| Ok(maker.job(series)))
    }
}

/// A number, or `A..B` with both ends included.
pub fn span<T: std::str::FromStr + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, String> {
    let (start, end) = text.split_once("..").unwrap_or((text, text));
    match (start.parse(), end.parse()) {
        (Ok(start), Ok(end)) if start <= end => Ok(start..=end),
        (Ok(_), Ok(_)) => Err(format!("the range `{text}` runs backwards")),
        _ => Err(format!(
            "`{text}` is neither a whole number nor a range A..B"
        )),
    }
}

fn set(text: &str) -> Result<Set, String> {
    // Otherwise `1..2,000` would be the numbers 1, 2 and 0.
    let is_thousands = |rest: &str| {
        rest.starts_with('0') && rest.bytes().take_while(u8::is_ascii_digit).count() == 3
    };
    if text.split(',').skip(1).any(is_thousands) {
        return Err("commas part the numbers; write each as plain digits".into());
    }
    let mut numbers = Vec::new();
    let items = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    for item in items.filter(|item| !item.is_empty()) {
        match item.strip_prefix("primes") {
            Some(range) => {
                let range = range
                    .strip_prefix(':')
                    .ok_or("say which primes, as in primes:2..1000")?;
                numbers.extend(primes(span(range)?)?);
            }
            None => numbers.extend(span::<i64>(item)?.take(MOST_NUMBERS + 1)),
        }
        if numbers.len() > MOST_NUMBERS {
            return Err(format!("the limit is {MOST_NUMBERS} numbers"));
        }
    }
    Ok(Set(numbers))
}

fn primes(range: RangeInclusive<i64>) -> Result<Vec<i64>, String> {
    if *range.end() > GREATEST_PRIME {
        return Err(format!("the limit for primes is {GREATEST_PRIME}"));
    }
    let mut composite = vec![false; (*range.end()).max(0) as usize + 1];
    let mut primes = Vec::new();
    for number in 2..composite.len() {
        if !composite[number] {
            composite
                .iter_mut()
                .step_by(number)
                .for_each(|multiple| *multiple = true);
            primes.push(number as i64);
        }
    }
    primes.retain(|prime| range.contains(prime));
    Ok(primes)
}

#[cfg(test)]
mod tests {
    use super::set;

    #[test]
    fn a_thousands_separator_is_not_two_numbers() {
        for list in ["1..2,000", "primes:2..10,000", "1,050, 7"] {
            assert!(set(list).is_err(), "{list}");
        }
        assert_eq!(set("1,0,07,100").unwrap().0, [1, 0, 7, 100]);
    }
}

//! From a section's options to its generator.

use std::collections::BTreeMap;
use std::str::FromStr;

use kletka_battleship::bimaru::api as bimaru;
use kletka_core::generate::{Key, run_avoiding};
use kletka_core::spelling::{fleet, ratings, size, span};
use kletka_core::work::{Work, go_on_if};
use kletka_core::{GaveUp, Level, Series};
use kletka_magic::api as magic;
use kletka_magic::pentamagic::api as pentamagic;
use kletka_sudoku::api as sudoku;
use kletka_sudoku::api::BoxShape;
use kletka_sudoku::generate::dig::Symmetry;
use kletka_sudoku::generate::variant::Variant;
use kletka_sudoku::logic::Technique;

use super::Kind;
use super::kinds::Proved;

pub(super) enum Recipe {
    Sudoku(Box<sudoku::PuzzleMaker>),
    Bimaru(bimaru::PuzzleMaker),
    Magic(magic::PuzzleMaker),
    Pentamagic(pentamagic::PuzzleMaker),
}

impl Kind {
    /// The options of its `generate`.
    pub(super) fn options(self) -> &'static [&'static str] {
        match self {
            Self::Sudoku => &[
                "size", "box", "variant", "level", "rating", "requires", "clues", "symmetry",
                "minimal",
            ],
            Self::Bimaru => &["size", "fleet", "level"],
            Self::Magic => &["order", "clues"],
            Self::Pentamagic => &[],
        }
    }
}

impl Recipe {
    pub fn new(kind: Kind, options: &BTreeMap<String, String>) -> Result<Self, String> {
        let given = Given(options);
        let recipe = match kind {
            Kind::Sudoku => {
                sudoku::PuzzleMaker::new(&given.sudoku()?).map(|maker| Self::Sudoku(maker.into()))
            }
            Kind::Bimaru => bimaru::PuzzleMaker::new(&given.bimaru()?).map(Self::Bimaru),
            Kind::Magic => magic::PuzzleMaker::new(&given.magic()?).map(Self::Magic),
            Kind::Pentamagic => {
                pentamagic::PuzzleMaker::new(&Default::default()).map(Self::Pentamagic)
            }
        };
        recipe.map_err(|error| error.to_string())
    }

    /// Makes the series, without any puzzle that has one of the keys to `avoid`.
    pub fn make(&self, series: Series, avoid: &[Key], work: Work) -> Result<Vec<Proved>, GaveUp> {
        let mut made = Vec::new();
        let take = |new: &mut Vec<Proved>| {
            made.append(new);
            go_on_if(true)
        };
        match self {
            Self::Sudoku(maker) => maker.run_avoiding(avoid, series, work, Proved::from, take),
            Self::Bimaru(maker) => run_avoiding(maker, avoid, series, work, Proved::from, take),
            Self::Magic(maker) => run_avoiding(maker, avoid, series, work, Proved::from, take),
            Self::Pentamagic(maker) => run_avoiding(maker, avoid, series, work, Proved::from, take),
        }?;
        Ok(made)
    }
}

struct Given<'a>(&'a BTreeMap<String, String>);

impl Given<'_> {
    fn get<T>(
        &self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let parse =
            |value: &String| parse(value.trim()).map_err(|cause| format!("{key}={value}: {cause}"));
        self.0.get(key).map(parse).transpose()
    }

    fn sudoku(&self) -> Result<sudoku::GenerateOptions, String> {
        let shape = |text: &str| BoxShape::from_str(text).map_err(|error| error.cause().into());
        let flag = |text: &str| text.parse().or(Err("expected true or false".into()));
        let mut options = sudoku::GenerateOptions::default();
        options.size = self.get("size", number)?;
        options.boxes = self.get("box", shape)?;
        options.variant = self.get("variant", |text| named(Variant::ALL, Variant::name, text))?;
        options.level = self.get("level", |text| named(Level::ALL, Level::name, text))?;
        options.rating = self.get("rating", ratings)?;
        options.requires = self.get("requires", |text| {
            named(Technique::ALL, Technique::name, text)
        })?;
        options.clues = self.get("clues", span)?;
        options.symmetry = self.get("symmetry", |text| {
            named(Symmetry::ALL, Symmetry::name, text)
        })?;
        options.minimal = self.get("minimal", flag)?.unwrap_or_default();
        Ok(options)
    }

    fn magic(&self) -> Result<magic::GenerateOptions, String> {
        let mut options = magic::GenerateOptions::default();
        options.order = self.get("order", number)?.unwrap_or(options.order);
        options.clues = self.get("clues", span)?;
        Ok(options)
    }

    fn bimaru(&self) -> Result<bimaru::GenerateOptions, String> {
        let mut options = bimaru::GenerateOptions::default();
        if let Some(size) = self.get("size", size)? {
            (options.width, options.height) = size;
        }
        options.fleet = self.get("fleet", fleet)?;
        options.level = self.get("level", |text| named(Level::ALL, Level::name, text))?;
        Ok(options)
    }
}

pub(super) fn named<T: Copy>(
    values: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, String> {
    let values = values.iter().copied();
    values
        .clone()
        .find(|&value| name(value) == text)
        .ok_or_else(|| {
            format!(
                "expected one of {}",
                Vec::from_iter(values.map(name)).join(", ")
            )
        })
}

pub(super) fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().or(Err("expected a whole number".into()))
}

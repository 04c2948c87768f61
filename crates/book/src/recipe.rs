//! From a section's options to its generator.

use kletka_battleship::bimaru::{SizeOption, api as bimaru};
use kletka_core::generate::{Key, run_avoiding};
use kletka_core::options::{Field, Given, Options};
use kletka_core::work::{Work, go_on_if};
use kletka_core::{Error, GaveUp, Series};
use kletka_magic::api as magic;
use kletka_magic::pentamagic::api as pentamagic;
use kletka_sudoku::api as sudoku;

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
    pub(super) fn fields(self) -> Vec<Field> {
        match self {
            Self::Sudoku => sudoku::GenerateOptions::offered(),
            Self::Bimaru => <(SizeOption, bimaru::GenerateOptions)>::offered(),
            Self::Magic => magic::GenerateOptions::offered(),
            Self::Pentamagic => pentamagic::GenerateOptions::offered(),
        }
    }
}

impl Recipe {
    pub fn new(kind: Kind, given: Given) -> Result<Self, Error> {
        Ok(match kind {
            Kind::Sudoku => Self::Sudoku(sudoku::PuzzleMaker::new(&given.only()?)?.into()),
            Kind::Bimaru => {
                let (size, options): (SizeOption, _) = given.only()?;
                Self::Bimaru(bimaru::PuzzleMaker::new(&size.over(options))?)
            }
            Kind::Magic => Self::Magic(magic::PuzzleMaker::new(&given.only()?)?),
            Kind::Pentamagic => Self::Pentamagic(pentamagic::PuzzleMaker::new(&given.only()?)?),
        })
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

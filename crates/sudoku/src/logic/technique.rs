//! The techniques, and the scale that they are rated on.

use std::fmt;
use std::ops::RangeInclusive;

pub use kletka_core::Level;
use kletka_core::level_of;
use kletka_core::message::Phrase;

use super::table::with_techniques;

/// A difficulty on Sudoku Explainer's scale, in tenths: `Rating(72)` prints as 7.2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub u8);

impl Rating {
    /// The number that reports carry, such as 7.2.
    pub fn number(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that this rating falls in.
    pub fn level(self) -> Level {
        level_of(self.0)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// How hard a solve was: its hardest step, and the first of those if several tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The rating of that step.
    pub rating: Rating,
    /// Its technique.
    pub technique: Technique,
}

/// What a puzzle must have for a technique to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// It holds on any grid.
    Nothing,
    /// It is unsound unless there is exactly one solution.
    OneSolution,
    /// Only a killer can call for it.
    Cages,
}

/// The title, the least and the greatest rating, and the needs.
struct Row(Phrase, u8, u8, Needs);

macro_rules! declare_techniques {
    ($(
        $(#[$about:meta])*
        $value:ident($name:literal, $title:literal, $least:literal..=$most:literal, $needs:ident) $finders:tt;
    )*) => {
        kletka_core::named! {
            /// A way to make a step.
            pub enum Technique { $($(#[$about])* $value = $name,)* }
        }

        const ROWS: &[Row] = &[$(Row(Phrase($title), $least, $most, Needs::$needs)),*];
    };
}

with_techniques!(declare_techniques);

#[doc(hidden)]
impl Technique {
    /// Its name as a heading, such as `XY-wing`.
    pub fn title(self) -> &'static str {
        ROWS[self as usize].0.text()
    }

    /// The rating of its easiest steps.
    #[inline]
    pub const fn least(self) -> Rating {
        Rating(ROWS[self as usize].1)
    }

    /// Bounds on the rating of its steps.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        self.least()..=self.most()
    }

    pub const fn most(self) -> Rating {
        Rating(ROWS[self as usize].2)
    }

    pub const fn needs(self) -> Needs {
        ROWS[self as usize].3
    }

    pub const fn needs_cages(self) -> bool {
        matches!(self.needs(), Needs::Cages)
    }
}

//! The list of rules. Each is a struct in a file here, with a [`Law`](law::Law) for what it means and a
//! [`Definition`] for all else. The fields of the structs are also the keys of our JSON.

pub(crate) mod definition;
pub(crate) mod law;
mod prelude;
pub(crate) mod public;
mod sampler;
mod validate;

mod arrow;
mod between;
mod cage;
mod diagonal;
mod digits;
mod extremes;
mod kropki;
mod little_killer;
mod neighbours;
mod palindrome;
mod quadruple;
mod region_sum;
mod regions;
mod renban;
mod sandwich;
mod thermometer;
mod whisper;
mod xv;

use std::any::Any;

use kletka_core::message::Phrase;
use kletka_core::seed::Stream;
use serde::{Deserialize, Serialize};

use self::definition::Definition;
pub use self::diagonal::Direction;
use self::sampler::Sampler;
use crate::variant::context::{Context, RuleList};

macro_rules! rules {
    ($($name:literal => $file:ident::$rule:ident,)*) => {
        $(pub use self::$file::$rule;)*

        /// One rule, or one marking on the grid.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(tag = "rule")]
        pub enum Rule {
            $(
                #[doc = concat!("See [`", stringify!($rule), "`].")]
                #[serde(rename = $name)]
                $rule($rule),
            )*
        }

        impl Rule {
            /// The name of every rule.
            pub const NAMES: &[&str] = &[$($name),*];

            /// What our JSON and our messages call it.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$rule(_) => $name,)*
                }
            }
        }

        $(impl From<$rule> for Rule {
            fn from(rule: $rule) -> Self {
                Self::$rule(rule)
            }
        })*

        /// `with_rule!(rule, it => it.draw(marks))` calls a method of the struct in a [`Rule`]. With
        /// `dyn`, the page's first module would hold every method of every rule.
        macro_rules! with_rule {
            ($value:expr, $it:ident => $body:expr) => {
                match $value {
                    $($crate::rules::Rule::$rule($it) => $body,)*
                }
            };
        }

        /// `each_kind!(R => R::TITLE)` is an array with a value for each of [`Rule::NAMES`].
        macro_rules! each_kind {
            ($kind:ident => $body:expr) => {
                [$({
                    type $kind = $crate::rules::$rule;
                    $body
                }),*]
            };
        }

        pub(crate) use {each_kind, with_rule};
    };
}

rules! {
    "diagonal" => diagonal::Diagonal,
    "region" => regions::Region,
    "windoku" => regions::Windoku,
    "disjoint-groups" => regions::DisjointGroups,
    "cage" => cage::Cage,
    "little-killer" => little_killer::LittleKiller,
    "arrow" => arrow::Arrow,
    "sandwich" => sandwich::Sandwich,
    "white-dot" => kropki::WhiteDot,
    "black-dot" => kropki::BlackDot,
    "x" => xv::X,
    "v" => xv::V,
    "greater-than" => thermometer::GreaterThan,
    "negative-white" => kropki::NegativeWhite,
    "negative-black" => kropki::NegativeBlack,
    "negative-xv" => xv::NegativeXv,
    "odd" => digits::Odd,
    "even" => digits::Even,
    "candidates" => digits::Candidates,
    "quadruple" => quadruple::Quadruple,
    "minimum" => extremes::Minimum,
    "maximum" => extremes::Maximum,
    "anti-knight" => neighbours::AntiKnight,
    "anti-king" => neighbours::AntiKing,
    "non-consecutive" => neighbours::NonConsecutive,
    "thermometer" => thermometer::Thermometer,
    "whisper" => whisper::Whisper,
    "renban" => renban::Renban,
    "palindrome" => palindrome::Palindrome,
    "between" => between::Between,
    "region-sum" => region_sum::RegionSum,
}

impl Rule {
    /// What a book calls the rule with this name, and what it says that it means.
    #[doc(hidden)]
    pub fn title_and_meaning(name: &str) -> Option<(Phrase, Phrase)> {
        Some(each_kind!(R => (R::TITLE, R::MEANING))[Self::place(name)?])
    }

    /// For tests: a random rule with this name. It may be malformed, or untrue of the `full` grid.
    #[doc(hidden)]
    pub fn sample(name: &str, full: Context, random: &mut Stream) -> Option<Self> {
        type Sample = fn(&mut Sampler) -> Rule;
        let samples = each_kind!(R => (|random| R::sample(random).into()) as Sample);
        Some(samples[Self::place(name)?](&mut Sampler::new(full, random)))
    }

    fn place(name: &str) -> Option<usize> {
        Self::NAMES.iter().position(|&it| it == name)
    }
}

impl RuleList for Vec<Rule> {
    fn rule(&self, index: usize) -> Option<&dyn Any> {
        Some(with_rule!(self.get(index)?, it => it))
    }
}

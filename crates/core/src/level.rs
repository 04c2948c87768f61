//! The levels of difficulty, which are the same for every kind that has ratings.

crate::named! {
    /// A band of ratings. Harder levels compare greater.
    #[derive(PartialOrd, Ord)]
    pub enum Level {
        /// Below 1.5.
        Easy = "easy",
        /// From 1.5, below 2.5.
        Medium = "medium",
        /// From 2.5, below 5.0.
        Hard = "hard",
        /// From 5.0.
        Diabolical = "diabolical",
    }
}

/// The level of a rating that is given in tenths.
#[inline]
pub fn level_of(tenths: u8) -> Level {
    match tenths {
        ..15 => Level::Easy,
        15..25 => Level::Medium,
        25..50 => Level::Hard,
        50.. => Level::Diabolical,
    }
}

//! The ratings that each level can have.

use std::ops::RangeInclusive;

use crate::logic::{Level, Rating};

/// The ratings of a level.
pub fn level_span(level: Level) -> RangeInclusive<Rating> {
    let ratings = (0..=u8::MAX).map(Rating);
    let mut own = ratings.filter(|rating| rating.level() == level);
    own.next().unwrap_or_default()..=own.next_back().unwrap_or_default()
}

//! Where a count or a list ends.

use crate::Shard;

const USUAL_COUNT: u64 = 1_000_000;

/// The limit that was asked for. With 0 or with none, there is no end.
pub fn as_asked(limit: Option<u64>) -> u64 {
    limit.filter(|&limit| limit > 0).unwrap_or(u64::MAX)
}

/// The limit where solutions are counted one by one. Shards must add up to the whole, so they have
/// none by default.
pub fn of_count(limit: Option<u64>, shard: Shard) -> u64 {
    as_asked(limit.or((shard == Shard::WHOLE).then_some(USUAL_COUNT)))
}

#[test]
fn only_a_whole_count_has_a_limit_by_default() {
    assert_eq!(of_count(None, Shard::WHOLE), 1_000_000);
    assert_eq!(of_count(None, Shard::new(1, 2).unwrap()), u64::MAX);
    assert_eq!(of_count(Some(0), Shard::WHOLE), u64::MAX);
}

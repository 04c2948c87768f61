//! The magic sums to try, where the rules and clues leave the sum open.

use std::collections::BTreeSet;

use super::pool::{UnusedNumbers, stride};

/// Up to this many evenly spaced sums are simply tried. Beyond that, so much work may go into
/// finding which of them can occur.
const MOST_SUMS: usize = 1 << 18;

/// In ascending order.
#[derive(Clone, Debug)]
pub(super) enum Sums {
    Listed(Vec<i64>),
    Spaced { least: i64, stride: i64, len: u64 },
}

impl Sums {
    /// At least all that `given` makes with `count` free numbers, of which there must be more.
    pub fn reachable(given: i64, count: usize, unused: &UnusedNumbers) -> Self {
        let free: Vec<i64> = unused.rising(i64::MIN).collect();
        let (stride, (least, greatest)) = (stride(&free), unused.sums(count));
        let len = ((greatest - least) / stride + 1) as u64;
        if len > MOST_SUMS as u64
            && let Some(sums) = subset_sums(&free, count)
        {
            return Self::Listed(sums.iter().map(|sum| given + sum).collect());
        }
        Self::Spaced {
            least: given + least,
            stride,
            len,
        }
    }

    /// Counts from the middle outwards, since most squares have a middling sum.
    pub fn get(&self, nth: u64) -> Option<i64> {
        let place = |len: u64| {
            (nth < len).then(|| match nth % 2 {
                0 => len / 2 + nth / 2,
                _ => len / 2 - nth.div_ceil(2),
            })
        };
        Some(match *self {
            Self::Listed(ref sums) => sums[place(sums.len() as u64)? as usize],
            Self::Spaced { least, stride, len } => least + stride * place(len)? as i64,
        })
    }
}

/// The sums of `count` of `numbers`, in order, unless they are too many to work out.
fn subset_sums(numbers: &[i64], count: usize) -> Option<Vec<i64>> {
    let mut by_count = vec![BTreeSet::new(); count + 1];
    by_count[0].insert(0);
    let mut work = 0;
    for number in numbers {
        for size in (0..count).rev() {
            let longer: Vec<i64> = by_count[size].iter().map(|sum| sum + number).collect();
            work += longer.len();
            if work > MOST_SUMS {
                return None;
            }
            by_count[size + 1].extend(longer);
        }
    }
    by_count.pop().map(Vec::from_iter)
}

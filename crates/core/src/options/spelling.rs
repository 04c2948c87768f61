//! How the values of options are written, both in flags and in the sections of a book.

use std::ops::RangeInclusive;
use std::str::FromStr;

const MOST_NUMBERS: usize = 1_000_000;
const GREATEST_PRIME: i64 = 10_000_000;

/// A whole number, or `A..B` with both ends included.
pub fn span<T: FromStr + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, String> {
    range(text).unwrap_or_else(|| Err(say!("`{text}` is neither a whole number nor a range A..B")))
}

/// A rating, or a range of them.
pub fn ratings(text: &str) -> Result<RangeInclusive<f64>, String> {
    range(text).unwrap_or_else(|| {
        Err(say!(
            "expected a rating such as 7.2, or a range such as 3..4.5"
        ))
    })
}

/// `None` unless both ends are numbers.
fn range<T: FromStr + PartialOrd>(text: &str) -> Option<Result<RangeInclusive<T>, String>> {
    // Floats would also parse from `nan`, and from the last `.5` of `2...5`.
    let parse = |end: &str| {
        let digits = end.trim_start_matches(['-', '+']);
        digits
            .starts_with(|c: char| c.is_ascii_digit())
            .then(|| end.parse::<T>().ok())?
    };
    let (start, end) = text.split_once("..").unwrap_or((text, text));
    let (start, end) = (parse(start)?, parse(end)?);
    Some(match start <= end {
        true => Ok(start..=end),
        false => Err(say!("the range `{text}` runs backwards")),
    })
}

pub fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds.ok_or_else(|| say!("expected a number of seconds above 0"))
}

/// `WxH`, or one number for a square.
pub fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text.split_once(['x', 'X', '×', 'х']);
    let (width, height) = sides.unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok();
    let sides = side(width).zip(side(height));
    sides.ok_or_else(|| say!("expected a width and a height from 1 to 64, as in 12x8"))
}

/// Lengths between commas or spaces.
pub fn fleet(text: &str) -> Result<Vec<usize>, String> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let lengths: Result<_, _> = words.map(str::parse).collect();
    lengths.map_err(|_| say!("expected the lengths of the ships, as in 4,3,3,2"))
}

/// Numbers, ranges and ranges of primes, as in `1,3,10..20` or `primes:3..500`.
pub fn numbers(text: &str) -> Result<Vec<i64>, String> {
    // Otherwise `1..2,000` would be the numbers 1, 2 and 0.
    let is_thousands = |rest: &str| {
        rest.starts_with('0') && rest.bytes().take_while(u8::is_ascii_digit).count() == 3
    };
    if text.split(',').skip(1).any(is_thousands) {
        return Err(say!("commas part the numbers; write each as plain digits"));
    }
    let mut numbers = Vec::new();
    let items = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    for item in items.filter(|item| !item.is_empty()) {
        match item.strip_prefix("primes") {
            Some(range) => {
                let range = range
                    .strip_prefix(':')
                    .ok_or(phrase!("say which primes, as in primes:2..1000"))?;
                numbers.extend(primes(span(range)?)?);
            }
            None => numbers.extend(span::<i64>(item)?.take(MOST_NUMBERS + 1)),
        }
        if numbers.len() > MOST_NUMBERS {
            return Err(say!("the limit is {MOST_NUMBERS} numbers"));
        }
    }
    Ok(numbers)
}

fn primes(range: RangeInclusive<i64>) -> Result<Vec<i64>, String> {
    if *range.end() > GREATEST_PRIME {
        return Err(say!("the limit for primes is {GREATEST_PRIME}"));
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
    use super::numbers;

    #[test]
    fn a_thousands_separator_is_not_two_numbers() {
        for list in ["1..2,000", "primes:2..10,000", "1,050, 7"] {
            assert!(numbers(list).is_err(), "{list}");
        }
        assert_eq!(numbers("1,0,07,100").unwrap(), [1, 0, 7, 100]);
    }
}

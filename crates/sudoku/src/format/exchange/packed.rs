//! JSON as links carry it: packed by lz-string and spelled in Base64.

use kletka_core::message::Phrase;
use kletka_core::read::{RECORD_LIMIT, text};

const DAMAGED: Phrase = Phrase("the packed puzzle is damaged or cut short");

pub fn pack(json: &str) -> String {
    lz_str::compress_to_base64(json)
}

pub fn unpack(payload: &str) -> Result<String, String> {
    // A `+` that has been through a web form is a space.
    let payload = payload.trim_end_matches('=').replace(' ', "+");
    // lz-string has a second alphabet for addresses.
    let payload = payload.replace('-', "/").replace('$', "");
    let sextets: Option<Vec<_>> = payload.bytes().map(sextet).collect();
    let too_long = || say!("{}, also when unpacked", text::too_long(RECORD_LIMIT));
    if !sextets
        .and_then(|sextets| fits(&sextets))
        .ok_or(DAMAGED.text())?
    {
        return Err(too_long());
    }
    // The library looks one letter past the end.
    let units = lz_str::decompress_from_base64(&(payload + "A")).ok_or(DAMAGED.text())?;
    Some(String::from_utf16_lossy(&units))
        .filter(|json| json.len() <= RECORD_LIMIT)
        .ok_or_else(too_long)
}

fn sextet(letter: u8) -> Option<u8> {
    match letter {
        b'A'..=b'Z' => Some(letter - b'A'),
        b'a'..=b'z' => Some(letter - b'a' + 26),
        b'0'..=b'9' => Some(letter - b'0' + 52),
        b'+' => Some(62),
        b'/' => Some(63),
        _ => None,
    }
}

/// Whether the text is within the limit, or `None` if the codes are damaged.
///
/// A megabyte can unpack to hundreds of gigabytes, and the library can't be told to stop. So this
/// follows the codes first, keeping only the length of each phrase.
fn fits(sextets: &[u8]) -> Option<bool> {
    let mut bits = (sextets.iter()).flat_map(|sextet| (0..6).rev().map(move |at| sextet >> at & 1));
    let mut read = |width: u32| {
        (0..width).try_fold(0, |number, at| {
            Some(number | usize::from(bits.next()?) << at)
        })
    };
    // The first three codes mean a narrow letter, a wide letter and the end.
    let mut lengths = vec![0; 3];
    let (mut total, mut last) = (0, None);
    while total <= RECORD_LIMIT {
        let length = match read(lengths.len().ilog2() + 1)? {
            2 => return Some(true),
            code @ (0 | 1) => {
                read(8 << code)?;
                lengths.push(1);
                1
            }
            code if code == lengths.len() => last? + 1,
            code => *lengths.get(code)?,
        };
        lengths.extend(last.map(|last| last + 1));
        last = Some(length);
        total += length;
    }
    Some(false)
}

#[cfg(test)]
mod tests {
    use kletka_core::seed;
    use rand::Rng;

    use super::*;

    #[test]
    fn any_text_comes_back_and_half_of_it_does_not() {
        let mut stream = seed::stream(1, 0);
        for length in 1..300 {
            let letter = |_| ['a', 'b', '{', 'é', 'я'][stream.random_range(0..1 + length % 5)];
            let text: String = (0..length).map(letter).collect();
            let payload = pack(&text);
            assert_eq!(unpack(&payload), Ok(text));
            assert_eq!(
                unpack(&payload[..payload.len() / 3]),
                Err(DAMAGED.to_string())
            );
        }
    }

    #[test]
    fn the_limit_holds_for_the_unpacked_text() {
        assert!(unpack(&pack(&" ".repeat(RECORD_LIMIT))).is_ok());
        let cause = unpack(&pack(&" ".repeat(RECORD_LIMIT + 1))).unwrap_err();
        assert!(cause.contains("1 MiB"), "{cause}");
    }
}

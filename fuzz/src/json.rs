//! Changes to JSON that keep it JSON, as changes to its bytes seldom do.

use kletka_core::seed::{self, Stream};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::Value;

const ODD_VALUES: &str = r#"[null, true, false, "", [], {}, [[]], -1, 0, 1, 2, 4, 9, 10, 25, 26, 64,
    255, 256, 65536, 4294967295, 4294967296, 18446744073709551615, 0.5, 1e300, "0", "1", "99",
    "4294967295", "r1c1", "R1C2", "R2C2", "R0C0", "R0C1", "R9C9", "R10C10", "R26C26", "r1", "c1"]"#;

/// A mutator for `fuzz_mutator!`. Half the time it changes one value of an input that is JSON.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    if seed.is_multiple_of(2)
        && let Ok(mut root) = serde_json::from_slice(&data[..size])
    {
        change(&mut root, &mut seed::stream(seed.into(), 0));
        let text = format!("{root}\n");
        if text.len() <= most {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, most)
}

fn change(root: &mut Value, random: &mut Stream) {
    let other = descend(root, random).clone();
    match (descend(root, random), random.random_range(0..4)) {
        (Value::Array(items), 0) => drop(items.pop()),
        (Value::Array(items), 1) => items.extend(items.choose(random).cloned()),
        (Value::Object(fields), 0 | 1) if !fields.is_empty() => {
            let key = fields.keys().choose(random).cloned();
            fields.remove(&key.unwrap_or_default());
        }
        (value, 2) => *value = other,
        (value, _) => {
            let odd: Vec<Value> = serde_json::from_str(ODD_VALUES).unwrap();
            *value = odd.choose(random).unwrap().clone();
        }
    }
}

fn descend<'a>(value: &'a mut Value, random: &mut Stream) -> &'a mut Value {
    let children = match value {
        Value::Array(items) => items.len(),
        Value::Object(fields) => fields.len(),
        _ => 0,
    };
    if children == 0 || random.random_ratio(1, 6) {
        return value;
    }
    let index = random.random_range(0..children);
    match value {
        Value::Object(fields) => descend(fields.values_mut().nth(index).unwrap(), random),
        list => descend(&mut list[index], random),
    }
}

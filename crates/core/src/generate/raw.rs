//! A range of candidates before the sieve, for a job that spans machines and sifts them itself.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::Range;

use super::{Candidate, Generator, Key};
use crate::batch::Form;

/// Writes `PATIENCE PROBE`, and then a line for each candidate: `EFFORT` if it gave nothing, or
/// else `EFFORT KEY JSON`, with `-` for no key. Builds whose probes differ have unlike keys.
pub fn write_candidates(
    generator: &impl Generator,
    seed: u64,
    indices: Range<u64>,
    output: &mut dyn Write,
    should_stop: &(dyn Fn() -> bool + Sync),
) -> io::Result<()> {
    let excluded: HashSet<Key> = generator.excluded().iter().copied().collect();
    let Key(probe) = Key::of(("kletka", [1_u16, 2]));
    let mut page = format!("{} {probe}\n", generator.patience()).into_bytes();
    for start in indices.clone().step_by(generator.round() as usize) {
        let round = start..indices.end.min(start.saturating_add(generator.round()));
        let candidates: Vec<_> = round.map(|index| Candidate { seed, index }).collect();
        for attempt in generator.make_all(&candidates, should_stop) {
            write!(page, "{}", attempt.effort)?;
            if let Some(report) = attempt.puzzle {
                let key = generator.key(&report);
                if key.is_none_or(|key| !excluded.contains(&key)) {
                    match key {
                        Some(Key(key)) => write!(page, " {key} ")?,
                        None => write!(page, " - ")?,
                    }
                    let report = generator.complete(report, Some(Form::Json));
                    serde_json::to_writer(&mut page, &report)?;
                }
            }
            page.push(b'\n');
        }
        if should_stop() || generator.is_out_of_time() {
            return Err(io::Error::other("stopped"));
        }
        if page.len() >= 64 << 10 {
            output.write_all(&std::mem::take(&mut page))?;
        }
    }
    output.write_all(&page)
}

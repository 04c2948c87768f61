//! Whether a finished run's files take the place of older ones.

use std::io;
use std::path::Path;

use kletka::batch::{Summary, Watcher};
use kletka::unstable::printable;

use crate::draft::{Ready, has_content};
use crate::failure::WRONG_USAGE;
use crate::screen::Screen;

/// Puts the `drafts` for `path` in their places, as far as that loses nothing. Returns whether it
/// did, and the exit code.
pub fn keep(
    drafts: Vec<Ready>,
    path: &Path,
    summary: Summary,
    is_generating: bool,
    screen: &Screen,
) -> io::Result<(bool, u8)> {
    let say = |message: String| screen.message(&printable(&message).to_string());
    let code = summary.exit_code();
    if summary.yes + summary.no == 0 {
        let would_lose = match &drafts[..] {
            [] => has_content(path),
            drafts => drafts.iter().any(Ready::would_lose_content),
        };
        if would_lose {
            let name = path.display();
            say(say!("there is no result, so {name} is left as it was"));
            // Exit code 0 would pass the old content off as the answer.
            return Ok((false, if code == 0 { WRONG_USAGE } else { code }));
        }
        if summary.errors > 0 || summary.stopped > 0 && is_generating {
            return Ok((false, code));
        }
    }
    if summary.stopped > 0 {
        for draft in drafts.iter().filter(|draft| draft.would_lose_content()) {
            let backup = draft.back_up()?;
            let name = backup.display();
            say(say!(
                "the run was cut short, so the older file is kept as {name}"
            ));
        }
    }
    drafts.into_iter().try_for_each(Ready::keep)?;
    Ok((true, code))
}

//! Standard error: messages, and a progress bar once the work has turned out to be long.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kletka::batch::{Form, Watcher};
use kletka::unstable::{Family, other_kind};
use kletka::unstable::{printable, steers_terminal};

/// How long the terminal must be still before the bar shows.
const PATIENCE: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(80);
const STEPS: f64 = 1000.0;

pub struct Screen {
    /// Only if standard error is a terminal.
    progress: Option<Mutex<Progress>>,
}

struct Progress {
    started: Instant,
    next_draw: Instant,
    /// Dropping it clears it.
    bar: Option<ProgressBar>,
}

impl Screen {
    pub fn new() -> Self {
        let started = Instant::now();
        let progress = Progress {
            started,
            next_draw: started + PATIENCE,
            bar: None,
        };
        Self {
            progress: io::stderr().is_terminal().then(|| progress.into()),
        }
    }

    /// Wraps the output so that, if it is `on_terminal` too, it never runs into the bar, and no
    /// ID or file name in it steers the terminal.
    pub fn share<'a>(
        &'a self,
        output: impl Write + Send + 'a,
        on_terminal: bool,
        form: Form,
    ) -> impl Write + Send + 'a {
        Shared {
            output,
            screen: on_terminal.then_some(self),
            form,
        }
    }

    fn without_bar<T>(&self, print: impl FnOnce() -> T) -> T {
        let Some(progress) = &self.progress else {
            return print();
        };
        let mut progress = progress.lock().unwrap_or_else(PoisonError::into_inner);
        progress.bar = None;
        let printed = print();
        progress.next_draw = Instant::now() + PATIENCE;
        printed
    }
}

impl Watcher for Screen {
    fn other_kind(&self, opening: &str, family: Family, began_well: bool) -> Option<String> {
        other_kind(opening, family, began_well)
    }

    fn message(&self, message: &str) {
        let message = printable_lines(message);
        // If standard error is gone there is nobody to tell.
        let _ = self.without_bar(|| io::stderr().write_all(format!("{message}\n").as_bytes()));
    }

    fn progress(&self, done: Option<f64>) {
        let Some(Ok(mut progress)) = self.progress.as_ref().map(Mutex::try_lock) else {
            return;
        };
        let now = Instant::now();
        if now < progress.next_draw {
            return;
        }
        progress.next_draw = now + REDRAW;
        let elapsed = now - progress.started;
        let bar = progress.bar.get_or_insert_with(|| {
            let bar = ProgressBar::new(STEPS as u64).with_elapsed(elapsed);
            bar.with_finish(ProgressFinish::AndClear)
        });
        let template = match done {
            Some(_) => "{spinner} {bar:40.cyan/dim} {percent:>3}%  {elapsed}",
            None => "{spinner} working  {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are well formed");
        bar.set_style(style.progress_chars("━╸─"));
        bar.set_position((done.unwrap_or(0.0) * STEPS) as u64);
        bar.tick();
    }
}

struct Shared<'a, W> {
    output: W,
    screen: Option<&'a Screen>,
    form: Form,
}

impl<W: Write> Write for Shared<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Some(screen) = self.screen else {
            return self.output.write(bytes);
        };
        screen.without_bar(|| match self.form {
            // It has colours of our own, and none of the user's text.
            Form::Drawn => self.output.write_all(bytes),
            _ => self.output.write_all(escaped(bytes).as_bytes()),
        })?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

/// A message with no control character but the ends of its lines.
pub fn printable_lines(message: &str) -> String {
    let lines = message.split('\n').map(|line| printable(line).to_string());
    Vec::from_iter(lines).join("\n")
}

/// Results with JSON's escapes, so that JSON still says the same.
fn escaped(results: &[u8]) -> String {
    let mut shown = String::with_capacity(results.len());
    for c in String::from_utf8_lossy(results).chars() {
        match steers_terminal(c) && !matches!(c, '\n' | '\t') {
            true => shown += &format!("\\u{:04x}", u32::from(c)),
            false => shown.push(c),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_escaped_only_on_a_terminal() {
        let row = "1234,Café\x1b[2J\u{9b}\n";
        for (on_terminal, expected) in [(true, "1234,Café\\u001b[2J\\u009b\n"), (false, row)] {
            let (screen, mut shown) = (Screen::new(), Vec::new());
            write!(screen.share(&mut shown, on_terminal, Form::Csv), "{row}").unwrap();
            assert_eq!(String::from_utf8(shown).unwrap(), expected);
        }
    }
}

//! Sends pages out, with what stands before and after them.

use std::io::{self, Write};
use std::mem;

use super::page::{Layout, Page};
use super::{Form, Picture, Summary, Watcher};

/// Where results go.
pub(super) enum Target<'a> {
    Bytes(&'a mut (dyn Write + Send)),
    Pictures(&'a mut (dyn FnMut(Picture) -> io::Result<()> + Send)),
}

/// The end of the line for pages.
pub(crate) struct Outlet<'a> {
    target: Target<'a>,
    pub watcher: &'a dyn Watcher,
    pub layout: Layout,
    has_begun: bool,
    pub summary: Summary,
}

impl<'a> Outlet<'a> {
    pub(super) fn new(target: Target<'a>, watcher: &'a dyn Watcher, layout: Layout) -> Self {
        Self {
            target,
            watcher,
            layout,
            has_begun: false,
            summary: Summary::default(),
        }
    }

    /// Closes a form that is one document, even if it has no result in it.
    pub fn finish(&mut self) -> io::Result<()> {
        let Target::Bytes(output) = &mut self.target else {
            return Ok(());
        };
        let [opening, closing] = self.layout.style.form.frame();
        let opening = if self.has_begun { "" } else { opening };
        write!(output, "{opening}{closing}")?;
        output.flush()
    }

    pub fn send(&mut self, page: &mut Page) -> io::Result<()> {
        self.summary.add(mem::take(&mut page.summary));
        let output = match &mut self.target {
            Target::Bytes(output) => output,
            Target::Pictures(visit) => {
                for (_, message) in page.messages.drain(..) {
                    self.watcher.message(&message);
                }
                return page
                    .pictures
                    .drain(..)
                    .map(Picture::new)
                    .try_for_each(visit);
            }
        };
        let form = self.layout.style.form;
        let mut sent = 0;
        if !page.bytes.is_empty() && !mem::replace(&mut self.has_begun, true) {
            sent = usize::from(self.layout.is_tall);
            output.write_all(form.frame()[0].as_bytes())?;
            if form == Form::Csv {
                writeln!(output, "{}", self.layout.csv_header)?;
            }
        }
        for (place, message) in page.messages.drain(..) {
            // Only a person watching both streams needs each message beside its result.
            let place = if form == Form::Drawn {
                place.max(sent)
            } else {
                page.bytes.len()
            };
            if place > sent {
                output.write_all(&page.bytes[sent..place])?;
                output.flush()?;
                sent = place;
            }
            self.watcher.message(&message);
        }
        output.write_all(&page.bytes[sent..])?;
        page.bytes.clear();
        output.flush()
    }
}

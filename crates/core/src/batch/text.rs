//! How a result writes itself, in every form but JSON.

use std::fmt::Display;
use std::io::Write;

use anstyle::AnsiColor;
use kletka_draw::Scene;
use serde::Serialize;

use super::Form;
use crate::Status;
use crate::report::OUT_OF_TIME;

/// A result: it serialises as its JSON, and can write itself in the other forms.
#[doc(hidden)]
pub trait Report: Serialize {
    /// How the question came out.
    fn status(&self) -> Status;

    /// Writes whole lines.
    fn text(&self, text: &mut Text);
}

/// Output in any form but JSON. In a picture form, the words of a result are the caption of its last
/// picture.
pub struct Text<'a> {
    /// What has been written so far.
    pub bytes: &'a mut Vec<u8>,
    pub(super) pictures: &'a mut Vec<Scene>,
    /// The form to write in.
    pub form: Form,
    pub(super) colour: bool,
    pub(super) id: &'a dyn Fn() -> &'a str,
    pub(super) csv_header: &'static str,
}

impl Text<'_> {
    /// The name that the input gave the puzzle, or nothing.
    pub fn id(&self) -> &str {
        (self.id)()
    }

    /// Adds a picture. Only for the picture forms.
    pub fn picture(&mut self, scene: Scene) {
        self.pictures.push(scene);
    }

    /// Writes text.
    pub fn put(&mut self, text: impl Display) {
        write!(self.bytes, "{text}").expect("writing to memory can't fail");
    }

    /// Writes text, and ends the line.
    pub fn line(&mut self, text: impl Display) {
        self.put(text);
        self.bytes.push(b'\n');
    }

    /// As [`Self::put`], in that look if colour is wanted.
    pub fn paint(&mut self, look: anstyle::Style, text: impl Display) {
        match self.colour {
            true => self.put(format_args!("{look}{text}{look:#}")),
            false => self.put(text),
        }
    }

    /// `valid`, or `invalid` with the reason.
    pub fn validity(&mut self, reason: Option<&str>) {
        match reason {
            Some(reason) => self.verdict(Status::Invalid, &say!("invalid: {reason}")),
            None => self.verdict(Status::Valid, phrase!("valid")),
        }
    }

    /// The verdict on a puzzle that has no answer to show.
    #[inline]
    pub fn unanswered(&mut self, status: Status) {
        self.verdict(status, status.lack());
    }

    /// A line that is an answer in words, coloured by its status, and filled out to a row in CSV.
    #[inline]
    pub fn verdict(&mut self, status: Status, words: &str) {
        match self.form {
            Form::Opensudoku => return self.line(format_args!("  <!-- {words} -->")),
            Form::Ipuz => return self.line(serde_json::json!({ "status": status })),
            _ => {}
        }
        if self.colour {
            let colour = match status {
                Status::Ok | Status::Valid | Status::Unique | Status::Solved => AnsiColor::Green,
                Status::Several | Status::Stopped => AnsiColor::Yellow,
                Status::Invalid | Status::None | Status::Error => AnsiColor::Red,
            };
            self.paint(colour.on_default(), words);
        } else {
            self.bytes.extend_from_slice(words.as_bytes());
        }
        if self.form == Form::Csv {
            self.bytes
                .extend(self.csv_header.bytes().filter(|&byte| byte == b','));
        }
        self.bytes.push(b'\n');
    }
}

#[derive(Serialize)]
pub(crate) struct Failure {
    status: Status,
    reason: String,
}

impl Failure {
    pub fn error(cause: impl Display) -> Self {
        Self {
            status: Status::Error,
            reason: cause.to_string(),
        }
    }

    pub fn stopped() -> Self {
        Self {
            status: Status::Stopped,
            reason: OUT_OF_TIME.into(),
        }
    }
}

impl Report for Failure {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self, text: &mut Text) {
        text.unanswered(self.status);
    }
}

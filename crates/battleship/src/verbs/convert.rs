//! `convert`: a fleet or a position as it is, in another form. A list of ships or of shots says
//! more than its grid would, and so stays a list in text.

use std::fmt::Display;

use kletka_core::batch::{Form, Gives, Job, Printer, Text, Verb};
use kletka_core::spec::VerbSpec;

use super::jobs::{Jobs, reading};
use crate::text::print;
use crate::{Deployment, Position, picture};

/// `draw` writes it for a terminal, or as a picture.
fn convert(printer: &mut Printer, record: impl Display, draw: impl FnOnce(&mut Text)) {
    let line = record.to_string();
    printer.print_converted(
        || &line,
        |text| match text.form {
            Form::Line => text.line(&line),
            Form::Plain | Form::Grid => text.line(line.replace('/', "\n")),
            _ => draw(text),
        },
    );
}

pub(crate) struct Fleets;

impl Verb for Fleets {
    type Puzzle = Deployment;
    type Scratch = ();

    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;

    fn gives(&self) -> Gives {
        Gives::Puzzle
    }

    fn is_tall(&self, form: Form) -> bool {
        form != Form::Line
    }

    fn answer(&self, fleet: &Deployment, _: &mut (), printer: &mut Printer) {
        if printer.form() == Form::Drawn && fleet.ships().is_some() {
            printer.leave_out(phrase!("its list of ships"));
        }
        convert(printer, fleet, |text| match text.form.is_picture() {
            true => text.picture(picture::board(fleet.board(), fleet.ships(), &[])),
            false => print::draw(text, fleet.board(), &[]),
        });
    }
}

pub(crate) struct Positions;

impl Verb for Positions {
    type Puzzle = Position;
    type Scratch = ();

    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;

    fn gives(&self) -> Gives {
        Gives::Puzzle
    }

    fn is_tall(&self, form: Form) -> bool {
        form != Form::Line
    }

    fn answer(&self, position: &Position, _: &mut (), printer: &mut Printer) {
        if printer.form() == Form::Drawn && !position.shots().is_empty() {
            printer.leave_out(phrase!("its list of shots"));
        }
        convert(printer, position, |text| match text.form.is_picture() {
            true => text.picture(picture::position(picture::sea(position.size()), position)),
            false => print::draw_position(text, position),
        });
    }
}

kletka_core::options! {
    #[derive(Default)]
    struct ConvertOptions {
        /// Read positions and logs of shots, not fleets.
        position: bool,
    }
}

impl Jobs {
    /// Each fleet as it is, in the form asked for. It need not be legal.
    pub fn convert(self) -> Job {
        Job::new(self.reading::<Deployment>(), Fleets)
    }

    /// Each position as it is, in the form asked for. It need not be possible.
    pub fn convert_positions(self) -> Job {
        Job::new(self.reading::<Position>(), Positions)
    }
}

pub(crate) fn spec() -> VerbSpec {
    let job = |jobs: Jobs, options: ConvertOptions| match options.position {
        true => jobs.convert_positions(),
        false => jobs.convert(),
    };
    reading("convert", job)
        .help(
            "Give a fleet or a position in another form, or as a picture",
            "examples/battleship/fleet.txt --to line",
        )
        .prints(Fleets::MORE_FORMS)
}

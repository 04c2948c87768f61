//! `convert`: a fleet or a position as it is, in another form. A list of ships or of shots says
//! more than its grid would, and so stays a list in text.

use std::fmt::Display;

use kletka_core::batch::{Form, Gives, Printer, Text, Verb};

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
            printer.leave_out("its list of ships");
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
            printer.leave_out("its list of shots");
        }
        convert(printer, position, |text| match text.form.is_picture() {
            true => text.picture(picture::position(picture::sea(position.size()), position)),
            false => print::draw_position(text, position),
        });
    }
}

//! `convert`: a square as it is, in another form.

use kletka_core::batch::{Form, Gives, Printer, Verb};

use crate::puzzle::Square;
use crate::{picture, print};

pub(crate) struct Convert;

impl Verb for Convert {
    type Puzzle = crate::Square;
    type Scratch = ();

    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;

    fn gives(&self) -> Gives {
        Gives::Puzzle
    }

    fn is_tall(&self, form: Form) -> bool {
        form != Form::Line
    }

    fn answer(&self, square: &Self::Puzzle, _: &mut (), printer: &mut Printer) {
        if !picture::refuses(printer, square) {
            printer.print_converted(
                || Square(square.clone()),
                |text| print::square(text, square),
            );
        }
    }
}

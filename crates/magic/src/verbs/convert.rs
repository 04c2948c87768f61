//! `convert`: a square as it is, in another form.

use kletka_core::batch::{Form, Gives, Job, Printer, Verb};
use kletka_core::spec::VerbSpec;

use crate::puzzle::Square;
use crate::verbs::jobs::Jobs;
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

impl Jobs {
    /// Each square as it is, in the form asked for.
    pub fn convert(self) -> Job {
        Job::new(self, Convert)
    }
}

pub(crate) fn spec() -> VerbSpec {
    VerbSpec::new("convert", Jobs::convert)
        .help(
            "Give a square in another form, or as a picture",
            "examples/magic/durer.txt --to line",
        )
        .prints(Convert::MORE_FORMS)
}

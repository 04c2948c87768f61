//! `convert`: a puzzle as it is, in another form.

use kletka_core::batch::{Form, Gives, Job, Printer, Verb};
use kletka_core::spec::VerbSpec;

use super::jobs::Jobs;
use crate::pentamagic::puzzle::Puzzle;
use crate::pentamagic::{self, print};

struct Convert;

impl Verb for Convert {
    type Puzzle = pentamagic::Puzzle;
    type Scratch = ();

    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;

    fn gives(&self) -> Gives {
        Gives::Puzzle
    }

    fn is_tall(&self, form: Form) -> bool {
        form != Form::Line
    }

    fn answer(&self, puzzle: &Self::Puzzle, _: &mut (), printer: &mut Printer) {
        printer.print_converted(
            || Puzzle(puzzle.clone()),
            |text| print::puzzle(text, puzzle),
        );
    }
}

impl Jobs {
    /// Each puzzle as it is, in the form asked for.
    pub fn convert(self) -> Job {
        Job::new(self, Convert)
    }
}

pub(crate) fn spec() -> VerbSpec {
    VerbSpec::new("convert", Jobs::convert)
        .help(
            "Give each puzzle in another form",
            "examples/pentamagic/pieces.txt --to line",
        )
        .prints(Convert::MORE_FORMS)
}

//! `convert`: a puzzle as it is, in another form.

use kletka_core::batch::{Form, Gives, Job, Printer, Verb};
use kletka_core::spec::VerbSpec;

use super::jobs::Jobs;
use crate::bimaru::puzzle::Puzzle;
use crate::bimaru::{self, print};

struct Convert;

impl Verb for Convert {
    type Puzzle = bimaru::Puzzle;
    type Scratch = ();

    const MORE_FORMS: &[Form] = print::PUZZLE_FORMS;

    fn gives(&self) -> Gives {
        Gives::Puzzle
    }

    fn is_tall(&self, form: Form) -> bool {
        print::is_tall(form)
    }

    fn answer(&self, puzzle: &Self::Puzzle, _: &mut (), printer: &mut Printer) {
        let puzzle = Puzzle(puzzle.clone());
        match (printer.form() == Form::Puzzlink).then(|| puzzle.to_puzzlink()) {
            Some(Err(cause)) => printer.error(cause),
            _ => printer.print_converted(|| &puzzle, |text| print::puzzle(text, &puzzle.0)),
        }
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
            "examples/bimaru/puzzle.txt --to puzzlink",
        )
        .prints(Convert::MORE_FORMS)
}

//! Which forms each verb's help shows, and which one a file's name asks for.

use std::path::Path;

use clap::Command;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kletka::batch::Form;

/// The others are only hidden, so that the job refuses them in its own words.
pub fn narrow(grammar: Command) -> Command {
    grammar.mut_subcommands(|kind| {
        let kind_name = kind.get_name().to_owned();
        kind.mut_subcommands(|verb| {
            let verb_name = verb.get_name().to_owned();
            let shown = Form::ALL.iter().map(|&form| {
                PossibleValue::new(form.name()).hide(!prints(&kind_name, &verb_name, form))
            });
            let named = |name: String| Form::ALL.iter().copied().find(|form| form.name() == name);
            let parser = PossibleValuesParser::new(shown)
                .try_map(move |name| named(name).ok_or("unknown form"));
            verb.mut_args(|argument| match argument.get_id() == "to" {
                true => argument.value_parser(parser.clone()),
                false => argument,
            })
        })
    })
}

fn prints(kind: &str, verb: &str, form: Form) -> bool {
    match form {
        Form::Plain | Form::Drawn | Form::Line | Form::Json => true,
        Form::Svg | Form::Png | Form::Pdf => !matches!(verb, "count" | "rate" | "simulate"),
        Form::Puzzlink => kind == "bimaru" && matches!(verb, "convert" | "generate"),
        Form::Fpuzzles | Form::FpuzzlesLink | Form::Sudokupad => {
            (kind, verb) == ("sudoku", "convert")
        }
        Form::Csv if (kind, verb) == ("sudoku", "rate") => true,
        _ if matches!(verb, "rate" | "explain" | "hint") => false,
        _ if matches!(verb, "check" | "count") => false,
        _ => form == Form::Grid || kind == "sudoku",
    }
}

/// The form that a file's extension asks for: the form's name, or `jsonl` or `ndjson`.
pub fn of_path(path: &Path) -> Option<Form> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "jsonl" | "ndjson" => Some(Form::Json),
        name => Form::ALL.iter().copied().find(|form| form.name() == name),
    }
}

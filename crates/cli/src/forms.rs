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

/// Whether a file's name promises one JSON document.
pub fn is_json_file(path: &Path) -> bool {
    (path.extension()).is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// Whether each line of this form can be an item of a JSON list.
pub fn fits_json_file(form: Form) -> bool {
    let is_link = matches!(form, Form::Puzzlink | Form::FpuzzlesLink | Form::Sudokupad);
    let is_json = matches!(
        form,
        Form::Json | Form::Fpuzzles | Form::Ipuz | Form::Leetcode
    );
    is_link || is_json || form == Form::Line
}

/// Whether a file's extension promises more than plain text, as any with a media type of its own
/// does. People make up extensions freely, so one that nobody knows promises nothing.
pub fn promises_a_format(path: &Path) -> bool {
    /// These have a rare media type, but here they mean Sudoku, results and the like.
    const PLAIN: [&str; 8] = ["sdm", "res", "raw", "asc", "mag", "org", "rat", "src"];
    /// These have none, though other programs know them well.
    const FORMATS: &str = "arrow avro db duckdb dzn feather h5 hdf5 ipynb lz4 mat npy npz numbers \
        orc pickle pkl pt rds safetensors sqlite sqlite3 zst";
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let extension = &*extension.to_string_lossy();
    let is_plain = PLAIN.contains(&extension) || extension.parse::<u64>().is_ok();
    match mime_guess::from_ext(extension).first_raw() {
        None | Some("text/plain" | "application/octet-stream") => {
            FORMATS.split(' ').any(|name| name == extension)
        }
        Some(_) => !is_plain,
    }
}

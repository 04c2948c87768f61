//! Which forms each verb's help shows, and which one a file's name asks for.

use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kletka::batch::Form;

/// The others are only hidden, so that the job refuses them in its own words.
pub fn parser(printed: &[Form]) -> impl TypedValueParser<Value = Form> + use<> {
    let value = |form: &Form| PossibleValue::new(form.name()).hide(!printed.contains(form));
    let names = PossibleValuesParser::new(Form::ALL.iter().map(value));
    names.try_map(|name| named(&name).ok_or(phrase!("unknown form")))
}

fn named(name: &str) -> Option<Form> {
    Form::ALL.iter().copied().find(|form| form.name() == name)
}

/// The form that a file's extension asks for: the form's name, or `jsonl` or `ndjson`.
pub fn of_path(path: &Path) -> Option<Form> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "jsonl" | "ndjson" => Some(Form::Json),
        name => named(name),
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

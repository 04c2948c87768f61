//! Turns the library's declared options into flags, and what was typed for them into options.

use std::ffi::OsString;
use std::path::Path;

use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, ValueHint};
use kletka::unstable::{Field, Given, Options, Shape, Value};
use kletka::{Error, Settings};

/// The options of one command.
pub struct Flags(Vec<Field>);

impl Flags {
    pub fn new(mut fields: Vec<Field>) -> Self {
        fields.retain(|field| field.flag != Some(""));
        Self(fields)
    }

    pub fn of<O: Options>() -> Self {
        Self::new(O::offered())
    }

    /// Those of [`Settings`], except the ones named.
    pub fn settings_without(names: &[&str]) -> Self {
        let mut fields = Settings::offered();
        fields.retain(|field| !names.contains(&field.name));
        Self(fields)
    }

    pub fn arguments(&self) -> Vec<Arg> {
        let each = |field| [Some(self.argument(field)), negation(field)];
        self.0.iter().flat_map(each).flatten().collect()
    }

    fn argument(&self, field: &Field) -> Arg {
        let named = Arg::new(field.name)
            .help(self.help(field))
            .help_heading(field.group)
            .required(field.is_required)
            .conflicts_with_all(field.conflict)
            .short(field.short)
            .aliases(field.alias);
        let named = match field.is_positional || field.name.len() == 1 {
            true => named,
            false => named.long(flag(field)),
        };
        if matches!(field.shape, Shape::Flag | Shape::Switch) {
            return named.action(ArgAction::SetTrue);
        }
        let stand_in = field.value.map_or(field.name.to_uppercase(), String::from);
        with_value(named.value_name(stand_in), field, &field.shape)
    }

    /// Its sentences, with the options that they name written as flags.
    fn help(&self, field: &Field) -> String {
        let names = self.0.iter().map(|it| it.name).chain(["shard"]);
        let as_flag = |help: String, name: &str| {
            help.replace(
                &format!("`{name}`"),
                &format!("--{}", name.replace('_', "-")),
            )
        };
        let help = names.fold(field.about.trim_end_matches('.').into(), as_flag);
        match field.shape {
            Shape::List(_) => say!("{help}. May be repeated"),
            _ => help,
        }
    }

    pub fn given(&self, matches: &ArgMatches) -> Given {
        let values = |field: &Field| {
            let named = |text| (field.name.to_owned(), Value::Argument(text));
            Vec::from_iter(typed(field, matches).into_iter().map(named))
        };
        self.0.iter().flat_map(values).collect()
    }

    pub fn options<O: Options>(&self, matches: &ArgMatches) -> Result<O, Error> {
        self.given(matches).only()
    }

    /// Whatever was typed that may name a file to read.
    pub fn files<'a>(&self, matches: &'a ArgMatches) -> Vec<&'a Path> {
        let fields = self.0.iter().filter(|it| it.shape == Shape::TextOrFile);
        let typed = fields.filter_map(|field| matches.get_raw(field.name));
        typed.flatten().map(Path::new).collect()
    }
}

fn flag(field: &Field) -> String {
    field.flag.unwrap_or(field.name).replace('_', "-")
}

/// `--no-NAME`, for an option whose default may be either.
fn negation(field: &Field) -> Option<Arg> {
    let flag = (field.shape == Shape::Switch).then(|| flag(field))?;
    let argument = Arg::new(format!("no_{}", field.name))
        .long(format!("no-{flag}"))
        .help(say!("The opposite of --{flag}"))
        .help_heading(field.group);
    Some(
        argument
            .overrides_with(field.name)
            .action(ArgAction::SetTrue),
    )
}

/// Values are vetted as they are parsed, so that the parser can say which flag is wrong.
fn with_value(argument: Arg, field: &Field, shape: &Shape) -> Arg {
    let (vet, anything) = (field.vet, OsStringValueParser::new());
    let vetted = anything.try_map(move |text| vet(&Value::Argument(text)));
    match shape {
        Shape::List(item) => with_value(argument.action(ArgAction::Append), field, item),
        Shape::Name(names) => {
            (argument.ignore_case(true)).value_parser(PossibleValuesParser::new(names))
        }
        Shape::File => argument
            .value_hint(ValueHint::FilePath)
            .value_parser(anything),
        // Vetting would use up a stream.
        Shape::TextOrFile => argument.allow_hyphen_values(true).value_parser(anything),
        Shape::Numbers => argument.allow_hyphen_values(true).value_parser(vetted),
        _ => argument.allow_negative_numbers(true).value_parser(vetted),
    }
}

fn typed(field: &Field, matches: &ArgMatches) -> Vec<OsString> {
    let raw = || matches.get_raw(field.name).into_iter().flatten();
    match field.shape {
        Shape::Flag | Shape::Switch if matches.get_flag(field.name) => vec!["true".into()],
        Shape::Switch if matches.get_flag(&format!("no_{}", field.name)) => vec!["false".into()],
        Shape::Flag | Shape::Switch => Vec::new(),
        Shape::Name(_) => raw().map(|name| name.to_ascii_lowercase()).collect(),
        _ => raw().map(OsString::from).collect(),
    }
}

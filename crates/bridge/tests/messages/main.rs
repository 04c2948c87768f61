//! A second language is a catalogue and no more.

mod source;
mod verbs;

use std::collections::BTreeSet;

use kletka_core::message::{Catalogue, names};
use source::Templates;

/// The entries that match no template, or that don't show just their template's values.
fn faults(catalogue: &Catalogue, templates: &Templates) -> Vec<String> {
    let values = |template: &str| BTreeSet::from_iter(names(template));
    let fault = |(template, translation): (&String, &String)| {
        if !templates.contains_key(template) {
            return Some(format!("stale: {template}"));
        }
        (values(template) != values(translation)).then(|| format!("other values: {template}"))
    };
    catalogue.messages.iter().filter_map(fault).collect()
}

fn read(file: impl AsRef<std::path::Path>) -> Catalogue {
    toml::from_str(&std::fs::read_to_string(file).unwrap()).unwrap()
}

#[test]
fn every_catalogue_fits_the_templates() {
    let templates = source::templates();
    for file in source::files("toml") {
        assert_eq!(faults(&read(&file), &templates), [""; 0], "{file:?}");
    }
}

#[test]
fn stale_and_faulty_entries_are_found() {
    let code = r#"
        #[translated] enum A { #[error("no {0}")] B(u8) }
        #[error("left out")] struct C;
        fn d() { say_to!(f, "{} and \
            {b}", phrase!("one"), b = format!("left out")) }"#;
    let found = source::in_code(code.parse().unwrap(), false);
    assert_eq!(found, ["no {0}", "{} and {b}", "one"]);
    let templates = found.into_iter().map(|it| (it, "".into())).collect();
    let catalogue = r#"messages = { "no {0}" = "{1}", "{} and {b}" = "{b.of} {0}", two = "2" }"#;
    assert_eq!(
        faults(&toml::from_str(catalogue).unwrap(), &templates),
        ["other values: no {0}", "stale: two"]
    );
}

#[test]
#[ignore = "a tool: prints the entries that the file $CATALOGUE lacks, or else all"]
fn missing_entries() {
    let catalogue = std::env::var("CATALOGUE").map(|it| read(source::crates().join("..").join(it)));
    let known = catalogue.unwrap_or_default().messages;
    let mut missing = Vec::from_iter(source::templates());
    missing.retain(|(template, _)| !known.contains_key(template));
    missing.sort_by(|a, b| a.1.cmp(&b.1));
    for of_file in missing.chunk_by(|a, b| a.1 == b.1) {
        println!("\n# {}", of_file[0].1.display());
        for (template, _) in of_file {
            println!("{0} = {0}", serde_json::json!(template));
        }
    }
    println!("\n# {} entries", missing.len());
}

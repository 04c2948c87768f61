//! A seed gives the same results everywhere. Python and JavaScript are held to the same file.

use serde_json::Value;

use crate::{ROOT, command, feed};

/// An option's value as it is typed.
fn spelled(name: &str, value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            Vec::from_iter(items.iter().map(Value::to_string)).join(match name {
                "fleet" => ",",
                "size" | "box" => "x",
                _ => "..",
            })
        }
        number => number.to_string(),
    }
}

#[test]
fn seeds_give_the_recorded_results() {
    let text = std::fs::read_to_string(format!("{ROOT}/examples/seeds.json")).unwrap();
    let cases: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let word = |key| case[key].as_str();
        let mut command = command("");
        command.args(["kind", "verb", "input"].into_iter().filter_map(word));
        for (name, value) in case["options"].as_object().unwrap() {
            match (name.as_str(), value) {
                ("order", _) => command.arg(value.to_string()),
                ("n", _) => command.arg(format!("-n{value}")),
                (_, Value::Bool(true)) => command.arg(format!("--{name}")),
                _ => command.arg(format!("--{name}={}", spelled(name, value))),
            };
        }
        let ran = feed(command.arg("--json"), "");
        let field = |result: &Value| result[word("field").unwrap()].clone();
        let given = Value::from_iter(ran.json().iter().map(field));
        assert!(
            ran.code == 0 && given == case["gives"],
            "{command:?} now gives {given} {}",
            ran.err
        );
    }
}

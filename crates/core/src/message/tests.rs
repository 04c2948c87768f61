use std::fmt::Write;

use serde_json::json;

use super::*;

fn russian() -> Language {
    let catalogue = json!({
        "plurals": [["*1"], ["*2", "*3", "*4", "."], ["*11", "*12", "*13", "*14"]],
        "nouns": {
            "строка": {"gender": 1, "in": "строке"},
            "блок": {"in": "блоке"},
            "диагональ": {"gender": 1, "in": "диагонали"},
            "главная диагональ": {"gender": 1, "in": "главной диагонали"},
        },
        "messages": {
            "row {}": "строка {0}",
            "box {}": "блок {0}",
            "{#of a square}diagonal": "главная диагональ",
            "{most} and {last}": "{most} и {last}",
            "{digit} twice in {house}": "в {house.in} две цифры {digit}",
            "The {house} is full": "{house.capital} {house|заполнен|заполнена}",
            "{n} {n|cell|cells}": "{n} {n|клетка|клетки|клеток}",
            "{} of {}": "из {1}: {0} {typo} {",
            "no {0} in {1:?}": "в {1} нет {0}",
        },
    });
    Language::of(Box::leak(serde_json::from_value(catalogue).unwrap()))
}

#[test]
fn english_is_what_format_writes() {
    writes_as_format();
    // With any catalogue, the template is read as it is in WebAssembly.
    Language::of(Box::leak(Box::default())).scope(writes_as_format);
}

fn writes_as_format() {
    let (name, share, width) = ("a\"b", 0.25, 6);
    assert_eq!(
        say!(
            "{{{name:?}}} \u{e9} {} {share:>width$.1}é{last} {0} }}",
            1 == 2,
            last = -7
        ),
        format!(
            "{{{name:?}}} \u{e9} {} {share:>width$.1}é{last} {0} }}",
            1 == 2,
            last = -7
        ),
    );
    let mut calls = 0..;
    assert_eq!(say!("{n} {n}", n = calls.next().unwrap()), "0 0");
    let mut text = String::new();
    say_to!(text, "{#a note}only {width}").unwrap();
    assert_eq!(text, "only 6");
}

#[test]
fn nouns_agree_with_numbers() {
    let cells =
        || ["0", "1", "2", "1.5", "11", "21", "100", "112"].map(|n| say!("{n} {n|cell|cells}"));
    assert_eq!(
        cells().join(", "),
        "0 cells, 1 cell, 2 cells, 1.5 cells, 11 cells, 21 cells, 100 cells, 112 cells"
    );
    assert_eq!(
        russian().scope(cells).join(", "),
        "0 клеток, 1 клетка, 2 клетки, 1.5 клетки, 11 клеток, 21 клетка, 100 клеток, 112 клеток"
    );
}

#[test]
fn finished_phrases_take_a_case_and_give_a_gender() {
    russian().scope(|| {
        let diagonal = phrase!("{#of a square}diagonal");
        let houses = [say!("row {}", 4), say!("box {}", 2), diagonal.into()];
        let house = and_list(&houses) + " (блокнот)";
        assert_eq!(
            say!("{digit} twice in {house}", digit = 7),
            "в строке 4, блоке 2 и главной диагонали (блокнот) две цифры 7"
        );
        assert_eq!(
            houses.map(|house| say!("The {house} is full")),
            [
                "Строка 4 заполнена",
                "Блок 2 заполнен",
                "Главная диагональ заполнена"
            ]
        );
    });
    assert_eq!(phrase!("{#of a square}diagonal"), "diagonal");
}

#[test]
fn a_missing_or_faulty_translation_still_says_something() {
    russian().scope(|| {
        assert_eq!(or_list([1, 2, 3]), "1, 2 or 3");
        assert_eq!(say!("{} of {}", 1, 2), "из 2: 1 {typo} {");
    });
}

#[test]
fn errors_are_translated() {
    #[translated]
    #[derive(Debug, thiserror::Error)]
    enum Fault {
        #[error("no {0} in {1:?}")]
        Missing(u8, &'static str),
        #[error("{digit} twice in {house}", house = say!("row {}", .row + 1))]
        Twice { digit: u8, row: u8 },
    }
    let said =
        || [Fault::Missing(1, "a"), Fault::Twice { digit: 2, row: 0 }].map(|it| it.to_string());
    assert_eq!(said(), ["no 1 in \"a\"", "2 twice in row 1"]);
    assert_eq!(
        russian().scope(said),
        ["в \"a\" нет 1", "в строке 1 две цифры 2"]
    );
}

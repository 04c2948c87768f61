//! What the kinds say in a book, in every language.

use kletka_core::work::Work;
use kletka_draw::{Item, Scene};

use super::*;

/// The text of each label, with the cell that it stands in.
fn labels(scene: &Scene) -> Vec<((usize, usize), &str)> {
    let mut found = Vec::new();
    for item in &scene.items {
        match item {
            Item::Label(it) => found.push(((it.at.1 as usize, it.at.0 as usize), &*it.text)),
            Item::Group(.., group) => found.extend(labels(group)),
            _ => {}
        }
    }
    found
}

fn is_russian(text: &str) -> bool {
    !text.contains(|letter: char| letter.is_ascii_lowercase())
}

#[test]
fn each_topic_is_translated_and_its_example_ends_with_the_ringed_number() {
    let variants = "size=4 size=4,variant=killer size=6,variant=diagonal size=6,variant=jigsaw variant=windoku";
    let variants = variants.split(' ').map(|it| format!("sudoku,{it}"));
    for words in variants.chain(Kind::ALL.iter().map(Kind::to_string)) {
        let section: Section = words.parse().unwrap();
        let (maker, mut series) = (
            section.maker().unwrap().unwrap(),
            kletka_core::Series::default(),
        );
        series.seed = Some(1);
        let puzzles = maker(series, &[], Work::alone(&Settings::default())).unwrap();
        for &language in Language::ALL {
            let (topic, solved) = language.scope(|| section.kind.book().topic(&puzzles));
            let note = language.scope(|| puzzles[0].entry.note());
            for text in topic
                .rules
                .iter()
                .chain([&topic.name, &topic.example.words.into()])
            {
                assert_eq!(is_russian(text), language == Language::Ru, "{text}");
            }
            assert!(language != Language::Ru || is_russian(&note), "{note}");
            if let Some(ringed) = topic.example.ringed {
                let answer = solved.answer();
                let found = labels(&answer).into_iter().rfind(|label| label.0 == ringed);
                let end = format!(" {}.", found.unwrap().1);
                assert!(topic.example.words.ends_with(&end), "{words}: {end}");
            }
        }
    }
}

#[test]
fn every_further_rule_of_sudoku_is_explained_in_russian() {
    for rule in [kletka_sudoku::variant::Rule::NAMES, &["jigsaw", "no-boxes"]].concat() {
        let (name, meaning) = Language::Ru.scope(|| kletka_sudoku::book::words_of(rule));
        assert!(
            is_russian(name) && is_russian(meaning) && !meaning.is_empty(),
            "{rule}"
        );
    }
}

#[test]
fn russian_nouns_agree_with_their_numbers() {
    let tally = |count: usize| say!("{count} {count|puzzle with its answer|puzzles with answers}");
    let tallies = Language::Ru.scope(|| [21, 12, 103, 200, 111].map(tally));
    let nouns = tallies.each_ref().map(|it| it.split(' ').nth(1).unwrap());
    assert_eq!(
        nouns.join(" "),
        "головоломка головоломок головоломки головоломок головоломок"
    );
}

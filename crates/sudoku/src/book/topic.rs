//! What a book says of a chapter of Sudoku: its name, its rules and a worked example.

use kletka_core::book::{Example, Proved, Topic, common_size};

use crate::sign;
use crate::variant::Rule;

pub fn of(puzzles: &[Proved]) -> Topic {
    let mut rules = puzzles[0].entry.further_rules();
    let mut is_mixed = false;
    for own in puzzles.iter().map(|puzzle| puzzle.entry.further_rules()) {
        is_mixed |= own != rules;
        for rule in own {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
    }
    let side = common_size(puzzles).map(|size| size.0);
    let is_under = |limit| side.is_some_and(|side| side < limit);
    let (name, example) = match (is_mixed, &rules[..]) {
        (false, []) => (Some(phrase!("Sudoku")), plain(is_under(8))),
        (false, ["diagonal"]) => (Some(phrase!("Diagonal Sudoku")), diagonal()),
        (false, ["jigsaw"]) => (Some(phrase!("Jigsaw Sudoku")), jigsaw()),
        (false, ["windoku"]) => (Some(phrase!("Windoku")), windoku()),
        (false, ["cage"]) => (Some(phrase!("Killer Sudoku")), killer()),
        _ => (None, plain(is_under(8))),
    };
    // Any other rules, or a mix, are named under each puzzle.
    let has_notes = name.is_none();
    let name = name.unwrap_or(phrase!("Variant Sudoku"));
    let further = rules.iter().map(|&rule| match words_of(rule) {
        (name, meaning) if has_notes => format!("{name}. {meaning}"),
        (_, meaning) => meaning.into(),
    });
    Topic {
        name: match side {
            None | Some(9) => name.into(),
            Some(side) => format!("{name} {side}×{side}"),
        },
        rules: Vec::from_iter([basics(side, has_notes)].into_iter().chain(further)),
        example,
        cells: match is_under(9) {
            true if has_notes => (48.0, 18.0),
            _ if has_notes || rules == ["cage"] => (30.0, 14.0),
            true => (32.0, 13.0),
            false => (22.5, 10.5),
        },
        has_notes,
        ..Topic::default()
    }
}

fn basics(side: Option<usize>, has_notes: bool) -> String {
    let digits = match side {
        None => say!("from 1 up to the side of the grid"),
        Some(side @ ..=9) => format!("1–{side}"),
        Some(10) => "1–9, A".into(),
        Some(side) => format!("1–9, A–{}", sign(side as u8)),
    };
    let basics = say!(
        "Fill the empty cells so that every row, every column and every heavily outlined box holds \
        each of the digits {digits} exactly once."
    );
    match has_notes {
        true => say!("{basics} Under each puzzle stand the names of its further rules:"),
        false => basics,
    }
}

/// What a further rule is called, and what it means.
pub fn words_of(rule: &'static str) -> (&'static str, &'static str) {
    match rule {
        "jigsaw" => (
            phrase!("Jigsaw"),
            phrase!("The boxes are irregular: follow the heavy lines."),
        ),
        "no-boxes" => (
            phrase!("No boxes"),
            phrase!("This grid has no boxes, so only rows and columns count."),
        ),
        _ => Rule::title_and_meaning(rule).map_or((rule, ""), |it| (it.0.text(), it.1.text())),
    }
}

fn plain(is_small: bool) -> Example {
    match is_small {
        true => Example {
            puzzle: ".1.2..3..3..4.1.",
            words: phrase!(
                "In this grid the digits are 1–4. Look at the ringed cell. Its row already has 3, \
                its column has 4, and its box has 1. The only digit left for it is 2."
            ),
            ringed: Some((1, 0)),
        },
        false => Example {
            puzzle: ".35..76.46.754....9.2638..7..19....87.34.61.22....34..5..7649.1....917.51.93..84.",
            words: phrase!(
                "In this grid the digits are 1–9. Look at the ringed cell. Its row already has 1, 8 \
                and 9. Its column has 2, 5, 6 and 7, and its box has 3. The only digit left for it is 4."
            ),
            ringed: Some((3, 0)),
        },
    }
}

fn diagonal() -> Example {
    Example {
        puzzle: r#"{"kletka": 1, "digits": "62......3.2...216..564...3.6......43", "rules": [
            {"rule": "diagonal", "direction": "down"}, {"rule": "diagonal", "direction": "up"}]}"#,
        words: phrase!(
            "In this grid the digits are 1–6. Look at the ringed cell. Its row already has 2 and 3, \
            its column has 5, and its box has 6. Its diagonal has 4, so the only digit left for it is 1."
        ),
        ringed: Some((1, 1)),
    }
}

fn jigsaw() -> Example {
    Example {
        puzzle: r#"{"kletka": 1, "boxes": "333221443221443211543211546666555566",
            "digits": ".5.3...36..2...64..61...6..12...2.6."}"#,
        words: phrase!(
            "In this grid the digits are 1–6. Look at the ringed cell. Its row already has 4 and 6, \
            and its column has 1 and 2. Its box reaches up to a 5, so the only digit left for it is 3."
        ),
        ringed: Some((2, 2)),
    }
}

fn windoku() -> Example {
    Example {
        puzzle: r#"{"kletka": 1, "rules": [{"rule": "windoku"}], "digits":
            ".4....85....658..21..7.29..8.....5.96.95.43.13.1.....6..74.5..84..926....12....9."}"#,
        words: phrase!(
            "In this grid the digits are 1–9. Look at the ringed cell. Its row already has 5, 8 and \
            9, its column has 1 and 4, and its box has 3 and 6. Its window has 7, so the only digit \
            left for it is 2."
        ),
        ringed: Some((3, 1)),
    }
}

fn killer() -> Example {
    Example {
        puzzle: r#"{"kletka": 1, "size": 4, "rules": [
            {"rule": "cage", "cells": ["r1c1", "r2c1", "r2c2"], "sum": 9},
            {"rule": "cage", "cells": ["r1c2", "r1c3", "r2c3"], "sum": 8},
            {"rule": "cage", "cells": ["r1c4", "r2c4"], "sum": 3},
            {"rule": "cage", "cells": ["r3c1", "r4c1"], "sum": 5},
            {"rule": "cage", "cells": ["r3c2", "r4c2", "r4c3"], "sum": 6},
            {"rule": "cage", "cells": ["r3c3", "r3c4", "r4c4"], "sum": 9}]}"#,
        words: phrase!(
            "In this small puzzle each box holds 1, 2, 3 and 4, which add up to 10. Three cells of the \
            top left box form a cage of 9. So the fourth, which is ringed, must be 1."
        ),
        ringed: Some((0, 1)),
    }
}

//! The words under a picture: the rules that make no mark, and what each kind of line means.

use kletka_draw::Scene;

use super::lines::usual_gap;
use crate::Board;
use crate::text::print::sign;
use crate::text::variant::credits;
use crate::variant::Rule;

pub fn under(scene: Scene, puzzle: &Board) -> Scene {
    let Some(sudoku) = puzzle.variant() else {
        return scene;
    };
    let mut lines = Vec::from_iter(credits(sudoku));
    if sudoku.has_unread_words() {
        // The setter's words may give a mark another meaning than ours.
        let text = sudoku.rules_text();
        lines.extend(text.lines().map(|line| line.replace(char::is_control, " ")));
    } else {
        for line in (sudoku.rules.iter()).filter_map(|rule| words(rule, sudoku.side)) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
    }
    if sudoku.side > 9 && !sudoku.rules.is_empty() {
        lines.push(match sudoku.side {
            10 => "A stands for 10.".into(),
            side => format!(
                "A to {} stand for 10 to {side}.",
                char::from(sign(side as u8))
            ),
        });
    }
    small_print(scene, &lines.join("\n"))
}

/// The same with words under it, smaller than a caption.
pub fn small_print(scene: Scene, words: &str) -> Scene {
    const SCALE: f32 = 0.8;
    if words.is_empty() {
        return scene;
    }
    let print = Scene::new(scene.width / SCALE, 0.0).captioned(words);
    let (width, top) = (print.width * SCALE, scene.height + 0.25);
    let mut whole = Scene::new(width, top + print.height * SCALE);
    let left = (width - scene.width) / 2.0;
    whole.place(scene, (left, 0.0), 1.0);
    whole.place(print, (0.0, top), SCALE);
    whole
}

fn words(rule: &Rule, side: usize) -> Option<String> {
    let words = match rule {
        Rule::DisjointGroups(_) => "No digit has the same place in two boxes.",
        Rule::NegativeWhite(_) => "Neighbours with no dot are not consecutive.",
        Rule::NegativeBlack(_) => "Of neighbours with no dot, neither is twice the other.",
        Rule::NegativeXv(_) => "Neighbours with no X or V add up to neither 10 nor 5.",
        Rule::AntiKnight(_) => "Cells a knight's move apart differ.",
        Rule::AntiKing(_) => "Cells that touch at a corner differ.",
        Rule::NonConsecutive(_) => "Neighbours are never consecutive.",
        Rule::Thermometer(_) => "Thermometer: digits rise from the bulb.",
        Rule::Arrow(_) => "Arrow: its digits add up to the number in its circle.",
        Rule::Whisper(it) if it.gap == usual_gap(side) => {
            return Some(format!(
                "Plain green line: each step is {} or more.",
                it.gap
            ));
        }
        Rule::Whisper(_) => "Numbered green line: each step is at least that much.",
        Rule::Renban(_) => "Hollow violet line: consecutive digits, in any order.",
        Rule::Palindrome(_) => "Dashed grey line: it reads the same from both ends.",
        Rule::Between(_) => "Line with two rings: its digits lie between theirs.",
        Rule::RegionSum(_) => "Square-ended line: the same sum in each box.",
        Rule::Sandwich(_) => {
            let greatest = char::from(sign(side as u8));
            return Some(format!(
                "Sandwich clue: the sum of the digits between 1 and {greatest}."
            ));
        }
        Rule::Diagonal(_)
        | Rule::Region(_)
        | Rule::Windoku(_)
        | Rule::Cage(_)
        | Rule::LittleKiller(_)
        | Rule::WhiteDot(_)
        | Rule::BlackDot(_)
        | Rule::X(_)
        | Rule::V(_)
        | Rule::GreaterThan(_)
        | Rule::Odd(_)
        | Rule::Even(_)
        | Rule::Candidates(_)
        | Rule::Quadruple(_)
        | Rule::Minimum(_)
        | Rule::Maximum(_) => return None,
    };
    Some(words.into())
}

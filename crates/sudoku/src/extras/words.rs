//! Our own rules text, for a player who sees the puzzle in f-puzzles or SudokuPad.

use std::collections::HashSet;

use super::stock;
use crate::variant::{Boxes, Rule, Sudoku};

impl Sudoku {
    /// The rules in words: the file's own, and then ours for the rules that those don't name.
    pub fn rules_text(&self) -> String {
        let mut extras = self.extras.clone();
        if extras.ruleset.is_empty() {
            return self.own_text();
        }
        // Words that we can't read may give a mark another meaning, which ours must not contradict.
        let is_read = !self.has_unread_words();
        let said = stock::words(&extras.ruleset);
        for (rule, sentence) in self.own_sentences() {
            if (is_read || makes_no_mark(rule)) && !stock::mentions(&said, rule.name()) {
                extras.add_words(&sentence);
            }
        }
        extras.ruleset
    }

    /// Our words for all the rules, a sentence to a line.
    pub(crate) fn own_text(&self) -> String {
        let houses = match self.boxes {
            Boxes::None => "row and column",
            Boxes::Regular { .. } => "row, column and box",
            Boxes::Jigsaw(_) => "row, column and outlined region",
        };
        let first = format!("Each {houses} holds the digits 1 to {} once.", self.side);
        (self.own_sentences()).fold(first, |text, (_, sentence)| text + "\n" + &sentence)
    }

    /// Each different sentence, with the first rule that it tells of.
    fn own_sentences(&self) -> impl Iterator<Item = (&Rule, String)> {
        let gaps = HashSet::<u8>::from_iter(self.rules.iter().filter_map(|rule| match rule {
            Rule::Whisper(whisper) => Some(whisper.gap),
            _ => None,
        }));
        let mut seen = HashSet::new();
        (self.rules.iter())
            .map(move |rule| (rule, sentence(rule, self.side, gaps.len() > 1) + "."))
            .filter(move |(_, sentence)| seen.insert(sentence.clone()))
    }
}

fn makes_no_mark(rule: &Rule) -> bool {
    let name = rule.name();
    name.starts_with("anti-")
        || name.starts_with("negative-")
        || ["disjoint-groups", "non-consecutive", "candidates"].contains(&name)
}

fn sentence(rule: &Rule, side: usize, gaps_differ: bool) -> String {
    String::from(match rule {
        Rule::Diagonal(_) => "Digits do not repeat along a marked diagonal",
        Rule::Region(_) | Rule::Windoku(_) => "Digits do not repeat in a shaded region",
        Rule::DisjointGroups(_) => "No digit has the same place in two boxes",
        Rule::Cage(_) => "Digits in a cage do not repeat, and add up to its number if it has one",
        Rule::LittleKiller(_) => {
            "A number with an arrow outside the grid is the sum of that diagonal"
        }
        Rule::Arrow(arrow) if arrow.circle.len() > 1 => {
            "Digits along an arrow from a pill add up to the number in it, read across or down"
        }
        Rule::Arrow(_) => "Digits along an arrow add up to the digit in its circle",
        Rule::Sandwich(_) => {
            return format!(
                "A number beside a row or column is the sum of its digits between 1 and {side}"
            );
        }
        Rule::WhiteDot(dot) if dot.difference == 1 => {
            "Digits joined by a plain white dot are consecutive"
        }
        Rule::WhiteDot(_) => "Digits joined by a numbered white dot differ by that number",
        Rule::BlackDot(dot) if dot.ratio == 2 => {
            "Of digits joined by a plain black dot, one is twice the other"
        }
        Rule::BlackDot(_) => {
            "Of digits joined by a numbered black dot, one is that many times the other"
        }
        Rule::X(_) => "Digits joined by an X add up to 10",
        Rule::V(_) => "Digits joined by a V add up to 5",
        Rule::NegativeWhite(_) => "Neighbours with no dot between them are not consecutive",
        Rule::NegativeBlack(_) => "Of neighbours with no dot, neither is twice the other",
        Rule::NegativeXv(_) => "Neighbours with no X or V add up to neither 10 nor 5",
        Rule::Odd(_) => "A digit on a grey circle is odd",
        Rule::Even(_) => "A digit on a grey square is even",
        Rule::Candidates(_) => "A cell with given pencil marks holds one of those digits",
        Rule::Quadruple(_) => "The digits in a circle on a corner are in the four cells around it",
        Rule::Minimum(_) => {
            "A cell with arrows pointing in is less than the neighbours that they point from"
        }
        Rule::Maximum(_) => {
            "A cell with arrows pointing out is greater than the neighbours that they point at"
        }
        Rule::AntiKnight(_) => "Cells a chess knight's move apart hold different digits",
        Rule::AntiKing(_) => "Cells a chess king's move apart hold different digits",
        Rule::NonConsecutive(_) => "Cells that share an edge never hold consecutive digits",
        Rule::Thermometer(_) | Rule::GreaterThan(_) => {
            "Digits rise along a thermometer from its bulb"
        }
        Rule::Whisper(whisper) => {
            let line = match (gaps_differ, &whisper.cells[..]) {
                (true, [first, second, ..]) => format!("the green line from {first} to {second}"),
                _ => "a green line".into(),
            };
            return format!("Neighbours on {line} differ by {} or more", whisper.gap);
        }
        Rule::Renban(_) => "A pink line holds consecutive digits, in any order and with no repeats",
        Rule::Palindrome(_) => "A plain grey line reads the same from both ends",
        Rule::Between(_) => "Digits on a line with a circle at each end lie between those two",
        Rule::RegionSum(_) => "Each stretch of a blue line within a box has the same sum",
    })
}

//! The worked example on each page of rules. The words walk through its first step.

use kletka_battleship::bimaru::api as bimaru;
use kletka_draw::{Ink, Label, Path, Pen, Scene};
use kletka_magic::api as magic;
use kletka_magic::pentamagic::api as pentamagic;
use kletka_sudoku::api as sudoku;

use super::prose::{Setter, stack};
use super::topic::{Sort, Topic};
use super::{Entry, Fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Small,
    Classic,
    Diagonal,
    Jigsaw,
    Windoku,
    Killer,
    Bimaru,
    Magic,
    Pentamagic,
}

impl Example {
    pub fn of(topic: &Topic) -> Self {
        match topic.sort {
            Sort::Classic | Sort::Variant if topic.side.is_some_and(|side| side < 8) => Self::Small,
            Sort::Classic | Sort::Variant => Self::Classic,
            Sort::Diagonal => Self::Diagonal,
            Sort::Jigsaw => Self::Jigsaw,
            Sort::Windoku => Self::Windoku,
            Sort::Killer => Self::Killer,
            Sort::Bimaru => Self::Bimaru,
            Sort::Magic => Self::Magic,
            Sort::Pentamagic => Self::Pentamagic,
        }
    }

    /// The large ones are not what a seed gives, or a book could print an answer beside its rules.
    fn puzzle(self) -> &'static str {
        match self {
            Self::Small => ".1.2..3..3..4.1.",
            Self::Classic => {
                ".35..76.46.754....9.2638..7..19....87.34.61.22....34..5..7649.1....917.51.93..84."
            }
            Self::Diagonal => {
                r#"{"kletka": 1, "digits": "62......3.2...216..564...3.6......43", "rules": [
                {"rule": "diagonal", "direction": "down"}, {"rule": "diagonal", "direction": "up"}]}"#
            }
            Self::Jigsaw => {
                r#"{"kletka": 1, "boxes": "333221443221443211543211546666555566",
                "digits": ".5.3...36..2...64..61...6..12...2.6."}"#
            }
            Self::Windoku => {
                r#"{"kletka": 1, "rules": [{"rule": "windoku"}], "digits":
                ".4....85....658..21..7.29..8.....5.96.95.43.13.1.....6..74.5..84..926....12....9."}"#
            }
            Self::Killer => {
                r#"{"kletka": 1, "size": 4, "rules": [
                {"rule": "cage", "cells": ["r1c1", "r2c1", "r2c2"], "sum": 9},
                {"rule": "cage", "cells": ["r1c2", "r1c3", "r2c3"], "sum": 8},
                {"rule": "cage", "cells": ["r1c4", "r2c4"], "sum": 3},
                {"rule": "cage", "cells": ["r3c1", "r4c1"], "sum": 5},
                {"rule": "cage", "cells": ["r3c2", "r4c2", "r4c3"], "sum": 6},
                {"rule": "cage", "cells": ["r3c3", "r3c4", "r4c4"], "sum": 9}]}"#
            }
            Self::Bimaru => {
                "fleet 3 2 2 1 1 1/rows 2 0 4 1 0 3/columns 2 2 2 1 1 2/\
                ..o.../....../..#.../....../....../......"
            }
            Self::Magic => "2 7 . / . . . / . . 8",
            Self::Pentamagic => {
                "4 24 10 / 22 17 . | 16 11 / 5 13 / . 20 | . 15 14 / 19 6 7 | \
                9 2 25 / 12 21 . | . 23 / 8 3 / . 1 / . 18"
            }
        }
    }

    /// The row and column, from 0, of the cell that the words settle.
    fn ringed(self) -> Option<(usize, usize)> {
        match self {
            Self::Small => Some((1, 0)),
            Self::Classic => Some((3, 0)),
            Self::Diagonal => Some((1, 1)),
            Self::Jigsaw => Some((2, 2)),
            Self::Windoku => Some((3, 1)),
            Self::Killer => Some((0, 1)),
            Self::Magic => Some((0, 2)),
            Self::Bimaru | Self::Pentamagic => None,
        }
    }

    /// The puzzle with its solution, if there is just one.
    fn solved(self) -> Option<Entry> {
        let (text, settings) = (self.puzzle(), &Default::default());
        Some(match self {
            Self::Bimaru => {
                let puzzle: bimaru::Puzzle = text.parse().ok()?;
                let report = puzzle.solve(&Default::default(), settings).ok()?;
                let solution = report.solution.filter(|_| report.other.is_none())?;
                Entry::Bimaru { puzzle, solution }
            }
            Self::Magic => {
                let puzzle: magic::Square = text.parse().ok()?;
                let report = puzzle.solve(&Default::default(), settings).ok()?;
                let solution = report.solution.filter(|_| report.other.is_none())?;
                Entry::Magic { puzzle, solution }
            }
            Self::Pentamagic => {
                let puzzle: pentamagic::Puzzle = text.parse().ok()?;
                let report = puzzle.solve(&Default::default(), settings).ok()?;
                let solution = report.solution.filter(|_| report.other.is_none())?;
                Entry::Pentamagic {
                    puzzle,
                    solution,
                    pieces: report.pieces,
                }
            }
            _ => {
                let puzzle: sudoku::Puzzle = text.parse().ok()?;
                let report = puzzle.solve(&Default::default(), settings).ok()?;
                let solution = report.solution.filter(|_| report.other.is_none())?;
                Entry::Sudoku { puzzle, solution }
            }
        })
    }

    /// A heading over the puzzle and its solution, side by side, and within `room` if they can be.
    pub fn block(self, setter: &Setter, room: f32) -> Result<Scene, Fault> {
        let (geometry, words) = (setter.geometry, setter.words());
        let entry = self.solved().expect("each example has one solution");
        let mut scenes = [entry.question(), entry.answer()];
        if let Some((row, column)) = self.ringed() {
            let ring = Path::new().circle((column as f32 + 0.5, row as f32 + 0.5), 0.36);
            for scene in &mut scenes {
                scene.stroke(ring.clone(), Pen::new(Ink::No, 0.05));
            }
        }
        let gap = 2.0 * geometry.body;
        let (across, down) = (
            scenes[0].width + scenes[1].width,
            scenes[0].height.max(scenes[1].height),
        );
        let room = (room - 7.5 * geometry.body).clamp(0.2 * geometry.height, 0.4 * geometry.height);
        let cell = ((geometry.width - gap) / across)
            .min(room / down)
            .min(4.0 * geometry.body);
        let mut pair = Scene::new(
            geometry.width,
            down * cell + 2.2 * geometry.small + geometry.body,
        );
        let mut left = (geometry.width - gap - across * cell) / 2.0;
        for (scene, name) in scenes.into_iter().zip([words.puzzle, words.solution]) {
            let width = scene.width * cell;
            pair.place(scene, (left, 0.0), cell);
            let under = (left + width / 2.0, down * cell + 1.4 * geometry.small);
            pair.label(Label::new(name, under, geometry.small).ink(Ink::Soft));
            left += width + gap;
        }
        let lead = Scene::new(0.0, 0.8 * geometry.body);
        Ok(stack([
            lead.clone(),
            setter.subheading(words.example)?,
            lead,
            pair,
        ]))
    }
}

#[cfg(test)]
mod tests {
    use super::super::Language;
    use super::Example::*;
    use super::*;

    #[test]
    fn each_example_has_one_solution_and_its_words_end_with_the_right_number() {
        for example in [
            Small, Classic, Diagonal, Jigsaw, Windoku, Killer, Bimaru, Magic, Pentamagic,
        ] {
            let number = match (example.solved().unwrap(), example.ringed()) {
                (Entry::Sudoku { solution, .. }, Some((row, column))) => {
                    solution.digit(row + 1, column + 1).map(i64::from)
                }
                (Entry::Magic { solution, .. }, Some((row, column))) => {
                    solution.number(row + 1, column + 1)
                }
                _ => continue,
            };
            for language in Language::ALL {
                let words = (language.words().worked)(example);
                assert!(
                    words.ends_with(&format!(" {}.", number.unwrap())),
                    "{words}"
                );
            }
        }
    }
}

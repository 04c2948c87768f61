//! Hints and explanations, with all that it takes to point at the grid.

use kletka_core::work::Work;
use kletka_core::{Budget, Settings, Stopped};
use serde::Serialize;

use crate::Board;
use crate::logic::{self, Digits, Explained, House, Layout, Position, Technique};
use crate::puzzle::Puzzle;
use crate::verbs::explain::entries::Written;
use crate::verbs::explain::mistake::mistakes;
use crate::verbs::explain::question::Question;
use crate::verbs::explain::report::RateReport;
use crate::verbs::explain::step::Step;
use crate::verbs::explain::{NO_CEILING, whole_explanation};

/// Steps, or a report of why there are none. It goes by the rules that were read.
#[derive(Clone, Debug, Serialize)]
pub struct Help {
    report: RateReport,
    steps: Vec<ShownStep>,
    labels: Vec<Label>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownStep {
    #[serde(flatten)]
    step: Step,
    title: String,
    /// The name and the cells of the part of the grid in which to look.
    scope: Option<(String, Vec<usize>)>,
    /// It can be followed only with the candidates in sight.
    needs_marks: bool,
}

/// The number of a region or window, and where to write it, in cells from the top left.
#[derive(Clone, Debug, Serialize)]
struct Label {
    text: String,
    at: (f32, f32),
}

impl Help {
    /// The next step, or the player's mistakes. `removed` has for each cell the candidates that
    /// are rubbed out, with bit 0 for the digit 1.
    pub fn hint(puzzle: &Puzzle, entries: Vec<u8>, removed: Vec<u32>) -> Self {
        Self::of(puzzle, &Hint { entries, removed })
    }

    /// Every step from the givens.
    pub fn lesson(puzzle: &Puzzle) -> Self {
        Self::of(puzzle, &Lesson)
    }

    fn of(puzzle: &Puzzle, question: &impl Question<Answer = Self>) -> Self {
        question.report(&puzzle.0.bare(), None, Work::alone(&Settings::default()))
    }

    fn of_steps<const W: usize>(steps: Vec<Explained>, layout: &Layout<W>) -> Self {
        let scopes = Vec::from_iter(steps.iter().map(|step| step.scope));
        let mut report = RateReport::of_steps(steps, layout.side());
        let shown = |(step, scope): (Step, Option<logic::Scope>)| {
            use Technique::{CageRemainder, HiddenSingle, LastCell};
            let scope = scope.map(|scope| scope.describe(layout));
            ShownStep {
                title: step.technique.title().into(),
                scope: scope.map(|(name, cells)| (name, cells.collect())),
                needs_marks: !matches!(step.technique, LastCell | HiddenSingle | CageRemainder),
                step,
            }
        };
        let steps = report.steps.take().into_iter().flatten().zip(scopes);
        Self {
            steps: steps.map(shown).collect(),
            ..Self::labelled(report, layout)
        }
    }

    fn labelled<const W: usize>(report: RateReport, layout: &Layout<W>) -> Self {
        let houses = layout.houses().iter().filter(|house| house.needs_label());
        Self {
            labels: houses
                .filter_map(|it| Label::of(it, layout.side()))
                .collect(),
            ..report.into()
        }
    }
}

#[doc(hidden)]
impl From<RateReport> for Help {
    fn from(report: RateReport) -> Self {
        Self {
            report,
            steps: Vec::new(),
            labels: Vec::new(),
        }
    }
}

impl Label {
    /// It stands clear of the digits: where four cells of the house meet, or else two.
    fn of<const W: usize>(house: &House<W>, side: usize) -> Option<Self> {
        let block = |(wide, high): (usize, usize)| {
            let is_inside = |&&cell: &&usize| {
                let corners = [wide - 1, (high - 1) * side, (high - 1) * side + wide - 1];
                let has = |far: usize| house.members.contains(&(cell + far));
                cell % side + wide <= side && corners.into_iter().all(has)
            };
            let cell = house.members.iter().find(is_inside)?;
            let middle = |start: usize, length: usize| start as f32 + length as f32 / 2.0;
            Some((middle(cell % side, wide), middle(cell / side, high)))
        };
        let at = [(2, 2), (2, 1), (1, 2)].into_iter().find_map(block)?;
        // A jigsaw's regions go by their bare numbers, and any others by an initial too.
        let name = house.to_string();
        let initial = name.chars().next()?.to_uppercase().to_string();
        let number = name.rsplit(' ').next()?;
        let text = match house.kind {
            logic::HouseKind::Box => number.into(),
            _ => initial + number,
        };
        Some(Self { text, at })
    }
}

struct Hint {
    entries: Vec<u8>,
    removed: Vec<u32>,
}

impl Question for Hint {
    type Answer = Help;

    fn ask<const W: usize>(
        &self,
        puzzle: &Board,
        mut position: Position<W>,
        solution: &[u8],
        budget: &mut Budget,
    ) -> Result<Help, Stopped> {
        let (layout, cells) = (position.layout(), solution.len());
        let fits = |&digit: &u8| usize::from(digit) <= layout.side();
        if [self.entries.len(), self.removed.len()] != [cells; 2] || !self.entries.iter().all(fits)
        {
            return Ok(RateReport::refused(phrase!("the entries do not fit the grid")).into());
        }
        let left = |&removed: &u32| -> Digits {
            layout
                .digits()
                .filter(|digit| removed >> digit & 1 == 0)
                .collect()
        };
        let written = Written {
            digits: self.entries.clone(),
            marks: Some(self.removed.iter().map(left).collect()),
        };
        let mistakes = mistakes(&written, puzzle, layout, solution);
        if !mistakes.is_empty() {
            return Ok(Help::labelled(RateReport::mistaken(mistakes), layout));
        }
        written.write_into(&mut position);
        if position.blanks().is_empty() {
            return Ok(Help::of_steps(Vec::new(), layout));
        }
        Ok(match logic::next_step(&position, NO_CEILING, budget)? {
            Some(step) => Help::of_steps(vec![step.explain(&position)], layout),
            None => RateReport::beyond_us().into(),
        })
    }
}

struct Lesson;

impl Question for Lesson {
    type Answer = Help;

    fn ask<const W: usize>(
        &self,
        _: &Board,
        start: Position<W>,
        _: &[u8],
        budget: &mut Budget,
    ) -> Result<Help, Stopped> {
        let layout = start.layout();
        Ok(match whole_explanation(start, budget)? {
            Some(steps) => Help::of_steps(steps, layout),
            None => RateReport::beyond_us().into(),
        })
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::generate::variant::Variant;
    use crate::verbs::generate::options::GenerateOptions;
    use crate::verbs::generate::{GenerateReport, PuzzleMaker};
    use kletka_core::{Level, Series};

    pub fn generated(variant: Option<Variant>, level: Option<Level>) -> Vec<Puzzle> {
        let options = GenerateOptions {
            variant,
            level,
            ..Default::default()
        };
        let (mut series, mut puzzles) = (Series::default(), Vec::new());
        (series.n, series.seed) = (2, Some(1));
        let keep = |made: GenerateReport| {
            puzzles.push(made.puzzle);
            ControlFlow::Continue(())
        };
        let maker = PuzzleMaker::new(&options).unwrap();
        maker.generate(series, &Default::default(), keep).unwrap();
        puzzles
    }

    #[test]
    fn a_step_points_at_a_part_of_the_grid_that_it_names_and_that_holds_its_pattern() {
        for variant in [
            Variant::Jigsaw,
            Variant::Windoku,
            Variant::Diagonal,
            Variant::Killer,
        ] {
            let puzzles = generated(Some(variant), Some(Level::Medium));
            for ShownStep { step, scope, .. } in
                puzzles.iter().flat_map(|it| Help::lesson(it).steps)
            {
                let Some((name, cells)) = scope else {
                    assert_ne!(step.technique, Technique::HiddenSingle);
                    continue;
                };
                assert!(
                    step.text.to_lowercase().contains(&name),
                    "{name}: {}",
                    step.text
                );
                let mut pattern = step.cells.iter().map(|it| (it.row - 1) * 9 + it.column - 1);
                let sticks_out = step.technique == Technique::Outies;
                assert!(
                    pattern.any(|cell| cells.contains(&cell)) != sticks_out,
                    "{}",
                    step.text
                );
            }
        }
    }

    #[test]
    fn each_label_of_a_jigsaw_lies_within_its_region() {
        let json = r#"{"kletka": 1, "boxes": "1222112314334443", "digits": ".4....3..2....4."}"#;
        let labels = Help::lesson(&json.parse().unwrap()).labels;
        let found = Vec::from_iter(labels.iter().map(|it| (&it.text[..], it.at)));
        let middles = [(1.0, 1.5), (2.0, 0.5), (3.0, 2.5), (1.0, 3.5)];
        assert_eq!(
            found,
            Vec::from_iter(["1", "2", "3", "4"].into_iter().zip(middles))
        );
    }

    #[test]
    fn techniques_are_titled_as_players_write_them() {
        let titles =
            [Technique::XyWing, Technique::TwoStringKite, Technique::Bug].map(Technique::title);
        assert_eq!(titles, ["XY-wing", "Two string kite", "BUG"]);
    }
}

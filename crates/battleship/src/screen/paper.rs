//! The odds of a game that is played on paper.

use kletka_core::{Budget, Count, Error};
use num_bigint::BigUint;
use serde::Serialize;

use super::indices;
use crate::format::Listable;
use crate::puzzle::position::means;
use crate::puzzle::rules::Rules;
use crate::verbs::odds::INQUIRY;
use crate::verbs::odds_report::OddsReport;
use crate::{Correction, PaperBoard, Position, Shot};

/// The odds of a board's marks, or else a mark that is in doubt.
#[derive(Clone, Debug, Default, Serialize)]
pub struct PaperView {
    fleet: Vec<usize>,
    /// `None` if no fleet agrees.
    fleets: Option<Count>,
    chances: Vec<f64>,
    best: Option<String>,
    /// The sunk ships whose cells are certain.
    wrecks: Vec<Vec<usize>>,
    /// Whether the odds rest on the order of the marks.
    ordered: bool,
    /// A mark, and what would be possible in its place, if anything but erasing it.
    correction: Option<(String, Option<String>)>,
}

impl PaperView {
    /// Marks are written as `G4 hit` or `D1 sunk 3`. Even if they are said to be `in_order`, an order
    /// in which they can't have been fired is passed over.
    pub fn new(rules: &Rules, marks: &[String], in_order: bool) -> Result<Self, Error> {
        let (rules, means, budget) = (rules.in_full(), means(None), &mut Budget::unlimited());
        let marks = marks.iter().map(|it| Position::entries(it, rules.size));
        let marks: Vec<_> = marks.collect::<Result<_, _>>().map_err(Error::new)?;
        let board = PaperBoard::new(&rules, &marks.concat());
        let fleet = rules.fleet.lengths().to_vec();
        let log = in_order.then(|| (board.as_log(), true));
        for (reading, ordered) in log.into_iter().chain([(board.clone(), false)]) {
            let odds = reading.space().odds(means, budget).map_err(Error::new)?;
            if odds.fleets != BigUint::ZERO {
                let report = OddsReport::exact(board.marks(), odds);
                let wrecks = reading.sunk_ships(means, budget).map_err(Error::new)?;
                return Ok(Self {
                    fleet,
                    fleets: report.fleets,
                    chances: report.chances.concat(),
                    best: report.best,
                    wrecks: Vec::from_iter(wrecks.iter().map(|it| indices(it.cells(), rules.size))),
                    ordered,
                    correction: None,
                });
            }
        }
        let correction = board.correction(means, &mut Budget::steps(INQUIRY));
        let written = |Correction { mark, instead }| {
            let instead = instead.map(|answer| Shot { answer, ..mark }.to_string());
            (mark.to_string(), instead)
        };
        Ok(Self {
            fleet,
            correction: correction.ok().flatten().map(written),
            ..Self::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view(marks: &str, in_order: bool) -> PaperView {
        let rules = Rules::new(6, 2, &[3, 2], true).unwrap();
        PaperView::new(&rules, &[marks.into()], in_order).unwrap()
    }

    #[test]
    fn the_order_counts_only_if_it_is_vouched_for_and_fits() {
        let marks = "A1 hit B1 sunk C1 hit";
        assert_eq!(view(marks, true).wrecks, [[0, 1]]);
        assert!(view(marks, true).ordered && view(marks, false).wrecks.is_empty());
        let copied = view("A1 sunk B1 sunk C1 sunk", true);
        assert_eq!(
            (copied.ordered, copied.wrecks),
            (false, vec![vec![0, 1, 2]])
        );
    }

    #[test]
    fn a_wrong_length_is_doubted_before_the_mark() {
        let doubted = view("A1 hit B1 sunk 3", false).correction.unwrap();
        assert_eq!(doubted, ("B1 sunk 3".into(), Some("B1 sunk".into())));
    }
}

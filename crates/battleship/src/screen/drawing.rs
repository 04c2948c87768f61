//! A fleet that is being drawn.

use kletka_core::{Cell, Error, read};
use serde::Serialize;

use super::indices;
use crate::format::{self, Listable};
use crate::puzzle::position::means;
use crate::puzzle::rules::Rules;
use crate::{Board, Deployment, Foul, Ship, judge};

/// A drawing's ships, and the verdict on it. With no `points` and no `faults`, it is unfinished.
#[derive(Clone, Debug, Serialize)]
pub struct DrawingView {
    fleet: Vec<usize>,
    shapes: Vec<Vec<usize>>,
    /// The shapes that are straight, by their names.
    ships: Vec<String>,
    /// Their lengths.
    drawn: Vec<usize>,
    points: Option<usize>,
    /// The cells of the lines that score.
    scoring: Vec<usize>,
    faults: Vec<String>,
    at_fault: Vec<usize>,
}

impl DrawingView {
    /// `strokes` are the straight drags that drew the `line`, such as `A1-A4`. They tell apart ships
    /// that touch.
    pub fn new(rules: &Rules, line: &str, strokes: &[String]) -> Result<Self, Error> {
        let rules = rules.in_full();
        let size = rules.size;
        let board: Board = read::one(format::reader(Some(size), None), line).map_err(Error::new)?;
        let strokes = Deployment::entries(&strokes.join(" "), size).map_err(Error::new)?;
        let shapes = (board.shapes(&rules, &strokes, means(None))).map_err(Error::new)?;
        let ships = Vec::from_iter(shapes.iter().filter_map(|shape| straight(shape)));
        let verdict = judge(&board, &rules);
        let points = verdict.as_ref().ok().map(|points| points.0);
        let fouls = verdict.err().map_or(Vec::new(), beyond_mending_by_adding);
        let used = Vec::from_iter(size.cells().filter(|&cell| board.is_ship(cell)));
        let scores = |cell: &Cell| {
            let is_empty = |line: fn(&Cell) -> usize| used.iter().all(|it| line(it) != line(cell));
            points.is_some() && (is_empty(|cell| cell.row) || is_empty(|cell| cell.column))
        };
        Ok(Self {
            fleet: rules.fleet.lengths().to_vec(),
            shapes: Vec::from_iter(shapes.into_iter().map(|shape| indices(shape, size))),
            drawn: ships.iter().map(|ship| ship.length()).collect(),
            ships: ships.iter().map(Ship::to_string).collect(),
            points,
            scoring: indices(size.cells().filter(scores), size),
            faults: fouls.iter().map(Foul::to_string).collect(),
            at_fault: indices(fouls.iter().flat_map(Foul::cells), size),
        })
    }
}

/// The ship that these sorted cells make, if they lie in one line.
fn straight(shape: &[Cell]) -> Option<Ship> {
    let (bow, stern) = (*shape.first()?, *shape.last()?);
    let is_straight = shape.iter().all(|cell| cell.row == bow.row)
        || shape.iter().all(|cell| cell.column == bow.column);
    is_straight.then_some(Ship { bow, stern })
}

/// The parts of a foul that are more than ships yet to be drawn.
fn beyond_mending_by_adding(foul: Foul) -> Vec<Foul> {
    match foul {
        Foul::Fleet(miscounts) => (miscounts.into_iter())
            .filter(|miscount| miscount.found.len() > miscount.wanted)
            .map(|miscount| Foul::Fleet(vec![miscount]))
            .collect(),
        Foul::Cells(found, wanted) if found < wanted => Vec::new(),
        other => vec![other],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view(touching: bool, line: &str, strokes: &str) -> DrawingView {
        let rules = Rules::new(4, 3, &[3, 2], touching).unwrap();
        DrawingView::new(&rules, line, &[strokes.into()]).unwrap()
    }

    #[test]
    fn strokes_say_where_touching_ships_part() {
        let corner = "XXX./X.../X...";
        assert_eq!(view(true, corner, "A1-C1").ships, ["A1-C1", "A2-A3"]);
        assert_eq!(view(true, corner, "A1-A3").ships, ["A1-A3", "B1-C1"]);
        // A stroke that no cut can keep does not cost the fleet.
        let crossed = view(true, corner, "A1-B1");
        assert_eq!((crossed.points, crossed.ships.len()), (Some(1), 2));
        assert_eq!(crossed.scoring, [3, 7, 11]);
        assert_eq!(view(false, corner, "A1-C1").at_fault, [0, 1, 4]);
    }

    #[test]
    fn a_missing_ship_is_no_fault_but_one_too_many_is() {
        let begun = view(true, "XXX./X.../....", "A1-C1");
        assert_eq!(begun.ships, ["A1-C1", "A2"]);
        assert!(begun.faults.is_empty() && begun.points.is_none());
        assert_eq!(view(true, "XXX./..../....", "A1-B1").ships, ["A1-C1"]);
        assert!(view(false, "XX../..../....", "").faults.is_empty());
        assert_eq!(
            view(false, "XX../..../XX..", "").faults,
            ["2 ships of length 2 (A1-B1, A3-B3), but the fleet has 1"]
        );
    }
}

//! Puts a deduction into plain sentences.

use kletka_core::Cell;

use super::fleet::Census;
use super::grid::{Grid, Line, Run, low};
use super::places::Places;
use super::what_if::Guess;
use super::{Clash, Reason, Step, cases, patterns};
use crate::bimaru::clues::{counted, span};

/// The most runs of cells that a sentence names.
const MOST_NAMED: usize = 12;

/// The most fillings of a line that a sentence spells out.
const MOST_WAYS: usize = 6;

fn extent(run: Run) -> String {
    span(run.first(), run.last())
}

/// Cells in reading order, with those side by side joined: `r1c1-r1c3, r2c5 and r4c5`.
fn listed(cells: &[Cell]) -> String {
    let in_one_column = cells.iter().all(|cell| cell.column == cells[0].column);
    let is_next = |a: &Cell, b: &Cell| match in_one_column {
        true => a.row + 1 == b.row,
        false => a.row == b.row && a.column + 1 == b.column,
    };
    let mut runs = cells.chunk_by(is_next);
    let mut names: Vec<_> = runs
        .by_ref()
        .take(MOST_NAMED)
        .map(|run| span(run[0], run[run.len() - 1]))
        .collect();
    let more: usize = runs.map(<[Cell]>::len).sum();
    names.extend((more > 0).then(|| format!("{more} more")));
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The cells newly marked as ship, and as water.
fn changes(before: &Grid, after: &Grid) -> [Vec<Cell>; 2] {
    [Grid::ships, Grid::water].map(|marks| {
        before
            .along(0)
            .flat_map(|row| row.cells(marks(after, row) & !marks(before, row)))
            .collect()
    })
}

fn conclusion(changes: &[Vec<Cell>; 2]) -> String {
    let marked = changes
        .iter()
        .zip(["ship", "water"])
        .filter(|(cells, _)| !cells.is_empty());
    let clauses: Vec<_> = marked
        .map(|(cells, mark)| {
            format!(
                "{} {} {mark}",
                listed(cells),
                if cells.len() == 1 { "is" } else { "are" }
            )
        })
        .collect();
    clauses.join(", and ")
}

fn clash(clash: Clash) -> String {
    match clash {
        Clash::Both(cell) => format!("{cell} would be both ship and water"),
        Clash::Overfull(line) => format!("{line} would have too many ship cells"),
        Clash::Short(line) => format!("{line} could not reach its tally"),
        Clash::Unfillable(line) => format!("no missing ships could fill {line}"),
        Clash::TooMany(length) => format!("there would be too many {length}-cell ships"),
        Clash::NoPlace(length) => {
            format!("there would be too few places for the {length}-cell ships")
        }
        Clash::Tried(length) => {
            format!("too few places for a {length}-cell ship would survive being tried")
        }
        Clash::Unfinishable(run) => format!("no missing ship could cover {}", extent(run)),
    }
}

fn what_if(grid: &Grid, guess: Guess) -> String {
    let mark = if guess.is_ship { "ship" } else { "water" };
    let mut text = format!("Suppose {} were {mark}.", guess.cell);
    let mut before = grid.clone();
    before.mark(guess.cell, guess.is_ship);
    let end = guess.follow(grid, usize::MAX, |reason, after| {
        text += &format!(
            " Then {} ({}).",
            conclusion(&changes(&before, after)),
            reason.technique().name()
        );
        before = after.clone();
    });
    text + " But " + &end.map(clash).unwrap_or_default()
}

fn places_for(grid: &Grid, length: usize) -> Vec<Run> {
    let all = Census::of(grid).and_then(|census| Places::of(grid, &census));
    all.iter().flat_map(|all| all.of_length(length)).collect()
}

fn by_cases(grid: &Grid, length: usize, wanted: usize, nested: bool) -> (String, Vec<Cell>) {
    let mut text = format!("Try a {length}-cell ship in each of its places.");
    let mut left = Vec::new();
    for place in places_for(grid, length) {
        match cases::outcome(grid, place, nested, &mut 0) {
            Some(end) => text += &format!(" At {}, in the end {}.", extent(place), clash(end)),
            None => left.push(place),
        }
    }
    let names: Vec<_> = left.iter().map(|&place| extent(place)).collect();
    let ships = counted(wanted, "missing ship");
    text += &format!(" That leaves {} for the {ships}", names.join(", "));
    (text, left.into_iter().flat_map(Run::cells).collect())
}

fn common_cells(grid: &Grid, length: usize, wanted: usize, places: usize) -> (String, Vec<Cell>) {
    let runs = places_for(grid, length);
    let names: Vec<_> = runs.iter().map(|&run| extent(run)).collect();
    let named = match names.len() {
        ..=MOST_NAMED => format!(" ({})", names.join(", ")),
        _ => String::new(),
    };
    let ships = counted(wanted, &format!("missing {length}-cell ship"));
    let text = format!(
        "There are {places} places for the {ships}{named}, and some cells are covered by every choice or touched by every choice"
    );
    (text, runs.into_iter().flat_map(Run::cells).collect())
}

fn line_pattern(grid: &Grid, line: Line) -> String {
    let tally = counted(grid.tally(line).unwrap_or(0), "ship cell");
    let Some(ways) = patterns::ways(grid, line, MOST_WAYS) else {
        return format!("The ways to give {line} its {tally} from the missing ships agree in part");
    };
    let named = |&ships: &u64| listed(&line.cells(ships).collect::<Vec<_>>());
    let names: Vec<_> = ways.iter().map(named).collect();
    format!(
        "With the ships still missing, the {tally} of {line} can only be {}",
        names.join("; or ")
    )
}

/// Why a step holds, and the cells to look at.
fn grounds(reason: Reason, grid: &Grid) -> (String, Vec<Cell>) {
    let whole = |line: Line| line.cells(low(grid.length(line))).collect();
    let tally = |line| counted(grid.tally(line).unwrap_or(0), "ship cell");
    let need = |line| counted(grid.need(line).unwrap_or(0), "more ship cell");
    let open = |line| counted(grid.open(line).count_ones() as usize, "open cell");
    match reason {
        Reason::Shape(cell, hint) if hint.onward().is_none() => (
            format!("{cell} is a one-cell ship, and nothing may touch it"),
            vec![cell],
        ),
        Reason::Shape(cell, hint) => (
            format!("{cell} is the {} of a ship", hint.name()),
            vec![cell],
        ),
        Reason::FullLine(line) if grid.tally(line) == Some(0) => {
            (format!("The tally of {line} is 0"), whole(line))
        }
        Reason::FullLine(line) => (
            format!(
                "There is no more to find in {line}, which has its {}",
                tally(line)
            ),
            whole(line),
        ),
        Reason::Diagonal(run) => (
            format!(
                "No ship may touch a corner of {}",
                if run.length() > 1 {
                    format!("any of {}", extent(run))
                } else {
                    extent(run)
                }
            ),
            run.cells().collect(),
        ),
        Reason::CompleteLine(line) => (
            format!("With {}, {line} needs {}", open(line), need(line)),
            whole(line),
        ),
        Reason::Middle(cell, line) => (
            format!("The middle at {cell} has room only along {line}"),
            vec![cell],
        ),
        Reason::FinishedShip(run) => (
            format!("No missing ship is longer than the one at {}", extent(run)),
            run.cells().collect(),
        ),
        Reason::FinishedFleet => ("Every ship is found".into(), Vec::new()),
        Reason::Unfinished(run, 1) => (
            format!("There is one way to finish the ship at {}", extent(run)),
            run.cells().collect(),
        ),
        Reason::Unfinished(run, ways) => (
            format!(
                "The {ways} ways to finish the ship at {} agree in part",
                extent(run)
            ),
            run.cells().collect(),
        ),
        Reason::NoRoom => (
            "Some cells have no room for any missing ship".into(),
            Vec::new(),
        ),
        Reason::OnlyPlace(run, 1) => (
            format!(
                "The only place for the missing {}-cell ship is {}",
                run.length(),
                extent(run)
            ),
            run.cells().collect(),
        ),
        Reason::OnlyPlace(run, count) => (
            format!(
                "The {count} missing {}-cell ships have just {count} places, and {} is one",
                run.length(),
                extent(run)
            ),
            run.cells().collect(),
        ),
        Reason::HiddenTally { axis, share } => (
            format!(
                "The tallies shown leave {} of the fleet for the {} whose tallies are hidden",
                counted(share, "cell"),
                ["rows", "columns"][axis]
            ),
            grid.along(axis)
                .filter(|&line| grid.tally(line).is_none())
                .flat_map(whole)
                .collect(),
        ),
        Reason::Common {
            length,
            wanted,
            places,
        } => common_cells(grid, length, wanted, places),
        Reason::CrowdedLine(line) => (
            format!(
                "With {}, {line} needs {}, and a ship beside it could take too many by their corners",
                open(line),
                need(line)
            ),
            whole(line),
        ),
        Reason::LinePattern(line) => (line_pattern(grid, line), whole(line)),
        Reason::WhatIf(guess) => (what_if(grid, guess), vec![guess.cell]),
        Reason::Cases {
            length,
            wanted,
            nested,
        } => by_cases(grid, length, wanted, nested),
        Reason::Trial(cell) => (
            format!(
                "No named deduction applies, but with {cell} the other way, a search of every case finds no fleet"
            ),
            vec![cell],
        ),
    }
}

/// The step that led from one grid to the next.
pub fn step(reason: Reason, before: &Grid, after: &Grid) -> Step {
    let (grounds, mut cells): (_, Vec<Cell>) = grounds(reason, before);
    let changes = changes(before, after);
    let text = format!("{grounds}. So {}.", conclusion(&changes));
    let [ship, water] = changes;
    if cells.is_empty() {
        cells.clone_from(&water);
    }
    cells.sort_unstable();
    cells.dedup();
    Step {
        technique: reason.technique(),
        text,
        cells,
        ship,
        water,
    }
}

//! Puts a deduction into plain sentences.

use kletka_core::Cell;
use kletka_core::message::and_list;

use super::fleet::Census;
use super::grid::{Grid, Line, Run, low};
use super::places::Places;
use super::reason::Guess;
use super::{Clash, Reason, Technique, cases, patterns};
use crate::bimaru::clues::span;

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its kind.
    pub technique: Technique,
    /// Why it holds and what follows, in plain sentences.
    pub text: String,
    /// The cells to look at.
    pub cells: Vec<Cell>,
    /// The cells that it shows to be ship.
    pub ship: Vec<Cell>,
    /// The cells that it shows to be water.
    pub water: Vec<Cell>,
}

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
    names.extend((more > 0).then(|| say!("{more} more")));
    and_list(names)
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
    let clause = |cells: &[Cell], is_ship| {
        let (count, cells) = (cells.len(), listed(cells));
        match is_ship {
            true => say!("{cells} {count|is|are} ship"),
            false => say!("{cells} {count|is|are} water"),
        }
    };
    match changes {
        [ship, water] if water.is_empty() => clause(ship, true),
        [ship, water] if ship.is_empty() => clause(water, false),
        [ship, water] => say!("{}, and {}", clause(ship, true), clause(water, false)),
    }
}

fn clash(clash: Clash) -> String {
    match clash {
        Clash::Both(cell) => say!("{cell} would be both ship and water"),
        Clash::Overfull(line) => say!("{line} would have too many ship cells"),
        Clash::Short(line) => say!("{line} could not reach its tally"),
        Clash::Unfillable(line) => say!("no missing ships could fill {line}"),
        Clash::TooMany(length) => say!("there would be too many {length}-cell ships"),
        Clash::NoPlace(length) => {
            say!("there would be too few places for the {length}-cell ships")
        }
        Clash::Tried(length) => {
            say!("too few places for a {length}-cell ship would survive being tried")
        }
        Clash::Unfinishable(run) => say!("no missing ship could cover {}", extent(run)),
    }
}

fn what_if(grid: &Grid, guess: Guess) -> String {
    let cell = guess.cell;
    let mut text = match guess.is_ship {
        true => say!("Suppose {cell} were ship."),
        false => say!("Suppose {cell} were water."),
    };
    let mut before = grid.clone();
    before.mark(guess.cell, guess.is_ship);
    let end = guess.follow(grid, usize::MAX, |reason, after| {
        text += &say!(
            " Then {} ({}).",
            conclusion(&changes(&before, after)),
            reason.technique().label()
        );
        before = after.clone();
    });
    text + &say!(" But {}", end.map(clash).unwrap_or_default())
}

fn places_for(grid: &Grid, length: usize) -> Vec<Run> {
    let all = Census::of(grid).and_then(|census| Places::of(grid, &census));
    all.iter().flat_map(|all| all.of_length(length)).collect()
}

fn by_cases(grid: &Grid, length: usize, wanted: usize, nested: bool) -> (String, Vec<Cell>) {
    let mut text = say!("Try a {length}-cell ship in each of its places.");
    let mut left = Vec::new();
    for place in places_for(grid, length) {
        match cases::outcome(grid, place, nested, &mut 0) {
            Some(end) => text += &say!(" At {}, in the end {}.", extent(place), clash(end)),
            None => left.push(place),
        }
    }
    let names: Vec<_> = left.iter().map(|&place| extent(place)).collect();

    text += &say!(
        " That leaves {} for the {wanted} missing {wanted|ship|ships}",
        names.join(", ")
    );
    (text, left.into_iter().flat_map(Run::cells).collect())
}

fn common_cells(grid: &Grid, length: usize, wanted: usize, places: usize) -> (String, Vec<Cell>) {
    let runs = places_for(grid, length);
    let names: Vec<_> = runs.iter().map(|&run| extent(run)).collect();
    let named = match names.len() {
        ..=MOST_NAMED => format!(" ({})", names.join(", ")),
        _ => String::new(),
    };

    let text = say!(
        "There are {places} places for the {wanted} missing {length}-cell {wanted|ship|ships}{named}, and some cells are covered by every choice or touched by every choice"
    );
    (text, runs.into_iter().flat_map(Run::cells).collect())
}

fn line_pattern(grid: &Grid, line: Line) -> String {
    let tally = grid.tally(line).unwrap_or(0);
    let Some(ways) = patterns::ways(grid, line, MOST_WAYS) else {
        return say!(
            "The ways to give {line} its {tally} ship {tally|cell|cells} from the missing ships agree in part"
        );
    };
    let named = |&ships: &u64| listed(&line.cells(ships).collect::<Vec<_>>());
    let names: Vec<_> = ways.iter().map(named).collect();
    say!(
        "With the ships still missing, the {tally} ship {tally|cell|cells} of {line} can only be {}",
        names.join(phrase!("; or "))
    )
}

/// Why a step holds, and the cells to look at.
fn grounds(reason: Reason, grid: &Grid) -> (String, Vec<Cell>) {
    let whole = |line: Line| line.cells(low(grid.length(line))).collect();
    let tally = |line| grid.tally(line).unwrap_or(0);
    let need = |line| grid.need(line).unwrap_or(0);
    let open = |line| grid.open(line).count_ones();
    match reason {
        Reason::Shape(cell, hint) if hint.onward().is_none() => (
            say!("{cell} is a one-cell ship, and nothing may touch it"),
            vec![cell],
        ),
        Reason::Shape(cell, hint) => (say!("{cell} is the {} of a ship", hint.name()), vec![cell]),
        Reason::FullLine(line) if grid.tally(line) == Some(0) => {
            (say!("The tally of {line} is 0"), whole(line))
        }
        Reason::FullLine(line) => (
            say!(
                "There is no more to find in {line}, which has its {tally} ship {tally|cell|cells}",
                tally = tally(line)
            ),
            whole(line),
        ),
        Reason::Diagonal(run) => (
            match run.length() {
                1 => say!("No ship may touch a corner of {}", extent(run)),
                _ => say!("No ship may touch a corner of any of {}", extent(run)),
            },
            run.cells().collect(),
        ),
        Reason::CompleteLine(line) => (
            say!(
                "With {open} open {open|cell|cells}, {line} needs {need} more ship {need|cell|cells}",
                open = open(line),
                need = need(line)
            ),
            whole(line),
        ),
        Reason::Middle(cell, line) => (
            say!("The middle at {cell} has room only along {line}"),
            vec![cell],
        ),
        Reason::FinishedShip(run) => (
            say!("No missing ship is longer than the one at {}", extent(run)),
            run.cells().collect(),
        ),
        Reason::FinishedFleet => (say!("Every ship is found"), Vec::new()),
        Reason::Unfinished(run, 1) => (
            say!("There is one way to finish the ship at {}", extent(run)),
            run.cells().collect(),
        ),
        Reason::Unfinished(run, ways) => (
            say!(
                "The {ways} ways to finish the ship at {} agree in part",
                extent(run)
            ),
            run.cells().collect(),
        ),
        Reason::NoRoom => (
            say!("Some cells have no room for any missing ship"),
            Vec::new(),
        ),
        Reason::OnlyPlace(run, 1) => (
            say!(
                "The only place for the missing {}-cell ship is {}",
                run.length(),
                extent(run)
            ),
            run.cells().collect(),
        ),
        Reason::OnlyPlace(run, count) => (
            say!(
                "The {count} missing {}-cell ships have just {count} places, and {} is one",
                run.length(),
                extent(run)
            ),
            run.cells().collect(),
        ),
        Reason::HiddenTally { axis, share } => (
            match axis {
                0 => say!(
                    "The tallies shown leave {share} {share|cell|cells} of the fleet for the rows whose tallies are hidden"
                ),
                _ => say!(
                    "The tallies shown leave {share} {share|cell|cells} of the fleet for the columns whose tallies are hidden"
                ),
            },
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
            say!(
                "With {open} open {open|cell|cells}, {line} needs {need} more ship {need|cell|cells}, and a ship beside it could take too many by their corners",
                open = open(line),
                need = need(line)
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
            say!(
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
    let text = say!("{grounds}. So {}.", conclusion(&changes));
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

//! From an f-puzzles object to a puzzle.

use std::str::FromStr;

use kletka_core::read::json::Value;
use kletka_core::read::text::quote;

use super::super::{groups, number, ray, set_regions, unknown_rule};
use super::drawings::{self, CELLS, COLOURS, FOG, SHAPES};
use super::{DIRECTIONS, GREATER_THAN, usual_gap};
use crate::extras::{is_among, is_idle, text};
use crate::variant::*;

/// Keys that are read with the grid, and the settings of solvers.
const PASSED_OVER: &str = "size grid highlightConflicts disabledlogic truecandidatesoptions";

/// The keys that an item of a rule may have: its clue, and then its looks.
const ITEM_KEYS: &str = "cell cells lines value values direction \
    fromConstraint isNewConstraint outlineC fontC baseC width height size angle";

/// Makes a rule of the cells of a line and the item that holds it.
type ReadLine<'a> = dyn Fn(Vec<Cell>, &Value) -> Result<Rule, String> + 'a;

/// The puzzle in an f-puzzles object.
pub fn read(object: &Value) -> Result<Sudoku, String> {
    let side = whole(&object["size"]).map_err(within("size"))?;
    let side = side.ok_or("an f-puzzles object needs a `size`")?;
    validate_side(side)?;
    let mut sudoku = Sudoku::plain(side, vec![0; side * side]);
    read_grid(&object["grid"], &mut sudoku)?;
    for (key, value) in entries(object).filter(|(key, _)| !is_among(PASSED_OVER, key)) {
        if let Some(rules) = rules(key, value, side).map_err(within(key))? {
            sudoku.rules.extend(rules);
            let fields = value
                .as_array()
                .into_iter()
                .flatten()
                .flat_map(Value::as_object);
            for (name, value) in fields.flatten() {
                if !is_among(ITEM_KEYS, name) && !value.is_null() {
                    (sudoku.extras.unknown).insert(format!("{key}.{name}"), value.clone());
                }
            }
        } else if !drawings::take(&mut sudoku, key, value) {
            // Every rule of f-puzzles is a switch or a list.
            let is_drawing = is_among(SHAPES, key) || is_among(FOG, key);
            if !is_drawing && (value.is_array() || value.is_boolean() || key == CELLS) {
                return Err(unknown_rule(key));
            }
            sudoku.extras.fpuzzles.insert(key.into(), value.clone());
        }
    }
    settle(&mut sudoku)?;
    sudoku.validate()?;
    drawings::tidy(&mut sudoku);
    Ok(sudoku)
}

fn within(key: &str) -> impl Fn(String) -> String {
    move |cause| format!("in `{key}`: {cause}")
}

/// The entries of an object, but for those that are empty or switched off.
fn entries(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let entries = object.as_object().into_iter().flatten();
    entries.filter_map(move |(key, value)| (!is_idle(value)).then_some((key.as_str(), value)))
}

/// Reads the givens, the regions, and what is written in each cell.
fn read_grid(grid: &Value, sudoku: &mut Sudoku) -> Result<(), String> {
    let side = sudoku.side;
    let rows = grid.as_array().filter(|rows| rows.len() == side);
    let rows = rows.into_iter().flatten().filter_map(Value::as_array);
    let squares = Vec::from_iter(rows.filter(|row| row.len() == side).flatten());
    if squares.len() != side * side || !squares.iter().all(|square| square.is_object()) {
        return Err(format!("`grid` must have {side} rows of {side} objects"));
    }
    let mut regions = Vec::new();
    for (cell, square) in sudoku.cells().zip(&squares) {
        let in_cell = |cause| format!("in {cell}: {cause}");
        read_square(square, cell, sudoku).map_err(in_cell)?;
        // On a prime side, each row is a region unless the cells say otherwise.
        let usual = sudoku.boxes.number(cell.index(side), side);
        regions.push(match square.get("region") {
            Some(region) => whole(region).map_err(in_cell)?,
            None => usual.or(Some(cell.row)),
        });
    }
    set_regions(sudoku, &groups(&regions))
}

fn read_square(square: &Value, cell: Cell, sudoku: &mut Sudoku) -> Result<(), String> {
    let (side, index) = (sudoku.side, cell.index(sudoku.side));
    let is_given = match square["given"] {
        Value::Bool(is_given) => is_given,
        Value::Null => false,
        _ => return Err("`given` must be true or false".into()),
    };
    let written = whole::<u8>(&square["value"])?;
    match written {
        Some(0) if is_given => return Err("the digits begin at 1, not 0".into()),
        Some(digit) if is_given => sudoku.digits[index] = digit,
        Some(digit) if usize::from(digit) > side => {
            return Err(format!("a player's {digit} is above {side}"));
        }
        Some(digit @ 1..) => {
            sudoku.extras.entries.resize(side * side, 0);
            sudoku.extras.entries[index] = digit;
        }
        _ => {}
    }
    for (key, value) in entries(square) {
        let cells = vec![cell];
        sudoku.rules.push(match key {
            "value" | "given" | "region" | "candidates" | "highlight" | "highlightArray" => {
                continue;
            }
            "centerPencilMarks" if *value == square["givenPencilMarks"] => continue,
            _ if is_among(COLOURS, key) || is_among("centerPencilMarks cornerPencilMarks", key) => {
                let kept = sudoku.extras.fpuzzles.entry(CELLS).or_insert(Value::Null);
                kept[cell.to_string()][key] = value.clone();
                continue;
            }
            "givenPencilMarks" if is_given && written.is_some() => continue,
            "givenPencilMarks" => {
                let digits = each(value, digit)?;
                Candidates { cells, digits }.into()
            }
            "parity" if value == "Odd" => Odd { cells }.into(),
            "parity" if value == "Even" => Even { cells }.into(),
            _ => return Err(unknown_rule(key)),
        });
    }
    Ok(())
}

/// The rules under a key, or `None` if we don't know it.
fn rules(key: &str, value: &Value, side: usize) -> Result<Option<Vec<Rule>>, String> {
    let switch = |rule: Rule| match value {
        Value::Bool(true) => Ok(vec![rule]),
        _ => Err("it must be true or false".to_owned()),
    };
    let diagonal = |direction| switch(Diagonal { direction }.into());
    let marked = |make: fn(Vec<Cell>) -> Rule| {
        each(value, |item| cell(&item["cell"])).map(|cells| vec![make(distinct(cells))])
    };
    let lines = |make: &ReadLine| {
        let rules = |item: &Value| each(&item["lines"], |line| make(each(line, cell)?, item));
        each(value, rules).map(|rules| rules.concat())
    };
    // An item that the setter has left without its clue says nothing.
    let items = |make: &dyn Fn(&Value) -> Result<Option<Rule>, String>| {
        each(value, make).map(|rules| rules.into_iter().flatten().collect())
    };
    let rules = match key {
        "diagonal+" => diagonal(Direction::Up),
        "diagonal-" => diagonal(Direction::Down),
        "antiknight" => switch(AntiKnight {}.into()),
        "antiking" => switch(AntiKing {}.into()),
        "disjointgroups" => switch(DisjointGroups {}.into()),
        "nonconsecutive" => switch(NegativeWhite {}.into()),
        "negative" => items(&negative),
        "odd" => marked(|cells| Odd { cells }.into()),
        "even" => marked(|cells| Even { cells }.into()),
        "minimum" => marked(|cells| Minimum { cells }.into()),
        "maximum" => marked(|cells| Maximum { cells }.into()),
        "thermometer" => lines(&|cells, item| Ok(thermometer(cells, item))),
        "palindrome" => lines(&|cells, _| Ok(Palindrome { cells }.into())),
        "betweenline" => lines(&|cells, _| Ok(Between { cells }.into())),
        "regionsumline" => lines(&|cells, _| Ok(RegionSum { cells }.into())),
        "renban" => lines(&|cells, _| {
            let cells = distinct(cells);
            Ok(Renban { cells }.into())
        }),
        "whispers" => lines(&|cells, item| {
            let gap = whole(&item["value"])?.unwrap_or(usual_gap(side));
            Ok(Whisper { cells, gap }.into())
        }),
        "arrow" => lines(&|line, item| arrow(&line, item, side)),
        "extraregion" => each(value, |item| {
            cells(item).map(|cells| Region { cells }.into())
        }),
        "killercage" => each(value, |item| {
            let (cells, sum) = (cells(item)?, clue(item)?.filter(|&sum| sum > 0));
            Ok(Cage { cells, sum }.into())
        }),
        "quadruple" => each(value, |item| {
            let (cells, digits) = (cells(item)?, each(&item["values"], digit)?);
            Ok(Quadruple { cells, digits }.into())
        }),
        "difference" => each(value, |item| {
            let (cells, difference) = (pair(item)?, whole(&item["value"])?.unwrap_or(1));
            Ok(WhiteDot { cells, difference }.into())
        }),
        "ratio" => each(value, |item| {
            let (cells, ratio) = (pair(item)?, whole(&item["value"])?.unwrap_or(2));
            Ok(BlackDot { cells, ratio }.into())
        }),
        "xv" => items(&xv),
        "littlekillersum" => items(&|item| little_killer(item, side)),
        "sandwichsum" => items(&|item| sandwich(item, side)),
        _ => return Ok(None),
    };
    rules.map(Some)
}

fn negative(name: &Value) -> Result<Option<Rule>, String> {
    match &*text(name) {
        "ratio" => Ok(Some(NegativeBlack {}.into())),
        "difference" => Ok(Some(NegativeWhite {}.into())),
        "xv" => Ok(Some(NegativeXv {}.into())),
        "foglight" => Ok(None),
        name => Err(unknown_rule(name)),
    }
}

fn thermometer(cells: Vec<Cell>, item: &Value) -> Rule {
    match cells[..] {
        [lesser, greater] if item["fromConstraint"] == GREATER_THAN => {
            let cells = [greater, lesser];
            GreaterThan { cells }.into()
        }
        _ => Thermometer { cells }.into(),
    }
}

fn arrow(line: &[Cell], item: &Value, side: usize) -> Result<Rule, String> {
    let mut circle = cells(item)?;
    circle.sort();
    if circle.len() > 1 && side > 9 {
        return Err("a pill has no agreed meaning with digits above 9".into());
    }
    match line {
        [first, shaft @ ..] if circle.contains(first) => {
            let cells = shaft.to_vec();
            Ok(Arrow { circle, cells }.into())
        }
        _ => Err("a line does not begin in its circle".into()),
    }
}

fn xv(item: &Value) -> Result<Option<Rule>, String> {
    let cells = pair(item)?;
    match text(&item["value"]).trim() {
        "X" | "x" => Ok(Some(X { cells }.into())),
        "V" | "v" => Ok(Some(V { cells }.into())),
        "" => Ok(None),
        other => Err(format!("{} is neither X nor V", quote(other))),
    }
}

fn little_killer(item: &Value, side: usize) -> Result<Option<Rule>, String> {
    let Some(sum) = clue(item)? else {
        return Ok(None);
    };
    let direction = DIRECTIONS.iter().find(|it| item["direction"] == it.0);
    let cells = match (direction, item.get("cell")) {
        (Some(&(_, step)), Some(clue)) => {
            // Row 0 has wrapped round, and the step brings it back.
            let clue = cell(clue)?;
            let row = clue.row.wrapping_add_signed(step.0);
            let column = clue.column.wrapping_add_signed(step.1);
            ray(Cell::new(row, column), step, side)
        }
        _ => cells(item)?,
    };
    Ok(Some(LittleKiller { cells, sum }.into()))
}

fn sandwich(item: &Value, side: usize) -> Result<Option<Rule>, String> {
    let place = cell(&item["cell"])?;
    let line = match (place.row < side, place.column < side) {
        (true, false) => Line::Row(place.row),
        (false, true) => Line::Column(place.column),
        _ => return Err(format!("{place} is not beside a row or column")),
    };
    Ok(clue(item)?.map(|sum| Sandwich { line, sum }.into()))
}

/// The sum that an item shows. Question marks show none.
fn clue<T: FromStr>(item: &Value) -> Result<Option<T>, String> {
    match text(&item["value"]).trim() {
        "?" | "??" | "???" => Ok(None),
        _ => whole(&item["value"]),
    }
}

/// Gathers the odd and the even cells, and finds the rules that f-puzzles spells in terms of others.
fn settle(sudoku: &mut Sudoku) -> Result<(), String> {
    let rules = &mut sudoku.rules;
    let (mut odd, mut even) = (Vec::new(), Vec::new());
    rules.retain_mut(|rule| {
        match rule {
            Rule::Odd(rule) => odd.append(&mut rule.cells),
            Rule::Even(rule) => even.append(&mut rule.cells),
            _ => return true,
        }
        false
    });
    let [odd, even] = [odd, even].map(|cells| Some(distinct(cells)).filter(|it| !it.is_empty()));
    rules.extend(odd.map(|cells| Odd { cells }.into()));
    rules.extend(even.map(|cells| Even { cells }.into()));
    let is_odd_ratio = |rule: &Rule| matches!(rule, Rule::BlackDot(dot) if dot.ratio != 2);
    if rules.contains(&NegativeBlack {}.into()) && rules.iter().any(is_odd_ratio) {
        return Err(
            "a `negative` rule for a `ratio` other than 2 is not one that Kletka knows".into(),
        );
    }
    let is_dot = |rule: &Rule| matches!(rule, Rule::WhiteDot(_) | Rule::BlackDot(_));
    if !rules.iter().any(is_dot)
        && let Some(rule) = (rules.iter_mut()).find(|rule| matches!(rule, Rule::NegativeWhite(_)))
    {
        *rule = NonConsecutive {}.into();
    }
    let windows = Windoku::windows(sudoku.side).into_iter();
    let windows = Vec::from_iter(windows.map(|cells| Rule::from(Region { cells })));
    let is_square = sudoku.side.isqrt().pow(2) == sudoku.side;
    if is_square && windows.iter().all(|window| rules.contains(window)) {
        rules.retain(|rule| !windows.contains(rule));
        rules.push(Windoku {}.into());
    }
    Ok(())
}

fn each<T>(list: &Value, read: impl Fn(&Value) -> Result<T, String>) -> Result<Vec<T>, String> {
    let missing = || format!("expected a list, not {}", quote(&list.to_string()));
    list.as_array()
        .ok_or_else(missing)?
        .iter()
        .map(read)
        .collect()
}

/// A number, which may be in a string, or left out.
fn whole<T: FromStr>(value: &Value) -> Result<Option<T>, String> {
    match text(value).trim() {
        "" => Ok(None),
        text => number(text).map(Some),
    }
}

fn digit(value: &Value) -> Result<u8, String> {
    number(&text(value))
}

fn cell(name: &Value) -> Result<Cell, String> {
    let name = text(name);
    let parsed = name.parse();
    parsed.map_err(|_| format!("{} is not a cell such as R1C2", quote(&name)))
}

fn cells(item: &Value) -> Result<Vec<Cell>, String> {
    each(&item["cells"], cell)
}

fn pair(item: &Value) -> Result<[Cell; 2], String> {
    let pair = cells(item)?.try_into();
    pair.map_err(|cells: Vec<_>| format!("a mark lies between 2 cells, not {}", cells.len()))
}

/// Without repeats, such as the end of a loop.
fn distinct(mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut seen = std::collections::HashSet::new();
    cells.retain(|&cell| seen.insert(cell));
    cells
}

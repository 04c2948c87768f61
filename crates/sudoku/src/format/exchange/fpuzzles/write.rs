//! From a puzzle to an f-puzzles object.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::super::{ray, touch};
use super::drawings::{self, CELLS};
use super::{DIRECTIONS, GREATER_THAN, names, usual_gap};
use crate::extras::{is_idle, key_in_words};
use crate::format::own::to_json;
use crate::variant::*;

#[derive(Serialize)]
struct Object {
    size: usize,
    grid: Vec<Vec<Square>>,
    #[serde(flatten)]
    keys: Map<String, Value>,
}

#[derive(Serialize)]
struct Square {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
    #[serde(flatten)]
    keys: Map<String, Value>,
}

/// The puzzle as one line of f-puzzles JSON, or what that can't hold.
pub fn write(sudoku: &Sudoku) -> Result<String, String> {
    let (side, extras) = (sudoku.side, &sudoku.extras);
    if let Some((key, value)) = extras.unknown.iter().next() {
        return Err(format!("f-puzzles can't hold {}", key_in_words(key, value)));
    }
    let (mut keys, filled) = (extras.fpuzzles.clone(), sudoku.with_entries());
    keys.retain(|key, _| key != "size" && key != "grid");
    let cells = keys.remove(CELLS).unwrap_or_default();
    let square = |cell: Cell| {
        let mut keys = (cells[cell.to_string()].as_object().cloned()).unwrap_or_default();
        keys.extend(sudoku.digit(cell).map(|_| ("given".into(), true.into())));
        if sudoku.boxes != Boxes::usual(side) {
            keys.insert(
                "region".into(),
                json!(sudoku.boxes.number(cell.index(side), side)),
            );
        }
        let value = filled.digit(cell);
        Square { value, keys }
    };
    let row = |row| Line::Row(row).cells(side).into_iter().map(square).collect();
    let (size, grid) = (side, (0..side).map(row).collect());
    let mut object = Object { size, grid, keys };
    for rule in &sudoku.rules {
        if let Some(case) = obstacle(rule, sudoku).or_else(|| object.add(rule).err()) {
            let name = rule.name();
            return Err(format!("f-puzzles can't hold the rule `{name}` {case}"));
        }
    }
    drawings::missing_lines(sudoku).for_each(|line| object.push("line", line));
    // Some rules are spelled in terms of others, and the words must fit them as they read back.
    let mut spelled = super::read(&json!(object))?;
    spelled.extras.ruleset.clone_from(&extras.ruleset);
    let cell = |digit| if digit == 0 { json!(".") } else { json!(digit) };
    let solution = (sudoku.solution()).map(|digits| digits.into_iter().map(cell).collect());
    let fields = [
        ("title", json!(extras.title)),
        ("author", json!(extras.author)),
        ("ruleset", json!(spelled.rules_text())),
        ("solution", solution.unwrap_or(json!(extras.solution))),
    ];
    let fields = fields.into_iter().filter(|(_, value)| !is_idle(value));
    (object.keys).extend(fields.map(|(key, value)| (key.into(), value)));
    Ok(to_json(&object))
}

/// The case in which f-puzzles would take this rule to mean something else, if it is at hand.
fn obstacle(rule: &Rule, sudoku: &Sudoku) -> Option<&'static str> {
    let has = |is: fn(&Rule) -> bool| sudoku.rules.iter().any(is);
    let is_dot = |rule: &Rule| matches!(rule, Rule::WhiteDot(_) | Rule::BlackDot(_));
    let is_odd_ratio = |rule: &Rule| matches!(rule, Rule::BlackDot(dot) if dot.ratio != 2);
    Some(match rule {
        Rule::NonConsecutive(_) if has(is_dot) => {
            "together with dots, which it takes as exceptions"
        }
        Rule::NegativeBlack(_) if has(is_odd_ratio) => "together with ratios other than 2",
        Rule::WhiteDot(WhiteDot { cells, .. })
        | Rule::BlackDot(BlackDot { cells, .. })
        | Rule::X(X { cells })
        | Rule::V(V { cells })
            if !touch(*cells) =>
        {
            "between cells that share no edge"
        }
        Rule::Cage(Cage { sum: Some(0), .. }) => "with a sum of 0",
        Rule::Arrow(arrow) if !arrow.circle.is_sorted() => "with a pill that is read backwards",
        Rule::Arrow(arrow) if arrow.circle.len() > 1 && sudoku.side > 9 => {
            "with a pill and digits above 9"
        }
        Rule::Quadruple(quadruple) if !is_block(&quadruple.cells) => {
            "away from a corner of four cells"
        }
        _ => return None,
    })
}

/// Whether these different cells make a square of four.
fn is_block(cells: &[Cell]) -> bool {
    let are_near = |a: &Cell, b: &Cell| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) <= 1;
    cells.len() == 4 && cells.iter().all(|a| cells.iter().all(|b| are_near(a, b)))
}

impl Object {
    fn add(&mut self, rule: &Rule) -> Result<(), &'static str> {
        match rule {
            Rule::Diagonal(diagonal) => self.switch(match diagonal.direction {
                Direction::Down => "diagonal-",
                Direction::Up => "diagonal+",
            }),
            Rule::AntiKnight(_) => self.switch("antiknight"),
            Rule::AntiKing(_) => self.switch("antiking"),
            Rule::DisjointGroups(_) => self.switch("disjointgroups"),
            Rule::NonConsecutive(_) | Rule::NegativeWhite(_) => self.switch("nonconsecutive"),
            Rule::NegativeBlack(_) => self.push("negative", json!("ratio")),
            Rule::NegativeXv(_) => self.push("negative", json!("xv")),
            Rule::Region(region) => self.area("extraregion", &region.cells, None::<u8>),
            Rule::Windoku(_) => {
                for window in Windoku::windows(self.size) {
                    self.area("extraregion", &window, None::<u8>);
                }
            }
            Rule::Cage(cage) => self.area("killercage", &cage.cells, cage.sum),
            Rule::WhiteDot(dot) => {
                let value = Some(dot.difference).filter(|&it| it != 1);
                self.area("difference", &dot.cells, value);
            }
            Rule::BlackDot(dot) => {
                self.area("ratio", &dot.cells, Some(dot.ratio).filter(|&it| it != 2));
            }
            Rule::X(mark) => self.area("xv", &mark.cells, Some('X')),
            Rule::V(mark) => self.area("xv", &mark.cells, Some('V')),
            Rule::Quadruple(Quadruple { cells, digits }) => {
                self.push(
                    "quadruple",
                    json!({"cells": names(cells), "values": digits}),
                );
            }
            Rule::Odd(odd) => self.mark("odd", &odd.cells),
            Rule::Even(even) => self.mark("even", &even.cells),
            Rule::Minimum(minimum) => self.mark("minimum", &minimum.cells),
            Rule::Maximum(maximum) => self.mark("maximum", &maximum.cells),
            Rule::Candidates(candidates) => self.narrow(candidates)?,
            Rule::Thermometer(it) => self.push("thermometer", line(&it.cells)),
            Rule::GreaterThan(GreaterThan { cells: [a, b] }) => {
                let mut item = line(&[*b, *a]);
                item["fromConstraint"] = GREATER_THAN.into();
                self.push("thermometer", item);
            }
            Rule::Palindrome(it) => self.push("palindrome", line(&it.cells)),
            Rule::Between(it) => self.push("betweenline", line(&it.cells)),
            Rule::Renban(it) => self.push("renban", line(&it.cells)),
            Rule::RegionSum(it) => self.push("regionsumline", line(&it.cells)),
            Rule::Whisper(whisper) => {
                let mut item = line(&whisper.cells);
                if whisper.gap != usual_gap(self.size) {
                    item["value"] = whisper.gap.to_string().into();
                }
                self.push("whispers", item);
            }
            Rule::Arrow(arrow) => self.arrow(arrow),
            Rule::LittleKiller(clue) => self.little_killer(clue)?,
            Rule::Sandwich(Sandwich { line, sum }) => {
                let clue = match line {
                    Line::Row(row) => format!("R{}C0", row + 1),
                    Line::Column(column) => format!("R0C{}", column + 1),
                };
                self.push(
                    "sandwichsum",
                    json!({"cell": clue, "value": sum.to_string()}),
                );
            }
        }
        Ok(())
    }

    fn switch(&mut self, key: &'static str) {
        self.keys.insert(key.into(), true.into());
    }

    fn push(&mut self, key: &'static str, item: Value) {
        match self.keys.get_mut(key) {
            Some(Value::Array(items)) => items.push(item),
            _ => _ = self.keys.insert(key.into(), json!([item])),
        }
    }

    fn area(&mut self, key: &'static str, cells: &[Cell], value: Option<impl ToString>) {
        let mut item = json!({"cells": names(cells)});
        if let Some(value) = value {
            item["value"] = value.to_string().into();
        }
        self.push(key, item);
    }

    fn mark(&mut self, key: &'static str, cells: &[Cell]) {
        for name in names(cells) {
            self.push(key, json!({"cell": name}));
        }
    }

    /// SudokuPad passes over `givenPencilMarks`, and shows only a player's.
    fn narrow(&mut self, Candidates { cells, digits }: &Candidates) -> Result<(), &'static str> {
        for cell in cells {
            let Square { value, keys } = &mut self.grid[cell.row][cell.column];
            let given = value.filter(|_| keys.contains_key("given"));
            let earlier = keys.get("givenPencilMarks").and_then(Value::as_array);
            let mut marks = digits.clone();
            marks.retain(|&digit| earlier.is_none_or(|it| it.contains(&digit.into())));
            if marks.is_empty() || given.is_some_and(|digit| !marks.contains(&digit)) {
                return Err("when it leaves a cell no digit");
            }
            if given.is_none() {
                keys.insert("givenPencilMarks".into(), json!(marks));
                keys.insert("centerPencilMarks".into(), json!(marks));
            }
        }
        Ok(())
    }

    fn arrow(&mut self, Arrow { circle, cells }: &Arrow) {
        let distance =
            |from: &&Cell| from.row.abs_diff(cells[0].row) + from.column.abs_diff(cells[0].column);
        let start = circle.iter().min_by_key(distance);
        let mut item = line(&Vec::from_iter(start.into_iter().chain(cells).copied()));
        item["cells"] = names(circle).into();
        self.push("arrow", item);
    }

    fn little_killer(&mut self, clue: &LittleKiller) -> Result<(), &'static str> {
        let (first, side) = (clue.cells[0], self.size);
        let fits = |&(_, (down, right)): &(_, (isize, isize))| {
            first.step((-down, -right), side).is_none()
                && ray(first, (down, right), side) == clue.cells
        };
        let (direction, (down, right)) =
            DIRECTIONS.into_iter().find(fits).ok_or("off a diagonal")?;
        let (row, column) = (
            first.row as isize + 1 - down,
            first.column as isize + 1 - right,
        );
        let item = json!({
            "cell": format!("R{row}C{column}"),
            "cells": names(&clue.cells),
            "direction": direction,
            "value": clue.sum.to_string(),
        });
        self.push("littlekillersum", item);
        Ok(())
    }
}

fn line(cells: &[Cell]) -> Value {
    json!({"lines": [names(cells)]})
}

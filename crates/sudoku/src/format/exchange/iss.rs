//! The strings of Interactive-Sudoku-Solver: `.Name~argument~argument` for each constraint.

use kletka_core::read::text::quote;

use super::{add_regions, groups, number, ray, set_regions, unknown_rule};
use crate::variant::*;

/// Whether a word begins with a constraint, as opposed to a blank cell.
pub fn is_string(word: &str) -> bool {
    let Some(rest) = word.strip_prefix('.') else {
        return false;
    };
    let (name, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let small = name.matches(|c: char| c.is_ascii_lowercase() && c != 'x');
    let is_name = name.starts_with(char::is_uppercase) && name.len() > 3 && small.count() >= 2;
    is_name || after.starts_with('~') && after[1..].starts_with(char::is_alphanumeric)
}

/// The constraints on a line, without a comment or the other fields of a table.
pub fn constraints(line: &str) -> Vec<String> {
    let line = line.split(['#', '"']).next().unwrap_or_default();
    let fields = line.split('\t').map(str::trim).enumerate();
    let fields = fields.filter(|&(at, field)| at == 0 || is_string(field));
    let string = String::from_iter(fields.flat_map(|(_, field)| field.split_whitespace()));
    let constraints = string.split('.').filter(|text| !text.is_empty());
    constraints.map(str::to_owned).collect()
}

pub fn read(string: &str) -> Result<Sudoku, String> {
    let constraints = constraints(string);
    let constraints = constraints.iter().map(String::as_str);
    let constraints = constraints.map(|text| text.split_once('~').unwrap_or((text, "")));
    let named = |name| constraints.clone().filter(move |it| it.0 == name);

    let mut sides = named("Shape").map(|(_, shape)| read_shape(shape));
    let side = sides.next().unwrap_or(Ok(9))?;
    if sides.any(|other| other != Ok(side)) {
        return Err("the string gives two shapes".into());
    }
    let mut sudoku = Sudoku::plain(side, vec![0; side * side]);
    if named("NoBoxes").next().is_some() {
        sudoku.boxes = Boxes::None;
    }
    let keeps_boxes = sudoku.boxes != Boxes::None;
    for (name, arguments) in constraints {
        let arguments = Vec::from_iter(arguments.split_terminator('~'));
        match add(&mut sudoku, name, &arguments, keeps_boxes) {
            Ok(true) => {}
            Ok(false) => return Err(unknown_rule(name)),
            Err(cause) if name.is_empty() => return Err(format!("in the givens: {cause}")),
            Err(cause) => return Err(format!("in `{name}`: {cause}")),
        }
    }
    sudoku.validate().map(|()| sudoku)
}

fn read_shape(shape: &str) -> Result<usize, String> {
    let (size, digits) = shape.split_once('~').unwrap_or((shape, ""));
    match size.split_once('x') {
        Some((rows, columns))
            if rows == columns && ["", rows].contains(&digits.trim_start_matches("1-")) =>
        {
            let side = number(rows)?;
            validate_side(side).map(|()| side)
        }
        _ => Err(format!(
            "the `Shape` {} is not a square with the digits from 1 to its side",
            quote(shape)
        )),
    }
}

/// Adds a constraint, and says whether it is one that we know.
fn add(
    sudoku: &mut Sudoku,
    name: &str,
    arguments: &[&str],
    keeps_boxes: bool,
) -> Result<bool, String> {
    let side = sudoku.side;
    let cells = |names: &[&str]| -> Result<Vec<_>, _> {
        names.iter().map(|name| cell(name, side)).collect()
    };
    let all = || cells(arguments);
    let mut rules: Vec<Rule> = Vec::new();
    let mut each_pair = |make: fn([Cell; 2]) -> Rule| {
        pairs(&all()?).map(|pairs| rules.extend(pairs.into_iter().map(make)))
    };
    match (name, arguments) {
        ("" | "Given", _) => (arguments.iter()).try_for_each(|given| add_given(sudoku, given))?,
        ("Shape", _) | ("NoBoxes", []) | ("SearchPriority", _) => {}
        ("Jigsaw", [layout] | [_, layout]) => add_jigsaw(sudoku, layout)?,
        ("WhiteDot", _) => each_pair(|cells| {
            let difference = 1;
            WhiteDot { cells, difference }.into()
        })?,
        ("BlackDot", _) => each_pair(|cells| BlackDot { cells, ratio: 2 }.into())?,
        ("X", _) => each_pair(|cells| X { cells }.into())?,
        ("V", _) => each_pair(|cells| V { cells }.into())?,
        ("GreaterThan", _) => each_pair(|cells| GreaterThan { cells }.into())?,
        ("StrictKropki", []) => rules.extend([NegativeWhite {}.into(), NegativeBlack {}.into()]),
        // The groups follow the usual boxes even where those are switched off.
        ("DisjointSets", []) if !keeps_boxes && Boxes::usual(side) != Boxes::None => {
            let groups = DisjointGroups::groups(&Sudoku::plain(side, Vec::new()));
            rules.extend(groups.into_iter().map(|cells| Region { cells }.into()));
        }
        ("PillArrow", [size, rest @ ..]) => {
            let cells = cells(rest)?;
            let parts = cells.split_at_checked(number(size)?);
            let (circle, cells) = parts.ok_or("it has fewer cells than its pill")?;
            let (mut circle, cells) = (circle.to_vec(), cells.to_vec());
            circle.sort();
            if side > 9 && circle.len() > 1 {
                let (cells, digits) = (circle[1..].to_vec(), (1..=9).collect());
                rules.push(Candidates { cells, digits }.into());
            }
            rules.push(Arrow { circle, cells }.into());
        }
        _ => match single(name, arguments, side)? {
            Some(rule) => rules.push(rule),
            None => return Ok(false),
        },
    }
    sudoku.rules.append(&mut rules);
    Ok(true)
}

/// The rule of a constraint that is exactly one of ours.
fn single(name: &str, arguments: &[&str], side: usize) -> Result<Option<Rule>, String> {
    let from = |first: usize| -> Result<Vec<_>, String> {
        let names = arguments.iter().skip(first);
        names.map(|name| cell(name, side)).collect()
    };
    let argument = |at: usize| arguments.get(at).copied().ok_or("an argument is missing");
    Ok(Some(match name {
        "AntiKnight" => AntiKnight {}.into(),
        "AntiKing" => AntiKing {}.into(),
        "AntiConsecutive" => NonConsecutive {}.into(),
        "StrictXV" => NegativeXv {}.into(),
        "Windoku" => Windoku {}.into(),
        "DisjointSets" => DisjointGroups {}.into(),
        "AllDifferent" => Region { cells: from(0)? }.into(),
        "Thermo" => Thermometer { cells: from(0)? }.into(),
        "Renban" => Renban { cells: from(0)? }.into(),
        "Palindrome" => Palindrome { cells: from(0)? }.into(),
        "Between" => Between { cells: from(0)? }.into(),
        "RegionSumLine" => RegionSum { cells: from(0)? }.into(),
        "Diagonal" => {
            let direction = match argument(0)? {
                "1" => Direction::Up,
                "-1" => Direction::Down,
                other => return Err(format!("{} is neither 1 nor -1", quote(other))),
            };
            Diagonal { direction }.into()
        }
        "Whisper" => {
            let (gap, cells) = match argument(0)?.parse() {
                Ok(gap) => (gap, from(1)?),
                Err(_) => (5, from(0)?),
            };
            Whisper { cells, gap }.into()
        }
        "Arrow" => {
            let (circle, cells) = (vec![cell(argument(0)?, side)?], from(1)?);
            Arrow { circle, cells }.into()
        }
        "Cage" => {
            let sum = Some(argument(0)?).filter(|sum| !matches!(*sum, "" | "0"));
            let (sum, cells) = (sum.map(number).transpose()?, from(1)?);
            Cage { cells, sum }.into()
        }
        "LittleKiller" => {
            let cells = diagonal(cell(argument(1)?, side)?, side)?;
            let sum = number(argument(0)?)?;
            LittleKiller { cells, sum }.into()
        }
        "Sandwich" => {
            let line = line(argument(1)?).ok_or("it names no row or column")?;
            let sum = number(argument(0)?)?;
            Sandwich { line, sum }.into()
        }
        "Quad" => {
            let Cell { row, column } = cell(argument(0)?, side)?;
            let cells = (0..4).map(|at| Cell::new(row + at / 2, column + at % 2));
            let digits = arguments[1..].iter().map(|digit| number(digit));
            let (cells, digits) = (cells.collect(), digits.collect::<Result<_, _>>()?);
            Quadruple { cells, digits }.into()
        }
        _ => return Ok(None),
    }))
}

/// `R1C2_5` is a digit, and `R1C2_5_7` a choice of digits.
fn add_given(sudoku: &mut Sudoku, given: &str) -> Result<(), String> {
    let (name, digits) = given.split_once('_').unwrap_or((given, ""));
    let cell = cell(name, sudoku.side)?;
    let digits: Result<Vec<u8>, _> = digits.split_terminator('_').map(number).collect();
    let (digits, place) = (digits?, &mut sudoku.digits[cell.index(sudoku.side)]);
    match digits[..] {
        [digit] if digit > 0 && [0, digit].contains(place) => *place = digit,
        _ => {
            let cells = vec![cell];
            sudoku.rules.push(Candidates { cells, digits }.into());
        }
    }
    Ok(())
}

fn add_jigsaw(sudoku: &mut Sudoku, layout: &str) -> Result<(), String> {
    let side = sudoku.side;
    let labels = Vec::from_iter(layout.chars().map(Some));
    if labels.len() != side * side {
        let (found, wanted) = (labels.len(), side * side);
        return Err(format!("the regions cover {found} cells, not {wanted}"));
    }
    let mut regions = groups(&labels);
    // The cells that are in no region share one sign.
    let is_rest = |cells: &Vec<_>| cells.len() > side && cells.len().is_multiple_of(side);
    if let Some(rest) = regions.iter().position(is_rest) {
        regions.remove(rest);
    }
    match sudoku.boxes {
        Boxes::None => set_regions(sudoku, &regions),
        _ => add_regions(sudoku, &regions),
    }
}

/// A row or column has one sign: `a` follows `9`.
fn line(name: &str) -> Option<Line> {
    let &[kind, sign] = name.as_bytes() else {
        return None;
    };
    let number = (char::from(sign).to_digit(36)? as usize).checked_sub(1)?;
    match kind {
        b'R' | b'r' => Some(Line::Row(number)),
        b'C' | b'c' => Some(Line::Column(number)),
        _ => None,
    }
}

fn cell(name: &str, side: usize) -> Result<Cell, String> {
    match name.split_at_checked(2).map(|(a, b)| (line(a), line(b))) {
        Some((Some(Line::Row(row)), Some(Line::Column(column)))) if row.max(column) < side => {
            Ok(Cell::new(row, column))
        }
        _ => Err(format!(
            "{} is not a cell of the {side}x{side} grid",
            quote(name)
        )),
    }
}

/// Each cell with each later one that shares an edge with it.
fn pairs(cells: &[Cell]) -> Result<Vec<[Cell; 2]>, String> {
    let mut pairs = Vec::new();
    for (at, &a) in cells.iter().enumerate() {
        if cells[..at].contains(&a) {
            return Err(format!("{a} is listed twice"));
        }
        let touching = cells[at + 1..].iter().filter(|&&b| super::touch([a, b]));
        pairs.extend(touching.map(|&b| [a, b]));
    }
    match pairs.is_empty() {
        true => Err("no two of its cells share an edge".into()),
        false => Ok(pairs),
    }
}

/// A little killer is named by its first cell, and each edge of the grid has its own direction.
fn diagonal(first: Cell, side: usize) -> Result<Vec<Cell>, String> {
    let (Cell { row, column }, last) = (first, side - 1);
    let step = match first {
        _ if column == 0 && row < last => (1, 1),
        _ if row == 0 => (1, -1),
        _ if column == last && row < last => (-1, -1),
        _ if row == last && (1..last).contains(&column) => (-1, 1),
        _ => return Err(format!("no diagonal begins at {first}")),
    };
    Ok(ray(first, step, side))
}

//! The strings of Interactive-Sudoku-Solver: `.Name~argument~argument` for each constraint.

use kletka_core::read::text::quote;

use super::iss_arguments::{Arguments, Constraint, cell};
use crate::format::regions::{add_regions, groups, set_regions};
use crate::format::values::{number, unknown_rule};
use crate::rules::definition::Definition;
use crate::rules::each_kind;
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
        return Err(say!("the string gives two shapes"));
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
            Err(cause) if name.is_empty() => return Err(say!("in the givens: {cause}")),
            Err(cause) => return Err(say!("in `{name}`: {cause}")),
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
        _ => Err(say!(
            "the `Shape` {} is not a square with the digits from 1 to its side",
            quote(shape)
        )),
    }
}

/// Adds a constraint, and says whether it is one that we know. Only those that are not simply one
/// kind of rule are spelled out here.
fn add(
    sudoku: &mut Sudoku,
    name: &str,
    arguments: &[&str],
    keeps_boxes: bool,
) -> Result<bool, String> {
    let side = sudoku.side;
    let given = Arguments {
        all: arguments,
        side,
    };
    let mut rules: Vec<Rule> = Vec::new();
    match (name, arguments) {
        ("" | "Given", _) => (arguments.iter()).try_for_each(|it| add_given(sudoku, it))?,
        ("Shape", _) | ("NoBoxes", []) | ("SearchPriority", _) => {}
        ("Jigsaw", [layout] | [_, layout]) => add_jigsaw(sudoku, layout)?,
        ("StrictKropki", []) => rules.extend([NegativeWhite {}.into(), NegativeBlack {}.into()]),
        // The groups follow the usual boxes even where those are switched off.
        ("DisjointSets", []) if !keeps_boxes && Boxes::usual(side) != Boxes::None => {
            let groups = DisjointGroups::groups(Sudoku::plain(side, Vec::new()).context());
            rules.extend(groups.into_iter().map(|cells| Region { cells }.into()));
        }
        ("PillArrow", [size, ..]) => {
            let cells = given.cells(1)?;
            let parts = cells.split_at_checked(number(size)?);
            let (circle, cells) = parts.ok_or(phrase!("it has fewer cells than its pill"))?;
            let (mut circle, cells) = (circle.to_vec(), cells.to_vec());
            circle.sort();
            if side > 9 && circle.len() > 1 {
                let (cells, digits) = (circle[1..].to_vec(), (1..=9).collect());
                rules.push(Candidates { cells, digits }.into());
            }
            rules.push(Arrow { circle, cells }.into());
        }
        _ => match each_kind!(R => read_rules::<R>(name, given))
            .into_iter()
            .flatten()
            .next()
        {
            Some(read) => rules = read?,
            None => return Ok(false),
        },
    }
    sudoku.rules.append(&mut rules);
    Ok(true)
}

/// The rules of a constraint, if it is of this kind.
fn read_rules<R: Definition + Into<Rule>>(
    name: &str,
    arguments: Arguments,
) -> Option<Result<Vec<Rule>, String>> {
    let Constraint(_, read) = R::ISS.iter().find(|it| it.0 == name)?;
    Some(read(arguments).map(|rules| rules.into_iter().map(R::into).collect()))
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
        return Err(say!("the regions cover {found} cells, not {wanted}"));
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

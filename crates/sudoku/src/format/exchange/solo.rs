//! The game IDs of Simon Tatham's Solo: `PARAMETERS:DIGITS[,REGIONS][,CAGES,SUMS]`.

use kletka_core::read::text::quote;

use crate::format::regions::{groups, set_regions};
use crate::format::values::{number, unknown_rule};
use crate::variant::{Boxes, Cage, Cell, Diagonal, Direction, Sudoku, validate_side};

/// Whether a word is a game ID, perhaps a damaged one, or a random seed.
pub fn is_id(word: &str) -> bool {
    let Some((head, body)) = word.split_once([':', '#']) else {
        return false;
    };
    let (first, rest) = leading_number(head);
    let is_sign = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    // A label such as `9x9:` may also stand before a line of cells.
    let is_coded = body.contains(|c: char| c.is_ascii_lowercase() && c != 'x')
        || body.contains('_') && !body.contains("__")
        || word[head.len()..].starts_with('#') && !body.is_empty();
    !first.is_empty() && rest.starts_with(['x', 'j']) && rest.chars().all(is_sign) && is_coded
}

pub fn read(id: &str) -> Result<Sudoku, String> {
    let (head, body) = id.split_once(':').ok_or(phrase!(
        "this is one of Solo's random seeds, which only Solo can play; give the game ID instead"
    ))?;
    parse(head, body).map_err(|cause| say!("in a Solo game ID: {cause}"))
}

fn parse(head: &str, body: &str) -> Result<Sudoku, String> {
    let (height, rest) = leading_number(head);
    let (width, flags) = match rest.strip_prefix('x').map(leading_number) {
        Some((width, flags)) if !width.is_empty() => (width, flags),
        _ => ("1", rest),
    };
    let (height, width) = (number::<u8>(height)?.into(), number::<u8>(width)?.into());
    let side = height * width;
    validate_side(side)?;
    // The others give the symmetry and the difficulty.
    if let Some(flag) = flags.chars().find(|&c| !"jxkrmadtbieu248".contains(c)) {
        return Err(unknown_rule(&flag.to_string()));
    }

    let mut parts = body.split(',');
    let mut part = |what: &str| parts.next().ok_or(say!("the {what} are missing"));
    let digits = numbers(part(phrase!("digits"))?, side)?;
    let mut sudoku = Sudoku::plain(side, digits);
    if flags.contains('j') || width == 1 {
        set_regions(&mut sudoku, &areas(part(phrase!("regions"))?, side)?)?;
    } else if height == 1 {
        sudoku.boxes = Boxes::None;
    } else {
        sudoku.boxes = Boxes::Regular { height, width };
    }
    if flags.contains('x') {
        let diagonals = [Direction::Down, Direction::Up].map(|direction| Diagonal { direction });
        sudoku.rules.extend(diagonals.map(Into::into));
    }
    if flags.contains('k') {
        let cages = areas(part(phrase!("cages"))?, side)?;
        let sums: Vec<u32> = numbers(part(phrase!("sums"))?, side)?;
        for cage in cages {
            let cells = Cell::all_at(&cage, side);
            let mut given = cage.iter().map(|&index| sums[index]).filter(|&sum| sum > 0);
            let sum = given.next();
            if given.next().is_some() {
                return Err(say!("the cage at {} has two sums", cells[0]));
            }
            sudoku.rules.push(Cage { cells, sum }.into());
        }
    }
    if let Some(extra) = parts.next() {
        return Err(say!("{} is one part too many", quote(extra)));
    }
    sudoku.validate().map(|()| sudoku)
}

fn leading_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A number for each cell. A letter is a run of blanks, and `_` parts two numbers.
fn numbers<T: std::str::FromStr + Default + Clone>(
    mut code: &str,
    side: usize,
) -> Result<Vec<T>, String> {
    let (mut numbers, wanted) = (Vec::new(), side * side);
    while let Some(sign) = code.chars().next() {
        let (digits, rest) = leading_number(code);
        if digits.is_empty() {
            numbers.resize(numbers.len() + run(sign)?, T::default());
            code = &code[1..];
        } else {
            numbers.push(number(digits)?);
            code = rest;
        }
        if numbers.len() > wanted {
            return Err(say!("more than the {wanted} cells of a {side}x{side} grid"));
        }
    }
    match numbers.len() {
        found if found == wanted => Ok(numbers),
        found => Err(say!("{found} cells, but a {side}x{side} grid has {wanted}")),
    }
}

fn run(sign: char) -> Result<usize, String> {
    match sign {
        '_' => Ok(0),
        'a'..='z' => Ok(sign as usize - 'a' as usize + 1),
        _ => Err(say!("{} has no meaning", quote(&sign.to_string()))),
    }
}

/// The areas that walls cut the grid into.
///
/// The edges are taken along each row and then down each column, with one more wall to end them. A
/// sign is a run of open edges and then a wall, but `z` is 25 open edges and no wall.
fn areas(code: &str, side: usize) -> Result<Vec<Vec<usize>>, String> {
    let edges = 2 * side * (side - 1);
    let mut is_open = Vec::new();
    for sign in code.chars().take(edges + 2) {
        is_open.resize(is_open.len() + run(sign)?.min(25), true);
        is_open.extend((sign != 'z').then_some(false));
    }
    if is_open.pop() != Some(false) || is_open.len() != edges {
        return Err(say!("the walls do not fit a {side}x{side} grid"));
    }
    let mut labels = Vec::from_iter((0..side * side).map(Some));
    for edge in (0..edges).filter(|&edge| is_open[edge]) {
        let (line, along) = (edge / (side - 1), edge % (side - 1));
        let (index, step) = match line.checked_sub(side) {
            None => (line * side + along, 1),
            Some(column) => (along * side + column, side),
        };
        let (kept, lost) = (labels[index], labels[index + step]);
        for label in labels.iter_mut().filter(|label| **label == lost) {
            *label = kept;
        }
    }
    Ok(groups(&labels))
}

//! The layouts of published collections. Each is gathered a line at a time, and read when it is whole.

use kletka_core::Cell;
use kletka_core::read::text::{self, quote};
use kletka_core::read::{Line, RECORD_LIMIT};

use crate::bimaru::{Hint, Puzzle};
use crate::{Fleet, MAX_SIDE, Rules};

const MINIZINC_NAMES: [&str; 7] = [
    "ship", "rowsum", "colsum", "hint", "height", "width", "maxship",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// The data of MiniZinc's `solbat`.
    MiniZinc,
    /// CSPLib's `problem(name, fleet, rows, columns, hints).`
    Prolog,
    /// A `ROW` line, a `COLUMN` line, and a `HINT` line for each hint.
    Keywords,
    /// Three lines of digits, for rows, columns and ships, and then the grid.
    Packed,
}

/// A puzzle whose last line may be yet to come.
pub struct Published {
    form: Form,
    pub line: u64,
    text: String,
    /// An empty line has come between its first lines, so one does not end it.
    is_spaced: bool,
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "[]|,;:@\"".contains(c))
        .filter(|it| !it.is_empty())
}

fn assigned(statement: &str) -> Option<(&str, &str)> {
    statement
        .split_once('=')
        .map(|(name, value)| (name.trim(), value))
}

impl Published {
    /// Begins at a line, if that begins one of these layouts.
    pub fn open(
        Line {
            number: line, text, ..
        }: Line,
    ) -> Option<Self> {
        let is_data =
            |(name, value): (_, &str)| MINIZINC_NAMES.contains(&name) && value.contains([';', '[']);
        let form = match Vec::from_iter(words(text))[..] {
            _ if assigned(text).is_some_and(is_data) => Form::MiniZinc,
            _ if text.starts_with("problem(") => Form::Prolog,
            ["ROW" | "COLUMN", first, ..] if is_digits(first) => Form::Keywords,
            [digits] if digits.len() > 2 && is_digits(digits) => Form::Packed,
            _ => return None,
        };
        let mut published = Self {
            form,
            line,
            text: String::new(),
            is_spaced: false,
        };
        published.add(text);
        Some(published)
    }

    fn add(&mut self, line: &str) {
        let line = line.split('%').next().unwrap_or_default().trim();
        if !text::is_empty(line) && self.text.len() <= RECORD_LIMIT || line == ";" {
            self.text.extend([line, "\n"]);
        }
    }

    /// Adds the next line, unless it can't be part of this puzzle.
    pub fn take(&mut self, line: &str) -> bool {
        let (so_far, first) = (self.text.trim_end(), words(line).next().unwrap_or_default());
        let is_new = |name: &str| {
            !so_far.split([';', '\n']).any(|it| {
                it.trim()
                    .strip_prefix(name)
                    .is_some_and(|it| it.starts_with([' ', '\t', '=', ',']))
            })
        };
        let is_idle = text::is_empty(line) || line.starts_with('%');
        let goes_on = match self.form {
            _ if self.text.len() > RECORD_LIMIT => false,
            Form::MiniZinc => {
                assigned(line).map_or(is_idle || !so_far.ends_with(';'), |it| is_new(it.0))
            }
            Form::Prolog => !so_far.ends_with(").") && !line.starts_with("problem("),
            Form::Keywords => {
                is_idle
                    || first == "HINT"
                    || is_digits(line) && line.len() < 3
                    || ["ROW", "COLUMN"].contains(&first) && is_new(first)
            }
            Form::Packed => match so_far.lines().count() {
                ..3 => is_idle || is_digits(first) && words(line).count() == 1,
                _ if is_idle => self.is_spaced,
                count => count < 3 + so_far.find('\n').unwrap_or(0) && words(line).count() <= 1,
            },
        };
        self.is_spaced |= is_idle;
        goes_on.then(|| self.add(line)).is_some()
    }

    /// The puzzle. There is none in a line or two of digits, which number the puzzles.
    pub fn finish(self) -> Option<Result<Puzzle, String>> {
        let text = &self.text;
        Some(match self.form {
            _ if text.len() > RECORD_LIMIT => Err(text::too_long(RECORD_LIMIT)),
            Form::MiniZinc => minizinc(text).map_err(|cause| say!("in MiniZinc data: {cause}")),
            Form::Prolog => prolog(text).map_err(|cause| say!("in a `problem` term: {cause}")),
            Form::Keywords => keywords(text),
            Form::Packed => {
                packed(Vec::from_iter(text.lines().flat_map(words)).split_first_chunk()?)
            }
        })
    }
}

fn number(word: &str) -> Result<usize, String> {
    let number = word.parse().ok().filter(|&it| it <= MAX_SIDE * MAX_SIDE);
    number.ok_or_else(|| say!("{} is not a count", quote(word)))
}

fn numbers(text: &str) -> Result<Vec<usize>, String> {
    words(text).map(number).collect()
}

fn tallies(text: &str) -> Result<Vec<Option<usize>>, String> {
    let tally = |word| {
        (!["?", "_", "-1"].contains(&word))
            .then(|| number(word))
            .transpose()
    };
    words(text).map(tally).collect()
}

/// A puzzle with so many ships of each length.
fn puzzle(
    ships: impl Iterator<Item = (usize, usize)>,
    rows: &str,
    columns: &str,
) -> Result<Puzzle, String> {
    let lengths = ships.flat_map(|(length, count)| std::iter::repeat_n(length, count));
    let fleet = Fleet::new(lengths.take(MAX_SIDE * MAX_SIDE));
    Puzzle::new(fleet, tallies(rows)?, tallies(columns)?).map_err(|error| error.to_string())
}

/// Sets a hint, given its sign among the `signs` of none, water, single, left, right, top, bottom and
/// middle.
fn set(puzzle: &mut Puzzle, cell: Cell, sign: &str, signs: &str) -> Result<(), String> {
    let place = signs.find(&sign.to_lowercase()).filter(|_| sign.len() == 1);
    let place = place.ok_or_else(|| say!("{cell} is {}, not one of {signs}", quote(sign)))?;
    let (hint, size) = (
        place.checked_sub(1).map(|place| Hint::ALL[place]),
        puzzle.size(),
    );
    if cell.row >= size.height() || cell.column >= size.width() {
        return Err(say!("the hint at {cell} is off the {size} board"));
    } else if puzzle
        .hint(cell)
        .is_some_and(|earlier| Some(earlier) != hint)
    {
        return Err(say!("{cell} has two hints"));
    }
    puzzle.set_hint(cell, hint);
    Ok(())
}

fn set_all(mut puzzle: Puzzle, cells: &[&str], signs: &str) -> Result<Puzzle, String> {
    let size = puzzle.size();
    if cells.len() != size.width() * size.height() {
        return Err(say!(
            "the grid has {} cells, but the tallies are those of a {size} board",
            cells.len()
        ));
    }
    for (index, sign) in cells.iter().enumerate() {
        set(&mut puzzle, Cell::at(index, size.width()), sign, signs)?;
    }
    Ok(puzzle)
}

fn minizinc(text: &str) -> Result<Puzzle, String> {
    let values = Vec::from_iter(text.split(';').filter_map(assigned));
    if let Some((name, _)) = values.iter().find(|it| !MINIZINC_NAMES.contains(&it.0)) {
        return Err(say!(
            "{} is not one of {}",
            quote(name),
            MINIZINC_NAMES.join(", ")
        ));
    }
    let value = |name: &str| {
        let value = values
            .iter()
            .find(|it| it.0 == name)
            .ok_or(say!("`{name}` is missing"))?
            .1;
        // The list may be wrapped, as in `array2d(1..6, 1..6, [...])`.
        Ok::<_, String>(
            value[value.find('[').unwrap_or(0)..]
                .trim_end()
                .trim_end_matches(')'),
        )
    };
    let ships = (1..).zip(numbers(value("ship")?)?);
    let puzzle = puzzle(ships, value("rowsum")?, value("colsum")?)?;
    for (name, count) in [
        ("height", puzzle.rows().len()),
        ("width", puzzle.columns().len()),
    ] {
        if value(name).is_ok_and(|value| numbers(value) != Ok(vec![count])) {
            return Err(say!("`{name}` is not {count}, the number of its tallies"));
        }
    }
    set_all(puzzle, &Vec::from_iter(words(value("hint")?)), "01234567")
}

fn prolog(text: &str) -> Result<Puzzle, String> {
    let term = text
        .trim_end()
        .strip_suffix(").")
        .ok_or(phrase!("it does not end with `).`"))?;
    let lists = Vec::from_iter(term.splitn(5, '[').skip(1));
    let [fleet, rows, columns, hints] = lists[..] else {
        return Err(say!(
            "it needs four lists: the fleet, the rows, the columns and the hints"
        ));
    };
    let (fleet, hints) = (numbers(fleet)?, Vec::from_iter(words(hints)));
    let ((ships, []), (hints, [])) = (fleet.as_chunks(), hints.as_chunks()) else {
        return Err(say!(
            "a ship is `length:count`, and a hint `sign@[row,column]`"
        ));
    };
    let mut puzzle = puzzle(
        ships.iter().map(|&[length, count]| (length, count)),
        rows,
        columns,
    )?;
    for [sign, row, column] in hints {
        let cell = Cell::new(
            number(row)?.wrapping_sub(1),
            number(column)?.wrapping_sub(1),
        );
        set(&mut puzzle, cell, sign, "_wclrtbm")?;
    }
    Ok(puzzle)
}

fn keywords(text: &str) -> Result<Puzzle, String> {
    let all = |key| {
        text.lines()
            .filter_map(move |line| line.trim_matches('"').strip_prefix(key))
    };
    let one = |key| {
        all(key)
            .next()
            .ok_or(say!("this puzzle has no `{key}` line"))
    };
    let usual = Rules::russian();
    let ships = usual.fleet.lengths().iter().map(|&length| (length, 1));
    let mut puzzle = puzzle(ships, one("ROW")?, one("COLUMN")?)?;
    if puzzle.size() != usual.size {
        return Err(say!(
            "a {} puzzle needs a fleet; only 10x10 has a usual one",
            puzzle.size()
        ));
    }
    let (promised, found) = (
        text.lines().find(|line| is_digits(line)),
        all("HINT").count(),
    );
    if let Some(promised) = promised.filter(|it| number(it) != Ok(found)) {
        return Err(say!(
            "this puzzle should have {promised} hints, but has {found}"
        ));
    }
    for hint in all("HINT") {
        let [row, column, sign] = Vec::from_iter(words(hint))[..] else {
            return Err(say!(
                "a `HINT` is a row and a column, both from 0, and a letter"
            ));
        };
        set(
            &mut puzzle,
            Cell::new(number(row)?, number(column)?),
            sign,
            "_wclrtbm",
        )?;
    }
    Ok(puzzle)
}

fn packed(([rows, columns, ships], grid): (&[&str; 3], &[&str])) -> Result<Puzzle, String> {
    let signs = |text: &'_ str| Vec::from_iter(text.chars().map(String::from));
    let [rows, columns, ships] = [rows, columns, ships].map(|digits| signs(digits).join(" "));
    let puzzle = puzzle((1..).zip(numbers(&ships)?), &rows, &columns)?;
    if let Some(row) = grid
        .iter()
        .position(|row| row.chars().count() != puzzle.columns().len())
    {
        return Err(say!("row {} does not have a cell for each column", row + 1));
    }
    let cells = Vec::from_iter(grid.iter().flat_map(|row| row.matches(|_| true)));
    set_all(puzzle, &cells, "0.s<>^vm")
}

//! Grids in brackets, as JSON, Python, C, MATLAB and MiniZinc write them, on one line or many.
//!
//! A pair of brackets around one row is just that row, and a pair around several is a grid. So
//! `[[1, 2], [3, 4]]`, `[1 2; 3 4]` and `{"12", "34"}` are all one grid, and a list of grids is
//! several records. What makes a row is for each kind to say.

use std::borrow::Cow;

use super::{Block, Line, NESTING_LIMIT, RECORD_LIMIT, ReadError, json, text};

/// What a line has completed.
#[derive(Debug)]
pub enum Listed<T> {
    /// A row that stands alone, with its line number.
    Row(u64, T),
    /// The rows of one whole grid.
    Grid(Block<T>),
    /// A list that was cut short, or nests too deep.
    Broken(ReadError),
}

/// The brackets that are open, and the rows so far inside each.
#[derive(Debug)]
pub struct Lists<T> {
    most_rows: usize,
    /// Whether a row is a whole puzzle, and so no part of a grid.
    is_whole: fn(&T) -> bool,
    /// The list began with `[|`, so bars part its rows.
    has_bars: bool,
    open: Vec<Block<T>>,
    /// The start of a row that runs on to the next line, and where it began.
    unfinished: Option<(u64, String)>,
    /// The last line ended in a way that promises more.
    expects_more: bool,
}

impl<T> Lists<T> {
    /// A grid of more than `most_rows` is cut off one row later, for the caller to refuse.
    pub fn new(most_rows: usize, is_whole: fn(&T) -> bool) -> Self {
        Self {
            most_rows,
            is_whole,
            has_bars: false,
            open: Vec::new(),
            unfinished: None,
            expects_more: false,
        }
    }

    /// Whether a bracket is open.
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Takes a line. `rows` makes rows of the text between two brackets, and is told whether that
    /// text is inside a list. Several rows on a line with no brackets are a grid too.
    #[must_use]
    pub fn line(&mut self, line: Line, rows: impl Fn(&str, bool) -> Vec<T>) -> Vec<Listed<T>> {
        let mut done = Vec::new();
        self.expects_more = line.text.ends_with([',', ';', '[', ']', '{']);
        self.has_bars = self.has_bars && self.is_open() || line.text.starts_with("[|");
        // Most lines have no bracket, and bytes tell that far sooner than characters.
        let parts: &mut dyn Iterator<Item = &str> = match has_bracket(line.text) {
            true => &mut line.text.split_inclusive(['[', ']', '{', '}']),
            false => &mut Some(line.text).filter(|text| !text.is_empty()).into_iter(),
        };
        for part in parts {
            let between = part.trim_end_matches(['[', ']', '{', '}']);
            if self.is_open() && part == between && runs_on(between) {
                let (_, row) = self.unfinished.get_or_insert((line.number, String::new()));
                row.push_str(between);
                if row.len() > RECORD_LIMIT {
                    self.cut("", line.number, &rows, &mut done);
                }
                break;
            }
            self.cut(between, line.number, &rows, &mut done);
            match &part[between.len()..] {
                "[" | "{" if self.open.len() == NESTING_LIMIT => {
                    self.open.clear();
                    done.push(Listed::Broken(ReadError::new(
                        line.number,
                        json::too_deep(),
                    )));
                    break;
                }
                "[" | "{" => self.open.push(Vec::new()),
                "]" | "}" => self.close(&mut done),
                _ => {}
            }
        }
        done
    }

    /// Notes an empty line, which ends a list that seems to have been cut short.
    #[must_use]
    pub fn gap(&mut self) -> Option<ReadError> {
        if self.expects_more { None } else { self.end() }
    }

    /// Gives up on the open brackets. It is an error if there were rows in them.
    #[must_use]
    pub fn end(&mut self) -> Option<ReadError> {
        let unfinished = self.unfinished.take().map(|(line, _)| line);
        let mut lines = self.open.drain(..).flatten().map(|(line, _)| line);
        let line = lines.next().or(unfinished)?;
        Some(ReadError::new(
            line,
            phrase!("a bracket is opened but never closed"),
        ))
    }

    /// Makes rows of the text since the last bracket, which ends with `text`.
    fn cut(
        &mut self,
        text: &str,
        line: u64,
        rows: impl Fn(&str, bool) -> Vec<T>,
        done: &mut Vec<Listed<T>>,
    ) {
        let (line, text) = match self.unfinished.take() {
            Some((line, start)) => (line, Cow::from(start + text)),
            None => (line, text.into()),
        };
        let has_bars = self.has_bars;
        for text in text
            .split(|c| c == '|' && has_bars)
            .filter(|it| !is_punctuation(it))
        {
            let rows = rows(text, self.is_open())
                .into_iter()
                .map(|row| (line, row));
            let (whole, rows): (Block<T>, _) = rows.partition(|row| (self.is_whole)(&row.1));
            done.extend(whole.into_iter().map(|row| Listed::Grid(vec![row])));
            self.add(rows, done);
        }
    }

    fn close(&mut self, done: &mut Vec<Listed<T>>) {
        let block = self.open.pop().unwrap_or_default();
        if block.len() <= 1 {
            return self.add(block, done);
        }
        // Rows around a whole grid are left over from a list that was never closed.
        if self.open.iter().any(|rows| !rows.is_empty()) {
            done.extend(self.end().map(Listed::Broken));
        }
        done.push(Listed::Grid(block));
    }

    fn add(&mut self, mut block: Block<T>, done: &mut Vec<Listed<T>>) {
        match self.open.last_mut() {
            Some(rows) => {
                rows.append(&mut block);
                rows.truncate(self.most_rows + 1);
            }
            None if block.len() > 1 => done.push(Listed::Grid(block)),
            None => done.extend(block.pop().map(|(line, row)| Listed::Row(line, row))),
        }
    }
}

fn has_bracket(text: &str) -> bool {
    ['[', ']', '{', '}'].iter().any(|&it| text.contains(it))
}

fn is_punctuation(text: &str) -> bool {
    text.chars().all(|c| " \t,;()".contains(c))
}

/// Whether a line of a list stops in the middle of a row, as in JSON with one cell to a line.
fn runs_on(text: &str) -> bool {
    let is_quoted_row = text.contains(['"', '\'']) && text.len() > r#""10","#.len();
    text.ends_with(',') && !is_quoted_row && !is_punctuation(text)
}

/// A line without the code that leads up to its list, as in `A = [` or `np.array([`, and without a
/// comment at its end.
pub fn without_code(line: &str) -> &str {
    // Between the brackets of a row, `#` is a cell.
    let is_outside_row =
        |&at: &usize| line[..at].rfind('[') <= line[..at].rfind(']') || !line[at..].contains(']');
    // `contains` is much faster than `find`, and a row of a magic square can be long.
    let find = |mark| line.contains(mark).then(|| line.find(mark))?;
    let comment = [" # ", "\t# ", " //", " %"].map(|mark| find(mark).filter(is_outside_row));
    let line = comment
        .into_iter()
        .flatten()
        .min()
        .map_or(line, |at| &line[..at]);
    if !has_bracket(line) {
        return line;
    }
    let is_list = |&(at, _): &(usize, &str)| !line[at + 1..].starts_with(']');
    let Some((start, _)) = line.match_indices(['[', '{']).find(is_list) else {
        return line;
    };
    let code = line[..start].trim_end();
    let leads_up = code.ends_with(['=', '(', ':'])
        || code.ends_with("[]")
        || code.ends_with(',') && code.contains("array");
    if leads_up && !text::is_comment(code) {
        &line[start..]
    } else {
        line
    }
}

//! A game drawn for a terminal, as the person may see it.

use anstyle::{AnsiColor, Style};
use kletka_core::Cell;

use super::{Game, Sea, Side};
use crate::{Mark, column_name};

const FAINT: Style = Style::new().dimmed();
const TITLE: Style = Style::new().bold();
const UNKNOWN: Look = ('·', FAINT);
const SHIP: Look = ('■', AnsiColor::Green.on_default());
const MISS: Look = ('~', AnsiColor::Cyan.on_default());
const RULED_OUT: Look = (' ', Style::new());
const HIT: Look = ('X', AnsiColor::Yellow.on_default().bold());
const SUNK: Look = ('#', AnsiColor::Red.on_default().bold());

/// Boards that need more columns than this side by side stand one above the other.
const SCREEN_WIDTH: usize = 80;
const GAP: usize = 4;

type Look = (char, Style);

fn afloat_label() -> String {
    format!("    {}: ", phrase!("afloat"))
}

/// A line of text, and the columns that it takes.
#[derive(Clone, Default)]
struct Line {
    text: String,
    width: usize,
}

struct Panel {
    lines: Vec<Line>,
    colour: bool,
}

impl Panel {
    fn start(&mut self, style: Style, text: &str) {
        self.lines.push(Line::default());
        self.paint(style, text);
    }

    fn paint(&mut self, style: Style, text: &str) {
        let style = if self.colour { style } else { Style::new() };
        if let Some(line) = self.lines.last_mut() {
            line.text += &format!("{style}{text}{style:#}");
            line.width += text.chars().count();
        }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|line| line.width).max().unwrap_or(0)
    }
}

impl Game {
    /// Both boards as text, with terminal colours if wanted. The computer's ships show only once
    /// the game is over.
    pub fn draw(&self, colour: bool) -> String {
        let [left, right] = [Side::Person, Side::Computer].map(|side| self.panel(side, colour));
        // Measured by the whole fleet, so that the boards keep still as ships sink.
        let whole =
            afloat_label().chars().count() + lengths(self.rules.fleet.lengths()).chars().count();
        let width = left.width().max(whole);
        let indent = width + GAP;
        if indent + width > SCREEN_WIDTH {
            let lines = left.lines.iter().chain(&right.lines);
            return lines.map(|line| format!("{}\n", line.text)).collect();
        }
        let join = |(left, right): (&Line, &Line)| {
            let gap = " ".repeat(indent - left.width);
            format!("{}{gap}{}\n", left.text, right.text)
        };
        left.lines.iter().zip(&right.lines).map(join).collect()
    }

    fn panel(&self, owner: Side, colour: bool) -> Panel {
        let (sea, title) = match owner {
            Side::Person => (&self.home, phrase!("Your fleet")),
            Side::Computer => (&self.away, phrase!("The computer's")),
        };
        let size = self.rules.size;
        let names = Vec::from_iter((0..size.width()).map(column_name));
        let rule = "─".repeat(names.join(" ").len() + 2);
        let looks = self.looks(sea, owner == Side::Person || self.winner().is_some());
        let latest = sea.shots().last().map(|shot| shot.cell);

        let lines = Vec::new();
        let mut panel = Panel { lines, colour };
        panel.start(TITLE, &format!("     {title}"));
        panel.start(Style::new(), &format!("     {}", names.join(" ")));
        panel.start(FAINT, &format!("   ┌{rule}┐"));
        for (cell, (symbol, style)) in size.cells().zip(looks) {
            if cell.column == 0 {
                panel.start(Style::new(), &format!("{:2} ", cell.row + 1));
                panel.paint(FAINT, "│");
            }
            panel.paint(Style::new(), &" ".repeat(names[cell.column].len()));
            let style = if latest == Some(cell) {
                style.invert()
            } else {
                style
            };
            panel.paint(style, &symbol.to_string());
            if cell.column == size.width() - 1 {
                panel.paint(FAINT, " │");
            }
        }
        panel.start(FAINT, &format!("   └{rule}┘"));
        panel.start(FAINT, &afloat_label());
        panel.paint(Style::new(), &lengths(&self.afloat(owner)));
        panel
    }

    /// Row by row. Where ships may touch, the cells of a sunk one are not told, so they don't show.
    fn looks(&self, sea: &Sea, is_open: bool) -> Vec<Look> {
        let size = self.rules.size;
        let sunk = Vec::from_iter(sea.sunk().filter(|_| is_open || !self.rules.touching));
        let mut looks = Vec::from_iter(size.cells().map(|cell| match sea.mark(cell) {
            Mark::Unknown if sunk.iter().any(|&ship| self.denies(ship, cell)) => RULED_OUT,
            Mark::Unknown => UNKNOWN,
            Mark::Miss => MISS,
            Mark::Hit => HIT,
            Mark::Sunk => SUNK,
        }));
        let place = |cell: Cell| cell.row * size.width() + cell.column;
        for cell in sunk.iter().flat_map(|ship| ship.cells()) {
            looks[place(cell)] = SUNK;
        }
        for cell in sea.fleet.ships().flat_map(|(ship, _)| ship.cells()) {
            if is_open && sea.mark(cell) == Mark::Unknown {
                looks[place(cell)] = SHIP;
            }
        }
        looks
    }
}

/// `4 3 3`, or for a large fleet `4 3×20`.
fn lengths(lengths: &[usize]) -> String {
    const MOST_LISTED: usize = 10;
    let is_large = lengths.len() > MOST_LISTED;
    let runs = lengths
        .chunk_by(|a, b| is_large && a == b)
        .map(|run| match run.len() {
            1 => run[0].to_string(),
            ships => format!("{}×{ships}", run[0]),
        });
    match lengths {
        [] => say!("{#of ships afloat}none"),
        _ => Vec::from_iter(runs).join(" "),
    }
}

//! Boards drawn for a terminal.

use anstyle::{AnsiColor, Style};
use kletka_core::batch::Text;
use kletka_core::report::Cell;

use crate::{Board, Mark, Position, Size, column_name};

const SHIP: Style = Style::new().bold();
const WATER: Style = AnsiColor::Blue.on_default();
const AT_FAULT: Style = AnsiColor::Red.on_default().bold().invert();
const FAINT: Style = Style::new().dimmed();

/// Draws a board with the letters and numbers by which reasons name its cells.
pub fn draw(text: &mut Text, board: &Board, at_fault: &[Cell]) {
    chart(text, board.size(), |cell| match board.is_ship(cell) {
        true if at_fault.contains(&Cell::of(cell)) => (AT_FAULT, 'X'),
        true => (SHIP, 'X'),
        false => (WATER, '.'),
    });
}

/// The same for the shots so far.
pub fn draw_position(text: &mut Text, position: &Position) {
    chart(text, position.size(), |cell| {
        let look = match position.mark(cell) {
            Mark::Unknown => FAINT,
            Mark::Miss => WATER,
            Mark::Hit | Mark::Sunk => SHIP,
        };
        (look, position.mark(cell).symbol())
    });
}

fn chart(text: &mut Text, size: Size, shown: impl Fn(kletka_core::Cell) -> (Style, char)) {
    let names: Vec<_> = (0..size.width()).map(column_name).collect();
    let rule = "─".repeat(names.join(" ").len() + 2);
    text.paint(FAINT, format_args!("     {}\n   ┌{rule}┐", names.join(" ")));
    for cell in size.cells() {
        if cell.column == 0 {
            text.put('\n');
            text.paint(FAINT, format_args!("{:2} │", cell.row + 1));
        }
        text.put(" ".repeat(names[cell.column].len()));
        let (look, symbol) = shown(cell);
        text.paint(look, symbol);
        if cell.column == size.width() - 1 {
            text.paint(FAINT, " │");
        }
    }
    text.put('\n');
    text.paint(FAINT, format_args!("   └{rule}┘"));
    text.put('\n');
}
